use hanoi_core::{MAX_TEXT, Move, MoveList, too_much_text};
use js_sys::{JsString, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::puzzle;
use crate::read::Field;
use crate::write::{self, Outcome, object, plain};

/// See [`hanoi_core::check_moves`]. The list is text, or four numbers for each move.
#[wasm_bindgen(js_name = checkMoves)]
pub fn check_moves(host: &Host, options: &JsValue, task: &JsValue, list: &JsValue) -> Outcome {
    host.run(options, &["firstPeg"], |options, job| {
        let zero_or_one = |field: &Field| {
            field.count().ok().filter(|&first| first < 2).ok_or_else(|| field.expected("0 or 1"))
        };
        let first_peg = options.get("firstPeg").optional(zero_or_one)?.map(|first| first as u32);
        let puzzle = puzzle(task)?;
        // The length is looked at first, since copying a huge list is itself a long job.
        let report = if let Some(text) = list.dyn_ref::<JsString>() {
            if text.length() as usize > MAX_TEXT {
                return Err(too_much_text());
            }
            job.spend(10 * u64::from(text.length()))?;
            hanoi_core::check_moves(
                &puzzle,
                MoveList::Text(&list.as_string().unwrap_or_default(), first_peg),
                job,
            )?
        } else {
            let numbers: &Uint32Array = list.unchecked_ref();
            job.spend(10 * u64::from(numbers.length()))?;
            let step = |parts: &[u32; 4]| {
                let [disc, from, to, count] = parts.map(|part| part as usize);
                Move { disc, from, to, count }
            };
            let moves: Vec<_> = numbers.to_vec().as_chunks().0.iter().map(step).collect();
            hanoi_core::check_moves(&puzzle, MoveList::Moves(&moves, first_peg.unwrap_or(0)), job)?
        };
        Ok(object([
            ("verdict", plain(&report.verdict)),
            ("moves", Uint8Array::from(&write::moves(&report.moves)[..]).into()),
            ("fault", plain(&report.fault)),
            ("shortest", report.shortest.into()),
            ("firstDetour", report.first_detour.into()),
        ]))
    })
}
