//! Breadth-first search, a word of states at a time.
//!
//! Every move can be undone, so the next layer is the neighbours of this one, less this one and the
//! last. No table of all states is kept: a block is gathered in a scratch array and packed again.

use super::layer::{Block, Layer, Word, ones};
use super::numbering::Numbering;
use super::symmetry::Symmetry;
use crate::job::room_for;
use crate::route::Part;
use crate::{Job, Result};

/// Drops states from the words of a block, before they join the next layer.
pub type Sieve<'a> = &'a mut dyn FnMut(u64, &mut [Word]);

pub struct Sweep<'a> {
    numbering: &'a Numbering,
    pub symmetry: Option<&'a Symmetry<'a>>,
    /// Whether old layers are kept, for [`Sweep::path_from`].
    pub remembers: bool,
    layers: Vec<Layer>,
    pub bytes: u64,
    /// A word for each offset, and one more that takes the moves that leave the block.
    scratch: Vec<u64>,
    /// A bit for each word of `scratch` that may not be empty.
    touched: Vec<u64>,
    packed: Vec<Word>,
}

impl<'a> Sweep<'a> {
    /// A search from some states, whose numbers come in ascending order.
    pub fn new(numbering: &'a Numbering, roots: &[u64]) -> Self {
        let (first, words) =
            (Layer::of(numbering, roots), (numbering.offsets() as usize + 1).next_multiple_of(64));
        let (scratch, touched, packed) =
            (vec![0; words], vec![0; words / 64], vec![Word::default(); words + 1]);
        Self {
            numbering,
            symmetry: None,
            remembers: true,
            bytes: first.bytes(),
            layers: vec![first],
            scratch,
            touched,
            packed,
        }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn layer(&self, depth: usize) -> &Layer {
        &self.layers[depth]
    }

    pub fn last(&self) -> &Layer {
        self.layer(self.depth())
    }

    /// Finds the next layer within `memory` bytes, and says whether it has any states.
    pub fn advance(
        &mut self,
        mut sieve: Option<Sieve>,
        memory: u64,
        job: &mut Job,
    ) -> Result<bool> {
        let depth = self.depth();
        let mut arrivals = self.crossings(job)?;
        arrivals.extend(
            self.last().0.iter().map(|block| Block { number: block.number, words: Box::default() }),
        );
        arrivals.sort_unstable_by_key(|block| block.number);
        let in_transit: u64 = arrivals.iter().map(Block::bytes).sum();

        let current = std::mem::take(&mut self.layers[depth]);
        let mut previous = depth
            .checked_sub(1)
            .map(|before| std::mem::take(&mut self.layers[before]))
            .unwrap_or_default();
        let mut next = Vec::new();
        for arriving in arrivals.chunk_by(|first, second| first.number == second.number) {
            let number = arriving[0].number;
            let (here, before) = (current.words_of(number), previous.words_of(number));
            job.spend(200 + (here.len() * (10 + 3 * self.numbering.pairs.len())) as u64)?;
            self.spread(here);
            arriving
                .iter()
                .flat_map(|block| &block.words)
                .for_each(|word| self.mark(word.offset, word.bits));
            here.iter()
                .chain(before)
                .for_each(|word| self.scratch[usize::from(word.offset)] &= !word.bits);

            let count = self.pack();
            if let Some(sieve) = &mut sieve {
                sieve(number, &mut self.packed[..count]);
            }
            let kept = self.packed[..count].iter().filter(|word| word.bits != 0);
            let mut words = room_for(if sieve.is_some() { kept.clone().count() } else { count })?;
            words.extend(kept);
            if let (false, Ok(at)) =
                (self.remembers, previous.0.binary_search_by_key(&number, |block| block.number))
            {
                self.bytes -= size_of_val(&*std::mem::take(&mut previous.0[at].words)) as u64;
            }
            if !words.is_empty() {
                next.push(Block { number, words: words.into() });
                self.bytes += next[next.len() - 1].bytes();
            }
            if self.bytes + in_transit > memory {
                return Err(job.over_budget());
            }
        }

        match depth.checked_sub(1) {
            Some(before) if self.remembers => self.layers[before] = previous,
            _ => self.bytes -= previous.bytes(),
        }
        self.layers[depth] = current;
        self.layers.push(Layer(next));
        Ok(!self.last().0.is_empty())
    }

    /// The words that moves of the largest discs take into other blocks.
    fn crossings(&self, job: &mut Job) -> Result<Vec<Block>> {
        let numbering = self.numbering;
        let mut crossings = Vec::new();
        let mut leaving = vec![Vec::new(); numbering.pairs.len()];
        for block in &self.last().0 {
            job.spend(3 * block.words.len() as u64)?;
            for word in &block.words {
                for pair in ones(numbering.escapes[usize::from(word.offset)]) {
                    let bits = word.bits & numbering.pairs[pair as usize].clear;
                    leaving[pair as usize].extend((bits != 0).then_some(Word { bits, ..*word }));
                }
            }
            for (pair, words) in
                leaving.iter_mut().enumerate().filter(|(_, words)| !words.is_empty())
            {
                if let Some(target) = numbering.moved(block.number, numbering.block_discs(), pair) {
                    let fold = |symmetry: &Symmetry| symmetry.fold(target, words);
                    let (number, words) =
                        self.symmetry.map_or_else(|| (target, words.clone()), fold);
                    crossings.push(Block { number, words: words.into() });
                }
                words.clear();
            }
        }
        Ok(crossings)
    }

    #[inline]
    fn mark(&mut self, offset: u16, bits: u64) {
        self.scratch[usize::from(offset)] |= bits;
        self.touched[usize::from(offset / 64)] |= u64::from(bits != 0) << (offset % 64);
    }

    /// Marks the neighbours of some words within their own block.
    fn spread(&mut self, words: &[Word]) {
        let Numbering { pairs, nexts, .. } = self.numbering;
        let neighbours =
            |word: &Word| nexts[usize::from(word.offset) * pairs.len()..].iter().zip(pairs);
        // In a full block it is quicker to look at every word afterwards than to note which were touched.
        if 12 * words.len() > self.scratch.len() {
            self.touched.fill(u64::MAX);
            let scratch = &mut self.scratch[..];
            for word in words {
                scratch[usize::from(word.offset)] |= self.numbering.shifted(word.bits);
                neighbours(word)
                    .for_each(|(&next, pair)| scratch[usize::from(next)] |= word.bits & pair.clear);
            }
        } else {
            for word in words {
                self.mark(word.offset, self.numbering.shifted(word.bits));
                neighbours(word).for_each(|(&next, pair)| self.mark(next, word.bits & pair.clear));
            }
        }
    }

    /// Empties `scratch` into `packed`, and counts the words.
    fn pack(&mut self) -> usize {
        self.scratch[self.numbering.offsets() as usize] = 0;
        let (packed, mut count) = (&mut self.packed[..], 0);
        for (first, (touched, words)) in
            (0..).step_by(64).zip(self.touched.iter_mut().zip(self.scratch.as_chunks_mut::<64>().0))
        {
            for at in ones(std::mem::take(touched)) {
                let bits = std::mem::take(&mut words[at as usize]);
                packed[count] = Word { bits, offset: first + at as u16 };
                count += usize::from(bits != 0);
            }
        }
        count
    }

    /// The moves from a state of the last layer back to a root.
    pub fn path_from(&self, mut number: u64) -> Vec<Part> {
        let numbering = self.numbering;
        let step = |layer: &Layer| {
            let neighbours = (0..numbering.pairs.len())
                .filter_map(|pair| Some((pair, numbering.moved(number, numbering.discs, pair)?)));
            let (pair, next) = { neighbours }.find(|&(_, next)| layer.contains(numbering, next))?;
            let [low, high] = numbering.pairs[pair].pegs.map(|peg| peg as usize);
            let (from, to) = if next > number { (low, high) } else { (high, low) };
            number = next;
            Some(Part::Carry { from, to, count: 1 })
        };
        self.layers[..self.depth()].iter().rev().map_while(step).collect()
    }
}
