use hanoi_core::{Candidates, Code, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::{Argument, Input};
use crate::write::{Fallible, RouteData, typed};

fn count(discs: &Input) -> Result<usize> {
    Argument::new(discs, "discs").coded(Code::InvalidPuzzle).whole()
}

/// See [`hanoi_core::olive`].
#[wasm_bindgen]
pub fn olive(host: &Host, options: &Input, discs: &Input) -> Fallible<Ts<RouteData>> {
    host.run(options, &[], |_, job| Ok(typed(hanoi_core::olive(count(discs)?, job)?)))
}

/// See [`Candidates`].
#[derive(Serialize, Tsify)]
pub struct CandidateData {
    once: RouteData,
    twice: RouteData,
}

/// See [`hanoi_core::candidate_routes`].
#[wasm_bindgen(js_name = candidateRoutes)]
pub fn candidate_routes(
    host: &Host,
    options: &Input,
    task: &Input,
) -> Fallible<Option<Ts<CandidateData>>> {
    host.run(options, &[], |_, job| {
        let candidates = hanoi_core::candidate_routes(&puzzle(task)?, job)?;
        Ok(candidates.map(|Candidates { once, twice }| {
            typed(CandidateData { once: once.into(), twice: twice.into() })
        }))
    })
}

/// See [`hanoi_core::mean_distance`].
#[wasm_bindgen(js_name = meanDistance)]
pub fn mean_distance(host: &Host, options: &Input, discs: &Input) -> Fallible<f64> {
    host.run(options, &[], |_, _| hanoi_core::mean_distance(count(discs)?))
}
