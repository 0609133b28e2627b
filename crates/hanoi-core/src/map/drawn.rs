//! The map of a [`Layout`].

use std::ops::Range;

use super::{Line, Map, MapPoint, Scene, Spot, UNIT, Window, narrow};
use crate::graph::{Adjacency, UNREACHED, Vertices};
use crate::layout::{Layout, bounds};
use crate::puzzle::KnownRules;
use crate::{Route, Rules, State};

/// The most moves of a route that are traced; by then a small map is covered.
const MAX_TRACED: u128 = 2_048;

/// A map of a graph that is small enough to have been laid out.
pub struct DrawnMap {
    vertices: Vertices,
    points: Vec<[f32; 2]>,
    pegs: Vec<u8>,
    arcs: Adjacency,
    links: Vec<DrawnEdge>,
    distances: Vec<u32>,
}

/// A pair of neighbours.
struct DrawnEdge {
    ends: [usize; 2],
    one_way: bool,
}

impl DrawnMap {
    /// The map of a layout.
    pub fn new(rules: &Rules, Layout { vertices, directed, positions, edges }: Layout) -> Self {
        let order = vertices.order();
        let arcs = Adjacency::from_edges(order, &edges, directed);
        let link = |(source, target): (u32, u32)| {
            let one_way = !arcs.has_arc(target, source);
            (one_way || source < target)
                .then_some(DrawnEdge { ends: [source as usize, target as usize], one_way })
        };
        let main_peg = |vertex| {
            let state = vertices.state(vertex);
            if rules.known().is_some_and(KnownRules::has_discs_alike) {
                (0..)
                    .zip(state.piles())
                    .max_by_key(|(_, pile)| pile.len())
                    .map_or(0, |(peg, _)| peg)
            } else {
                state.places()[rules.discs() - 1]
            }
        };
        Self {
            points: positions.as_chunks().0.to_vec(),
            pegs: (0..order).map(main_peg).collect(),
            links: arcs.arcs().filter_map(link).collect(),
            distances: vec![UNREACHED; order],
            vertices,
            arcs,
        }
    }
}

fn place(point: [f32; 2]) -> MapPoint {
    point.map(|coordinate| (f64::from(coordinate) * UNIT as f64) as i128)
}

/// [`Window::pixel`] for the many points of a layout, which doubles place well enough.
fn projection(window: &Window) -> impl Fn([f32; 2]) -> [f64; 2] {
    let origin = window.pixel([0, 0]);
    move |point| [0, 1].map(|axis| origin[axis] + f64::from(point[axis]) * window.scale)
}

impl Map for DrawnMap {
    fn bounds(&self) -> [MapPoint; 2] {
        bounds(&self.points).map(place)
    }

    fn locate(&self, state: &State) -> Option<MapPoint> {
        self.vertices.vertex(state).map(|vertex| place(self.points[vertex]))
    }

    fn state(&self, vertex: u128) -> State {
        self.vertices.state(vertex as usize)
    }

    fn measure_to(&mut self, goals: &[State]) {
        let goals = goals.iter().filter_map(|goal| Some(self.vertices.vertex(goal)? as u32));
        self.distances = self.arcs.reversed().distances(&goals.collect::<Vec<_>>());
    }

    fn scene(&self, window: &Window) -> Scene {
        let pixels: Vec<_> = self.points.iter().copied().map(projection(window)).collect();
        let spot = |(vertex, &pixel): (usize, &[f64; 2])| {
            let distance = self.distances[vertex];
            window.meets(pixel, pixel, window.scale).then(|| Spot {
                pixel: narrow(pixel),
                peg: self.pegs[vertex],
                vertex: vertex as u128,
                distance: (distance != UNREACHED).then_some(distance.into()),
            })
        };
        let line = |&DrawnEdge { ends: [source, target], one_way }: &DrawnEdge| {
            let ([ax, ay], [bx, by]) = (pixels[source], pixels[target]);
            window.meets([ax.min(bx), ay.min(by)], [ax.max(bx), ay.max(by)], 0.0).then(|| Line {
                ends: [narrow(pixels[source]), narrow(pixels[target])],
                one_way,
                peg: Some(self.pegs[source]).filter(|&peg| peg == self.pegs[target]),
            })
        };
        Scene {
            spots: pixels.iter().enumerate().filter_map(spot).collect(),
            lines: self.links.iter().filter_map(line).collect(),
            side: 0.0,
        }
    }

    fn trace(&self, route: &Route, moves: Range<u128>, window: &Window) -> Vec<Option<[f32; 2]>> {
        let project = projection(window);
        let pixel = |state: &State| {
            self.vertices.vertex(state).map(|vertex| narrow(project(self.points[vertex])))
        };
        let mut line = vec![pixel(&route.state_at(moves.start))];
        let end = moves.end.min(moves.start.saturating_add(MAX_TRACED));
        route.follow(moves.start..end, &mut |_, state: &State| line.push(pixel(state)));
        line
    }
}
