//! A sequence of moves as plain data.

use crate::Move;

/// One entry of a routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// Carry the top `count` discs across.
    Carry { from: usize, to: usize, count: usize },
    /// Make the moves of an earlier routine.
    Call(usize),
}

impl From<Move> for Part {
    fn from(Move { from, to, count, .. }: Move) -> Self {
        Self::Carry { from, to, count }
    }
}

const CALL: u32 = 1 << 31;
/// Closes a routine. No part is written as 0, since every carry has a count.
const END: u32 = 0;
/// The most parts in a routine, which bounds the time that it takes to skip through one.
const MAX_PARTS: usize = 64;

impl Part {
    /// The part that takes this one back, in a script whose routines are all reversed.
    pub fn reversed(self) -> Self {
        match self {
            Self::Carry { from, to, count } => Self::Carry { from: to, to: from, count },
            Self::Call(_) => self,
        }
    }

    pub fn encode(self) -> u32 {
        match self {
            Self::Carry { from, to, count } => (from | to << 8 | count << 16) as u32,
            Self::Call(routine) => CALL | routine as u32,
        }
    }

    pub fn decode(word: u32) -> Self {
        if word & CALL != 0 {
            return Self::Call((word & !CALL) as usize);
        }
        let [from, to, count, _] = word.to_le_bytes().map(usize::from);
        Self::Carry { from, to, count }
    }
}

/// Routines of moves that call earlier routines; the last is the whole sequence. A recursion of
/// 2^64 − 1 moves takes a few hundred of them. A [`Route`](super::Route) evaluates a script.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    words: Vec<u32>,
    routines: usize,
}

impl Script {
    /// The script of a list of moves.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"A".into(), "state")?;
    /// let script = Script::of([Move { disc: 1, from: 0, to: 2, count: 1 }]);
    /// assert_eq!(Route::new(state, &script).length(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::of_parts(moves.into_iter().map(Part::from))
    }

    pub(crate) fn of_parts(parts: impl IntoIterator<Item = Part>) -> Self {
        let mut script = Self::default();
        script.define(parts);
        script
    }

    /// Adds a routine, which becomes the whole sequence, and returns the part that calls it.
    pub(crate) fn define(&mut self, parts: impl IntoIterator<Item = Part>) -> Part {
        let mut parts = parts.into_iter().peekable();
        let mut calls = Vec::new();
        while calls.is_empty() || parts.peek().is_some() {
            self.words.extend(parts.by_ref().take(MAX_PARTS).map(Part::encode));
            self.words.push(END);
            calls.push(Part::Call(self.routines));
            self.routines += 1;
        }
        if calls.len() == 1 { calls[0] } else { self.define(calls) }
    }

    /// How many moves there are, which is far quicker to find than a [`Route`](super::Route).
    pub(crate) fn length(&self) -> u128 {
        let mut lengths: Vec<u128> = Vec::with_capacity(self.routines);
        for routine in self.routines() {
            let length_of = |&word| match Part::decode(word) {
                Part::Carry { .. } => 1,
                Part::Call(called) => lengths[called],
            };
            lengths.push(routine.iter().map(length_of).sum());
        }
        lengths.pop().unwrap_or(0)
    }

    /// The whole sequence, backwards.
    pub(crate) fn reversed(&self) -> Self {
        let mut reversed = Self::default();
        for routine in self.routines() {
            reversed.define(routine.iter().rev().map(|&word| Part::decode(word).reversed()));
        }
        reversed
    }

    /// This sequence, and then another.
    pub(crate) fn followed_by(mut self, other: &Self) -> Self {
        let first = self.routines.checked_sub(1).map(Part::Call);
        let second = self.copy_from(other);
        self.define(first.into_iter().chain(second));
        self
    }

    /// The same sequence, without the routines that it never calls.
    pub(crate) fn pruned(&self) -> Self {
        let mut pruned = Self::default();
        pruned.copy_from(self);
        pruned
    }

    /// Adds the routines that another sequence needs, and gives the part that calls it.
    fn copy_from(&mut self, other: &Self) -> Option<Part> {
        let routines: Vec<_> = other.routines().collect();
        let parts = |routine: usize| routines[routine].iter().map(|&word| Part::decode(word));
        let mut is_called = vec![false; routines.len()];
        *is_called.last_mut()? = true;
        for routine in (0..routines.len()).rev() {
            for part in parts(routine) {
                if let Part::Call(called) = part {
                    is_called[called] |= is_called[routine];
                }
            }
        }
        let mut copies = vec![Part::Call(0); routines.len()];
        for routine in (0..routines.len()).filter(|&routine| is_called[routine]) {
            let relink = |part| if let Part::Call(called) = part { copies[called] } else { part };
            copies[routine] = self.define(parts(routine).map(relink));
        }
        copies.pop()
    }

    /// The script as words, to send to another thread.
    #[cfg(feature = "internals")]
    pub(crate) fn words(&self) -> &[u32] {
        &self.words
    }

    /// A script from its [`Script::words`].
    #[cfg(feature = "internals")]
    pub(crate) fn from_words(words: Vec<u32>) -> Self {
        Self { routines: words.iter().filter(|&&word| word == END).count(), words }
    }

    /// The encoded parts of each routine.
    pub(super) fn routines(&self) -> impl Iterator<Item = &[u32]> {
        self.words.split(|&word| word == END).take(self.routines)
    }
}
