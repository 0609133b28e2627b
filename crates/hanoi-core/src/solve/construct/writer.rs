//! Transfers written out as moves. Slack and lift let several discs travel as one bundle, which makes
//! a tower lower.

use std::collections::BTreeMap;

use super::Transfer;
use super::tables::{Leg, Tables};
use crate::puzzle::{DiscSet, PegSet};
use crate::route::{Part, Script};
use crate::{Job, Result, Rules};

/// Discs that go from peg to peg together, `count` in each move. In several moves they land upside down.
#[derive(Clone, Copy)]
struct Bundle {
    discs: DiscSet,
    count: usize,
}

#[derive(Clone, Copy)]
struct Routine {
    call: Part,
    length: u128,
    /// The discs of the bundles that it leaves upside down.
    overturned: DiscSet,
}

#[derive(Clone, Copy)]
struct Journey<'a> {
    bundles: &'a [Bundle],
    pegs: PegSet,
    ends: [usize; 2],
}

/// All that tells a journey from another: its discs, the largest of each bundle, the most that one move
/// carries, its pegs and its ends.
type JourneyKey = (DiscSet, DiscSet, usize, PegSet, [usize; 2]);

impl Journey<'_> {
    fn key(self) -> JourneyKey {
        let (mut discs, mut largest, mut count) = (DiscSet::default(), DiscSet::default(), 0);
        for bundle in self.bundles {
            discs = discs.union(bundle.discs);
            largest = largest.with(bundle.discs.last().unwrap_or(0));
            count = count.max(bundle.count);
        }
        (discs, largest, count, self.pegs, self.ends)
    }
}

pub struct Writer<'a, 'w> {
    rules: &'a Rules,
    tables: &'a mut Tables,
    job: &'a mut Job<'w>,
    script: Script,
    routines: BTreeMap<JourneyKey, Option<Routine>>,
}

impl<'a, 'w> Writer<'a, 'w> {
    pub fn new(rules: &'a Rules, tables: &'a mut Tables, job: &'a mut Job<'w>) -> Self {
        Self { rules, tables, job, script: Script::default(), routines: BTreeMap::new() }
    }

    /// The script of some transfers, if each can be made.
    pub fn write(mut self, transfers: &[Transfer]) -> Result<Option<Script>> {
        let mut calls = Vec::new();
        for transfer in transfers {
            let Some(routine) = self.best_routine(transfer)? else { return Ok(None) };
            calls.push(routine.call);
        }
        self.script.define(calls);
        Ok(Some(self.script.pruned()))
    }

    /// The shortest routine, with or without bundles, that leaves a tower in order.
    fn best_routine(
        &mut self,
        &Transfer { discs, pegs, from, to }: &Transfer,
    ) -> Result<Option<Routine>> {
        let roomy = pegs.filter(|peg| self.tables.capacities[peg] >= discs.len());
        let lift = self.rules.lift();
        let mut ways = vec![(lifted(discs, 1), pegs), (lifted(discs, lift), roomy)];
        for count in [1, lift] {
            ways.push((overturned(self.rules, lifted(discs, count)), roomy));
        }
        let mut routines = Vec::new();
        for (bundles, pegs) in ways {
            routines.extend(self.routine(Journey { bundles: &bundles, pegs, ends: [from, to] })?);
        }
        routines.retain(|routine| routine.overturned.len() == 0);
        Ok(routines.into_iter().min_by_key(|routine| routine.length))
    }

    fn routine(&mut self, journey: Journey) -> Result<Option<Routine>> {
        let key = journey.key();
        if let Some(&known) = self.routines.get(&key) {
            return Ok(known);
        }
        self.job.spend(3_000)?;
        let [from, to] = journey.ends;
        let routine = match journey.bundles[..] {
            [bundle] if self.tables.arcs.allow(from, to) => Some(self.hop(bundle, from, to)),
            _ => self.by_legs(journey)?,
        };
        self.routines.insert(key, routine);
        Ok(routine)
    }

    fn hop(&mut self, Bundle { discs, count }: Bundle, from: usize, to: usize) -> Routine {
        let (carry, moves) = (Part::Carry { from, to, count }, discs.len() / count);
        if moves == 1 {
            return Routine { call: carry, length: 1, overturned: DiscSet::default() };
        }
        Routine {
            call: self.script.define(vec![carry; moves]),
            length: moves as u128,
            overturned: discs,
        }
    }

    fn by_legs(&mut self, Journey { bundles, pegs, ends }: Journey) -> Result<Option<Routine>> {
        let Some(legs) = self.tables.legs(pegs, bundles.len(), ends, self.job)? else {
            return Ok(None);
        };
        let (mut calls, mut length, mut overturned) = (Vec::new(), 0, DiscSet::default());
        for Leg { discs, pegs, from, to } in legs {
            let journey = Journey { bundles: &bundles[discs], pegs, ends: [from, to] };
            let Some(routine) = self.routine(journey)? else { return Ok(None) };
            calls.push(routine.call);
            length += routine.length;
            overturned = overturned.toggled(routine.overturned);
        }
        Ok(Some(Routine { call: self.script.define(calls), length, overturned }))
    }
}

/// Bundles that are carried in one move, from the smallest. Only the first may have fewer than `lift` discs.
fn lifted(discs: DiscSet, lift: usize) -> Vec<Bundle> {
    let discs: Vec<_> = discs.iter().collect();
    let bundle =
        |some: &[usize]| Bundle { discs: some.iter().copied().collect(), count: some.len() };
    discs.rchunks(lift).rev().map(bundle).collect()
}

/// Joins bundles wherever they may lie in any order (Poole's method). The largest stays alone, since it
/// moves an odd number of times.
fn overturned(rules: &Rules, mut bundles: Vec<Bundle>) -> Vec<Bundle> {
    let mut joined: Vec<_> = bundles.pop().into_iter().collect();
    for bundle in bundles.into_iter().rev() {
        let smallest = bundle.discs.iter().next().unwrap_or(0);
        let may_join = |larger: &&mut Bundle| {
            larger.count == bundle.count
                && larger.discs.last().is_some_and(|disc| rules.may_lie_on(disc + 1, smallest + 1))
        };
        match joined[1..].last_mut().filter(may_join) {
            Some(larger) => larger.discs = larger.discs.toggled(bundle.discs),
            None => joined.push(bundle),
        }
    }
    joined.reverse();
    joined
}
