//! Breadth-first search, a layer at a time and within that a block at a time.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::mem::take;

use super::departures::{Arrival, Departures};
use super::expander::{Expander, Known};
use super::numbering::Numbering;
use super::set::{Block, StateSet, Word};
use super::symmetry::Symmetry;
use crate::job::{filled, room_for};
use crate::{Job, Result, threads};

/// Drops states from the words of a block, before they join the next layer.
pub type Sieve<'a> = &'a (dyn Fn(u64, &mut [Word]) + Sync);

/// The blocks that one thread takes at a time.
const CHUNK: usize = 256;
/// The blocks that are expanded between two looks at the budget.
const BATCH: usize = if cfg!(feature = "parallel") { 32 * CHUNK } else { 16 };

pub struct BitsetSearch<'a> {
    numbering: &'a Numbering,
    symmetry: Option<&'a Symmetry>,
    /// The layers so far, of which all but the last two are empty unless the search `remembers`.
    layers: Vec<StateSet>,
    remembers: bool,
    /// Where moves cannot be undone: for each block, its states in all the layers before the last.
    seen: BTreeMap<u64, Vec<u64>>,
    bytes: u64,
    expander: Expander<'a>,
}

/// What is needed to find one block of the next layer, and then what was found.
struct Assignment<'a> {
    number: u64,
    here: &'a [Word],
    before: Option<&'a mut Block>,
    arrivals: &'a [Arrival<'a>],
    seen: Vec<u64>,
    found: Block,
    freed_bytes: u64,
}

impl<'a> BitsetSearch<'a> {
    /// A search from some states, whose numbers come in ascending order. It remembers every layer.
    pub fn new(numbering: &'a Numbering, roots: &[u64], symmetry: Option<&'a Symmetry>) -> Self {
        let first = StateSet::of(numbering, roots);
        Self {
            numbering,
            symmetry,
            bytes: first.bytes(),
            layers: vec![first],
            remembers: true,
            seen: BTreeMap::new(),
            expander: Expander::new(numbering),
        }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// The last two layers are always at hand, and the others if the search remembers.
    pub fn layers(&self) -> &[StateSet] {
        &self.layers
    }

    pub fn last(&self) -> &StateSet {
        &self.layers[self.depth()]
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn remembers(&self) -> bool {
        self.remembers
    }

    /// From now on keeps only what the next step needs.
    pub fn forget(&mut self) {
        let old = if take(&mut self.remembers) { self.depth().saturating_sub(1) } else { 0 };
        self.bytes -= self.layers[..old].iter_mut().map(|layer| take(layer).bytes()).sum::<u64>();
    }

    /// Finds the next layer within `memory` bytes, and says whether it has any states.
    pub fn advance(&mut self, sieve: Option<Sieve>, memory: u64, job: &mut Job) -> Result<bool> {
        let depth = self.depth();
        let mut current = take(&mut self.layers[depth]);
        let mut previous =
            depth.checked_sub(1).map(|at| take(&mut self.layers[at])).unwrap_or_default();

        let departures = self.departures(&mut current, memory, job)?;
        let mut arrivals: Vec<_> = departures.iter().flat_map(Departures::arrivals).collect();
        threads::sort_by_key(&mut arrivals, |arrival| arrival.block);

        let mut next = StateSet::default();
        let mut assignments = assignments(&current, &mut previous, &arrivals).peekable();
        while assignments.peek().is_some() {
            let mut batch: Vec<_> = assignments.by_ref().take(BATCH).collect();
            job.spend(batch.iter().map(|assignment| self.effort(assignment)).sum())?;
            batch.iter_mut().try_for_each(|assignment| self.lend_seen(assignment))?;
            self.expand(&mut batch, sieve)?;
            batch.into_iter().for_each(|done| self.collect(done, &mut next));
            self.check_budget(memory, job)?;
        }
        drop(assignments);

        self.bytes -= departures.iter().map(Departures::bytes).sum::<u64>();
        match depth.checked_sub(1) {
            Some(before) if self.remembers => self.layers[before] = previous,
            _ => self.bytes -= previous.bytes(),
        }
        self.layers[depth] = current;
        self.layers.push(next);
        Ok(!self.last().blocks.is_empty())
    }

    fn departures(
        &mut self,
        current: &mut StateSet,
        memory: u64,
        job: &mut Job,
    ) -> Result<Vec<Departures>> {
        let (numbering, symmetry) = (self.numbering, self.symmetry);
        let mut all = Vec::new();
        for batch in current.blocks.chunks_mut(BATCH.max(CHUNK)) {
            job.spend((batch.len() * 40 * numbering.pairs.len()) as u64)?;
            let some = threads::map_chunks(batch, CHUNK, |blocks| {
                Departures::of(blocks, numbering, symmetry)
            });
            self.bytes += some.iter().map(Departures::bytes).sum::<u64>();
            self.check_budget(memory, job)?;
            all.extend(some);
        }
        Ok(all)
    }

    fn check_budget(&self, memory: u64, job: &Job) -> Result<()> {
        if self.bytes > memory { Err(job.over_budget()) } else { Ok(()) }
    }

    fn lend_seen(&mut self, assignment: &mut Assignment) -> Result<()> {
        assignment.seen = match self.seen.get_mut(&assignment.number) {
            Some(seen) => take(seen),
            None if self.numbering.is_reversible => return Ok(()),
            None => {
                self.bytes += 8 * self.numbering.offsets();
                filled(0, self.numbering.offsets() as usize)?
            }
        };
        Ok(())
    }

    fn effort(&self, assignment: &Assignment) -> u64 {
        150 + (assignment.here.len() * (8 + 2 * self.numbering.pairs.len())) as u64
    }

    fn expand(&mut self, batch: &mut [Assignment], sieve: Option<Sieve>) -> Result<()> {
        let (numbering, remembers) = (self.numbering, self.remembers);
        let work = |chunk: &mut [Assignment], expander: &mut Expander| {
            chunk.iter_mut().try_for_each(|one| one.carry_out(expander, sieve, remembers))
        };
        if batch.len() <= CHUNK {
            return work(batch, &mut self.expander);
        }
        let afresh = |chunk: &mut [Assignment]| work(chunk, &mut Expander::new(numbering));
        threads::map_chunks(batch, CHUNK, afresh).into_iter().collect()
    }

    fn collect(&mut self, done: Assignment, next: &mut StateSet) {
        self.bytes -= done.freed_bytes;
        if !done.seen.is_empty() {
            self.seen.insert(done.number, done.seen);
        }
        if !done.found.words.is_empty() {
            self.bytes += done.found.bytes();
            next.blocks.push(done.found);
        }
    }
}

/// An assignment for each block that has states or arrivals, in the order of their numbers.
fn assignments<'a>(
    current: &'a StateSet,
    previous: &'a mut StateSet,
    mut arrivals: &'a [Arrival<'a>],
) -> impl Iterator<Item = Assignment<'a>> {
    let mut here = current.blocks.iter().peekable();
    let mut before = previous.blocks.iter_mut().peekable();
    std::iter::from_fn(move || {
        let firsts = [here.peek().map(|block| block.number), arrivals.first().map(|run| run.block)];
        let number = firsts.into_iter().flatten().min()?;
        let count = arrivals.iter().take_while(|arrival| arrival.block == number).count();
        Some(Assignment {
            number,
            here: skip_to(&mut here, number).map_or(&[], |block| &block.words),
            before: skip_to(&mut before, number),
            arrivals: arrivals.split_off(..count)?,
            seen: Vec::new(),
            found: Block::default(),
            freed_bytes: 0,
        })
    })
}

/// Passes over the blocks before a number, and takes that one if it is there.
fn skip_to<B: std::ops::Deref<Target = Block>>(
    blocks: &mut Peekable<impl Iterator<Item = B>>,
    number: u64,
) -> Option<B> {
    while blocks.next_if(|block| block.number < number).is_some() {}
    blocks.next_if(|block| block.number == number)
}

impl Assignment<'_> {
    fn carry_out(
        &mut self,
        expander: &mut Expander,
        sieve: Option<Sieve>,
        remembers: bool,
    ) -> Result<()> {
        let known = if self.seen.is_empty() {
            Known::LayerBefore(self.before.as_ref().map_or(&[], |block| &block.words))
        } else {
            Known::All(&mut self.seen)
        };
        let found = expander.next_words(self.here, self.arrivals, known);
        if let Some(before) = self.before.as_mut().filter(|_| !remembers) {
            self.freed_bytes = size_of_val(&*take(&mut before.words)) as u64;
        }
        let mut words = room_for(found.len())?;
        if let Some(sieve) = sieve {
            sieve(self.number, found);
            words.extend(found.iter().filter(|word| word.bits != 0));
        } else {
            words.extend_from_slice(found);
        }
        self.found = Block::new(self.number, words.into());
        Ok(())
    }
}
