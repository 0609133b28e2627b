//! The graph of three pegs as a Sierpiński gasket with unit edges: peg 0 at the lower left, peg 1
//! at the top, peg 2 at the lower right.

use crate::job::room_for;
use crate::{Arcs, Result};

/// The height of a triangle of side 1.
pub(crate) const TRIANGLE_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The corners of a triangle of side 1, in half edges across and rows down.
pub(crate) const CORNERS: [(u8, u8); 3] = [(0, 1), (1, 0), (2, 1)];

/// The corner of each peg within the copy for one peg, given those of the whole. Each copy is the
/// whole mirrored in the axis through its own corner, which brings the ends of each bridge together.
pub(crate) fn mirrored(corners: [usize; 3], copy: usize) -> [usize; 3] {
    let [first, second, third] = corners;
    [[first, third, second], [third, second, first], [second, first, third]][copy]
}

/// The position of every vertex.
pub(super) fn positions(discs: usize) -> Result<Vec<f32>> {
    let mut positions = room_for(2 * 3_usize.pow(discs as u32))?;
    place(discs, (0, 0), [0, 1, 2], &mut positions);
    Ok(positions)
}

/// Places a copy whose box begins at `origin`, and which has each peg at `corners[peg]`.
fn place(discs: usize, origin: (u32, u32), corners: [usize; 3], positions: &mut Vec<f32>) {
    for peg in 0..3 {
        let (across, down) = CORNERS[corners[peg]];
        let side = 1 << (discs - 1);
        let (x, y) = (origin.0 + u32::from(across) * side, origin.1 + u32::from(down) * side);
        if discs == 1 {
            positions.extend([x as f32 / 2.0, (f64::from(y) * TRIANGLE_HEIGHT) as f32]);
        } else {
            place(discs - 1, (x, y), mirrored(corners, peg), positions);
        }
    }
}

/// Every edge, or every arc if some is one-way: three copies of the smaller graph, and the bridges.
pub(super) fn edges(discs: usize, arcs: &Arcs) -> Result<Vec<u32>> {
    let listed = |&&(from, to): &&(usize, usize)| from < to || !arcs.are_symmetric();
    let bridges: Vec<_> = arcs.pairs().iter().filter(listed).collect();
    let mut edges = room_for(bridges.len() * (3_usize.pow(discs as u32) - 1))?;
    for order in (0..discs as u32).map(|smaller| 3_u32.pow(smaller)) {
        let copy = edges.len();
        for _ in 1..3 {
            let copied = edges.len();
            edges.extend_from_within(copied - copy..);
            edges[copied..].iter_mut().for_each(|vertex| *vertex += order);
        }
        for &&(from, to) in &bridges {
            let tower = (3 - from - to) as u32 * (order / 2);
            edges.extend([from as u32 * order + tower, to as u32 * order + tower]);
        }
    }
    Ok(edges)
}
