//! Breadth-first search: over a hash table under any rules, and over bit sets under plain ones.

pub(crate) mod bitset;
pub(crate) mod dijkstra;
mod gasket;
pub(crate) mod hash;
mod layers;
pub(crate) mod limits;
mod reservoir;

pub use layers::{Distance, Layer, distance_layers, states_at};
pub use reservoir::Sampling;

use crate::{Job, Result, State};

/// For each number of moves, the states that a shortest way can be in after so many.
pub(crate) type Columns = Vec<Vec<State>>;

/// Refuses columns of so many states, if they and the ways through them are over budget.
fn afford_columns(states: usize, job: &Job) -> Result<()> {
    job.afford(states as u64 * 2 * size_of::<State>() as u64)
}

/// Whether a search follows moves, or takes them back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}
