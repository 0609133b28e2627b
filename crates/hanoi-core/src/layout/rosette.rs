//! A drawing without crossings, in which passing the colours round is a turn of the page.
//!
//! Where all discs are alike but for colour, giving each the next one's colour maps the graph onto
//! itself. Simulated annealing (after Davidson and Harel) moves whole orbits of that map, so every
//! drawing that it tries has the symmetry.

use std::f32::consts::TAU;

use super::Point;
use crate::graph::Graph;
use crate::puzzle::KnownRules;
use crate::random::Random;
use crate::{Job, Result, Rules, State};

/// The most vertices for which the search has a fair chance.
const MAX_ORDER: usize = 48;
const ATTEMPTS: u64 = 8;
const STEPS: usize = 12_000;
/// What a crossing costs, in the units of a squared edge length.
const CROSSING: f32 = 40.0;

/// The drawing, if the puzzle has this symmetry and one without crossings is found.
pub(super) fn positions(rules: &Rules, graph: &Graph, job: &mut Job) -> Result<Option<Vec<Point>>> {
    let (discs, order) = (rules.discs(), graph.vertices.order());
    if discs < 2 || order > MAX_ORDER || !rules.known().is_some_and(KnownRules::has_discs_alike) {
        return Ok(None);
    }
    let adjacency = graph.adjacency.undirected();
    let edges: Vec<_> = adjacency.arcs().filter(|(source, target)| source < target).collect();
    if adjacency.components().len() > 1 || edges.len() + 6 > 3 * order {
        return Ok(None);
    }
    let recolour = |vertex: usize| {
        let state = graph.vertices.state(vertex);
        let next = |&cell: &u8| if cell == 0 { 0 } else { cell % discs as u8 + 1 };
        let cells: Vec<u8> = state.cells().iter().map(next).collect();
        graph.vertices.vertex(&State::from_cells(&cells, rules.pegs()))
    };
    let orbits: Vec<Vec<usize>> = (0..order)
        .map(|vertex| std::iter::successors(Some(vertex), |&at| recolour(at)).take(discs).collect())
        .filter(|orbit: &Vec<usize>| orbit.iter().min() == orbit.first())
        .collect();

    let edges =
        edges.into_iter().map(|(first, second)| [first as usize, second as usize]).collect();
    let mut drawing = Drawing { points: vec![[0.0; 2]; order], edges };
    let mut best: Option<(f32, Vec<Point>)> = None;
    for attempt in 0..ATTEMPTS {
        job.reach(attempt as f64 / ATTEMPTS as f64);
        job.spend(2_000 * STEPS as u64)?;
        drawing.anneal(&orbits, &mut Random::new(attempt));
        let energy = orbits.iter().map(|orbit| drawing.energy(orbit[0])).sum();
        let is_plane = drawing.edges.iter().all(|&edge| drawing.crossings(edge) == 0);
        if is_plane && best.as_ref().is_none_or(|(least, _)| energy < *least) {
            best = Some((energy, drawing.points.clone()));
        }
    }
    Ok(best.map(|(_, points)| upright(&points)))
}

struct Drawing {
    points: Vec<Point>,
    edges: Vec<[usize; 2]>,
}

impl Drawing {
    fn anneal(&mut self, orbits: &[Vec<usize>], random: &mut Random) {
        let reach = (self.points.len() as f32).sqrt();
        let jog = |size: f32, random: &mut Random| size * (2.0 * random.unit() - 1.0);
        for orbit in orbits {
            self.place(orbit, [jog(reach, random), jog(reach, random)]);
        }
        for step in 0..STEPS {
            let heat = 0.0005_f32.powf((step as f32 / STEPS as f32).powi(2));
            let orbit = &orbits[random.below(orbits.len())];
            let (old, before) = (self.points[orbit[0]], self.energy(orbit[0]));
            let size = reach * heat.sqrt() * random.unit();
            self.place(orbit, [old[0] + jog(size, random), old[1] + jog(size, random)]);
            let allowance = -CROSSING * heat * (1.0 - random.unit()).ln();
            if self.energy(orbit[0]) - before > allowance {
                self.place(orbit, old);
            }
        }
    }

    fn place(&mut self, orbit: &[usize], point: Point) {
        for (turns, &vertex) in orbit.iter().enumerate() {
            self.points[vertex] = turned(point, TAU * turns as f32 / orbit.len() as f32);
        }
    }

    /// The part of the drawing's ugliness that one vertex has a share in.
    fn energy(&self, vertex: usize) -> f32 {
        let crowding = |squared_distance: f32| 1.0 / (squared_distance + 0.02);
        let point = self.points[vertex];
        let others = || (0..self.points.len()).filter(|&other| other != vertex);
        let mut energy: f32 =
            others().map(|other| crowding(squared(point, self.points[other]))).sum();
        for &edge in &self.edges {
            let ends = edge.map(|end| self.points[end]);
            if edge.contains(&vertex) {
                let bystanders = others().filter(|other| !edge.contains(other));
                let near =
                    bystanders.map(|other| crowding(squared_to_edge(self.points[other], ends)));
                energy += squared(ends[0], ends[1]) + 0.3 * near.sum::<f32>();
                energy += CROSSING * self.crossings(edge) as f32;
            } else {
                energy += 0.3 * crowding(squared_to_edge(point, ends));
            }
        }
        energy
    }

    fn crossings(&self, edge: [usize; 2]) -> usize {
        let side = |[start, end]: [usize; 2], vertex: usize| {
            let ([ax, ay], [bx, by], [x, y]) =
                (self.points[start], self.points[end], self.points[vertex]);
            (bx - ax) * (y - ay) - (by - ay) * (x - ax)
        };
        let splits =
            |line, [first, second]: [usize; 2]| side(line, first) * side(line, second) < 0.0;
        self.edges.iter().filter(|&&other| splits(edge, other) & splits(other, edge)).count()
    }
}

fn squared([ax, ay]: Point, [bx, by]: Point) -> f32 {
    (ax - bx).powi(2) + (ay - by).powi(2)
}

fn squared_to_edge([x, y]: Point, [[ax, ay], [bx, by]]: [Point; 2]) -> f32 {
    let (dx, dy) = (bx - ax, by - ay);
    let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy + 1e-9)).clamp(0.0, 1.0);
    squared([x, y], [ax + along * dx, ay + along * dy])
}

fn turned([x, y]: Point, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// Turns the drawing so that its outermost vertex is at the top.
fn upright(points: &[Point]) -> Vec<Point> {
    let radius = |point: &&Point| squared(**point, [0.0; 2]);
    let [x, y] = points
        .iter()
        .max_by(|one, other| radius(one).total_cmp(&radius(other)))
        .copied()
        .unwrap_or_default();
    points.iter().map(|&point| turned(point, -TAU / 4.0 - y.atan2(x))).collect()
}
