//! A state sits at the place of its discs' pegs, whatever else the rules allow or forbid. The states
//! that share a place, since they differ in order or colour, make a cluster there.

use std::f32::consts::TAU;
use std::ops::Range;

use super::gasket::TRIANGLE_HEIGHT;
use super::{Point, nested, stress};
use crate::graph::{Adjacency, Graph};
use crate::sorting::sorted;
use crate::{Job, Result, Rules, State};

/// The radius of a cluster that is one ring, and of one that is a disc.
const RING: f32 = 0.3;
const DISC: f32 = 0.42;
/// The most states in a ring round a centre, and in one without.
const MOST_SATELLITES: usize = 6;
const MOST_IN_RING: usize = 24;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// The gap between copies in a grid, in widths of a copy, beyond one edge.
const GRID_GAP: f32 = 0.2;
/// How far the middle of a shortcut lies off the straight line, for each unit of its length.
const BOW: f32 = 0.16;
/// The most places of which the empty ones are listed.
const MAX_WITH_HOLES: f64 = 20_000.0;

/// The corners of a triangle of side 1, from its centre.
const CORNERS: [Point; 3] = {
    let third = TRIANGLE_HEIGHT as f32 / 3.0;
    [[-0.5, third], [0.0, -2.0 * third], [0.5, third]]
};

/// The place for each way of giving the discs their pegs.
pub(super) enum Frame {
    /// Three pegs, with the discs in classes from the smallest. One disc makes three copies of what the
    /// smaller ones make, as on the gasket; several of a class make a triangular grid of copies.
    Triangles(Vec<Range<usize>>),
    /// Rings within rings, for each placement.
    Nested { pegs: usize, positions: Vec<f32> },
}

impl Frame {
    pub fn nested(rules: &Rules) -> Self {
        Self::Nested {
            pegs: rules.pegs(),
            positions: nested::positions(rules.discs(), rules.pegs()),
        }
    }

    fn place(&self, places: &[u8]) -> Point {
        let classes = match self {
            Self::Triangles(classes) => classes,
            Self::Nested { pegs, positions } => {
                let number =
                    places.iter().rev().fold(0, |number, &peg| number * pegs + usize::from(peg));
                return positions.as_chunks().0[number];
            }
        };
        let ([mut x, mut y], mut side) = ([0.0; 2], 0.0);
        for class in classes {
            let pegs = &places[class.clone()];
            let pitch = 1.0 + side * if class.len() > 1 { 1.0 + GRID_GAP } else { 1.0 };
            if let [peg] = *pegs {
                let [across, down] = CORNERS[usize::from(peg)];
                let along = 6.0 * (x * across + y * down);
                [x, y] = [along * across - x, along * down - y];
            }
            for [across, down] in pegs.iter().map(|&peg| CORNERS[usize::from(peg)]) {
                [x, y] = [x + pitch * across, y + pitch * down];
            }
            side += pitch * class.len() as f32;
        }
        [x + side * CORNERS[2][0], y - side * CORNERS[1][1]]
    }

    /// The middle of the copy that a placement lies in, where so many of the smallest discs are free.
    fn middle(&self, places: &[u8], free: usize, pegs: usize) -> Point {
        let mut places = places.to_vec();
        (0..pegs).fold([0.0; 2], |[x, y], peg| {
            places[..free].fill(peg as u8);
            let [across, down] = self.place(&places);
            [x + across / pegs as f32, y + down / pegs as f32]
        })
    }

    pub fn positions(
        &self,
        graph: &Graph,
        classes: &[Range<usize>],
        job: &mut Job,
    ) -> Result<Vec<Point>> {
        let clusters = clusters(graph, classes, job)?;
        let anchor = |members: &Vec<usize>| {
            let state = graph.vertices.state(members[0]);
            let (centre, middle) = (
                self.place(&state.places()),
                self.middle(&state.places(), classes[0].end, state.pegs()),
            );
            (centre, (centre[1] - middle[1]).atan2(centre[0] - middle[0]))
        };
        let has_centres = classes.iter().all(|class| class.len() == 1);
        Ok(arrange(&clusters, clusters.iter().map(anchor), has_centres))
    }

    /// For each edge, how far it bows to the right. One that Lucas's rules lack would run along those
    /// that they have, so it bows out of the copy that it crosses.
    pub fn bends(&self, graph: &Graph, edges: &[u32], job: &mut Job) -> Result<Vec<f32>> {
        job.spend(300 * edges.len() as u64)?;
        let bend = |ends: &[u32; 2]| {
            let [from, to] = ends.map(|end| graph.vertices.state(end as usize));
            let (pegs, from, to) = (from.pegs(), from.places(), to.places());
            let moved = (0..from.len()).rfind(|&disc| from[disc] != to[disc]).unwrap_or(0);
            if from[..moved].iter().all(|&peg| peg != from[moved] && peg != to[moved]) {
                return 0.0;
            }
            let ([ax, ay], [bx, by]) = (self.place(&from), self.place(&to));
            let [x, y] = self.middle(&from, moved + 1, pegs);
            let middle_is_right = (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 0.0;
            if middle_is_right { -BOW } else { BOW }
        };
        let bends: Vec<_> = edges.as_chunks().0.iter().map(bend).collect();
        Ok(if bends.iter().all(|&bend| bend == 0.0) { Vec::new() } else { bends })
    }

    /// The places that overfill a peg.
    pub fn holes(&self, rules: &Rules) -> Vec<Point> {
        let placements =
            if rules.placements() <= MAX_WITH_HOLES { rules.placements() as usize } else { 0 };
        let hole = |number: usize| {
            let peg_of = |disc| (number / rules.pegs().pow(disc as u32) % rules.pegs()) as u8;
            let places: Vec<_> = (0..rules.discs()).map(peg_of).collect();
            let state = State::sorted(&places, rules.pegs());
            let overfills =
                state.piles().zip(rules.capacities()).any(|(pile, &room)| pile.len() > room);
            overfills.then(|| self.place(&places))
        };
        (0..placements).filter_map(hole).collect()
    }
}

/// Clusters where there is no frame for them: they are laid out by stress, as a graph of their own.
pub(super) fn by_stress(
    graph: &Graph,
    classes: &[Range<usize>],
    job: &mut Job,
) -> Result<Vec<Point>> {
    let clusters = clusters(graph, classes, job)?;
    let mut cluster_of = vec![0; graph.vertices.order()];
    for (cluster, members) in (0..).zip(&clusters) {
        members.iter().for_each(|&vertex| cluster_of[vertex] = cluster);
    }
    let mut between = Adjacency::empty();
    for members in &clusters {
        let nexts = members.iter().flat_map(|&vertex| graph.adjacency.successors(vertex));
        let mut nexts: Vec<u32> = nexts.map(|&next| cluster_of[next as usize]).collect();
        nexts.sort_unstable();
        nexts.dedup();
        between.push_vertex(&nexts);
    }
    let centres = stress::spaced(&between, 1.0, job)?;
    Ok(arrange(&clusters, centres.into_iter().map(|centre| (centre, 0.0)), false))
}

/// The vertices that have as many of each class on each peg. In each cluster they are in an order that
/// does not depend on the names of the pegs, and a state with every stack in order is the first.
fn clusters(graph: &Graph, classes: &[Range<usize>], job: &mut Job) -> Result<Vec<Vec<usize>>> {
    job.spend(1_500 * graph.vertices.order() as u64)?;
    let keys = (0..graph.vertices.order()).map(|vertex| {
        let state = graph.vertices.state(vertex);
        let mut place = state.places();
        classes.iter().for_each(|class| place[class.clone()].sort_unstable());
        let mut beneath = vec![0; place.len()];
        for pair in state.piles().flat_map(|pile| pile.windows(2)) {
            beneath[usize::from(pair[0]) - 1] = pair[1];
        }
        (place, !state.is_in_order(), beneath, vertex)
    });
    let keys = sorted(keys);
    let runs = keys.chunk_by(|one, next| one.0 == next.0);
    Ok(runs.map(|run| run.iter().map(|key| key.3).collect()).collect())
}

/// Sets each cluster out round its centre, from its bearing on.
fn arrange(
    clusters: &[Vec<usize>],
    anchors: impl Iterator<Item = (Point, f32)>,
    has_centres: bool,
) -> Vec<Point> {
    let mut points = vec![[0.0; 2]; clusters.iter().map(Vec::len).sum()];
    for (members, ([x, y], bearing)) in clusters.iter().zip(anchors) {
        let (centre, around) = members.split_at(usize::from(has_centres || members.len() == 1));
        centre.iter().for_each(|&vertex| points[vertex] = [x, y]);
        let (most_in_ring, hollow) =
            if has_centres { (MOST_SATELLITES, 0.25) } else { (MOST_IN_RING, 0.0) };
        for (index, &vertex) in around.iter().enumerate() {
            let share = index as f32 / around.len() as f32;
            let (radius, angle) = if around.len() <= most_in_ring {
                (RING, TAU * share)
            } else {
                let area = hollow + (1.0 - hollow) * (share + 0.5 / around.len() as f32);
                (DISC * area.sqrt(), GOLDEN_ANGLE * index as f32)
            };
            let (sin, cos) = (bearing + angle).sin_cos();
            points[vertex] = [x + radius * cos, y + radius * sin];
        }
    }
    points
}
