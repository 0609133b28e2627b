//! Shortest solutions on three pegs, whatever the arcs. There a disc moves only while all smaller ones
//! form a tower, so the costs for each disc follow from those for one fewer.

use crate::Arcs;
use crate::route::{Part, Script};
use crate::search::dijkstra::NEVER;

const PEGS: usize = 3;

/// A cost for each peg.
pub(crate) type Costs = [u128; PEGS];

/// The peg of a disc, and the peg of the tower of smaller ones.
type Stance = (usize, usize);

/// The shortest ways between the stances of one disc.
struct Level {
    cost: Vec<u128>,
    next: Vec<u8>,
}

impl Level {
    /// Floyd and Warshall's method, over two kinds of step: the tower moves, or the disc does.
    fn new(width: usize, arcs: &Arcs, below: Option<&Self>) -> Self {
        let stances = PEGS * PEGS;
        let next = (0..stances * stances).map(|pair| (pair % stances) as u8).collect();
        let mut level = Self { cost: vec![NEVER; stances * stances], next };
        for (peg, tower) in (0..stances).map(|stance| (stance / PEGS, stance % PEGS)) {
            for other in 0..PEGS {
                let at = index((peg, tower), (peg, other));
                level.cost[at] =
                    below.map_or(0, |below| below.between((tower, tower), (other, other)));
                if arcs.allow(peg, other) && tower != peg && tower != other {
                    let at = index((peg, tower), (other, tower));
                    level.cost[at] = width as u128;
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

    fn between(&self, from: Stance, to: Stance) -> u128 {
        self.cost[index(from, to)]
    }

    fn step(&self, from: Stance, to: Stance) -> Stance {
        let next = usize::from(self.next[index(from, to)]);
        (next / PEGS, next % PEGS)
    }
}

/// The tables for one set of arcs. Levels count from 0, the smallest.
pub(crate) struct Towers {
    /// How many discs of one size each level has.
    width: usize,
    levels: Vec<Level>,
}

impl Towers {
    pub fn new(arcs: &Arcs, height: usize, width: usize) -> Self {
        let mut levels = Vec::new();
        for _ in 0..height {
            levels.push(Level::new(width, arcs, levels.last()));
        }
        Self { width, levels }
    }

    /// The effort that [`Towers::new`] takes.
    pub fn effort(height: usize) -> u64 {
        1_500 * height as u64
    }

    /// The least cost from one stance of a level to another.
    pub fn between(&self, level: usize, from: Stance, to: Stance) -> u128 {
        self.levels[level].between(from, to)
    }

    /// For each number of smallest discs, the cost of joining their `places` with a tower on each peg.
    pub fn joins(&self, places: &[u8], joining: Joining) -> Vec<Costs> {
        let mut joins = vec![[0; PEGS]];
        for level in 0..places.len() {
            joins.push(std::array::from_fn(|tower| {
                self.join(places, &joins, level, tower, joining).0
            }));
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
        least(|smaller| {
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
        let routines = vec![None; towers.levels.len() * PEGS * PEGS];
        Self { towers, script: Script::default(), routines }
    }

    /// The part that moves a tower of `height` levels, unless there is nothing to do.
    pub fn tower(&mut self, height: usize, from: usize, to: usize) -> Option<Part> {
        let level = height.checked_sub(1).filter(|_| from != to)?;
        let at = (level * PEGS + from) * PEGS + to;
        if self.routines[at].is_none() {
            let parts = self.passage(level, (from, from), (to, to));
            self.routines[at] = Some(self.script.define(parts));
        }
        self.routines[at]
    }

    /// The shortest way from one stance of a level to another.
    pub fn passage(&mut self, level: usize, mut from: Stance, to: Stance) -> Vec<Part> {
        let table = &self.towers.levels[level];
        let mut parts = Vec::new();
        while from != to {
            let next = table.step(from, to);
            if next.0 == from.0 {
                parts.extend(self.tower(level, from.1, next.1));
            } else {
                parts.extend(vec![
                    Part::Carry { from: from.0, to: next.0, count: 1 };
                    self.towers.width
                ]);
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
            least(|last| {
                let (before, after) = stances(first, last);
                towers.between(top, before, after).saturating_add(spread[last])
            })
        };
        let (cost, first) = least(|first| gather[first].saturating_add(onward(first).0));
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

fn index(from: Stance, to: Stance) -> usize {
    ((from.0 * PEGS + from.1) * PEGS + to.0) * PEGS + to.1
}

/// The least of `cost(peg)`, and its peg.
fn least(cost: impl Fn(usize) -> u128) -> (u128, usize) {
    (0..PEGS).map(|peg| (cost(peg), peg)).min().unwrap_or((NEVER, 0))
}
