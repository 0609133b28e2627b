//! The states at one distance on three pegs, with no search. A copy of the gasket is entered only at its
//! corners, so their distances decide those within, and copies that agree in them are counted once.

use std::collections::{BTreeMap, BTreeSet};

use super::dijkstra::NEVER;
use super::{Layer, Sampling};
use crate::puzzle::{ClassicalRules, GasketRules};
use crate::random::Random;
use crate::solve::towers::{Costs, Joining, Towers};
use crate::{Job, Result, State};

/// The states that share all but so many of the smallest discs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Subgasket {
    discs: usize,
    /// The distance of each of its towers, unless it holds the start.
    corners: Option<Costs>,
}

struct Census {
    towers: Towers,
    start: Vec<u8>,
    /// For each number of the start's smallest discs, the moves to gather them on each peg.
    gathering: Vec<Costs>,
    /// For each number of discs, no state that a tower leads to is farther from it than this.
    reach: Vec<u128>,
    distance: u128,
    counts: BTreeMap<Subgasket, u128>,
}

/// The distance to the farthest states. Under Lucas's rules a tower is among them.
pub(super) fn eccentricity(rules: ClassicalRules, start: &State) -> u128 {
    let towers = Towers::new(rules.arcs(), rules.discs(), 1);
    towers.joins(&start.places(), Joining::Gather)[rules.discs()].into_iter().max().unwrap_or(0)
}

pub(super) fn layer(
    rules: GasketRules,
    start: &State,
    distance: u128,
    Sampling { limit, seed }: Sampling,
    job: &mut Job,
) -> Result<Layer> {
    job.spend(Towers::effort(rules.discs()))?;
    let (towers, start) = (Towers::new(rules.arcs(), rules.discs(), 1), start.places());
    let mut reach = vec![0];
    for level in 0..rules.discs() {
        let costs = (0..27)
            .map(|pegs| towers.between(level, (pegs / 9, pegs / 9), (pegs / 3 % 3, pegs % 3)));
        reach.push(reach[level] + costs.filter(|&cost| cost != NEVER).max().unwrap_or(0));
    }
    let gathering = towers.joins(&start, Joining::Gather);
    let mut census = Census { towers, start, gathering, reach, distance, counts: BTreeMap::new() };
    let whole = Subgasket { discs: rules.discs(), corners: None };
    let count = census.count(whole, job)?;
    let states = choose(count, limit, seed).into_iter().map(|rank| census.state(whole, rank, job));
    Ok(Layer { distance, count, sizes: Vec::new(), states: states.collect::<Result<_>>()? })
}

/// So many different numbers below `count`, or all of them, by Floyd's method.
fn choose(count: u128, limit: usize, seed: u64) -> BTreeSet<u128> {
    let (mut chosen, mut random) = (BTreeSet::new(), Random::new(seed));
    for last in count.saturating_sub(limit as u128)..count {
        if !chosen
            .insert((u128::from(random.bits()) << 64 | u128::from(random.bits())) % (last + 1))
        {
            chosen.insert(last);
        }
    }
    chosen
}

impl Census {
    /// The part in which the largest free disc is on a peg.
    fn part(&self, Subgasket { discs, corners }: Subgasket, peg: usize) -> Subgasket {
        let level = discs - 1;
        let start = usize::from(self.start[level]);
        let corner = |tower| {
            let by_way_of = |entry: usize| {
                let (before, stance) = match corners {
                    Some(corners) => (corners[entry], (entry, entry)),
                    None => (self.gathering[level][entry], (start, entry)),
                };
                before.saturating_add(self.towers.between(level, stance, (peg, tower)))
            };
            // Beyond the distance that is wanted, all are alike.
            (0..3).map(by_way_of).filter(|&moves| moves <= self.distance).min().unwrap_or(NEVER)
        };
        let holds_start = corners.is_none() && peg == start;
        Subgasket { discs: level, corners: (!holds_start).then(|| std::array::from_fn(corner)) }
    }

    fn count(&mut self, copy: Subgasket, job: &mut Job) -> Result<u128> {
        let may_lead_there =
            |&corner: &u128| corner != NEVER && corner + self.reach[copy.discs] >= self.distance;
        match copy.corners {
            Some(corners) if !corners.iter().any(may_lead_there) => return Ok(0),
            corners if copy.discs == 0 => {
                return Ok((corners.is_some() || self.distance == 0).into());
            }
            _ => {}
        }
        if let Some(&count) = self.counts.get(&copy) {
            return Ok(count);
        }
        job.spend(1_000)?;
        job.afford((2 * self.counts.len() * size_of::<Subgasket>()) as u64)?;
        let count = (0..3).map(|peg| self.count(self.part(copy, peg), job)).sum::<Result<_>>()?;
        self.counts.insert(copy, count);
        Ok(count)
    }

    /// The state of a rank among those of a copy that are counted.
    fn state(&mut self, mut copy: Subgasket, mut rank: u128, job: &mut Job) -> Result<State> {
        job.spend(300 * copy.discs as u64)?;
        let mut places = vec![0; copy.discs];
        for place in places.iter_mut().rev() {
            while let Some(rest) = rank.checked_sub(self.count(self.part(copy, *place), job)?) {
                (rank, *place) = (rest, *place + 1);
            }
            copy = self.part(copy, *place);
        }
        Ok(State::sorted(&places.into_iter().map(|peg| peg as u8).collect::<Vec<_>>(), 3))
    }
}
