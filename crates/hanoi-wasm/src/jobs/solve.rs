use hanoi_core::{Code, Distance, solve_by_search};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::Field;
use crate::write::{self, Outcome, array, object};

/// How many states [`states_at`] returns unless it is told.
const USUAL_LIMIT: usize = 1_000;
const MAX_LIMIT: usize = 1_000_000;

/// See [`hanoi_core::solve`].
#[wasm_bindgen]
pub fn solve(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &["method"], |options, job| {
        let by_search = options
            .get("method")
            .optional(|method| method.choice(&[("auto", false), ("search", true)]))?;
        let method = if by_search == Some(true) { solve_by_search } else { hanoi_core::solve };
        Ok(write::solution(method(&puzzle(task)?, job)?))
    })
}

/// See [`hanoi_core::distance_layers`].
#[wasm_bindgen(js_name = distanceLayers)]
pub fn distance_layers(host: &Host, options: &JsValue, task: &JsValue) -> Outcome<Vec<f64>> {
    host.run(options, &["onLayer"], |_, job| {
        Ok(hanoi_core::distance_layers(&puzzle(task)?, job)?
            .into_iter()
            .map(|size| size as f64)
            .collect())
    })
}

/// See [`hanoi_core::states_at`].
#[wasm_bindgen(js_name = statesAt)]
pub fn states_at(host: &Host, options: &JsValue, task: &JsValue, distance: &JsValue) -> Outcome {
    host.run(options, &["limit", "seed", "onLayer"], |options, job| {
        let distance = Field::argument(distance, "distance");
        let distance = if distance.value.is_string() {
            distance.choice(&[("farthest", Distance::Farthest)])?
        } else {
            Distance::Exactly(distance.whole()?)
        };
        let limit = options.get("limit").optional(Field::whole)?.unwrap_or(USUAL_LIMIT);
        let seed = options.get("seed").optional(Field::integer)?.unwrap_or(0);
        let layer = hanoi_core::states_at(
            &puzzle(task)?,
            distance,
            limit.min(MAX_LIMIT),
            seed as u64,
            job,
        )?;
        Ok(object([
            ("distance", layer.distance.into()),
            ("count", (layer.sizes.get(layer.distance).copied().unwrap_or(0) as f64).into()),
            ("states", array(layer.states.iter().map(write::state))),
        ]))
    })
}

/// See [`hanoi_core::frame_stewart`].
#[wasm_bindgen(js_name = frameStewart)]
pub fn frame_stewart(host: &Host, options: &JsValue, discs: &JsValue, pegs: &JsValue) -> Outcome {
    host.run(options, &["split"], |options, job| {
        let whole = |value, name| Field::argument(value, name).coded(Code::InvalidPuzzle).whole();
        let split = options.get("split").optional(Field::whole)?;
        let strategy =
            hanoi_core::frame_stewart(whole(discs, "discs")?, whole(pegs, "pegs")?, split, job)?;
        Ok(object([
            ("costs", array(strategy.costs)),
            ("split", strategy.split.into()),
            ("solution", write::solution(Some(strategy.solution))),
        ]))
    })
}
