use hanoi_core::internals::spend;
use hanoi_core::{Square, WordKind};
use js_sys::Uint32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::host::Host;
use crate::read::{Argument, Input};
use crate::write::typed;

/// See [`hanoi_core::hanoi_word`].
#[wasm_bindgen(js_name = hanoiWord)]
pub fn hanoi_word(host: &Host, options: &Input, kind: &Input, length: &Input) -> Fallible<Vec<u8>> {
    host.run(options, &[], |_, job| {
        let kinds = [
            ("discs", WordKind::Discs),
            ("moves", WordKind::Moves),
            ("triples", WordKind::Triples),
        ];
        let kind = Argument::new(kind, "kind").choice(&kinds)?;
        hanoi_core::hanoi_word(kind, Argument::new(length, "length").whole()?, job)
    })
}

/// See [`hanoi_core::find_square`].
#[wasm_bindgen(js_name = findSquare)]
pub fn find_square(
    host: &Host,
    options: &Input,
    word: &Uint32Array,
) -> Fallible<Option<Ts<Square>>> {
    host.run(options, &[], |_, job| {
        spend(job, 50 * u64::from(word.length()))?;
        Ok(hanoi_core::find_square(&word.to_vec(), job)?.map(typed))
    })
}

/// See [`hanoi_core::MAX_LETTERS`].
#[wasm_bindgen(js_name = maxLetters)]
pub fn max_letters() -> usize {
    hanoi_core::MAX_LETTERS
}
