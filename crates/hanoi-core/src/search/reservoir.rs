//! A uniform choice from a stream of states.

use crate::State;
use crate::random::Random;

/// How to choose among more states than are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    /// The most states to keep.
    pub limit: usize,
    /// Decides which.
    pub seed: u64,
}

impl Default for Sampling {
    fn default() -> Self {
        Self { limit: 1_000, seed: 0 }
    }
}

pub(crate) struct Reservoir {
    limit: usize,
    offered: usize,
    pub states: Vec<State>,
    random: Random,
}

impl Reservoir {
    pub fn new(Sampling { limit, seed }: Sampling) -> Self {
        Self { limit, offered: 0, states: Vec::new(), random: Random::new(seed) }
    }

    pub fn is_wanted(&self) -> bool {
        self.limit > 0
    }

    pub fn offer(&mut self, state: impl FnOnce() -> State) {
        self.offered += 1;
        if self.states.len() < self.limit {
            self.states.push(state());
        } else if let Some(kept) = self.states.get_mut(self.random.below(self.offered)) {
            *kept = state();
        }
    }
}
