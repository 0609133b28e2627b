//! Random walks: each move is drawn uniformly from the legal ones.

mod chain;
mod distribution;
mod exact;
mod hitting;
mod linear;
mod outlook;
mod pairs;
mod quantity;
mod simulate;
mod table;
mod walker;

pub use distribution::hitting_probability;
pub use exact::MAX_EXACT_ORDER;
pub use hitting::{HittingTime, WalkField, hitting_time, resistance, star_leg, walk_field};
pub use outlook::MAX_WALKED;
pub use quantity::{Fraction, Quantity};
pub use simulate::{MAX_TRIALS, Moments, Sample, Share, Trials, random_walk, wander};

use crate::puzzle::PlainRules;
use crate::{Position, Puzzle, Result, Rules, State};

/// How a walk is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WalkOptions {
    /// Whether a walk that starts at a goal must leave it first.
    pub at_least_one_move: bool,
}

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
    pub fn new(puzzle: &Puzzle, WalkOptions { at_least_one_move }: WalkOptions) -> Result<Self> {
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
        self.rules.plain().is_some_and(PlainRules::is_connected)
    }
}
