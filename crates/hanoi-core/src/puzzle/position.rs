//! States as people write them.

use super::{Rules, State};
use crate::{Code, Reason, Result};

/// A state as written, not yet checked against any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(from = "super::fields::PositionField")
)]
pub enum Position {
    /// The perfect state on this peg.
    Peg(usize),
    /// A peg (`C`), a peg for each disc, highest first (`AACB`, `0021`), or the stacks (`3.1|2|`).
    Text(String),
    /// Each peg's discs, from the bottom up.
    Stacks(Vec<Vec<usize>>),
    /// As the start of a random walk: any state, each as likely as the next.
    Random,
    /// As a goal: the perfect state on any peg.
    Any,
    /// As a goal: any of these states.
    AnyOf(Vec<Self>),
}

impl From<usize> for Position {
    fn from(peg: usize) -> Self {
        Self::Peg(peg)
    }
}

impl From<&str> for Position {
    fn from(text: &str) -> Self {
        match text.trim() {
            word if word.eq_ignore_ascii_case("random") => Self::Random,
            word if word.eq_ignore_ascii_case("any") => Self::Any,
            text => Self::Text(text.to_owned()),
        }
    }
}

impl From<State> for Position {
    fn from(state: State) -> Self {
        let widen = |stack: Vec<u8>| stack.into_iter().map(usize::from).collect();
        Self::Stacks(state.stacks().into_iter().map(widen).collect())
    }
}

/// The letter of a peg: A for 0, B for 1, and so on.
///
/// ```
/// # use hanoi_core::*;
/// assert_eq!(peg_name(2), 'C');
/// ```
pub fn peg_name(peg: usize) -> char {
    char::from(b'A' + peg as u8)
}

/// The outcome of reading, whose error still lacks its field.
type Read<T> = std::result::Result<T, Reason>;

impl Rules {
    /// The state that `position` describes. An error names `field`.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// assert_eq!(rules.state(&"ABA".into(), "from")?, rules.state(&"3.1|2|".into(), "from")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self, position: &Position, field: &str) -> Result<State> {
        let state = match position {
            Position::Peg(peg) => self.read_pegs(&[*peg]),
            Position::Text(text) if text.contains('|') => {
                read_stacks(text).and_then(|stacks| self.stack_up(&stacks))
            }
            Position::Text(text) => read_pegs(text).and_then(|pegs| self.read_pegs(&pegs)),
            Position::Stacks(stacks) => self.stack_up(stacks),
            Position::Random => Err(Reason::RandomStart),
            Position::Any | Position::AnyOf(_) => Err(Reason::AnyGoal),
        };
        let admitted = state.and_then(|state| match self.objection(&state) {
            Some(refusal) => Err(Reason::NotAdmitted { refusal }),
            None => Ok(state),
        });
        admitted.map_err(|reason| Code::InvalidState.at(field, reason))
    }

    /// How a state reads: `AACB` where the pegs of the discs say it all, and otherwise `3.1|2|`.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"3.1|2|".into(), "state")?;
    /// assert_eq!(rules.label(&state), "ABA");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn label(&self, state: &State) -> String {
        if self.keeps_order() {
            state.places().iter().rev().map(|&peg| peg_name(peg.into())).collect()
        } else {
            state.to_string()
        }
    }

    fn read_pegs(&self, highest_first: &[usize]) -> Read<State> {
        let (discs, last) = (self.discs, self.pegs - 1);
        if highest_first.iter().any(|&peg| peg > last) {
            return Err(Reason::NoSuchPeg { last });
        }
        match highest_first {
            [peg] => Ok(State::perfect(*peg, discs, self.pegs)),
            pegs if pegs.len() == discs => {
                let places: Vec<u8> = pegs.iter().rev().map(|&peg| peg as u8).collect();
                Ok(State::sorted(&places, self.pegs))
            }
            pegs => Err(Reason::PegsForOtherDiscs { given: pegs.len(), discs }),
        }
    }

    fn stack_up(&self, stacks: &[Vec<usize>]) -> Read<State> {
        let (discs, pegs) = (self.discs, self.pegs);
        if stacks.len() != pegs {
            return Err(Reason::StacksForOtherPegs { given: stacks.len(), pegs });
        }
        let mut placed = vec![false; discs];
        let mut cells = Vec::with_capacity(discs + pegs);
        for stack in stacks {
            for &disc in stack.iter().rev() {
                match placed.get_mut(disc.wrapping_sub(1)) {
                    None => return Err(Reason::NoSuchDisc { disc, discs }),
                    Some(true) => return Err(Reason::DiscTwice { disc }),
                    Some(placed) => *placed = true,
                }
                cells.push(disc as u8);
            }
            cells.push(0);
        }
        match placed.iter().position(|&placed| !placed) {
            Some(absent) => Err(Reason::DiscMissing { disc: absent + 1 }),
            None => Ok(State::from_cells(&cells, pegs)),
        }
    }
}

fn read_pegs(text: &str) -> Read<Vec<usize>> {
    let symbols = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
    symbols
        .map(|symbol| match symbol.to_digit(36) {
            Some(digit @ 0..10) => Ok(digit as usize),
            Some(letter) => Ok(letter as usize - 10),
            None => Err(Reason::NotAPeg { text: symbol.into() }),
        })
        .collect()
}

fn read_stacks(text: &str) -> Read<Vec<Vec<usize>>> {
    let read_disc = |word: &str| {
        word.parse().map_err(|_| Reason::NotADisc { text: word.chars().take(20).collect() })
    };
    let is_separator = |symbol: char| symbol == '.' || symbol == ',' || symbol.is_whitespace();
    text.split('|')
        .map(|stack| {
            stack.split(is_separator).filter(|word| !word.is_empty()).map(read_disc).collect()
        })
        .collect()
}
