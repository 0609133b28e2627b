//! Shortest solutions. `planner.rs` chooses the method, and each method has a file of its own.

mod antwerpen;
mod construct;
pub(crate) mod frame_stewart;
pub(crate) mod planner;
mod task;
mod three_pegs;
pub(crate) mod towers;
mod untangle;

pub(crate) use task::Task;

use crate::route::{Route, Script};
use crate::search::hash;
use crate::{Job, Puzzle, Result, State};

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
    planner::solve(&Task::of(puzzle, &rules)?, job)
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
    let task = Task::of(puzzle, &rules)?;
    let script = hash::shortest(&task, job.memory(), job)?;
    Ok(script.map(|script| Solution { start: task.from, script, proven: true }))
}
