//! Three pegs of limited height. A disc still moves only while the smaller ones form a tower, so the
//! shortest way follows from theirs. But theirs now depends on how much room the larger discs leave.

use std::collections::BTreeMap;

use super::Task;
use crate::puzzle::ShortPegRules;
use crate::route::{Part, Script};
use crate::search::dijkstra::{CheapestWays, NEVER};
use crate::{Arcs, Job, Result};

/// Some smallest discs are a tower on peg 0, 1 or 2, or else are as at the start or at the goal.
type Arrangement = usize;
const AS_AT_START: Arrangement = 3;
const AS_AT_GOAL: Arrangement = 4;
const ARRANGEMENTS: usize = 5;

/// A task for the smallest discs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Subtask {
    discs: usize,
    /// How many of them each peg has room for.
    room: [usize; 3],
    from: Arrangement,
    to: Arrangement,
}

#[derive(Clone, Copy)]
struct Routine {
    length: u128,
    call: Option<Part>,
}

const NOTHING_TO_DO: Routine = Routine { length: 0, call: None };
const IMPOSSIBLE: Routine = Routine { length: NEVER, call: None };

struct Solver<'a> {
    arcs: &'a Arcs,
    start: Vec<u8>,
    goal: Vec<u8>,
    script: Script,
    solved: BTreeMap<Subtask, Routine>,
}

/// A shortest solution, if there is any.
pub(super) fn solve(rules: ShortPegRules, task: &Task, job: &mut Job) -> Result<Option<Script>> {
    job.spend(2_000 * rules.discs().pow(2) as u64)?;
    let (start, goal) = (task.from.places(), task.to.places());
    let mut solver = Solver {
        arcs: rules.arcs(),
        start,
        goal,
        script: Script::default(),
        solved: BTreeMap::new(),
    };
    let room = [0, 1, 2].map(|peg| rules.capacities()[peg]);
    let whole =
        solver.routine(Subtask { discs: rules.discs(), room, from: AS_AT_START, to: AS_AT_GOAL });
    solver.script.define(whole.call);
    Ok((whole.length != NEVER).then(|| solver.script.pruned()))
}

impl Solver<'_> {
    fn peg_of(&self, index: usize, arrangement: Arrangement) -> usize {
        match arrangement {
            AS_AT_START => self.start[index].into(),
            AS_AT_GOAL => self.goal[index].into(),
            tower => tower,
        }
    }

    fn routine(&mut self, task: Subtask) -> Routine {
        if task.discs == 0 || task.from == task.to {
            return NOTHING_TO_DO;
        }
        if [task.from, task.to]
            .iter()
            .any(|&end| task.room.get(end).is_some_and(|&room| room < task.discs))
        {
            return IMPOSSIBLE;
        }
        if !self.solved.contains_key(&task) {
            let routine = self.through_stances(task);
            self.solved.insert(task, routine);
        }
        self.solved[&task]
    }

    /// A stance is the peg of the largest disc, and the arrangement of the others.
    fn through_stances(&mut self, task: Subtask) -> Routine {
        let stance =
            |arrangement| self.peg_of(task.discs - 1, arrangement) * ARRANGEMENTS + arrangement;
        let (first, last) = (stance(task.from), stance(task.to));
        let ways = CheapestWays::new(3 * ARRANGEMENTS, [(first, 0)], |here, nexts| {
            let is_useful = |next: &usize| *next == last || next % ARRANGEMENTS < 3;
            let candidates = (0..3 * ARRANGEMENTS).filter(is_useful);
            nexts.extend(candidates.map(|next| (next, self.step(task, here, next).length)));
        });
        let Some(path) = ways.path(last) else { return IMPOSSIBLE };
        let calls: Vec<_> =
            path.windows(2).filter_map(|pair| self.step(task, pair[0], pair[1]).call).collect();
        Routine { length: ways.cost(last), call: Some(self.script.define(calls)) }
    }

    /// Either the smaller discs move, or the largest does.
    fn step(&mut self, task: Subtask, here: usize, next: usize) -> Routine {
        let [(peg, from), (next_peg, to)] =
            [here, next].map(|stance| (stance / ARRANGEMENTS, stance % ARRANGEMENTS));
        let discs = task.discs - 1;
        if peg == next_peg {
            let room = [0, 1, 2].map(|at| (task.room[at] - usize::from(at == peg)).min(discs));
            return self.routine(Subtask { discs, room, from, to });
        }
        let is_clear = from == to && from == 3 - peg - next_peg;
        if is_clear && self.arcs.allow(peg, next_peg) && task.room[next_peg] > 0 {
            return Routine {
                length: 1,
                call: Some(Part::Carry { from: peg, to: next_peg, count: 1 }),
            };
        }
        IMPOSSIBLE
    }
}
