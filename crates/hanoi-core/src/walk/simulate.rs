//! Seeded trials of a random walk.

use std::ops::Range;

use super::Walk;
use super::chain::Chain;
use super::exact::Reducible;
use super::pairs::PairWalker;
use super::stride::Strider;
use super::walker::{GraphWalker, Outcome, RuleWalker, Walker, draw_move};
use crate::graph::Vertices;
use crate::job::room_for;
use crate::random::Random;
use crate::{Code, Job, Puzzle, Result, Rules, Script, State};

/// The most trials in one simulation.
pub const MAX_TRIALS: u64 = 50_000_000;
/// The most moves that a simulation without `max_steps` may be expected to take: some thirty years.
const LIFETIME: f64 = 1e18;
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
    /// Which of how many equal shares of those trials to run; `(0, 1)` is all of them.
    pub share: (u32, u32),
    /// The moves after which a trial is cut off.
    pub max_steps: Option<u64>,
    /// Whether a walk that starts at a goal must leave it first.
    pub at_least_one_move: bool,
}

impl Trials {
    /// The first `count` trials of a seed, each run to its end.
    pub fn new(seed: u64, count: u64) -> Self {
        Self { seed, numbers: 0..count, share: (0, 1), max_steps: None, at_least_one_move: false }
    }

    fn count(&self) -> u64 {
        self.numbers.end.saturating_sub(self.numbers.start)
    }

    fn own_numbers(&self) -> Range<u64> {
        let (share, shares) = self.share;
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

impl Sample {
    /// The mean, and the variance over trials − 1. Unfinished trials would bias both, so then they are NaN.
    pub fn moments(&self) -> (f64, f64) {
        if self.unfinished > 0 {
            return (f64::NAN, f64::NAN);
        }
        let count = self.steps.len() as f64;
        let mean = self.steps.iter().sum::<f64>() / count;
        (mean, self.steps.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>() / (count - 1.0))
    }
}

/// Simulates walks from a puzzle's start, which may be `random`, to its goal, which may be `any`.
///
/// ```
/// use hanoi_core::{Job, Puzzle, Trials, random_walk};
///
/// let trials = Trials::new(1, 10_000);
/// let (mean, _) = random_walk(&Puzzle::classic(2), &trials, &mut Job::default())?.moments();
/// assert!((mean - 64.0 / 3.0).abs() < 1.0);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn random_walk(puzzle: &Puzzle, trials: &Trials, job: &mut Job) -> Result<Sample> {
    let walk = Walk::new(puzzle, trials.at_least_one_move)?;
    let count = trials.count();
    if count == 0 {
        return Err(Code::InvalidArgument.at("trials", "use 1 or more"));
    }
    if count > MAX_TRIALS {
        return Err(Code::TooLarge.at("trials", format!("use at most {MAX_TRIALS}")));
    }
    job.afford(8 * count)?;
    if walk.is_over_at_once() {
        return Ok(Sample { steps: trials.own_numbers().map(|_| 0.0).collect(), unfinished: 0 });
    }
    if trials.max_steps.is_none() {
        refuse_if_endless(&walk, count, job)?;
    }
    if walk.rules.is_classical() {
        job.spend(Strider::effort(&walk))?;
        return run(Strider::new(&walk), trials, job);
    }
    if walk.is_known_connected() {
        return run(PairWalker::new(&walk), trials, job);
    }
    if Vertices::count(&walk.rules, MAX_WRITTEN_OUT, job)?.is_some() {
        let chain = Chain::new(&walk, 24 + 6 * walk.rules.arcs().pairs().len(), job)?;
        return run(GraphWalker::new(&chain), trials, job);
    }
    if walk.start.is_none() && !walk.rules.is_plain() {
        return Err(
            Code::TooLarge.at("from", "there are too many states to draw one fairly; give a state")
        );
    }
    if trials.max_steps.is_none() {
        let message = "there are too many states to tell whether every walk ends; set maxSteps";
        return Err(Code::TooLarge.at("maxSteps", message));
    }
    run(RuleWalker::new(&walk), trials, job)
}

fn refuse_if_endless(walk: &Walk, trials: u64, job: &mut Job) -> Result<()> {
    let (mean, estimate) = if let Some(gasket) = Reducible::gasket(walk) {
        job.spend(10 * gasket.operations())?;
        let mean = gasket.rough_mean();
        if mean < 1e300 { (mean, "about") } else { (1e300, "more than") }
    } else if walk.is_known_connected() {
        // To come back to a state takes about as many moves as there are states.
        let (pegs, discs) = (walk.rules.pegs() as f64, walk.rules.discs() as i32);
        (pegs.powi(discs - 1) / pegs, "more than")
    } else {
        return Ok(());
    };
    if mean * trials as f64 <= LIFETIME {
        return Ok(());
    }
    let power = mean.log10() as i32;
    let digits = (mean / 10_f64.powi(power - 2)) as u32;
    let length = format!("{estimate} {}.{:02}e{power} moves", digits / 100, digits % 100);
    let message = format!(
        "each walk is expected to take {length}, so they would not end in a lifetime; set maxSteps, or use fewer discs"
    );
    Err(Code::TooLarge.at("maxSteps", message))
}

fn run<W: Walker>(mut walker: W, trials: &Trials, job: &mut Job) -> Result<Sample> {
    let count = (trials.own_numbers().end - trials.own_numbers().start) as usize;
    let max_steps = trials.max_steps.unwrap_or(u64::MAX);
    job.spend(40 * count as u64)?;
    let mut sample = Sample { steps: room_for(count)?, unfinished: 0 };
    for number in trials.own_numbers() {
        let mut random = Random::stream(trials.seed, number);
        let arrived = walker.start(&mut random) && !trials.at_least_one_move;
        let (mut steps, mut outcome) =
            (0, if arrived { Outcome::Arrived } else { Outcome::Walking });
        while outcome == Outcome::Walking && steps < max_steps {
            let (more, ended) = walker.walk(&mut random, STRETCH.min(max_steps - steps));
            (steps, outcome) = (steps + more, ended);
            job.reach((sample.steps.len() as f64 + steps as f64 / max_steps as f64) / count as f64);
            job.spend(more * W::EFFORT)?;
        }
        sample.steps.push(steps as f64);
        sample.unfinished += usize::from(outcome != Outcome::Arrived);
    }
    Ok(sample)
}

/// Up to `moves` random moves from `start`, ending early at one of `goals` or where there is no move.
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
