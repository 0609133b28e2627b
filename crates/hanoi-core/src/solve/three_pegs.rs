//! Three pegs with any arcs, where the cheapest way by [`Towers`](super::towers::Towers) is shortest.

use super::Task;
use super::construct::by_towers;
use super::planner::Proved;
use crate::puzzle::KnownRules;
use crate::{Job, Result, Route};

/// The answer, if the rules are plain but for the heights of their three pegs. Short pegs can only
/// make things worse, so if the best way without them fits, it stands.
pub(super) fn solve(rules: KnownRules, task: &Task, job: &mut Job) -> Result<Option<Proved>> {
    if rules.with_tall_pegs(0).gasket().is_none() {
        return Ok(None);
    }
    let Some(script) = by_towers(task, job, |_, _| None)? else {
        return Ok(Some(Proved::Impossible));
    };
    let fits = rules.has_tall_pegs() || Route::new(task.from, &script).fits(rules.capacities());
    Ok(fits.then_some(Proved::Shortest(script)))
}
