//! What a computation may spend, and who hears of its progress.

use crate::{Code, Error, Reason, Result};

/// The memory budget of a job that sets none: 1 GB.
pub const DEFAULT_MEMORY: u64 = 1_000_000_000;

/// Effort between two reports: about ten milliseconds.
const REPORT_EVERY: u64 = 10_000_000;

/// Hears how a long job is going.
pub trait Watcher {
    /// About this fraction of the job is done. It never falls.
    fn progress(&mut self, fraction: f64);

    /// A search has counted the states at the next distance.
    fn layer(&mut self, _states: u64) {}
}

/// The budget of one computation. Effort is counted in rough nanoseconds, but never measured, so
/// that results do not depend on the machine.
pub struct Job<'a> {
    memory: u64,
    patience: u64,
    effort: u64,
    next_report: u64,
    fraction: f64,
    watcher: Option<&'a mut dyn Watcher>,
}

impl Default for Job<'_> {
    fn default() -> Self {
        Self {
            memory: DEFAULT_MEMORY,
            patience: u64::MAX,
            effort: 0,
            next_report: 0,
            fraction: 0.0,
            watcher: None,
        }
    }
}

impl<'a> Job<'a> {
    /// Sets the memory budget, in bytes.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let mut job = Job::default().with_memory(1_000);
    /// assert_eq!(solve_by_search(&Puzzle::classic(12), &mut job).unwrap_err().code, Code::TooLarge);
    /// ```
    #[must_use]
    pub fn with_memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Gives up with [`Code::OutOfPatience`] beyond this effort, so that a caller can try a job
    /// where it stands before moving it to another thread.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let mut job = Job::default().with_patience(1_000);
    /// assert_eq!(olive(20, &mut job).unwrap_err().code, Code::OutOfPatience);
    /// ```
    #[must_use]
    pub fn with_patience(self, patience: u64) -> Self {
        Self { patience, ..self }
    }

    /// Reports to `watcher`.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// struct Tally(u64);
    ///
    /// impl Watcher for Tally {
    ///     fn progress(&mut self, _fraction: f64) {}
    ///     fn layer(&mut self, states: u64) {
    ///         self.0 += states;
    ///     }
    /// }
    ///
    /// let mut tally = Tally(0);
    /// distance_layers(&Puzzle::classic(3), &mut Job::default().with_watcher(&mut tally))?;
    /// assert_eq!(tally.0, 27);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_watcher(self, watcher: &'a mut dyn Watcher) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    pub(crate) fn memory(&self) -> u64 {
        self.memory
    }

    /// Accounts for work that is about to be done.
    pub(crate) fn spend(&mut self, effort: u64) -> Result<()> {
        self.effort = self.effort.saturating_add(effort);
        if self.effort > self.patience {
            return Err(Code::OutOfPatience.at("job", Reason::OutOfPatience));
        }
        if self.effort >= self.next_report {
            self.next_report = self.effort.saturating_add(REPORT_EVERY);
            if let Some(watcher) = &mut self.watcher {
                watcher.progress(self.fraction);
            }
        }
        Ok(())
    }

    /// Gives up at once if so much more effort would be past the job's patience.
    pub(crate) fn foresee(&mut self, effort: f64) -> Result<()> {
        let is_too_much = self.effort.saturating_add(effort as u64) > self.patience;
        if is_too_much { self.spend(effort as u64) } else { Ok(()) }
    }

    /// Does some work, unless it takes more than `effort`.
    pub(crate) fn within<T>(
        &mut self,
        effort: u64,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let (patience, limit) = (self.patience, self.effort.saturating_add(effort));
        self.patience = patience.min(limit);
        let outcome = work(self);
        self.patience = patience;
        match outcome {
            Err(error) if error.code == Code::OutOfPatience && limit < patience => {
                self.effort = limit;
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    /// Notes how far the job has come; the watcher hears of it as effort is spent.
    pub(crate) fn reach(&mut self, fraction: f64) {
        self.fraction = self.fraction.max(fraction.min(1.0));
    }

    pub(crate) fn report_layer(&mut self, states: u64) {
        if let Some(watcher) = &mut self.watcher {
            watcher.layer(states);
        }
    }

    /// Refuses a job that would hold `bytes` at once, if that is over budget.
    pub(crate) fn afford(&self, bytes: u64) -> Result<()> {
        if bytes > self.memory { Err(self.over_budget()) } else { Ok(()) }
    }

    pub(crate) fn over_budget(&self) -> Error {
        Code::TooLarge.at("discs", Reason::OverBudget { bytes: self.memory as f64 })
    }
}

/// The error for a job past a limit on work, which no budget lifts.
pub(crate) fn too_much_work() -> Error {
    Code::TooLarge.at("discs", Reason::TooMuchWork)
}

/// An empty vector with room for `length` items, or an error where the device has none.
pub(crate) fn room_for<T>(length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(length)
        .map_err(|_| Code::TooLarge.at("memory", Reason::OutOfMemory))?;
    Ok(items)
}

/// `vec![value; length]`, or an error where the device has no room for it.
pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = room_for(length)?;
    items.resize(length, value);
    Ok(items)
}
