//! How a text was read, or why it could not be.

use super::scan::lines;
use super::value::Role;
use crate::{Code, Error, Reason};

/// The most characters of a line that a message quotes.
const MAX_QUOTE: usize = 60;

/// Where a list is in its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListSummary {
    /// The line of its first item, from 1.
    pub first_line: u32,
    /// The line of its last item.
    pub last_line: u32,
    /// How many moves it has, legal or not.
    pub moves: usize,
}

/// What a list's numbers for the discs mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum DiscNames {
    /// The smallest is 1.
    #[default]
    FromOne,
    /// The smallest is 0.
    FromZero,
    /// The largest is 1.
    LargestIsOne,
    /// The largest is 0.
    LargestIsZero,
    /// Each number is a size, which several discs may have.
    Sizes,
}

/// How a text was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// Which of the lists was checked.
    pub list: usize,
    /// The lists in the text, in order.
    pub lists: Vec<ListSummary>,
    /// The lines that were read, as ranges from a first line to a last.
    pub lines: Vec<[u32; 2]>,
    /// Whether the list has states in place of moves.
    pub states: bool,
    /// What the values of an item were taken for. Values without a label come in this order.
    pub columns: Vec<Role>,
    /// The number of the first peg, where pegs are numbers.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub first_peg: Option<u32>,
    /// The letter of each peg, where pegs are letters.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub peg_letters: Option<String>,
    /// How the discs are numbered, where the list names them.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub disc_names: Option<DiscNames>,
    /// The line at which moves are left out.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub gap: Option<u32>,
    /// How many discs the list is for, where it names more than the puzzle has.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub more_discs: Option<usize>,
}

impl Reading {
    pub(super) fn add_line(&mut self, line: u32) {
        match self.lines.last_mut() {
            Some([first, last]) if (*first..=*last + 1).contains(&line) => *last = line.max(*last),
            _ => self.lines.push([line, line]),
        }
    }
}

/// Why a text gets no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it and its fields mean")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "reason", content = "values", rename_all = "camelCase")
)]
pub enum Unreadable {
    #[error("this is not plain text; save it as UTF-8")]
    NotText,
    #[error("no move was found; write one on each line, like \"A to C\"")]
    NoList,
    #[error(
        "line {line}, \"{quote}\", cannot be read as a move; write it like \"A to C\", or remove it"
    )]
    NearMiss { line: u32, quote: String },
    #[error(
        "line {line}, \"{quote}\", may or may not be a move; write it like the others, or remove it"
    )]
    Doubtful { line: u32, quote: String },
    #[error("line {line}, \"{quote}\", fits more than one disc; name the peg that it leaves")]
    WhichDisc { line: u32, quote: String },
    #[error("line {line}, \"{quote}\", is not the start; a list of states begins with the start")]
    NotFromStart { line: u32, quote: String },
    #[error("line {line}, \"{quote}\", does not show which peg is which; call them A, B, C")]
    WhichLetters { line: u32, quote: String },
    #[error(
        "the list from line {line} can be read in two ways; put a header above it, like \"disc, from, to\""
    )]
    WhichColumns { line: u32 },
    #[error("the pegs may count from 0 or from 1; say which with firstPeg")]
    WhichFirstPeg,
}

impl Unreadable {
    /// The same, with the line that it speaks of filled in.
    pub(super) fn quoting(mut self, text: &str) -> Self {
        if let Self::NearMiss { line, quote }
        | Self::Doubtful { line, quote }
        | Self::WhichDisc { line, quote }
        | Self::NotFromStart { line, quote }
        | Self::WhichLetters { line, quote } = &mut self
        {
            let whole = lines(text).nth(*line as usize - 1).unwrap_or_default();
            *quote = whole.trim().chars().take(MAX_QUOTE).collect();
        }
        self
    }

    pub(super) fn into_error(self, lists: Vec<ListSummary>) -> Error {
        let field = if self == Self::WhichFirstPeg { "firstPeg" } else { "moves" };
        Error { lists, ..Code::UnreadableMoves.at(field, Reason::Unreadable(self)) }
    }
}
