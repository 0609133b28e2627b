//! The mean distance between two states.

use crate::{Puzzle, Result};
use std::collections::BTreeMap;

/// The mean over all ordered pairs of states, equal ones included. Over 2^n it tends to 466/885.
///
/// ```
/// assert!((hanoi_core::mean_distance(64)? / 2_f64.powi(64) - 466.0 / 885.0).abs() < 1e-12);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn mean_distance(discs: usize) -> Result<f64> {
    Puzzle::classic(discs.min(crate::MAX_DISCS + 1)).rules()?;
    // The largest disc agrees in a third of the pairs. In the rest, moving it once costs two
    // gatherings and a move, and moving it twice sometimes saves something.
    Ok((0..discs as i32).fold(0.0, |mean, smaller| {
        let gathering = (2_f64.powi(smaller) - 1.0) * 2.0 / 3.0;
        mean / 3.0 + (2.0 * gathering + 1.0 + saving(smaller)) * 2.0 / 3.0
    }))
}

/// The mean of min(0, twice − once), with so many smaller discs.
///
/// The distance to a tower is read off from the largest disc down: a disc that is not on the peg
/// wanted adds its power of two, and sends the smaller ones to the third peg. The difference is made
/// of four such distances, so follow their four pegs and the lead so far, in units of the power.
/// A lead of two or more either way can no longer be overturned.
fn saving(smaller: i32) -> f64 {
    // The disc goes from peg 0 to peg 1. Once: both states gather on 2. Twice: on 1, and on 0.
    let mut undecided = BTreeMap::new();
    undecided.insert(Comparison { wanted: [2, 1, 2, 0], lead: 1 }, 1.0);
    let mut saving = 0.0;
    for disc in (0..smaller).rev() {
        for (comparison, chance) in std::mem::take(&mut undecided) {
            for next in (0..9).map(|pegs| comparison.after(pegs / 3, pegs % 3)) {
                match next.lead {
                    ..=-2 => saving += chance / 9.0 * f64::from(next.lead) * 2_f64.powi(disc),
                    2.. => {}
                    _ => *undecided.entry(next).or_default() += chance / 9.0,
                }
            }
        }
    }
    saving
        + undecided.iter().map(|(last, chance)| chance * f64::from(last.lead.min(0))).sum::<f64>()
}

/// How twice compares with once, when the discs down to some size have been read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Comparison {
    /// Where the next disc is wanted: in the start for once and for twice, and then in the goal.
    wanted: [u8; 4],
    lead: i32,
}

impl Comparison {
    /// With one more disc read, which is on these pegs in the start and in the goal.
    fn after(self, start: u8, goal: u8) -> Self {
        let pegs = [start, start, goal, goal];
        let cost = |index: usize| i32::from(pegs[index] != self.wanted[index]);
        Self {
            wanted: [0, 1, 2, 3].map(|index| (6 - pegs[index] - self.wanted[index]) % 3),
            lead: 2 * self.lead + cost(1) + cost(3) - cost(0) - cost(2),
        }
    }
}
