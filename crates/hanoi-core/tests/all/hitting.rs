use dashu_ratio::RBig;
use hanoi_core::{
    Code, Position, Puzzle, Trials, WalkField, hitting_probability, hitting_time, layout,
    random_walk, resistance, walk_field,
};

use crate::oracle::{self, Stacks};
use crate::paper::exact;
use crate::support::*;

fn assert_close(found: f64, expected: f64, tolerance: f64) {
    let is_close = found.to_bits() == expected.to_bits()
        || (found - expected).abs() <= tolerance * expected.abs().max(1e-3);
    assert!(is_close, "{found} is not {expected}");
}

/// The same graph under rules that no fast path recognises, since they have one more peg of no height.
fn disguised(puzzle: &Puzzle) -> Puzzle {
    fn widened(position: &Position) -> Position {
        match position {
            Position::Stacks(stacks) => Position::Stacks([&stacks[..], &[vec![]]].concat()),
            Position::AnyOf(goals) => Position::AnyOf(goals.iter().map(widened).collect()),
            other => other.clone(),
        }
    }
    Puzzle {
        pegs: puzzle.pegs + 1,
        capacities: Some([vec![puzzle.sizes.len(); puzzle.pegs], vec![0]].concat()),
        arcs: Some(puzzle.rules().unwrap().arcs().pairs().to_vec()),
        from: puzzle.from.as_ref().map(widened),
        to: puzzle.to.as_ref().map(widened).or(Some((puzzle.pegs - 1).into())),
        ..puzzle.clone()
    }
}

/// The mean and the variance by Gauss–Jordan elimination over the rationals, or `None` if they are infinite.
fn plain_moments(puzzle: &Puzzle) -> Option<(RBig, RBig)> {
    let rules = puzzle.rules().unwrap();
    let (start, goal) =
        (puzzle.start(&rules).unwrap().stacks(), puzzle.goal(&rules).unwrap().stacks());
    let nexts = |state: &Stacks| {
        if *state == goal { Vec::new() } else { oracle::successors(puzzle, state) }
    };
    let states: Vec<Stacks> = pathfinding::prelude::bfs_reach(start, nexts).collect();
    let solve = |right: &dyn Fn(usize) -> RBig| {
        let mut rows = vec![vec![RBig::ZERO; states.len() + 1]; states.len()];
        for (at, (row, state)) in rows.iter_mut().zip(&states).enumerate() {
            let moves = RBig::from(nexts(state).len());
            (row[at], row[states.len()]) = if *state == goal {
                (RBig::ONE, RBig::ZERO)
            } else {
                (moves.clone(), moves * right(at))
            };
            nexts(state).iter().for_each(|next| {
                row[states.iter().position(|state| state == next).unwrap()] -= RBig::ONE;
            });
        }
        for at in 0..rows.len() {
            let pivot = Some(rows[at].clone()).filter(|pivot| !pivot[at].is_zero())?;
            for row in &mut rows {
                let factor = &row[at] / &pivot[at];
                row.iter_mut().zip(&pivot).for_each(|(entry, above)| *entry -= &factor * above);
            }
            rows[at] = pivot.iter().map(|entry| entry / &pivot[at]).collect();
        }
        Some(rows.into_iter().map(|mut row| row.pop().unwrap()).collect::<Vec<_>>())
    };
    let means = solve(&|_| RBig::ONE)?;
    let squares = solve(&|at| &means[at] * RBig::from(2) - RBig::ONE)?;
    Some((means[0].clone(), &squares[0] - &means[0] * &means[0]))
}

#[test]
fn fractions_agree_with_plain_elimination() {
    let mut dice = Dice::new(10);
    let classical: Vec<_> =
        (0..12).map(|index| dice.task(Puzzle::classic(1 + index % 4))).collect();
    for puzzle in (0..200)
        .map(|_| dice.puzzle(3))
        .chain(classical)
        .filter(|puzzle| oracle::states(puzzle).len() <= 81)
    {
        let time = hitting_time(&puzzle, USUAL, &mut job()).unwrap();
        let found = time.mean.value.is_finite().then(|| (exact(&time.mean), exact(&time.variance)));
        assert_eq!(found, plain_moments(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn recorded_walks() {
    let table = [
        (Puzzle::classic(4).between("0121", "2200"), 505.939_259_259, 257_443.207_576),
        (with_pegs(2, 4), 33.75, 953.4375),
        (with_pegs(4, 4), 963.072_347_572, 863_505.687_092),
        (oriented(3, 3, LINEAR), 676.0, 304_200.0),
        (oriented(3, 3, CYCLIC), 180.0, 19_836.0),
    ];
    for (puzzle, mean, variance) in table {
        let time = hitting_time(&puzzle, USUAL, &mut job()).unwrap();
        assert_close(time.mean.value, mean, 1e-11);
        assert_close(time.variance.value, variance, 1e-11);
    }
    let path = hitting_time(&oriented(64, 3, LINEAR), USUAL, &mut job()).unwrap();
    assert_close(path.mean.value, 9_f64.powi(64), 1e-12);
    assert_close(path.variance.value, 81_f64.powi(64) * 2.0 / 3.0, 1e-10);
}

#[test]
fn linear_solves_agree_with_the_reduction() {
    let mut dice = Dice::new(11);
    for arcs in ["01 02 10 12 20 21", LINEAR, CYCLIC, "01 12 20 10", "01 02 12 20 21"] {
        for discs in [3, 5, 7, 9] {
            let task = dice.task(oriented(discs, 3, arcs));
            let (from, to) = (task.from.clone().unwrap(), task.to.clone().unwrap());
            let ends = [
                (from.clone(), to.clone()),
                (Position::Random, to),
                (from, Position::Any),
                (0.into(), Position::Any),
                (Position::Random, Position::Any),
            ];
            for (index, (from, to)) in ends.into_iter().enumerate() {
                let puzzle = task.clone().between(from, to);
                let [reduced, solved] = [&puzzle, &disguised(&puzzle)].map(|puzzle| {
                    hitting_time(puzzle, if index > 2 { LEAVING } else { USUAL }, &mut job())
                        .unwrap()
                });
                assert_close(solved.mean.value, reduced.mean.value, 1e-10);
                assert_close(solved.variance.value, reduced.variance.value, 1e-10);
                for (solved, reduced) in
                    solved.ends_on.iter().flatten().zip(reduced.ends_on.iter().flatten())
                {
                    assert_close(solved.value, reduced.value, 1e-9);
                }
            }
            match [&task, &disguised(&task)].map(|puzzle| resistance(puzzle, &mut job())) {
                [Ok(reduced), Ok(solved)] => assert_close(solved.value, reduced.value, 1e-10),
                errors => assert_eq!(
                    errors.map(|error| error.unwrap_err().code),
                    [Code::InvalidPuzzle; 2]
                ),
            }
        }
    }
}

#[test]
fn inversion_agrees_with_stepping() {
    let mut dice = Dice::new(12);
    let tasks = [
        dice.task(Puzzle::classic(6)),
        dice.task(Puzzle::classic(3)),
        Puzzle::classic(6).between("random", "any"),
        Puzzle::classic(7).between("B", "any"),
        oriented(4, 3, LINEAR),
        dice.task(oriented(5, 3, LINEAR)),
        oriented(5, 3, LINEAR).between("B", "any"),
    ];
    let moves = [0.0, 1.0, 2.0, 3.0, 17.0, 63.0, 64.0, 65.0, 66.0, 100.0, 333.0, 4_000.0, 30_000.5];
    for puzzle in tasks {
        let [inverted, stepped] = [&puzzle, &disguised(&puzzle)]
            .map(|puzzle| hitting_probability(puzzle, &moves, LEAVING, &mut job()).unwrap());
        assert!(
            inverted.iter().zip(&stepped).all(|(first, second)| (first - second).abs() < 1e-7),
            "{inverted:?} {stepped:?}"
        );
    }
}

#[test]
fn simulation_agrees_with_the_exact_mean_and_distribution() {
    const TRIALS: f64 = 3_000.0;
    let mut dice = Dice::new(13);
    for seed in 0..120 {
        let mut puzzle = dice.puzzle(4);
        puzzle.from = if dice.one_in(4) { Some(Position::Random) } else { puzzle.from };
        let options = if dice.one_in(2) { LEAVING } else { USUAL };
        let time = hitting_time(&puzzle, options, &mut job()).unwrap();
        let trials = Trials { options, ..Trials::new(seed, TRIALS as u64) };
        let sample = random_walk(&puzzle, &trials, &mut job()).unwrap();
        let is_finite = time.mean.value.is_finite();
        let within = if is_finite { time.mean.value } else { f64::INFINITY };
        let chance = hitting_probability(&puzzle, &[within], options, &mut job()).unwrap()[0];
        let ended =
            sample.steps.iter().filter(|&&steps| steps <= within).count() - sample.unfinished;
        assert!((ended as f64 / TRIALS - chance).abs() < 2.3 / TRIALS.sqrt(), "{puzzle:?}");
        if is_finite {
            assert!(
                (sample.moments().mean - time.mean.value).abs()
                    <= 4.5 * (time.variance.value / TRIALS).sqrt(),
                "{puzzle:?}"
            );
        } else {
            assert!(chance < 1.0 - 1e-12, "{puzzle:?}");
        }
    }
}

#[test]
fn fields_add_up_to_the_walk() {
    for (puzzle, options) in
        [(Puzzle::classic(5), USUAL), (with_pegs(3, 4).between("A", "any"), LEAVING)]
    {
        let field = |field| walk_field(&puzzle, field, options, &mut job()).unwrap();
        let mean = hitting_time(&puzzle, options, &mut job()).unwrap().mean.value;
        assert_close(field(WalkField::Visits).iter().sum(), mean, 1e-9);
        if options == USUAL {
            assert_close(field(WalkField::Moves)[0], mean, 1e-9);
            assert_close(
                field(WalkField::Voltage)[0],
                resistance(&puzzle, &mut job()).unwrap().value,
                1e-9,
            );
        }
    }
    let trap = walk_field(&oriented(1, 3, "01 02"), WalkField::Moves, USUAL, &mut job()).unwrap();
    assert_eq!(trap, [f64::INFINITY, f64::INFINITY, 0.0]);
    assert!(resistance(&oriented(2, 3, "01 10"), &mut job()).unwrap().value.is_infinite());
}

#[test]
fn a_walk_of_three_discs_to_either_other_peg() {
    let puzzle = Puzzle::classic(3).between("A", Position::AnyOf(vec![1.into(), 2.into()]));
    let mean = hitting_time(&puzzle, USUAL, &mut job()).unwrap().mean;
    assert_eq!(mean.exact.unwrap().to_string(), "637/9");
}

#[test]
fn folding_and_sets_of_goals_agree_with_the_whole_graph() {
    let mut dice = Dice::new(14);
    let mut puzzles = vec![
        with_pegs(6, 4),
        with_pegs(3, 8),
        with_pegs(4, 5).between("A", Position::AnyOf(vec![1.into(), 2.into()])),
        oriented(5, 4, "01 10 02 20 03 30").between("B", "A"),
        oriented(4, 4, "01 02 13 23 30"),
        oriented(4, 4, "01 02 10 20 13 23"),
    ];
    for (puzzle, goals) in [
        (Puzzle::classic(6), 3),
        (Puzzle::classic(6), 9),
        (Puzzle::classic(6), 90),
        (oriented(5, 3, LINEAR), 4),
        (with_pegs(4, 4), 5),
    ] {
        let task = dice.task(puzzle);
        puzzles.push(dice.with_goals(task, goals));
    }
    for puzzle in puzzles {
        let both = [&puzzle, &disguised(&puzzle)];
        let [fast, plain] = both.map(|puzzle| hitting_time(puzzle, USUAL, &mut job()).unwrap());
        assert_close(fast.mean.value, plain.mean.value, 1e-9);
        assert_close(fast.variance.value, plain.variance.value, 1e-9);
        if let [Ok(fast), Ok(plain)] = both.map(|puzzle| resistance(puzzle, &mut job())) {
            assert_close(fast.value, plain.value, 1e-9);
        }
        let [chance, stepped] =
            both.map(|puzzle| hitting_probability(puzzle, &[900.0], USUAL, &mut job()).unwrap()[0]);
        assert!((chance - stepped).abs() < 1e-7, "{puzzle:?}");
        if plain.mean.value.is_finite() {
            let sample = random_walk(&puzzle, &Trials::new(1, 500), &mut job()).unwrap();
            let error = (sample.moments().mean - plain.mean.value).abs();
            assert!(error <= 4.0 * (plain.variance.value / 500.0).sqrt(), "{puzzle:?}");
        }
    }
}

#[test]
fn fields_of_the_gasket_agree_with_linear_solves() {
    let mut dice = Dice::new(15);
    for arcs in ["01 02 10 12 20 21", LINEAR, CYCLIC, "01 12 20 10"] {
        for discs in [1, 2, 5] {
            let task = dice.task(oriented(discs, 3, arcs));
            let random =
                Puzzle { from: Some(Position::Random), ..dice.with_goals(task.clone(), 3) };
            for puzzle in [task.clone().between(1, "any"), oriented(discs, 3, arcs), task, random] {
                let plain = disguised(&puzzle);
                let vertices = layout(&plain, None, &mut job()).unwrap().vertices;
                for field in [WalkField::Moves, WalkField::Visits, WalkField::Voltage] {
                    let both = [&puzzle, &plain]
                        .map(|puzzle| walk_field(puzzle, field, USUAL, &mut job()));
                    let [Ok(reduced), Ok(solved)] = both else {
                        assert!(both.iter().all(Result::is_err));
                        continue;
                    };
                    for (vertex, value) in solved.into_iter().enumerate() {
                        let pegs = vertices.state(vertex).places().into_iter().rev();
                        let number = pegs.fold(0, |number, peg| 3 * number + usize::from(peg));
                        assert_close(reduced[number], value, 1e-8);
                    }
                }
            }
        }
    }
}

#[test]
fn many_chances_agree_with_stepping() {
    let mut dice = Dice::new(16);
    let moves: Vec<f64> = (0..30_000).rev().map(f64::from).collect();
    for puzzle in
        [Puzzle::classic(5), dice.task(Puzzle::classic(6)), dice.task(oriented(4, 3, LINEAR))]
    {
        let [fitted, stepped] = [&puzzle, &disguised(&puzzle)]
            .map(|puzzle| hitting_probability(puzzle, &moves, USUAL, &mut job()).unwrap());
        let errors = fitted.iter().zip(stepped).map(|(fitted, stepped)| (fitted - stepped).abs());
        assert!(errors.fold(0.0, f64::max) < 2e-7, "{puzzle:?}");
    }
}

#[test]
fn a_short_walk_on_a_huge_graph_has_its_chances() {
    let chances =
        |puzzle: &Puzzle| hitting_probability(puzzle, &[1.0, 10.0], USUAL, &mut job()).unwrap();
    for pegs in [4, 6, 10] {
        assert_eq!(chances(&with_pegs(20, pegs)), [0.0, 0.0]);
    }
    let [huge, small] = [20, 7].map(|discs| {
        chances(&with_pegs(discs, 4).between("A", &format!("{}BC", "A".repeat(discs - 2))[..]))
    });
    assert!(huge[0] == 0.0 && huge[1] > 0.01);
    assert_close(huge[1], small[1], 1e-12);
}

#[test]
fn endless_stepping_is_refused_before_it_starts() {
    let mut job = job().with_patience(1_000_000_000);
    let error =
        hitting_probability(&oriented(14, 3, CYCLIC), &[1e12], USUAL, &mut job).unwrap_err();
    assert_eq!((error.code, error.field.as_str()), (Code::TooLarge, "moves"));
}
