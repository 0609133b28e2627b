//! A shortest way between two states, by search from both ends.
//!
//! A large search forgets its old layers, and so finds only a state in the middle. The two halves,
//! which are far smaller searches, are then solved in the same way (Korf's frontier search).

use super::breadth_first::BitsetSearch;
use super::numbering::{Address, Moved, Numbering};
use super::renaming::Renaming;
use super::set::StateSet;
use crate::puzzle::PlainRules;
use crate::puzzle::ones;
use crate::route::{Part, Script};
use crate::search::Direction;
use crate::search::limits::{Extent, Limits};
use crate::solve::Task;
use crate::{Job, Result};

/// The most bytes of old layers that are kept.
const REMEMBERED: u64 = 24_000_000;
/// The states below which a mirror is not worth its tables.
const MIRRORED: u64 = 1 << 16;

/// A shortest solution, or `None` if there is none within the limits.
pub(crate) fn shortest(
    rules: PlainRules,
    task: &Task,
    limits: Limits,
    job: &mut Job,
) -> Result<Option<Script>> {
    let forward = Numbering::new(rules, task.moving(), Direction::Forward);
    let backward =
        (!rules.is_reversible()).then(|| Numbering::new(rules, task.moving(), Direction::Backward));
    let mut bisection =
        Bisection { forward: &forward, backward: backward.as_ref().unwrap_or(&forward), limits };
    let [from, to] = [task.from, task.to].map(|state| forward.number(&state.places()));
    let mirror = (forward.order() >= MIRRORED).then(|| task.mirror()).flatten();
    let parts = match mirror {
        Some(names) => bisection.by_mirror(from, to, &Renaming::new(&forward, names), job)?,
        None => bisection.between(from, to, job)?,
    };
    Ok(parts.map(Script::of_parts))
}

struct Bisection<'a> {
    forward: &'a Numbering,
    backward: &'a Numbering,
    limits: Limits,
}

impl Bisection<'_> {
    /// Grows whichever end has the narrower frontier. Layers are whole, so the first meeting is best.
    fn between(&mut self, from: u64, to: u64, job: &mut Job) -> Result<Option<Vec<Part>>> {
        let mut ends = [
            BitsetSearch::new(self.forward, &[from], None),
            BitsetSearch::new(self.backward, &[to], None),
        ];
        let (mut widths, mut explored) = ([0, 0], Extent::default());
        let middle = loop {
            if let Some(middle) = ends[0].last().shared_with(ends[1].last()).next() {
                break self.forward.join(middle);
            }
            let near = usize::from(
                widths[1] < widths[0]
                    || (widths[1] == widths[0] && ends[1].depth() < ends[0].depth()),
            );
            let share = job.memory().saturating_sub(ends[1 - near].bytes());
            if !self.advance(&mut ends[near], share, &mut explored, 1, job)? {
                return Ok(None);
            }
            widths[near] = ends[near].last().bytes();
        };
        let first =
            ends[0].remembers().then(|| path_from_root(self.backward, ends[0].layers(), middle));
        let second =
            ends[1].remembers().then(|| path_to_root(self.forward, ends[1].layers(), middle));
        drop(ends);
        self.joined([from, middle, to], [first, second], job)
    }

    /// Where a renaming swaps the ends and reverses the arcs, the search from the goal is the mirror
    /// image of that from the start, and need not be run.
    fn by_mirror(
        &mut self,
        from: u64,
        to: u64,
        mirror: &Renaming,
        job: &mut Job,
    ) -> Result<Option<Vec<Part>>> {
        let (mut search, mut explored) =
            (BitsetSearch::new(self.forward, &[from], None), Extent::default());
        let middle = loop {
            if !self.advance(&mut search, job.memory(), &mut explored, 2, job)? {
                return Ok(None);
            }
            // A way of odd length first.
            let mut halves = search.layers()[search.depth() - 1..].iter();
            if let Some(middle) = halves.find_map(|half| mirrored_in(search.last(), half, mirror)) {
                break self.forward.join(middle);
            }
        };
        let first =
            search.remembers().then(|| path_from_root(self.backward, search.layers(), middle));
        drop(search);
        self.joined([from, middle, to], [first, None], job)
    }

    /// Adds a layer, which with its mirror image if it has one lengthens the way by so many `moves`.
    /// Says whether that was allowed, and found any state.
    fn advance(
        &mut self,
        search: &mut BitsetSearch,
        memory: u64,
        explored: &mut Extent,
        moves: usize,
        job: &mut Job,
    ) -> Result<bool> {
        // Halves of fewer moves would be no smaller than the whole.
        if search.bytes() > REMEMBERED.min(job.memory() / 8) && search.depth() > 2 {
            search.forget();
        }
        job.reach(
            explored.states as f64 / (explored.states as f64 + 0.1 * self.forward.order() as f64),
        );
        if !self.limits.allow(*explored, job)? || !search.advance(None, memory, job)? {
            return Ok(false);
        }
        search.last().add_to(explored, moves);
        Ok(true)
    }

    /// The way through three states, of which either half may be known already.
    fn joined(
        &mut self,
        stops: [u64; 3],
        halves: [Option<Vec<Part>>; 2],
        job: &mut Job,
    ) -> Result<Option<Vec<Part>>> {
        let mut parts = Vec::new();
        self.limits = Limits::below(u128::MAX);
        for (ends, half) in stops.windows(2).zip(halves) {
            let half = if half.is_some() { half } else { self.between(ends[0], ends[1], job)? };
            parts.extend(half.expect("the middle lies on a way"));
        }
        Ok(Some(parts))
    }
}

/// The steps by which `numbering` leads from a state of the last layer to one of the first.
pub(super) fn path_to_root(
    numbering: &Numbering,
    layers: &[StateSet],
    mut number: u64,
) -> Vec<Part> {
    let step = |layer: &StateSet| {
        let (pair, next) = (0..numbering.pairs.len()).find_map(|pair| {
            let Moved::To(next) = numbering.moved(number, numbering.discs, pair) else {
                return None;
            };
            layer.contains(numbering.split(next)).then_some((pair, next))
        })?;
        let [low, high] = numbering.pairs[pair].pegs.map(|peg| peg as usize);
        let (from, to) = if next > number { (low, high) } else { (high, low) };
        number = next;
        Some(Part::Carry { from, to, count: 1 })
    };
    layers.iter().rev().skip(1).map_while(step).collect()
}

/// The moves from the first layer to a state of the last, given the numbering that takes moves back.
pub(super) fn path_from_root(backward: &Numbering, layers: &[StateSet], number: u64) -> Vec<Part> {
    path_to_root(backward, layers, number).into_iter().rev().map(Part::reversed).collect()
}

/// A state of one set whose mirror image is in the other.
fn mirrored_in(set: &StateSet, other: &StateSet, mirror: &Renaming) -> Option<Address> {
    set.blocks.iter().find_map(|block| {
        let theirs = other.block(mirror.block(block.number))?;
        block.words.iter().find_map(|word| {
            let images =
                Some(theirs.bits_at(mirror.offset(word.offset))).filter(|&bits| bits != 0)?;
            let bit = ones(word.bits).find(|&bit| images >> mirror.bit(bit) & 1 == 1)?;
            Some(Address { block: block.number, offset: word.offset, bit })
        })
    })
}
