//! How a list compares with the shortest way, as far as a search of reasonable length can prove.

use super::replay::Moves;
use crate::solve::{Task, planner};
use crate::{Code, Job, Result, Route, Rules, State};

/// The effort for a search that is not expected to end, in case the goal is near after all.
pub const BRIEF: u64 = 60_000_000;
/// The effort for figures that make no difference to the verdict.
pub const MODEST: u64 = 1_500_000_000;

/// Moves of the shortest way that are compared with the list at a time.
const BATCH: usize = 4096;

/// What is known of the way from a state to the goal.
pub enum Way {
    Shortest(Route),
    /// The length of a way that may not be shortest.
    AtMost(u128),
    Impossible,
    Unknown,
}

impl Way {
    pub fn shortest(&self) -> Option<u128> {
        if let Self::Shortest(route) = self { Some(route.length()) } else { None }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Shortest(_) | Self::Impossible)
    }

    pub fn length(&self) -> Option<u128> {
        if let Self::AtMost(length) = self { Some(*length) } else { self.shortest() }
    }
}

/// Looks for the way with at most `effort`, and only briefly where that is hopeless.
pub fn find_way(
    rules: &Rules,
    from: &State,
    goals: &[State],
    effort: u64,
    job: &mut Job,
) -> Result<Way> {
    let is_hopeless = |&to| planner::is_hopeless(&Task { rules, from: *from, to }, job);
    let effort = if goals.iter().all(is_hopeless) { BRIEF } else { effort };
    match job.within(effort, |job| planner::solve(rules, *from, goals, job)) {
        Ok(Some(Some(solution))) if solution.proven => Ok(Way::Shortest(solution.route())),
        Ok(Some(Some(solution))) => Ok(Way::AtMost(solution.route().length())),
        Ok(Some(None)) => Ok(Way::Impossible),
        Ok(None) => Ok(Way::Unknown),
        Err(error) if error.code == Code::TooLarge => Ok(Way::Unknown),
        Err(error) => Err(error),
    }
}

/// The index of the first move that leaves every shortest path. Once a list has left them it stays
/// off them, so halving finds where. Most lists leave where they first differ from `best`, so that
/// is tried first.
pub fn first_detour(
    rules: &Rules,
    goals: &[State],
    best: &Route,
    moves: &Moves,
    job: &mut Job,
) -> Result<Option<usize>> {
    let shortest = best.length();
    job.spend(40 * moves.len() as u64)?;
    let batches = (0..moves.len())
        .step_by(BATCH)
        .flat_map(|first| best.moves(first as u128..(first + BATCH) as u128));
    let shared = batches.zip(moves.iter()).take_while(|(own, theirs)| own == theirs).count();
    let (mut on, mut state) = (shared, best.state_at(shared as u128));
    let mut off = (moves.len() as u128).min(shortest) as usize + 1;
    while off - on > 1 {
        let middle = if on == shared { on + 1 } else { on.midpoint(off) };
        let mut later = state;
        moves
            .iter()
            .take(middle)
            .skip(on)
            .for_each(|step| _ = later.carry(step.from, step.to, step.count));
        match find_way(rules, &later, goals, MODEST, job)? {
            way if way.shortest() == Some(shortest - middle as u128) => {
                (on, state) = (middle, later);
            }
            way if way.is_proved() => off = middle,
            _ => return Ok(None),
        }
    }
    Ok((on < moves.len()).then_some(on))
}
