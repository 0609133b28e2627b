//! The states at each distance from the start.

use super::sweep::{Direction, Sweep};
use crate::puzzle::row::with_narrowest_row;
use crate::random::Random;
use crate::{DEFAULT_MEMORY, Job, Puzzle, Result, Row, Rules, State, pegs};

/// Which layer [`states_at`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    /// This many moves from the start.
    Exactly(usize),
    /// As far from the start as any state.
    Farthest,
}

/// The states at one distance from the start.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The distance.
    pub distance: usize,
    /// How many states lie at each distance up to it, as far as any do.
    pub sizes: Vec<u64>,
    /// The states, or a random choice of them where there are more than were asked for.
    pub states: Vec<State>,
}

/// How many states lie at each distance from the puzzle's start.
///
/// ```
/// use hanoi_core::{Job, Puzzle, distance_layers};
///
/// assert_eq!(distance_layers(&Puzzle::classic(2), &mut Job::default())?, [1, 2, 2, 4]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn distance_layers(puzzle: &Puzzle, job: &mut Job) -> Result<Vec<u64>> {
    Ok(states_at(puzzle, Distance::Farthest, 0, 0, job)?.sizes)
}

/// Up to `limit` of the states at some distance from the puzzle's start, chosen by `seed`.
pub fn states_at(
    puzzle: &Puzzle,
    distance: Distance,
    limit: usize,
    seed: u64,
    job: &mut Job,
) -> Result<Layer> {
    let rules = puzzle.rules()?;
    let start = puzzle.start(&rules)?;
    let mut sample = Sample { limit, offered: 0, states: Vec::new(), random: Random::new(seed) };
    let by_words = pegs::suits(&rules, rules.discs());
    let reaches_all = rules.has_tall_pegs() && rules.arcs().gap().is_none();
    if distance == Distance::Farthest && reaches_all {
        let (states, most) = if by_words {
            (
                pegs::distinct_states(&rules, &start),
                pegs::STATES_PER_BYTE * job.memory().max(DEFAULT_MEMORY / 100) as f64,
            )
        } else {
            (placements(&rules), f64::from(u32::MAX))
        };
        if states > most {
            return Err(job.over_budget());
        }
    }
    let sizes = if by_words {
        pegs::layers(&rules, &start, distance, &mut sample, job)?
    } else {
        with_narrowest_row!(rules, sweep_to(&rules, &start, distance, &mut sample, job))?
    };
    let distance =
        if let Distance::Exactly(distance) = distance { distance } else { sizes.len() - 1 };
    Ok(Layer { distance, sizes, states: sample.states })
}

fn placements(rules: &Rules) -> f64 {
    (rules.pegs() as f64).powi(rules.discs() as i32)
}

fn sweep_to<R: Row>(
    rules: &Rules,
    start: &State,
    wanted: Distance,
    sample: &mut Sample,
    job: &mut Job,
) -> Result<Vec<u64>> {
    let mut sweep = Sweep::new(rules, R::pack(start), Direction::Forward)?;
    let mut sizes = Vec::new();
    while sweep.width() > 0 {
        sizes.push(sweep.width() as u64);
        job.report_layer(sweep.width() as u64);
        if wanted == Distance::Exactly(sweep.depth()) {
            break;
        }
        sweep.forget_paths();
        job.reach(0.99 * (sweep.found() as f64 / placements(rules)).min(1.0));
        sweep.advance(job.memory(), job, |_| false)?;
    }
    if wanted == Distance::Farthest || wanted == Distance::Exactly(sizes.len() - 1) {
        sweep.rows_at(sizes.len() - 1).for_each(|row| sample.offer(|| start.rearranged(&row)));
    }
    Ok(sizes)
}

/// A uniform choice from a stream of states.
pub(crate) struct Sample {
    limit: usize,
    offered: usize,
    states: Vec<State>,
    random: Random,
}

impl Sample {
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
