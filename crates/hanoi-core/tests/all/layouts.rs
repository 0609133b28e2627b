use std::collections::BTreeSet;

use hanoi_core::{Code, Layout, Method, Puzzle, layout, neighbourhood};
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
