use hanoi_core::internals::script_from_words;
use hanoi_core::{Code, Distance, FrameStewart, Route, Sampling, solve_by_search};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::host::Host;
use crate::puzzle::{puzzle, state};
use crate::read::{Argument, Input};
use crate::ways::WaysData;
use crate::write::{RouteData, Stacks, typed};

/// The most states that [`states_at`] returns.
const MAX_LIMIT: usize = 1_000_000;

/// The states at a distance: how many there are, and some or all of them.
#[derive(Serialize, Tsify)]
pub struct Layer {
    distance: f64,
    count: f64,
    states: Vec<Stacks>,
}

/// See [`FrameStewart`].
#[derive(Serialize, Tsify)]
pub struct Strategy {
    costs: Vec<u128>,
    split: usize,
    solution: RouteData,
}

/// See [`hanoi_core::solve`].
#[wasm_bindgen]
pub fn solve(host: &Host, options: &Input, task: &Input) -> Fallible<Option<Ts<RouteData>>> {
    host.run(options, &["method"], |options, job| {
        let by_search = options
            .get("method")
            .optional(|method| method.choice(&[("auto", false), ("search", true)]))?;
        let method = if by_search == Some(true) { solve_by_search } else { hanoi_core::solve };
        Ok(method(&puzzle(task)?, job)?.map(typed))
    })
}

/// See [`hanoi_core::solve_after_leaving`].
#[wasm_bindgen(js_name = solveAfterLeaving)]
pub fn solve_after_leaving(
    host: &Host,
    options: &Input,
    task: &Input,
    start: &Input,
    script: Vec<u32>,
    moves: u128,
) -> Fallible<Option<Ts<RouteData>>> {
    host.run(options, &[], |_, job| {
        let puzzle = puzzle(task)?;
        let known = Route::new(state(&puzzle.rules()?, start)?, &script_from_words(script));
        Ok(hanoi_core::solve_after_leaving(&puzzle, &known, moves, job)?.map(typed))
    })
}

/// See [`hanoi_core::shortest_ways`].
#[wasm_bindgen(js_name = shortestWays)]
pub fn shortest_ways(host: &Host, options: &Input, task: &Input) -> Fallible<Option<Ts<WaysData>>> {
    host.run(options, &[], |_, job| Ok(hanoi_core::shortest_ways(&puzzle(task)?, job)?.map(typed)))
}

/// See [`hanoi_core::distance_layers`].
#[wasm_bindgen(js_name = distanceLayers)]
pub fn distance_layers(host: &Host, options: &Input, task: &Input) -> Fallible<Vec<f64>> {
    host.run(options, &["onLayer"], |_, job| {
        Ok(hanoi_core::distance_layers(&puzzle(task)?, job)?
            .into_iter()
            .map(|size| size as f64)
            .collect())
    })
}

/// See [`hanoi_core::states_at`].
#[wasm_bindgen(js_name = statesAt)]
pub fn states_at(
    host: &Host,
    options: &Input,
    task: &Input,
    distance: &Input,
) -> Fallible<Ts<Layer>> {
    host.run(options, &["limit", "seed", "onLayer"], |options, job| {
        let distance = Argument::new(distance, "distance");
        let distance = if distance.value.is_string() {
            distance.choice(&[("farthest", Distance::Farthest)])?
        } else if distance.value.is_bigint() {
            Distance::Exactly(distance.exact()?)
        } else {
            Distance::Exactly(distance.count().and_then(|_| distance.number())? as u128)
        };
        let limit =
            options.get("limit").optional(Argument::whole)?.unwrap_or(Sampling::default().limit);
        let seed = options.get("seed").optional(Argument::integer)?.unwrap_or(0);
        let sampling = Sampling { limit: limit.min(MAX_LIMIT), seed: seed as u64 };
        let layer = hanoi_core::states_at(&puzzle(task)?, distance, sampling, job)?;
        Ok(typed(Layer {
            distance: layer.distance as f64,
            count: layer.count as f64,
            states: layer.states.into_iter().map(Stacks::from).collect(),
        }))
    })
}

/// See [`hanoi_core::frame_stewart`].
#[wasm_bindgen(js_name = frameStewart)]
pub fn frame_stewart(
    host: &Host,
    options: &Input,
    discs: &Input,
    pegs: &Input,
) -> Fallible<Ts<Strategy>> {
    host.run(options, &["split"], |options, job| {
        let whole =
            |value: &Input, name| Argument::new(value, name).coded(Code::InvalidPuzzle).whole();
        let split = options.get("split").optional(Argument::whole)?;
        let FrameStewart { costs, split, solution } =
            hanoi_core::frame_stewart(whole(discs, "discs")?, whole(pegs, "pegs")?, split, job)?;
        Ok(typed(Strategy { costs, split, solution: solution.into() }))
    })
}
