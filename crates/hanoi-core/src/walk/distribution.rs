//! The chance that a walk has ended within so many moves.

use std::f64::consts::PI;

use num_complex::Complex64;

use super::Walk;
use super::WalkOptions;
use super::chain::{Chain, Fate};
use super::exact::Reducible;
use crate::Reason;
use crate::{Code, Job, Puzzle, Result};

/// The work, as steps times arcs, up to which a chain on three pegs is stepped, and any other.
const QUICK_STEPPING: f64 = 2e6;
const MAX_STEPPING: f64 = 3e10;
/// Once less than this is still walking, more steps change nothing.
const NEGLIGIBLE: f64 = 1e-15;

/// For each number of moves, rounded down, the chance that the walk has ended within that many.
/// On the classical and the linear puzzle they may be of any size, and each chance is good to 1e-6.
///
/// ```
/// use hanoi_core::{Job, Puzzle, WalkOptions, hitting_probability};
///
/// let chances = hitting_probability(&Puzzle::classic(3), &[6.0, 7.0], WalkOptions::default(), &mut Job::default())?;
/// assert!(chances[0] == 0.0 && (chances[1] - 1.0 / 1458.0).abs() < 1e-15);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn hitting_probability(
    puzzle: &Puzzle,
    moves: &[f64],
    options: WalkOptions,
    job: &mut Job,
) -> Result<Vec<f64>> {
    let walk = Walk::new(puzzle, options)?;
    if moves.iter().any(|moves| moves.is_nan() || *moves < 0.0) {
        return Err(Code::InvalidArgument.at("moves", Reason::TooFew { least: 0 }));
    }
    if walk.is_over_at_once() || moves.is_empty() {
        return Ok(vec![1.0; moves.len()]);
    }
    let moves: Vec<f64> = moves.iter().map(|moves| moves.floor()).collect();
    let most = moves.iter().copied().fold(0.0, f64::max);
    let arcs = 3.0_f64.powi(walk.rules.discs() as i32 + 1);
    match Reducible::gasket(&walk) {
        Some(gasket) if walk.rules.is_reversible() && (most + 100.0) * arcs > QUICK_STEPPING => {
            let invert = |(index, &within): (usize, &f64)| {
                job.reach(index as f64 / moves.len() as f64);
                job.spend(15 * TERMS as u64 * gasket.operations())?;
                Ok(invert(&gasket, within, walk.rules.classical().is_none()))
            };
            moves.iter().enumerate().map(invert).collect()
        }
        _ => step(&Chain::new(&walk, 24, job)?, &moves, most, job),
    }
}

/// Pushes the whole distribution along, one move at a time.
fn step(chain: &Chain, moves: &[f64], most: f64, job: &mut Job) -> Result<Vec<f64>> {
    let adjacency = &chain.graph.adjacency;
    let work = (adjacency.order() + adjacency.arc_count()) as f64;
    let too_long = || Code::TooLarge.at("moves", Reason::TooManySteps);
    // On an undirected graph the slowest walks last at least as many moves as there are states.
    if !chain.graph.directed
        && !chain.may_be_endless()
        && most.min(adjacency.order() as f64) * work > MAX_STEPPING
    {
        return Err(too_long());
    }

    let mut here = vec![0.0; adjacency.order()];
    here[chain.starts()].fill(1.0 / chain.starts().len() as f64);
    let mut next = here.clone();
    let collect = |chances: &mut [f64]| {
        chain.goals.iter().map(|&goal| std::mem::take(&mut chances[goal as usize])).sum::<f64>()
    };
    let mut ended = vec![if chain.walk.at_least_one_move { 0.0 } else { collect(&mut here) }];
    let mut walking = 1.0;
    while walking > NEGLIGIBLE && ended.len() as f64 <= most {
        if ended.len() as f64 * work > MAX_STEPPING {
            return Err(too_long());
        }
        job.afford(16 * ended.len() as u64)?;
        job.reach((ended.len() as f64 / most).max(walking.log(NEGLIGIBLE)));
        job.spend(2 * work as u64)?;
        next.fill(0.0);
        walking = 0.0;
        for (vertex, &chance) in here.iter().enumerate() {
            if chance > 0.0 && chain.fates[vertex] != Fate::Lost {
                let nexts = adjacency.successors(vertex);
                let share = chance / nexts.len() as f64;
                nexts.iter().for_each(|&target| next[target as usize] += share);
                walking += chance;
            }
        }
        ended.push((ended[ended.len() - 1] + collect(&mut next)).min(1.0));
        std::mem::swap(&mut here, &mut next);
    }
    Ok(moves.iter().map(|&within| ended[(within as usize).min(ended.len() - 1)]).collect())
}

/// The error from the circle's radius is e^−DAMPING.
const DAMPING: f64 = 20.0;
/// The terms that are summed, of which the last `AVERAGED` are weighted by Euler's method.
const TERMS: usize = 36;
const AVERAGED: usize = 14;
/// Up to here every term is summed, since the poles at negative z have not yet faded.
const SUMMED_IN_FULL: f64 = 64.0;
/// Beyond this, no single move is likely enough for its parity to matter.
const PARITY_FADES: f64 = 1e8;
/// Beyond this every walk on a gasket has ended, and w would underflow.
const FOREVER: f64 = 1e70;

/// Abate and Whitt's inversion: Cauchy's integral of E[z^T]/(1 − z) round a circle just inside the
/// unit one, by the trapezoidal rule. The terms alternate and vary smoothly, so a few dozen do.
/// A walk that `alternates` between two halves of its graph has a pole near z = −1 too, and there
/// the last terms count as well.
fn invert(gasket: &Reducible, within: f64, alternates: bool) -> f64 {
    if within == 0.0 {
        return gasket.transform(FOREVER.into()).re.max(0.0);
    }
    let moves = within.min(FOREVER);
    let term = |index: usize| {
        let (growth, angle) = (DAMPING / 2.0 / moves, PI * index as f64 / moves);
        // w = e^(growth + i·angle) − 1, without the cancellation.
        let w = Complex64::new(
            growth.exp_m1() * angle.cos() - 2.0 * (angle / 2.0).sin().powi(2),
            growth.exp() * angle.sin(),
        );
        let weight = if index == 0 || index as f64 >= moves { 0.5 } else { 1.0 };
        (gasket.transform(w) * (w + 1.0) / w).re
            * if index.is_multiple_of(2) { weight } else { -weight }
    };
    let sum: f64 = if moves <= SUMMED_IN_FULL {
        (0..=moves as usize).map(term).sum()
    } else {
        let last = moves as usize;
        let far_end = if alternates && moves < PARITY_FADES {
            euler_sum(&|index| term(last - index))
        } else {
            0.0
        };
        euler_sum(&term) + far_end
    };
    (sum * (DAMPING / 2.0).exp() / moves).clamp(0.0, 1.0)
}

/// The sum of a smoothly alternating series, from its first terms.
fn euler_sum(term: &dyn Fn(usize) -> f64) -> f64 {
    let mut sums: Vec<f64> = (0..TERMS).map(term).collect();
    (1..TERMS).for_each(|index| sums[index] += sums[index - 1]);
    for _ in 0..AVERAGED {
        sums = sums.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
    }
    sums[sums.len() - 1]
}
