//! The way back to a known route, and the rest of that.

use std::collections::BTreeMap;

use super::Task;
use crate::puzzle::DiscSet;
use crate::route::{Route, Script};
use crate::{Job, Move, Result, State};

/// How many states round the start are looked for on the route.
const NEARBY: usize = 2_000;

#[derive(Clone, Copy)]
struct Arrival {
    distance: u128,
    /// The last move of a shortest way here.
    step: Option<Move>,
}

/// The best solution that reaches `known`, a route to the goal, within a few moves.
pub(super) fn rejoin(task: &Task, known: &Route, job: &mut Job) -> Result<Option<Script>> {
    job.spend(1_000 * NEARBY as u64)?;
    let (nearby, moved) = surroundings(task);
    let mut best = None;
    known.visit_near(&task.from, moved, &mut |index, state| {
        if let Some(arrival) = nearby.get(state) {
            let length = arrival.distance + known.length() - index;
            best = best.into_iter().chain([(length, index, *state)]).min();
        }
    });
    Ok(best.map(|(_, index, state)| way_to(state, &nearby).followed_by(&known.script_from(index))))
}

/// The way to the nearest state in which every stack is in order, if the start is not one and one is near.
pub(super) fn tidy(task: &Task, job: &mut Job) -> Result<Option<(Script, State)>> {
    if task.from.is_in_order() {
        return Ok(None);
    }
    job.spend(1_000 * NEARBY as u64)?;
    let (nearby, _) = surroundings(task);
    let nearest = nearby
        .iter()
        .filter(|(state, _)| state.is_in_order())
        .min_by_key(|(_, arrival)| arrival.distance);
    Ok(nearest.map(|(&state, _)| (way_to(state, &nearby), state)))
}

fn way_to(mut state: State, nearby: &BTreeMap<State, Arrival>) -> Script {
    let back = std::iter::from_fn(|| {
        let step = nearby[&state].step?;
        state.carry(step.to, step.from, step.count);
        Some(step)
    });
    Script::of(back.collect::<Vec<_>>().into_iter().rev())
}

/// The states nearest to the start, and the discs that are on another peg in any of them.
fn surroundings(task: &Task) -> (BTreeMap<State, Arrival>, DiscSet) {
    let mut nearby = BTreeMap::new();
    nearby.insert(task.from, Arrival { distance: 0, step: None });
    let (mut queue, mut moved) =
        (std::collections::VecDeque::from([task.from]), DiscSet::default());
    while let Some(state) = queue.pop_front().filter(|_| nearby.len() < NEARBY) {
        let distance = nearby[&state].distance + 1;
        for step in task.rules.legal_moves(&state) {
            let mut next = state;
            next.carry(step.from, step.to, step.count);
            moved = (0..step.count)
                .map(|depth| state.located().disc(step.from, depth) - 1)
                .fold(moved, DiscSet::with);
            nearby.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Arrival { distance, step: Some(step) }
            });
        }
    }
    (nearby, moved)
}
