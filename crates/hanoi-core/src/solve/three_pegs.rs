//! Three pegs with any arcs, where the cheapest way by [`Towers`] is shortest.

use super::Task;
use super::towers::{TowerWriter, Towers};
use crate::puzzle::GasketRules;
use crate::route::Script;
use crate::{Job, Result};

/// A shortest solution, if there is any.
pub(super) fn solve(rules: GasketRules, task: &Task, job: &mut Job) -> Result<Option<Script>> {
    job.spend(Towers::effort(rules.discs()))?;
    let towers = Towers::new(rules.arcs(), rules.discs(), 1);
    let mut writer = TowerWriter::new(&towers);
    let parts = writer.between(&task.from.places(), &task.to.places());
    Ok(parts.map(|parts| writer.finish(parts)))
}
