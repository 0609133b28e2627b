//! Breadth-first heuristic search (Zhou and Hansen): keep only the states through which a lower
//! bound allows a way of some length, and raise the length until there is one.

use super::between::path_from_root;
use super::bound::Bound;
use super::breadth_first::BitsetSearch;
use super::numbering::Numbering;
use super::set::Word;
use crate::puzzle::StandardRules;
use crate::route::Script;
use crate::search::Direction;
use crate::solve::Task;
use crate::{Job, Result};

/// A shortest solution of a task with a tower at one end, if there is one of fewer than `known` moves.
pub(crate) fn shortest_to_tower(
    rules: StandardRules,
    task: &Task,
    known: u128,
    job: &mut Job,
) -> Result<Option<Script>> {
    let Some(goal) = task.tower_peg(&task.to) else {
        return Ok(shortest_to_tower(rules, &task.reversed(), known, job)?
            .as_ref()
            .map(Script::reversed));
    };
    let numbering = Numbering::new(*rules, task.moving(), Direction::Forward);
    let bound = Bound::new(rules, &numbering, goal, job)?;
    let [start, end] = [task.from, task.to].map(|state| numbering.number(&state.places()));
    let memory = job.memory().saturating_sub(bound.bytes());
    for length in bound.of(start)..known.min(u32::MAX.into()) as u32 {
        let mut search = BitsetSearch::new(&numbering, &[start], None);
        for allowance in (0..length).rev() {
            job.reach((search.bytes() as f64 / memory as f64).sqrt());
            let sieve = |block, words: &mut [Word]| bound.sift(block, words, allowance);
            if !search.advance(Some(&sieve), memory, job)? {
                break;
            }
        }
        if search.last().contains(numbering.split(end)) {
            return Ok(Some(Script::of_parts(path_from_root(&numbering, search.layers(), end))));
        }
    }
    Ok(None)
}
