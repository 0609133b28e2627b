//! The gasket's construction for any number of pegs: a ring of mirrored copies, one for each peg.

use std::f64::consts::PI;

/// The gap between two neighbouring copies, in widths of a copy, beyond one edge. Without it the
/// many bridges between them could not be told apart.
const GAP: f64 = 0.3;

/// The position of every vertex, with the edges between neighbours in the smallest rings of length 1.
pub(super) fn positions(discs: usize, pegs: usize) -> Vec<f32> {
    // Peg 0 is at the lower left and the last peg at the lower right, as on the gasket.
    let angle = |peg: usize| PI / 2.0 + (2 * peg + 1) as f64 * PI / pegs as f64;
    let ring: Vec<(f64, f64)> = (0..pegs).map(|peg| (angle(peg).cos(), angle(peg).sin())).collect();
    let side = 2.0 * (PI / pegs as f64).sin();

    let mut points = vec![(0.0, 0.0)];
    for _ in 0..discs {
        let width = 2.0 * points.iter().map(|&(x, _): &(f64, f64)| x.abs()).fold(0.0, f64::max);
        let radius = (width * (1.0 + GAP) + 1.0) / side;
        let copy = |peg: usize| {
            let (cos, sin) = ring[peg];
            points.iter().map(move |&(x, y)| {
                let along = 2.0 * (x * cos + y * sin) + radius;
                (along * cos - x, along * sin - y)
            })
        };
        points = (0..pegs).flat_map(copy).collect();
    }
    points.into_iter().flat_map(|(x, y)| [x as f32, y as f32]).collect()
}
