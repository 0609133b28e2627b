use hanoi_core::{Code, Job, Position, Puzzle, solve, solve_by_search};
use serde_json::Value;

use crate::oracle;
use crate::support::*;

fn lengths(most: usize, puzzle: impl Fn(usize) -> Puzzle) -> Vec<u128> {
    (1..=most).map(|discs| shortest(&puzzle(discs)).unwrap()).collect()
}

#[test]
fn sixty_four_discs_are_looked_up_directly() {
    let route = solve(&Puzzle::classic(64), &mut job()).unwrap().unwrap().route();
    assert_eq!(route.length(), 18_446_744_073_709_551_615);
    assert_eq!(route.moves_per_disc(), (0..64).map(|disc| 1 << (63 - disc)).collect::<Vec<u128>>());
    for turn in [1, 2, 96, 1 << 40, 12_345_678_901_234_567_890, (1 << 64) - 1_u128] {
        let step = route.move_at(turn - 1).unwrap();
        assert_eq!(step.disc, turn.trailing_zeros() as usize + 1);
        assert_eq!(usize::from(route.state_at(turn).stacks()[step.to].pop().unwrap()), step.disc);
    }
    assert_eq!(route.move_at(route.length()), None);
}

#[test]
fn published_counts_for_oriented_moves() {
    let table: [(usize, &str, usize, usize, &[u128]); 12] = [
        (3, "01 02 12 20 21", 0, 1, &[1, 3, 7, 17, 39, 93]),
        (3, "01 02 12 20 21", 0, 2, &[1, 3, 8, 19, 46, 107]),
        (3, "01 02 12 20 21", 1, 0, &[2, 7, 19, 47, 113, 267]),
        (3, "01 12 20 10", 1, 0, &[1, 3, 9, 23, 61, 155]),
        (3, "01 12 20 10", 1, 2, &[1, 4, 11, 30, 77, 200]),
        (3, "01 12 20 10", 0, 2, &[2, 7, 20, 53, 138, 355]),
        (3, CYCLIC, 0, 1, &[1, 5, 15, 43, 119, 327]),
        (3, CYCLIC, 0, 2, &[2, 7, 21, 59, 163, 447]),
        (3, LINEAR, 0, 1, &[1, 4, 13, 40, 121]),
        (4, ROW, 0, 3, &[3, 10, 19, 34, 57, 88, 123, 176, 253]),
        (4, "01 10 02 20 03 30", 1, 3, &[2, 6, 12, 20, 32, 48, 66, 90, 122]),
        (4, "01 12 23 30", 0, 2, &[2, 8, 18, 36, 66, 120, 210, 360, 618]),
    ];
    for (pegs, arcs, from, to, counts) in table {
        assert_eq!(
            lengths(counts.len(), |discs| oriented(discs, pegs, arcs).between(from, to)),
            counts
        );
    }
    assert_eq!(shortest(&oriented(64, 3, LINEAR)), Some(3_u128.pow(64) - 1));
}

#[test]
fn counts_for_the_relaxed_rule_and_for_lifting() {
    let relaxed = |slack| lengths(7, |discs| Puzzle { slack, ..Puzzle::classic(discs) });
    assert_eq!(relaxed(1), [1, 3, 5, 9, 13, 21, 29]);
    assert_eq!(relaxed(2), [1, 3, 5, 7, 11, 15, 19]);
    assert_eq!(
        lengths(7, |discs| Puzzle { lift: 2, ..Puzzle::classic(discs) }),
        [1, 1, 3, 3, 7, 7, 15]
    );
    assert_eq!(shortest(&Puzzle { lift: 32, ..Puzzle::classic(64) }), Some(3));
}

#[test]
fn every_digraph_on_three_pegs_agrees_with_the_plain_search() {
    let mut dice = Dice::new(3);
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    let mut strong = 0;
    for set in 0..64 {
        let arcs = Some((0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| pairs[bit]).collect());
        let blank = Puzzle { arcs, ..Puzzle::classic(5) };
        let gap = blank.rules().unwrap().arcs().gap();
        strong += usize::from(gap.is_none());
        if let Some((from, to)) = gap {
            assert_eq!(shortest(&blank.clone().between(from, to)), None);
        }
        for _ in 0..25 {
            let puzzle = dice.task(blank.clone());
            assert_eq!(shortest(&puzzle), oracle::distance(&puzzle), "{puzzle:?}");
            if let Some(solution) = solve(&puzzle, &mut job()).unwrap() {
                assert_solves(&puzzle, &solution.route());
            }
        }
    }
    assert_eq!(strong, 18);
}

#[test]
fn mixed_rules_agree_with_the_plain_search() {
    let mut dice = Dice::new(4);
    for _ in 0..1_500 {
        let puzzle = dice.puzzle(5);
        let expected = oracle::distance(&puzzle);
        for method in [solve, solve_by_search] {
            let route = method(&puzzle, &mut job()).unwrap().map(|solution| solution.route());
            assert_eq!(route.as_ref().map(hanoi_core::Route::length), expected, "{puzzle:?}");
            route.inspect(|route| assert_solves(&puzzle, route));
        }
    }
}

#[test]
fn wide_rows_search_as_narrow_ones_do() {
    for discs in [8, 14, 22, 23, 64] {
        let to = "A".repeat(discs - 6) + "CBCCAB";
        let puzzle = oriented(discs, 3, CYCLIC).between(0, to.as_str());
        let route = solve_by_search(&puzzle, &mut job()).unwrap().unwrap().route();
        assert_eq!(Some(route.length()), shortest(&puzzle));
        assert_solves(&puzzle, &route);
    }
}

#[test]
fn recorded_mixed_rules() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/mixed-rules.json")).unwrap();
    for case in cases {
        let puzzle = from_json(&case["puzzle"]);
        assert_eq!(shortest(&puzzle), case["length"].as_u64().map(u128::from), "{case}");
        let order = hanoi_core::graph_stats(&puzzle, &mut job()).unwrap().order;
        assert_eq!(order, case["vertices"].as_u64().unwrap().into(), "{case}");
    }
}

#[test]
fn antwerpen_meets_its_formula_and_the_search() {
    assert_eq!(shortest(&antwerpen(1, 1)), Some(5));
    for (discs, shift) in (2..=21).flat_map(|discs| [(discs, 1), (discs, 2)]) {
        let puzzle = antwerpen(discs, shift);
        let route = solve(&puzzle, &mut job()).unwrap().unwrap().route();
        assert_eq!(route.length(), (3 << (discs + 2)) - 8 * discs as u128 - 10);
        assert_eq!(Ok(route.state_at(route.length())), puzzle.goal(&puzzle.rules().unwrap()));
        if discs <= 8 {
            assert_solves(&puzzle, &route);
        }
        if discs <= 4 {
            let searched = solve_by_search(&puzzle, &mut job()).unwrap().unwrap();
            assert_eq!(searched.route().length(), route.length());
        }
    }
}

#[test]
fn the_worst_irregular_starts() {
    for discs in 2..=10 {
        let stack = [discs - 1, discs].into_iter().chain((1..discs - 1).rev()).collect();
        let start = Position::Stacks(vec![vec![], vec![], stack]);
        let puzzle = Puzzle { irregular: true, ..Puzzle::classic(discs) }.between(start, 2);
        assert_eq!(shortest(&puzzle), Some((1 << discs) - 1 + (1 << (discs - 2))));
    }
}

#[test]
fn beyond_the_budget_a_legal_solution_is_built() {
    let mut dice = Dice::new(5);
    let mut built = 0;
    for _ in 0..600 {
        let puzzle = dice.puzzle(9);
        match solve(&puzzle, &mut Job::default().with_memory(1)) {
            Ok(Some(solution)) => {
                built += usize::from(!solution.proven);
                assert_solves(&puzzle, &solution.route());
            }
            Ok(None) => {}
            Err(error) => assert_eq!(error.code, Code::TooLarge),
        }
    }
    assert!(built > 50, "{built}");
}

#[test]
fn any_irregular_start_is_solved() {
    for (discs, seed) in (0..60).map(|seed| (if seed < 55 { 12 } else { 64 }, seed)) {
        let blank = Puzzle { irregular: true, ..Puzzle::classic(discs) };
        let puzzle = blank.clone().between(blank.rules().unwrap().shuffled(seed), 2);
        let route = solve(&puzzle, &mut Job::default().with_memory(1)).unwrap().unwrap().route();
        assert_eq!(route.state_at(route.length()).perfect_peg(), Some(2));
        assert!(route.length() < 4 << discs);
        if discs == 12 {
            assert_solves(&puzzle, &route);
        }
    }
}

#[test]
fn large_lifted_and_relaxed_towers_travel_in_bundles() {
    let length = |puzzle: Puzzle| solve(&puzzle, &mut job()).unwrap().unwrap().route().length();
    assert_eq!(length(Puzzle { lift: 4, ..Puzzle::classic(64) }), (1 << 16) - 1);
    assert!(length(Puzzle { slack: 1, ..Puzzle::classic(40) }) < 1 << 22);
}

#[test]
fn short_pegs_that_the_best_way_fits_cost_nothing() {
    let with_heights = |heights: &[usize]| Puzzle {
        capacities: Some(heights.to_vec()),
        ..with_pegs(64, heights.len())
    };
    assert_eq!(shortest(&with_heights(&[64, 63, 64])), Some(u64::MAX.into()));
    let route = solve(&with_heights(&[64, 64, 0, 64]), &mut job()).unwrap().unwrap().route();
    assert_eq!(route.length(), u64::MAX.into());
}
