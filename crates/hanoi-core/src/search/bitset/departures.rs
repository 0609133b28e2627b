//! The moves of the largest discs, which take words from one block to another.

use std::ops::Range;

use super::numbering::{Moved, Numbering};
use super::set::{Block, Word};
use super::symmetry::Symmetry;
use crate::puzzle::ones;

/// Some words on their way into a block.
#[derive(Clone, Copy)]
pub struct Arrival<'a> {
    pub block: u64,
    pub words: &'a [Word],
}

/// All that leaves some blocks.
#[derive(Default)]
pub struct Departures {
    words: Vec<Word>,
    /// Each run of words, with the block that it goes to.
    runs: Vec<(u64, Range<usize>)>,
}

impl Departures {
    // Engines optimise wasm only between calls, so the hot loops are calls of their own.
    #[inline(never)]
    pub fn of(blocks: &[Block], numbering: &Numbering, symmetry: Option<&Symmetry>) -> Self {
        let mut departures = Self::default();
        let mut buffer = Vec::new();
        for block in blocks {
            let leaving = may_leave(&block.words, numbering, &mut buffer);
            let escapes = |word: &Word| numbering.escapes[usize::from(word.offset)];
            for pair in ones(leaving.iter().map(escapes).fold(0, |all, pairs| all | pairs)) {
                let clear = numbering.clear[pair as usize];
                let first = departures.words.len();
                let masked = leaving.iter().map(|word| Word {
                    bits: word.bits & clear & (escapes(word) >> pair & 1).wrapping_neg(),
                    offset: word.offset,
                });
                departures.words.extend(masked.filter(|word| word.bits != 0));
                if departures.words.len() > first {
                    let moved =
                        numbering.moved(block.number, numbering.block_discs(), pair as usize);
                    departures.send(first, moved, symmetry);
                }
            }
        }
        departures
    }

    /// Makes a run of the words from `first` on, or drops them if there is no move.
    fn send(&mut self, first: usize, moved: Moved, symmetry: Option<&Symmetry>) {
        let Moved::To(block) = moved else { return self.words.truncate(first) };
        let (block, first) = match symmetry {
            Some(symmetry) => symmetry.fold(block, &mut self.words, first),
            None => (block, first),
        };
        self.runs.push((block, first..self.words.len()));
    }

    pub fn arrivals(&self) -> impl Iterator<Item = Arrival<'_>> {
        self.runs
            .iter()
            .map(|(block, run)| Arrival { block: *block, words: &self.words[run.clone()] })
    }

    /// With those of its arrivals.
    pub fn bytes(&self) -> u64 {
        (size_of_val(&*self.words) + 2 * size_of_val(&*self.runs)) as u64
    }
}

/// The few words with a state in which the smaller discs are all clear of some pair of pegs.
fn may_leave<'a>(words: &[Word], numbering: &Numbering, buffer: &'a mut Vec<Word>) -> &'a [Word] {
    buffer.resize(buffer.len().max(words.len()), Word::default());
    let mut count = 0;
    for &word in words {
        // Writing every word is quicker than a branch that cannot be predicted.
        buffer[count] = word;
        count += usize::from(word.bits & numbering.leavers[usize::from(word.offset)] != 0);
    }
    &buffer[..count]
}
