//! Puzzles and states from JavaScript.

use hanoi_core::{Code, MAX_DISCS, Position, Puzzle, Result, Rules, State};
use wasm_bindgen::JsValue;

use crate::read::Argument;

const KEYS: [&str; 10] =
    ["discs", "pegs", "capacities", "arcs", "lift", "slack", "irregular", "from", "to", "look"];

pub fn puzzle(value: &JsValue) -> Result<Puzzle> {
    let puzzle = Argument::new(value, "puzzle").coded(Code::InvalidPuzzle);
    puzzle.check_keys(&KEYS)?;
    puzzle.get("look").optional(|look| {
        look.value.is_object().then_some(()).ok_or_else(|| look.expected("an object"))
    })?;
    let usual = Puzzle::default();
    let slack = puzzle.get("slack").optional(Argument::count)?;
    Ok(Puzzle {
        sizes: sizes(&puzzle.get("discs"))?,
        pegs: puzzle.get("pegs").optional(Argument::whole)?.unwrap_or(usual.pegs),
        capacities: puzzle.get("capacities").optional(|list| list.list(Argument::whole))?,
        arcs: puzzle.get("arcs").optional(|list| list.list(arc))?,
        lift: puzzle.get("lift").optional(Argument::whole)?.unwrap_or(usual.lift),
        slack: slack.map_or(usual.slack, |slack| slack.try_into().unwrap_or(u32::MAX)),
        irregular: puzzle.get("irregular").optional(Argument::flag)?.unwrap_or(usual.irregular),
        from: puzzle.get("from").coded(Code::InvalidState).optional(position)?,
        to: puzzle.get("to").coded(Code::InvalidState).optional(goal)?,
    })
}

/// The name of each disc's colour, or an empty one, in a puzzle that has been read without error.
pub fn colors(value: &JsValue) -> Vec<String> {
    let discs = Argument::new(value, "puzzle").get("discs");
    discs.list(|disc| Ok(disc.get("color").text().unwrap_or_default())).unwrap_or_default()
}

fn sizes(discs: &Argument) -> Result<Vec<u32>> {
    if !discs.value.is_array() {
        let count =
            discs.whole().map_err(|_| discs.expected("a count, or a list of { size, color }"))?;
        // One more than the limit is enough to be refused for it.
        return Ok(Puzzle::classic(count.min(MAX_DISCS + 1)).sizes);
    }
    discs.list(|disc| {
        disc.check_keys(&["size", "color"])?;
        Argument { name: "discs.color", ..disc.get("color") }.optional(Argument::text)?;
        let size = Argument { name: "discs.size", ..disc.get("size") };
        let fitting = size.count().ok().and_then(|size| u32::try_from(size).ok());
        fitting
            .filter(|&size| size > 0)
            .ok_or_else(|| size.expected("a whole number from 1 to 4294967295"))
    })
}

fn arc(pair: &Argument) -> Result<(usize, usize)> {
    match pair.list(Argument::whole)?[..] {
        [from, to] => Ok((from, to)),
        _ => Err(pair.expected("each arc as two pegs, [from, to]")),
    }
}

fn goal(field: &Argument) -> Result<Position> {
    let states = Argument { name: field.name, ..field.get("anyOf") };
    if field.value.is_array() && field.get("0").value.is_string() {
        return Err(field.expected("a state, or { anyOf: [...] } for a set of them"));
    }
    if states.value.is_undefined() {
        return position(field);
    }
    field.check_keys(&["anyOf"])?;
    states.list(position).map(Position::AnyOf)
}

fn position(field: &Argument) -> Result<Position> {
    match field.value.as_string() {
        Some(text) => Ok(text.as_str().into()),
        None if field.value.is_array() => field
            .list(|stack| {
                if stack.value.is_object() {
                    stack.list(Argument::whole)
                } else {
                    Err(stack.expected("an array of discs for each peg, like [[3, 1], [2], []]"))
                }
            })
            .map(Position::Stacks),
        None => field
            .whole()
            .map(Position::Peg)
            .map_err(|_| field.expected("a peg, a string like \"AACB\", or stacks")),
    }
}

pub fn named_state(rules: &Rules, value: &JsValue, name: &str) -> Result<State> {
    rules.state(&position(&Argument::new(value, name).coded(Code::InvalidState))?, name)
}

pub fn state(rules: &Rules, value: &JsValue) -> Result<State> {
    named_state(rules, value, "state")
}
