use hanoi_core::{Puzzle, candidate_routes, mean_distance, olive, solve};

use crate::support::*;

#[test]
fn olives_algorithm_makes_the_moves_of_the_recursion() {
    for discs in 1..=12 {
        let recursion = solve(&Puzzle::classic(discs), &mut job()).unwrap().unwrap().route();
        assert_eq!(
            olive(discs, &mut job()).unwrap().route().moves(0..u128::MAX),
            recursion.moves(0..u128::MAX)
        );
    }
}

#[test]
fn ties_and_sums_of_distances_are_as_published() {
    for (discs, ties, half_sum) in [(1, 0, 3), (2, 6, 72), (3, 48, 1_419), (4, 282, 26_580)] {
        let order = 3_usize.pow(discs);
        let name = |state: usize| {
            (0..discs).map(|disc| (state / 3_usize.pow(disc) % 3).to_string()).collect::<String>()
        };
        let (mut tied, mut sum) = (0, 0);
        for pair in 0..order * order {
            let puzzle = Puzzle::classic(discs as usize)
                .between(name(pair / order).as_str(), name(pair % order).as_str());
            let Some(candidates) = candidate_routes(&puzzle, &mut job()).unwrap() else { continue };
            let candidates = [candidates.once, candidates.twice];
            let [once, twice] = candidates.each_ref().map(|candidate| candidate.route().length());
            candidates.iter().for_each(|candidate| assert_solves(&puzzle, &candidate.route()));
            assert_eq!(shortest(&puzzle), Some(once.min(twice)));
            (tied, sum) = (tied + usize::from(once == twice), sum + once.min(twice));
        }
        assert_eq!((tied, sum), (ties, 2 * half_sum));
        assert!(
            (mean_distance(discs as usize).unwrap() * (order * order) as f64 - sum as f64).abs()
                < 1e-6
        );
    }
    assert!((mean_distance(5).unwrap() * 243.0 * 243.0 - 2.0 * 487_839.0).abs() < 1e-6);
}
