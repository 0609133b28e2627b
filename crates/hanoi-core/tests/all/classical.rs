use hanoi_core::{
    Puzzle, candidate_routes, mean_distance, olive, on_shortest_path, once_or_twice, solve,
};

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
        let states = every_state(discs);
        let order = states.len();
        let (mut tied, mut sum) = (0, 0);
        for pair in 0..order * order {
            let puzzle = Puzzle::classic(discs as usize)
                .between(states[pair / order].as_str(), states[pair % order].as_str());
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

fn every_state(discs: u32) -> Vec<String> {
    let name = |state: usize| {
        (0..discs).map(|disc| (state / 3_usize.pow(disc) % 3).to_string()).collect::<String>()
    };
    (0..3_usize.pow(discs)).map(name).collect()
}

#[test]
fn the_rule_for_the_shortest_path_agrees_with_distances() {
    for discs in 1..=5 {
        let task = |from: &str, to: &str| Puzzle::classic(discs as usize).between(from, to);
        for state in every_state(discs) {
            let [before, after] =
                [task("A", &state), task(&state, "C")].map(|leg| shortest(&leg).unwrap());
            let steps = on_shortest_path(&task(&state, "C")).unwrap();
            let expected = (before + after == (1 << discs) - 1).then_some(before);
            assert_eq!(steps.last().unwrap().moves, expected, "{state}");
        }
    }
    let last = on_shortest_path(&Puzzle::classic(64).between("C", "C")).unwrap().pop().unwrap();
    assert_eq!(last.moves, Some(u64::MAX.into()));
}

#[test]
fn the_automaton_picks_the_shorter_candidate() {
    for discs in 1..=5 {
        let states = every_state(discs);
        for (from, to) in states.iter().flat_map(|from| states.iter().map(move |to| (from, to))) {
            let puzzle = Puzzle::classic(discs as usize).between(from.as_str(), to.as_str());
            let expected = candidate_routes(&puzzle, &mut job())
                .unwrap()
                .map(|both| both.twice.route().length().cmp(&both.once.route().length()));
            let verdict = once_or_twice(&puzzle).unwrap().last().map(|step| step.score.cmp(&0));
            assert_eq!(verdict, expected, "{from} to {to}");
        }
    }
}

#[test]
fn the_automaton_reads_as_few_discs_as_romik_says() {
    let smaller = every_state(5);
    let read = |from: &String, to: &String| {
        let (from, to) = (format!("0{from}"), format!("1{to}"));
        once_or_twice(&Puzzle::classic(6).between(from.as_str(), to.as_str())).unwrap().len() - 1
    };
    let sum: usize = smaller.iter().flat_map(|from| smaller.iter().map(|to| read(from, to))).sum();
    let shortfall = 63.0 / 38.0 - sum as f64 / smaller.len().pow(2) as f64;
    assert!((0.0..0.05).contains(&shortfall), "{shortfall}");
}
