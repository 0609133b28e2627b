//! The choice of method for Lucas's rules on four pegs or more.

use super::{Solution, memory_for_long_shot, search_between};
use crate::route::{Route, Script};
use crate::{Code, Job, Result, Rules, State, pegs};

/// The states, for each byte of memory, up to which a search towards a tower with its lower bound is tried.
pub(super) const WITH_BOUND: f64 = 4_000.0;
/// The states up to which Frame and Stewart's solution is put to the test where no one has proved it.
const TOWER_TEST: f64 = 2e8;

pub(super) fn solve(rules: &Rules, from: &State, to: &State, job: &mut Job) -> Result<Solution> {
    let (start, goal) = (from.places(), to.places());
    let discs = pegs::moving(&start, &goal);
    let [start_tower, goal_tower] = [&start, &goal].map(|places| {
        Some(places[0]).filter(|peg| places[..discs].iter().all(|other| other == peg))
    });
    job.spend(if rules.pegs() == 4 { (discs as u64).pow(3) * 12 } else { 200_000 })?;
    let built = pegs::by_gathering(from, to);
    let states = (rules.pegs() as f64).powi(discs as i32);
    let solution = |script, proven| Solution { start: *from, script, proven };
    if start_tower.is_some() && goal_tower.is_some() {
        let is_proven = discs <= pegs::proven_up_to(rules.pegs());
        if is_proven || states > TOWER_TEST {
            return Ok(solution(built, is_proven));
        }
    }

    let known = Route::new(*from, &built).length();
    let fits = |states_per_byte: f64| states <= states_per_byte * job.memory() as f64;
    let found = match (start_tower, goal_tower) {
        _ if fits(pegs::STATES_PER_BYTE) => search_between(rules, from, to, job.memory(), job),
        (_, Some(peg)) if fits(WITH_BOUND) => pegs::to_tower(rules, from, peg, known, job),
        (Some(peg), _) if fits(WITH_BOUND) => {
            pegs::to_tower(rules, to, peg, known, job).map(|found| found.map(Script::reversed))
        }
        _ => search_between(rules, from, to, memory_for_long_shot(from, &built, job), job),
    };
    match found {
        Ok(shorter) => Ok(solution(shorter.unwrap_or(built), true)),
        Err(error) if error.code == Code::TooLarge => Ok(solution(built, false)),
        Err(error) => Err(error),
    }
}
