//! Seeded trials of a random walk.

use std::ops::Range;

use super::chain::Chain;
use super::outlook::Outlook;
use super::pairs::PairWalker;
use super::table::TableWalker;
use super::walker::{GraphWalker, RuleWalker, WalkStatus, Walker, draw_move};
use super::{Walk, WalkOptions};
use crate::graph::Vertices;
use crate::job::room_for;
use crate::random::Random;
use crate::{Code, Job, Puzzle, Reason, Result, Rules, Script, State};

/// The most trials in one simulation.
pub const MAX_TRIALS: u64 = 50_000_000;
/// The most states for which the graph is written out. It is fixed, since a walker that has the
/// graph stops as soon as it is lost, and a seed must give the same result under any budget.
const MAX_WRITTEN_OUT: u64 = 2_000_000;
/// Moves between two reports to the job.
const STRETCH: u64 = 1 << 16;

/// Which walks to simulate.
#[derive(Clone, Debug)]
pub struct Trials {
    /// The seed. With it, a trial's number decides its moves.
    pub seed: u64,
    /// The numbers of the trials.
    pub numbers: Range<u64>,
    /// Which of those trials to run.
    pub share: Share,
    /// The moves after which a trial is cut off.
    pub max_steps: Option<u64>,
    /// How the walks are counted.
    pub options: WalkOptions,
}

/// One of several equal shares of some trials, for running them side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    /// Which, from 0.
    pub index: u32,
    /// Of how many.
    pub count: u32,
}

impl Trials {
    /// The first `count` trials of a seed, each run to its end.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Trials::new(7, 100).numbers, 0..100);
    /// ```
    pub fn new(seed: u64, count: u64) -> Self {
        Self {
            seed,
            numbers: 0..count,
            share: Share { index: 0, count: 1 },
            max_steps: None,
            options: WalkOptions::default(),
        }
    }

    pub(super) fn count(&self) -> u64 {
        self.numbers.end.saturating_sub(self.numbers.start)
    }

    fn own_numbers(&self) -> Range<u64> {
        let Share { index: share, count: shares } = self.share;
        let bound =
            |share: u32| self.numbers.start + self.count() * u64::from(share) / u64::from(shares);
        bound(share)..bound(share + 1)
    }
}

/// The outcome of some trials.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The moves that each took.
    pub steps: Vec<f64>,
    /// How many were cut off, or could no longer reach a goal.
    pub unfinished: usize,
}

/// The first two moments of the length of a walk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moments<N = f64> {
    /// The mean.
    pub mean: N,
    /// The variance.
    pub variance: N,
}

impl Sample {
    /// The mean, and the variance over trials − 1. Unfinished trials would bias both, so then they are NaN.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let sample = random_walk(&Puzzle::classic(1), &Trials::new(7, 10_000), &mut Job::default())?;
    /// assert!((sample.moments().variance - 2.0).abs() < 0.3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moments(&self) -> Moments {
        if self.unfinished > 0 {
            return Moments { mean: f64::NAN, variance: f64::NAN };
        }
        let count = self.steps.len() as f64;
        let mean = self.steps.iter().sum::<f64>() / count;
        let variance =
            self.steps.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Moments { mean, variance }
    }
}

/// Simulates walks from a puzzle's start, which may be `random`, to its goal, which may be a set.
/// Trials that are expected to take more than [`MAX_WALKED`](crate::MAX_WALKED) moves in all are refused.
///
/// ```
/// use hanoi_core::{Job, Puzzle, Trials, random_walk};
///
/// let trials = Trials::new(1, 10_000);
/// let mean = random_walk(&Puzzle::classic(2), &trials, &mut Job::default())?.moments().mean;
/// assert!((mean - 64.0 / 3.0).abs() < 1.0);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn random_walk(puzzle: &Puzzle, trials: &Trials, job: &mut Job) -> Result<Sample> {
    let walk = Walk::new(puzzle, trials.options)?;
    let count = trials.count();
    if count == 0 {
        return Err(Code::InvalidArgument.at("trials", Reason::TooFew { least: 1 }));
    }
    if count > MAX_TRIALS {
        return Err(Code::TooLarge.at("trials", Reason::TooMany { most: MAX_TRIALS as usize }));
    }
    job.afford(8 * count)?;
    if walk.is_over_at_once() {
        return Ok(Sample { steps: trials.own_numbers().map(|_| 0.0).collect(), unfinished: 0 });
    }
    let outlook = &Outlook::new(&walk, trials, job)?;
    if let Some(classical) =
        walk.rules.classical().filter(|_| walk.goals.len() <= TableWalker::MAX_GOALS)
    {
        job.spend(TableWalker::effort(&walk))?;
        return run(TableWalker::new(classical, &walk), trials, outlook, job);
    }
    if let Some(plain) = walk.rules.plain().filter(|plain| plain.is_connected()) {
        return run(PairWalker::new(plain, &walk), trials, outlook, job);
    }
    if Vertices::count(&walk.rules, MAX_WRITTEN_OUT, job)?.is_some() {
        let chain = Chain::new(&walk, 24 + 6 * walk.rules.arcs().pairs().len(), job)?;
        return run(GraphWalker::new(&chain), trials, outlook, job);
    }
    if walk.start.is_none() && walk.rules.plain().is_none() {
        return Err(Code::TooLarge.at("from", Reason::CannotDrawFairly));
    }
    if trials.max_steps.is_none() {
        return Err(Code::TooLarge.at("maxSteps", Reason::MayNeverEnd));
    }
    run(RuleWalker::new(&walk), trials, outlook, job)
}

fn run<W: Walker>(
    mut walker: W,
    trials: &Trials,
    outlook: &Outlook,
    job: &mut Job,
) -> Result<Sample> {
    let count = (trials.own_numbers().end - trials.own_numbers().start) as usize;
    let max_steps = trials.max_steps.unwrap_or(u64::MAX);
    job.foresee(outlook.sure_moves() * count as f64 * W::EFFORT as f64)?;
    job.spend(40 * count as u64)?;
    let mut in_all = 0;
    let mut sample = Sample { steps: room_for(count)?, unfinished: 0 };
    for number in trials.own_numbers() {
        let mut random = Random::stream(trials.seed, number);
        let arrived = walker.start(&mut random) && !trials.options.at_least_one_move;
        let (mut steps, mut outcome) =
            (0, if arrived { WalkStatus::Arrived } else { WalkStatus::Walking });
        while outcome == WalkStatus::Walking && steps < max_steps {
            let (more, ended) = walker.walk(&mut random, STRETCH.min(max_steps - steps));
            (steps, outcome) = (steps + more, ended);
            in_all += more;
            let finished = sample.steps.len() as f64;
            outlook.review(steps, in_all, finished)?;
            job.reach((finished + outlook.share_done(steps)) / count as f64);
            job.spend(more * W::EFFORT)?;
        }
        sample.steps.push(steps as f64);
        sample.unfinished += usize::from(outcome != WalkStatus::Arrived);
    }
    Ok(sample)
}

/// Up to `moves` random moves from `start`, ending early at one of `goals` or where there is no move.
///
/// ```
/// # use hanoi_core::*;
/// let rules = Puzzle::classic(3).rules()?;
/// let state = rules.state(&"A".into(), "state")?;
/// assert_eq!(Route::new(state, &wander(&rules, &state, &[], 20, 7)).length(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn wander(rules: &Rules, start: &State, goals: &[State], moves: usize, seed: u64) -> Script {
    let (mut state, mut random, mut options) = (*start, Random::new(seed), Vec::new());
    let mut arrived = false;
    let steps = std::iter::from_fn(|| {
        let stacks = state.located();
        let step = draw_move(rules, &stacks, &mut options, &mut random).filter(|_| !arrived)?;
        state = stacks.after(step);
        arrived = goals.contains(&state);
        Some(step)
    });
    Script::of(steps.take(moves))
}
