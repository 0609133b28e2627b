//! A state as a row of cells: each peg's discs from the top down, then a 0 for the ground.
//!
//! The rules are written once, over [`Encoding`]. Searches pack the row into an integer where it fits.

use super::{MAX_PEGS, Move, State};

/// Where each stack begins in a row, and where the row ends.
pub type Tops = [u8; MAX_PEGS + 1];

/// The cells of a state, in some encoding. The default row is all ground, which no state is.
pub trait Encoding: Copy + Eq + Default {
    /// The most cells that fit.
    const CELLS: usize;

    /// Encodes a state.
    fn pack(state: &State) -> Self;

    /// The disc in a cell, or 0 for the ground.
    fn cell(&self, at: usize) -> usize;

    /// Where each of the first `pegs` stacks begins.
    fn tops(&self, pegs: usize) -> Tops;

    /// The row with the `count` cells at `source` taken out and put in before the cell at `target`.
    #[must_use]
    fn carried(&self, source: usize, count: usize, target: usize) -> Self;

    /// A hash whose high bits are well mixed.
    fn scatter(&self) -> u64;
}

/// An odd number near 2^64 over the golden ratio.
pub(crate) const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;

macro_rules! packed_encoding {
    ($word:ty, $bits:expr) => {
        impl Encoding for $word {
            const CELLS: usize = <$word>::BITS as usize / $bits;

            fn pack(state: &State) -> Self {
                state.cells().iter().rev().fold(0, |word, &cell| word << $bits | Self::from(cell))
            }

            #[inline]
            fn cell(&self, at: usize) -> usize {
                (self >> (at * $bits)) as usize & ((1 << $bits) - 1)
            }

            #[inline]
            fn tops(&self, pegs: usize) -> Tops {
                const USED: $word = <$word>::MAX >> (<$word>::BITS % $bits);
                const HIGH: $word = (USED / ((1 << $bits) - 1)) << ($bits - 1);
                const LOW: $word = USED & !HIGH;
                // Adding LOW carries into the high bit of every cell that is not zero.
                let mut grounds = !(((self & LOW) + LOW) | self) & HIGH;
                let mut tops = Tops::default();
                for top in &mut tops[1..=pegs] {
                    *top = (grounds.trailing_zeros() / $bits + 1) as u8;
                    grounds &= grounds - 1;
                }
                tops
            }

            #[inline]
            fn carried(&self, source: usize, count: usize, target: usize) -> Self {
                let below = |bit: usize| ((1 as $word) << bit) - 1;
                let (source, width, target) = (source * $bits, count * $bits, target * $bits);
                let block = self >> source & below(width);
                let rest = self & below(source) | self >> width & !below(source);
                let landing = if source < target { target - width } else { target };
                rest & below(landing) | block << landing | (rest & !below(landing)) << width
            }

            #[inline]
            fn scatter(&self) -> u64 {
                let high = self.checked_shr(64).unwrap_or(0) as u64;
                let folded = *self as u64 ^ high.wrapping_mul(SCATTER);
                (folded ^ folded >> 29).wrapping_mul(SCATTER)
            }
        }
    };
}

packed_encoding!(u64, 4);
packed_encoding!(u128, 5);

/// Calls a function that is generic over [`Encoding`] with the narrowest row that fits some rules.
macro_rules! with_narrowest_encoding {
    ($rules:expr, $function:ident($($argument:expr),*)) => {
        match $rules.discs() + $rules.pegs() {
            cells if cells <= <u64 as $crate::puzzle::Encoding>::CELLS => $function::<u64>($($argument),*),
            cells if cells <= <u128 as $crate::puzzle::Encoding>::CELLS => $function::<u128>($($argument),*),
            _ => $function::<$crate::State>($($argument),*),
        }
    };
}
pub(crate) use with_narrowest_encoding;

/// A row with its stacks located.
pub struct Stacks<E> {
    row: E,
    tops: Tops,
}

impl<E: Encoding> Stacks<E> {
    /// Locates the stacks of a row.
    #[inline]
    pub fn new(row: E, pegs: usize) -> Self {
        Self { tops: row.tops(pegs), row }
    }

    /// How many discs are on a peg.
    #[inline]
    pub fn height(&self, peg: usize) -> usize {
        usize::from(self.tops[peg + 1] - self.tops[peg] - 1)
    }

    /// The disc that lies `depth` places below the top of a peg, or 0 for the ground.
    #[inline]
    pub fn disc(&self, peg: usize, depth: usize) -> usize {
        self.row.cell(usize::from(self.tops[peg]) + depth)
    }

    /// The row after a move.
    #[inline]
    pub fn after(&self, step: Move) -> E {
        self.row.carried(self.tops[step.from].into(), step.count, self.tops[step.to].into())
    }
}
