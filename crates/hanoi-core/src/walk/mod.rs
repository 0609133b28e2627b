//! Random walks: each move is drawn uniformly from the legal ones.

mod chain;
mod distribution;
mod exact;
mod hitting;
mod linear;
mod pairs;
mod quantity;
mod simulate;
mod stride;
mod walker;

pub use distribution::hitting_probability;
pub use exact::MAX_EXACT_ORDER;
pub use hitting::{Field, HittingTime, hitting_time, resistance, walk_field};
pub use quantity::Quantity;
pub use simulate::{MAX_TRIALS, Sample, Trials, random_walk, wander};

use crate::{Position, Puzzle, Result, Rules, State};

/// Where a walk starts and when it stops.
#[derive(Clone)]
pub(crate) struct Walk {
    pub rules: Rules,
    /// The start, unless every state is as likely.
    pub start: Option<State>,
    /// The states that end the walk.
    pub goals: Vec<State>,
    /// Whether a walk that starts at a goal must leave it first.
    pub at_least_one_move: bool,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, at_least_one_move: bool) -> Result<Self> {
        let rules = puzzle.rules()?;
        let start =
            if puzzle.from == Some(Position::Random) { None } else { Some(puzzle.start(&rules)?) };
        let goals = puzzle.goals(&rules)?;
        Ok(Self { rules, start, goals, at_least_one_move })
    }

    pub fn is_over_at_once(&self) -> bool {
        !self.at_least_one_move && self.start.is_some_and(|start| self.goals.contains(&start))
    }

    /// Whether the rules alone show that every state leads to every other.
    pub fn is_known_connected(&self) -> bool {
        self.rules.is_plain() && self.rules.arcs().gap().is_none()
    }
}
