use hanoi_core::{Result, Sample, Trials};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::Field;
use crate::write::{Outcome, object};

const USUAL_TRIALS: u64 = 1_000;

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
        let first = options.get("firstTrial").optional(Field::integer)?.unwrap_or(0).unsigned_abs();
        let count = options.get("trials").optional(Field::count)?.unwrap_or(USUAL_TRIALS);
        let trials = Trials {
            seed: options.get("seed").integer()? as u64,
            numbers: first..first.saturating_add(count),
            share: (share, shares),
            max_steps: options.get("maxSteps").optional(Field::count)?,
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
