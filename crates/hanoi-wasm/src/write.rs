//! Results as JavaScript values. The types here are those of the generated `.d.ts`.

use hanoi_core::internals::{script_words, vertex_list, vertices_from_list};
use hanoi_core::{Layout, Method, Move, Rules, Script, Solution, State};
use js_sys::{BigInt, Float32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A value with its TypeScript type.
pub fn typed<T: Tsify + Serialize>(value: impl Into<T>) -> Ts<T> {
    Ts::from_rust(&value.into()).unwrap_throw()
}

/// A whole number of any size.
#[derive(Serialize, Tsify)]
pub struct Count(
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    BigInt,
);

pub fn count(number: &impl ToString) -> Count {
    Count(BigInt::new(&number.to_string().into()).unwrap_throw())
}

/// Each peg's disc numbers, from the bottom up.
#[derive(Serialize, Tsify)]
pub struct Stacks(Vec<Vec<u8>>);

impl From<State> for Stacks {
    fn from(state: State) -> Self {
        Self(state.stacks())
    }
}

/// A start, and the script of the moves from it.
#[derive(Serialize, Tsify)]
pub struct RouteData {
    start: Stacks,
    #[serde(with = "preserve")]
    script: Uint32Array,
    proven: bool,
}

impl RouteData {
    pub fn unproven(start: State, script: Script) -> Self {
        Solution { start, script, proven: false }.into()
    }
}

impl From<Solution> for RouteData {
    fn from(Solution { start, script, proven }: Solution) -> Self {
        Self { start: start.into(), script: script_words(&script).into(), proven }
    }
}

/// A layout, with its states in `list` where the rules alone do not give them.
#[derive(Serialize, Deserialize, Tsify)]
pub struct LayoutData {
    method: Method,
    directed: bool,
    #[serde(with = "preserve")]
    positions: Float32Array,
    #[serde(with = "preserve")]
    edges: Uint32Array,
    #[serde(with = "preserve")]
    bends: Float32Array,
    #[serde(with = "preserve")]
    holes: Float32Array,
    #[serde(with = "preserve")]
    headings: Float32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    list: JsValue,
}

impl From<Layout> for LayoutData {
    fn from(layout: Layout) -> Self {
        let Layout { method, vertices, directed, positions, edges, bends, holes, headings } =
            layout;
        let list = vertex_list(&vertices).map(Uint8Array::from).into();
        let [positions, bends, holes, headings] =
            [positions, bends, holes, headings].map(|numbers| numbers[..].into());
        Self { method, directed, positions, edges: edges[..].into(), bends, holes, headings, list }
    }
}

impl LayoutData {
    pub fn into_layout(self, rules: &Rules) -> Layout {
        let Self { method, directed, positions, edges, bends, holes, headings, list } = self;
        let vertices = vertices_from_list(rules, list.dyn_ref().map(Uint8Array::to_vec), method);
        let [positions, bends, holes, headings] =
            [positions, bends, holes, headings].map(|numbers| numbers.to_vec());
        Layout {
            method,
            vertices,
            directed,
            positions,
            edges: edges.to_vec(),
            bends,
            holes,
            headings,
        }
    }
}

/// Four bytes for each move: disc, from, to, count.
pub fn move_bytes(moves: &[Move]) -> Vec<u8> {
    moves
        .iter()
        .flat_map(|step| [step.disc, step.from, step.to, step.count].map(|part| part as u8))
        .collect()
}
