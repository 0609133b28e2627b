//! Breadth-first search, a layer at a time and within that a block at a time.

use std::collections::BTreeMap;
use std::mem::take;

use super::expander::{Expander, Known};
use super::numbering::Numbering;
use super::set::{Block, StateSet, Word};
use super::symmetry::Symmetry;
use crate::job::{filled, room_for};
use crate::{Job, Result};

/// Drops states from the words of a block, before they join the next layer.
pub type Sieve<'a> = &'a (dyn Fn(u64, &mut [Word]) + Sync);

/// The blocks that are expanded between two looks at the budget.
const BATCH: usize = if cfg!(feature = "parallel") { 512 } else { 16 };

pub struct BitsetSearch<'a> {
    numbering: &'a Numbering,
    symmetry: Option<&'a Symmetry<'a>>,
    /// The layers so far, of which all but the last are empty unless the search `remembers`.
    layers: Vec<StateSet>,
    remembers: bool,
    /// The words that moves from the last layer take into other blocks.
    arrivals: Vec<Block>,
    /// Where moves cannot be undone: for each block, its states in all the layers before the last.
    seen: BTreeMap<u64, Vec<u64>>,
    bytes: u64,
    expander: Expander<'a>,
}

/// What is needed to find one block of the next layer, and then what was found.
#[derive(Default)]
struct Assignment<'a> {
    number: u64,
    here: &'a [Word],
    before: &'a [Word],
    arrivals: &'a [Block],
    seen: Vec<u64>,
    found: Block,
    departures: Vec<Block>,
}

impl<'a> BitsetSearch<'a> {
    /// A search from some states, whose numbers come in ascending order. It remembers every layer.
    pub fn new(
        numbering: &'a Numbering,
        roots: &[u64],
        symmetry: Option<&'a Symmetry<'a>>,
    ) -> Self {
        let (first, mut expander) = (StateSet::of(numbering, roots), Expander::new(numbering));
        let arrivals: Vec<_> =
            first.blocks.iter().flat_map(|block| expander.departures(block, symmetry)).collect();
        let bytes = first.bytes() + bytes_of(&arrivals);
        Self {
            numbering,
            symmetry,
            layers: vec![first],
            remembers: true,
            arrivals,
            seen: BTreeMap::new(),
            bytes,
            expander,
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
        let mut arrivals = take(&mut self.arrivals);
        arrivals.sort_by_key(|block| block.number);
        let current = take(&mut self.layers[depth]);
        let mut previous =
            depth.checked_sub(1).map(|at| take(&mut self.layers[at])).unwrap_or_default();

        let mut next = StateSet::default();
        for numbers in active_blocks(&current, &arrivals).chunks(BATCH) {
            let assign = |&number| self.assignment(number, &current, &previous, &arrivals);
            let mut batch = numbers.iter().map(assign).collect::<Result<Vec<_>>>()?;
            job.spend(batch.iter().map(|assignment| self.effort(assignment)).sum())?;
            self.expand(&mut batch, sieve)?;
            batch.into_iter().for_each(|done| self.collect(done, &mut next));
            if !self.remembers {
                self.bytes -= free_words(&mut previous, numbers);
            }
            if self.bytes > memory {
                return Err(job.over_budget());
            }
        }

        self.bytes -= bytes_of(&arrivals);
        match depth.checked_sub(1) {
            Some(before) if self.remembers => self.layers[before] = previous,
            _ => self.bytes -= previous.bytes(),
        }
        self.layers[depth] = current;
        self.layers.push(next);
        Ok(!self.last().blocks.is_empty())
    }

    fn assignment<'w>(
        &mut self,
        number: u64,
        current: &'w StateSet,
        previous: &'w StateSet,
        arrivals: &'w [Block],
    ) -> Result<Assignment<'w>> {
        let words_in = |set: &'w StateSet| set.block(number).map_or(&[][..], |block| &block.words);
        let first = arrivals.partition_point(|block| block.number < number);
        let count = arrivals[first..].iter().take_while(|block| block.number == number).count();
        let seen = match self.seen.get_mut(&number) {
            Some(seen) => take(seen),
            None if self.numbering.is_reversible => Vec::new(),
            None => {
                self.bytes += 8 * self.numbering.offsets();
                filled(0, self.numbering.offsets() as usize)?
            }
        };
        let (here, before, arrivals) =
            (words_in(current), words_in(previous), &arrivals[first..][..count]);
        Ok(Assignment { number, here, before, arrivals, seen, ..Assignment::default() })
    }

    fn effort(&self, assignment: &Assignment) -> u64 {
        300 + (assignment.here.len() * (8 + 2 * self.numbering.pairs.len())) as u64
    }

    fn expand(&mut self, batch: &mut [Assignment], sieve: Option<Sieve>) -> Result<()> {
        let symmetry = self.symmetry;
        #[cfg(feature = "parallel")]
        if batch.len() == BATCH {
            use rayon::prelude::*;
            let numbering = self.numbering;
            return batch.par_chunks_mut(BATCH / 16).try_for_each(|share| {
                let mut expander = Expander::new(numbering);
                share.iter_mut().try_for_each(|one| one.carry_out(&mut expander, symmetry, sieve))
            });
        }
        batch.iter_mut().try_for_each(|one| one.carry_out(&mut self.expander, symmetry, sieve))
    }

    fn collect(
        &mut self,
        Assignment { number, seen, found, departures, .. }: Assignment,
        next: &mut StateSet,
    ) {
        if !seen.is_empty() {
            self.seen.insert(number, seen);
        }
        if !found.words.is_empty() {
            self.bytes += found.bytes() + bytes_of(&departures);
            next.blocks.push(found);
            self.arrivals.extend(departures);
        }
    }
}

impl Assignment<'_> {
    fn carry_out(
        &mut self,
        expander: &mut Expander,
        symmetry: Option<&Symmetry>,
        sieve: Option<Sieve>,
    ) -> Result<()> {
        let known = if self.seen.is_empty() {
            Known::LayerBefore(self.before)
        } else {
            Known::All(&mut self.seen)
        };
        let found = expander.next_words(self.here, self.arrivals, known);
        let mut words = room_for(found.len())?;
        if let Some(sieve) = sieve {
            sieve(self.number, found);
            words.extend(found.iter().filter(|word| word.bits != 0));
        } else {
            words.extend_from_slice(found);
        }
        self.found = Block { number: self.number, words: words.into() };
        self.departures = expander.departures(&self.found, symmetry);
        Ok(())
    }
}

/// The numbers of the blocks that may have states in the next layer, in order.
fn active_blocks(current: &StateSet, arrivals: &[Block]) -> Vec<u64> {
    let mut numbers: Vec<_> =
        current.blocks.iter().chain(arrivals).map(|block| block.number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn bytes_of(blocks: &[Block]) -> u64 {
    blocks.iter().map(Block::bytes).sum()
}

/// Frees the words of the blocks from the first of some numbers to the last, and counts their bytes.
fn free_words(set: &mut StateSet, numbers: &[u64]) -> u64 {
    let first = set.blocks.partition_point(|block| block.number < numbers[0]);
    let done =
        set.blocks[first..].iter_mut().take_while(|block| Some(&block.number) <= numbers.last());
    done.map(|block| size_of_val(&*take(&mut block.words)) as u64).sum()
}
