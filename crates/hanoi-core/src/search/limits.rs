//! When a search between two states should stop without having met.

use crate::{Job, Result};

/// The bytes that a search goes through before it is judged, in case the goal is near.
const BRIEF_LOOK: f64 = 6e6;
/// A search from each end goes about this share of the way across the graph.
const SHARE_OF_DIAMETER: f64 = 0.35;
/// A search past this depth grows by fits and starts, and is judged by its whole course.
const DEEP: usize = 64;

/// How far a search has come, counting both ends.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub depth: usize,
    pub states: u64,
    /// Those of all its layers, whether or not they are kept.
    pub bytes: u64,
}

pub(crate) struct Limits {
    /// Only a way of fewer moves is wanted.
    pub fewer_than: u128,
    pub forecast: Option<Forecast>,
}

impl Limits {
    pub fn below(fewer_than: u128) -> Self {
        Self { fewer_than, forecast: None }
    }

    /// Whether another layer could find what is wanted. It fails if the search cannot be expected to end.
    pub fn allow(&mut self, extent: Extent, job: &Job) -> Result<bool> {
        if extent.depth as u128 + 1 >= self.fewer_than {
            return Ok(false);
        }
        match self.forecast.as_mut().map(|forecast| forecast.is_hopeless(extent, self.fewer_than)) {
            Some(true) => Err(job.over_budget()),
            _ => Ok(true),
        }
    }
}

/// Judges a search by its growth. The states within a distance d of one are about a power of d, whose
/// exponent is 1.6 on the gasket and higher where there is more freedom.
pub(crate) struct Forecast {
    /// How many states the graph has.
    order: f64,
    affordable_bytes: f64,
    history: Vec<Extent>,
}

impl Forecast {
    pub fn new(order: f64, affordable_bytes: f64) -> Self {
        Self { order, affordable_bytes, history: Vec::new() }
    }

    fn is_hopeless(&mut self, now: Extent, longest: u128) -> bool {
        let before = self.history.last().copied().unwrap_or(now);
        self.history.push(now);
        let (states, bytes) = (now.states as f64, now.bytes as f64);
        if self.affordable_bytes == 0.0 {
            return true;
        }
        if before.states == 0
            || bytes * states / (before.states as f64) < BRIEF_LOOK.min(self.affordable_bytes / 4.0)
        {
            return false;
        }
        let earlier = self.history[self.history.len() * 2 / 3];
        let deepening = now.depth as f64 / earlier.depth as f64;
        let exponent = (states / earlier.states as f64).log(deepening);
        let affordable_states = self.affordable_bytes * states / bytes;
        let eventual_exponent = if now.depth > DEEP {
            exponent.min(states.log(now.depth as f64))
        } else {
            // Growth may still be exponential, and then the exponent keeps rising.
            exponent * affordable_states.log(states)
        };
        let to_meet = 2.0 * self.order * SHARE_OF_DIAMETER.powf(eventual_exponent);
        let to_exhaust = states * (longest as f64 / now.depth as f64).powf(exponent);
        to_meet.min(to_exhaust) > affordable_states
    }
}
