use hanoi_core::{
    Code, Distance, Job, Puzzle, distance_layers, frame_stewart, solve, solve_by_search, states_at,
};

use crate::support::*;

fn searched(puzzle: &Puzzle) -> Option<u128> {
    solve_by_search(puzzle, &mut job()).unwrap().map(|solution| solution.route().length())
}

#[test]
fn frame_stewart_numbers() {
    let table: [(usize, &[u128]); 3] = [
        (4, &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289]),
        (5, &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103, 111]),
        (6, &[1, 3, 5, 7, 9, 13, 17, 21, 25, 29]),
    ];
    for (pegs, lengths) in table {
        for (discs, &length) in (1..).zip(lengths) {
            let puzzle = with_pegs(discs, pegs);
            assert_eq!(shortest(&puzzle), Some(length));
            assert!(discs > 8 || searched(&puzzle) == Some(length));
        }
    }
}

#[test]
fn towers_of_any_size_are_proven_only_where_they_are() {
    for (pegs, discs) in (4..=10).flat_map(|pegs| [21, 64].map(|discs| (pegs, discs))) {
        let puzzle = with_pegs(discs, pegs).between(2, 1);
        let solution = solve(&puzzle, &mut job()).unwrap().unwrap();
        let costs = frame_stewart(discs, pegs, None, &mut job()).unwrap().costs;
        assert_eq!(
            (solution.proven, Some(solution.route().length())),
            (pegs == 4, costs.into_iter().min())
        );
        assert_solves(&puzzle, &solution.route());
    }
}

#[test]
fn every_split_costs_what_it_says() {
    for (pegs, split) in (4..=6).flat_map(|pegs| (0..9).map(move |split| (pegs, split))) {
        let strategy = frame_stewart(9, pegs, Some(split), &mut job()).unwrap();
        assert_eq!(strategy.solution.route().length(), strategy.costs[split]);
        assert_solves(&with_pegs(9, pegs), &strategy.solution.route());
    }
}

#[test]
fn searching_by_words_agrees_with_the_general_search() {
    let mut dice = Dice::new(14);
    for round in 0..150 {
        let pegs = 4 + round % 7;
        let mut blank = with_pegs(1 + dice.below([10, 8, 7, 6, 5, 5, 5][pegs - 4]), pegs);
        if dice.one_in(3) {
            let arcs = dice.arcs(pegs).into_iter().filter(|(from, to)| from < to);
            blank.arcs = Some(arcs.flat_map(|(from, to)| [(from, to), (to, from)]).collect());
        }
        let puzzle = dice.task(blank);
        assert_eq!(shortest(&puzzle), searched(&puzzle), "{puzzle:?}");
        solve(&puzzle, &mut job())
            .unwrap()
            .inspect(|solution| assert_solves(&puzzle, &solution.route()));
    }
}

#[test]
fn the_bound_towards_a_tower_finds_the_optimum() {
    let mut dice = Dice::new(15);
    let mut proven = 0;
    for round in 0..24 {
        let (pegs, discs) = [(4, 12), (5, 10), (6, 9)][round % 3];
        let mut puzzle = dice.task(with_pegs(discs, pegs));
        *(if round % 2 == 0 { &mut puzzle.to } else { &mut puzzle.from }) =
            Some(dice.below(pegs).into());
        // Too little for a search from both ends to be tried.
        let memory = (pegs as u64).pow(discs as u32) / 9;
        let solution = solve(&puzzle, &mut Job::default().with_memory(memory)).unwrap().unwrap();
        assert_solves(&puzzle, &solution.route());
        proven += usize::from(solution.proven);
        assert!(
            !solution.proven || Some(solution.route().length()) == shortest(&puzzle),
            "{puzzle:?}"
        );
    }
    assert!(proven >= 12, "{proven}");
}

#[test]
fn far_beyond_search_a_good_solution_is_built() {
    let mut dice = Dice::new(16);
    for pegs in 4..=10 {
        let puzzle = dice.task(with_pegs(64, pegs));
        let solution = solve(&puzzle, &mut job()).unwrap().unwrap();
        let tower = frame_stewart(64, pegs, None, &mut job()).unwrap().solution.route().length();
        assert!(
            !solution.proven && solution.route().length() < 5 * tower,
            "{pegs}: {}",
            solution.route().length()
        );
        assert_solves(&puzzle, &solution.route());
    }
}

#[test]
fn layers_by_words_agree_with_the_general_search() {
    let mut dice = Dice::new(17);
    for (pegs, discs) in [(3, 9), (4, 8), (5, 7), (6, 6), (9, 5)] {
        for from in [
            "B".to_owned(),
            "A".repeat(discs - 2) + "CA",
            (0..discs).map(|_| dice.below(pegs).to_string()).collect(),
        ] {
            let puzzle = with_pegs(discs, pegs).between(from.as_str(), 0);
            // One more peg, which holds nothing, leaves the graph as it is but rules out the fast path.
            let capacities = Some([vec![discs; pegs], vec![0]].concat());
            let general = Puzzle { pegs: pegs + 1, capacities, ..puzzle.clone() };
            assert_eq!(distance_layers(&puzzle, &mut job()), distance_layers(&general, &mut job()));
        }
    }
}

#[test]
fn the_farthest_states_are_distinct_and_that_far() {
    // Korf's 15 discs are searched by the test of the page that shows them.
    let sampling = hanoi_core::Sampling { limit: 1_000, seed: 0 };
    let layer = states_at(&with_pegs(11, 4), Distance::Farthest, sampling, &mut job()).unwrap();
    assert_eq!((layer.distance, layer.sizes.iter().sum::<u64>()), (65, 4_u64.pow(11)));
    let distinct = layer.states.iter().collect::<std::collections::BTreeSet<_>>().len() as u64;
    assert_eq!(distinct, layer.sizes[65].min(1_000));
    assert_eq!(shortest(&with_pegs(11, 4).between(0, layer.states[0])), Some(65));
    assert_eq!(distance_layers(&with_pegs(20, 4), &mut job()).unwrap_err().code, Code::TooLarge);
}
