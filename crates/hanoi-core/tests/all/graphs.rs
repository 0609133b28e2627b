use std::collections::{BTreeMap, BTreeSet};

use hanoi_core::{Distance, Puzzle, distance_layers, graph_stats, hamiltonian_path, states_at};
use num_bigint::BigUint;
use pathfinding::prelude::dijkstra_all;

use crate::oracle::{self, Stacks};
use crate::support::*;

fn plain_layers(puzzle: &Puzzle, from: &Stacks) -> Vec<u64> {
    let successors =
        |stacks: &Stacks| oracle::successors(puzzle, stacks).into_iter().map(|next| (next, 1));
    let mut layers = BTreeMap::from([(0, 1)]);
    for (_, distance) in dijkstra_all(from, successors).into_values() {
        *layers.entry(distance).or_default() += 1;
    }
    layers.into_values().collect()
}

fn degrees(counts: &[(usize, u32)]) -> Vec<(usize, BigUint)> {
    counts.iter().map(|&(degree, count)| (degree, count.into())).collect()
}

#[test]
fn statistics_and_layers_agree_with_the_plain_graph() {
    let mut dice = Dice::new(6);
    let classical = (1..=5).map(Puzzle::classic);
    for puzzle in (0..250).map(|_| dice.puzzle(4)).chain(classical) {
        let states = oracle::states(&puzzle);
        let mut counts = BTreeMap::<usize, BigUint>::new();
        let mut arcs = BTreeSet::new();
        for state in &states {
            let successors = oracle::successors(&puzzle, state);
            *counts.entry(successors.len()).or_default() += 1_u8;
            arcs.extend(successors.into_iter().map(|next| (state.clone(), next)));
        }
        let directed = arcs.iter().any(|(from, to)| !arcs.contains(&(to.clone(), from.clone())));
        let found = graph_stats(&puzzle, &mut job()).unwrap();
        assert_eq!(
            (found.order, found.degrees),
            (states.len().into(), Vec::from_iter(counts)),
            "{puzzle:?}"
        );
        assert_eq!(
            (found.directed, found.size),
            (directed, (arcs.len() / if directed { 1 } else { 2 }).into())
        );

        if states.len() <= 250 {
            let layers: Vec<_> = states.iter().map(|state| plain_layers(&puzzle, state)).collect();
            let connected =
                layers.iter().all(|sizes| sizes.iter().sum::<u64>() == states.len() as u64);
            let reaches = layers.iter().filter(|_| connected).map(|sizes| sizes.len() as u128 - 1);
            assert_eq!(
                (found.connected, found.diameter, found.radius),
                (connected, reaches.clone().max(), reaches.min())
            );
        }
        let start = puzzle.start(&puzzle.rules().unwrap()).unwrap().stacks();
        assert_eq!(distance_layers(&puzzle, &mut job()).unwrap(), plain_layers(&puzzle, &start));
    }
}

#[test]
fn hanoi_graphs_have_their_counts_at_any_size() {
    for (pegs, discs) in [(3, 64), (4, 2), (4, 4), (10, 64)] {
        let stats = graph_stats(&with_pegs(discs, pegs), &mut job()).unwrap();
        let power = |base: usize| BigUint::from(base).pow(discs as u32);
        assert_eq!(stats.order, power(pegs));
        assert_eq!(stats.size, (power(pegs) - power(pegs - 2)) * (pegs * (pegs - 1)) / 4_u8);
    }
}

#[test]
fn the_london_graphs() {
    let stats = |balls, heights| graph_stats(&london(balls, heights), &mut job()).unwrap();
    let small = stats(3, &[1, 2, 3]);
    assert_eq!((small.diameter, small.radius), (Some(8), Some(8)));
    assert_eq!(small.degrees, degrees(&[(2, 12), (3, 12), (4, 12)]));
    let large = stats(4, &[2, 3, 4]);
    assert_eq!((large.diameter, large.radius), (Some(10), Some(9)));
    assert_eq!(large.degrees, degrees(&[(2, 24), (3, 96), (4, 96), (6, 48)]));
}

#[test]
fn states_at_a_distance_are_that_far() {
    let puzzle = Puzzle { from: Some("1|2|3".into()), ..london(3, &[1, 2, 3]) };
    for distance in 0..=9 {
        let layer = states_at(
            &puzzle,
            Distance::Exactly(distance),
            hanoi_core::Sampling { limit: 3, seed: 7 },
            &mut job(),
        )
        .unwrap();
        assert_eq!(layer.states.is_empty(), distance > 8);
        for state in layer.states {
            assert_eq!(shortest(&puzzle.clone().between("1|2|3", state)), Some(distance));
        }
    }
}

#[test]
fn hamiltonian_paths_visit_every_state_once() {
    let puzzles = [
        london(3, &[1, 2, 3]),
        london(4, &[2, 3, 4]),
        Puzzle::classic(5),
        with_pegs(4, 4),
        oriented(1, 3, CYCLIC),
    ];
    for puzzle in puzzles {
        let route = hamiltonian_path(&puzzle, &mut job()).unwrap().unwrap().route();
        replay(&puzzle, &route);
        let visited: BTreeSet<_> =
            (0..=route.length()).map(|moves| route.state_at(moves)).collect();
        assert_eq!(visited.len(), oracle::states(&puzzle).len());
        assert_eq!(visited.len() as u128, route.length() + 1);
    }
}

#[test]
fn the_search_for_a_hamiltonian_path_is_exhaustive() {
    fn extends(puzzle: &Puzzle, path: &[Stacks], order: usize) -> bool {
        path.len() == order
            || oracle::successors(puzzle, path.last().unwrap()).into_iter().any(|next| {
                !path.contains(&next) && extends(puzzle, &[path, &[next]].concat(), order)
            })
    }
    let mut dice = Dice::new(7);
    for puzzle in (0..300).map(|_| dice.puzzle(3)) {
        let states = oracle::states(&puzzle);
        if states.len() <= 12 {
            let exists = states
                .iter()
                .any(|start| extends(&puzzle, std::slice::from_ref(start), states.len()));
            assert_eq!(
                hamiltonian_path(&puzzle, &mut job()).unwrap().is_some(),
                exists,
                "{puzzle:?}"
            );
        }
    }
}
