//! The boundary between JavaScript and [`hanoi_core`]. It converts values and decides nothing.
//!
//! The functions in [`jobs`] may run in a worker, so they take and return plain data. The classes
//! answer at once, on the calling thread.
//!
//! Without the feature `jobs` this is the small module, which has the rules, routes and the gasket.
#![cfg_attr(not(feature = "jobs"), allow(dead_code, reason = "the jobs share the conversions"))]

mod failure;
#[cfg(feature = "jobs")]
mod host;
#[cfg(feature = "jobs")]
pub mod jobs;
mod map;
mod puzzle;
mod read;
mod route;
mod rules;
#[cfg(feature = "jobs")]
mod vertices;
#[cfg(feature = "jobs")]
mod ways;
mod write;

pub use failure::Failure;
#[cfg(feature = "jobs")]
pub use host::Host;
pub use map::GraphMap;
pub use read::Input;
pub use route::Route;
pub use rules::Rules;
use wasm_bindgen::prelude::*;
#[cfg(feature = "jobs")]
pub use ways::Ways;

/// Makes a panic, which would be a bug, say where it happened.
#[wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
}
