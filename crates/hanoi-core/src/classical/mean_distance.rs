//! The mean distance between two states.

use crate::{Puzzle, Result};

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
    let mut undecided = vec![(([2, 1, 2, 0], 1), 1.0)];
    let mut saving = 0.0;
    for disc in (0..smaller).rev() {
        let mut next: Vec<(([u8; 4], i32), f64)> = Vec::new();
        for (((wanted, lead), chance), pegs) in
            undecided.iter().flat_map(|&case| (0..9).map(move |pegs| (case, pegs)))
        {
            let pegs = [pegs / 3, pegs / 3, pegs % 3, pegs % 3];
            let cost = |index: usize| i32::from(pegs[index] != wanted[index]);
            let lead = 2 * lead + cost(1) + cost(3) - cost(0) - cost(2);
            let case = ([0, 1, 2, 3].map(|index| (6 - pegs[index] - wanted[index]) % 3), lead);
            match next.iter_mut().find(|(known, _)| *known == case) {
                _ if lead <= -2 => saving += chance / 9.0 * f64::from(lead) * 2_f64.powi(disc),
                _ if lead >= 2 => {}
                Some((_, total)) => *total += chance / 9.0,
                None => next.push((case, chance / 9.0)),
            }
        }
        undecided = next;
    }
    saving
        + undecided.iter().map(|&((_, lead), chance)| chance * f64::from(lead.min(0))).sum::<f64>()
}
