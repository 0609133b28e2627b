//! A state as a number in base `pegs`, with disc 1 as its last digit, cut into three parts.
//!
//! The smallest discs choose a bit of a word, the next few the word's offset in a block, and the
//! rest the block. A move of a small disc is then a shift of the whole word, and any other move
//! takes a masked word to another offset, so that dozens of states move in one instruction.

use crate::Rules;

/// The most words in a block, so that a block stays in the fastest cache.
const MAX_BLOCK: u64 = 4096;

/// Two pegs that are joined. A state has at most one move between them.
#[derive(Clone, Copy)]
pub struct Pair {
    pub pegs: [u64; 2],
    /// The bits whose small discs are on neither peg.
    pub clear: u64,
}

pub struct Numbering {
    pub pegs: u64,
    pub discs: u32,
    pub bit_discs: u32,
    pub offset_discs: u32,
    pub pairs: Vec<Pair>,
    /// The bits in `.0` have a move that adds `.1` to them; the reverse moves are implied.
    shifts: Vec<(u64, u32)>,
    /// For each offset and pair, the offset after the move, or the block's size if the move is of
    /// a larger disc.
    pub nexts: Vec<u16>,
    /// For each offset, a bit for each pair whose move is of a larger disc.
    pub escapes: Vec<u64>,
}

impl Numbering {
    /// The numbering of the smallest `discs` discs under plain, reversible rules.
    pub fn new(rules: &Rules, discs: usize) -> Self {
        let (pegs, discs) = (rules.pegs() as u64, discs as u32);
        let bit_discs = 64_u64.ilog(pegs).min(discs);
        let offset_discs = MAX_BLOCK.ilog(pegs).min((discs - bit_discs).div_ceil(2));
        let joined = rules.arcs().pairs().iter().filter(|(from, to)| from < to);
        let pairs =
            joined.map(|&(from, to)| Pair { pegs: [from as u64, to as u64], clear: 0 }).collect();
        let mut numbering = Self {
            pegs,
            discs,
            bit_discs,
            offset_discs,
            pairs,
            shifts: Vec::new(),
            nexts: Vec::new(),
            escapes: Vec::new(),
        };

        let mut shifting = [0; 64];
        for (bit, pair) in (0..numbering.bits())
            .flat_map(|bit| (0..numbering.pairs.len()).map(move |pair| (bit, pair)))
            .collect::<Vec<_>>()
        {
            match numbering.moved(bit, bit_discs, pair) {
                Some(next) => shifting[next.saturating_sub(bit) as usize] |= 1 << bit,
                None => numbering.pairs[pair].clear |= 1 << bit,
            }
        }
        numbering.shifts =
            shifting.into_iter().zip(0..).skip(1).filter(|&(bits, _)| bits != 0).collect();
        for offset in 0..numbering.offsets() {
            let mut escapes = 0;
            for pair in 0..numbering.pairs.len() {
                let next = numbering.moved(offset, offset_discs, pair);
                numbering.nexts.push(next.unwrap_or(numbering.offsets()) as u16);
                escapes |= u64::from(next.is_none()) << pair;
            }
            numbering.escapes.push(escapes);
        }
        numbering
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

    /// The number of the discs at `places`.
    pub fn number(&self, places: &[u8]) -> u64 {
        places[..self.discs as usize]
            .iter()
            .rev()
            .fold(0, |number, &peg| number * self.pegs + u64::from(peg))
    }

    /// The peg of each of so many discs in a number, from the smallest.
    pub fn digits(&self, number: u64, discs: u32) -> impl Iterator<Item = u64> {
        let rests = std::iter::successors(Some(number), |rest| Some(rest / self.pegs));
        rests.take(discs as usize).map(|rest| rest % self.pegs)
    }

    /// A number with each peg renamed.
    pub fn renamed(&self, number: u64, discs: u32, names: &[u8]) -> u64 {
        let weighted = (0..).zip(self.digits(number, discs));
        weighted.map(|(disc, peg)| u64::from(names[peg as usize]) * self.pegs.pow(disc)).sum()
    }

    /// The block, the offset and the bit of a number.
    pub fn split(&self, number: u64) -> (u64, u16, u32) {
        let word = number / self.bits();
        (word / self.offsets(), (word % self.offsets()) as u16, (number % self.bits()) as u32)
    }

    pub fn join(&self, block: u64, offset: u16, bit: u32) -> u64 {
        (block * self.offsets() + u64::from(offset)) * self.bits() + u64::from(bit)
    }

    /// The number of so many discs after the move between a pair: the smallest disc on either
    /// peg goes to the other.
    pub fn moved(&self, number: u64, discs: u32, pair: usize) -> Option<u64> {
        let [low, high] = self.pairs[pair].pegs;
        let (disc, peg) =
            (0..).zip(self.digits(number, discs)).find(|&(_, peg)| peg == low || peg == high)?;
        let change = (high - low) * self.pegs.pow(disc);
        Some(if peg == low { number + change } else { number - change })
    }

    /// The states of a word that one move of a small disc leads to.
    #[inline]
    pub fn shifted(&self, word: u64) -> u64 {
        self.shifts
            .iter()
            .fold(0, |next, &(bits, by)| next | (word & bits) << by | (word >> by) & bits)
    }
}
