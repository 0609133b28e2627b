//! The evaluator of scripts.

use hanoi_core::{Code, Result, Script};
use wasm_bindgen::prelude::*;

use crate::read::Field;
use crate::write::{self, Outcome, array, plain};
use crate::{Rules, puzzle};

/// See [`hanoi_core::Route`].
#[wasm_bindgen]
pub struct Route(pub(crate) hanoi_core::Route);

#[wasm_bindgen]
impl Route {
    /// Prepares a script that a job returned.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, start: &JsValue, script: Vec<u32>) -> Outcome<Self> {
        Ok(Self(hanoi_core::Route::new(
            puzzle::state(&rules.rules, start)?,
            &Script::from_words(script),
        )))
    }

    /// How many moves there are.
    pub fn length(&self) -> u128 {
        self.0.length()
    }

    /// The move with index `k`.
    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(&self, k: &JsValue) -> Outcome {
        Ok(plain(&self.0.move_at(self.index(k, self.length())?)))
    }

    /// The state after `k` moves.
    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, k: &JsValue) -> Outcome {
        Ok(write::state(&self.0.state_at(self.index(k, self.length() + 1)?)))
    }

    /// The moves from index `first` up to `end`, or the first `most` of them, as four bytes each:
    /// disc, from, to, count.
    pub fn moves(&self, first: &JsValue, end: &JsValue, most: u32) -> Outcome<Vec<u8>> {
        let (first, end) =
            (Field::argument(first, "first").exact()?, Field::argument(end, "end").exact()?);
        let moves = self.0.moves(first..end.min(first.saturating_add(most.into())));
        Ok(write::moves(&moves))
    }

    /// How often each disc is carried.
    #[wasm_bindgen(js_name = movesPerDisc)]
    pub fn moves_per_disc(&self) -> JsValue {
        array(self.0.moves_per_disc())
    }

    fn index(&self, k: &JsValue, bound: u128) -> Result<u128> {
        let index = Field::argument(k, "k").exact()?;
        let message = || format!("there are only {} moves, and k counts from 0", self.length());
        if index < bound { Ok(index) } else { Err(Code::InvalidArgument.at("k", message())) }
    }
}
