//! The map of a gasket of any size, which is never written out.

use std::ops::Range;

use super::ruler::{Remaining, Ruler};
use super::{Line, Map, MapPoint, Scene, Spot, UNIT, Window, narrow};
use crate::layout::gasket::{CORNERS, TRIANGLE_HEIGHT, mirrored};
use crate::route::Follower;
use crate::{Move, Route, Rules, State};

/// The smallest triangle that is drawn, and the shortest stroke of a route, in pixels.
const FINEST: f64 = 4.0;
const FINEST_STROKE: f64 = 8.0;

/// Half an edge across and one row down, as whole numbers so that sums of them are exact.
const STEP: MapPoint = [UNIT / 2, (TRIANGLE_HEIGHT * UNIT as f64) as i128];

/// A map of plain rules on three pegs.
pub struct GasketMap {
    rules: Rules,
    ruler: Option<Ruler>,
}

/// A copy of the gasket of the `discs` smallest discs, with all larger ones fixed.
#[derive(Clone, Copy)]
struct SubGasket {
    discs: usize,
    /// The top left of its box.
    pixel: [f64; 2],
    origin: MapPoint,
    corners: [usize; 3],
    /// The pegs of the larger discs, read in base 3.
    prefix: u128,
    /// The pegs of the largest disc and of the smallest fixed one.
    first_peg: Option<u8>,
    last_peg: usize,
    remaining: Option<Remaining>,
}

fn corner(origin: MapPoint, corner: usize, side: i128) -> MapPoint {
    let (across, down) = CORNERS[corner];
    [origin[0] + STEP[0] * i128::from(across) * side, origin[1] + STEP[1] * i128::from(down) * side]
}

impl GasketMap {
    /// The map, if the rules are plain and have three pegs.
    pub fn new(rules: &Rules) -> Option<Self> {
        rules.gasket().map(|_| Self { rules: rules.clone(), ruler: None })
    }

    /// The top left of the box of the copy of `discs` discs that a state lies in.
    fn origin(state: &State, discs: usize) -> MapPoint {
        let (mut across, mut down, mut corners) = (0_u128, 0_u128, [0, 1, 2]);
        for &peg in state.places()[discs..].iter().rev() {
            let (x, y) = CORNERS[corners[usize::from(peg)]];
            (across, down) = (2 * across + u128::from(x), 2 * down + u128::from(y));
            corners = mirrored(corners, peg.into());
        }
        [(across << discs) as i128 * STEP[0], (down << discs) as i128 * STEP[1]]
    }

    fn survey(&self, piece: &SubGasket, finest: usize, window: &Window, scene: &mut Scene) {
        let side = width(piece.discs, window);
        if !shows(window, piece.pixel, side) {
            return;
        }
        if piece.discs == finest {
            // A triangle is known by the state at its outer corner.
            let copy = 3_u128.pow(finest as u32);
            let measured = self.ruler.as_ref().zip(piece.remaining);
            let distance = measured
                .and_then(|(ruler, remaining)| ruler.distance(remaining, finest, piece.last_peg));
            scene.spots.push(Spot {
                pixel: narrow([
                    piece.pixel[0] + side / 2.0,
                    piece.pixel[1] + side * TRIANGLE_HEIGHT / 2.0,
                ]),
                peg: piece.first_peg.or(Some(0)),
                is_extra: false,
                vertex: piece.prefix * copy + piece.last_peg as u128 * (copy / 2),
                distance,
            });
            return;
        }

        let discs = piece.discs - 1;
        let copies = [0, 1, 2].map(|peg| {
            let origin = corner(piece.origin, piece.corners[peg], 1 << discs);
            let (across, down) = CORNERS[piece.corners[peg]];
            let step = width(discs, window) + window.scale;
            let nearby = [f64::from(across) * step / 2.0, f64::from(down) * step * TRIANGLE_HEIGHT];
            SubGasket {
                discs,
                // Far from the window only whole numbers are exact; near it doubles are, and quicker.
                pixel: if side < 1e6 {
                    [0, 1].map(|axis| piece.pixel[axis] + nearby[axis])
                } else {
                    window.pixel(origin)
                },
                origin,
                corners: mirrored(piece.corners, peg),
                prefix: piece.prefix * 3 + peg as u128,
                first_peg: piece.first_peg.or(Some(peg as u8)),
                last_peg: peg,
                remaining: self
                    .ruler
                    .as_ref()
                    .zip(piece.remaining)
                    .map(|(ruler, remaining)| ruler.narrowed(remaining, discs, peg)),
            }
        });
        for copy in &copies {
            self.survey(copy, finest, window, scene);
        }
        if finest == 0 {
            self.bridge(&copies, piece.first_peg, window, scene);
        }
    }

    fn bridge(&self, copies: &[SubGasket; 3], peg: Option<u8>, window: &Window, scene: &mut Scene) {
        let arcs = self.rules.arcs();
        for &(from, to) in arcs.pairs() {
            let one_way = !arcs.allow(to, from);
            if !one_way && from > to {
                continue;
            }
            let ends = [&copies[from], &copies[to]].map(|copy| {
                let tower = copy.corners[3 - from - to];
                if copy.discs == 0 {
                    copy.pixel
                } else {
                    window.pixel(corner(copy.origin, tower, (1 << copy.discs) - 1))
                }
            });
            if shows(window, ends[0], 0.0) {
                scene.lines.push(Line {
                    ends: ends.map(narrow),
                    one_way,
                    peg,
                    is_extra: false,
                    bend: 0.0,
                });
            }
        }
    }
}

/// The side in pixels of a copy of so many discs.
fn width(discs: usize, window: &Window) -> f64 {
    (2.0_f64.powi(discs as i32) - 1.0) * window.scale
}

/// Whether a triangle's box comes within an edge of the window, allowing for rounding in a huge one.
fn shows(window: &Window, [x, y]: [f64; 2], side: f64) -> bool {
    window.meets(
        [x, y],
        [x + side, y + side * TRIANGLE_HEIGHT],
        window.scale + FINEST_STROKE + side * 1e-9,
    )
}

impl Map for GasketMap {
    fn bounds(&self) -> [MapPoint; 2] {
        [[0, 0], corner([0, 0], 2, (1 << self.rules.discs()) - 1)]
    }

    fn locate(&self, state: &State) -> Option<MapPoint> {
        state.is_in_order().then(|| Self::origin(state, 0))
    }

    fn state(&self, vertex: u128) -> State {
        let digits = std::iter::successors(Some(vertex), |rest| Some(rest / 3));
        let places: Vec<u8> =
            digits.take(self.rules.discs()).map(|rest| (rest % 3) as u8).collect();
        State::sorted(&places, 3)
    }

    fn measure_to(&mut self, goals: &[State]) {
        self.ruler = (!goals.is_empty()).then(|| Ruler::new(&self.rules, goals));
    }

    fn scene(&self, window: &Window) -> Scene {
        let discs = self.rules.discs();
        let pitch = |discs: usize| width(discs, window) + window.scale;
        let finest = (0..discs).find(|&discs| pitch(discs) >= FINEST).unwrap_or(discs);
        let mut scene = Scene {
            side: if finest == 0 { 0.0 } else { pitch(finest) as f32 },
            ..Scene::default()
        };
        let whole = SubGasket {
            discs,
            pixel: window.pixel([0, 0]),
            origin: [0, 0],
            corners: [0, 1, 2],
            prefix: 0,
            first_peg: None,
            last_peg: 0,
            remaining: self.ruler.as_ref().map(Ruler::whole),
        };
        self.survey(&whole, finest, window, &mut scene);
        scene
    }

    fn trace(&self, route: &Route, moves: Range<u128>, window: &Window) -> Vec<Option<[f32; 2]>> {
        let mut tracer = Tracer { window, line: Vec::new() };
        tracer.arrives(None, &route.state_at(moves.start));
        route.follow(moves, &mut tracer);
        tracer.line
    }
}

struct Tracer<'a> {
    window: &'a Window,
    line: Vec<Option<[f32; 2]>>,
}

impl Follower for Tracer<'_> {
    /// A stretch that moves only small discs stays within one copy, which may be tiny or unseen.
    fn enters(&mut self, state: &State, discs: impl Iterator<Item = u8>) -> bool {
        let discs = discs.max().unwrap_or(0).into();
        let side = width(discs, self.window);
        side >= FINEST_STROKE
            && shows(self.window, self.window.pixel(GasketMap::origin(state, discs)), side)
    }

    fn arrives(&mut self, _step: Option<Move>, state: &State) {
        let pixel = self.window.pixel(GasketMap::origin(state, 0));
        self.line.push(shows(self.window, pixel, 0.0).then(|| narrow(pixel)));
    }
}
