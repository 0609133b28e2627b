//! Which peg or disc a value names.

use super::notation::Notation;
use super::value::{Letter, Size, Value};
use super::{Context, DiscNames};
use crate::notation::Exercise;
use crate::notation::replay::{Discs, Mistake, PegReference, numbered_peg, only};

/// The letters that a list has for its pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// A, B, C and so on.
    Usual,
    FromLeftToRight(&'static str),
    /// The initials of the source, the spare and the target.
    Initials(&'static str),
}

const FROM_LEFT_TO_RIGHT: [&str; 13] = [
    "XYZ",
    "WXYZ",
    "PQRSTU",
    "IJK",
    "UVW",
    "LMR",
    "LCR",
    "GMD",
    "IⅡⅢⅣ",
    "AБBГД",
    "ABΓΔ",
    "甲乙丙丁",
    "أبجد",
];
const INITIALS: [&str; 10] = ["SAD", "SAT", "SHD", "SHT", "SHZ", "STD", "SID", "SME", "OAD", "QHZ"];

impl Alphabet {
    /// The first of the alphabets that has the most of the `named` pegs.
    pub fn of(named: &[Value], pegs: usize) -> Self {
        if !named.iter().any(|peg| matches!(peg, Value::Letter(Letter(3..)))) {
            return Self::Usual;
        }
        let cut = |letters: &'static str| {
            let end = letters.char_indices().nth(pegs).map_or(letters.len(), |(end, _)| end);
            Self::FromLeftToRight(&letters[..end])
        };
        let known = |alphabet: &Self| {
            named
                .iter()
                .filter(|peg| matches!(peg, Value::Letter(letter) if alphabet.has(*letter)))
                .count()
        };
        let others = FROM_LEFT_TO_RIGHT.map(cut).into_iter().chain(INITIALS.map(Self::Initials));
        [Self::Usual].into_iter().chain(others).rev().max_by_key(known).unwrap_or(Self::Usual)
    }

    fn letters(self) -> &'static str {
        match self {
            Self::Usual => "ABCDEFGHIJ",
            Self::FromLeftToRight(letters) | Self::Initials(letters) => letters,
        }
    }

    pub fn has(self, letter: Letter) -> bool {
        self.letters().contains(letter.sign())
    }

    #[inline]
    fn peg(self, letter: Letter, task: &Exercise) -> Option<usize> {
        let place = || self.letters().chars().position(|sign| sign == letter.sign());
        let peg = match self {
            Self::Usual => letter.0.into(),
            Self::FromLeftToRight(_) => place()?,
            Self::Initials(_) => [task.ends[0], spare_peg(task), task.ends[1]][place()?],
        };
        (peg < task.rules.pegs()).then_some(peg)
    }

    pub fn in_order(self, task: &Exercise) -> String {
        let letter_of = |peg: usize| {
            let names_it = |&sign: &char| {
                Letter::of(sign).and_then(|letter| self.peg(letter, task)) == Some(peg)
            };
            self.letters().chars().find(names_it)
        };
        (0..task.rules.pegs()).filter_map(letter_of).collect()
    }
}

fn spare_peg(task: &Exercise) -> usize {
    (0..task.rules.pegs()).find(|peg| !task.ends.contains(peg)).unwrap_or(0)
}

#[inline]
pub(super) fn peg_named(
    value: Value,
    notation: &Notation,
    context: &Context,
) -> Result<PegReference, Mistake> {
    let task = context.task;
    Ok(match value {
        Value::Number(number) => numbered_peg(&task.rules, number.into(), notation.first_peg)?,
        Value::Letter(letter) => {
            let peg = notation.alphabet.peg(letter, task);
            PegReference::Peg(peg.ok_or_else(|| Mistake::NoPeg { name: letter.sign().into() })?)
        }
        Value::PegAt(peg) => PegReference::Peg(peg.into()),
        Value::LastPeg => PegReference::Peg(task.rules.pegs() - 1),
        Value::Source => PegReference::Peg(task.ends[0]),
        Value::Spare => PegReference::Peg(spare_peg(task)),
        Value::Target => PegReference::Peg(task.ends[1]),
        Value::UnderDisc(disc) => {
            PegReference::Under(discs_named(Value::Number(disc), notation.discs, task.sizes)?)
        }
        Value::UnderColor(color) => PegReference::Under(context.lexicon.discs_of(color)),
        Value::Large(_) | Value::Sized(_) | Value::Colored => return Err(Mistake::NoSuchNumber),
    })
}

/// The discs that fit a value, among discs of these `sizes`.
#[inline]
pub(super) fn discs_named(value: Value, names: DiscNames, sizes: &[u32]) -> Result<Discs, Mistake> {
    let of_size = |size: u32| {
        (1..)
            .zip(sizes)
            .filter(|&(_, &own)| own == size)
            .fold(0, |discs, (disc, _)| discs | only(disc))
    };
    match value {
        Value::Number(number) => {
            let discs = match names {
                DiscNames::Sizes => Some(of_size(number.into())).filter(|&discs| discs != 0),
                _ => names.disc(number, sizes.len()).map(only),
            };
            discs.ok_or_else(|| Mistake::NoDisc { name: number.to_string() })
        }
        Value::Sized(Size::Smallest) => Ok(of_size(sizes[0])),
        Value::Sized(Size::Medium) => Ok(of_size(sizes[sizes.len() / 2])),
        Value::Sized(Size::Largest) => Ok(of_size(sizes[sizes.len() - 1])),
        _ => Err(Mistake::NoSuchNumber),
    }
}

impl DiscNames {
    /// The ways of numbering the discs, the usual one first.
    pub(super) const NUMBERINGS: [Self; 4] =
        [Self::FromOne, Self::FromZero, Self::LargestIsOne, Self::LargestIsZero];

    /// The disc that has this number, among so many.
    #[inline]
    pub(super) fn disc(self, number: u8, discs: usize) -> Option<usize> {
        let number = usize::from(number);
        let disc = match self {
            Self::FromOne | Self::Sizes => number,
            Self::FromZero => number + 1,
            Self::LargestIsOne => (discs + 1).checked_sub(number)?,
            Self::LargestIsZero => discs.checked_sub(number)?,
        };
        (1..=discs).contains(&disc).then_some(disc)
    }
}
