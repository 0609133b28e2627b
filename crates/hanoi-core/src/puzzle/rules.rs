//! A puzzle's rules, checked.

use super::{Arcs, Family, MAX_DISCS, MAX_PEGS, MIN_PEGS, Puzzle};
use crate::{Code, Reason, Result};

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
    /// The same if there were no slack.
    pub(super) smaller: [u8; MAX_DISCS + 1],
    /// Whether a disc that may lie on another may also lie on all that the other may.
    pub(super) transitive: bool,
    pub(super) family: Family,
}

impl Rules {
    /// How many ways there are to give each disc a peg.
    pub(crate) fn placements(&self) -> f64 {
        (self.pegs as f64).powi(self.discs as i32)
    }

    pub(super) fn new(puzzle: &Puzzle) -> Result<Self> {
        let Puzzle {
            ref sizes,
            pegs,
            capacities: _,
            ref arcs,
            lift,
            slack,
            irregular,
            from: _,
            to: _,
        } = *puzzle;
        let discs = sizes.len();
        check_range("discs", discs, 1, MAX_DISCS)?;
        check_range("pegs", pegs, MIN_PEGS, MAX_PEGS)?;
        if lift == 0 {
            return Err(Code::InvalidPuzzle.at("lift", Reason::TooFew { least: 1 }));
        }
        if let Some(at) = sizes.windows(2).position(|pair| pair[1] < pair[0]) {
            return Err(Code::InvalidPuzzle.at("discs", Reason::SizesFall { disc: at + 2 }));
        }

        let (too_small, smaller) = (too_small(sizes, slack), too_small(sizes, 0));
        let transitive =
            (1..=discs).all(|disc| too_small[usize::from(too_small[disc]) + 1] == too_small[disc]);
        let rules = Self {
            discs,
            pegs,
            capacities: capacities(puzzle)?,
            arcs: Arcs::new(pegs, arcs.as_deref())?,
            lift: lift.min(discs),
            irregular: irregular && too_small[discs] > 0,
            too_small,
            smaller,
            transitive,
            family: Family::General,
        }
        .classified();
        if rules.known().is_none() && rules.first_state().is_none() {
            return Err(Code::InvalidPuzzle.at("puzzle", Reason::NoStates));
        }
        Ok(rules)
    }

    /// How many discs there are.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle::classic(3).rules()?.discs(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn discs(&self) -> usize {
        self.discs
    }

    /// How many pegs there are.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle::classic(3).rules()?.pegs(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The most discs that each peg can hold.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle::classic(3).rules()?.capacities(), [3, 3, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn capacities(&self) -> &[usize] {
        &self.capacities[..self.pegs]
    }

    /// The allowed from→to pairs.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle::classic(3).rules()?.arcs().pairs().len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arcs(&self) -> &Arcs {
        &self.arcs
    }

    /// The most discs that one move carries.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// assert_eq!(Puzzle::classic(3).rules()?.lift(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lift(&self) -> usize {
        self.lift
    }

    /// Whether the size rule lets disc `upper` lie on disc `lower`, where 0 is the ground.
    #[inline]
    pub(crate) fn may_lie_on(&self, upper: usize, lower: usize) -> bool {
        lower.wrapping_sub(1) >= usize::from(self.too_small[upper])
    }
}

pub(super) fn check_range(field: &str, value: usize, least: usize, most: usize) -> Result<()> {
    let code = match value {
        _ if value < least => Code::InvalidPuzzle,
        _ if value > most => Code::TooLarge,
        _ => return Ok(()),
    };
    Err(code.at(field, Reason::OutOfRange { least, most }))
}

fn too_small(sizes: &[u32], slack: u32) -> [u8; MAX_DISCS + 1] {
    let mut counts = [0; MAX_DISCS + 1];
    for (count, size) in counts[1..].iter_mut().zip(sizes) {
        *count = sizes.partition_point(|base| base.saturating_add(slack) < *size) as u8;
    }
    counts
}

fn capacities(puzzle: &Puzzle) -> Result<[usize; MAX_PEGS]> {
    let (discs, pegs) = (puzzle.sizes.len(), puzzle.pegs);
    let mut capacities = [discs; MAX_PEGS];
    let Some(stated) = &puzzle.capacities else { return Ok(capacities) };
    if stated.len() != pegs {
        let reason = Reason::HeightsForOtherPegs { given: stated.len(), pegs };
        return Err(Code::InvalidPuzzle.at("capacities", reason));
    }
    for (capacity, &stated) in capacities.iter_mut().zip(stated) {
        *capacity = stated.min(discs);
    }
    let room: usize = capacities[..pegs].iter().sum();
    if room < discs {
        return Err(Code::InvalidPuzzle.at("capacities", Reason::NoRoom { room, discs }));
    }
    Ok(capacities)
}
