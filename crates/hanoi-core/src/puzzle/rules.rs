//! A puzzle's rules, checked, and the properties by which fast paths are chosen.

use super::{Arcs, MAX_DISCS, MAX_PEGS, MIN_PEGS, Puzzle};
use crate::{Code, Result};

/// The checked rules of a [`Puzzle`]. Options that make no difference are reduced to their defaults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) discs: usize,
    pub(super) pegs: usize,
    pub(super) capacities: [usize; MAX_PEGS],
    pub(super) arcs: Arcs,
    pub(super) lift: usize,
    pub(super) irregular: bool,
    /// For each disc, how many of the lowest-numbered discs are too small to bear it.
    pub(super) too_small: [u8; MAX_DISCS + 1],
    /// Whether a disc that may lie on another may also lie on all that the other may.
    pub(super) transitive: bool,
}

impl Rules {
    pub(super) fn new(puzzle: &Puzzle) -> Result<Self> {
        let Puzzle { ref sizes, pegs, lift, slack, .. } = *puzzle;
        let discs = sizes.len();
        check_range("discs", discs, 1, MAX_DISCS)?;
        check_range("pegs", pegs, MIN_PEGS, MAX_PEGS)?;
        if lift == 0 {
            return Err(Code::InvalidPuzzle.at("lift", "a move carries a disc; use 1 or more"));
        }
        if let Some(at) = sizes.windows(2).position(|pair| pair[1] < pair[0]) {
            let (first, second) = (at + 1, at + 2);
            let message =
                format!("disc {second} is smaller than disc {first}; list the smallest first");
            return Err(Code::InvalidPuzzle.at("discs", message));
        }

        let mut too_small = [0; MAX_DISCS + 1];
        for (count, size) in too_small[1..].iter_mut().zip(sizes) {
            *count = sizes.partition_point(|base| base.saturating_add(slack) < *size) as u8;
        }
        let transitive =
            (1..=discs).all(|disc| too_small[usize::from(too_small[disc]) + 1] == too_small[disc]);
        Ok(Self {
            discs,
            pegs,
            capacities: capacities(puzzle)?,
            arcs: Arcs::new(pegs, puzzle.arcs.as_deref())?,
            lift: lift.min(discs),
            irregular: puzzle.irregular && too_small[discs] > 0,
            too_small,
            transitive,
        })
    }

    /// How many discs there are.
    pub fn discs(&self) -> usize {
        self.discs
    }

    /// How many pegs there are.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The most discs that each peg can hold.
    pub fn capacities(&self) -> &[usize] {
        &self.capacities[..self.pegs]
    }

    /// The allowed from→to pairs.
    pub fn arcs(&self) -> &Arcs {
        &self.arcs
    }

    /// The most discs that one move carries.
    pub fn lift(&self) -> usize {
        self.lift
    }

    /// Whether the size rule lets disc `upper` lie on disc `lower`, where 0 is the ground.
    #[inline]
    pub(crate) fn may_lie_on(&self, upper: usize, lower: usize) -> bool {
        lower.wrapping_sub(1) >= usize::from(self.too_small[upper])
    }

    /// Whether any disc may lie on any other.
    pub(crate) fn has_discs_alike(&self) -> bool {
        self.may_lie_on(self.discs, 1)
    }

    /// Whether every peg can hold all the discs.
    pub(crate) fn has_tall_pegs(&self) -> bool {
        self.capacities().iter().all(|&capacity| capacity == self.discs)
    }

    /// Whether states that no move can build are admitted.
    pub(crate) fn is_irregular(&self) -> bool {
        self.irregular
    }

    /// Whether the discs of every stack are always in the order of their numbers.
    pub fn keeps_order(&self) -> bool {
        !self.irregular && (2..=self.discs).all(|disc| !self.may_lie_on(disc, disc - 1))
    }

    /// Whether these are Lucas's rules but for the number of pegs and the arcs.
    pub fn is_plain(&self) -> bool {
        self.keeps_order() && self.lift == 1 && self.has_tall_pegs()
    }

    /// Whether these are Lucas's rules but for the number of pegs.
    pub fn is_standard(&self) -> bool {
        self.is_plain() && self.arcs.are_complete()
    }

    /// Whether these are Lucas's rules.
    pub fn is_classical(&self) -> bool {
        self.is_standard() && self.pegs == 3
    }

    /// Whether the rules alone show that every move can be undone.
    pub fn is_reversible(&self) -> bool {
        !self.irregular && self.arcs.are_symmetric()
    }

    /// The rules restricted to regular states, if moves can never leave those.
    pub(crate) fn regular_part(&self) -> Option<Self> {
        self.transitive.then(|| Self { irregular: false, ..self.clone() })
    }

    /// The rules with pegs of any height, but with no way onto those that hold fewer than `least` discs.
    pub(crate) fn with_tall_pegs(&self, least: usize) -> Self {
        let arcs = self.arcs.leading_to(|peg| self.capacities[peg] >= least);
        Self { capacities: [self.discs; MAX_PEGS], arcs, ..self.clone() }
    }

    /// The same rules for the smallest `discs` discs alone.
    pub(crate) fn for_smallest(&self, discs: usize) -> Self {
        let capacities = self.capacities.map(|capacity| capacity.min(discs));
        Self { discs, capacities, lift: self.lift.min(discs), ..self.clone() }
    }
}

fn check_range(field: &str, value: usize, least: usize, most: usize) -> Result<()> {
    let code = match value {
        _ if value < least => Code::InvalidPuzzle,
        _ if value > most => Code::TooLarge,
        _ => return Ok(()),
    };
    Err(code.at(field, format!("use {least} to {most} {field}")))
}

fn capacities(puzzle: &Puzzle) -> Result<[usize; MAX_PEGS]> {
    let (discs, pegs) = (puzzle.sizes.len(), puzzle.pegs);
    let mut capacities = [discs; MAX_PEGS];
    let Some(stated) = &puzzle.capacities else { return Ok(capacities) };
    if stated.len() != pegs {
        let message = format!("{} given for {pegs} pegs; give one for each peg", stated.len());
        return Err(Code::InvalidPuzzle.at("capacities", message));
    }
    for (capacity, &stated) in capacities.iter_mut().zip(stated) {
        *capacity = stated.min(discs);
    }
    let room: usize = capacities[..pegs].iter().sum();
    if room < discs {
        let message =
            format!("the pegs hold {room} of the {discs} discs; raise a peg or remove a disc");
        return Err(Code::InvalidPuzzle.at("capacities", message));
    }
    Ok(capacities)
}
