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
mod symmetry;
mod to_tower;

pub(crate) use between::shortest;
pub(crate) use layers::layers;
pub(crate) use to_tower::shortest_to_tower;

use crate::puzzle::PlainRules;

/// The most states that a search is begun on: some minutes' work.
const MAX_STATES: f64 = 2e11;

/// A search holds only a small share of the states, so it suits this many for each byte.
pub(crate) const STATES_PER_BYTE: f64 = 8.0;

/// Whether the states of so many discs can be numbered.
pub(crate) fn suits(rules: PlainRules, discs: usize) -> bool {
    rules.is_reversible() && (rules.pegs() as u64).checked_pow(discs as u32 + 1).is_some()
}

/// Whether a search of so many states may fit in so many bytes.
fn fits(_rules: PlainRules, states: f64, memory: u64) -> bool {
    states <= STATES_PER_BYTE * memory.max(10_000_000) as f64
}
