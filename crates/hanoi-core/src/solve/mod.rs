//! Shortest solutions. This file chooses the method; each method has a file of its own.

mod antwerpen;
mod construct;
mod many_pegs;
pub(crate) mod towers;
mod untangle;

use crate::route::{Route, Script};
use crate::{Code, Job, Puzzle, Result, Rules, State, pegs, search};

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
    solve_between(&rules, &puzzle.start(&rules)?, &puzzle.goal(&rules)?, job)
}

/// [`solve`] by the general search alone, whatever faster method there is.
pub fn solve_by_search(puzzle: &Puzzle, job: &mut Job) -> Result<Option<Solution>> {
    let rules = puzzle.rules()?;
    let start = puzzle.start(&rules)?;
    let script = search::shortest(&rules, &start, &puzzle.goal(&rules)?, job.memory(), job)?;
    Ok(script.map(|script| Solution { start, script, proven: true }))
}

pub(crate) fn solve_between(
    rules: &Rules,
    from: &State,
    to: &State,
    job: &mut Job,
) -> Result<Option<Solution>> {
    let solution = |proven| move |script| Solution { start: *from, script, proven };
    if from == to {
        return Ok(Some(solution(true)(Script::default())));
    }
    let regular = rules.regular_part().filter(|regular| regular.objection(from).is_none());
    let rules = regular.as_ref().unwrap_or(rules);
    if rules.objection(to).is_some() {
        return Ok(None);
    }
    if rules.keeps_order() && rules.lift() == 1 && rules.pegs() == 3 {
        // Short pegs can only make things worse, so if the best way without them fits, it stands.
        let script = construct::by_towers(rules, from, to, job, |_, _| None)?;
        let fits = |script: &Script| {
            rules.has_tall_pegs() || Route::new(*from, script).fits(rules.capacities())
        };
        if script.as_ref().is_none_or(fits) {
            return Ok(script.map(solution(true)));
        }
    }
    if let Some(script) = antwerpen::solve(rules, from, to) {
        return Ok(Some(solution(true)(script)));
    }

    if rules.is_standard() {
        return many_pegs::solve(rules, from, to, job).map(Some);
    }

    let moving = unsettled(rules, from, to);
    let is_hopeless = is_hopeless(rules, from, to, job);
    let built = if is_hopeless { construct::construct(rules, from, to, job)? } else { None };
    let memory =
        built.as_ref().map_or(job.memory(), |script| memory_for_long_shot(from, script, job));
    match search_between(rules, from, to, memory, job) {
        Err(error) if error.code == Code::TooLarge => {
            let built =
                if is_hopeless { built } else { construct::construct(rules, from, to, job)? };
            // Nothing is shorter than one move for each disc that must move.
            let is_least = |script: &Script| {
                rules.lift() == 1 && Route::new(*from, script).length() == moving as u128
            };
            built.map(|script| Some(solution(is_least(&script))(script))).ok_or(error)
        }
        found => Ok(found?.map(solution(true))),
    }
}

/// Whether a search between two states cannot be expected to end within the job's memory.
pub(crate) fn is_hopeless(rules: &Rules, from: &State, to: &State, job: &Job) -> bool {
    let moving = unsettled(rules, from, to);
    let has_tower = || from.perfect_peg().or(to.perfect_peg()).is_some();
    let states_per_byte = match () {
        () if rules.is_standard() && has_tower() => many_pegs::WITH_BOUND,
        () if pegs::suits(rules, moving) => pegs::STATES_PER_BYTE,
        () => 1.0,
    };
    (rules.pegs() as f64).powi(moving as i32) > states_per_byte * job.memory() as f64
}

fn search_between(
    rules: &Rules,
    from: &State,
    to: &State,
    memory: u64,
    job: &mut Job,
) -> Result<Option<Script>> {
    if pegs::suits(rules, pegs::moving(&from.places(), &to.places())) {
        pegs::meet(rules, from, to, memory, job)
    } else {
        search::shortest(rules, from, to, memory, job)
    }
}

/// The memory for a search that is not expected to end, in case the goal is near after all. Where
/// a short solution is known, the search is worth its full budget however many states there are.
fn memory_for_long_shot(from: &State, known: &Script, job: &Job) -> u64 {
    const SHORT: u128 = 24;
    const BRIEF_LOOK: u64 = 8_000_000;
    if Route::new(*from, known).length() > SHORT {
        job.memory().min(BRIEF_LOOK)
    } else {
        job.memory()
    }
}

/// How many discs must move.
fn unsettled(rules: &Rules, from: &State, to: &State) -> usize {
    let settled = |(before, after): (&[u8], &[u8])| {
        before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count()
    };
    rules.discs() - from.piles().zip(to.piles()).map(settled).sum::<usize>()
}
