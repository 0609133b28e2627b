//! The words and signs that a text is cut into.

use super::vocabulary::Meaning;
use crate::notation::read::value::{Letter, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    /// Two digits that are a number or, among their like, two pegs.
    TwoDigits(u8),
    Letter(Letter, Case),
    Word(Meaning),
    /// An unknown word, by its [class](super::vocabulary::Spelling::class).
    Unknown(u8),
    Arrow,
    BackArrow,
    Dash,
    Comma,
    Semicolon,
    /// A bar, a tab or a slash.
    Bar,
    Colon,
    /// The end of a sentence.
    Stop,
    Open,
    Close,
    /// The start of a comment or a heading.
    Comment,
    /// A dot between two digits.
    Point,
    /// A sign that belongs in no move.
    Junk,
    Newline,
}

/// How a letter is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Small,
    Capital,
    /// A Cyrillic capital that is also a preposition.
    Cyrillic,
    /// As one of two, like `AC`, which is no word.
    Paired,
}

impl Token {
    pub fn as_number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::TwoDigits(number) => Some(number.into()),
            _ => None,
        }
    }

    /// Whether it is a number or a letter.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::TwoDigits(_) | Self::Letter(..))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_) | Self::Unknown(_))
    }

    /// Whether it leads from one peg to another.
    pub fn is_link(self) -> bool {
        matches!(self, Self::Arrow | Self::BackArrow | Self::Word(Meaning::Label(Role::To)))
    }

    /// Whether it may part two items of a line.
    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon | Self::Bar | Self::Stop)
    }
}
