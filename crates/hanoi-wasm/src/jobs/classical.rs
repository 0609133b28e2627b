use hanoi_core::{AutomatonStep, Candidates, Code, PathStep, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::{Argument, Input};
use crate::write::{RouteData, typed};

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

/// See [`hanoi_core::on_shortest_path`].
#[wasm_bindgen(js_name = onShortestPath)]
pub fn on_shortest_path(host: &Host, options: &Input, task: &Input) -> Fallible<Vec<Ts<PathStep>>> {
    host.run(options, &[], |_, _| {
        Ok(hanoi_core::on_shortest_path(&puzzle(task)?)?.into_iter().map(typed).collect())
    })
}

/// See [`hanoi_core::once_or_twice`].
#[wasm_bindgen(js_name = onceOrTwice)]
pub fn once_or_twice(
    host: &Host,
    options: &Input,
    task: &Input,
) -> Fallible<Vec<Ts<AutomatonStep>>> {
    host.run(options, &[], |_, _| {
        Ok(hanoi_core::once_or_twice(&puzzle(task)?)?.into_iter().map(typed).collect())
    })
}
