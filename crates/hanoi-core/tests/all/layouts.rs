use std::collections::BTreeSet;

use hanoi_core::{Code, Layout, Method, Puzzle, layout, neighbourhood, shortest_ways};
use pathfinding::prelude::dijkstra_all;

use crate::oracle;
use crate::support::*;

fn drawn(puzzle: &Puzzle, method: Option<Method>) -> Layout {
    layout(puzzle, method, &mut job()).unwrap()
}

fn point(layout: &Layout, vertex: u32) -> [f32; 2] {
    layout.positions.as_chunks().0[vertex as usize]
}

fn gap(layout: &Layout, first: u32, second: u32) -> f32 {
    let ([ax, ay], [bx, by]) = (point(layout, first), point(layout, second));
    (ax - bx).hypot(ay - by)
}

#[test]
fn edges_are_the_moves_under_any_rules() {
    let mut dice = Dice::new(8);
    for puzzle in (0..120).map(|_| dice.puzzle(4)) {
        let layout = drawn(&puzzle, (puzzle.lift > 1).then_some(Method::Shape));
        let stacks = |vertex: u32| layout.vertices.state(vertex as usize).stacks();
        let mut arcs: Vec<_> =
            layout.edges.chunks(2).map(|edge| (stacks(edge[0]), stacks(edge[1]))).collect();
        if !layout.directed {
            arcs.extend(arcs.clone().into_iter().map(|(from, to)| (to, from)));
        }
        arcs.sort();
        let moves = oracle::states(&puzzle).into_iter().flat_map(|state| {
            oracle::successors(&puzzle, &state).into_iter().map(move |next| (state.clone(), next))
        });
        assert_eq!(arcs, Vec::from_iter(moves.collect::<BTreeSet<_>>()), "{puzzle:?}");
        assert!(layout.positions.iter().all(|coordinate| coordinate.is_finite()));
        for vertex in 0..layout.vertices.order() {
            assert_eq!(layout.vertices.vertex(&layout.vertices.state(vertex)), Some(vertex));
        }
    }
}

#[test]
fn the_gasket_has_unit_edges_and_distinct_points() {
    for puzzle in [Puzzle::classic(1), Puzzle::classic(7), oriented(5, 3, CYCLIC)] {
        let layout = drawn(&puzzle, None);
        assert!(
            layout.edges.chunks(2).all(|edge| (gap(&layout, edge[0], edge[1]) - 1.0).abs() < 1e-4)
        );
        let points: BTreeSet<_> =
            layout.positions.chunks(2).map(|at| (at[0].to_bits(), at[1].to_bits())).collect();
        assert_eq!(points.len(), layout.vertices.order());
    }
    assert_eq!(drawn(&Puzzle::classic(13), None).vertices.order(), 1_594_323);
    assert_eq!(layout(&Puzzle::classic(14), None, &mut job()).unwrap_err().code, Code::TooLarge);
}

#[test]
fn nested_vertices_keep_their_distance() {
    for pegs in 4..=10 {
        let layout = drawn(&with_pegs(3, pegs), None);
        let order = layout.vertices.order() as u32;
        assert!(
            (0..order).all(|first| (0..first).all(|second| gap(&layout, first, second) > 0.99))
        );
    }
}

#[test]
fn london_is_plane_and_has_threefold_symmetry() {
    let layout = drawn(&london(3, &[1, 2, 3]), None);
    let side = |edge: &[u32], vertex| {
        let ([ax, ay], [bx, by], [x, y]) =
            (point(&layout, edge[0]), point(&layout, edge[1]), point(&layout, vertex));
        (bx - ax) * (y - ay) - (by - ay) * (x - ax)
    };
    let splits = |line: &[u32], edge: &[u32]| side(line, edge[0]) * side(line, edge[1]) < 0.0;
    for first in layout.edges.chunks(2) {
        assert!(
            !layout.edges.chunks(2).any(|second| splits(first, second) && splits(second, first))
        );
    }
    let (sin, cos) = (std::f32::consts::TAU / 3.0).sin_cos();
    for [x, y] in (0..36).map(|vertex| point(&layout, vertex)) {
        let lands_on =
            |[u, v]: [f32; 2]| (x * cos - y * sin - u).hypot(x * sin + y * cos - v) < 1e-3;
        assert!((0..36).any(|vertex| lands_on(point(&layout, vertex))));
    }
}

#[test]
fn stress_is_low() {
    let layout = drawn(&with_pegs(6, 4), Some(Method::Stress));
    let mut neighbours = vec![Vec::new(); 4096];
    for edge in layout.edges.chunks(2) {
        neighbours[edge[0] as usize].push((edge[1], 1_u32));
        neighbours[edge[1] as usize].push((edge[0], 1));
    }
    let (mut pairs, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for source in 0..4096 {
        for (target, (_, distance)) in
            dijkstra_all(&source, |&at| neighbours[at as usize].iter().copied())
        {
            let ratio = f64::from(gap(&layout, source, target)) / f64::from(distance);
            (pairs, sum, squares) = (pairs + 1.0, sum + ratio, squares + ratio * ratio);
        }
    }
    let stress = 1.0 - sum * sum / (squares * pairs);
    assert!(stress <= 0.123, "{stress}");
}

#[test]
fn a_neighbourhood_holds_the_centre_and_its_moves() {
    let puzzle = with_pegs(40, 5);
    let rules = puzzle.rules().unwrap();
    let centre = rules.shuffled(1);
    let layout = neighbourhood(&rules, &centre, 150, &mut job()).unwrap();
    let vertex = layout.vertices.vertex(&centre).unwrap() as u32;
    assert!(layout.vertices.order() <= 150);
    assert_eq!(
        layout.edges.iter().filter(|&&end| end == vertex).count(),
        rules.legal_moves(&centre).len()
    );
}

fn least_gap(layout: &Layout) -> f32 {
    let order = layout.vertices.order() as u32;
    let gaps = (0..order).flat_map(|one| (0..one).map(move |other| gap(layout, one, other)));
    gaps.fold(f32::INFINITY, f32::min)
}

fn variants(discs: usize, pegs: usize) -> [Puzzle; 4] {
    let (plain, mut capacities) = (with_pegs(discs, pegs), vec![discs; pegs]);
    capacities[1] = 2;
    [
        Puzzle { capacities: Some(capacities), ..plain.clone() },
        Puzzle { lift: 2, ..plain.clone() },
        Puzzle { slack: 1, ..plain.clone() },
        Puzzle { irregular: true, ..plain },
    ]
}

#[test]
fn a_state_sits_at_the_place_of_its_pegs_and_apart_from_the_others() {
    for (discs, pegs) in [(3, 3), (4, 3), (3, 4), (3, 5)] {
        let plain = drawn(&with_pegs(discs, pegs), None);
        for puzzle in variants(discs, pegs) {
            let layout = drawn(&puzzle, None);
            for vertex in 0..layout.vertices.order() {
                let state = layout.vertices.state(vertex);
                let place = plain.vertices.vertex(&state).unwrap();
                let ([x, y], [px, py]) =
                    (point(&layout, vertex as u32), point(&plain, place as u32));
                let reach = if plain.vertices.state(place) == state { 1e-4 } else { 0.43 };
                assert!((x - px).hypot(y - py) < reach, "{puzzle:?}");
            }
            assert!(least_gap(&layout) > 0.07, "{puzzle:?}");
            let places = layout.vertices.order().min(plain.vertices.order());
            assert_eq!(layout.holes.len() / 2, plain.vertices.order() - places);
        }
    }
}

#[test]
fn only_the_moves_that_lucas_lacks_are_curved() {
    let (plain, lifting) = (drawn(&Puzzle::classic(4), None), drawn(&variants(4, 3)[1], None));
    assert!(plain.bends.is_empty());
    assert_eq!(lifting.bends.iter().filter(|&&bend| bend == 0.0).count(), plain.edges.len() / 2);
    for (edge, &bend) in lifting.edges.chunks(2).zip(&lifting.bends) {
        assert_eq!(bend == 0.0, gap(&lifting, edge[0], edge[1]) < 1.001);
    }
}

#[test]
fn passing_the_pegs_round_turns_the_drawing() {
    let [_, lifting, relaxed, irregular] = variants(4, 3);
    let puzzles = [
        (lifting, None),
        (relaxed, None),
        (irregular, None),
        (antwerpen(2, 1), Some(Method::Folded)),
    ];
    for (puzzle, method) in puzzles {
        let (layout, rules) = (drawn(&puzzle, method), puzzle.rules().unwrap());
        let order = layout.vertices.order() as u32;
        let [cx, cy] = [0, 1]
            .map(|axis| (0..order).map(|at| point(&layout, at)[axis]).sum::<f32>() / order as f32);
        let (sin, cos) = (std::f32::consts::TAU / 3.0).sin_cos();
        for vertex in 0..order {
            let mut stacks = layout.vertices.state(vertex as usize).stacks();
            stacks.rotate_right(1);
            let stacks = stacks.iter().map(|stack| stack.iter().map(|&disc| disc.into()).collect());
            let image =
                rules.state(&hanoi_core::Position::Stacks(stacks.collect()), "state").unwrap();
            let [x, y] = point(&layout, vertex);
            let [u, v] = point(&layout, layout.vertices.vertex(&image).unwrap() as u32);
            let (x, y) = (x - cx, y - cy);
            assert!(
                (cx + x * cos - y * sin - u).hypot(cy + x * sin + y * cos - v) < 1e-2,
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn folding_keeps_one_vertex_for_each_shape_and_every_move() {
    let mut dice = Dice::new(40);
    for puzzle in (0..200).map(|_| dice.puzzle(4)).chain([antwerpen(2, 1)]) {
        let (whole, folded) = (drawn(&puzzle, None), drawn(&puzzle, Some(Method::Folded)));
        let shape = |layout: &Layout, vertex: u32| -> Vec<Vec<u32>> {
            let size = |&disc: &u8| puzzle.sizes[usize::from(disc) - 1];
            layout
                .vertices
                .state(vertex as usize)
                .piles()
                .map(|pile| pile.iter().map(size).collect())
                .collect()
        };
        let [expected, found] = [&whole, &folded].map(|layout| {
            let ends =
                |edge: &[u32]| BTreeSet::from([shape(layout, edge[0]), shape(layout, edge[1])]);
            layout.edges.chunks(2).map(ends).collect::<BTreeSet<_>>()
        });
        assert_eq!(found, expected, "{puzzle:?}");
        let mut reached = BTreeSet::new();
        for vertex in 0..whole.vertices.order() {
            let image = folded.vertices.vertex(&whole.vertices.state(vertex)).unwrap() as u32;
            assert_eq!(shape(&folded, image), shape(&whole, vertex as u32));
            reached.insert(shape(&folded, image));
        }
        assert_eq!(reached.len(), folded.vertices.order(), "{puzzle:?}");
    }
}

#[test]
fn shapes_and_londons_states_have_room_for_pictures() {
    for (puzzle, order) in [
        (antwerpen(2, 1), 100),
        (antwerpen(3, 1), 1000),
        (london(4, &[2, 3, 4]), 11),
        (london(12, &[12; 3]), 91),
    ] {
        let layout = drawn(&puzzle, Some(Method::Folded));
        assert!(layout.vertices.order() == order && least_gap(&layout) > 0.999);
    }
    for heights in [[1, 2, 3], [3, 1, 2]] {
        let layout = drawn(&london(3, &heights), None);
        assert!(least_gap(&layout) > 0.95);
        assert!(layout.edges.chunks(2).all(|edge| gap(&layout, edge[0], edge[1]) < 1.6));
    }
}

#[test]
fn the_paths_through_the_columns_are_the_shortest_ways() {
    let mut dice = Dice::new(41);
    for puzzle in (0..100).map(|_| dice.puzzle(4)).chain([
        with_pegs(4, 4),
        with_pegs(6, 4),
        Puzzle::classic(7),
    ]) {
        let Some(ways) = shortest_ways(&puzzle, &mut job()).unwrap() else {
            assert!(layout(&puzzle, Some(Method::Ways), &mut job()).is_err());
            continue;
        };
        let (layout, route) =
            (drawn(&puzzle, Some(Method::Ways)), ways.way_at(0_u8).unwrap().route());
        let vertex = |moves| layout.vertices.vertex(&route.state_at(moves)).unwrap() as u32;
        let nexts = |&at: &u32| {
            layout.edges.chunks(2).filter(move |edge| edge[0] == at).map(|edge| edge[1])
        };
        let paths =
            pathfinding::prelude::count_paths(vertex(0), nexts, |&at| at == vertex(ways.length));
        assert_eq!(ways.count, paths.into(), "{puzzle:?}");
        assert!(least_gap(&layout) > 0.999);
        for (moves, heading) in (0..).zip(layout.headings.chunks(2)) {
            assert!((point(&layout, vertex(moves))[0] - heading[0]).abs() < 1e-4);
        }
    }
}
