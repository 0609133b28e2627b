//! Computations that may be long. Each takes its host, its options and then its arguments.

mod graph;
mod solve;
mod walk;

pub use graph::*;
pub use solve::*;
pub use walk::*;
