//! The digraph on the pegs along which discs may move.

use super::MAX_PEGS;
use crate::{Code, Reason, Result};

/// The most pegs that a symmetry renames, so that there are at most 24 symmetries.
const MAX_RENAMED: usize = 4;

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
                return Err(
                    Code::InvalidPuzzle.at("arcs", Reason::ArcToNoPeg { from, to, last: pegs - 1 })
                );
            }
            if from == to {
                return Err(Code::InvalidPuzzle.at("arcs", Reason::ArcToItself { peg: from }));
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
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::preset("cyclic", None)?.rules()?;
    /// assert_eq!(rules.arcs().pairs(), [(0, 1), (1, 2), (2, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// One arc for each two pegs that are joined, one way or both.
    pub(crate) fn joined(&self) -> impl Iterator<Item = (usize, usize)> {
        self.pairs().iter().copied().filter(|&(from, to)| from < to || !self.allow(to, from))
    }

    /// Whether discs may go from one peg to the other.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::preset("cyclic", None)?.rules()?;
    /// assert!(rules.arcs().allow(0, 1) && !rules.arcs().allow(1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn allow(&self, from: usize, to: usize) -> bool {
        self.exits[from] >> to & 1 == 1
    }

    /// The pegs that `from` leads to, one bit each.
    pub(crate) fn exits(&self, from: usize) -> u16 {
        self.exits[from]
    }

    /// Whether every peg leads to every other directly.
    pub(crate) fn are_complete(&self) -> bool {
        self.pairs.len() == self.pegs * (self.pegs - 1)
    }

    /// Whether every arc has its reverse.
    pub(crate) fn are_symmetric(&self) -> bool {
        self.pairs.iter().all(|&(from, to)| self.allow(to, from))
    }

    /// Two pegs with no way from the first to the second, unless the digraph is strongly connected.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::preset("cyclic", None)?.rules()?;
    /// assert_eq!(rules.arcs().gap(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Renamings of the pegs that keep the arcs and leave the `fixed` pegs alone, as the new name of
    /// each peg. They are a group, and the identity comes first. At most four pegs are renamed.
    pub(crate) fn symmetries(&self, is_fixed: impl Fn(usize) -> bool) -> Vec<Vec<u8>> {
        let free: Vec<_> = (0..self.pegs).filter(|&peg| !is_fixed(peg)).take(MAX_RENAMED).collect();
        let mut namings = self.permutations(&free);
        namings.retain(|names| {
            self.pairs.iter().all(|&(from, to)| self.allow(names[from].into(), names[to].into()))
        });
        namings
    }

    /// A renaming that is its own inverse and reverses every arc, if `names` can be completed to one.
    pub(crate) fn reversal(&self, names: &mut [Option<usize>]) -> bool {
        let is_reversed = |&(from, to): &(usize, usize)| {
            names[to].zip(names[from]).is_none_or(|(from, to)| self.allow(from, to))
        };
        if !self.pairs.iter().all(is_reversed) {
            return false;
        }
        let Some(peg) = names.iter().position(Option::is_none) else { return true };
        (peg..self.pegs).any(|other| {
            if names[other].is_some() {
                return false;
            }
            (names[peg], names[other]) = (Some(other), Some(peg));
            self.reversal(names) || {
                (names[peg], names[other]) = (None, None);
                false
            }
        })
    }

    /// Every way of naming the pegs that shuffles only the `free` ones.
    fn permutations(&self, free: &[usize]) -> Vec<Vec<u8>> {
        let mut namings = vec![(0..self.pegs as u8).collect::<Vec<_>>()];
        for (count, &last) in free.iter().enumerate() {
            let earlier = namings.clone();
            for &other in &free[..count] {
                namings.extend(earlier.iter().cloned().map(|mut names| {
                    names.swap(other, last);
                    names
                }));
            }
        }
        namings
    }
}

fn all_pairs(pegs: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..pegs)
        .flat_map(move |from| (0..pegs).filter(move |&to| to != from).map(move |to| (from, to)))
}
