//! A start and a goal under some rules.

use crate::route::{Route, Script};
use crate::{Puzzle, Result, Rules, State};

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub rules: &'a Rules,
    pub from: State,
    pub to: State,
}

impl<'a> Task<'a> {
    pub fn of(puzzle: &Puzzle, rules: &'a Rules) -> Result<Self> {
        Ok(Self { rules, from: puzzle.start(rules)?, to: puzzle.goal(rules)? })
    }

    /// The same task from the goal to the start.
    pub fn reversed(&self) -> Self {
        Self { from: self.to, to: self.from, ..*self }
    }

    pub fn length_of(&self, script: &Script) -> u128 {
        Route::new(self.from, script).length()
    }

    /// How many of the smallest discs there are up to the largest that is on the wrong peg. Under
    /// plain rules the others never move.
    pub fn moving(&self) -> usize {
        let (from, to) = (self.from.places(), self.to.places());
        (0..from.len()).rfind(|&disc| from[disc] != to[disc]).map_or(0, |largest| largest + 1)
    }

    /// How many of the start and the goal have those discs on one peg.
    pub fn towers(&self) -> usize {
        let is_tower = |state: &&State| self.tower_peg(state).is_some();
        [&self.from, &self.to].into_iter().filter(is_tower).count()
    }

    /// The peg on which a state has all the discs that move, if there is one.
    pub fn tower_peg(&self, state: &State) -> Option<u8> {
        let places = state.places();
        Some(places[0]).filter(|peg| places[..self.moving()].iter().all(|other| other == peg))
    }

    /// A renaming of the pegs under which the task is its own reverse, if there is one.
    pub fn mirror(&self) -> Option<Vec<u8>> {
        let mut names = vec![None; self.rules.pegs()];
        for (&from, &to) in self.from.places().iter().zip(&self.to.places()).take(self.moving()) {
            for (peg, name) in [(from, to), (to, from)] {
                (*names[usize::from(peg)].get_or_insert(name.into()) == usize::from(name))
                    .then_some(())?;
            }
        }
        self.rules
            .arcs()
            .reversal(&mut names)
            .then(|| names.into_iter().flatten().map(|name| name as u8).collect())
    }

    /// How many discs must move: all but those at the foot of a stack that are in their last places.
    fn unsettled(&self) -> usize {
        let settled = |(before, after): (&[u8], &[u8])| {
            before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count()
        };
        self.rules.discs() - self.from.piles().zip(self.to.piles()).map(settled).sum::<usize>()
    }

    /// A lower bound on the length of a solution, under any rules.
    pub fn fewest_conceivable(&self) -> u128 {
        self.unsettled().div_ceil(self.rules.lift()) as u128
    }

    /// The ways of putting the discs that matter on the pegs, as a measure of a search.
    pub fn placements(&self) -> f64 {
        let discs = if self.rules.plain().is_some() { self.moving() } else { self.unsettled() };
        (self.rules.pegs() as f64).powi(discs as i32)
    }
}
