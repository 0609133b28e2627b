use hanoi_core::{Code, Result};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::Field;
use crate::write::{self, Outcome, array};

fn count(discs: &JsValue) -> Result<usize> {
    Field::argument(discs, "discs").coded(Code::InvalidPuzzle).whole()
}

/// See [`hanoi_core::olive`].
#[wasm_bindgen]
pub fn olive(host: &Host, options: &JsValue, discs: &JsValue) -> Outcome {
    host.run(options, &[], |_, job| {
        Ok(write::solution(Some(hanoi_core::olive(count(discs)?, job)?)))
    })
}

/// See [`hanoi_core::candidate_routes`].
#[wasm_bindgen(js_name = candidateRoutes)]
pub fn candidate_routes(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &[], |_, job| {
        let candidates = hanoi_core::candidate_routes(&puzzle(task)?, job)?;
        Ok(candidates.map_or(JsValue::NULL, |both| array(both.map(Some).map(write::solution))))
    })
}

/// See [`hanoi_core::mean_distance`].
#[wasm_bindgen(js_name = meanDistance)]
pub fn mean_distance(host: &Host, options: &JsValue, discs: &JsValue) -> Outcome<f64> {
    host.run(options, &[], |_, _| hanoi_core::mean_distance(count(discs)?))
}
