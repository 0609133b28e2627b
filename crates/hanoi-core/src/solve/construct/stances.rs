//! A tower of small discs and a few larger pieces, each of which travels as one. A stance is the peg
//! of each, as a number in base `pegs` whose last digit is the small tower's.

use std::rc::Rc;

use crate::puzzle::PegSet;
use crate::search::dijkstra::{CheapestWays, NEVER};

/// What it costs to take something from each peg to each other.
#[derive(Clone)]
pub struct Fares {
    pegs: usize,
    costs: Rc<[u128]>,
}

impl Fares {
    pub fn new(pegs: usize, cost: impl Fn(usize, usize) -> u128) -> Self {
        Self { pegs, costs: (0..pegs * pegs).map(|pair| cost(pair / pegs, pair % pegs)).collect() }
    }

    pub fn of(&self, from: usize, to: usize) -> u128 {
        self.costs[from * self.pegs + to]
    }

    /// The pegs that can be reached from one, with their costs.
    fn from(&self, from: usize) -> impl Iterator<Item = (usize, u128)> {
        let row = self.costs[from * self.pegs..][..self.pegs].iter().copied().enumerate();
        row.filter(move |&(to, cost)| to != from && cost != NEVER)
    }
}

pub struct Stances {
    pub pegs: usize,
    pub pieces: usize,
    /// The small tower's fares, for each peg of the largest piece.
    pub small: Vec<Fares>,
    /// A piece's fares, for each peg of the small tower at which it can move at all.
    pub large: Vec<Option<Fares>>,
}

/// One step between stances.
#[derive(Clone, Copy)]
pub struct Step {
    /// 0 for the small tower, and then the pieces from the smallest.
    pub mover: usize,
    pub from: usize,
    pub to: usize,
    /// The peg of the largest piece if the small tower moves, and otherwise that of the small tower.
    pub other: usize,
}

impl Step {
    pub fn renamed(self, names: &[u8]) -> Self {
        let [from, to, other] = [self.from, self.to, self.other].map(|peg| names[peg].into());
        Self { from, to, other, ..self }
    }
}

impl Stances {
    /// The stance with the small tower and the pieces on these pegs.
    pub fn number(&self, places: impl DoubleEndedIterator<Item = usize>) -> usize {
        places.rev().fold(0, |number, peg| number * self.pegs + peg)
    }

    pub fn all_on(&self, peg: usize) -> usize {
        self.number(std::iter::repeat_n(peg, self.pieces + 1))
    }

    /// The peg of the small tower, or of a piece.
    pub fn peg_of(&self, stance: usize, mover: usize) -> usize {
        stance / self.pegs.pow(mover as u32) % self.pegs
    }

    pub fn search(&self, sources: impl IntoIterator<Item = (usize, u128)>) -> CheapestWays {
        let order = self.pegs.pow(self.pieces as u32 + 1);
        CheapestWays::new(order, sources, |stance, nexts| self.list_nexts(stance, nexts))
    }

    fn list_nexts(&self, stance: usize, nexts: &mut Vec<(usize, u128)>) {
        let tower = stance % self.pegs;
        let largest = self.peg_of(stance, self.pieces);
        // The small tower stops only where it lets a piece move, or at the end of the way.
        let stops = self.small[largest]
            .from(tower)
            .filter(|&(to, _)| to == largest || self.large[to].is_some());
        nexts.extend(stops.map(|(to, cost)| (stance - tower + to, cost)));
        let Some(large) = &self.large[tower] else { return };
        let (mut covered, mut weight) = (PegSet::default().with(tower), 1);
        for _ in 0..self.pieces {
            weight *= self.pegs;
            let peg = stance / weight % self.pegs;
            if !covered.has(peg) {
                let free = large.from(peg).filter(|&(to, _)| !covered.has(to));
                nexts.extend(free.map(|(to, cost)| (stance - peg * weight + to * weight, cost)));
            }
            covered = covered.with(peg);
        }
    }

    /// The steps that bring everything to one peg.
    pub fn steps_to(&self, ways: &CheapestWays, peg: usize) -> Vec<Step> {
        self.steps(&ways.path(self.all_on(peg)).unwrap_or_default())
    }

    /// The steps along a path of stances.
    pub fn steps(&self, path: &[usize]) -> Vec<Step> {
        let step = |pair: &[usize]| {
            let mover = pair[0].abs_diff(pair[1]).ilog(self.pegs) as usize;
            let other = self.peg_of(pair[0], if mover == 0 { self.pieces } else { 0 });
            Step {
                mover,
                from: self.peg_of(pair[0], mover),
                to: self.peg_of(pair[1], mover),
                other,
            }
        };
        path.windows(2).map(step).collect()
    }
}
