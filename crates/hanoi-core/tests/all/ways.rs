//! All shortest ways, distances, eccentricities and sets of goals, against the plain search.

use std::collections::{BTreeMap, BTreeSet};

use hanoi_core::{
    Distance, Position, Puzzle, Sampling, distance_layers, distances, graph_stats, layout,
    shortest_ways, solve, states_at,
};
use pathfinding::prelude::{count_paths, dijkstra_all};

use crate::oracle::{self, Stacks};
use crate::support::*;

fn plain_distances(puzzle: &Puzzle) -> BTreeMap<Stacks, u128> {
    let start = puzzle.start(&puzzle.rules().unwrap()).unwrap().stacks();
    let moves = |stacks: &Stacks| oracle::successors(puzzle, stacks).into_iter().map(|to| (to, 1));
    let others = dijkstra_all(&start, moves).into_iter().map(|(state, (_, moves))| (state, moves));
    others.chain([(start, 0)]).collect()
}

/// The length and the number of the shortest ways.
fn plain_ways(puzzle: &Puzzle) -> Option<(u128, usize)> {
    let (rules, distances) = (puzzle.rules().unwrap(), plain_distances(puzzle));
    let goals: Vec<_> = puzzle.goals(&rules).unwrap().iter().map(|&goal| goal.stacks()).collect();
    let length = *goals.iter().filter_map(|goal| distances.get(goal)).min()?;
    let onward = |stacks: &Stacks| {
        let mut nexts = oracle::successors(puzzle, stacks);
        nexts.retain(|next| distances[next] == distances[stacks] + 1 && distances[next] <= length);
        nexts
    };
    let start = puzzle.start(&rules).unwrap().stacks();
    Some((length, count_paths(start, onward, |stacks| goals.contains(stacks))))
}

fn puzzles(dice: &mut Dice) -> Vec<Puzzle> {
    let mut puzzles: Vec<_> = (0..150).map(|_| dice.puzzle(4)).collect();
    for (discs, pegs) in [(6, 3), (3, 3), (6, 4), (4, 5)].repeat(12) {
        let arcs = (!dice.one_in(3)).then(|| dice.arcs(pegs));
        puzzles.push(dice.task(Puzzle { arcs, ..with_pegs(discs, pegs) }));
    }
    puzzles
}

#[test]
fn ways_and_nearest_goals_agree_with_the_plain_search() {
    let mut dice = Dice::new(30);
    for (index, puzzle) in puzzles(&mut dice).into_iter().enumerate() {
        let puzzle = if index % 2 == 0 { puzzle } else { dice.with_goals(puzzle, 4) };
        let expected = plain_ways(&puzzle);
        assert_eq!(shortest(&puzzle), expected.map(|(length, _)| length), "{puzzle:?}");
        let ways = shortest_ways(&puzzle, &mut job()).unwrap();
        let found = ways.as_ref().map(|ways| (ways.length, ways.count.clone()));
        assert_eq!(found, expected.map(|(length, count)| (length, count.into())), "{puzzle:?}");

        let (Some(ways), Some((length, count))) = (ways, expected) else { continue };
        let goals = puzzle.goals(&puzzle.rules().unwrap()).unwrap();
        let mut seen = BTreeSet::new();
        for rank in (0..count).step_by(count.div_ceil(50)) {
            let route = ways.way_at(rank).unwrap().route();
            assert!(route.length() == length && goals.contains(&replay(&puzzle, &route)));
            assert!(seen.insert(format!("{:?}", route.moves(0..length))), "{puzzle:?}");
        }
        assert!(ways.way_at(count).is_none());
    }
}

#[test]
fn four_peg_towers_have_their_numbers_of_ways() {
    let count = |discs| shortest_ways(&with_pegs(discs, 4), &mut job()).unwrap().unwrap().count;
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(count), [1_u32, 2, 2, 22, 40, 18, 2468].map(Into::into));
}

#[test]
fn londons_problems_by_their_numbers_of_ways() {
    let puzzle = london(3, &[1, 2, 3]);
    let vertices = layout(&puzzle, None, &mut job()).unwrap().vertices;
    let mut tally = BTreeMap::<u8, u32>::new();
    for (from, to) in
        (0..36 * 36).map(|pair| (pair / 36, pair % 36)).filter(|(from, to)| from != to)
    {
        let task = puzzle.clone().between(vertices.state(from), vertices.state(to));
        let count = shortest_ways(&task, &mut job()).unwrap().unwrap().count;
        *tally.entry(count.try_into().unwrap()).or_default() += 1;
    }
    assert_eq!(Vec::from_iter(tally), [(1, 852), (2, 270), (3, 108), (6, 24), (8, 6)]);
}

#[test]
fn three_pegs_have_their_ways_at_any_size_on_any_arcs() {
    let mut dice = Dice::new(31);
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    for chosen in 0..64 {
        let arcs = (0..6).filter(|bit| chosen >> bit & 1 == 1).map(|bit| pairs[bit]).collect();
        let tower = Puzzle { arcs: Some(arcs), ..Puzzle::classic(64) };
        for puzzle in [dice.task(tower.clone()), tower] {
            let ways = shortest_ways(&puzzle, &mut job()).unwrap();
            assert_eq!(ways.as_ref().map(|ways| ways.length), shortest(&puzzle));
            let Some(ways) = ways else { continue };
            let last = ways.way_at(&ways.count - 1_u8).unwrap().route();
            assert_eq!(last.length(), ways.length);
            assert_eq!(last.state_at(ways.length), puzzle.goal(&puzzle.rules().unwrap()).unwrap());
        }
    }
}

#[test]
fn distances_agree_with_the_plain_search() {
    for puzzle in puzzles(&mut Dice::new(32)).into_iter().step_by(2) {
        let (expected, found) = (plain_distances(&puzzle), distances(&puzzle, &mut job()).unwrap());
        let vertices = layout(&puzzle, None, &mut job()).unwrap().vertices;
        let moves = |vertex| expected.get(&vertices.state(vertex).stacks());
        let expected =
            (0..vertices.order()).map(|at| moves(at).map_or(f64::INFINITY, |&n| n as f64));
        assert_eq!(found, expected.collect::<Vec<_>>(), "{puzzle:?}");
    }
}

#[test]
fn four_pegs_have_their_diameters_and_radii() {
    let known = [(5, 4), (9, 7), (13, 10), (17, 13), (25, 18), (33, 24), (41, 30)];
    for (discs, (diameter, radius)) in (3..).zip(known) {
        let stats = graph_stats(&with_pegs(discs, 4), &mut job()).unwrap();
        assert_eq!((stats.diameter, stats.radius), (Some(diameter), Some(radius)));
    }
}

#[test]
fn bounds_find_the_extremes_of_all_eccentricities() {
    let mut dice = Dice::new(33);
    let named =
        ["cyclic", "row", "star", "cycle"].map(|name| Puzzle::preset(name, Some(4)).unwrap());
    let random = (0..20).map(|_| Puzzle { arcs: Some(dice.arcs(4)), ..with_pegs(4, 4) });
    for puzzle in named.into_iter().chain(random).chain([london(4, &[2, 2, 3, 3])]) {
        let stats = graph_stats(&puzzle, &mut job()).unwrap();
        let reach = |stacks: Stacks| {
            let stacks = stacks.iter().map(|stack| stack.iter().map(|&disc| disc.into()).collect());
            let from = Some(Position::Stacks(stacks.collect()));
            distance_layers(&Puzzle { from, ..puzzle.clone() }, &mut job()).unwrap().len() as u128
                - 1
        };
        let all = oracle::states(&puzzle).into_iter().filter(|_| stats.connected);
        let reaches: Vec<_> = all.map(reach).collect();
        let extremes = (reaches.iter().max().copied(), reaches.iter().min().copied());
        assert_eq!((stats.diameter, stats.radius), extremes, "{puzzle:?}");
    }
}

#[test]
fn far_layers_of_the_gasket_agree_with_the_search() {
    let (mut dice, sampling) = (Dice::new(34), Sampling { limit: 5, seed: 1 });
    for round in 0..30 {
        let arcs = (round > 3).then(|| dice.arcs(3));
        let puzzle = dice.task(Puzzle { arcs, ..Puzzle::classic(10) });
        let sizes = distance_layers(&puzzle, &mut job()).unwrap();
        let farthest = states_at(&puzzle, Distance::Farthest, sampling, &mut job()).unwrap();
        assert_eq!(
            (farthest.distance + 1, farthest.count),
            (sizes.len() as u128, sizes[sizes.len() - 1].into())
        );
        for distance in [256, 256 + dice.below(sizes.len()), sizes.len() - 1, sizes.len()] {
            let layer =
                states_at(&puzzle, Distance::Exactly(distance as u128), sampling, &mut job())
                    .unwrap();
            assert_eq!(
                layer.count,
                sizes.get(distance).map_or(0, |&size| size.into()),
                "{puzzle:?}"
            );
            assert_eq!(BTreeSet::from_iter(&layer.states).len() as u128, layer.count.min(5));
            for state in layer.states {
                let there = Puzzle { to: Some(state.into()), ..puzzle.clone() };
                assert_eq!(
                    solve(&there, &mut job()).unwrap().unwrap().route().length(),
                    distance as u128
                );
            }
        }
    }
    for distance in [1_000_000, 1 << 32, u64::MAX.into()] {
        let layer =
            states_at(&Puzzle::classic(64), Distance::Exactly(distance), sampling, &mut job());
        assert_eq!(layer.unwrap().count, 1 << distance.count_ones());
    }
}

#[test]
fn a_layer_beyond_reach_is_refused_at_once() {
    let (far, mut job) = (Distance::Exactly(1_000_000), job().with_patience(1_000_000));
    let error = states_at(&with_pegs(30, 4), far, Sampling::default(), &mut job).unwrap_err();
    assert_eq!(error.code, hanoi_core::Code::TooLarge);
}
