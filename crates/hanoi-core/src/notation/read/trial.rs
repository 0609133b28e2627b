//! Choosing a list's notation by trial replays.
//!
//! The usual notation wins whenever it is legal throughout. It is left only for one that is, so
//! that a real mistake stays a mistake.

use super::items::Items;
use super::notation::Notation;
use super::value::Value;
use super::{DiscNames, Unreadable};
use crate::notation::replay::Replay;
use crate::{Job, Result};

/// So many legal moves in an unusual notation are no accident.
const CONVINCING: usize = 4;

/// What a list comes to in the notation that suits it.
pub(super) struct Trial {
    pub notation: Notation,
    pub replay: Replay,
    pub solves: bool,
    /// How many moves it has, and how many of them are legal in any notation at all.
    pub length: usize,
    pub reach: usize,
    /// Why the notation cannot be trusted.
    pub problem: Option<Unreadable>,
}

pub(super) fn try_notations(items: &Items, job: &mut Job) -> Result<Trial> {
    job.spend(20_000 + 10 * items.runs().len() as u64)?;
    let usual = Notation::usual(items);
    let mut trial = Trial::of(usual, items, job)?;
    if Notation::is_first_peg_open(items) {
        let other = Trial::of(usual.with_other_first_peg(), items, job)?;
        if trial.is_legal() && other.is_legal() {
            trial.problem = Some(Unreadable::WhichFirstPeg);
        } else if other.reach > trial.reach {
            trial = other;
        }
    }
    if !trial.is_legal() {
        trial = trial.or_another(items, job)?;
    }
    if !trial.is_legal() {
        trial.problem = trial.misreading(items);
    }
    Ok(trial)
}

impl Trial {
    fn of(notation: Notation, items: &Items, job: &mut Job) -> Result<Self> {
        let replay = notation.play(items, job)?;
        let (solves, reach) = (items.context.task.is_solved_by(&replay), replay.moves.len());
        Ok(Self { notation, replay, solves, length: items.len(), reach, problem: None })
    }

    fn is_legal(&self) -> bool {
        self.replay.fault.is_none()
    }

    /// The trial of another notation that fits throughout. Failing that the list is illegal, but the
    /// blame falls where it does in a notation that gets much further than this one.
    fn or_another(self, items: &Items, job: &mut Job) -> Result<Self> {
        let is_absurd = self.reach == 0 || self.notation.absurd_items(items) > 0;
        let (mut reach, mut rivals) = (self.reach, Vec::new());
        for notation in self.notation.others(items) {
            let other = Self::of(notation, items, job)?;
            reach = reach.max(other.reach);
            if other.outdoes(&self, is_absurd)
                && rivals.iter().all(|rival: &Self| rival.replay.moves != other.replay.moves)
            {
                rivals.push(other);
            }
        }
        let mut fitting =
            rivals.iter().filter(|rival| rival.is_legal()).map(|rival| rival.notation);
        let problem = fitting.next().zip(fitting.next()).map(|(one, other)| {
            if one.with_other_first_peg() == other {
                Unreadable::WhichFirstPeg
            } else {
                Unreadable::WhichColumns { line: first_line(items) }
            }
        });
        let best = rivals.into_iter().rev().max_by_key(|rival| rival.reach).unwrap_or(self);
        Ok(Self { reach, problem, ..best })
    }

    /// Whether this is evidence enough against the `usual` notation, which fails. A wrong notation
    /// fails at once or makes no sense, where a real mistake may come anywhere.
    fn outdoes(&self, usual: &Self, is_usual_absurd: bool) -> bool {
        if self.solves {
            let could_be_reversed =
                self.reach == 1 && !self.notation.has_columns_of(&usual.notation);
            return self.reach >= CONVINCING || (is_usual_absurd && !could_be_reversed);
        }
        // Beginning with the largest disc is a common mistake.
        let is_from_the_start = usual.reach == 0 && self.notation.discs != DiscNames::LargestIsOne;
        usual.reach < 2 && self.reach + usize::from(is_from_the_start) >= usual.reach + CONVINCING
    }

    /// Why a list that fails is more likely misread than wrong.
    fn misreading(&self, items: &Items) -> Option<Unreadable> {
        let (line, quote, pegs) = (first_line(items), String::new(), items.pegs());
        let letters = pegs.iter().filter(|peg| matches!(peg, Value::Letter(_)));
        let (known, unknown): (Vec<&Value>, Vec<_>) =
            letters.partition(|&&peg| self.notation.knows(peg));
        let is_mixed = pegs.contains(&Value::Source) && pegs.iter().any(|peg| peg.is_number());
        if is_mixed || (!unknown.is_empty() && unknown.len() >= known.len()) {
            return Some(Unreadable::WhichLetters { line, quote });
        }
        let is_mostly_absurd =
            self.length > 2 && 2 * self.notation.absurd_items(items) >= items.sample.len();
        (self.replay.moves.is_empty() && is_mostly_absurd)
            .then_some(Unreadable::NearMiss { line, quote })
    }
}

fn first_line(items: &Items) -> u32 {
    items.sample.first().map_or(1, |(_, item)| item.line)
}
