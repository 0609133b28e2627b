//! Whether a state is on the shortest path, by a rule that reads it from the largest disc down.

use super::{classical_rules, swap_others};
use crate::{Puzzle, Result};

/// What a peg is to the tower that a disc and the smaller ones form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum PegRole {
    /// The tower comes from here.
    Source,
    /// The disc never lies here.
    Spare,
    /// The tower is going here.
    Target,
}

/// One disc, as [`on_shortest_path`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PathStep {
    /// The disc's number.
    pub disc: usize,
    /// The peg that it lies on.
    pub peg: usize,
    /// The role of each peg.
    pub roles: [PegRole; 3],
    /// The moves that this disc and the larger ones account for, or `None` if it is off the path.
    pub moves: Option<u128>,
}

/// Reads the start of a classical puzzle, until a disc shows that it is off the shortest path from the
/// first peg to the last. Otherwise the last step says how many moves of that path lead there.
///
/// ```
/// # use hanoi_core::*;
/// let steps = on_shortest_path(&Puzzle::classic(4).between("ABBA", "C"))?;
/// assert_eq!(steps.last().unwrap().moves, Some(6));
/// # Ok::<(), Error>(())
/// ```
pub fn on_shortest_path(puzzle: &Puzzle) -> Result<Vec<PathStep>> {
    let places = puzzle.start(&classical_rules(puzzle)?)?.places();
    let (mut roles, mut moves) = ([PegRole::Source, PegRole::Spare, PegRole::Target], Some(0));
    let steps = (1..=places.len()).rev().map_while(|disc| {
        let (peg, before) = (usize::from(places[disc - 1]), moves?);
        moves = match roles[peg] {
            PegRole::Source => Some(before),
            PegRole::Spare => None,
            PegRole::Target => Some(before + (1 << (disc - 1))),
        };
        let step = PathStep { disc, peg, roles, moves };
        swap_others(&mut roles, peg);
        Some(step)
    });
    Ok(steps.collect())
}
