//! How long the trials of a simulation can be expected to take.

use super::exact::Reducible;
use super::{Trials, Walk};
use crate::{Code, Error, Job, Reason, Result};

/// The most moves that one simulation may be expected to take: some hours on one core.
pub const MAX_WALKED: f64 = 1e13;
/// A walk that has lasted so many moves is not about to end for being near its goal.
const LONG_WALK: u64 = 1_000_000;
/// After so many moves, the trials so far are a guide to the rest.
const EXPERIENCE: u64 = 500_000_000;

pub(super) struct Outlook {
    /// The expected moves of a walk that is not cut off.
    mean: f64,
    /// Whether that is known, and not a guess.
    is_known: bool,
    /// Whether a guess is sound for a long walk, which must search the whole graph for a goal.
    is_connected: bool,
    max_steps: f64,
    trials: f64,
}

impl Outlook {
    /// It fails if the trials are known to take too long.
    pub fn new(walk: &Walk, trials: &Trials, job: &mut Job) -> Result<Self> {
        let gasket = Reducible::gasket(walk);
        job.spend(10 * gasket.as_ref().map_or(0, Reducible::operations))?;
        // To come back to a state takes about as many moves as there are states. This errs on the low side.
        let guess = walk.rules.placements() / (walk.goals.len() * walk.rules.pegs()) as f64;
        let outlook = Self {
            mean: gasket.as_ref().map_or(guess, Reducible::rough_mean).min(1e300),
            is_known: gasket.is_some(),
            is_connected: walk.is_known_connected(),
            max_steps: trials.max_steps.map_or(f64::INFINITY, |steps| steps as f64),
            trials: trials.count() as f64,
        };
        outlook.allow(outlook.sure_moves())?;
        Ok(outlook)
    }

    /// The moves that a trial is known to take on average, or else 0.
    pub fn sure_moves(&self) -> f64 {
        if self.is_known { self.mean.min(self.max_steps) } else { 0.0 }
    }

    /// Fails once the present trial's `steps`, or the moves `in_all`, show that the trials will
    /// take too long.
    #[inline]
    pub fn review(&self, steps: u64, in_all: u64, finished: f64) -> Result<()> {
        if steps > LONG_WALK && self.is_connected {
            self.allow(self.mean.min(self.max_steps))?;
        }
        if in_all > EXPERIENCE && !self.is_known {
            self.allow(in_all as f64 / (finished + 1.0))?;
        }
        Ok(())
    }

    /// How far a trial has come. A walk forgets its past, so this nears 1 and does not get there.
    #[inline]
    pub fn share_done(&self, steps: u64) -> f64 {
        let steps = steps as f64;
        (steps / (steps + self.mean)).max(steps / self.max_steps)
    }

    fn allow(&self, moves: f64) -> Result<()> {
        if moves * self.trials <= MAX_WALKED { Ok(()) } else { Err(self.too_long(moves)) }
    }

    fn too_long(&self, moves: f64) -> Error {
        let reason = if self.is_known && moves < 1e300 {
            Reason::WalksTooLong { moves, most: MAX_WALKED }
        } else {
            Reason::WalksLongerThan { moves, most: MAX_WALKED }
        };
        Code::TooLarge.at("maxSteps", reason)
    }
}
