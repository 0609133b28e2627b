//! Good ways to move a tower of plain discs, for each height and each set of pegs that it may use.
//!
//! The tower is cut into a small tower and either a large one or a few single discs, whose ways are
//! known already, and the best way through their [`Stances`] is taken. On complete arcs that is Frame
//! and Stewart's strategy, and on a star Stockmeyer's.

use std::collections::BTreeMap;
use std::ops::Range;

use super::stances::{Fares, Stances, Step};
use crate::puzzle::{Arcs, PegSet};
use crate::search::dijkstra::NEVER;
use crate::solve::frame_stewart::Lengths;
use crate::sorting::sorted_by_key;
use crate::{Job, Result};

/// The most stances, over all starts, in a cut with single discs.
const MAX_STANCES: usize = 1 << 14;
/// Up to this height the starts that symmetry saves are spent on more, since a gain there is multiplied above.
const LOW: usize = 22;
/// Past this many pegs, a small tower waits only on the best `FEW_PARKINGS`. Any two ends leave one of three.
const FEW_PEGS: usize = 5;
const FEW_PARKINGS: usize = 3;
/// From this many pegs on there are so many sets of them that only the likeliest cuts are tried.
const MANY_PEGS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// A large tower of this height.
    Large(usize),
    /// So many single discs.
    Singles(usize),
}

/// The best way found between two pegs.
#[derive(Clone)]
struct Way {
    cost: u128,
    cut: Cut,
    /// Found when they are first needed, unless the search for them is a large one.
    steps: Option<Vec<Step>>,
}

struct Entry {
    fares: Fares,
    /// For each pair of pegs, unless all are Frame and Stewart's.
    ways: Vec<Way>,
    /// The heights of the large towers that were best for some pair. The next height begins from these.
    larges: Vec<usize>,
}

/// The move of some of a tower's discs, which count from its smallest.
pub struct Leg {
    pub discs: Range<usize>,
    pub pegs: PegSet,
    pub from: usize,
    pub to: usize,
}

pub struct Tables {
    pub arcs: Arcs,
    pub capacities: Vec<usize>,
    lengths: Lengths,
    /// Renamings of the pegs that change no cost.
    symmetries: Vec<Vec<u8>>,
    entries: BTreeMap<(PegSet, usize), Entry>,
}

impl Tables {
    pub fn new(arcs: &Arcs, capacities: &[usize], discs: usize) -> Self {
        let lengths = Lengths::new(capacities.len(), discs);
        // Among many pegs the choice of parkings goes by their names.
        let is_fixed = |peg: usize| capacities.len() > FEW_PEGS || capacities[peg] < discs;
        Self {
            symmetries: arcs.symmetries(is_fixed),
            arcs: arcs.clone(),
            capacities: capacities.into(),
            lengths,
            entries: BTreeMap::new(),
        }
    }

    pub fn pegs(&self) -> usize {
        self.capacities.len()
    }

    /// The costs of moving a tower among some empty pegs.
    pub fn fares(&mut self, pegs: PegSet, height: usize, job: &mut Job) -> Result<Fares> {
        Ok(self.entry(pegs, height, job)?.fares.clone())
    }

    /// The height of the large part, where a tower is best cut in two.
    pub fn large_part(&mut self, pegs: PegSet, height: usize, job: &mut Job) -> Result<usize> {
        let larges = &self.entry(pegs, height, job)?.larges;
        Ok(larges.get(larges.len() / 2).copied().unwrap_or(1))
    }

    /// How many of a tower's discs a search through stances can take singly.
    pub fn most_singles(&self, height: usize) -> usize {
        let stances = MAX_STANCES * if height <= LOW { self.symmetries.len().min(4) } else { 1 };
        (stances.ilog(self.pegs()) as usize - 2).min(height - 1)
    }

    /// The pegs on which a small tower may wait while a large one moves among the others.
    pub fn parkings(&self, pegs: PegSet) -> PegSet {
        if self.pegs() <= FEW_PEGS || self.arcs.are_complete_on(pegs) && self.are_tall(pegs) {
            return pegs;
        }
        let roomy = pegs.filter(|peg| self.capacities[peg] > 0);
        let harmless = roomy.filter(|peg| self.arcs.are_strong_on(pegs.without(peg)));
        let candidates = if harmless.len() > 1 { harmless } else { roomy };
        let ranked =
            sorted_by_key(candidates.iter(), |&peg| (!harmless.has(peg), self.capacities[peg]));
        ranked.into_iter().take(FEW_PARKINGS).collect()
    }

    fn are_tall(&self, pegs: PegSet) -> bool {
        pegs.iter().all(|peg| Some(&self.capacities[peg]) == self.capacities.iter().max())
    }

    /// The legs of a tower's way, if it has one. A single disc's are its moves.
    pub fn legs(
        &mut self,
        pegs: PegSet,
        height: usize,
        [from, to]: [usize; 2],
        job: &mut Job,
    ) -> Result<Option<Vec<Leg>>> {
        let pair = from * self.pegs() + to;
        let entry = self.entry(pegs, height, job)?;
        if entry.fares.of(from, to) == NEVER {
            return Ok(None);
        }
        let Some(Way { cut, steps, .. }) = entry.ways.get(pair).cloned() else {
            let large = height - entry.larges[0]..height;
            return Ok(Some(frame_stewart_legs(pegs, large, [from, to])));
        };
        let steps = if let Some(steps) = steps {
            steps
        } else {
            let stances = self.stances(pegs, height, cut, job)?;
            let steps = stances.steps_to(&stances.search([(stances.all_on(from), 0)]), to);
            let keep = |entry: &mut Entry| entry.ways[pair].steps = Some(steps.clone());
            self.entries.entry((pegs, height)).and_modify(keep);
            steps
        };
        let leg = |Step { mover, from, to, other }| {
            let (Cut::Large(large) | Cut::Singles(large)) = cut;
            let small = height - large;
            let (discs, pegs) = match (mover, cut) {
                (0, _) => (0..small, self.for_small(pegs, height, cut, other)),
                (_, Cut::Large(_)) => (small..height, pegs.without(other)),
                (_, Cut::Singles(_)) => (small + mover - 1..small + mover, pegs),
            };
            Leg { discs, pegs, from, to }
        };
        Ok(Some(steps.into_iter().map(leg).collect()))
    }

    fn is_standard(&self, pegs: PegSet, height: usize) -> bool {
        self.arcs.are_complete_on(pegs) && self.holding(pegs, height) == pegs
    }

    fn holding(&self, pegs: PegSet, height: usize) -> PegSet {
        pegs.filter(|peg| self.capacities[peg] >= height)
    }

    fn entry(&mut self, pegs: PegSet, height: usize, job: &mut Job) -> Result<&Entry> {
        if !self.entries.contains_key(&(pegs, height)) {
            let entry = if self.is_standard(pegs, height) {
                self.standard_entry(pegs, height)
            } else {
                self.searched_entry(pegs, height, job)?
            };
            self.entries.insert((pegs, height), entry);
        }
        Ok(&self.entries[&(pegs, height)])
    }

    fn standard_entry(&self, pegs: PegSet, height: usize) -> Entry {
        let large = height - self.lengths.best_split(pegs.len().max(3), height);
        let fare = |from, to| match (pegs.has(from) && pegs.has(to), from == to) {
            (false, _) => NEVER,
            (true, true) => 0,
            (true, false) => self.lengths.of(pegs.len(), height),
        };
        Entry { fares: Fares::new(self.pegs(), fare), ways: Vec::new(), larges: vec![large] }
    }

    fn searched_entry(&mut self, pegs: PegSet, height: usize, job: &mut Job) -> Result<Entry> {
        let (count, ends) = (self.pegs(), self.holding(pegs, height));
        let mut best = vec![Way { cost: NEVER, cut: Cut::Singles(0), steps: None }; count * count];
        let mut larges = Vec::new();
        let mut symmetries = self.symmetries.clone();
        symmetries.retain(|names| pegs.iter().all(|peg| pegs.has(names[peg].into())));
        for cut in self.promising_cuts(pegs, height, job)? {
            if let Cut::Singles(2..) = cut {
                larges = large_heights(&best);
            }
            let stances = self.stances(pegs, height, cut, job)?;
            for from in ends
                .iter()
                .filter(|&from| symmetries.iter().all(|names| usize::from(names[from]) >= from))
            {
                job.spend(150 * pegs.len().pow(stances.pieces as u32 + 1) as u64)?;
                let ways = stances.search([(stances.all_on(from), 0)]);
                for (to, names) in
                    ends.iter().flat_map(|to| symmetries.iter().map(move |names| (to, names)))
                {
                    let best = &mut best[usize::from(names[from]) * count + usize::from(names[to])];
                    let cost = ways.cost(stances.all_on(to));
                    if cost < best.cost {
                        let renamed = || {
                            stances
                                .steps_to(&ways, to)
                                .into_iter()
                                .map(|step| step.renamed(names))
                                .collect()
                        };
                        *best = Way { cost, cut, steps: (stances.pieces > 1).then(renamed) };
                    }
                }
            }
        }
        Ok(Entry {
            fares: Fares::new(count, |from, to| best[from * count + to].cost),
            larges: if larges.is_empty() { large_heights(&best) } else { larges },
            ways: best,
        })
    }

    /// The cuts near those that were best for one disc fewer. Any with many single discs comes last.
    fn promising_cuts(&mut self, pegs: PegSet, height: usize, job: &mut Job) -> Result<Vec<Cut>> {
        if height == 1 {
            return Ok(vec![Cut::Singles(0)]);
        }
        let is_thrifty = self.pegs() >= MANY_PEGS;
        let lower = self.entry(pegs, height - 1, job)?;
        let paid = |least| {
            lower
                .ways
                .iter()
                .any(|way| matches!(way.cut, Cut::Singles(singles) if singles >= least))
        };
        let (one_has_paid, more_have_paid) = (paid(1), paid(2));
        let mut larges = lower.larges.clone();
        if is_thrifty && !larges.is_empty() {
            larges = vec![larges[larges.len() / 2]];
        }
        larges = larges.iter().flat_map(|&large| [large, large + 1]).collect();
        // A short peg is best filled.
        larges.extend(
            self.parkings(pegs).iter().map(|peg| height.saturating_sub(self.capacities[peg])),
        );
        if larges.iter().all(|large| !(2..height).contains(large)) || !is_thrifty {
            larges.push(2);
        }
        larges.retain(|large| pegs.len() > 3 && (2..height).contains(large));
        larges.sort_unstable();
        larges.dedup();
        let mut cuts: Vec<_> = larges.into_iter().map(Cut::Large).collect();
        if one_has_paid || cuts.is_empty() || !is_thrifty {
            cuts.push(Cut::Singles(1));
        }
        let singles = self.most_singles(height);
        if pegs.len() == self.pegs()
            && pegs.len() > 3
            && singles > 1
            && (more_have_paid || height < 10)
        {
            cuts.push(Cut::Singles(singles));
        }
        Ok(cuts)
    }

    /// The pegs that the small tower may use. It keeps off a short one that bears larger discs.
    fn for_small(&self, pegs: PegSet, height: usize, cut: Cut, largest: usize) -> PegSet {
        match cut {
            Cut::Singles(0) => pegs,
            Cut::Singles(2..) => self.holding(pegs, height),
            _ if self.capacities[largest] < height => pegs.without(largest),
            _ => pegs,
        }
    }

    fn stances(&mut self, pegs: PegSet, height: usize, cut: Cut, job: &mut Job) -> Result<Stances> {
        let (count, parkings) = (self.pegs(), self.parkings(pegs));
        let (pieces, large) = match cut {
            Cut::Large(large) => (1, large),
            Cut::Singles(singles) => (singles, singles),
        };
        let hops = self.hops(pegs, self.holding(pegs, pieces.max(1)));
        let nowhere = Fares::new(count, |_, _| NEVER);
        let mut stances = Stances { pegs: count, pieces, small: Vec::new(), large: Vec::new() };
        for peg in 0..count {
            let is_stop = pegs.has(peg) && (self.capacities[peg] >= height || parkings.has(peg));
            stances.small.push(match cut {
                Cut::Singles(0) => hops.clone(),
                _ if !is_stop => nowhere.clone(),
                _ => self.fares(self.for_small(pegs, height, cut, peg), height - large, job)?,
            });
            stances.large.push(match cut {
                Cut::Singles(_) => Some(hops.clone()),
                Cut::Large(_) if parkings.has(peg) => {
                    Some(self.fares(pegs.without(peg), large, job)?)
                }
                Cut::Large(_) => None,
            });
        }
        Ok(stances)
    }

    /// Single moves, from some pegs onto some others.
    pub fn hops(&self, sources: PegSet, targets: PegSet) -> Fares {
        let is_move = |from, to| sources.has(from) && targets.has(to) && self.arcs.allow(from, to);
        Fares::new(self.pegs(), |from, to| if is_move(from, to) { 1 } else { NEVER })
    }
}

fn large_heights(ways: &[Way]) -> Vec<usize> {
    let height = |way: &Way| if let Cut::Large(large) = way.cut { Some(large) } else { None };
    let mut heights: Vec<_> = ways.iter().filter_map(height).collect();
    heights.sort_unstable();
    heights.dedup();
    heights
}

/// Parks the discs before `large` on the first free peg, moves the others, and brings them back.
pub fn frame_stewart_legs(pegs: PegSet, large: Range<usize>, [from, to]: [usize; 2]) -> Vec<Leg> {
    let parking = pegs.without(from).without(to).iter().next().unwrap_or(from);
    let small = |from, to| Leg { discs: 0..large.start, pegs, from, to };
    let legs = [
        small(from, parking),
        Leg { discs: large.clone(), pegs: pegs.without(parking), from, to },
        small(parking, to),
    ];
    legs.into_iter().filter(|leg| !leg.discs.is_empty()).collect()
}
