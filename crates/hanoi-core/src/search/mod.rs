//! The general search: breadth first, under any rules.

mod layers;
mod log;
mod seen;
mod sweep;

pub(crate) use layers::Sample;
pub use layers::{Distance, Layer, distance_layers, states_at};
use sweep::{Direction, Sweep};

use crate::puzzle::row::with_narrowest_row;
use crate::route::Script;
use crate::{Job, Move, Result, Row, Rules, State};

/// A shortest way between two states, or `None` if there is none, found within `memory` bytes.
pub(crate) fn shortest(
    rules: &Rules,
    from: &State,
    to: &State,
    memory: u64,
    job: &mut Job,
) -> Result<Option<Script>> {
    if from == to {
        return Ok(Some(Script::default()));
    }
    with_narrowest_row!(rules, meet_in_the_middle(rules, from, to, memory, job))
}

/// Grows whichever end has the narrower frontier. Layers are whole, so the first meeting is best.
fn meet_in_the_middle<R: Row>(
    rules: &Rules,
    from: &State,
    to: &State,
    memory: u64,
    job: &mut Job,
) -> Result<Option<Script>> {
    let mut forward = Sweep::new(rules, R::pack(from), Direction::Forward)?;
    let mut backward = Sweep::new(rules, R::pack(to), Direction::Backward)?;
    let placements = (rules.pegs() as f64).powi(rules.discs() as i32);
    while forward.width() > 0 && backward.width() > 0 {
        // The search ends when the memory is full, if it has not run out of states by then.
        let found = (forward.found() + backward.found()) as f64;
        let filled = (forward.bytes() + backward.bytes()) as f64 / memory as f64;
        job.reach(filled.max(found / (found + placements)));

        let onward = forward.width() <= backward.width();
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
