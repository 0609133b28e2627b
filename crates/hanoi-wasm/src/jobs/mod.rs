//! Computations that may be long. Each takes its host, its options and then its arguments.

mod check;
mod classical;
mod graph;
mod solve;
mod walk;
mod words;

pub use check::*;
pub use classical::*;
pub use graph::*;
pub use solve::*;
pub use walk::*;
pub use words::*;
