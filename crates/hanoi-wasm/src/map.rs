//! Scenes for a canvas.

use hanoi_core::State;
use hanoi_core::internals::{GasketMap, Line, Map, Spot, Window};
use js_sys::{Array, Float32Array, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::read::{Argument, Input};
use crate::write::{Stacks, typed};
use crate::{Route, Rules, puzzle};

/// See [`Map`].
#[wasm_bindgen]
pub struct GraphMap {
    rules: hanoi_core::Rules,
    map: Box<dyn Map>,
}

/// An exact point of a map, in units of which an edge has 2^32.
#[derive(Serialize, Tsify)]
pub struct MapPoint([i128; 2]);

#[wasm_bindgen(typescript_custom_section)]
const VIEWPORT: &str =
    "/** The point at the top left, the pixels to an edge, and the size in pixels. */
export interface Viewport { origin: MapPoint; scale: number; size: [number, number] }";

#[wasm_bindgen]
extern "C" {
    /// The part of a map that is on screen.
    #[wasm_bindgen(typescript_type = "Viewport")]
    pub type Viewport;

    #[wasm_bindgen(method, getter)]
    fn origin(this: &Viewport) -> Array;

    #[wasm_bindgen(method, getter)]
    fn scale(this: &Viewport) -> f64;

    #[wasm_bindgen(method, getter)]
    fn size(this: &Viewport) -> Array;
}

/// What shows in a viewport.
#[derive(Serialize, Tsify)]
pub struct Scene {
    /// For each: x, y, peg or −1, shade from 0 at `nearest` to 1 at `farthest` or NaN, vertex, and 1 if it
    /// is extra.
    #[serde(with = "preserve")]
    spots: Float32Array,
    /// For each: x and y of both ends, 1 if it is one-way, its peg or −1, 1 if it is extra, and its bend.
    #[serde(with = "preserve")]
    lines: Float32Array,
    /// The side of the triangle that each spot stands for, or 0 for single states.
    side: f32,
    nearest: Option<u128>,
    farthest: Option<u128>,
    /// x and y for each.
    #[serde(with = "preserve")]
    holes: Float32Array,
    #[serde(with = "preserve")]
    headings: Float32Array,
    labels: Vec<String>,
    /// For each spot that is described, each peg's discs from the top down and then a 0.
    #[serde(with = "preserve")]
    cells: Uint8Array,
}

fn window(view: &Viewport) -> Window {
    let origin = [0, 1].map(|axis| i128::try_from(view.origin().get(axis)).ok().unwrap_throw());
    let size = [0, 1].map(|axis| view.size().get(axis).as_f64().unwrap_throw());
    Window { origin, scale: view.scale(), size }
}

fn floats<const N: usize>(rows: impl Iterator<Item = [f32; N]>) -> Float32Array {
    rows.collect::<Vec<_>>().as_flattened().into()
}

#[wasm_bindgen]
impl GraphMap {
    /// The gasket, if the rules have one.
    pub fn gasket(rules: &Rules) -> Option<Self> {
        Some(Self { map: Box::new(GasketMap::new(&rules.rules)?), rules: rules.rules.clone() })
    }

    /// The map of a layout that a job returned.
    #[cfg(feature = "jobs")]
    pub fn drawn(rules: &Rules, layout: &Ts<crate::write::LayoutData>) -> Self {
        use hanoi_core::internals::DrawnMap;

        let map =
            DrawnMap::new(&rules.rules, layout.to_rust().unwrap_throw().into_layout(&rules.rules));
        Self { map: Box::new(map), rules: rules.rules.clone() }
    }

    /// See [`Map::spacing`].
    pub fn spacing(&self) -> f32 {
        self.map.spacing()
    }

    /// See [`Map::bend`].
    pub fn bend(&self, from: &Input, to: &Input) -> Fallible<f32> {
        Ok(self.map.bend(&puzzle::state(&self.rules, from)?, &puzzle::state(&self.rules, to)?))
    }

    /// See [`Map::morph_from`]. It does nothing unless the two maps have the same discs and pegs.
    #[wasm_bindgen(js_name = morphFrom)]
    pub fn morph_from(&mut self, other: &Self, before: &Viewport, after: &Viewport) {
        if (self.rules.discs(), self.rules.pegs()) == (other.rules.discs(), other.rules.pegs()) {
            self.map.morph_from(&*other.map, [&window(before), &window(after)]);
        }
    }

    /// See [`Map::morph`].
    pub fn morph(&mut self, fraction: f32) {
        self.map.morph(fraction);
    }

    /// The top left and the bottom right.
    pub fn bounds(&self) -> Vec<Ts<MapPoint>> {
        self.map.bounds().map(|corner| typed(MapPoint(corner))).into()
    }

    /// Where a state is, if it is on the map.
    pub fn locate(&self, state: &Input) -> Fallible<Option<Ts<MapPoint>>> {
        Ok(self.map.locate(&puzzle::state(&self.rules, state)?).map(|point| typed(MapPoint(point))))
    }

    /// Sets the goal to shade by, or none.
    #[wasm_bindgen(js_name = measureTo)]
    pub fn measure_to(&mut self, goals: &Input) -> Fallible<()> {
        let goals =
            Argument::new(goals, "goals").list(|goal| puzzle::state(&self.rules, &goal.value))?;
        self.map.measure_to(&goals);
        Ok(())
    }

    /// What shows, with the states described if there are at most `most_named`.
    pub fn scene(&self, view: &Viewport, most_named: usize) -> Ts<Scene> {
        let scene = self.map.scene(&window(view));
        let distances = || scene.spots.iter().filter_map(|spot| spot.distance);
        let (nearest, farthest) = (distances().min(), distances().max());
        let beyond_nearest = |distance: Option<u128>| Some((distance? - nearest?) as f32);
        let range = beyond_nearest(farthest).unwrap_or(0.0).max(1.0);
        let spot = |spot: &Spot| {
            let shade = beyond_nearest(spot.distance).map_or(f32::NAN, |distance| distance / range);
            let (peg, vertex) = (spot.peg.map_or(-1.0, f32::from), spot.vertex as u32 as f32);
            [spot.pixel[0], spot.pixel[1], peg, shade, vertex, spot.is_extra.into()]
        };
        let line = |&Line { ends: [[ax, ay], [bx, by]], one_way, peg, is_extra, bend }: &Line| {
            [ax, ay, bx, by, one_way.into(), peg.map_or(-1.0, f32::from), is_extra.into(), bend]
        };
        let named = if scene.spots.len() <= most_named { &scene.spots[..] } else { &[] };
        let states: Vec<_> = named.iter().map(|spot| self.map.state(spot.vertex)).collect();
        let piles = states.iter().flat_map(State::piles);
        let cells: Vec<u8> = piles.flat_map(|pile| pile.iter().copied().chain([0])).collect();
        typed(Scene {
            spots: floats(scene.spots.iter().map(spot)),
            lines: floats(scene.lines.iter().map(line)),
            side: scene.side,
            nearest,
            farthest,
            holes: scene.holes.as_flattened().into(),
            headings: scene.headings.as_flattened().into(),
            labels: states.iter().map(|state| self.rules.label(state)).collect(),
            cells: cells[..].into(),
        })
    }

    /// The line of some moves of a route, as x and y, with NaN where it is broken.
    pub fn trace(&self, route: &Route, first: u128, end: u128, view: &Viewport) -> Float32Array {
        let line = self.map.trace(&route.0, first..end, &window(view));
        floats(line.into_iter().map(|pixel| pixel.unwrap_or([f32::NAN; 2])))
    }

    /// The state nearest to a pixel, if one is within `reach`.
    #[wasm_bindgen(js_name = stateNear)]
    pub fn state_near(&self, view: &Viewport, x: f64, y: f64, reach: f64) -> Option<Ts<Stacks>> {
        self.map.state_near(&window(view), [x, y], reach).map(typed)
    }
}
