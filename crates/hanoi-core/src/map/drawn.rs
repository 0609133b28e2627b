//! The map of a [`Layout`].

use std::ops::Range;

use super::{Line, Map, MapPoint, Scene, Spot, UNIT, Window, narrow};
use crate::graph::{Adjacency, UNREACHED, Vertices};
use crate::layout::{Layout, bounds};
use crate::sorting::sorted_by_key;
use crate::{Method, Route, Rules, State};

/// The most moves of a route that are traced; by then a small map is covered.
const MAX_TRACED: u128 = 2_048;
/// The straight pieces in which a route follows a curve.
const PIECES: usize = 12;

type Point = [f32; 2];

/// A map of a graph that is small enough to have been laid out.
pub struct DrawnMap {
    vertices: Vertices,
    /// Where each vertex is drawn now, which during a morph is on the way from its origin to its home.
    points: Vec<Point>,
    origins: Vec<Point>,
    homes: Vec<Point>,
    looks: Vec<Look>,
    arcs: Adjacency,
    /// In the order of their ends.
    links: Vec<DrawnEdge>,
    holes: Vec<Point>,
    headings: Vec<Point>,
    distances: Vec<u32>,
}

/// See [`Spot`].
#[derive(Clone, Copy)]
struct Look {
    peg: Option<u8>,
    is_extra: bool,
}

/// A pair of neighbours.
struct DrawnEdge {
    ends: [usize; 2],
    one_way: bool,
    bend: f32,
}

impl DrawnMap {
    /// The map of a layout.
    pub fn new(rules: &Rules, layout: Layout) -> Self {
        let Layout { method, vertices, directed, positions, edges, bends, holes, headings } =
            layout;
        let arcs = Adjacency::from_edges(vertices.order(), &edges, directed);
        let link = |(index, &[source, target]): (usize, &[u32; 2])| {
            let (one_way, bend) =
                (!arcs.has_arc(target, source), bends.get(index).copied().unwrap_or(0.0));
            (one_way || source < target).then_some(DrawnEdge {
                ends: [source as usize, target as usize],
                one_way,
                bend,
            })
        };
        let links = edges.as_chunks().0.iter().enumerate().filter_map(link);
        let largest = rules.size_classes().pop().unwrap_or_default();
        let is_framed = matches!(method, Method::Gasket | Method::Nested) && !rules.has_colours();
        let look = |vertex| {
            let state = vertices.state(vertex);
            let is_extra = is_framed && !state.is_in_order();
            Look { peg: commonest(&state.places()[largest.clone()]), is_extra }
        };
        let homes = positions.as_chunks().0.to_vec();
        Self {
            points: homes.clone(),
            origins: homes.clone(),
            homes,
            looks: (0..vertices.order()).map(look).collect(),
            links: sorted_by_key(links, |link| link.ends),
            holes: holes.as_chunks().0.to_vec(),
            headings: headings.as_chunks().0.to_vec(),
            distances: vec![UNREACHED; vertices.order()],
            vertices,
            arcs,
        }
    }

    fn bend_between(&self, from: usize, to: usize) -> f32 {
        let of = |ends| {
            self.links.binary_search_by_key(&ends, |link| link.ends).map(|at| self.links[at].bend)
        };
        of([from, to]).or_else(|_| of([to, from]).map(|bend| -bend)).unwrap_or(0.0)
    }
}

/// The peg that is named more often than any other.
fn commonest(pegs: &[u8]) -> Option<u8> {
    let mut counts = [0; crate::MAX_PEGS];
    pegs.iter().for_each(|&peg| counts[usize::from(peg)] += 1);
    let mut leaders = (0..).zip(counts).filter(|(_, count)| Some(count) == counts.iter().max());
    leaders.next().filter(|_| leaders.next().is_none()).map(|(peg, _)| peg)
}

/// The point so far along a parabola.
fn along([[ax, ay], [bx, by]]: [Point; 2], bend: f32, share: f32) -> Point {
    let (dx, dy, aside) = (bx - ax, by - ay, 4.0 * bend * share * (1.0 - share));
    [ax + share * dx - aside * dy, ay + share * dy + aside * dx]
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
        let crest = |link: &DrawnEdge| along(link.ends.map(|end| self.homes[end]), link.bend, 0.5);
        let crests: Vec<_> = self.links.iter().map(crest).collect();
        bounds(&[&self.homes[..], &self.holes, &self.headings, &crests].concat()).map(place)
    }

    fn locate(&self, state: &State) -> Option<MapPoint> {
        self.vertices.vertex(state).map(|vertex| place(self.points[vertex]))
    }

    fn spacing(&self) -> f32 {
        let points = sorted_by_key(self.homes.iter().copied(), |point| (point[0] * 1e4) as i64);
        let mut least = 1.0_f32;
        for (index, [x, y]) in points.iter().enumerate() {
            for [other_x, other_y] in &points[index + 1..] {
                if other_x - x > least {
                    break;
                }
                least = least.min((other_x - x).hypot(other_y - y));
            }
        }
        least
    }

    fn bend(&self, from: &State, to: &State) -> f32 {
        let ends = self.vertices.vertex(from).zip(self.vertices.vertex(to));
        ends.map_or(0.0, |(from, to)| self.bend_between(from, to))
    }

    fn morph_from(&mut self, other: &dyn Map, [before, after]: [&Window; 2]) {
        let corner = after.pixel([0, 0]);
        for (vertex, origin) in self.origins.iter_mut().enumerate() {
            let state = self.vertices.state(vertex);
            let in_order = || other.locate(&State::sorted(&state.places(), state.pegs()));
            if let Some(pixel) = other.locate(&state).or_else(in_order).map(|at| before.pixel(at)) {
                *origin = narrow([0, 1].map(|axis| (pixel[axis] - corner[axis]) / after.scale));
            }
        }
    }

    fn morph(&mut self, fraction: f32) {
        for ((point, &origin), &home) in self.points.iter_mut().zip(&self.origins).zip(&self.homes)
        {
            *point = along([home, origin], 0.0, 1.0 - fraction);
        }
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
                peg: self.looks[vertex].peg,
                is_extra: self.looks[vertex].is_extra,
                vertex: vertex as u128,
                distance: (distance != UNREACHED).then_some(distance.into()),
            })
        };
        let line = |&DrawnEdge { ends: [source, target], one_way, bend }: &DrawnEdge| {
            let ([ax, ay], [bx, by]) = (pixels[source], pixels[target]);
            let [from, to] = [self.looks[source], self.looks[target]];
            let bow = f64::from(bend.abs()) * ((ax - bx).abs() + (ay - by).abs());
            window.meets([ax.min(bx), ay.min(by)], [ax.max(bx), ay.max(by)], bow).then(|| Line {
                ends: [narrow(pixels[source]), narrow(pixels[target])],
                one_way,
                peg: from.peg.filter(|_| from.peg == to.peg),
                is_extra: from.is_extra || to.is_extra || (bend != 0.0 && self.headings.is_empty()),
                bend,
            })
        };
        let projected =
            |points: &[Point]| points.iter().copied().map(projection(window)).map(narrow).collect();
        Scene {
            spots: pixels.iter().enumerate().filter_map(spot).collect(),
            lines: self.links.iter().filter_map(line).collect(),
            side: 0.0,
            holes: projected(&self.holes),
            headings: projected(&self.headings),
        }
    }

    fn trace(&self, route: &Route, moves: Range<u128>, window: &Window) -> Vec<Option<[f32; 2]>> {
        let project = projection(window);
        let pixel = |vertex: usize| narrow(project(self.points[vertex]));
        let mut last = self.vertices.vertex(&route.state_at(moves.start));
        let mut line = vec![last.map(pixel)];
        let end = moves.end.min(moves.start.saturating_add(MAX_TRACED));
        route.follow(moves.start..end, &mut |_, state: &State| {
            let next = self.vertices.vertex(state);
            if let Some((from, to)) = last.zip(next) {
                let bend = self.bend_between(from, to);
                let shares = (1..if bend == 0.0 { 1 } else { PIECES })
                    .map(|piece| piece as f32 / PIECES as f32);
                line.extend(shares.map(|share| Some(along([pixel(from), pixel(to)], bend, share))));
            }
            line.push(next.map(pixel));
            last = next;
        });
        line
    }
}
