//! A drawing without crossings for three discs that are alike but for colour, in which passing the
//! colours round is a third of a turn.
//!
//! Suppose that a path visits every shape once, and comes back to the first with the colours passed
//! round. Three such paths make a ring, and swapping two colours gives a second ring with all the other
//! states. One goes inside the other. An ear, a state that only adds a triangle to an edge, stands aside.

use std::f32::consts::{PI, TAU};

use super::Point;
use crate::graph::{Adjacency, Graph};
use crate::puzzle::KnownRules;
use crate::{Job, Result, Rules, State};

/// The most vertices for which every path can be tried.
const MAX_ORDER: usize = 48;
/// The distance between the rings, and from a ring to its ears.
const BAND: f32 = 1.15;
const EAR: f32 = 0.85;

/// The drawing, if the puzzle has one.
pub(super) fn positions(rules: &Rules, graph: &Graph, job: &mut Job) -> Result<Option<Vec<Point>>> {
    let order = graph.vertices.order();
    let is_alike = rules.known().is_some_and(KnownRules::has_discs_alike) && rules.has_colours();
    if rules.discs() != 3 || !is_alike || order > MAX_ORDER {
        return Ok(None);
    }
    job.spend(1_000_000)?;
    let recoloured = |names: [u8; 4]| -> Vec<usize> {
        let image = |vertex| {
            let state = graph.vertices.state(vertex);
            let cells: Vec<_> =
                state.cells().iter().map(|&cell| names[usize::from(cell)]).collect();
            graph.vertices.vertex(&State::from_cells(&cells, rules.pegs())).unwrap_or(vertex)
        };
        (0..order).map(image).collect()
    };
    let turns = [recoloured([0, 2, 3, 1]), recoloured([0, 3, 1, 2])];
    let rings =
        Rings { adjacency: graph.adjacency.undirected(), swapped: recoloured([0, 2, 1, 3]), turns };
    let shapes = (0..order).filter(|&vertex| rings.ear_base(vertex).is_none()).count() / 6;
    let first = (0..order).find(|&vertex| rings.ear_base(vertex).is_none());
    Ok(first.and_then(|first| rings.extend(&mut vec![first], shapes)))
}

struct Rings {
    adjacency: Adjacency,
    /// What each vertex becomes when two colours are swapped, and when all are passed round either way.
    swapped: Vec<usize>,
    turns: [Vec<usize>; 2],
}

impl Rings {
    fn ear_base(&self, vertex: usize) -> Option<[usize; 2]> {
        match *self.adjacency.successors(vertex) {
            [one, other] if self.adjacency.has_arc(one, other) => {
                Some([one as usize, other as usize])
            }
            _ => None,
        }
    }

    fn have_one_shape(&self, one: usize, other: usize) -> bool {
        let turned = [one, self.turns[0][one], self.turns[1][one]];
        turned.contains(&other) || turned.contains(&self.swapped[other])
    }

    /// The first drawing that comes of taking a path on through so many shapes.
    fn extend(&self, path: &mut Vec<usize>, shapes: usize) -> Option<Vec<Point>> {
        let nexts =
            self.adjacency.successors(path[path.len() - 1]).iter().map(|&next| next as usize);
        nexts.filter(|&next| self.ear_base(next).is_none()).find_map(|next| {
            if path.len() == shapes {
                return self.draw(path, self.turns.iter().find(|turn| turn[path[0]] == next)?);
            }
            if path.iter().any(|&earlier| self.have_one_shape(earlier, next)) {
                return None;
            }
            path.push(next);
            let drawing = self.extend(path, shapes);
            path.pop();
            drawing
        })
    }

    /// Turns the inner ring until the edges are shortest.
    fn draw(&self, path: &[usize], turn: &[usize]) -> Option<Vec<Point>> {
        let mut ring = path.to_vec();
        (0..2 * path.len()).for_each(|index| ring.push(turn[ring[index]]));
        let drawings = (0..2 * ring.len()).map(|shift| self.with_shift(&ring, shift as f32 / 2.0));
        let length = |points: &Vec<Point>| -> f32 {
            let squared = |[[ax, ay], [bx, by]]: [Point; 2]| (ax - bx).powi(2) + (ay - by).powi(2);
            self.edges(points).map(squared).sum()
        };
        let best = drawings.min_by(|one, other| length(one).total_cmp(&length(other)))?;
        let is_plane =
            self.edges(&best).all(|one| self.edges(&best).all(|other| !cross(one, other)));
        is_plane.then(|| upright(&best))
    }

    fn with_shift(&self, ring: &[usize], shift: f32) -> Vec<Point> {
        let step = TAU / ring.len() as f32;
        let inner = 0.5 / (step / 2.0).sin();
        let mut points = vec![[0.0; 2]; self.adjacency.order()];
        for (index, &vertex) in ring.iter().enumerate() {
            points[vertex] = turned([inner + BAND, 0.0], step * index as f32);
            points[self.swapped[vertex]] = turned([inner, 0.0], step * (shift - index as f32));
        }
        for ear in 0..points.len() {
            let Some([[ax, ay], [bx, by]]) =
                self.ear_base(ear).map(|base| base.map(|end| points[end]))
            else {
                continue;
            };
            let radius = if ax.hypot(ay) > inner + BAND / 2.0 {
                inner + BAND + EAR
            } else {
                inner - 1.1 * EAR
            };
            points[ear] = turned([radius, 0.0], (ay + by).atan2(ax + bx));
        }
        points
    }

    fn edges(&self, points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
        let edges = self.adjacency.arcs().filter(|(from, to)| from < to);
        edges.map(|(from, to)| [points[from as usize], points[to as usize]])
    }
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let side = |[[ax, ay], [bx, by]]: [Point; 2], [x, y]: Point| {
        (bx - ax) * (y - ay) - (by - ay) * (x - ax)
    };
    let splits = |line, [first, second]: [Point; 2]| side(line, first) * side(line, second) < 0.0;
    splits(one, other) && splits(other, one)
}

fn turned([x, y]: Point, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// Turns the drawing so that an outermost vertex is at the top.
fn upright(points: &[Point]) -> Vec<Point> {
    let outermost =
        points.iter().max_by(|[ax, ay], [bx, by]| ax.hypot(*ay).total_cmp(&bx.hypot(*by)));
    let [x, y] = outermost.copied().unwrap_or_default();
    points.iter().map(|&point| turned(point, -PI / 2.0 - y.atan2(x))).collect()
}
