use hanoi_core::{Code, Result, Sample, Share, Trials, WalkField, WalkOptions};
use js_sys::Float64Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::{Argument, Input};
use crate::write::typed;

const USUAL_TRIALS: u64 = 1_000;
/// The most numbers of moves in one call of [`hitting_probability`].
const MAX_POINTS: u32 = 1_000_000;

/// A number.
#[derive(Serialize, Tsify)]
pub struct Quantity {
    value: f64,
    /// In lowest terms, like "64/3" or "18", where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<String>,
}

impl From<hanoi_core::Quantity> for Quantity {
    fn from(hanoi_core::Quantity { value, exact }: hanoi_core::Quantity) -> Self {
        Self { value, exact: exact.map(|exact| exact.to_string()) }
    }
}

/// The length of a random walk.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HittingTime {
    mean: Quantity,
    variance: Quantity,
    /// For the goal "any", the chance of ending on each peg.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends_on: Option<Vec<Quantity>>,
}

/// See [`Sample`].
#[derive(Serialize, Tsify)]
pub struct Walks {
    #[serde(with = "preserve")]
    steps: Float64Array,
    unfinished: usize,
}

/// See [`hanoi_core::Moments`].
#[derive(Serialize, Tsify)]
pub struct Moments {
    mean: f64,
    variance: f64,
}

fn walk_options(options: &Argument) -> Result<WalkOptions> {
    let at_least_one_move =
        options.get("atLeastOneMove").optional(Argument::flag)?.unwrap_or(false);
    Ok(WalkOptions { at_least_one_move })
}

/// One of `shares` equal shares of the trials of [`hanoi_core::random_walk`].
#[wasm_bindgen(js_name = randomWalk)]
pub fn random_walk(
    host: &Host,
    options: &Input,
    task: &Input,
    share: u32,
    shares: u32,
) -> Fallible<Ts<Walks>> {
    let own = ["seed", "trials", "firstTrial", "maxSteps", "atLeastOneMove"];
    host.run(options, &own, |options, job| {
        let first = options.get("firstTrial").optional(Argument::count)?.unwrap_or(0).min(1 << 53);
        let count = options.get("trials").optional(Argument::count)?.unwrap_or(USUAL_TRIALS);
        let trials = Trials {
            seed: options.get("seed").integer()? as u64,
            numbers: first..first.saturating_add(count),
            share: Share { index: share, count: shares },
            max_steps: options
                .get("maxSteps")
                .optional(Argument::count)?
                .filter(|&steps| steps < u64::MAX),
            options: walk_options(options)?,
        };
        let sample = hanoi_core::random_walk(&puzzle(task)?, &trials, job)?;
        Ok(typed(Walks { steps: sample.steps[..].into(), unfinished: sample.unfinished }))
    })
}

/// See [`Sample::moments`].
#[wasm_bindgen]
pub fn moments(steps: Vec<f64>, unfinished: usize) -> Ts<Moments> {
    let hanoi_core::Moments { mean, variance } = Sample { steps, unfinished }.moments();
    typed(Moments { mean, variance })
}

/// See [`hanoi_core::hitting_time`].
#[wasm_bindgen(js_name = hittingTime)]
pub fn hitting_time(host: &Host, options: &Input, task: &Input) -> Fallible<Ts<HittingTime>> {
    host.run(options, &["atLeastOneMove"], |options, job| {
        let time = hanoi_core::hitting_time(&puzzle(task)?, walk_options(options)?, job)?;
        Ok(typed(HittingTime {
            mean: time.mean.into(),
            variance: time.variance.into(),
            ends_on: time.ends_on.map(|chances| chances.into_iter().map(Quantity::from).collect()),
        }))
    })
}

/// See [`hanoi_core::hitting_probability`].
#[wasm_bindgen(js_name = hittingProbability)]
pub fn hitting_probability(
    host: &Host,
    options: &Input,
    task: &Input,
    moves: &Input,
) -> Fallible<Vec<f64>> {
    host.run(options, &["atLeastOneMove"], |options, job| {
        let moves = Argument::new(moves, "moves").long_list(MAX_POINTS, Argument::number)?;
        hanoi_core::hitting_probability(&puzzle(task)?, &moves, walk_options(options)?, job)
    })
}

/// See [`hanoi_core::resistance`].
#[wasm_bindgen]
pub fn resistance(host: &Host, options: &Input, task: &Input) -> Fallible<Ts<Quantity>> {
    host.run(options, &[], |_, job| Ok(typed(hanoi_core::resistance(&puzzle(task)?, job)?)))
}

/// See [`hanoi_core::star_leg`].
#[wasm_bindgen(js_name = starLeg)]
pub fn star_leg(host: &Host, options: &Input, discs: &Input) -> Fallible<Ts<Quantity>> {
    let discs = Argument::new(discs, "discs").coded(Code::InvalidPuzzle);
    host.run(options, &[], |_, job| Ok(typed(hanoi_core::star_leg(discs.whole()?, job)?)))
}

/// See [`hanoi_core::walk_field`].
#[wasm_bindgen(js_name = walkField)]
pub fn walk_field(host: &Host, options: &Input, task: &Input, field: &Input) -> Fallible<Vec<f64>> {
    host.run(options, &["atLeastOneMove"], |options, job| {
        let fields = [
            ("moves", WalkField::Moves),
            ("visits", WalkField::Visits),
            ("voltage", WalkField::Voltage),
        ];
        let field = Argument::new(field, "field").choice(&fields)?;
        hanoi_core::walk_field(&puzzle(task)?, field, walk_options(options)?, job)
    })
}
