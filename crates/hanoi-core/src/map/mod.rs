//! What can be seen of a state graph through a window, with work bounded by the window's pixels.

mod drawn;
mod gasket;
mod ruler;

use std::ops::Range;

pub use drawn::DrawnMap;
pub use gasket::GasketMap;

use crate::{Route, State};

/// The length of an edge in the coordinates of a [`MapPoint`].
pub const UNIT: i128 = 1 << 32;

/// An exact point of a map. Doubles could not tell apart the 3^64 states of the largest gasket.
pub type MapPoint = [i128; 2];

/// The part of a map that is on screen.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The place at the top left.
    pub origin: MapPoint,
    /// Pixels to an edge.
    pub scale: f64,
    /// The width and the height, in pixels.
    pub size: [f64; 2],
}

impl Window {
    fn pixel(&self, place: MapPoint) -> [f64; 2] {
        [0, 1].map(|axis| {
            place[axis].saturating_sub(self.origin[axis]) as f64 * (self.scale / UNIT as f64)
        })
    }

    /// Whether a box comes within `margin` pixels of the window.
    fn meets(&self, low: [f64; 2], high: [f64; 2], margin: f64) -> bool {
        (0..2).all(|axis| high[axis] >= -margin && low[axis] <= self.size[axis] + margin)
    }
}

/// One state on screen or, where [`Scene::side`] is not 0, a triangle of states.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// Its centre, in pixels.
    pub pixel: [f32; 2],
    /// The peg that has the most of the largest discs, if one has.
    pub peg: Option<u8>,
    /// Whether the drawing is that of Lucas's rules, which forbid this state.
    pub is_extra: bool,
    /// Its number, which the map can turn into a state. It is the vertex in the puzzle's layout.
    pub vertex: u128,
    /// The fewest moves to the goal, if there is one and it can be reached.
    pub distance: Option<u128>,
}

/// One edge on screen.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// Its ends, in pixels.
    pub ends: [[f32; 2]; 2],
    /// Whether it leads only from the first end to the second.
    pub one_way: bool,
    /// The [`Spot::peg`] of its ends, if they agree.
    pub peg: Option<u8>,
    /// Whether the drawing is that of Lucas's rules, which lack this move.
    pub is_extra: bool,
    /// How far its middle lies to its right, as a share of its length.
    pub bend: f32,
}

/// Everything that shows in a window.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The states.
    pub spots: Vec<Spot>,
    /// The edges, where single states can be told apart.
    pub lines: Vec<Line>,
    /// Where they cannot, the side in pixels of the triangle that each spot stands for.
    pub side: f32,
    /// The places that have no state, in pixels.
    pub holes: Vec<[f32; 2]>,
    /// Where the heading of each column goes, in pixels.
    pub headings: Vec<[f32; 2]>,
}

/// A drawing of a state graph.
pub trait Map {
    /// The top left and the bottom right.
    fn bounds(&self) -> [MapPoint; 2];

    /// Where a state is, if it is on the map.
    fn locate(&self, state: &State) -> Option<MapPoint>;

    /// The least distance between two states, in edges.
    fn spacing(&self) -> f32 {
        1.0
    }

    /// The [`Line::bend`] of the move between two states.
    fn bend(&self, _from: &State, _to: &State) -> f32 {
        0.0
    }

    /// Notes where each state was in a window on another map, so as to move it from there to its place
    /// in a window on this one.
    fn morph_from(&mut self, _other: &dyn Map, _windows: [&Window; 2]) {}

    /// Sets how much of that way, from 0 to 1, the states have gone.
    fn morph(&mut self, _fraction: f32) {}

    /// The state of a [`Spot::vertex`].
    fn state(&self, vertex: u128) -> State;

    /// Sets the goals that [`Spot::distance`] is measured to.
    fn measure_to(&mut self, goals: &[State]);

    /// What shows in a window.
    fn scene(&self, window: &Window) -> Scene;

    /// The line of some moves of a route, in pixels, with `None` where it leaves the window or the map.
    fn trace(&self, route: &Route, moves: Range<u128>, window: &Window) -> Vec<Option<[f32; 2]>>;

    /// The state nearest to a pixel, if one is within `reach` pixels.
    fn state_near(&self, window: &Window, pixel: [f64; 2], reach: f64) -> Option<State> {
        let shift = |axis: usize| ((pixel[axis] - reach) / window.scale * UNIT as f64) as i128;
        let origin = [0, 1].map(|axis| window.origin[axis].saturating_add(shift(axis)));
        let around = Window { origin, scale: window.scale, size: [2.0 * reach; 2] };
        let gap = |spot: &Spot| (spot.pixel[0] - reach as f32).hypot(spot.pixel[1] - reach as f32);
        let spots = self.scene(&around).spots.into_iter().filter(|spot| gap(spot) <= reach as f32);
        spots
            .min_by(|first, second| gap(first).total_cmp(&gap(second)))
            .map(|spot| self.state(spot.vertex))
    }
}

fn narrow(pixel: [f64; 2]) -> [f32; 2] {
    pixel.map(|coordinate| coordinate as f32)
}
