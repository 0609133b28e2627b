//! A chance from the transform of a walk on the gasket, in a time that does not grow with the moves.

use std::f64::consts::PI;

use num_complex::Complex64;

use crate::walk::exact::Reducible;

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

pub(super) fn effort(gasket: &Reducible) -> u64 {
    15 * TERMS as u64 * gasket.operations()
}

/// Abate and Whitt's inversion: Cauchy's integral of E[z^T]/(1 − z) round a circle just inside the
/// unit one, by the trapezoidal rule. The terms alternate and vary smoothly, so a few dozen do.
/// A walk that `alternates` between two halves of its graph has a pole near z = −1 too, and there
/// the last terms count as well.
pub(super) fn invert(gasket: &Reducible, within: f64, alternates: bool) -> f64 {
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
