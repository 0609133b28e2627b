//! Legal solutions that are built rather than searched for, and so are not known to be shortest.

use super::Task;
use super::towers::{Bundle, Joining, TowerWriter, Towers};
use super::untangle::untangle;
use crate::puzzle::KnownRules;
use crate::route::{Route, Script};
use crate::{Job, Result};

/// The shortest of the solutions that can be built, if any can.
pub(super) fn construct(rules: KnownRules, task: &Task, job: &mut Job) -> Result<Option<Script>> {
    // Heights are left out of the building, and checked afterwards.
    let (capacities, rules) = (rules.capacities(), &rules.with_tall_pegs(rules.discs() - 1));
    let (task, Task { from, to, .. }) = (&Task { rules, ..*task }, task);
    let mut candidates = Vec::new();
    if from.is_sorted() && to.is_sorted() {
        candidates.extend(by_towers(task, job, |_, _| None)?);
        if rules.lift() > 1 {
            let lifted = |first: usize, last: usize| {
                let count = last - first + 1;
                (count <= rules.lift()).then_some(Bundle { moves: 1, count })
            };
            candidates.extend(by_towers(task, job, lifted)?);
        }
        if !rules.keeps_order() {
            // A bundle that goes disc by disc lands upside down, and the lowest moves only once.
            let overturned = |first: usize, last: usize| {
                let bundle = Bundle { moves: last - first + 1, count: 1 };
                (last < rules.discs() && rules.may_lie_on(last, first)).then_some(bundle)
            };
            candidates.extend(by_towers(task, job, overturned)?);
        }
    } else if rules.arcs().are_complete() && (to.is_sorted() || rules.is_reversible()) {
        candidates.extend(by_sorting(task, job)?);
    }
    let judged = candidates.into_iter().map(|script| (Route::new(*from, &script), script));
    let arriving =
        judged.filter(|(route, _)| route.state_at(route.length()) == *to && route.fits(capacities));
    Ok(arriving.min_by_key(|(route, _)| route.length()).map(|(_, script)| script))
}

/// The best solution by [`Towers`], with runs of discs `first..=last` bundled where `bundle` allows.
pub(super) fn by_towers(
    Task { rules, from, to }: &Task,
    job: &mut Job,
    bundle: impl Fn(usize, usize) -> Option<Bundle>,
) -> Result<Option<Script>> {
    let (from, to) = (from.places(), to.places());
    let (mut bundles, mut starts, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    let mut first = 1;
    for disc in 1..=rules.discs() {
        let (start, end) = (from[disc - 1], to[disc - 1]);
        let together = starts.last() == Some(&start) && ends.last() == Some(&end);
        if let (true, Some(last), Some(grown)) = (together, bundles.last_mut(), bundle(first, disc))
        {
            *last = grown;
        } else {
            first = disc;
            bundles.push(Bundle::SINGLE);
            starts.push(start);
            ends.push(end);
        }
    }
    job.spend(Towers::effort(rules.pegs(), bundles.len()))?;
    let towers = Towers::new(rules.pegs(), rules.arcs(), &bundles);
    let mut writer = TowerWriter::new(&towers);
    Ok(writer.between(&starts, &ends).map(|parts| writer.finish(parts)))
}

/// Sorts the discs into one tower, and spreads that out.
fn by_sorting(Task { rules, from, to }: &Task, job: &mut Job) -> Result<Option<Script>> {
    job.spend(Towers::effort(rules.pegs(), rules.discs()))?;
    let towers = Towers::new(rules.pegs(), rules.arcs(), &vec![Bundle::SINGLE; rules.discs()]);
    let mut writer = TowerWriter::new(&towers);
    let places = to.places();
    let peg = places[rules.discs() - 1].into();
    let mut parts = untangle(&mut writer, from, peg);
    if to.is_sorted() {
        parts.extend(writer.join(&places, peg, Joining::Spread));
    } else {
        let sorting = untangle(&mut writer, to, peg);
        parts.extend(writer.script.undo(&sorting));
    }
    Ok(Some(writer.finish(parts)))
}
