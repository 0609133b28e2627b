//! Breadth-first search: over a hash table under any rules, and over bit sets under plain ones.

pub(crate) mod bitset;
pub(crate) mod dijkstra;
pub(crate) mod hash;
mod layers;
pub(crate) mod limits;
mod reservoir;

pub use layers::{Distance, Layer, distance_layers, states_at};
pub use reservoir::Sampling;

/// Whether a search follows moves, or takes them back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}
