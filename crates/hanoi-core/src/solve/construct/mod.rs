//! Legal solutions that are built rather than searched for: gather the discs into a tower, and spread
//! that out again. `docs/algorithms.md` in the repository has the outline.

mod gather;
mod restack;
mod stances;
mod tables;
mod untangle;
mod writer;

use std::collections::BTreeSet;

use gather::{Gatherer, Guess};
use tables::{Leg, Tables, frame_stewart_legs};
use writer::Writer;

use super::Task;
use crate::puzzle::{DiscSet, KnownRules, PegSet, StandardRules};
use crate::route::Script;
use crate::search::Direction;
use crate::{Job, Result, Rules, State};

/// The move of a tower, which may use only some pegs.
#[derive(Clone, Copy)]
struct Transfer {
    discs: DiscSet,
    pegs: PegSet,
    from: usize,
    to: usize,
}

/// Builds solutions, and keeps its tables for other tasks on the same pegs and arcs.
#[derive(Default)]
pub(super) struct Constructor {
    tables: Vec<Tables>,
    /// The last few, since related tasks share a start or a goal.
    gatherings: Vec<(GatheringKey, Vec<Vec<Transfer>>)>,
}

/// Which tables a gathering was found with, and for what.
type GatheringKey = (usize, State, Meeting, Direction);
const KEPT_GATHERINGS: usize = 24;

impl Constructor {
    /// The shortest of the solutions that can be built, if any can.
    pub fn build(
        &mut self,
        rules: KnownRules,
        task: &Task,
        job: &mut Job,
    ) -> Result<Option<Script>> {
        let discs = DiscSet::below(task.moving());
        let Some(largest) = discs.last() else { return Ok(Some(Script::default())) };
        let index = self.tables_for(&rules);
        let mut scripts = Vec::new();
        if rules.has_discs_alike() {
            scripts.extend(restack::restack(task));
        }
        for (pegs, peg) in meetings(rules, task, largest) {
            let meeting = Meeting { discs, pegs, peg };
            let gatherings =
                self.gather(rules, (index, task.from, meeting, Direction::Forward), job)?;
            let spreadings =
                self.gather(rules, (index, task.to, meeting, Direction::Backward), job)?;
            let tables = &mut self.tables[index];
            let mut ways = Vec::new();
            for gathering in &gatherings {
                for spreading in &spreadings {
                    let transfers = joined(gathering, spreading);
                    ways.push((cost(&transfers, tables, job)?, transfers));
                }
            }
            if let Some((_, transfers)) = ways.iter().min_by_key(|&(cost, _)| cost) {
                scripts.extend(Writer::new(&rules, tables, job).write(transfers)?);
            }
        }
        scripts.retain(|script| task.fits(script));
        Ok(scripts.into_iter().min_by_key(Script::length))
    }

    fn tables_for(&mut self, rules: &Rules) -> usize {
        let known = self.tables.iter().position(|tables| tables.capacities == rules.capacities());
        known.unwrap_or_else(|| {
            self.tables.push(Tables::new(rules.arcs(), rules.capacities(), rules.discs()));
            self.tables.len() - 1
        })
    }

    fn gather(
        &mut self,
        rules: KnownRules,
        key: GatheringKey,
        job: &mut Job,
    ) -> Result<Vec<Vec<Transfer>>> {
        if let Some((_, ways)) = self.gatherings.iter().find(|(known, _)| *known == key) {
            return Ok(ways.clone());
        }
        let (index, state, meeting, direction) = key;
        let ways = gather(rules, &state, meeting, direction, &mut self.tables[index], job)?;
        self.gatherings.insert(0, (key, ways.clone()));
        self.gatherings.truncate(KEPT_GATHERINGS);
        Ok(ways)
    }
}

/// A tower's way from the first peg to the last, with so many discs parked on the second.
pub(super) fn with_parked(rules: StandardRules, parked: usize, job: &mut Job) -> Result<Script> {
    let pegs = PegSet::below(rules.pegs());
    let transfer =
        |Leg { discs, pegs, from, to }| Transfer { discs: discs.collect(), pegs, from, to };
    let legs = frame_stewart_legs(pegs, parked..rules.discs(), [0, rules.pegs() - 1]);
    let transfers: Vec<_> = legs.into_iter().map(transfer).collect();
    let script =
        Writer::new(&rules, &mut Tables::new(rules.arcs(), rules.capacities(), rules.discs()), job)
            .write(&transfers)?;
    Ok(script.expect("three pegs are left, and can move any tower"))
}

/// The tower that some discs are gathered into, by way of some pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Meeting {
    discs: DiscSet,
    pegs: PegSet,
    peg: usize,
}

/// The sets of pegs that are worth trying, each with a peg for the tower.
fn meetings(rules: KnownRules, task: &Task, largest: usize) -> BTreeSet<(PegSet, usize)> {
    let (capacities, ends) = (rules.capacities(), [task.from.places(), task.to.places()]);
    let occupied: PegSet =
        ends.iter().flat_map(|places| &places[..=largest]).map(|&peg| peg.into()).collect();
    let all = PegSet::below(rules.pegs()).filter(|peg| capacities[peg] > 0);
    let tallest = all.iter().max_by_key(|&peg| capacities[peg]).unwrap_or(0);
    let mut meetings = BTreeSet::new();
    for peg in ends.map(|places| usize::from(places[largest])) {
        let peg = if capacities[peg] > largest { peg } else { tallest };
        for pegs in [all, all.filter(|peg| capacities[peg] >= largest)] {
            meetings.insert((rules.arcs().component(pegs, peg).union(occupied), peg));
        }
        meetings.insert((all, peg));
    }
    meetings
}

/// Some lists of transfers, each of which brings the discs of a state to a meeting.
fn gather(
    rules: KnownRules,
    state: &State,
    Meeting { discs, pegs, peg: target }: Meeting,
    direction: Direction,
    tables: &mut Tables,
    job: &mut Job,
) -> Result<Vec<Vec<Transfer>>> {
    let is_in_order =
        |pile: &[u8]| pile.iter().take_while(|&&disc| discs.has(usize::from(disc) - 1)).is_sorted();
    if state.piles().all(is_in_order) {
        // On complete arcs the tables are formulas, and many guesses cost little.
        let guesses = if rules.arcs().are_complete() { usize::MAX } else { 1 };
        let mut ways = Vec::new();
        for guess in Guess::all().take(guesses) {
            let (places, transfers) = (state.places(), Vec::new());
            let mut gatherer = Gatherer { tables, job, direction, guess, places, transfers };
            if gatherer.gather(discs, pegs, target)? {
                ways.push(gatherer.transfers);
            }
        }
        return Ok(ways);
    }
    let arcs = match direction {
        Direction::Forward => rules.arcs().clone(),
        // No move makes an irregular stack.
        Direction::Backward if rules.is_irregular() => return Ok(Vec::new()),
        Direction::Backward => rules.arcs().reversed(),
    };
    let tall =
        arcs.component(pegs.filter(|peg| rules.capacities()[peg] + 1 >= rules.discs()), target);
    Ok(untangle::untangle(&arcs, tall, state, discs, target).into_iter().collect())
}

/// One gathering, and then another backwards.
fn joined(gathering: &[Transfer], spreading: &[Transfer]) -> Vec<Transfer> {
    let undone = |&done: &Transfer| Transfer { from: done.to, to: done.from, ..done };
    gathering.iter().copied().chain(spreading.iter().rev().map(undone)).fold(Vec::new(), merged)
}

/// The moves that some transfers take without slack or lift.
fn cost(transfers: &[Transfer], tables: &mut Tables, job: &mut Job) -> Result<u128> {
    job.spend(100 * transfers.len() as u64)?;
    transfers.iter().try_fold(0_u128, |total, &Transfer { discs, pegs, from, to }| {
        Ok(total.saturating_add(tables.fares(pegs, discs.len(), job)?.of(from, to)))
    })
}

/// Adds a transfer, merged with the last if that moved the same discs.
fn merged(mut transfers: Vec<Transfer>, next: Transfer) -> Vec<Transfer> {
    let last = transfers.pop_if(|last| last.discs == next.discs).unwrap_or(next);
    let whole = Transfer { from: last.from, pegs: last.pegs.union(next.pegs), ..next };
    transfers.extend((whole.from != whole.to).then_some(whole));
    transfers
}
