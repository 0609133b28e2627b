//! One block's share of a step of the search. Its next states are gathered in an array with a word
//! for every offset, and packed again.

use super::departures::Arrival;
use super::numbering::{MAX_BLOCK, Numbering};
use super::set::Word;
use crate::puzzle::ones;

/// The states that were found before, and must not be again.
pub enum Known<'a> {
    /// Where every move can be undone, a layer touches only the one before it.
    LayerBefore(&'a [Word]),
    /// Otherwise any may come again, so each block has a word of them for every offset.
    All(&'a mut [u64]),
}

pub struct Expander<'a> {
    numbering: &'a Numbering,
    gathered: Box<[u64; MAX_BLOCK]>,
    /// A bit for each word of `gathered` that may not be empty.
    touched: [u64; MAX_BLOCK / 64],
    packed: Box<[Word; MAX_BLOCK]>,
}

/// An offset as an index that needs no check of its bounds.
#[inline]
fn index(offset: u16) -> usize {
    usize::from(offset) % MAX_BLOCK
}

impl<'a> Expander<'a> {
    #[allow(clippy::large_stack_arrays, reason = "40 kB at most, on their way to the heap")]
    pub fn new(numbering: &'a Numbering) -> Self {
        Self {
            numbering,
            gathered: Box::new([0; MAX_BLOCK]),
            touched: [0; MAX_BLOCK / 64],
            packed: Box::new([Word::default(); MAX_BLOCK]),
        }
    }

    /// The block's words in the next layer, from those that are `here` and those that arrive from other blocks.
    pub fn next_words(&mut self, here: &[Word], arrivals: &[Arrival], known: Known) -> &mut [Word] {
        // With the number of pairs fixed, the loop over them is unrolled.
        let clear = &self.numbering.clear[..];
        match clear.len() {
            3 => self.spread(here, &clear.as_chunks::<3>().0[0]),
            4 => self.spread(here, &clear.as_chunks::<4>().0[0]),
            6 => self.spread(here, &clear.as_chunks::<6>().0[0]),
            _ => self.spread(here, clear),
        }
        arrivals
            .iter()
            .flat_map(|arrival| arrival.words)
            .for_each(|word| self.mark(word.offset, word.bits));
        self.remove(here);
        let count = match known {
            Known::LayerBefore(before) => {
                self.remove(before);
                self.pack(|_, bits| bits)
            }
            Known::All(seen) => {
                here.iter().for_each(|word| seen[usize::from(word.offset)] |= word.bits);
                self.pack(|offset, bits| seen.get(offset).map_or(0, |seen| bits & !seen))
            }
        };
        &mut self.packed[..count]
    }

    /// Gathers the neighbours of some words within their own block.
    // Engines optimise wasm only between calls, so the hot loops are calls of their own.
    #[inline(never)]
    fn spread<Masks: AsRef<[u64]> + ?Sized>(&mut self, words: &[Word], clear: &Masks) {
        let (numbering, clear) = (self.numbering, clear.as_ref());
        let nexts =
            |offset: u16| &numbering.nexts[usize::from(offset) * clear.len()..][..clear.len()];
        // In a full block it is quicker to look at every word afterwards than to note which were touched.
        if 12 * words.len() > numbering.offsets() as usize {
            self.touched[..(numbering.offsets() as usize).div_ceil(64)].fill(u64::MAX);
            let gathered = &mut *self.gathered;
            for &Word { bits, offset } in words {
                gathered[index(offset)] |= numbering.within_word(bits);
                nexts(offset)
                    .iter()
                    .zip(clear)
                    .for_each(|(&next, clear)| gathered[index(next)] |= bits & clear);
            }
        } else {
            for &Word { bits, offset } in words {
                self.mark(offset, numbering.within_word(bits));
                nexts(offset)
                    .iter()
                    .zip(clear)
                    .for_each(|(&next, clear)| self.mark(next, bits & clear));
            }
        }
    }

    #[inline]
    fn mark(&mut self, offset: u16, bits: u64) {
        self.gathered[index(offset)] |= bits;
        self.touched[index(offset) / 64] |= u64::from(bits != 0) << (offset % 64);
    }

    fn remove(&mut self, words: &[Word]) {
        let gathered = &mut *self.gathered;
        words.iter().for_each(|word| gathered[index(word.offset)] &= !word.bits);
    }

    /// Empties `gathered` into `packed`, less what `keep` drops, and counts the words.
    #[inline(never)]
    fn pack(&mut self, keep: impl Fn(usize, u64) -> u64) -> usize {
        let (packed, mut count) = (&mut *self.packed, 0);
        let runs = self.touched.iter_mut().zip(self.gathered.as_chunks_mut::<64>().0);
        for (run, (touched, words)) in runs.enumerate().filter(|(_, (touched, _))| **touched != 0) {
            let mut touched = std::mem::take(touched);
            if touched == u64::MAX {
                touched = words.iter().rev().fold(0, |set, &word| set << 1 | u64::from(word != 0));
            }
            for at in ones(touched).map(|at| at as usize % 64) {
                let bits = keep(64 * run + at, std::mem::take(&mut words[at]));
                packed[count % MAX_BLOCK] = Word { bits, offset: (64 * run + at) as u16 };
                count += usize::from(bits != 0);
            }
        }
        count
    }
}
