//! The digraph on the pegs along which discs may move.

use super::{MAX_PEGS, PegSet};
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

    pub(crate) fn filtered(&self, keep: impl Fn(&(usize, usize)) -> bool) -> Self {
        self.with_pairs(self.pairs.iter().copied().filter(keep))
    }

    fn with_pairs(&self, pairs: impl Iterator<Item = (usize, usize)>) -> Self {
        Self::new(self.pegs, Some(&pairs.collect::<Vec<_>>()))
            .expect("the same pegs were checked before")
    }

    pub(crate) fn reversed(&self) -> Self {
        self.with_pairs(self.pairs.iter().map(|&(from, to)| (to, from)))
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
        let all = PegSet::below(self.pegs);
        (0..self.pegs)
            .find_map(|from| Some((from, all.toggled(self.reach(all, from)).iter().next()?)))
    }

    /// The pegs to which one leads by way of some, and itself.
    fn reach(&self, pegs: PegSet, from: usize) -> PegSet {
        self.nearest_first(pegs, from).into_iter().map(|(peg, _)| peg).collect()
    }

    /// A breadth-first search among some pegs: each that is found, with the one that it was found from.
    fn nearest_first(&self, pegs: PegSet, from: usize) -> Vec<(usize, usize)> {
        let (mut found, mut unseen, mut at) = (vec![(from, from)], pegs.without(from), 0);
        while let Some(&(peg, _)) = found.get(at) {
            let nexts = unseen.filter(|next| self.allow(peg, next));
            found.extend(nexts.iter().map(|next| (next, peg)));
            (unseen, at) = (unseen.toggled(nexts), at + 1);
        }
        found
    }

    /// A shortest path among some pegs, with both its ends.
    pub(crate) fn path(&self, pegs: PegSet, from: usize, to: usize) -> Option<Vec<usize>> {
        let mut path = vec![to];
        for (peg, before) in self.nearest_first(pegs, from).into_iter().skip(1).rev() {
            if path[0] == peg {
                path.insert(0, before);
            }
        }
        (path[0] == from).then_some(path)
    }

    /// Those of some pegs that both lead to one and can be reached from it.
    pub(crate) fn component(&self, pegs: PegSet, peg: usize) -> PegSet {
        self.reach(pegs, peg).filter(|other| self.reach(pegs, other).has(peg))
    }

    pub(crate) fn are_strong_on(&self, pegs: PegSet) -> bool {
        self.are_complete_on(pegs) || pegs.iter().all(|peg| self.reach(pegs, peg) == pegs)
    }

    pub(crate) fn are_complete_on(&self, pegs: PegSet) -> bool {
        self.are_complete()
            || pegs.iter().all(|from| pegs.without(from).iter().all(|to| self.allow(from, to)))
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
