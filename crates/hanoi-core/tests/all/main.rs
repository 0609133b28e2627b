//! The crate's tests, as one program so that it is linked once.

mod checking;
mod classical;
mod constructions;
mod forms;
mod graphs;
mod hitting;
mod layouts;
mod many_pegs;
#[cfg(feature = "internals")]
mod maps;
mod oracle;
mod paper;
mod presets;
mod reading;
mod rules;
mod simulation;
mod solving;
mod support;
mod ways;
mod words;
