//! Breadth-first search: over a hash table under any rules, and over bit sets under plain ones.

pub(crate) mod bitset;
pub(crate) mod hash;
mod layers;
mod reservoir;

pub use layers::{Distance, Layer, distance_layers, states_at};
pub use reservoir::Sampling;
