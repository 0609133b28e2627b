use hanoi_core::{
    Code, Job, Moments, Puzzle, Route, Sample, Share, Trials, Watcher, hitting_time, random_walk,
    wander,
};

use crate::support::*;

fn trials(count: u64) -> Trials {
    Trials::new(11, count)
}

fn sample(puzzle: &Puzzle, trials: &Trials) -> Sample {
    random_walk(puzzle, trials, &mut job()).unwrap()
}

#[test]
fn means_agree_with_known_values() {
    let table = [
        (Puzzle::classic(3), 1274.0 / 9.0),
        (Puzzle::classic(4).between("random", "any"), 116.0),
        (Puzzle::classic(7).between("BAAAAAA", "any"), 22_344.0),
        (with_pegs(2, 4), 33.75),
        (oriented(3, 3, CYCLIC), 180.0),
    ];
    for (puzzle, expected) in table {
        let Moments { mean, variance } = sample(&puzzle, &trials(20_000)).moments();
        assert!((mean - expected).abs() < 4.0 * (variance / 20_000.0).sqrt(), "{puzzle:?}: {mean}");
    }
}

#[test]
fn trials_can_be_shared_out_in_any_way() {
    for puzzle in [Puzzle::classic(4), with_pegs(3, 4).between("random", "any")] {
        let part = |numbers| sample(&puzzle, &Trials { numbers, ..trials(0) }).steps;
        assert_eq!([part(0..7), part(7..50)].concat(), part(0..50));
        let share = |share| {
            sample(&puzzle, &Trials { share: Share { index: share, count: 3 }, ..trials(50) }).steps
        };
        assert_eq!([share(0), share(1), share(2)].concat(), part(0..50));
    }
}

#[test]
fn walking_on_pairs_of_pegs_agrees_with_the_linear_solve() {
    let puzzles = [
        with_pegs(3, 5).between("random", "any"),
        with_pegs(3, 4).between("ABC", "DAB"),
        oriented(3, 4, "01 12 23 30").between("random", "CAC"),
        oriented(2, 4, "01 10 12 23 31").between("AB", "any"),
    ];
    for puzzle in puzzles {
        let exact = hitting_time(&puzzle, USUAL, &mut job()).unwrap();
        let Moments { mean, .. } = sample(&puzzle, &trials(20_000)).moments();
        assert!(
            (mean - exact.mean.value).abs() < 4.0 * (exact.variance.value / 20_000.0).sqrt(),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_graph_too_large_to_write_out_is_walked_on_its_rules() {
    let pair = Puzzle { lift: 2, ..Puzzle::classic(40) };
    let cut = sample(&pair, &Trials { max_steps: Some(500), ..trials(3) });
    assert_eq!(cut, Sample { steps: vec![500.0; 3], unfinished: 3 });
}

#[test]
fn unfinished_trials_give_no_mean() {
    let cut = sample(&Puzzle::classic(64), &Trials { max_steps: Some(1_003), ..trials(5) });
    assert_eq!(cut, Sample { steps: vec![1_003.0; 5], unfinished: 5 });
    assert!(cut.moments().mean.is_nan());
    let lost = sample(&oriented(1, 3, "01 02"), &trials(100));
    assert!((20..80).contains(&lost.unfinished));
}

#[test]
fn an_endless_simulation_is_refused() {
    let long = Trials { max_steps: Some(1 << 50), ..trials(1) };
    for (puzzle, trials) in [
        (Puzzle::classic(64), trials(1)),
        (Puzzle::classic(64), long),
        (Puzzle::classic(20), trials(1_000)),
        (with_pegs(30, 4), trials(1)),
    ] {
        let error = random_walk(&puzzle, &trials, &mut job()).unwrap_err();
        assert_eq!((error.code, error.field.as_str()), (Code::TooLarge, "maxSteps"));
    }
}

#[test]
fn a_short_walk_on_a_huge_graph_is_not_refused() {
    let next = format!("{}B", "A".repeat(39));
    let puzzle = oriented(40, 4, "01 12 23 30").between("A", &next[..]);
    assert_eq!(sample(&puzzle, &trials(3)).steps, [1.0; 3]);
}

#[test]
fn progress_follows_the_expected_length() {
    struct Last(f64);

    impl Watcher for Last {
        fn progress(&mut self, fraction: f64) {
            self.0 = fraction;
        }
    }
    let mut last = Last(0.0);
    let walked =
        random_walk(&Puzzle::classic(12), &trials(1), &mut Job::default().with_watcher(&mut last));
    assert!(walked.unwrap().steps[0] > 4e7 && (0.1..1.0).contains(&last.0));
}

#[test]
fn wandering_is_legal_and_stops_at_the_goal() {
    let puzzle = london(3, &[1, 2, 3]).between("1|2|3", "||1.2.3");
    let rules = puzzle.rules().unwrap();
    let goals = [puzzle.goal(&rules).unwrap()];
    let start = puzzle.start(&rules).unwrap();
    assert_solves(&puzzle, &Route::new(start, &wander(&rules, &start, &goals, 100_000, 3)));
}

/// The binding's tests hold wasm to the same record.
#[test]
fn a_seed_gives_the_recorded_walks() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../data/seeded-walks.json")).unwrap();
    for case in cases {
        let steps: Vec<f64> = serde_json::from_value(case["steps"].clone()).unwrap();
        assert_eq!(sample(&from_json(&case["puzzle"]), &trials(6)).steps, steps, "{case}");
    }
}
