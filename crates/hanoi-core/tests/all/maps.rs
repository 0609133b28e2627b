use hanoi_core::internals::{DrawnMap, GasketMap, Map, UNIT, Window};
use hanoi_core::{Puzzle, layout, solve};

use crate::support::*;

fn window_at(map: &dyn Map, state: &hanoi_core::State, scale: f64) -> Window {
    let origin = map.locate(state).unwrap().map(|at| at - (300.0 / scale * UNIT as f64) as i128);
    Window { origin, scale, size: [600.0; 2] }
}

#[test]
fn the_endless_gasket_shows_what_the_written_one_does() {
    let mut dice = Dice::new(9);
    for round in 0..40 {
        let arcs = Some(dice.arcs(3));
        let puzzle = dice.with_goals(Puzzle { arcs, ..Puzzle::classic(5) }, 1 + round % 7);
        let rules = puzzle.rules().unwrap();
        let maps: [Box<dyn Map>; 2] = [
            Box::new(GasketMap::new(&rules).unwrap()),
            Box::new(DrawnMap::new(&rules, layout(&puzzle, None, &mut job()).unwrap())),
        ];
        let window = Window { origin: [0, 0], scale: 10.0, size: [400.0; 2] };
        let round = |pixel: [f32; 2]| pixel.map(|at| (at * 4.0).round() as i32);
        let [endless, written] = maps.map(|mut map| {
            map.measure_to(&puzzle.goals(&rules).unwrap());
            let scene = map.scene(&window);
            let spots = scene
                .spots
                .iter()
                .map(|spot| (spot.vertex, round(spot.pixel), spot.peg, spot.distance));
            let mut lines: Vec<_> = scene
                .lines
                .iter()
                .map(|line| (line.ends.map(round), line.one_way, line.peg))
                .collect();
            lines.sort_unstable();
            (spots.collect::<Vec<_>>(), lines)
        });
        assert_eq!(endless, written, "{puzzle:?}");
    }
}

#[test]
fn one_state_of_sixty_four_discs_is_placed_to_the_pixel() {
    let rules = Puzzle::classic(64).rules().unwrap();
    let mut map = GasketMap::new(&rules).unwrap();
    for seed in 0..20 {
        let (state, goal) = (rules.shuffled(seed), rules.shuffled(seed + 100));
        map.measure_to(&[goal]);
        let window = window_at(&map, &state, 80.0);
        assert_eq!(map.state_near(&window, [300.0, 300.0], 1.0), Some(state));
        let scene = map.scene(&window);
        let spot = scene.spots.iter().find(|spot| map.state(spot.vertex) == state).unwrap();
        assert!(spot.pixel.iter().all(|at| (at - 300.0).abs() < 0.01));
        assert_eq!(spot.distance, shortest(&Puzzle::classic(64).between(state, goal)));
    }
}

#[test]
fn work_is_bounded_by_the_window_at_every_zoom() {
    let puzzle = oriented(64, 3, LINEAR);
    let map = GasketMap::new(&puzzle.rules().unwrap()).unwrap();
    let route = solve(&puzzle, &mut job()).unwrap().unwrap().route();
    for level in -58..7 {
        let window =
            window_at(&map, &route.state_at(route.length() / 7), 1.3 * 2.0_f64.powi(level));
        assert!((1..12_000).contains(&map.scene(&window).spots.len()));
        assert!((2..12_000).contains(&map.trace(&route, 0..route.length(), &window).len()));
    }
}
