//! Four and more pegs under plain rules in which every move can be undone.

mod bound;
mod frame_stewart;
mod layer;
mod numbering;
mod sweep;
mod symmetry;

use bound::Bound;
pub use frame_stewart::{FrameStewart, frame_stewart};
pub(crate) use frame_stewart::{by_gathering, proven_up_to};
use numbering::Numbering;
use sweep::Sweep;
use symmetry::Symmetry;

use crate::route::{Part, Script};
use crate::search::{Distance, Sample};
use crate::{Job, Result, Rules, State};

/// A search by words holds only a small share of the states, so it suits this many for each byte.
pub(crate) const STATES_PER_BYTE: f64 = 8.0;

/// How many of the smallest discs must move. Larger ones that already agree never do.
pub(crate) fn moving(from: &[u8], to: &[u8]) -> usize {
    (0..from.len()).rfind(|&disc| from[disc] != to[disc]).map_or(0, |largest| largest + 1)
}

/// Whether the searches here can number the states of so many discs.
pub(crate) fn suits(rules: &Rules, discs: usize) -> bool {
    rules.is_plain()
        && rules.is_reversible()
        && (rules.pegs() as u64).checked_pow(discs as u32 + 1).is_some()
}

fn script(back_to_start: &[Part], on_to_goal: Vec<Part>) -> Script {
    let mut script = Script::default();
    let from_start = script.undo(back_to_start);
    script.define(from_start.into_iter().chain(on_to_goal));
    script
}

/// A shortest way between two different states, by search from both ends within `memory` bytes.
pub(crate) fn meet(
    rules: &Rules,
    from: &State,
    to: &State,
    memory: u64,
    job: &mut Job,
) -> Result<Option<Script>> {
    let (from, to) = (from.places(), to.places());
    let numbering = Numbering::new(rules, moving(&from, &to));
    let mut ends = [&from, &to].map(|places| Sweep::new(&numbering, &[numbering.number(places)]));
    let mut widths = [0, 0];
    loop {
        let near = usize::from(widths[1] < widths[0]);
        let used = (ends[0].bytes + ends[1].bytes) as f64;
        job.reach(
            (used / memory as f64)
                .max(used / (used + 0.1 * (numbering.pegs as f64).powi(numbering.discs as i32))),
        );
        let share = memory.saturating_sub(ends[1 - near].bytes);
        if !ends[near].advance(None, share, job)? {
            return Ok(None);
        }
        widths[near] = ends[near].last().bytes();
        if let Some(middle) = ends[near].last().meeting(ends[1 - near].last(), &numbering) {
            return Ok(Some(script(&ends[0].path_from(middle), ends[1].path_from(middle))));
        }
    }
}

/// A way from a state to the tower on `goal` that is shortest, and shorter than `known` moves, if
/// there is one. Breadth-first heuristic search (Zhou and Hansen): keep only the states through
/// which a lower bound allows a way of some length, and raise the length until there is one.
pub(crate) fn to_tower(
    rules: &Rules,
    from: &State,
    goal: u8,
    known: u128,
    job: &mut Job,
) -> Result<Option<Script>> {
    let (from, tower) = (from.places(), vec![goal; rules.discs()]);
    let numbering = Numbering::new(rules, moving(&from, &tower));
    let bound = Bound::new(rules, &numbering, goal, job)?;
    let (start, end) = (numbering.number(&from), numbering.number(&tower));
    let memory = job.memory().saturating_sub(bound.bytes());
    for length in bound.of(start)..known as u32 {
        let mut sweep = Sweep::new(&numbering, &[start]);
        for allowance in (0..length).rev() {
            job.reach((sweep.bytes as f64 / memory as f64).sqrt());
            if !sweep.advance(
                Some(&mut |block, words| bound.sift(block, words, allowance)),
                memory,
                job,
            )? {
                break;
            }
        }
        if sweep.last().contains(&numbering, end) {
            return Ok(Some(script(&sweep.path_from(end), Vec::new())));
        }
    }
    Ok(None)
}

/// The pegs that can be renamed without changing any distance from `start`.
fn free_pegs(rules: &Rules, start: &State) -> Vec<u8> {
    let empty =
        (0..).zip(start.piles()).filter(|(_, pile)| pile.is_empty() && rules.arcs().are_complete());
    empty.map(|(peg, _)| peg).collect()
}

/// How many states a complete search from `start` has to tell apart.
pub(crate) fn distinct_states(rules: &Rules, start: &State) -> f64 {
    (rules.pegs() as f64).powi(rules.discs() as i32)
        / Symmetry::order(free_pegs(rules, start).len()) as f64
}

/// The sizes of the layers up to the one wanted, whose states are offered to `sample`.
pub(crate) fn layers(
    rules: &Rules,
    start: &State,
    wanted: Distance,
    sample: &mut Sample,
    job: &mut Job,
) -> Result<Vec<u64>> {
    let numbering = Numbering::new(rules, rules.discs());
    let free = free_pegs(rules, start);
    let symmetry = Symmetry::new(&numbering, &free);
    let mut sweep = Sweep::new(&numbering, &[numbering.number(&start.places())]);
    (sweep.symmetry, sweep.remembers) = (Some(&symmetry), false);
    let (mut sizes, mut found) = (Vec::new(), 0);
    loop {
        let size = sweep
            .last()
            .0
            .iter()
            .map(|block| block.states() * symmetry.unfold(block.number).len() as u64)
            .sum();
        sizes.push(size);
        found += size;
        job.report_layer(size);
        job.reach(found as f64 / numbering.pegs.pow(numbering.discs) as f64);
        if wanted == Distance::Exactly(sweep.depth()) || !sweep.advance(None, job.memory(), job)? {
            break;
        }
    }
    if sample.is_wanted()
        && (wanted == Distance::Farthest || wanted == Distance::Exactly(sizes.len() - 1))
    {
        for block in &sweep.layer(sizes.len() - 1).0 {
            for names in symmetry.unfold(block.number) {
                job.spend(5 * block.states())?;
                block.numbers(&numbering, |number| {
                    let places = || {
                        numbering
                            .digits(number, numbering.discs)
                            .map(|peg| names[peg as usize])
                            .collect::<Vec<_>>()
                    };
                    sample.offer(|| State::sorted(&places(), rules.pegs()));
                });
            }
        }
    }
    Ok(sizes)
}
