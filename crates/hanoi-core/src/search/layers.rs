//! The states at each distance from the start.

use super::hash::HashSearch;
use super::reservoir::{Reservoir, Sampling};
use super::{Direction, bitset, gasket};
use crate::job::too_much_work;
use crate::puzzle::Encoding;
use crate::puzzle::encoding::with_narrowest_encoding;
use crate::{Job, Puzzle, Result, Rules, State};

/// From this distance on, a layer of the gasket is worked out without those before it.
const FAR: u128 = 256;

/// Which layer [`states_at`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    /// This many moves from the start.
    Exactly(u128),
    /// As far from the start as any state.
    Farthest,
}

/// The states at one distance from the start.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The distance.
    pub distance: u128,
    /// How many states lie at it.
    pub count: u128,
    /// How many states lie at each distance up to it, as far as any do. It is empty where the
    /// layer was found without a search.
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
    let rules = puzzle.rules()?;
    let none = Sampling { limit: 0, seed: 0 };
    Ok(search(&rules, &puzzle.start(&rules)?, Distance::Farthest, none, job)?.sizes)
}

/// The states at some distance from the puzzle's start.
///
/// ```
/// # use hanoi_core::*;
/// let sampling = Sampling { limit: 3, seed: 1 };
/// let layer = states_at(&Puzzle::classic(3), Distance::Farthest, sampling, &mut Job::default())?;
/// assert_eq!((layer.distance, layer.count, layer.states.len()), (7, 8, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn states_at(
    puzzle: &Puzzle,
    distance: Distance,
    sampling: Sampling,
    job: &mut Job,
) -> Result<Layer> {
    let rules = puzzle.rules()?;
    let start = puzzle.start(&rules)?;
    let known = match distance {
        Distance::Exactly(distance) => Some(distance),
        Distance::Farthest => rules.classical().map(|rules| gasket::eccentricity(rules, &start)),
    };
    match (rules.gasket(), known) {
        (Some(rules), Some(distance @ FAR..)) => {
            gasket::layer(rules, &start, distance, sampling, job)
        }
        _ => search(&rules, &start, distance, sampling, job),
    }
}

fn search(
    rules: &Rules,
    start: &State,
    wanted: Distance,
    sampling: Sampling,
    job: &mut Job,
) -> Result<Layer> {
    let mut reservoir = Reservoir::new(sampling);
    let sizes = match rules.plain().filter(|&plain| bitset::suits(plain, rules.discs())) {
        Some(plain) => bitset::layers(plain, start, wanted, &mut reservoir, job)?,
        None => with_narrowest_encoding!(rules, layers(rules, start, wanted, &mut reservoir, job))?,
    };
    let last = sizes.len() - 1;
    let distance = if let Distance::Exactly(distance) = wanted { distance } else { last as u128 };
    let count = if distance == last as u128 { sizes[last].into() } else { 0 };
    Ok(Layer { distance, count, sizes, states: reservoir.states })
}

fn layers<E: Encoding>(
    rules: &Rules,
    start: &State,
    wanted: Distance,
    reservoir: &mut Reservoir,
    job: &mut Job,
) -> Result<Vec<u64>> {
    let reaches_all =
        rules.known().is_some_and(|known| known.has_tall_pegs() && known.arcs().gap().is_none());
    if wanted == Distance::Farthest && reaches_all && rules.placements() > f64::from(u32::MAX) {
        return Err(too_much_work());
    }
    let mut search = HashSearch::new(rules, &[E::pack(start)], Direction::Forward)?;
    let mut sizes = Vec::new();
    while search.width() > 0 {
        sizes.push(search.width() as u64);
        job.report_layer(search.width() as u64);
        if wanted == Distance::Exactly(search.depth() as u128) {
            break;
        }
        search.forget_paths();
        job.reach(0.99 * (search.found() as f64 / rules.placements()).min(1.0));
        search.advance(job.memory(), job, |_| false)?;
    }
    if wanted == Distance::Farthest || wanted == Distance::Exactly(sizes.len() as u128 - 1) {
        search.rows_at(sizes.len() - 1).for_each(|row| reservoir.offer(|| start.rearranged(&row)));
    }
    Ok(sizes)
}
