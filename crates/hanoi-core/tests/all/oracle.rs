//! The rules and the search once more, as plainly as they can be put, sharing no code with the crate.

use hanoi_core::Puzzle;
use pathfinding::prelude::bfs;

pub type Stacks = Vec<Vec<u8>>;

fn fits(puzzle: &Puzzle, upper: u8, lower: u8) -> bool {
    let size = |disc: u8| puzzle.sizes[usize::from(disc) - 1];
    size(upper) <= size(lower) + puzzle.slack
}

pub fn admits(puzzle: &Puzzle, stacks: &Stacks) -> bool {
    stacks.iter().enumerate().all(|(peg, stack)| {
        let ordered = (0..stack.len())
            .all(|at| stack[..at].iter().all(|&lower| fits(puzzle, stack[at], lower)));
        let room = puzzle.capacities.as_ref().map_or(usize::MAX, |capacities| capacities[peg]);
        stack.len() <= room && (ordered || puzzle.irregular)
    })
}

pub fn successors(puzzle: &Puzzle, stacks: &Stacks) -> Vec<Stacks> {
    let mut successors = Vec::new();
    for (from, to) in (0..puzzle.pegs).flat_map(|from| (0..puzzle.pegs).map(move |to| (from, to))) {
        if from == to || puzzle.arcs.as_ref().is_some_and(|arcs| !arcs.contains(&(from, to))) {
            continue;
        }
        for count in 1..=puzzle.lift.min(stacks[from].len()) {
            let mut next = stacks.clone();
            let carried = next[from].split_off(stacks[from].len() - count);
            let lands = next[to].last().is_none_or(|&top| fits(puzzle, carried[0], top));
            next[to].extend(carried);
            if lands && admits(puzzle, &next) {
                successors.push(next);
            }
        }
    }
    successors
}

/// Every state that the rules admit.
pub fn states(puzzle: &Puzzle) -> Vec<Stacks> {
    let mut states = vec![vec![Vec::new(); puzzle.pegs]];
    for disc in 1..=puzzle.sizes.len() as u8 {
        let mut grown = Vec::new();
        for state in &states {
            for (peg, at) in
                (0..puzzle.pegs).flat_map(|peg| (0..=state[peg].len()).map(move |at| (peg, at)))
            {
                let mut next = state.clone();
                next[peg].insert(at, disc);
                grown.extend(admits(puzzle, &next).then_some(next));
            }
        }
        states = grown;
    }
    states
}

pub fn distance(puzzle: &Puzzle) -> Option<u128> {
    let rules = puzzle.rules().unwrap();
    let (from, to) =
        (puzzle.start(&rules).unwrap().stacks(), puzzle.goal(&rules).unwrap().stacks());
    bfs(&from, |stacks| successors(puzzle, stacks), |stacks| *stacks == to)
        .map(|path| path.len() as u128 - 1)
}
