//! A start and a goal under some rules.

use crate::puzzle::KnownRules;
use crate::route::{Route, Script};
use crate::sorting::sorted_by_key;
use crate::{Rules, State};

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub rules: &'a Rules,
    pub from: State,
    pub to: State,
}

impl<'a> Task<'a> {
    /// The task for each of some goals, with those that move the fewest discs first.
    pub fn to_each(rules: &'a Rules, from: State, goals: &[State]) -> Vec<Self> {
        sorted_by_key(goals.iter().map(|&to| Self { rules, from, to }), Self::moving)
    }

    /// The same task from the goal to the start.
    pub fn reversed(&self) -> Self {
        Self { from: self.to, to: self.from, ..*self }
    }

    pub fn fits(&self, script: &Script) -> bool {
        self.rules.known().is_some_and(KnownRules::has_tall_pegs)
            || Route::new(self.from, script).fits(self.rules.capacities())
    }

    /// The fewest of the smallest discs that lie on top of all the others, and leave those in their last
    /// places. Under plain rules the others never move.
    pub fn moving(&self) -> usize {
        let mut count = self.unsettled().max().unwrap_or(0);
        loop {
            let piles = self.from.piles().chain(self.to.piles());
            let covering =
                piles.flat_map(|pile| pile.iter().rev().skip_while(|&&disc| disc > count));
            match covering.max() {
                Some(&larger) if larger > count => count = larger,
                _ => return count.into(),
            }
        }
    }

    /// How many of the start and the goal have those discs on one peg.
    pub fn towers(&self) -> usize {
        let is_tower = |state: &&State| self.tower_peg(state).is_some();
        [&self.from, &self.to].into_iter().filter(is_tower).count()
    }

    /// The peg on which a state has all the discs that move, in order, if there is one.
    pub fn tower_peg(&self, state: &State) -> Option<u8> {
        let tower: Vec<_> = (1..=self.moving().max(1) as u8).collect();
        state.piles().position(|pile| pile.starts_with(&tower)).map(|peg| peg as u8)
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

    /// The discs that must move: all but those at the foot of a stack that are in their last places.
    fn unsettled(&self) -> impl Iterator<Item = u8> {
        self.from.piles().zip(self.to.piles()).flat_map(|(before, after)| {
            let pairs = before.iter().rev().zip(after.iter().rev());
            let settled = pairs.take_while(|(old, new)| old == new).count();
            before[..before.len() - settled].iter().copied()
        })
    }

    /// A lower bound on the length of a solution, under any rules.
    pub fn fewest_conceivable(&self) -> u128 {
        self.unsettled().count().div_ceil(self.rules.lift()) as u128
    }

    /// About how many states the discs that matter have, as a measure of a search.
    pub fn order(&self) -> f64 {
        let (rules, pegs) = (self.rules, self.rules.pegs());
        if rules.plain().is_some() {
            return (pegs as f64).powi(self.moving() as i32);
        }
        // Larger discs can move too, once the search has cleared the way for them.
        let discs = (self.moving() + 1).min(rules.discs());
        // From the largest down, each goes on top of a peg or beneath one that may lie on it.
        let places =
            |disc| pegs + (disc + 1..=discs).filter(|&upper| rules.may_lie_on(upper, disc)).count();
        (1..=discs).map(|disc| places(disc) as f64).product::<f64>()
            * share_that_fits(discs, rules.capacities())
    }
}

/// The chance that discs which are put on pegs at random overfill none.
fn share_that_fits(discs: usize, capacities: &[usize]) -> f64 {
    let mut chances = vec![0.0; discs + 1];
    chances[0] = 1.0;
    for &capacity in capacities {
        for placed in (0..=discs).rev() {
            let mut ways = chances[placed];
            for here in 1..=capacity.min(discs - placed) {
                ways *= (placed + here) as f64 / (here * capacities.len()) as f64;
                chances[placed + here] += ways;
            }
        }
    }
    chances[discs]
}
