//! The general search: breadth first over a hash table, under any rules.

mod breadth_first;
mod log;
mod seen;

pub(super) use breadth_first::HashSearch;

use super::Direction;
use super::limits::{Extent, Limits};
use crate::puzzle::Encoding;
use crate::puzzle::encoding::with_narrowest_encoding;
use crate::route::Script;
use crate::solve::Task;
use crate::{Job, Move, Result};

/// A shortest solution, or `None` if there is none within the limits.
pub(crate) fn shortest(task: &Task, limits: Limits, job: &mut Job) -> Result<Option<Script>> {
    if task.from == task.to {
        return Ok(Some(Script::default()));
    }
    with_narrowest_encoding!(task.rules, meet_in_the_middle(task, limits, job))
}

/// Grows whichever end has the narrower frontier. Layers are whole, so the first meeting is best.
fn meet_in_the_middle<E: Encoding>(
    Task { rules, from, to }: &Task,
    mut limits: Limits,
    job: &mut Job,
) -> Result<Option<Script>> {
    let mut forward = HashSearch::new(rules, E::pack(from), Direction::Forward)?;
    let mut backward = HashSearch::new(rules, E::pack(to), Direction::Backward)?;
    let memory = job.memory();
    let placements = (rules.pegs() as f64).powi(rules.discs() as i32);
    while forward.width() > 0 && backward.width() > 0 {
        let (depth, states) =
            (forward.depth() + backward.depth(), (forward.found() + backward.found()) as u64);
        if !limits
            .allow(Extent { depth, states, bytes: 2 * states * size_of::<E>() as u64 }, job)?
        {
            break;
        }
        // The search ends when the memory is full, if it has not run out of states by then.
        let found = states as f64;
        let filled = (forward.bytes() + backward.bytes()) as f64 / memory as f64;
        job.reach(filled.max(found / (found + placements)));

        // Under general rules, only the moves that leave a state are known.
        let onward = forward.width() <= backward.width() || rules.known().is_none();
        let (near, far) =
            if onward { (&mut forward, &backward) } else { (&mut backward, &forward) };
        let share = memory.saturating_sub(far.bytes());
        if let Some(middle) = near.advance(share, job, |row| far.has_seen(row))? {
            let first = forward.path_to(middle, forward.depth() + usize::from(onward));
            let second = backward.path_to(middle, backward.depth() + usize::from(!onward));
            let moves = first.into_iter().rev().chain(second.into_iter().map(Move::reversed));
            return Ok(Some(Script::of(moves)));
        }
    }
    Ok(None)
}
