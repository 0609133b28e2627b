//! The chance that a walk has ended within so many moves.

mod curve;
mod inversion;
mod stepping;

use super::exact::Reducible;
use super::{Walk, WalkOptions};
use crate::solve::{Task, planner};
use crate::{Code, Job, Puzzle, Reason, Result};

/// The work, as steps times arcs, up to which a chain on three pegs is stepped.
const QUICK_STEPPING: f64 = 2e6;
/// The most effort that goes into proving that a goal is too far.
const EFFORT_FOR_DISTANCE: u64 = 100_000_000;

/// For each number of moves, rounded down, the chance that the walk has ended within that many.
/// On the classical and the linear puzzle they may be of any size, and each chance is good to 1e-6.
///
/// ```
/// use hanoi_core::{Job, Puzzle, WalkOptions, hitting_probability};
///
/// let chances = hitting_probability(&Puzzle::classic(3), &[6.0, 7.0], WalkOptions::default(), &mut Job::default())?;
/// assert!(chances[0] == 0.0 && (chances[1] - 1.0 / 1458.0).abs() < 1e-15);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn hitting_probability(
    puzzle: &Puzzle,
    moves: &[f64],
    options: WalkOptions,
    job: &mut Job,
) -> Result<Vec<f64>> {
    let walk = Walk::new(puzzle, options)?;
    if moves.iter().any(|moves| moves.is_nan() || *moves < 0.0) {
        return Err(Code::InvalidArgument.at("moves", Reason::TooFew { least: 0 }));
    }
    if walk.is_over_at_once() || moves.is_empty() {
        return Ok(vec![1.0; moves.len()]);
    }
    let moves: Vec<f64> = moves.iter().map(|moves| moves.abs().floor()).collect();
    let most = moves.iter().copied().fold(0.0, f64::max);
    let is_quick = (most + 100.0) * 3.0 * walk.rules.placements() <= QUICK_STEPPING;
    match Reducible::gasket(&walk).filter(|_| walk.rules.is_reversible()) {
        _ if is_quick => stepping::chances(&walk, &moves, most, job),
        Some(gasket) => curve::values(&moves, &mut |within, settled| {
            job.reach(settled as f64 / moves.len() as f64);
            job.spend(inversion::effort(&gasket))?;
            Ok(inversion::invert(&gasket, within, walk.rules.classical().is_none()))
        }),
        None if is_out_of_reach(&walk, most, job)? => Ok(vec![0.0; moves.len()]),
        None => stepping::chances(&walk, &moves, most, job),
    }
}

/// Whether it is quickly proved that no goal lies within so many moves.
fn is_out_of_reach(walk: &Walk, moves: f64, job: &mut Job) -> Result<bool> {
    let Some(start) = walk.start else { return Ok(false) };
    let fewest = |&to| Task { rules: &walk.rules, from: start, to }.fewest_conceivable();
    if walk.goals.iter().map(fewest).all(|fewest| fewest as f64 > moves) {
        return Ok(true);
    }
    let solve = |job: &mut Job| planner::solve(&walk.rules, start, &walk.goals, job);
    match job.within(EFFORT_FOR_DISTANCE, solve) {
        Ok(Some(Some(way))) => Ok(way.proven && way.route().length() as f64 > moves),
        Ok(found) => Ok(found.is_some()),
        Err(error) if error.code == Code::TooLarge => Ok(false),
        Err(error) => Err(error),
    }
}
