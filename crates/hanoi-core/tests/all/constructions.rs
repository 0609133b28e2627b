//! Solutions beyond the reach of search.

use hanoi_core::{Code, Job, Puzzle, Route, Solution, solve, solve_after_leaving, solve_by_search};

use crate::support::*;

/// Too little memory for any but the smallest search.
fn starved() -> Job<'static> {
    Job::default().with_memory(20_000)
}

fn built(puzzle: &Puzzle) -> Option<Solution> {
    let solution = solve(puzzle, &mut starved()).ok()??;
    let (route, rules) = (solution.route(), puzzle.rules().unwrap());
    assert_eq!(route.state_at(route.length()), puzzle.goal(&rules).unwrap(), "{puzzle:?}");
    assert_legal_in_places(puzzle, &route);
    Some(solution)
}

fn length(puzzle: &Puzzle) -> Option<u128> {
    built(puzzle).map(|solution| solution.route().length())
}

/// Plays a short route whole, and stretches of a long one.
fn assert_legal_in_places(puzzle: &Puzzle, route: &Route) {
    let (rules, stride) = (puzzle.rules().unwrap(), (route.length() / 40).max(200));
    for first in (0..=route.length() / stride).map(|stretch| stretch * stride) {
        let mut state = route.state_at(first);
        for step in route.moves(first..first + 200) {
            assert_eq!(
                rules.play(&mut state, step.from, step.to, step.count),
                Ok(step),
                "{puzzle:?}"
            );
        }
    }
}

fn preset(name: &str, discs: usize) -> Puzzle {
    Puzzle::preset(name, Some(discs)).unwrap()
}

#[test]
fn the_star_and_the_relaxed_tower_are_proved_at_any_size() {
    let relaxed = |discs, slack| Puzzle { slack, ..Puzzle::classic(discs) };
    for (discs, moves) in [(17, 728), (30, 5_348), (64, 186_266)] {
        assert_eq!(shortest(&preset("star", discs)), Some(moves));
    }
    assert_eq!(shortest(&relaxed(30, 1)), Some(98_301));
    for discs in 1..=64 {
        for puzzle in
            [preset("star", discs), relaxed(discs, 1), relaxed(discs, 2), relaxed(discs, 9)]
        {
            let solution = built(&puzzle).unwrap();
            assert!(solution.proven, "{puzzle:?}");
            if discs <= 7 {
                let searched = solve_by_search(&puzzle, &mut job()).unwrap().unwrap();
                assert_eq!(solution.route().length(), searched.route().length());
            }
        }
    }
}

#[test]
fn the_row_and_the_cycle_come_near_their_published_optima() {
    // OEIS A160002 from 13 discs, and A292764 from 11.
    let row = [749, 980, 1261, 1560, 1903, 2328, 2889, 3562, 4377, 5276, 6247];
    let cycle = [1790, 3040, 5162, 8756, 14854, 25192, 42722, 72444, 122_846, 208_304, 353_210];
    for (name, first, optima, factor) in [("row", 13, row, 1.5), ("cycle", 11, cycle, 4.0)] {
        for (discs, optimum) in (first..).zip(optima) {
            let ratio = length(&preset(name, discs)).unwrap() as f64 / f64::from(optimum);
            assert!((1.0..=factor).contains(&ratio), "{name}, {discs}: {ratio}");
        }
    }
}

#[test]
fn a_short_peg_or_some_slack_costs_nothing() {
    let short = Puzzle { capacities: Some(vec![30, 29, 30, 30]), ..with_pegs(30, 4) };
    assert_eq!(shortest(&short), Some(1025));
    assert!(length(&Puzzle { slack: 1, ..with_pegs(30, 4) }).unwrap() < 1025);
    let low = Puzzle { capacities: Some(vec![30, 15, 15, 30]), ..with_pegs(30, 4) };
    assert!(length(&low).unwrap() < 40_000);
}

#[test]
fn three_short_pegs_are_settled_at_any_size() {
    assert_eq!(
        shortest(&Puzzle { capacities: Some(vec![30, 28, 30]), ..Puzzle::classic(30) }),
        None
    );
    let mut dice = Dice::new(51);
    for _ in 0..600 {
        let discs = 2 + dice.below(6);
        let capacities = Some((0..3).map(|_| discs - dice.below(3)).collect());
        let blank = Puzzle {
            capacities,
            arcs: dice.one_in(2).then(|| dice.arcs(3)),
            ..Puzzle::classic(discs)
        };
        if blank.rules().is_ok() {
            let puzzle = dice.task(blank);
            let searched = solve_by_search(&puzzle, &mut job()).unwrap();
            assert_eq!(length(&puzzle), searched.map(|way| way.route().length()), "{puzzle:?}");
        }
    }
}

/// A large task under a random mix of rules, on strongly connected pegs of which three are tall.
fn large_task(dice: &mut Dice) -> Puzzle {
    let (discs, pegs) = (8 + dice.below(30), 3 + dice.below(5));
    let mut puzzle = with_pegs(discs, pegs);
    if dice.one_in(2) {
        let ring = (0..pegs).map(|peg| (peg, (peg + 1) % pegs));
        puzzle.arcs =
            Some(ring.chain(dice.arcs(pegs).into_iter().step_by(1 + dice.below(4))).collect());
    } else if dice.below(3) > 0 {
        puzzle.capacities = Some(
            (0..pegs)
                .map(|peg| if peg < 2 || peg == pegs - 1 { discs } else { dice.below(discs) })
                .collect(),
        );
    }
    let puzzle = if dice.one_in(3) { puzzle } else { dice.task(puzzle) };
    Puzzle { slack: dice.below(3) as u32, lift: 1 + dice.below(3), ..puzzle }
}

#[test]
fn slack_lift_and_height_never_lengthen_an_answer() {
    let mut dice = Dice::new(52);
    for _ in 0..40 {
        let puzzle = large_task(&mut dice);
        let moves = length(&puzzle).unwrap_or_else(|| panic!("{puzzle:?}"));
        assert!(
            Some(moves) <= length(&Puzzle { slack: 0, lift: 1, ..puzzle.clone() }),
            "{puzzle:?}"
        );
        let tall = built(&Puzzle { capacities: None, ..puzzle.clone() }).unwrap().route();
        if tall.length() < moves && tall.length() < 100_000 {
            let (rules, mut state) = (puzzle.rules().unwrap(), tall.state_at(0));
            let mut steps = tall.moves(0..tall.length()).into_iter();
            assert!(
                steps.any(|step| rules.play(&mut state, step.from, step.to, step.count).is_err()),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn stacks_out_of_order_are_solved_on_any_strong_arcs() {
    let mut dice = Dice::new(53);
    for _ in 0..20 {
        let blank = Puzzle { capacities: None, from: None, to: None, ..large_task(&mut dice) };
        assert!(built(&dice.task(blank.clone())).is_some(), "{blank:?}");
        let irregular = dice.task(Puzzle { irregular: true, ..blank });
        assert!(built(&Puzzle { to: None, ..irregular.clone() }).is_some(), "{irregular:?}");
    }
}

#[test]
fn whatever_is_built_for_any_rules_is_legal_and_honest() {
    let mut dice = Dice::new(54);
    for _ in 0..800 {
        let puzzle = dice.puzzle(7);
        let optimum = solve_by_search(&puzzle, &mut job()).unwrap().map(|way| way.route().length());
        match solve(&puzzle, &mut Job::default().with_memory(0)) {
            Ok(Some(solution)) => {
                assert_solves(&puzzle, &solution.route());
                assert!(
                    !solution.proven || optimum == Some(solution.route().length()),
                    "{puzzle:?}"
                );
            }
            Ok(None) => assert_eq!(optimum, None, "{puzzle:?}"),
            Err(error) => assert_eq!(error.code, Code::TooLarge),
        }
    }
}

#[test]
fn many_balls_are_restacked_in_few_moves() {
    let mut dice = Dice::new(55);
    for balls in [12, 30, 64].repeat(10) {
        let puzzle = dice.task(preset("london", balls));
        assert!(length(&puzzle).is_some_and(|moves| moves < (balls * balls) as u128), "{puzzle:?}");
    }
}

#[test]
fn leaving_the_usual_route_costs_no_more_than_the_way_back() {
    let mut dice = Dice::new(56);
    let relaxed = Puzzle { slack: 2, ..Puzzle::classic(40) };
    for puzzle in [
        antwerpen(5, 1),
        antwerpen(21, 2),
        preset("star", 30),
        preset("row", 20),
        with_pegs(40, 5),
        relaxed,
    ] {
        let (rules, route) = (puzzle.rules().unwrap(), built(&puzzle).unwrap().route());
        for index in [0, 1, 2, 3].map(|quarter| route.length() / 4 * quarter) {
            let mut state = route.state_at(index);
            let moves = rules.legal_moves(&state);
            let step = moves[dice.below(moves.len())];
            rules.play(&mut state, step.from, step.to, step.count).unwrap();
            let left = length(&Puzzle { from: Some(state.into()), ..puzzle.clone() }).unwrap();
            assert!(left <= route.length() - index + 1, "{puzzle:?} at {index}");
        }
    }
}

#[test]
fn a_player_who_wanders_is_never_offered_more_than_the_way_back() {
    let mut dice = Dice::new(57);
    for _ in 0..6 {
        let mut puzzle = Puzzle { arcs: None, ..large_task(&mut dice) };
        let (rules, mut known) = (puzzle.rules().unwrap(), built(&puzzle).unwrap().route());
        for _ in 0..8 {
            let mut state = known.state_at(0);
            let moves = rules.legal_moves(&state);
            let step = moves[dice.below(moves.len())];
            rules.play(&mut state, step.from, step.to, step.count).unwrap();
            puzzle.from = Some(state.into());
            let route =
                solve_after_leaving(&puzzle, &known, 0, &mut starved()).unwrap().unwrap().route();
            assert!(route.length() <= known.length() + 1, "{puzzle:?}");
            assert_legal_in_places(&puzzle, &route);
            known = route;
        }
    }
}
