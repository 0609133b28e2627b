//! A state as a number in base `pegs`, with disc 1 as its last digit, cut into three parts:
//!
//! ```text
//!   disc   14 13 12 11 10 | 9 8 7 6 5 4 | 3 2 1      (four pegs)
//!              block      |   offset    |  bit
//! ```
//!
//! A move of a small disc then shuffles the bits of a word, and any other takes a masked word to
//! another offset or block, so that dozens of states move at once.

use crate::puzzle::PlainRules;
use crate::puzzle::ones;
use crate::search::Direction;

/// The most words in a block, so that a block stays in the fastest cache.
pub const MAX_BLOCK: usize = 4096;

/// Two pegs that are joined. A state has at most one move between them.
#[derive(Clone, Copy)]
pub struct Pair {
    pub pegs: [u64; 2],
    /// For each of the two, whether a disc may leave it for the other.
    is_open: [bool; 2],
}

/// What a pair of pegs does to some of the discs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moved {
    /// They come to have this number.
    To(u64),
    /// The smallest disc on either peg has no arc to the other.
    Barred,
    /// None is on either peg, so the move is one of a larger disc.
    Larger,
}

/// A state's number, in its parts.
#[derive(Clone, Copy)]
pub struct Address {
    pub block: u64,
    pub offset: u16,
    pub bit: u32,
}

pub struct Numbering {
    pub pegs: u64,
    pub discs: u32,
    pub bit_discs: u32,
    pub offset_discs: u32,
    pub is_reversible: bool,
    pub pairs: Vec<Pair>,
    /// For each pair, the bits whose small discs are on neither peg.
    pub clear: Vec<u64>,
    /// For each byte of a word and each value of it, the states that one move of a small disc leads to.
    within_word: Box<[[u64; 256]; 8]>,
    /// For each offset and pair, the offset after the move, or the same one if it is not among these discs.
    pub nexts: Vec<u16>,
    /// For each offset, a bit for each pair whose move is of a larger disc.
    pub escapes: Vec<u64>,
    /// For each offset, the bits that are clear of any of those pairs.
    pub leavers: Vec<u64>,
}

impl Numbering {
    /// The numbering of the smallest `discs` discs, for moves that are made or taken back.
    pub fn new(rules: PlainRules, discs: usize, direction: Direction) -> Self {
        let (pegs, discs) = (rules.pegs() as u64, discs as u32);
        let bit_discs = 64_u64.ilog(pegs).min(discs);
        let is_open = |from, to| match direction {
            Direction::Forward => rules.arcs().allow(from, to),
            Direction::Backward => rules.arcs().allow(to, from),
        };
        let pair = |(one, other): (usize, usize)| {
            let (low, high) = (one.min(other), one.max(other));
            Pair {
                pegs: [low as u64, high as u64],
                is_open: [is_open(low, high), is_open(high, low)],
            }
        };
        let mut numbering = Self {
            pegs,
            discs,
            bit_discs,
            offset_discs: (MAX_BLOCK as u64).ilog(pegs).min((discs - bit_discs).div_ceil(2)),
            is_reversible: rules.is_reversible(),
            pairs: rules.arcs().joined().map(pair).collect(),
            clear: Vec::new(),
            within_word: Box::new([[0; 256]; 8]),
            nexts: Vec::new(),
            escapes: Vec::new(),
            leavers: Vec::new(),
        };
        numbering.tabulate_bits();
        numbering.tabulate_offsets();
        numbering
    }

    fn tabulate_bits(&mut self) {
        self.clear = vec![0; self.pairs.len()];
        for bit in 0..self.bits() {
            let mut neighbours = 0;
            for pair in 0..self.pairs.len() {
                match self.moved(bit, self.bit_discs, pair) {
                    Moved::To(next) => neighbours |= 1 << next,
                    Moved::Larger => self.clear[pair] |= 1 << bit,
                    Moved::Barred => {}
                }
            }
            let (table, highest) = (&mut self.within_word[bit as usize / 8], 1 << (bit % 8));
            for lower in 0..highest {
                table[highest + lower] = table[lower] | neighbours;
            }
        }
    }

    fn tabulate_offsets(&mut self) {
        for offset in 0..self.offsets() {
            let mut escapes = 0;
            for pair in 0..self.pairs.len() {
                let moved = self.moved(offset, self.offset_discs, pair);
                self.nexts.push(if let Moved::To(next) = moved { next } else { offset } as u16);
                escapes |= u64::from(moved == Moved::Larger) << pair;
            }
            self.escapes.push(escapes);
            self.leavers.push(ones(escapes).fold(0, |bits, pair| bits | self.clear[pair as usize]));
        }
    }

    pub fn bits(&self) -> u64 {
        self.pegs.pow(self.bit_discs)
    }

    pub fn offsets(&self) -> u64 {
        self.pegs.pow(self.offset_discs)
    }

    pub fn block_discs(&self) -> u32 {
        self.discs - self.bit_discs - self.offset_discs
    }

    /// How many states there are.
    pub fn order(&self) -> u64 {
        self.pegs.pow(self.discs)
    }

    /// The number of the discs at `places`.
    pub fn number(&self, places: &[u8]) -> u64 {
        let largest_first = places[..self.discs as usize].iter().rev();
        largest_first.fold(0, |number, &peg| number * self.pegs + u64::from(peg))
    }

    /// The peg of each of so many discs in a number, from the smallest.
    pub fn digits(&self, number: u64, discs: u32) -> impl Iterator<Item = u64> {
        let rests = std::iter::successors(Some(number), |rest| Some(rest / self.pegs));
        rests.take(discs as usize).map(|rest| rest % self.pegs)
    }

    pub fn split(&self, number: u64) -> Address {
        let word = number / self.bits();
        let (offset, bit) = ((word % self.offsets()) as u16, (number % self.bits()) as u32);
        Address { block: word / self.offsets(), offset, bit }
    }

    pub fn join(&self, Address { block, offset, bit }: Address) -> u64 {
        (block * self.offsets() + u64::from(offset)) * self.bits() + u64::from(bit)
    }

    /// The move between a pair, among so many discs: the smallest on either peg goes to the other.
    pub fn moved(&self, number: u64, discs: u32, pair: usize) -> Moved {
        let Pair { pegs: [low, high], is_open } = self.pairs[pair];
        let mut digits = (0..).zip(self.digits(number, discs));
        let Some((disc, peg)) = digits.find(|&(_, peg)| peg == low || peg == high) else {
            return Moved::Larger;
        };
        let change = (high - low) * self.pegs.pow(disc);
        match (peg == low, is_open) {
            (true, [true, _]) => Moved::To(number + change),
            (false, [_, true]) => Moved::To(number - change),
            _ => Moved::Barred,
        }
    }

    /// The states of a word that one move of a small disc leads to.
    #[inline]
    pub fn within_word(&self, word: u64) -> u64 {
        let bytes = self.within_word.iter().zip(word.to_le_bytes());
        bytes.fold(0, |next, (table, byte)| next | table[usize::from(byte)])
    }
}
