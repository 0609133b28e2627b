//! The rules, for questions that need an answer at once.

use hanoi_core::{Code, Job, Method, Move, Puzzle, Refusal, Script, State, Vertices, wander};
use wasm_bindgen::prelude::*;

use crate::jobs::METHODS;
use crate::puzzle;
use crate::read::Field;
use crate::write::{self, Outcome, object, plain};

/// A checked puzzle. See [`hanoi_core::Rules`].
#[wasm_bindgen]
pub struct Rules {
    puzzle: Puzzle,
    pub(crate) rules: hanoi_core::Rules,
}

fn state_or_refusal(result: Result<(State, Option<Move>), Refusal>) -> JsValue {
    match result {
        Ok((state, step)) => object([("state", write::state(&state)), ("move", plain(&step))]),
        Err(refusal) => {
            object([("refusal", plain(&refusal)), ("reason", refusal.to_string().into())])
        }
    }
}

#[wasm_bindgen]
impl Rules {
    /// Checks a puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(task: &JsValue) -> Outcome<Self> {
        let puzzle = puzzle::puzzle(task)?;
        Ok(Self { rules: puzzle.rules()?, puzzle })
    }

    /// What a picture of the puzzle needs to know.
    pub fn describe(&self) -> JsValue {
        let rules = &self.rules;
        let method = METHODS.iter().find(|(_, method)| *method == Method::for_rules(rules));
        object([
            ("sizes", plain(&self.puzzle.sizes)),
            ("capacities", plain(rules.capacities())),
            ("arcs", plain(rules.arcs().pairs())),
            ("gap", plain(&rules.arcs().gap())),
            ("lift", rules.lift().into()),
            ("method", method.map(|&(name, _)| name).into()),
        ])
    }

    /// How many states there are, if at most `limit`.
    #[wasm_bindgen(js_name = orderUpTo)]
    pub fn order_up_to(&self, limit: u32) -> Outcome<Option<usize>> {
        Ok(Vertices::count(&self.rules, limit.into(), &mut Job::default())?)
    }

    /// The puzzle's start.
    pub fn start(&self) -> Outcome {
        Ok(write::state(&self.puzzle.start(&self.rules)?))
    }

    /// The states that end the puzzle.
    pub fn goals(&self) -> Outcome {
        Ok(write::array(self.puzzle.goals(&self.rules)?.iter().map(write::state)))
    }

    /// A state in any of its forms, as stacks. An error names `field`.
    pub fn state(&self, state: &JsValue, field: &str) -> Outcome {
        Ok(write::state(&puzzle::named_state(&self.rules, state, field)?))
    }

    /// How a state reads.
    pub fn label(&self, state: &JsValue) -> Outcome<String> {
        Ok(self.rules.label(&puzzle::state(&self.rules, state)?))
    }

    /// The peg on which a state is perfect, if it is.
    #[wasm_bindgen(js_name = perfectPeg)]
    pub fn perfect_peg(&self, state: &JsValue) -> Outcome<Option<usize>> {
        Ok(puzzle::state(&self.rules, state)?.perfect_peg())
    }

    /// The legal moves.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self, state: &JsValue) -> Outcome {
        Ok(plain(&self.rules.legal_moves(&puzzle::state(&self.rules, state)?)))
    }

    /// The move and the state after it, or the refusal.
    pub fn play(&self, state: &JsValue, from: &JsValue, to: &JsValue, count: &JsValue) -> Outcome {
        let mut state = puzzle::state(&self.rules, state)?;
        let whole = |value, name| Field::argument(value, name).whole();
        let step = self.rules.play(
            &mut state,
            whole(from, "from")?,
            whole(to, "to")?,
            whole(count, "count")?,
        );
        Ok(state_or_refusal(step.map(|step| (state, Some(step)))))
    }

    /// The state with a disc put on another peg, or the refusal.
    #[wasm_bindgen(js_name = withDiscOn)]
    pub fn with_disc_on(&self, state: &JsValue, disc: usize, peg: usize) -> Outcome {
        let edited = self.rules.with_disc_on(&puzzle::state(&self.rules, state)?, disc, peg);
        Ok(state_or_refusal(edited.map(|state| (state, None))))
    }

    /// A random state.
    pub fn shuffled(&self, seed: u32) -> JsValue {
        write::state(&self.rules.shuffled(seed.into()))
    }

    /// The script of some moves, given as from, to and count for each. They must be legal.
    pub fn script(&self, start: &JsValue, moves: &[u8], field: &str) -> Outcome {
        let mut state = puzzle::state(&self.rules, start)?;
        let play = |(index, &[from, to, count]): (usize, &[u8; 3])| {
            let step = self.rules.play(&mut state, from.into(), to.into(), count.into());
            step.map_err(|refusal| {
                Code::InvalidArgument.at(field, format!("at move {}, {refusal}", index + 1))
            })
        };
        let moves: Result<Vec<_>, _> = moves.as_chunks().0.iter().enumerate().map(play).collect();
        Ok(write::script(&Script::of(moves?)))
    }

    /// The script of some random moves. See [`hanoi_core::wander`].
    pub fn wander(&self, start: &JsValue, goals: &JsValue, moves: usize, seed: u32) -> Outcome {
        let goals =
            Field::argument(goals, "goals").list(|goal| puzzle::state(&self.rules, &goal.value))?;
        let start = puzzle::state(&self.rules, start)?;
        Ok(write::script(&wander(&self.rules, &start, &goals, moves, seed.into())))
    }
}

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
    pub fn new(rules: &Rules, list: Option<Vec<u8>>) -> Self {
        Self { vertices: Vertices::from_list(&rules.rules, list), rules: rules.rules.clone() }
    }

    /// The state of a vertex.
    #[wasm_bindgen(js_name = stateOf)]
    pub fn state_of(&self, vertex: &JsValue) -> Outcome {
        let vertex = Field::argument(vertex, "vertex");
        match vertex.whole() {
            Ok(number) if number < self.vertices.order() => {
                Ok(write::state(&self.vertices.state(number)))
            }
            _ => Err(vertex.expected(&format!("0 to {}", self.vertices.order() - 1)).into()),
        }
    }

    /// The vertex of a state.
    #[wasm_bindgen(js_name = vertexOf)]
    pub fn vertex_of(&self, state: &JsValue) -> Outcome<Option<usize>> {
        Ok(self.vertices.vertex(&puzzle::state(&self.rules, state)?))
    }
}
