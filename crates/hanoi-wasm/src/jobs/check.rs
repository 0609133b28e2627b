use hanoi_core::{Code, Move, MoveList, TextOptions, check_text};
use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::{colors, puzzle};
use crate::read::Field;
use crate::write::{Outcome, object, plain};

/// See [`hanoi_core::check_moves`]. The list is text in UTF-8, or four numbers for each move.
#[wasm_bindgen(js_name = checkMoves)]
pub fn check_moves(host: &Host, options: &JsValue, task: &JsValue, list: &JsValue) -> Outcome {
    host.run(options, &["firstPeg", "list"], |options, job| {
        let zero_or_one = |field: &Field| {
            field.count().ok().filter(|&first| first < 2).ok_or_else(|| field.expected("0 or 1"))
        };
        let first_peg = options.get("firstPeg").optional(zero_or_one)?.map(|first| first as u32);
        let chosen = options.get("list").optional(Field::whole)?;
        let puzzle = puzzle(task)?;
        // The length is looked at first, since copying a huge list is itself a long job.
        let report = if let Some(bytes) = list.dyn_ref::<Uint8Array>() {
            job.spend(10 * u64::from(bytes.length()))?;
            let text = String::from_utf8(bytes.to_vec())
                .map_err(|_| Code::InvalidArgument.at("moves", "expected UTF-8"))?;
            let options = TextOptions { first_peg, list: chosen, colors: colors(task) };
            check_text(&puzzle, &text, &options, job)?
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
            ("moves", Uint8Array::from(report.moves.as_bytes()).into()),
            ("fault", plain(&report.fault)),
            ("shortest", report.shortest.into()),
            ("firstDetour", report.first_detour.into()),
            ("remaining", report.remaining.into()),
            ("reading", plain(&report.reading)),
        ]))
    })
}
