//! Solutions in which a disc moves only while all smaller ones form a tower.
//!
//! On three pegs every solution is of this kind, so the shortest one here is the shortest of all,
//! whatever the arcs. On more pegs it is merely legal.

use crate::Arcs;
use crate::puzzle::MAX_PEGS;
use crate::route::{Part, Script};

/// The cost of what cannot be done.
pub(crate) const NEVER: u128 = u128::MAX;

/// A cost for each peg.
pub(crate) type Costs = [u128; MAX_PEGS];

/// Discs that travel as one.
#[derive(Clone, Copy)]
pub(crate) struct Bundle {
    /// How many moves take it from peg to peg.
    pub moves: usize,
    /// How many discs each of those moves carries.
    pub count: usize,
}

impl Bundle {
    pub const SINGLE: Self = Self { moves: 1, count: 1 };
}

/// The peg of a disc, and the peg of the tower of smaller ones.
type Stance = (usize, usize);

/// The shortest ways between the stances of one disc.
struct Level {
    bundle: Bundle,
    pegs: usize,
    cost: Vec<u128>,
    next: Vec<u8>,
}

impl Level {
    /// Floyd and Warshall's method, over two kinds of step: the tower moves, or the disc does.
    fn new(bundle: Bundle, pegs: usize, arcs: &Arcs, below: Option<&Self>) -> Self {
        let stances = pegs * pegs;
        let next = (0..stances * stances).map(|pair| (pair % stances) as u8).collect();
        let mut level = Self { bundle, pegs, cost: vec![NEVER; stances * stances], next };
        for (peg, tower) in (0..stances).map(|stance| (stance / pegs, stance % pegs)) {
            for other in 0..pegs {
                let at = level.index((peg, tower), (peg, other));
                level.cost[at] =
                    below.map_or(0, |below| below.between((tower, tower), (other, other)));
                if arcs.allow(peg, other) && tower != peg && tower != other {
                    let at = level.index((peg, tower), (other, tower));
                    level.cost[at] = bundle.moves as u128;
                }
            }
        }
        for via in 0..stances {
            for row in (0..stances).map(|from| from * stances) {
                let first = level.cost[row + via];
                for to in 0..if first == NEVER { 0 } else { stances } {
                    let cost = first.saturating_add(level.cost[via * stances + to]);
                    if cost < level.cost[row + to] {
                        level.cost[row + to] = cost;
                        level.next[row + to] = level.next[row + via];
                    }
                }
            }
        }
        level
    }

    fn index(&self, from: Stance, to: Stance) -> usize {
        ((from.0 * self.pegs + from.1) * self.pegs + to.0) * self.pegs + to.1
    }

    fn between(&self, from: Stance, to: Stance) -> u128 {
        self.cost[self.index(from, to)]
    }

    fn step(&self, from: Stance, to: Stance) -> Stance {
        let next = usize::from(self.next[self.index(from, to)]);
        (next / self.pegs, next % self.pegs)
    }
}

/// The tables for one set of arcs. Levels count from 0, the smallest disc or bundle.
pub(crate) struct Towers {
    pegs: usize,
    levels: Vec<Level>,
}

impl Towers {
    pub fn new(pegs: usize, arcs: &Arcs, bundles: &[Bundle]) -> Self {
        let mut levels = Vec::new();
        for &bundle in bundles {
            levels.push(Level::new(bundle, pegs, arcs, levels.last()));
        }
        Self { pegs, levels }
    }

    /// The effort that [`Towers::new`] takes.
    pub fn effort(pegs: usize, levels: usize) -> u64 {
        2 * (pegs.pow(6) * levels) as u64
    }

    /// The least cost from one stance of a level to another.
    pub fn between(&self, level: usize, from: Stance, to: Stance) -> u128 {
        self.levels[level].between(from, to)
    }

    /// The least of `cost(peg)`, and its peg.
    pub fn least(&self, cost: impl Fn(usize) -> u128) -> (u128, usize) {
        (0..self.pegs).map(|peg| (cost(peg), peg)).min().unwrap_or((NEVER, 0))
    }

    /// `cost(peg)` for each peg.
    pub fn for_each_peg(&self, cost: impl Fn(usize) -> u128) -> Costs {
        std::array::from_fn(|peg| if peg < self.pegs { cost(peg) } else { NEVER })
    }

    /// For each number of smallest discs, the cost of joining their `places` with a tower on each peg.
    pub fn joins(&self, places: &[u8], joining: Joining) -> Vec<Costs> {
        let mut joins = vec![self.for_each_peg(|_| 0)];
        for level in 0..places.len() {
            joins.push(
                self.for_each_peg(|tower| self.join(places, &joins, level, tower, joining).0),
            );
        }
        joins
    }

    /// The cost of a join of the discs up to `level`, and where it has the smaller ones meet.
    fn join(
        &self,
        places: &[u8],
        joins: &[Costs],
        level: usize,
        tower: usize,
        joining: Joining,
    ) -> (u128, usize) {
        self.least(|smaller| {
            let (from, to) = joining.order((places[level].into(), smaller), (tower, tower));
            joins[level][smaller].saturating_add(self.between(level, from, to))
        })
    }
}

/// Whether scattered discs are being gathered into a tower, or a tower is being spread out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joining {
    Gather,
    Spread,
}

impl Joining {
    fn order<T>(self, scattered: T, tower: T) -> (T, T) {
        if self == Self::Gather { (scattered, tower) } else { (tower, scattered) }
    }
}

/// Writes solutions from [`Towers`] into a script, each tower's routine once.
pub(crate) struct TowerWriter<'a> {
    towers: &'a Towers,
    pub script: Script,
    routines: Vec<Option<Part>>,
}

impl<'a> TowerWriter<'a> {
    pub fn new(towers: &'a Towers) -> Self {
        let routines = vec![None; towers.levels.len() * towers.pegs * towers.pegs];
        Self { towers, script: Script::default(), routines }
    }

    /// The part that moves a tower of `height` levels, unless there is nothing to do.
    pub fn tower(&mut self, height: usize, from: usize, to: usize) -> Option<Part> {
        let level = height.checked_sub(1).filter(|_| from != to)?;
        let at = (level * self.towers.pegs + from) * self.towers.pegs + to;
        if self.routines[at].is_none() {
            let parts = self.passage(level, (from, from), (to, to));
            self.routines[at] = Some(self.script.define(parts));
        }
        self.routines[at]
    }

    /// The shortest way from one stance of a level to another.
    pub fn passage(&mut self, level: usize, mut from: Stance, to: Stance) -> Vec<Part> {
        let table = &self.towers.levels[level];
        let Bundle { moves, count } = table.bundle;
        let mut parts = Vec::new();
        while from != to {
            let next = table.step(from, to);
            if next.0 == from.0 {
                parts.extend(self.tower(level, from.1, next.1));
            } else {
                parts.extend(vec![Part::Carry { from: from.0, to: next.0, count }; moves]);
            }
            from = next;
        }
        parts
    }

    /// The shortest join of the discs at `places` with a tower.
    pub fn join(&mut self, places: &[u8], mut tower: usize, joining: Joining) -> Vec<Part> {
        let joins = self.towers.joins(places, joining);
        let mut passages = Vec::new();
        for level in (0..places.len()).rev() {
            let (_, smaller) = self.towers.join(places, &joins, level, tower, joining);
            let (from, to) = joining.order((places[level].into(), smaller), (tower, tower));
            passages.push(self.passage(level, from, to));
            tower = smaller;
        }
        if joining == Joining::Gather {
            passages.reverse();
        }
        passages.concat()
    }

    /// The shortest way between two placements of the levels, if there is one.
    pub fn between(&mut self, from: &[u8], to: &[u8]) -> Option<Vec<Part>> {
        // Larger discs that already agree never move.
        let Some(top) = (0..from.len()).rfind(|&level| from[level] != to[level]) else {
            return Some(Vec::new());
        };
        let towers = self.towers;
        let gather = towers.joins(&from[..top], Joining::Gather)[top];
        let spread = towers.joins(&to[..top], Joining::Spread)[top];
        let stances = |first, last| ((from[top].into(), first), (to[top].into(), last));
        let onward = |first: usize| {
            towers.least(|last| {
                let (before, after) = stances(first, last);
                towers.between(top, before, after).saturating_add(spread[last])
            })
        };
        let (cost, first) = towers.least(|first| gather[first].saturating_add(onward(first).0));
        let last = onward(first).1;
        let (before, after) = stances(first, last);
        (cost != NEVER).then(|| {
            let gathering = self.join(&from[..top], first, Joining::Gather);
            let crossing = self.passage(top, before, after);
            [gathering, crossing, self.join(&to[..top], last, Joining::Spread)].concat()
        })
    }

    pub fn finish(mut self, parts: Vec<Part>) -> Script {
        self.script.define(parts);
        self.script
    }
}
