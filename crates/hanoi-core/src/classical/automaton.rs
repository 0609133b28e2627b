//! Whether the largest disc that differs moves once or twice, by Romik's automaton (2006).
//!
//! The *score* is by how much the route with two moves is the longer, in units that halve with each
//! disc. A disc changes it by at most 2, so all the smaller ones together cannot overturn a score of ±2.
//! The scores −1, 0 and 1 are the automaton's open states.

use super::{classical_rules, swap_others};
use crate::{Puzzle, Result};

/// One disc, as [`once_or_twice`] reads it. Each pair is for the start and the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AutomatonStep {
    /// The disc's number.
    pub disc: usize,
    /// The pegs that it lies on.
    pub pegs: [usize; 2],
    /// The points for lying on each peg: 1 where the route with one move wants the disc, and −1 where
    /// the other does.
    pub points: [[i8; 3]; 2],
    /// Twice the score before, plus this disc's points.
    pub score: i8,
}

/// Reads the start and the goal of a classical puzzle, from the largest disc that differs until the
/// answer is sure. That disc moves once if the last score is positive, twice if it is negative, and
/// either way if it is 0. Equal states give no steps.
///
/// ```
/// # use hanoi_core::*;
/// let steps = once_or_twice(&Puzzle::classic(3).between("ABB", "BAA"))?;
/// assert_eq!(steps.iter().map(|step| step.score).collect::<Vec<_>>(), [1, 0, -2]);
/// # Ok::<(), Error>(())
/// ```
pub fn once_or_twice(puzzle: &Puzzle) -> Result<Vec<AutomatonStep>> {
    let rules = classical_rules(puzzle)?;
    let ends = [puzzle.start(&rules)?.places(), puzzle.goal(&rules)?.places()];
    let pegs_of = |disc: usize| ends.each_ref().map(|places| usize::from(places[disc - 1]));
    let differs = |&disc: &usize| pegs_of(disc)[0] != pegs_of(disc)[1];
    let Some(largest) = (1..=rules.discs()).rfind(differs) else { return Ok(Vec::new()) };

    let pegs = pegs_of(largest);
    let mut points = [[1; 3]; 2];
    for end in 0..2 {
        (points[end][pegs[end]], points[end][pegs[1 - end]]) = (0, -1);
    }
    let mut score = 1;
    let mut steps = vec![AutomatonStep { disc: largest, pegs, points, score }];
    for disc in (1..largest).rev() {
        let pegs = pegs_of(disc);
        score = 2 * score + points[0][pegs[0]] + points[1][pegs[1]];
        steps.push(AutomatonStep { disc, pegs, points, score });
        if score.abs() >= 2 {
            break;
        }
        points.iter_mut().zip(pegs).for_each(|(points, peg)| swap_others(points, peg));
    }
    Ok(steps)
}
