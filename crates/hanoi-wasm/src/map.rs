//! Scenes for a canvas.

use hanoi_core::map::{DrawnMap, GasketMap, Line, Map, Spot, Window};
use hanoi_core::{Layout, Vertices};
use js_sys::{Array, Float32Array};
use wasm_bindgen::prelude::*;

use crate::write::{self, Outcome, array, object, plain};
use crate::{Route, Rules, puzzle};

/// See [`Map`].
#[wasm_bindgen]
pub struct GraphMap {
    rules: hanoi_core::Rules,
    map: Box<dyn Map>,
}

#[wasm_bindgen]
extern "C" {
    /// A [`Window`], read by its getters, since deserialising would bring in 20 kB of formatting.
    pub type Viewport;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &Viewport) -> Array;
    #[wasm_bindgen(method, getter)]
    fn scale(this: &Viewport) -> f64;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Viewport) -> Array;
}

fn window(view: &Viewport) -> Window {
    Window {
        origin: [0, 1].map(|axis| view.origin().get(axis).try_into().unwrap_throw()),
        scale: view.scale(),
        size: [0, 1].map(|axis| view.size().get(axis).unchecked_into_f64()),
    }
}

fn floats<const N: usize>(rows: impl Iterator<Item = [f32; N]>) -> JsValue {
    Float32Array::from(rows.collect::<Vec<_>>().as_flattened()).into()
}

#[wasm_bindgen]
impl GraphMap {
    /// The gasket, if the rules have one.
    pub fn gasket(rules: &Rules) -> Option<Self> {
        Some(Self { map: Box::new(GasketMap::new(&rules.rules)?), rules: rules.rules.clone() })
    }

    /// The map of a layout that a job returned.
    pub fn drawn(
        rules: &Rules,
        directed: bool,
        positions: Vec<f32>,
        edges: Vec<u32>,
        list: Option<Vec<u8>>,
    ) -> Self {
        let vertices = Vertices::from_list(&rules.rules, list);
        let map = DrawnMap::new(&rules.rules, Layout { vertices, directed, positions, edges });
        Self { map: Box::new(map), rules: rules.rules.clone() }
    }

    /// The top left and the bottom right.
    pub fn bounds(&self) -> JsValue {
        plain(&self.map.bounds())
    }

    /// Where a state is, if it is on the map.
    pub fn locate(&self, state: &JsValue) -> Outcome {
        Ok(plain(&self.map.locate(&puzzle::state(&self.rules, state)?)))
    }

    /// Sets the goal to shade by, or none.
    #[wasm_bindgen(js_name = measureTo)]
    pub fn measure_to(&mut self, goal: &JsValue) -> Outcome<()> {
        let goal = (!goal.is_undefined()).then(|| puzzle::state(&self.rules, goal)).transpose()?;
        self.map.measure_to(goal.as_ref());
        Ok(())
    }

    /// What shows in a window, with the states and their labels if there are at most `most_named`.
    ///
    /// A spot is x, y, peg, shade and vertex, where the shade runs from 0 at `nearest` to 1 at
    /// `farthest`, or is NaN. A line is its two ends, 1 if it is one-way, and its peg or −1.
    pub fn scene(&self, view: &Viewport, most_named: usize) -> JsValue {
        let scene = self.map.scene(&window(view));
        let distances = || scene.spots.iter().filter_map(|spot| spot.distance);
        let (nearest, farthest) = (distances().min(), distances().max());
        let beyond_nearest = |distance: Option<u128>| Some((distance? - nearest?) as f32);
        let range = beyond_nearest(farthest).unwrap_or(0.0).max(1.0);
        let spot = |spot: &Spot| {
            let shade = beyond_nearest(spot.distance).map_or(f32::NAN, |distance| distance / range);
            [spot.pixel[0], spot.pixel[1], spot.peg.into(), shade, spot.vertex as u32 as f32]
        };
        let line = |&Line { ends: [[ax, ay], [bx, by]], one_way, peg }: &Line| {
            [ax, ay, bx, by, u8::from(one_way).into(), peg.map_or(-1.0, f32::from)]
        };
        let named = if scene.spots.len() <= most_named { &scene.spots[..] } else { &[] };
        let states: Vec<_> = named.iter().map(|spot| self.map.state(spot.vertex)).collect();
        object([
            ("spots", floats(scene.spots.iter().map(spot))),
            ("lines", floats(scene.lines.iter().map(line))),
            ("side", scene.side.into()),
            ("nearest", nearest.into()),
            ("farthest", farthest.into()),
            ("labels", array(states.iter().map(|state| self.rules.label(state)))),
        ])
    }

    /// The line of some moves of a route, as x and y, with NaN where it is broken.
    pub fn trace(&self, route: &Route, first: u128, end: u128, view: &Viewport) -> JsValue {
        let line = self.map.trace(&route.0, first..end, &window(view));
        floats(line.into_iter().map(|pixel| pixel.unwrap_or([f32::NAN; 2])))
    }

    /// The state nearest to a pixel, if one is within `reach`.
    #[wasm_bindgen(js_name = stateNear)]
    pub fn state_near(&self, view: &Viewport, x: f64, y: f64, reach: f64) -> JsValue {
        self.map.state_near(&window(view), [x, y], reach).as_ref().map(write::state).into()
    }
}
