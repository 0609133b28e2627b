//! Which method answers a task. A theorem comes first. Failing that a search is run, if it can be
//! expected to end, and failing that a solution is built. No method calls back into this file.

use super::{Solution, Task, antwerpen, construct, frame_stewart, three_pegs};
use crate::puzzle::{KnownRules, PlainRules, StandardRules};
use crate::route::Script;
use crate::search::{bitset, hash};
use crate::{Code, Job, Result};

/// The states, for each byte of memory, up to which a search towards a tower is tried.
const STATES_PER_BYTE_WITH_BOUND: f64 = 4_000.0;
/// The states up to which Frame and Stewart's solution is put to the test where no one has proved it.
const TOWER_TEST: f64 = 2e8;
/// Where a solution of at most this length is known, a search is worth its whole budget however many
/// states there are. Otherwise one that is not expected to end gets only so many bytes.
const SHORT: u128 = 24;
const BRIEF_LOOK: u64 = 8_000_000;

pub(crate) fn solve(task: &Task, job: &mut Job) -> Result<Option<Solution>> {
    let solution = |script, proven| Some(Solution { start: task.from, script, proven });
    let regular = task.rules.known().and_then(KnownRules::regular_part);
    let task = &match regular.as_ref().filter(|regular| regular.objection(&task.from).is_none()) {
        Some(regular) if regular.objection(&task.to).is_some() => return Ok(None),
        Some(regular) => Task { rules: regular, ..*task },
        None => *task,
    };
    if let Some(answer) = by_theorem(task, job)? {
        return Ok(answer.script().and_then(|script| solution(script, true)));
    }

    let search = Search::for_task(task, job);
    let needs_built = !search.can_end(task, job) || matches!(search, Search::ToTower(..));
    let mut built = if needs_built { by_construction(task, job)? } else { None };
    match search.run(task, built.as_ref(), job) {
        Ok(found) => Ok(found.and_then(|script| solution(script, true))),
        Err(error) if error.code == Code::TooLarge => {
            if !needs_built {
                built = by_construction(task, job)?;
            }
            let script = built.ok_or(error)?;
            let is_least = task.length_of(&script) == task.fewest_conceivable();
            Ok(solution(script, is_least))
        }
        Err(error) => Err(error),
    }
}

/// Whether a task that no theorem answers would be searched in vain within the job's memory.
pub(crate) fn is_hopeless(task: &Task, job: &Job) -> bool {
    !Search::for_task(task, job).can_end(task, job)
}

/// What a theorem says of a task.
pub(super) enum Proved {
    Shortest(Script),
    Impossible,
}

impl Proved {
    fn script(self) -> Option<Script> {
        if let Self::Shortest(script) = self { Some(script) } else { None }
    }
}

fn by_theorem(task: &Task, job: &mut Job) -> Result<Option<Proved>> {
    if task.from == task.to {
        return Ok(Some(Proved::Shortest(Script::default())));
    }
    let Some(known) = task.rules.known() else { return Ok(None) };
    if let Some(proved) = three_pegs::solve(known, task, job)? {
        return Ok(Some(proved));
    }
    if let Some(script) = antwerpen::solve(known, task) {
        return Ok(Some(Proved::Shortest(script)));
    }
    let Some(standard) = task.rules.standard() else { return Ok(None) };
    Ok(frame_stewart::proven_tower(standard, task, job)?.map(Proved::Shortest))
}

/// The shortest of the legal solutions that can be built, if any can.
fn by_construction(task: &Task, job: &mut Job) -> Result<Option<Script>> {
    match (task.rules.standard(), task.rules.known()) {
        (Some(standard), _) => frame_stewart::by_gathering(standard, task, job).map(Some),
        (_, Some(known)) => construct::construct(known, task, job),
        _ => Ok(None),
    }
}

#[derive(Clone, Copy)]
enum Search<'a> {
    /// Under any rules, a state at a time.
    Hash,
    /// From both ends, a word of states at a time.
    Bitset(PlainRules<'a>),
    /// The same from one end, with a lower bound on the way to the tower at the other.
    ToTower(StandardRules<'a>),
}

impl<'a> Search<'a> {
    fn for_task(task: &Task<'a>, job: &Job) -> Self {
        let Some(plain) = task.rules.plain().filter(|&plain| bitset::suits(plain, task.moving()))
        else {
            return Self::Hash;
        };
        match task.rules.standard() {
            Some(standard)
                if task.towers() == 1
                    && !Self::Bitset(plain).can_end(task, job)
                    && Self::ToTower(standard).can_end(task, job) =>
            {
                Self::ToTower(standard)
            }
            _ => Self::Bitset(plain),
        }
    }

    fn can_end(self, task: &Task, job: &Job) -> bool {
        let states_per_byte = match self {
            Self::Hash => 1.0,
            Self::Bitset(_) => bitset::STATES_PER_BYTE,
            Self::ToTower(_) => STATES_PER_BYTE_WITH_BOUND,
        };
        let most = if task.rules.standard().is_some() && task.towers() == 2 {
            TOWER_TEST
        } else {
            f64::MAX
        };
        task.placements() <= most.min(states_per_byte * job.memory() as f64)
    }

    /// A shortest solution, if there is any solution. One that is `built` bounds the search.
    fn run(self, task: &Task, built: Option<&Script>, job: &mut Job) -> Result<Option<Script>> {
        let known = built.map(|script| task.length_of(script));
        let is_long_shot = !self.can_end(task, job) && known.is_some();
        if is_long_shot && task.rules.standard().is_some() && task.towers() == 2 {
            return Err(job.over_budget());
        }
        let memory = if is_long_shot && known > Some(SHORT) { BRIEF_LOOK } else { u64::MAX };
        let memory = memory.min(job.memory());
        match self {
            Self::Hash => hash::shortest(task, memory, job),
            Self::Bitset(plain) => bitset::shortest(plain, task, memory, job),
            Self::ToTower(standard) => {
                let shorter =
                    bitset::shortest_to_tower(standard, task, known.unwrap_or(u128::MAX), job)?;
                Ok(shorter.or(built.cloned()))
            }
        }
    }
}
