//! The states on all shortest ways, by a search from both ends that keeps its layers.

use super::breadth_first::BitsetSearch;
use super::numbering::{Moved, Numbering};
use super::set::StateSet;
use crate::puzzle::PlainRules;
use crate::search::limits::{Extent, Limits};
use crate::search::{Columns, Direction, afford_columns};
use crate::{Job, Result, State};

/// The columns from a start to its nearest goals, all of which differ only in the `moving` smallest discs.
pub(crate) fn columns(
    rules: PlainRules,
    (from, goals): (&State, &[State]),
    moving: usize,
    mut limits: Limits,
    job: &mut Job,
) -> Result<Option<Columns>> {
    let [forward, backward] = [Direction::Forward, Direction::Backward]
        .map(|direction| Numbering::new(rules, moving, direction));
    let mut roots: Vec<_> = goals.iter().map(|goal| forward.number(&goal.places())).collect();
    roots.sort_unstable();
    let mut ends = [
        BitsetSearch::new(&forward, &[forward.number(&from.places())], None),
        BitsetSearch::new(&backward, &roots, None),
    ];
    let mut explored = Extent::default();
    while ends[0].last().shared_with(ends[1].last()).next().is_none() {
        let near = usize::from(ends[1].last().bytes() < ends[0].last().bytes());
        let share = job.memory().saturating_sub(ends[1 - near].bytes());
        job.reach(explored.bytes as f64 / job.memory() as f64);
        if !limits.allow(explored, job)? || !ends[near].advance(None, share, job)? {
            return Ok(None);
        }
        ends[near].last().add_to(&mut explored, 1);
    }

    let middle: Vec<_> =
        ends[0].last().shared_with(ends[1].last()).map(|state| forward.join(state)).collect();
    let mut columns = traced(&backward, ends[0].layers(), middle.clone(), job)?;
    columns.reverse();
    columns.extend(traced(&forward, ends[1].layers(), middle, job)?.into_iter().skip(1));
    drop(ends);
    afford_columns(columns.iter().map(Vec::len).sum(), job)?;
    let mut places = from.places();
    let mut state_of = |number| {
        places
            .iter_mut()
            .zip(forward.digits(number, forward.discs))
            .for_each(|(place, peg)| *place = peg as u8);
        State::sorted(&places, rules.pegs())
    };
    Ok(Some(
        columns.into_iter().map(|column| column.into_iter().map(&mut state_of).collect()).collect(),
    ))
}

/// Some states of the last layer, and those of each earlier one to which `numbering` leads from them.
fn traced(
    numbering: &Numbering,
    layers: &[StateSet],
    last: Vec<u64>,
    job: &mut Job,
) -> Result<Vec<Vec<u64>>> {
    let (mut count, mut columns) = (last.len(), vec![last]);
    for layer in layers.iter().rev().skip(1) {
        let mut column = Vec::new();
        for &number in &columns[columns.len() - 1] {
            job.spend(100 * numbering.pairs.len() as u64)?;
            for pair in 0..numbering.pairs.len() {
                if let Moved::To(next) = numbering.moved(number, numbering.discs, pair) {
                    column.extend(layer.contains(numbering.split(next)).then_some(next));
                }
            }
        }
        column.sort_unstable();
        column.dedup();
        count += column.len();
        afford_columns(count, job)?;
        columns.push(column);
    }
    Ok(columns)
}
