//! The fourth stage: of several lists the last is the answer, unless it is plainly something else.

use super::List;
use super::transcript::Cue;
use crate::notation::Task;

pub(super) fn answer(lists: &[List], task: &Task) -> Option<usize> {
    (0..lists.len()).rev().find(|&at| !is_afterthought(&lists[at], &lists[..at], task))
}

/// Whether a list is a fragment, a plan or an example beside the `earlier` ones.
fn is_afterthought(list: &List, earlier: &[List], task: &Task) -> bool {
    if task.is_solved_by(&list.replay) {
        return false;
    }
    let moves = list.summary.moves;
    let is_announced = list.cue == Some(Cue::Answer) && moves > 1;
    let is_illustration = list.is_plan || list.reading.states || list.cue == Some(Cue::Example);
    earlier.iter().filter(|other| !other.is_plan).any(|other| {
        let (is_solution, length) = (task.is_solved_by(&other.replay), other.summary.moves);
        let is_excerpt = list.replay.moves.is_empty() && 3 * moves <= 2 * length;
        let is_abridged = list.reading.gap.is_some() && is_solution;
        let is_for_other_puzzle = list.reading.more_discs.is_some() && is_solution;
        let is_outweighed = is_illustration && (is_solution || 2 * length >= moves);
        !is_announced && (2 * moves <= length || is_excerpt || is_for_other_puzzle || is_outweighed)
            || is_abridged
    })
}
