//! Runs one native search and prints its answer, time and peak memory as JSON.
//!
//! `hanoi-peers bfs|bidirectional PUZZLE` uses the `pathfinding` crate with the core's own move
//! generator; `hanoi-peers layers DISCS` is the textbook search of four pegs over bit arrays.

use std::time::Instant;

use hanoi_core::Puzzle;
use hanoi_core::internals::{Encoding, Stacks, each_move, each_move_back};
use pathfinding::prelude::{bfs, bfs_bidirectional};
use serde_json::{Value, from_value, json};

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input: Value = serde_json::from_str(&arguments[2]).expect("the input is JSON");
    let (before, began) = (peak_megabytes(), Instant::now());
    let answer = match (arguments[1].as_str(), input.as_u64()) {
        ("layers", Some(discs)) => count_layers(discs as u32),
        (method, _) => match from_value::<Puzzle>(input).expect("it is a puzzle") {
            puzzle if puzzle.sizes.len() + puzzle.pegs <= u64::CELLS => {
                search::<u64>(&puzzle, method)
            }
            puzzle => search::<u128>(&puzzle, method),
        },
    };
    let milliseconds = began.elapsed().as_secs_f64() * 1e3;
    println!(
        "{}",
        json!({ "answer": answer, "ms": milliseconds, "mb": peak_megabytes() - before })
    );
}

fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) * 1.024e-3
}

/// The length of a shortest solution, or −1 if there is none.
fn search<R: Encoding + std::hash::Hash>(puzzle: &Puzzle, method: &str) -> i64 {
    let rules = puzzle.rules().expect("the puzzle is valid");
    let [from, to] =
        [puzzle.start(&rules), puzzle.goal(&rules)].map(|end| R::pack(&end.expect("it fits")));
    // On the stack, so that the peer does not pay for an allocation at every state.
    let neighbours = |row: &R, forward: bool| {
        let (stacks, mut found, mut count) =
            (Stacks::new(*row, rules.pegs()), [R::default(); 12], 0);
        let keep = |step| {
            found[count] = stacks.after(step);
            count += 1;
        };
        if forward {
            each_move(&rules, &stacks, keep);
        } else {
            each_move_back(&rules, &stacks, keep);
        }
        found.into_iter().take(count)
    };
    let path = match method {
        "bfs" => bfs(&from, |row| neighbours(row, true), |row| *row == to),
        _ => {
            bfs_bidirectional(&from, &to, |row| neighbours(row, true), |row| neighbours(row, false))
        }
    };
    path.map_or(-1, |path| path.len() as i64 - 1)
}

/// How many layers there are around a tower on four pegs.
fn count_layers(discs: u32) -> i64 {
    let words = (1_usize << (2 * discs)).div_ceil(64);
    let (mut seen, mut layer, mut next) =
        (vec![0_u64; words], vec![0_u64; words], vec![0_u64; words]);
    (seen[0], layer[0]) = (1, 1);
    let digits = 0x5555_5555_5555_5555_u64 >> (64 - 2 * discs);
    let mut layers = 0;
    while layer.iter().any(|&word| word != 0) {
        for (index, word) in layer.iter_mut().enumerate() {
            while *word != 0 {
                let state = index as u64 * 64 + u64::from(word.trailing_zeros());
                *word &= *word - 1;
                let on = |peg: u64| {
                    !(state ^ (digits * peg)) & (!(state ^ (digits * peg)) >> 1) & digits
                };
                for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                    let either = on(first) | on(second);
                    let target = state ^ ((either & either.wrapping_neg()) * (first ^ second));
                    let (at, bit) = ((target / 64) as usize, 1 << (target % 64));
                    next[at] |= bit & !seen[at];
                    seen[at] |= bit;
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
        layers += 1;
    }
    layers
}
