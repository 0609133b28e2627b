//! The numbering of a layout's vertices.

use hanoi_core::internals::vertices_from_list;
use hanoi_core::{Method, Vertices};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::read::{Argument, Input};
use crate::write::{Stacks, typed};
use crate::{Rules, puzzle};

/// See [`Vertices`].
#[wasm_bindgen]
pub struct VertexIndex {
    rules: hanoi_core::Rules,
    vertices: Vertices,
}

#[wasm_bindgen]
impl VertexIndex {
    /// The vertices of a layout that a job returned.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, list: Option<Vec<u8>>, method: &Ts<Method>) -> Self {
        let vertices = vertices_from_list(&rules.rules, list, method.to_rust().unwrap_throw());
        Self { vertices, rules: rules.rules.clone() }
    }

    /// The state of a vertex.
    #[wasm_bindgen(js_name = stateOf)]
    pub fn state_of(&self, vertex: &Input) -> Fallible<Ts<Stacks>> {
        let vertex = Argument::new(vertex, "vertex");
        match vertex.whole() {
            Ok(number) if number < self.vertices.order() => Ok(typed(self.vertices.state(number))),
            _ => Err(vertex.expected(&format!("0 to {}", self.vertices.order() - 1)).into()),
        }
    }

    /// The vertex of a state.
    #[wasm_bindgen(js_name = vertexOf)]
    pub fn vertex_of(&self, state: &Input) -> Fallible<Option<usize>> {
        Ok(self.vertices.vertex(&puzzle::state(&self.rules, state)?))
    }
}
