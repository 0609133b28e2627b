//! Searches from a start and from its goals, which meet in the middle. Layers are whole, so the first
//! meeting is best.

use super::HashSearch;
use crate::puzzle::Encoding;
use crate::puzzle::encoding::with_narrowest_encoding;
use crate::route::Script;
use crate::search::limits::{Extent, Limits};
use crate::search::{Columns, Direction, afford_columns};
use crate::solve::Task;
use crate::{Job, Move, Result, Rules, State};

/// A shortest solution, or `None` if there is none within the limits.
pub(crate) fn shortest(task: &Task, limits: Limits, job: &mut Job) -> Result<Option<Script>> {
    if task.from == task.to {
        return Ok(Some(Script::default()));
    }
    with_narrowest_encoding!(task.rules, one_way(task, limits, job))
}

/// The columns from a start to its nearest goals, of which it is not one itself.
pub(crate) fn columns(
    rules: &Rules,
    ends: (&State, &[State]),
    limits: Limits,
    job: &mut Job,
) -> Result<Option<Columns>> {
    with_narrowest_encoding!(rules, all_ways(rules, ends, limits, job))
}

fn one_way<E: Encoding>(task: &Task, limits: Limits, job: &mut Job) -> Result<Option<Script>> {
    let mut ends = BothEnds::<E>::new(task.rules, (&task.from, &[task.to]), limits)?;
    while let Some(Turn { near, far, is_onward, memory }) = ends.next_turn(job)? {
        if let Some(middle) = near.advance(memory, job, |row| far.has_seen(row))? {
            let BothEnds { forward, backward, .. } = ends;
            let first = forward.path_to(middle, forward.depth() + usize::from(is_onward));
            let second = backward.path_to(middle, backward.depth() + usize::from(!is_onward));
            let moves = first.into_iter().rev().chain(second.into_iter().map(Move::reversed));
            return Ok(Some(Script::of(moves)));
        }
    }
    Ok(None)
}

fn all_ways<E: Encoding>(
    rules: &Rules,
    (from, goals): (&State, &[State]),
    limits: Limits,
    job: &mut Job,
) -> Result<Option<Columns>> {
    let mut ends = BothEnds::<E>::new(rules, (from, goals), limits)?;
    while let Some(Turn { near, far, memory, .. }) = ends.next_turn(job)? {
        near.advance(memory, job, |_| false)?;
        let middle: Vec<_> = near.rows_at(near.depth()).filter(|row| far.has_seen(row)).collect();
        if !middle.is_empty() {
            let mut columns = ends.forward.traced(middle.clone(), job)?;
            columns.reverse();
            columns.extend(ends.backward.traced(middle, job)?.into_iter().skip(1));
            drop(ends);
            afford_columns(columns.iter().map(Vec::len).sum(), job)?;
            let states = |column: Vec<E>| column.iter().map(|row| from.rearranged(row)).collect();
            return Ok(Some(columns.into_iter().map(states).collect()));
        }
    }
    Ok(None)
}

struct BothEnds<'a, E> {
    rules: &'a Rules,
    forward: HashSearch<'a, E>,
    backward: HashSearch<'a, E>,
    limits: Limits,
}

/// The end that is to grow next, and the memory that the other leaves it.
struct Turn<'s, 'a, E> {
    near: &'s mut HashSearch<'a, E>,
    far: &'s HashSearch<'a, E>,
    is_onward: bool,
    memory: u64,
}

impl<'a, E: Encoding> BothEnds<'a, E> {
    fn new(rules: &'a Rules, (from, goals): (&State, &[State]), limits: Limits) -> Result<Self> {
        let goals: Vec<_> = goals.iter().map(E::pack).collect();
        let forward = HashSearch::new(rules, &[E::pack(from)], Direction::Forward)?;
        let backward = HashSearch::new(rules, &goals, Direction::Backward)?;
        Ok(Self { rules, forward, backward, limits })
    }

    /// The turn of the end with the narrower frontier, unless no way is left to be found.
    fn next_turn(&mut self, job: &mut Job) -> Result<Option<Turn<'_, 'a, E>>> {
        let Self { rules, forward, backward, limits } = self;
        let states = (forward.found() + backward.found()) as u64;
        let depth = forward.depth() + backward.depth();
        let extent = Extent { depth, states, bytes: 2 * states * size_of::<E>() as u64 };
        if forward.width() == 0 || backward.width() == 0 || !limits.allow(extent, job)? {
            return Ok(None);
        }
        // The search ends when the memory is full, if it has not run out of states by then.
        let filled = (forward.bytes() + backward.bytes()) as f64 / job.memory() as f64;
        job.reach(filled.max(states as f64 / (states as f64 + rules.placements())));

        // Under general rules, only the moves that leave a state are known.
        let is_onward = forward.width() <= backward.width() || rules.known().is_none();
        let (near, far) = if is_onward { (forward, &*backward) } else { (backward, &*forward) };
        Ok(Some(Turn { near, far, is_onward, memory: job.memory().saturating_sub(far.bytes()) }))
    }
}
