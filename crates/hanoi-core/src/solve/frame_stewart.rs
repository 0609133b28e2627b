//! Frame and Stewart's strategy: park some small discs using every peg, move the rest without the
//! parking peg, and bring the small ones back.

use super::construct::with_parked;
use crate::puzzle::{MAX_DISCS, MAX_PEGS};
use crate::{Code, Job, Puzzle, Reason, Result, Solution};

/// The strategy's number of moves, for each number of pegs and of discs.
pub(crate) struct Lengths(Vec<[u128; MAX_DISCS + 1]>);

impl Lengths {
    pub fn new(pegs: usize, discs: usize) -> Self {
        // Two pegs can move one disc and no more.
        let two_pegs =
            std::array::from_fn(|discs| if discs < 2 { discs as u128 } else { u128::MAX });
        let mut lengths = Self(vec![two_pegs; pegs + 1]);
        for (pegs, discs) in (3..=pegs).flat_map(|pegs| (2..=discs).map(move |discs| (pegs, discs)))
        {
            lengths.0[pegs][discs] = lengths.cost(pegs, discs, lengths.best_split(pegs, discs));
        }
        lengths
    }

    pub fn of(&self, pegs: usize, discs: usize) -> u128 {
        self.0[pegs][discs]
    }

    fn cost(&self, pegs: usize, discs: usize, parked: usize) -> u128 {
        (2 * self.of(pegs, parked)).saturating_add(self.of(pegs - 1, discs - parked))
    }

    pub fn best_split(&self, pegs: usize, discs: usize) -> usize {
        (0..discs).rev().min_by_key(|&parked| self.cost(pegs, discs, parked)).unwrap_or(0)
    }
}

/// The most discs for which the strategy is known to be shortest on so many pegs: on four by
/// Bousch's theorem, on five by Hinz and Petr's search, and otherwise where each disc has a peg to
/// wait on, so that none moves more than the twice that it must.
pub(crate) fn proven_up_to(pegs: usize) -> usize {
    match pegs {
        3 | 4 => MAX_DISCS,
        5 => 20,
        _ => pegs - 1,
    }
}

/// What [`frame_stewart`] finds.
#[derive(Clone, Debug)]
pub struct FrameStewart {
    /// The number of moves for each number of parked discs, from 0.
    pub costs: Vec<u128>,
    /// How many discs the solution parks.
    pub split: usize,
    /// The solution, from the first peg to the last. It parks on the second.
    pub solution: Solution,
}

/// The strategy for a tower, parking `split` discs or else the best number.
///
/// ```
/// use hanoi_core::{Job, frame_stewart};
///
/// let strategy = frame_stewart(30, 4, None, &mut Job::default())?;
/// assert_eq!(strategy.solution.route().length(), 1025);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn frame_stewart(
    discs: usize,
    pegs: usize,
    split: Option<usize>,
    job: &mut Job,
) -> Result<FrameStewart> {
    let puzzle = Puzzle { pegs, ..Puzzle::classic(discs.min(MAX_DISCS + 1)) };
    let rules = puzzle.rules()?;
    let standard = rules.standard().ok_or_else(|| {
        Code::InvalidPuzzle.at("pegs", Reason::OutOfRange { least: 4, most: MAX_PEGS })
    })?;
    let lengths = Lengths::new(pegs, discs);
    let costs: Vec<_> = (0..discs).map(|parked| lengths.cost(pegs, discs, parked)).collect();
    let split = split.unwrap_or_else(|| lengths.best_split(pegs, discs));
    let &cost = costs.get(split).ok_or_else(|| {
        Code::InvalidArgument.at("split", Reason::OutOfRange { least: 0, most: discs - 1 })
    })?;
    let proven = cost == lengths.of(pegs, discs) && discs <= proven_up_to(pegs);
    let solution = Solution {
        start: puzzle.start(&rules)?,
        script: with_parked(standard, split, job)?,
        proven,
    };
    Ok(FrameStewart { costs, split, solution })
}
