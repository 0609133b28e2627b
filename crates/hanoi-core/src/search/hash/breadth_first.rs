//! Breadth-first search from some states, a layer at a time.

use std::ops::Range;

use super::log::Log;
use super::seen::Seen;
use crate::job::too_much_work;
use crate::puzzle::{Encoding, Stacks};
use crate::search::Direction;
use crate::{Job, Move, Result, Rules};

/// How many states are expanded before their successors are looked up. Looking them up together
/// lets the processor wait for many cache lines at once.
const BATCH: usize = 64;
/// Up to this size a sparse table stays in the cache, and is worth its memory.
const CACHED_BYTES: usize = 1 << 21;

pub(crate) struct HashSearch<'a, E> {
    rules: &'a Rules,
    direction: Direction,
    log: Log<E>,
    /// Where each layer begins in the log, and where the last complete one ends.
    bounds: Vec<u32>,
    /// Where every move can be undone, a layer touches only its two neighbours, so older layers
    /// are dropped from here whenever it fills.
    seen: Seen<E>,
    successors: Vec<E>,
}

impl<'a, E: Encoding> HashSearch<'a, E> {
    pub fn new(rules: &'a Rules, roots: &[E], direction: Direction) -> Result<Self> {
        let (mut log, seen, bounds) = (Log::new(), Seen::of(roots)?, vec![0, roots.len() as u32]);
        log.extend(roots)?;
        Ok(Self { rules, direction, log, bounds, seen, successors: Vec::new() })
    }

    /// The distance of the last complete layer.
    pub fn depth(&self) -> usize {
        self.bounds.len() - 2
    }

    fn layer(&self, depth: usize) -> Range<usize> {
        self.bounds[depth] as usize..self.bounds[depth + 1] as usize
    }

    /// The size of the last complete layer.
    pub fn width(&self) -> usize {
        self.layer(self.depth()).len()
    }

    pub fn rows_at(&self, depth: usize) -> impl Iterator<Item = E> {
        self.log.rows(self.layer(depth))
    }

    /// How many states have been found.
    pub fn found(&self) -> usize {
        self.log.len()
    }

    pub fn bytes(&self) -> u64 {
        (self.log.bytes() + self.seen.bytes() + size_of_val(&self.bounds[..])) as u64
    }

    /// Whether `row` has been found. The answer is sure for the last complete layer.
    #[inline]
    pub fn has_seen(&self, row: &E) -> bool {
        self.seen.contains(row)
    }

    /// The first row that a successor could still coincide with.
    fn horizon(&self) -> usize {
        if self.rules.is_reversible() {
            self.layer(self.depth().saturating_sub(1)).start
        } else {
            0
        }
    }

    /// Frees the rows that only [`HashSearch::path_to`] would need.
    pub fn forget_paths(&mut self) {
        self.log.forget_before(self.horizon());
    }

    /// Finds the next layer within `memory` bytes, stopping at the first new row that `is_goal`.
    pub fn advance(
        &mut self,
        memory: u64,
        job: &mut Job,
        is_goal: impl Fn(&E) -> bool,
    ) -> Result<Option<E>> {
        let mut rest = self.layer(self.depth());
        while !rest.is_empty() {
            rest.start += self.expand(&rest);
            job.spend((self.successors.len() * (8 + size_of::<E>())) as u64)?;
            if self.seen.room() < self.successors.len() {
                self.rebuild_seen(memory, job)?;
            }
            let fresh = self.keep_fresh();
            let fresh = &self.successors[..fresh];
            if let Some(&goal) = fresh.iter().find(|row| is_goal(row)) {
                return Ok(Some(goal));
            }
            self.log.extend(fresh)?;
            if self.bytes() > memory {
                return Err(job.over_budget());
            }
        }
        self.bounds.push(u32::try_from(self.log.len()).map_err(|_| too_much_work())?);
        Ok(None)
    }

    /// Lists the successors of a batch of rows from the start of `rest`, and says how many it took.
    // Engines optimise wasm only between calls, so the hot loops are calls of their own.
    #[inline(never)]
    fn expand(&mut self, rest: &Range<usize>) -> usize {
        let run = self.log.run(rest);
        let batch = &run[..run.len().min(BATCH)];
        let mut successors = std::mem::take(&mut self.successors);
        successors.clear();
        for &row in batch {
            let stacks = Stacks::new(row, self.rules.pegs());
            each_step(self.rules, self.direction, &stacks, |step| {
                successors.push(stacks.after(step));
            });
        }
        self.successors = successors;
        batch.len()
    }

    /// Marks the successors as seen, moves the new ones to the front, and counts those.
    #[inline(never)]
    fn keep_fresh(&mut self) -> usize {
        let mut fresh = 0;
        for at in 0..self.successors.len() {
            let row = self.successors[at];
            self.successors[fresh] = row;
            fresh += usize::from(self.seen.insert(row));
        }
        fresh
    }

    fn rebuild_seen(&mut self, memory: u64, job: &mut Job) -> Result<()> {
        let live = self.horizon()..self.log.len();
        let needed = live.len() + self.successors.len();
        self.seen = Seen::none();
        let affordable = memory.saturating_sub(self.bytes()) / size_of::<E>() as u64;
        let roomy = (needed * 16).min(CACHED_BYTES / size_of::<E>());
        let slots = (roomy.max(needed * 3) as u64).min(affordable * 2 / 3) as usize;
        let room = if slots == roomy { slots / 2 } else { slots / 4 * 3 };
        if room < needed + needed / 8 {
            return Err(job.over_budget());
        }
        job.spend(10 * needed as u64)?;
        self.seen = Seen::with_slots(slots, room)?;
        for row in self.log.rows(live) {
            self.seen.insert(row);
        }
        Ok(())
    }

    /// Some rows of the last layer, and those of each earlier one that lead to them.
    pub fn traced(&self, last: Vec<E>, job: &mut Job) -> Result<Vec<Vec<E>>> {
        let mut columns = vec![last];
        for depth in (0..self.depth()).rev() {
            job.spend(50 * self.layer(depth).len() as u64)?;
            let targets = Seen::of(&columns[columns.len() - 1])?;
            let leads_there = |&row: &E| {
                let (stacks, mut found) = (Stacks::new(row, self.rules.pegs()), false);
                each_step(self.rules, self.direction, &stacks, |step| {
                    found |= targets.contains(&stacks.after(step));
                });
                found
            };
            columns.push(self.rows_at(depth).filter(leads_there).collect());
        }
        Ok(columns)
    }

    /// The steps from the root to `row`, which lies at `depth`, last step first.
    pub fn path_to(&self, mut row: E, depth: usize) -> Vec<Move> {
        let step_back = |depth| {
            let source = match self.rules.known() {
                Some(_) => self.source_by_moves_back(row, depth),
                None => self.source_by_moves(row, depth),
            };
            let (source, step) = source.expect("every row was found from the layer before it");
            row = source;
            step
        };
        (0..depth).rev().map(step_back).collect()
    }

    /// A row at `depth` that leads to `row`, and the step that does.
    fn source_by_moves(&self, row: E, depth: usize) -> Option<(E, Move)> {
        self.rows_at(depth).find_map(|source| {
            let (stacks, mut found) = (Stacks::new(source, self.rules.pegs()), None);
            each_step(self.rules, self.direction, &stacks, |step| {
                found = found.or((stacks.after(step) == row).then_some((source, step)));
            });
            found
        })
    }

    /// The same, without expanding the whole layer again.
    fn source_by_moves_back(&self, row: E, depth: usize) -> Option<(E, Move)> {
        let back = match self.direction {
            Direction::Forward => Direction::Backward,
            Direction::Backward => Direction::Forward,
        };
        let (stacks, mut sources) = (Stacks::new(row, self.rules.pegs()), Vec::new());
        each_step(self.rules, back, &stacks, |step| {
            sources.push((stacks.after(step), step.reversed()));
        });
        // One bit for each source spares nearly every row of the layer a comparison with them all.
        let bit = |row: &E| 1_u64 << (row.scatter() >> 58);
        let sieve = sources.iter().fold(0, |sieve, (source, _)| sieve | bit(source));
        let mut likely = self.rows_at(depth).filter(|row| sieve & bit(row) != 0);
        likely.find_map(|row| sources.iter().copied().find(|(source, _)| *source == row))
    }
}

#[inline]
fn each_step<E: Encoding>(
    rules: &Rules,
    direction: Direction,
    stacks: &Stacks<E>,
    visit: impl FnMut(Move),
) {
    match (direction, rules.known()) {
        (Direction::Forward, _) => rules.each_move(stacks, visit),
        (Direction::Backward, Some(known)) => known.each_move_back(stacks, visit),
        (Direction::Backward, None) => unreachable!("general rules are searched forward only"),
    }
}
