//! The fourth stage: of several lists the last is the answer, unless it is plainly something else.

use super::transcript::Cue;
use super::{List, Unreadable};
use crate::notation::Exercise;

pub(super) fn answer(lists: &[List], task: &Exercise) -> Option<usize> {
    (0..lists.len()).rev().find(|&at| {
        let mut earlier = lists[..at].iter().filter(|earlier| !earlier.is_plan);
        task.is_solved_by(&lists[at].replay)
            || !earlier.any(|earlier| is_afterthought(&lists[at], earlier, task))
    })
}

/// Whether a list that does not solve the puzzle is a fragment or an example beside an earlier one.
fn is_afterthought(list: &List, earlier: &List, task: &Exercise) -> bool {
    let (moves, length) = (list.summary.moves, earlier.summary.moves);
    let follows_solution = task.is_solved_by(&earlier.replay);
    if list.reading.gap.is_some() && follows_solution {
        return true;
    }
    if list.cue == Some(Cue::Answer) && moves > 1 {
        return false;
    }
    let is_fragment =
        2 * moves <= length || (list.replay.moves.is_empty() && 3 * moves <= 2 * length);
    let is_for_more_discs =
        follows_solution && (list.reading.more_discs.is_some() || moves > 2 * length);
    let is_no_list = list.replay.moves.is_empty()
        && matches!(list.problem, Some(Unreadable::NearMiss { line, .. }) if line == list.summary.first_line);
    let is_illustration =
        list.is_plan || list.reading.states || list.cue == Some(Cue::Example) || is_no_list;
    is_fragment
        || is_for_more_discs
        || (is_illustration && (follows_solution || 2 * length >= moves))
}
