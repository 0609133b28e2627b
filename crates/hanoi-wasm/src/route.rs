//! The evaluator of scripts.

use hanoi_core::internals::{error, script_from_words};
use hanoi_core::{Code, Move, Reason, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::read::{Argument, Input};
use crate::write::{Stacks, move_bytes, typed};
use crate::{Rules, puzzle};

/// See [`hanoi_core::Route`].
#[wasm_bindgen]
pub struct Route(pub(crate) hanoi_core::Route);

#[wasm_bindgen]
impl Route {
    /// Prepares a script that a job returned.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, start: &Input, script: Vec<u32>) -> Fallible<Self> {
        Ok(Self(hanoi_core::Route::new(
            puzzle::state(&rules.rules, start)?,
            &script_from_words(script),
        )))
    }

    /// How many moves there are.
    pub fn length(&self) -> u128 {
        self.0.length()
    }

    /// The move with index `k`.
    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(&self, k: &Input) -> Fallible<Ts<Move>> {
        Ok(typed(self.0.move_at(self.index(k, self.length())?).unwrap_throw()))
    }

    /// The state after `k` moves.
    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, k: &Input) -> Fallible<Ts<Stacks>> {
        Ok(typed(self.0.state_at(self.index(k, self.length() + 1)?)))
    }

    /// The moves from index `first` up to `end`, or the first `most` of them, as four bytes each:
    /// disc, from, to, count.
    pub fn moves(&self, first: &Input, end: &Input, most: u32) -> Fallible<Vec<u8>> {
        let (first, end) =
            (Argument::new(first, "first").exact()?, Argument::new(end, "end").exact()?);
        let moves = self.0.moves(first..end.min(first.saturating_add(most.into())));
        Ok(move_bytes(&moves))
    }

    /// How often each disc is carried.
    #[wasm_bindgen(js_name = movesPerDisc, unchecked_return_type = "bigint[]")]
    pub fn moves_per_disc(&self) -> Vec<JsValue> {
        self.0.moves_per_disc().into_iter().map(JsValue::from).collect()
    }

    fn index(&self, k: &Input, bound: u128) -> Result<u128> {
        let index = Argument::new(k, "k").exact()?;
        let reason = Reason::NoSuchMove { moves: self.length() };
        if index < bound { Ok(index) } else { Err(error(Code::InvalidArgument, "k", reason)) }
    }
}
