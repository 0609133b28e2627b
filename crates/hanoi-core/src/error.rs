//! The one error type.

use crate::{ListSummary, Unreadable};

/// The kind of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// The rules are malformed or contradict each other.
    InvalidPuzzle,
    /// A state cannot be read, or the rules do not admit it.
    InvalidState,
    /// Some other argument is out of place.
    InvalidArgument,
    /// A list of moves cannot be read, or can be read in two ways.
    UnreadableMoves,
    /// The job is past a limit or does not fit its memory budget.
    TooLarge,
    /// The job needs more effort than [`Job::with_patience`](crate::Job::with_patience) allowed.
    OutOfPatience,
}

impl Code {
    /// The name that the JavaScript package uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::InvalidPuzzle => "invalid-puzzle",
            Self::InvalidState => "invalid-state",
            Self::InvalidArgument => "invalid-argument",
            Self::UnreadableMoves => "unreadable-moves",
            Self::TooLarge => "too-large",
            Self::OutOfPatience => "out-of-patience",
        }
    }

    /// An error of this kind about `field`.
    pub fn at(self, field: &str, message: impl Into<String>) -> Error {
        Error { code: self, field: field.to_owned(), message: message.into(), unreadable: None }
    }
}

/// What went wrong, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {message}")]
pub struct Error {
    /// The kind of failure.
    pub code: Code,
    /// The field or argument at fault.
    pub field: String,
    /// The cause and the mend.
    pub message: String,
    /// Why a text of moves could not be read, and the lists that were found in it.
    pub unreadable: Option<Box<(Unreadable, Vec<ListSummary>)>>,
}

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;
