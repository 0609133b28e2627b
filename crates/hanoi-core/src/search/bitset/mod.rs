//! Search under plain rules, with a bit for each state and a word of states moved at a time.
//! `docs/algorithms.md` in the repository walks through it.

mod between;
mod bound;
mod breadth_first;
mod departures;
mod expander;
mod layers;
mod numbering;
mod renaming;
mod set;
mod sweep;
mod symmetry;
mod to_tower;
mod ways;

pub(crate) use between::shortest;
pub(crate) use layers::layers;
pub(crate) use sweep::BitsetSweep;
pub(crate) use to_tower::shortest_to_tower;
pub(crate) use ways::columns;

use crate::puzzle::PlainRules;

/// Whether the states of so many discs can be numbered.
pub(crate) fn suits(rules: PlainRules, discs: usize) -> bool {
    (rules.pegs() as u64).checked_pow(discs as u32 + 1).is_some()
}
