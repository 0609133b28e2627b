use hanoi_core::{Field as WalkField, Result, Sample, Trials};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::Field;
use crate::write::{Outcome, object, plain};

const USUAL_TRIALS: u64 = 1_000;
/// The most numbers of moves in one call of [`hitting_probability`].
const MAX_POINTS: u32 = 1_000_000;

fn at_least_one_move(options: &Field) -> Result<bool> {
    Ok(options.get("atLeastOneMove").optional(Field::flag)?.unwrap_or(false))
}

/// One of `shares` equal shares of the trials of [`hanoi_core::random_walk`].
#[wasm_bindgen(js_name = randomWalk)]
pub fn random_walk(
    host: &Host,
    options: &JsValue,
    task: &JsValue,
    share: u32,
    shares: u32,
) -> Outcome {
    let own = ["seed", "trials", "firstTrial", "maxSteps", "atLeastOneMove"];
    host.run(options, &own, |options, job| {
        let first = options.get("firstTrial").optional(Field::count)?.unwrap_or(0).min(1 << 53);
        let count = options.get("trials").optional(Field::count)?.unwrap_or(USUAL_TRIALS);
        let trials = Trials {
            seed: options.get("seed").integer()? as u64,
            numbers: first..first.saturating_add(count),
            share: (share, shares),
            max_steps: options
                .get("maxSteps")
                .optional(Field::count)?
                .filter(|&steps| steps < u64::MAX),
            at_least_one_move: at_least_one_move(options)?,
        };
        let sample = hanoi_core::random_walk(&puzzle(task)?, &trials, job)?;
        Ok(object([
            ("steps", Float64Array::from(&sample.steps[..]).into()),
            ("unfinished", sample.unfinished.into()),
        ]))
    })
}

/// See [`Sample::moments`].
#[wasm_bindgen]
pub fn moments(steps: Vec<f64>, unfinished: usize) -> Vec<f64> {
    <[f64; 2]>::from(Sample { steps, unfinished }.moments()).into()
}

/// See [`hanoi_core::hitting_time`].
#[wasm_bindgen(js_name = hittingTime)]
pub fn hitting_time(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &["atLeastOneMove"], |options, job| {
        let time = hanoi_core::hitting_time(&puzzle(task)?, at_least_one_move(options)?, job)?;
        Ok(object([
            ("mean", plain(&time.mean)),
            ("variance", plain(&time.variance)),
            ("endsOn", plain(&time.ends_on)),
        ]))
    })
}

/// See [`hanoi_core::hitting_probability`].
#[wasm_bindgen(js_name = hittingProbability)]
pub fn hitting_probability(
    host: &Host,
    options: &JsValue,
    task: &JsValue,
    moves: &JsValue,
) -> Outcome<Vec<f64>> {
    host.run(options, &["atLeastOneMove"], |options, job| {
        let moves = Field::argument(moves, "moves").long_list(MAX_POINTS, Field::number)?;
        hanoi_core::hitting_probability(&puzzle(task)?, &moves, at_least_one_move(options)?, job)
    })
}

/// See [`hanoi_core::resistance`].
#[wasm_bindgen]
pub fn resistance(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &[], |_, job| Ok(plain(&hanoi_core::resistance(&puzzle(task)?, job)?)))
}

/// See [`hanoi_core::walk_field`].
#[wasm_bindgen(js_name = walkField)]
pub fn walk_field(
    host: &Host,
    options: &JsValue,
    task: &JsValue,
    field: &JsValue,
) -> Outcome<Vec<f64>> {
    host.run(options, &["atLeastOneMove"], |options, job| {
        let fields = [
            ("moves", WalkField::Moves),
            ("visits", WalkField::Visits),
            ("voltage", WalkField::Voltage),
        ];
        let field = Field::argument(field, "field").choice(&fields)?;
        hanoi_core::walk_field(&puzzle(task)?, field, at_least_one_move(options)?, job)
    })
}
