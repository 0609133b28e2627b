//! The rules, for questions that need an answer at once.

use hanoi_core::internals::error;
use hanoi_core::{
    Code, Family, Job, Move, Puzzle, Reason, Refusal, Script, State, Vertices, wander,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::puzzle;
use crate::read::{Argument, Input};
use crate::write::{RouteData, Stacks, typed};

/// A checked puzzle. See [`hanoi_core::Rules`].
#[wasm_bindgen]
pub struct Rules {
    puzzle: Puzzle,
    pub(crate) rules: hanoi_core::Rules,
}

/// What a picture of a puzzle needs to know.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[allow(clippy::struct_excessive_bools, reason = "the facts are independent")]
pub struct RuleFacts {
    family: Family,
    sizes: Vec<u32>,
    capacities: Vec<usize>,
    arcs: Vec<(usize, usize)>,
    /// Two pegs with no way from the first to the second, if there are any.
    gap: Option<(usize, usize)>,
    lift: usize,
    /// Whether the discs on a peg can lie in only one order.
    keeps_order: bool,
    /// Whether any task is solved in no time.
    solves_at_once: bool,
    /// Whether the graph is a part of the gasket.
    has_gasket: bool,
    /// Whether some discs differ only in colour.
    has_colours: bool,
    /// Whether the states are counted without a search.
    counts_at_once: bool,
}

/// The state that a move or an edit leads to, or why there is none.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Attempt {
    Made {
        state: Stacks,
        #[serde(rename = "move")]
        step: Option<Move>,
    },
    Refused {
        refusal: Refusal,
        reason: String,
    },
}

impl From<Result<(State, Option<Move>), Refusal>> for Attempt {
    fn from(result: Result<(State, Option<Move>), Refusal>) -> Self {
        match result {
            Ok((state, step)) => Self::Made { state: state.into(), step },
            Err(refusal) => Self::Refused { refusal, reason: refusal.to_string() },
        }
    }
}

#[wasm_bindgen]
impl Rules {
    /// Checks a puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(task: &Input) -> Fallible<Self> {
        let puzzle = puzzle::puzzle(task)?;
        Ok(Self { rules: puzzle.rules()?, puzzle })
    }

    /// The facts about the rules.
    pub fn describe(&self) -> Ts<RuleFacts> {
        let rules = &self.rules;
        typed(RuleFacts {
            family: rules.family(),
            sizes: self.puzzle.sizes.clone(),
            capacities: rules.capacities().to_vec(),
            arcs: rules.arcs().pairs().to_vec(),
            gap: rules.arcs().gap(),
            lift: rules.lift(),
            keeps_order: rules.keeps_order(),
            solves_at_once: hanoi_core::internals::solves_at_once(rules),
            has_gasket: hanoi_core::internals::has_gasket(rules),
            has_colours: hanoi_core::internals::has_colours(rules),
            counts_at_once: hanoi_core::internals::counts_at_once(rules),
        })
    }

    /// A shortest solution, if there is any. Only for rules that are solved at once.
    #[wasm_bindgen(js_name = solveAtOnce)]
    pub fn solve_at_once(&self) -> Fallible<Option<Ts<RouteData>>> {
        Ok(hanoi_core::internals::solve_at_once(&self.puzzle)?.map(typed))
    }

    /// How many states there are, if at most `limit`.
    #[wasm_bindgen(js_name = orderUpTo)]
    pub fn order_up_to(&self, limit: u32) -> Fallible<Option<usize>> {
        Ok(Vertices::count(&self.rules, limit.into(), &mut Job::default())?)
    }

    /// How many states there are when colours are ignored, if at most `limit`.
    #[wasm_bindgen(js_name = shapesUpTo)]
    pub fn shapes_up_to(&self, limit: usize) -> Fallible<Option<usize>> {
        Ok(hanoi_core::internals::count_shapes(&self.rules, limit)?)
    }

    /// The puzzle's start.
    pub fn start(&self) -> Fallible<Ts<Stacks>> {
        Ok(typed(self.puzzle.start(&self.rules)?))
    }

    /// The states that end the puzzle.
    pub fn goals(&self) -> Fallible<Vec<Ts<Stacks>>> {
        Ok(self.puzzle.goals(&self.rules)?.into_iter().map(typed).collect())
    }

    /// A state in any of its forms, as stacks. An error names `field`.
    pub fn state(&self, state: &Input, field: &str) -> Fallible<Ts<Stacks>> {
        Ok(typed(puzzle::named_state(&self.rules, state, field)?))
    }

    /// How a state reads.
    pub fn label(&self, state: &Input) -> Fallible<String> {
        Ok(self.rules.label(&puzzle::state(&self.rules, state)?))
    }

    /// The peg on which a state is perfect, if it is.
    #[wasm_bindgen(js_name = perfectPeg)]
    pub fn perfect_peg(&self, state: &Input) -> Fallible<Option<usize>> {
        Ok(puzzle::state(&self.rules, state)?.perfect_peg())
    }

    /// The legal moves.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self, state: &Input) -> Fallible<Vec<Ts<Move>>> {
        let moves = self.rules.legal_moves(&puzzle::state(&self.rules, state)?);
        Ok(moves.into_iter().map(typed).collect())
    }

    /// Tries a move.
    pub fn play(
        &self,
        state: &Input,
        from: &Input,
        to: &Input,
        count: &Input,
    ) -> Fallible<Ts<Attempt>> {
        let mut state = puzzle::state(&self.rules, state)?;
        let whole = |value: &Input, name| Argument::new(value, name).whole();
        let step = self.rules.play(
            &mut state,
            whole(from, "from")?,
            whole(to, "to")?,
            whole(count, "count")?,
        );
        Ok(typed(step.map(|step| (state, Some(step)))))
    }

    /// Tries to put a disc on another peg.
    #[wasm_bindgen(js_name = withDiscOn)]
    pub fn with_disc_on(&self, state: &Input, disc: usize, peg: usize) -> Fallible<Ts<Attempt>> {
        let edited = self.rules.with_disc_on(&puzzle::state(&self.rules, state)?, disc, peg);
        Ok(typed(edited.map(|state| (state, None))))
    }

    /// A random state.
    pub fn shuffled(&self, seed: u32) -> Ts<Stacks> {
        typed(self.rules.shuffled(seed.into()))
    }

    /// The route of some moves, given as from, to and count for each. They must be legal.
    pub fn route(&self, start: &Input, moves: &[u8], field: &str) -> Fallible<Ts<RouteData>> {
        let start = puzzle::state(&self.rules, start)?;
        let mut state = start;
        let play = |(number, &[from, to, count]): (usize, &[u8; 3])| {
            let step = self.rules.play(&mut state, from.into(), to.into(), count.into());
            step.map_err(|refusal| {
                error(Code::InvalidArgument, field, Reason::IllegalMove { number, refusal })
            })
        };
        let moves: Result<Vec<_>, _> = (1..).zip(moves.as_chunks().0).map(play).collect();
        Ok(typed(RouteData::unproven(start, Script::of(moves?))))
    }

    /// The route of some random moves. See [`hanoi_core::wander`].
    pub fn wander(
        &self,
        start: &Input,
        goals: &Input,
        moves: usize,
        seed: u32,
    ) -> Fallible<Ts<RouteData>> {
        let goals =
            Argument::new(goals, "goals").list(|goal| puzzle::state(&self.rules, &goal.value))?;
        let start = puzzle::state(&self.rules, start)?;
        Ok(typed(RouteData::unproven(
            start,
            wander(&self.rules, &start, &goals, moves, seed.into()),
        )))
    }
}
