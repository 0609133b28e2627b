//! Which search suits a task, and how far it can be expected to reach.

use super::Task;
use crate::puzzle::{PlainRules, StandardRules};
use crate::route::Script;
use crate::search::limits::{Forecast, Limits};
use crate::search::{bitset, hash};
use crate::{Job, Result};

/// The general search keeps every state that it finds, in about so many bytes.
const BYTES_PER_STATE: f64 = 20.0;
/// A search over bit sets keeps only its frontier, so time is what limits it. With a budget of 1 GB
/// these allow some seconds. Where moves cannot be undone, few states of a word move together.
const STATES_PER_BYTE: f64 = 8.0;
const STATES_PER_BYTE_ONE_WAY: f64 = 0.5;
const LAYER_BYTES_PER_BYTE: f64 = 2.0;
/// The same for a search towards a tower.
const STATES_PER_BYTE_WITH_BOUND: f64 = 4_000.0;
/// The states up to which Frame and Stewart's solution is put to the test where no one has proved it.
const TOWER_TEST: f64 = 2e8;

#[derive(Clone, Copy)]
pub(super) enum Search<'a> {
    /// Under any rules, a state at a time.
    Hash,
    /// From both ends, a word of states at a time.
    Bitset(PlainRules<'a>),
    /// The same from one end, with a lower bound on the way to the tower at the other.
    ToTower(StandardRules<'a>),
}

impl<'a> Search<'a> {
    pub fn for_task(task: &Task<'a>, job: &Job) -> Self {
        let Some(plain) = task.rules.plain().filter(|&plain| bitset::suits(plain, task.moving()))
        else {
            return Self::Hash;
        };
        match task.rules.standard() {
            Some(standard)
                if task.towers() == 1
                    && !Self::Bitset(plain).is_sure_to_end(task, job)
                    && Self::ToTower(standard).may_end(task, job) =>
            {
                Self::ToTower(standard)
            }
            _ => Self::Bitset(plain),
        }
    }

    /// Whether it can go through all the states that matter.
    pub fn is_sure_to_end(self, task: &Task, job: &Job) -> bool {
        let memory = job.memory() as f64;
        let most = match self {
            Self::Hash => memory / BYTES_PER_STATE,
            Self::Bitset(_) if is_between_standard_towers(task) => {
                TOWER_TEST.min(STATES_PER_BYTE * memory)
            }
            Self::Bitset(rules) if rules.is_reversible() => STATES_PER_BYTE * memory,
            Self::Bitset(_) => STATES_PER_BYTE_ONE_WAY * memory,
            Self::ToTower(_) => 0.0,
        };
        task.order() <= most
    }

    pub fn may_end(self, task: &Task, job: &Job) -> bool {
        match self {
            Self::Hash => task.order() <= job.memory() as f64,
            Self::Bitset(_) => self.is_sure_to_end(task, job),
            Self::ToTower(_) => task.order() <= STATES_PER_BYTE_WITH_BOUND * job.memory() as f64,
        }
    }

    pub fn forecast(self, task: &Task, job: &Job) -> Forecast {
        let bytes_per_byte = match self {
            Self::Hash => 1.0,
            // Every such tower that has been searched has borne Frame and Stewart out.
            _ if is_between_standard_towers(task) => 0.0,
            _ => LAYER_BYTES_PER_BYTE,
        };
        Forecast::new(task.order(), bytes_per_byte * job.memory() as f64)
    }

    /// A shortest solution, if there is any within the limits.
    pub fn run(self, task: &Task, limits: Limits, job: &mut Job) -> Result<Option<Script>> {
        match self {
            Self::Hash => hash::shortest(task, limits, job),
            Self::Bitset(plain) => bitset::shortest(plain, task, limits, job),
            Self::ToTower(standard) => {
                bitset::shortest_to_tower(standard, task, limits.fewer_than, job)
            }
        }
    }
}

fn is_between_standard_towers(task: &Task) -> bool {
    task.rules.standard().is_some() && task.towers() == 2
}
