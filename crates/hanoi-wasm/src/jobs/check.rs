use hanoi_core::internals::{move_bytes, spend};
use hanoi_core::{
    Fault, MAX_DISCS, MAX_PEGS, Move, MoveFormat, MoveList, Reading, TextOptions, Verdict,
    check_text,
};
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::host::Host;
use crate::puzzle::{colors, puzzle};
use crate::read::{Argument, Input};
use crate::write::typed;

/// See [`hanoi_core::Report`]. The moves are four bytes each: disc, from, to, count.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedReport {
    verdict: Verdict,
    #[serde(with = "preserve")]
    moves: Uint8Array,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_detour: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Reading>,
}

/// Moves from four numbers each.
fn unpack(numbers: &[u32]) -> impl Iterator<Item = Move> {
    numbers.as_chunks().0.iter().map(|parts: &[u32; 4]| {
        let [disc, from, to, count] = parts.map(|part| part as usize);
        Move { disc, from, to, count }
    })
}

/// See [`hanoi_core::check_moves`]. The list is text in UTF-8, or four numbers for each move.
#[wasm_bindgen(js_name = checkMoves)]
pub fn check_moves(
    host: &Host,
    options: &Input,
    task: &Input,
    list: &Input,
) -> Fallible<Ts<PackedReport>> {
    host.run(options, &["firstPeg", "list"], |options, job| {
        let zero_or_one = |field: &Argument| {
            field.count().ok().filter(|&first| first < 2).ok_or_else(|| field.expected("0 or 1"))
        };
        let first_peg = options.get("firstPeg").optional(zero_or_one)?.map(|first| first as u32);
        let chosen = options.get("list").optional(Argument::whole)?;
        let puzzle = puzzle(task)?;
        // The length is looked at first, since copying a huge list is itself a long job.
        let report = if let Some(bytes) = list.dyn_ref::<Uint8Array>() {
            spend(job, 10 * u64::from(bytes.length()))?;
            let text = String::from_utf8(bytes.to_vec())
                .map_err(|_| Argument::new(list, "moves").expected("UTF-8"))?;
            let options = TextOptions { first_peg, list: chosen, colors: colors(task) };
            check_text(&puzzle, &text, &options, job)?
        } else {
            let numbers: &Uint32Array = list.unchecked_ref();
            spend(job, 10 * u64::from(numbers.length()))?;
            let moves: Vec<_> = unpack(&numbers.to_vec()).collect();
            hanoi_core::check_moves(&puzzle, MoveList::Moves(&moves, first_peg.unwrap_or(0)), job)?
        };
        let hanoi_core::Report {
            verdict,
            moves,
            fault,
            shortest,
            first_detour,
            remaining,
            reading,
        } = report;
        let moves = move_bytes(&moves).into();
        Ok(typed(PackedReport {
            verdict,
            moves,
            fault,
            shortest,
            first_detour,
            remaining,
            reading,
        }))
    })
}

/// See [`hanoi_core::format_moves`]. There are four numbers for each move.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(
    host: &Host,
    options: &Input,
    moves: &Uint32Array,
    format: &Input,
) -> Fallible<String> {
    host.run(options, &[], |_, job| {
        let formats =
            [("text", MoveFormat::Text), ("csv", MoveFormat::Csv), ("json", MoveFormat::Json)];
        let format = Argument::new(format, "format").choice(&formats)?;
        spend(job, 15 * u64::from(moves.length()))?;
        let numbers = moves.to_vec();
        if unpack(&numbers)
            .any(|step| step.from.max(step.to) >= MAX_PEGS || step.disc.max(step.count) > MAX_DISCS)
        {
            return Err(Argument::new(moves, "moves").expected("pegs below 10 and discs up to 64"));
        }
        Ok(hanoi_core::format_moves(unpack(&numbers), format))
    })
}
