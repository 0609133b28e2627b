//! The distance to the nearest goal on three pegs, worked out one disc at a time from the largest.

use crate::search::dijkstra::NEVER;
use crate::solve::towers::{Costs, Joining, Towers};
use crate::sorting::sorted_by_key;
use crate::{Rules, State};

pub(super) struct Ruler {
    towers: Towers,
    /// Those that lie in one copy of the gasket are next to each other.
    goals: Vec<Goal>,
}

struct Goal {
    places: Vec<u8>,
    /// For each number of the smallest discs, the moves from their tower on each peg to their places.
    spreads: Vec<Costs>,
}

/// What is known of a copy of the gasket.
#[derive(Clone, Copy)]
pub(super) struct Remaining {
    /// The moves from each of its towers to the nearest goal outside it.
    outside: Costs,
    /// The first of the goals within it, and the one after the last.
    inside: (usize, usize),
}

impl Ruler {
    pub fn new(rules: &Rules, goals: &[State]) -> Self {
        let towers = Towers::new(rules.arcs(), rules.discs(), 1);
        let goal =
            |places: Vec<u8>| Goal { spreads: towers.joins(&places, Joining::Spread), places };
        let largest_first = |places: &Vec<u8>| places.iter().rev().copied().collect::<Vec<_>>();
        let places = sorted_by_key(goals.iter().map(State::places), largest_first);
        let goals = places.into_iter().map(goal).collect();
        Self { towers, goals }
    }

    pub fn whole(&self) -> Remaining {
        Remaining { outside: [NEVER; 3], inside: (0, self.goals.len()) }
    }

    /// What remains within the part of a copy that has the disc of `level` on `peg`.
    pub fn narrowed(&self, copy: Remaining, level: usize, peg: usize) -> Remaining {
        let (first, end) = copy.inside;
        let (goals, home) =
            (&self.goals[first..end], |goal: &Goal| usize::from(goal.places[level]));
        let outside = [0, 1, 2].map(|tower| {
            let via = |next: usize| {
                let to = |end, rest| {
                    self.towers.between(level, (peg, tower), (end, next)).saturating_add(rest)
                };
                let parted = goals.iter().filter(|goal| home(goal) != peg);
                let costs = parted.map(|goal| to(home(goal), goal.spreads[level][next]));
                costs.fold(to(next, copy.outside[next]), u128::min)
            };
            via(0).min(via(1)).min(via(2))
        });
        let bound = |peg| first + goals.partition_point(|goal| home(goal) < peg);
        Remaining { outside, inside: (bound(peg), bound(peg + 1)) }
    }

    /// The distance from the tower on a peg in a copy of so many discs, if it leads to a goal.
    pub fn distance(&self, copy: Remaining, discs: usize, peg: usize) -> Option<u128> {
        let inside = self.goals[copy.inside.0..copy.inside.1].iter();
        let moves = inside.map(|goal| goal.spreads[discs][peg]).fold(copy.outside[peg], u128::min);
        (moves != NEVER).then_some(moves)
    }
}
