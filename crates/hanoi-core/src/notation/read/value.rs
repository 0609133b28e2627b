//! The values that a move is written with, before it is known what they stand for.

/// What a value says about its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Role {
    /// The move's own number.
    Step,
    /// The disc that moves.
    Disc,
    /// The peg that it leaves.
    From,
    /// The peg that it reaches.
    To,
    /// How many discs are carried.
    Count,
    /// Something that makes no difference, such as the third peg.
    Other,
}

/// A peg that a word names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedPeg {
    At(u8),
    Last,
    Source,
    Spare,
    Target,
}

/// A disc that a word names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Smallest,
    Medium,
    Largest,
}

/// The letters that may name pegs. Those of other scripts that look like Latin ones are read as such.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZⅡⅢⅣБГДΓΔ甲乙丙丁أبجد";

/// A letter, as its place in the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(pub u8);

impl Letter {
    pub fn of(sign: char) -> Option<Self> {
        let capital = match sign {
            'А' | 'Α' => 'A',
            'В' | 'Β' => 'B',
            'С' => 'C',
            'Ⅰ' => 'I',
            'ا' => 'أ',
            _ => sign.to_ascii_uppercase(),
        };
        if capital.is_ascii_uppercase() {
            return Some(Self(capital as u8 - b'A'));
        }
        LETTERS.chars().position(|letter| letter == capital).map(|index| Self(index as u8))
    }

    pub fn sign(self) -> char {
        LETTERS.chars().nth(self.0.into()).unwrap_or('?')
    }
}

/// One value. It takes two bytes, since a list may have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u8),
    /// A number that is too large for a disc or a peg. Its lowest byte shows whether it counts up.
    Large(u8),
    Letter(Letter),
    /// A peg by its place in the row, from 0.
    PegAt(u8),
    LastPeg,
    Source,
    Spare,
    Target,
    /// The peg that holds this disc, as planners have it.
    UnderDisc(u8),
    /// The peg whose top disc has this colour.
    UnderColor(u8),
    /// The disc of a size, or of the move's colour.
    Sized(Size),
    Colored,
}

impl Value {
    pub fn number(number: u32) -> Self {
        u8::try_from(number).map_or(Self::Large(number as u8), Self::Number)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_) | Self::Large(_))
    }

    /// Whether it can only be a peg.
    pub fn is_peg(self) -> bool {
        !self.is_number() && !matches!(self, Self::Sized(_) | Self::Colored)
    }

    /// Whether it is the number after `previous`.
    pub fn follows(self, previous: Self) -> bool {
        match (previous, self) {
            (Self::Number(before), Self::Number(after)) => before.checked_add(1) == Some(after),
            (Self::Number(before @ u8::MAX) | Self::Large(before), Self::Large(after)) => {
                before.wrapping_add(1) == after
            }
            _ => false,
        }
    }
}

impl From<NamedPeg> for Value {
    fn from(peg: NamedPeg) -> Self {
        match peg {
            NamedPeg::At(place) => Self::PegAt(place),
            NamedPeg::Last => Self::LastPeg,
            NamedPeg::Source => Self::Source,
            NamedPeg::Spare => Self::Spare,
            NamedPeg::Target => Self::Target,
        }
    }
}
