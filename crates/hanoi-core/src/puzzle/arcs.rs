//! The digraph on the pegs along which discs may move.

use super::MAX_PEGS;
use crate::{Code, Result};

/// A set of allowed from→to pairs of pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcs {
    pegs: usize,
    /// In ascending order, so that a seeded walk does not depend on how the set was written.
    pairs: Vec<(usize, usize)>,
    exits: [u16; MAX_PEGS],
}

impl Arcs {
    pub(super) fn new(pegs: usize, stated: Option<&[(usize, usize)]>) -> Result<Self> {
        let mut exits = [0; MAX_PEGS];
        for &(from, to) in stated.unwrap_or(&all_pairs(pegs).collect::<Vec<_>>()) {
            if from.max(to) >= pegs {
                let last = pegs - 1;
                let message = format!("[{from}, {to}] names no peg; the pegs are 0 to {last}");
                return Err(Code::InvalidPuzzle.at("arcs", message));
            }
            if from == to {
                let message = format!("[{from}, {to}] leads from a peg to itself; remove it");
                return Err(Code::InvalidPuzzle.at("arcs", message));
            }
            exits[from] |= 1 << to;
        }
        let pairs = all_pairs(pegs).filter(|&(from, to)| exits[from] >> to & 1 == 1).collect();
        Ok(Self { pegs, pairs, exits })
    }

    /// The arcs that lead to some of the pegs.
    pub(super) fn leading_to(&self, is_open: impl Fn(usize) -> bool) -> Self {
        let open = (0..self.pegs).filter(|&peg| is_open(peg)).fold(0, |open, peg| open | 1 << peg);
        let pairs = self.pairs.iter().copied().filter(|&(_, to)| is_open(to)).collect();
        Self { pegs: self.pegs, pairs, exits: self.exits.map(|exits| exits & open) }
    }

    /// Every arc, in ascending order.
    #[inline]
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// One arc for each two pegs that are joined, one way or both.
    pub(crate) fn joined(&self) -> impl Iterator<Item = (usize, usize)> {
        self.pairs().iter().copied().filter(|&(from, to)| from < to || !self.allow(to, from))
    }

    /// Whether discs may go from one peg to the other.
    pub fn allow(&self, from: usize, to: usize) -> bool {
        self.exits[from] >> to & 1 == 1
    }

    /// The pegs that `from` leads to, one bit each.
    pub(crate) fn exits(&self, from: usize) -> u16 {
        self.exits[from]
    }

    /// Whether every peg leads to every other directly.
    pub fn are_complete(&self) -> bool {
        self.pairs.len() == self.pegs * (self.pegs - 1)
    }

    /// Whether every arc has its reverse.
    pub fn are_symmetric(&self) -> bool {
        self.pairs.iter().all(|&(from, to)| self.allow(to, from))
    }

    /// Two pegs with no way from the first to the second, unless the digraph is strongly connected.
    pub fn gap(&self) -> Option<(usize, usize)> {
        let mut reach = self.exits;
        for via in 0..self.pegs {
            for from in 0..self.pegs {
                if reach[from] >> via & 1 == 1 {
                    reach[from] |= reach[via];
                }
            }
        }
        all_pairs(self.pegs).find(|&(from, to)| reach[from] >> to & 1 == 0)
    }
}

fn all_pairs(pegs: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..pegs)
        .flat_map(move |from| (0..pegs).filter(move |&to| to != from).map(move |to| (from, to)))
}
