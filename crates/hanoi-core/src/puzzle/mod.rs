//! Puzzles, their states and their moves.

mod arcs;
mod arrange;
pub(crate) mod encoding;
mod family;
#[cfg(feature = "serde")]
mod fields;
mod moves;
mod position;
#[cfg(feature = "presets")]
mod presets;
mod rules;
mod sets;
mod shapes;
mod state;

pub use arcs::Arcs;
pub use encoding::{Encoding, Stacks};
pub use family::Family;
pub(crate) use family::{
    ClassicalRules, GasketRules, KnownRules, PlainRules, ShortPegRules, StandardRules,
};
pub use moves::{Move, Refusal};
pub use position::{Position, peg_name};
pub use rules::Rules;
pub(crate) use sets::{DiscSet, PegSet, ones};
pub use state::State;

use crate::{Code, Reason, Result};

/// The most discs in a puzzle.
pub const MAX_DISCS: usize = 64;
/// The fewest pegs in a puzzle.
pub const MIN_PEGS: usize = 3;
/// The most pegs in a puzzle.
pub const MAX_PEGS: usize = 10;

/// The most states in a set of goals.
pub const MAX_GOALS: usize = 10_000;

/// A puzzle as its author states it. [`Puzzle::rules`] checks it.
///
/// ```
/// use hanoi_core::Puzzle;
///
/// let london = Puzzle {
///     sizes: vec![1, 1, 1],
///     capacities: Some(vec![1, 2, 3]),
///     ..Puzzle::default()
/// };
/// assert!(london.rules().is_ok());
/// ```
///
/// With the feature `serde` it is read from the fields that the JavaScript package takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(from = "fields::PuzzleFields"))]
pub struct Puzzle {
    /// The size of each disc, from disc 1 on, never falling.
    pub sizes: Vec<u32>,
    /// How many pegs there are.
    pub pegs: usize,
    /// The most discs on each peg; unlimited if absent.
    pub capacities: Option<Vec<usize>>,
    /// The allowed from→to pairs of pegs; all if absent.
    pub arcs: Option<Vec<(usize, usize)>>,
    /// The most top discs carried in one move, their order kept.
    pub lift: usize,
    /// A disc may lie anywhere above one whose size is smaller by at most this.
    pub slack: u32,
    /// Admits every stacking; a move then compares only the two discs that come to touch.
    pub irregular: bool,
    /// The start; the first peg if absent.
    pub from: Option<Position>,
    /// The goal; the last peg if absent.
    pub to: Option<Position>,
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::classic(3)
    }
}

impl Puzzle {
    /// Lucas's puzzle: three pegs, and discs of sizes 1 to `discs`.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle::classic(3).sizes, [1, 2, 3]);
    /// ```
    pub fn classic(discs: usize) -> Self {
        Self {
            sizes: (1..=discs as u32).collect(),
            pegs: 3,
            capacities: None,
            arcs: None,
            lift: 1,
            slack: 0,
            irregular: false,
            from: None,
            to: None,
        }
    }

    /// The same puzzle with another start and goal.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let puzzle = Puzzle::classic(3).between("CAA", "C");
    /// assert_eq!(solve(&puzzle, &mut Job::default())?.unwrap().route().length(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn between(self, from: impl Into<Position>, to: impl Into<Position>) -> Self {
        Self { from: Some(from.into()), to: Some(to.into()), ..self }
    }

    /// Checks the puzzle, with any start and goal that it states.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle { pegs: 2, ..Puzzle::classic(3) }.rules().unwrap_err().field, "pegs");
    /// ```
    pub fn rules(&self) -> Result<Rules> {
        let rules = Rules::new(self)?;
        if self.from.as_ref().is_some_and(|from| *from != Position::Random) {
            self.start(&rules)?;
        }
        if self.to.as_ref().is_some_and(|to| *to != Position::Any) {
            self.goals(&rules)?;
        }
        Ok(rules)
    }

    /// The state that the puzzle starts from.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let puzzle = Puzzle::classic(3);
    /// assert_eq!(puzzle.start(&puzzle.rules()?)?.perfect_peg(), Some(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self, rules: &Rules) -> Result<State> {
        stated_or_perfect(rules, self.from.as_ref(), 0, "from")
    }

    /// The state that solves the puzzle, which must not have a set of goals.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let puzzle = Puzzle::classic(3);
    /// assert_eq!(puzzle.goal(&puzzle.rules()?)?.perfect_peg(), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn goal(&self, rules: &Rules) -> Result<State> {
        stated_or_perfect(rules, self.to.as_ref(), self.pegs - 1, "to")
    }

    /// The states that solve the puzzle, each once. For [`Position::Any`] they are the towers that fit.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let puzzle = Puzzle::classic(3).between("A", "any");
    /// assert_eq!(puzzle.goals(&puzzle.rules()?)?.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn goals(&self, rules: &Rules) -> Result<Vec<State>> {
        let (mut goals, if_none): (Vec<_>, _) = match &self.to {
            Some(Position::Any) => {
                let tower = |peg| rules.state(&Position::Peg(peg), "to").ok();
                ((0..self.pegs).filter_map(tower).collect(), Reason::NoTowerFits)
            }
            Some(Position::AnyOf(states)) if states.len() > MAX_GOALS => {
                return Err(Code::TooLarge.at("to", Reason::TooMany { most: MAX_GOALS }));
            }
            Some(Position::AnyOf(states)) => (
                states.iter().map(|state| rules.state(state, "to")).collect::<Result<_>>()?,
                Reason::NoGoals,
            ),
            _ => return Ok(vec![self.goal(rules)?]),
        };
        let mut seen = std::collections::BTreeSet::new();
        goals.retain(|&goal| seen.insert(goal));
        if goals.is_empty() { Err(Code::InvalidState.at("to", if_none)) } else { Ok(goals) }
    }
}

fn stated_or_perfect(
    rules: &Rules,
    stated: Option<&Position>,
    peg: usize,
    field: &str,
) -> Result<State> {
    match stated {
        Some(position) => rules.state(position, field),
        None => rules
            .state(&Position::Peg(peg), field)
            .map_err(|_| Code::InvalidState.at(field, Reason::DefaultDoesNotFit { peg })),
    }
}
