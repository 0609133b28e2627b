//! The boundary between JavaScript and [`hanoi_core`]. It converts values and decides nothing.
//!
//! The functions in [`jobs`] may run in a worker, so they take and return plain data. The classes
//! answer at once, on the calling thread.

mod host;
pub mod jobs;
mod map;
mod puzzle;
mod read;
mod route;
mod rules;
mod ways;
mod write;

pub use host::Host;
pub use map::GraphMap;
pub use read::Input;
pub use route::Route;
pub use rules::Rules;
use wasm_bindgen::prelude::*;
pub use ways::Ways;
pub use write::Failure;

/// Makes a panic, which would be a bug, say where it happened.
#[wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
}
