//! Puzzles and shorthands that several tests use.

use hanoi_core::{Job, Position, Puzzle, Route, State, WalkOptions, solve};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::{Value, from_value};

pub fn job() -> Job<'static> {
    Job::default()
}

pub fn with_pegs(discs: usize, pegs: usize) -> Puzzle {
    Puzzle { pegs, ..Puzzle::classic(discs) }
}

/// A puzzle whose arcs are written like `"01 12 20"`.
pub fn oriented(discs: usize, pegs: usize, arcs: &str) -> Puzzle {
    let peg = |digit: u8| usize::from(digit - b'0');
    let arcs = arcs.split_whitespace().map(str::as_bytes).map(|arc| (peg(arc[0]), peg(arc[1])));
    Puzzle { arcs: Some(arcs.collect()), ..with_pegs(discs, pegs) }
}

pub const USUAL: WalkOptions = WalkOptions { at_least_one_move: false };
pub const LEAVING: WalkOptions = WalkOptions { at_least_one_move: true };

pub const LINEAR: &str = "01 10 12 21";
pub const CYCLIC: &str = "01 12 20";
pub const ROW: &str = "01 10 12 21 23 32";

pub fn london(balls: usize, heights: &[usize]) -> Puzzle {
    Puzzle {
        sizes: vec![1; balls],
        capacities: Some(heights.to_vec()),
        ..with_pegs(1, heights.len())
    }
}

pub fn antwerpen(discs: usize, shift: usize) -> Puzzle {
    let towers = |shift: usize| {
        let tower = |peg: usize| {
            (0..discs).rev().map(|size| 3 * size + (peg + 3 - shift) % 3 + 1).collect()
        };
        Position::Stacks((0..3).map(tower).collect())
    };
    let sizes = (0..3 * discs as u32).map(|disc| disc / 3 + 1).collect();
    Puzzle { sizes, ..Puzzle::default() }.between(towers(0), towers(shift))
}

/// A puzzle as JavaScript states it.
pub fn from_json(stated: &Value) -> Puzzle {
    from_value(stated.clone()).unwrap()
}

/// The length of a proven solution.
pub fn shortest(puzzle: &Puzzle) -> Option<u128> {
    let solution = solve(puzzle, &mut job()).unwrap()?;
    assert!(solution.proven, "{puzzle:?}");
    Some(solution.route().length())
}

/// Plays a route under the rules, comparing each state and the tally of moves with the route's own.
pub fn replay(puzzle: &Puzzle, route: &Route) -> State {
    let rules = puzzle.rules().unwrap();
    let mut state = route.state_at(0);
    let mut tally = vec![0; rules.discs()];
    let stride = (route.length() as usize / 200).max(1);
    for (index, step) in route.moves(0..route.length()).into_iter().enumerate() {
        if index % stride == 0 {
            assert_eq!(route.state_at(index as u128), state);
            assert_eq!(route.move_at(index as u128), Some(step));
        }
        assert_eq!(rules.play(&mut state, step.from, step.to, step.count), Ok(step), "{puzzle:?}");
        let carried = &state.piles().nth(step.to).unwrap()[..step.count];
        carried.iter().for_each(|&disc| tally[usize::from(disc) - 1] += 1);
    }
    assert_eq!(route.moves_per_disc(), tally);
    state
}

/// Checks that a route is a legal solution of a puzzle.
pub fn assert_solves(puzzle: &Puzzle, route: &Route) {
    let rules = puzzle.rules().unwrap();
    assert_eq!(route.state_at(0), puzzle.start(&rules).unwrap());
    assert_eq!(replay(puzzle, route), puzzle.goal(&rules).unwrap(), "{puzzle:?}");
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn arcs(&mut self, pegs: usize) -> Vec<(usize, usize)> {
        let pairs = (0..pegs * pegs).map(|pair| (pair / pegs, pair % pegs));
        pairs.filter(|(from, to)| from != to && !self.one_in(3)).collect()
    }

    /// The puzzle between two random states.
    pub fn task(&mut self, puzzle: Puzzle) -> Puzzle {
        let rules = puzzle.rules().unwrap();
        puzzle.between(rules.shuffled(self.0.next_u64()), rules.shuffled(self.0.next_u64()))
    }

    /// The puzzle with a set of random goals.
    pub fn with_goals(&mut self, puzzle: Puzzle, count: usize) -> Puzzle {
        let rules = puzzle.rules().unwrap();
        let goals = (0..count).map(|_| rules.shuffled(self.0.next_u64()).into()).collect();
        Puzzle { to: Some(Position::AnyOf(goals)), ..puzzle }
    }

    /// A task with a random mix of every rule.
    pub fn puzzle(&mut self, most_discs: usize) -> Puzzle {
        loop {
            let (discs, pegs) = (1 + self.below(most_discs), 3 + usize::from(self.one_in(3)));
            let mut puzzle = with_pegs(discs, pegs);
            if self.one_in(3) {
                puzzle.sizes = (0..discs).map(|_| 1 + self.below(3) as u32).collect();
                puzzle.sizes.sort_unstable();
            }
            puzzle.capacities =
                self.one_in(3).then(|| (0..pegs).map(|_| self.below(discs + 1)).collect());
            puzzle.arcs = self.one_in(2).then(|| self.arcs(pegs));
            puzzle.lift += if self.one_in(3) { self.below(3) } else { 0 };
            puzzle.slack = if self.one_in(3) { self.below(3) as u32 } else { 0 };
            puzzle.irregular = self.one_in(4);
            if puzzle.rules().is_ok() {
                return self.task(puzzle);
            }
        }
    }
}

/// Fails with all the failures at once.
pub fn assert_none(failures: impl Iterator<Item = String>) {
    let failures: Vec<_> = failures.collect();
    let shown = &failures[..failures.len().min(40)];
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), shown.join("\n"));
}
