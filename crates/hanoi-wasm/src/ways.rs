//! Looking up one of many shortest ways.

use hanoi_core::internals::{error, ways_from_words, ways_words};
use hanoi_core::{Code, Reason, ShortestWays};
use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::read::{Argument, Input};
use crate::write::{Count, RouteData, Stacks, count, typed};
use crate::{Rules, puzzle};

/// [`ShortestWays`] as plain data.
#[derive(Serialize, Tsify)]
pub struct WaysData {
    start: Stacks,
    length: u128,
    count: Count,
    #[serde(with = "preserve")]
    grammar: Uint32Array,
}

impl From<ShortestWays> for WaysData {
    fn from(ways: ShortestWays) -> Self {
        let (start, grammar) = ways_words(&ways);
        let (length, count) = (ways.length, count(&ways.count));
        Self { start: start.into(), length, count, grammar: grammar.into() }
    }
}

/// See [`ShortestWays`].
#[wasm_bindgen]
pub struct Ways(ShortestWays);

#[wasm_bindgen]
impl Ways {
    /// Prepares the ways that a job returned.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, start: &Input, length: u128, grammar: Vec<u32>) -> Fallible<Self> {
        Ok(Self(ways_from_words(puzzle::state(&rules.rules, start)?, length, grammar)))
    }

    /// The way with index `k`.
    pub fn at(&self, k: &Input) -> Fallible<Ts<RouteData>> {
        let way = self.0.way_at(Argument::new(k, "k").natural()?).ok_or_else(|| {
            error(Code::InvalidArgument, "k", Reason::NoSuchWay { ways: self.0.count.to_string() })
        })?;
        Ok(typed(way))
    }
}
