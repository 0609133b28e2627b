//! The general search: breadth first over a hash table, under any rules.

mod both_ends;
mod breadth_first;
mod log;
mod seen;

pub(crate) use both_ends::{columns, shortest};
pub(super) use breadth_first::HashSearch;
