//! Facts that belong to Lucas's puzzle alone.

mod automaton;
mod mean_distance;
mod on_path;

pub use automaton::{AutomatonStep, once_or_twice};
pub use mean_distance::mean_distance;
pub use on_path::{PathStep, PegRole, on_shortest_path};

use crate::route::Part;
use crate::solve::Task;
use crate::solve::towers::{Joining, TowerWriter, Towers};
use crate::{Code, Job, Move, Puzzle, Reason, Result, Rules, Script, Solution};

/// The most discs for which Olive's algorithm, which makes every move in turn, is run.
pub const MAX_OLIVE_DISCS: usize = 20;

fn classical_rules(puzzle: &Puzzle) -> Result<Rules> {
    let rules = puzzle.rules()?;
    rules.classical().ok_or_else(|| Code::InvalidPuzzle.at("puzzle", Reason::NotClassical))?;
    Ok(rules)
}

/// From a disc on `peg` to the next smaller one, the other two pegs change parts.
fn swap_others<T>(pegs: &mut [T; 3], peg: usize) {
    pegs.swap((peg + 1) % 3, (peg + 2) % 3);
}

/// Olive's algorithm, from the first peg to the last: on odd turns disc 1 moves on round the pegs,
/// and on even turns there is only one other move.
///
/// ```
/// # use hanoi_core::*;
/// assert_eq!(olive(10, &mut Job::default())?.route().length(), 1023);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn olive(discs: usize, job: &mut Job) -> Result<Solution> {
    if discs > MAX_OLIVE_DISCS {
        return Err(Code::TooLarge.at("discs", Reason::TooMany { most: MAX_OLIVE_DISCS }));
    }
    let puzzle = Puzzle::classic(discs);
    let rules = puzzle.rules()?;
    let (start, goal) = (puzzle.start(&rules)?, puzzle.goal(&rules)?);
    job.spend(150 << discs)?;
    let stride = if discs % 2 == 1 { 2 } else { 1 };
    let mut state = start;
    let turns = (1_u32..).map_while(|turn| {
        let is_due = |step: &Move| {
            if turn % 2 == 1 {
                step.disc == 1 && step.to == (step.from + stride) % 3
            } else {
                step.disc > 1
            }
        };
        let step = rules.legal_moves(&state).into_iter().find(is_due).filter(|_| state != goal)?;
        Some(state.carry(step.from, step.to, 1))
    });
    Ok(Solution { start, script: Script::of(turns), proven: true })
}

/// The two candidates for a shortest way. The shorter, or both if they tie, is [`Solution::proven`].
#[derive(Clone, Debug)]
pub struct Candidates {
    /// The best way on which the largest disc that differs moves once.
    pub once: Solution,
    /// The best on which it moves twice.
    pub twice: Solution,
}

/// The candidates between two states of the classical puzzle, unless they are the same state. Of a set
/// of goals the nearest is taken.
///
/// ```
/// use hanoi_core::{Candidates, Job, Puzzle, candidate_routes};
///
/// let candidates = candidate_routes(&Puzzle::classic(3).between("ABB", "BAA"), &mut Job::default())?;
/// let Candidates { once, twice } = candidates.unwrap();
/// assert_eq!((once.route().length(), twice.route().length()), (7, 5));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn candidate_routes(puzzle: &Puzzle, job: &mut Job) -> Result<Option<Candidates>> {
    let rules = classical_rules(puzzle)?;
    let from = puzzle.start(&rules)?;
    let Some(nearest) = crate::solve(puzzle, job)?.map(|solution| solution.route()) else {
        return Ok(None);
    };
    let to = nearest.state_at(nearest.length());
    let task = Task { rules: &rules, from, to };
    let (start, from, to) = (task.from, task.from.places(), task.to.places());
    let Some(smaller) = task.moving().checked_sub(1) else { return Ok(None) };
    job.spend(Towers::effort(smaller))?;
    let towers = Towers::new(rules.arcs(), smaller, 1);
    let (source, target) = (usize::from(from[smaller]), usize::from(to[smaller]));
    let third = 3 - source - target;

    let scripts = [&[source, target][..], &[source, third, target]].map(|stops| {
        let mut writer = TowerWriter::new(&towers);
        let mut tower = 3 - stops[0] - stops[1];
        let mut parts = writer.join(&from[..smaller], tower, Joining::Gather);
        for hop in stops.windows(2) {
            let free = 3 - hop[0] - hop[1];
            parts.extend(writer.tower(smaller, tower, free));
            parts.push(Part::Carry { from: hop[0], to: hop[1], count: 1 });
            tower = free;
        }
        parts.extend(writer.join(&to[..smaller], tower, Joining::Spread));
        writer.finish(parts)
    });
    let [once, twice] = scripts.each_ref().map(Script::length);
    let [first, second] = scripts;
    Ok(Some(Candidates {
        once: Solution { start, script: first, proven: once <= twice },
        twice: Solution { start, script: second, proven: twice <= once },
    }))
}
