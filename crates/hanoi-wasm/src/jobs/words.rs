use hanoi_core::WordKind;
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::read::Field;
use crate::write::{Outcome, plain};

/// See [`hanoi_core::hanoi_word`].
#[wasm_bindgen(js_name = hanoiWord)]
pub fn hanoi_word(
    host: &Host,
    options: &JsValue,
    kind: &JsValue,
    length: &JsValue,
) -> Outcome<Vec<u8>> {
    host.run(options, &[], |_, job| {
        let kinds = [
            ("discs", WordKind::Discs),
            ("moves", WordKind::Moves),
            ("triples", WordKind::Triples),
        ];
        let kind = Field::argument(kind, "kind").choice(&kinds)?;
        hanoi_core::hanoi_word(kind, Field::argument(length, "length").whole()?, job)
    })
}

/// See [`hanoi_core::find_square`].
#[wasm_bindgen(js_name = findSquare)]
pub fn find_square(host: &Host, options: &JsValue, word: &Uint32Array) -> Outcome {
    host.run(options, &[], |_, job| {
        job.spend(50 * u64::from(word.length()))?;
        Ok(hanoi_core::find_square(&word.to_vec(), job)?
            .map_or(JsValue::NULL, |square| plain(&square)))
    })
}

/// See [`hanoi_core::MAX_LETTERS`].
#[wasm_bindgen(js_name = maxLetters)]
pub fn max_letters() -> usize {
    hanoi_core::MAX_LETTERS
}
