//! Shortest solutions. `planner.rs` chooses the method, and each method has a file of its own.

mod antwerpen;
mod construct;
pub(crate) mod frame_stewart;
mod optima;
pub(crate) mod planner;
mod rejoin;
mod searches;
mod short_pegs;
mod task;
mod three_pegs;
pub(crate) mod towers;

pub(crate) use task::Task;

use crate::route::{Route, Script};
use crate::search::hash;
use crate::search::limits::Limits;
use crate::{Code, Job, Puzzle, Result, State};

/// The most effort that goes into finding the way back to a known route.
const EFFORT_BACK: u64 = 500_000_000;

/// A way from a puzzle's start to its goal.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The state that it starts from.
    pub start: State,
    /// The moves.
    pub script: Script,
    /// Whether it is known to be shortest, by theorem or by search.
    pub proven: bool,
}

impl Solution {
    /// The moves and states, ready to be looked up.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let solution = solve(&Puzzle::classic(2), &mut Job::default())?.unwrap();
    /// assert_eq!(solution.route().state_at(0), solution.start);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self) -> Route {
        Route::new(self.start, &self.script)
    }
}

/// A shortest solution, or `None` if there is no solution. Where none can be proved shortest
/// within the job's memory but a legal one can be built, that is returned, not [`Solution::proven`].
///
/// ```
/// use hanoi_core::{Job, Puzzle, solve};
///
/// let puzzle = Puzzle::classic(3).between("ABB", "BAA");
/// let route = solve(&puzzle, &mut Job::default())?.unwrap().route();
/// assert_eq!(route.length(), 5);
/// assert_eq!(route.moves_per_disc(), [2, 1, 2]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, job: &mut Job) -> Result<Option<Solution>> {
    let rules = puzzle.rules()?;
    planner::solve(&rules, puzzle.start(&rules)?, &puzzle.goals(&rules)?, job)
}

/// [`solve`] for three pegs with any arcs, and no other rules.
#[cfg(feature = "internals")]
pub(crate) fn solve_on_gasket(puzzle: &Puzzle, job: &mut Job) -> Result<Option<Solution>> {
    let rules = puzzle.rules()?;
    let gasket = rules
        .gasket()
        .ok_or_else(|| Code::InvalidPuzzle.at("puzzle", crate::Reason::NotClassical))?;
    let (from, mut best) = (puzzle.start(&rules)?, None::<Script>);
    for task in Task::to_each(&rules, from, &puzzle.goals(&rules)?) {
        let script = three_pegs::solve(gasket, &task, job)?;
        best = best.into_iter().chain(script).min_by_key(Script::length);
    }
    Ok(best.map(|script| Solution { start: from, script, proven: true }))
}

/// [`solve`] for a player who has left a `known` route to the goal after so many of its moves. The
/// solution is never longer than the way back to that route and the rest of it.
///
/// ```
/// use hanoi_core::{Job, Puzzle, solve, solve_after_leaving};
///
/// let known = solve(&Puzzle::classic(3), &mut Job::default())?.unwrap().route();
/// let puzzle = Puzzle::classic(3).between("AAB", "C");
/// let solution = solve_after_leaving(&puzzle, &known, 0, &mut Job::default())?.unwrap();
/// assert_eq!(solution.route().length(), 7);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn solve_after_leaving(
    puzzle: &Puzzle,
    known: &Route,
    moves: u128,
    job: &mut Job,
) -> Result<Option<Solution>> {
    let fresh = match solve(puzzle, job) {
        Ok(Some(solution)) if !solution.proven => Ok(solution),
        Err(error) if error.code == Code::TooLarge => Err(error),
        settled => return settled,
    };
    let rules = puzzle.rules()?;
    let task =
        Task { rules: &rules, from: puzzle.start(&rules)?, to: known.state_at(known.length()) };
    let mut scripts: Vec<_> = fresh.iter().map(|solution| solution.script.clone()).collect();
    if puzzle.goals(&rules)?.contains(&task.to) {
        scripts.extend(rejoin::rejoin(&task, known, job)?);
        let back = job.within(EFFORT_BACK, |job| {
            planner::solve(&rules, task.from, &[known.state_at(moves)], job)
        });
        match back {
            Ok(back) => scripts.extend(
                back.flatten().map(|back| back.script.followed_by(&known.script_from(moves))),
            ),
            Err(error) if error.code == Code::TooLarge => {}
            Err(error) => return Err(error),
        }
    }
    match scripts.into_iter().min_by_key(Script::length) {
        Some(script) => Ok(Some(Solution { start: task.from, script, proven: false })),
        None => fresh.map(Some),
    }
}

/// [`solve`] by the general search alone, whatever faster method there is.
///
/// ```
/// # use hanoi_core::*;
/// let solution = solve_by_search(&Puzzle::classic(5), &mut Job::default())?.unwrap();
/// assert_eq!(solution.route().length(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_by_search(puzzle: &Puzzle, job: &mut Job) -> Result<Option<Solution>> {
    let rules = puzzle.rules()?;
    let (from, mut best) = (puzzle.start(&rules)?, None);
    for to in puzzle.goals(&rules)? {
        let task = Task { rules: &rules, from, to };
        let fewer_than = best.as_ref().map_or(u128::MAX, Script::length);
        best = hash::shortest(&task, Limits::below(fewer_than), job)?.or(best);
    }
    Ok(best.map(|script| Solution { start: from, script, proven: true }))
}
