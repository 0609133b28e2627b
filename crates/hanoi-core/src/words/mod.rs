//! The square-free words that the shortest solution spells.

mod square;

pub use square::{Square, find_square};

use crate::Reason;
use crate::job::room_for;
use crate::{Code, Job, Move, Puzzle, Result, State, solve};

/// The most letters in a word.
pub const MAX_LETTERS: usize = 20_000_000;

/// Which word to read off the shortest solution for an even number of discs, from peg 0 to peg 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// The discs that move: 1, 2, 1, 3, …
    Discs,
    /// The moves 0→1, 1→2 and 2→0 as 0 to 2, and their reverses as 3 to 5.
    Moves,
    /// The moves in threes, numbered from 0 as they first appear.
    Triples,
}

/// The first letters of one of the words.
///
/// ```
/// use hanoi_core::{Job, WordKind, hanoi_word};
///
/// assert_eq!(hanoi_word(WordKind::Discs, 7, &mut Job::default())?, [1, 2, 1, 3, 1, 2, 1]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn hanoi_word(kind: WordKind, length: usize, job: &mut Job) -> Result<Vec<u8>> {
    if length > MAX_LETTERS {
        return Err(Code::TooLarge.at("length", Reason::TooMany { most: MAX_LETTERS }));
    }
    let moves = if kind == WordKind::Triples { 3 * length } else { length };
    job.spend(40 * moves as u64)?;
    let discs = (moves + 1).ilog2() as usize / 2 * 2 + 2;
    let mut letters = room_for(moves)?;
    let mut spell = |step: Move, _: &State| {
        let forward = step.to == (step.from + 1) % 3;
        let letter = if forward { step.from } else { 3 + step.to };
        letters.push(if kind == WordKind::Discs { step.disc } else { letter } as u8);
    };
    if let Some(solution) = solve(&Puzzle::classic(discs), job)? {
        solution.route().follow(0..moves as u128, &mut spell);
    }
    if kind != WordKind::Triples {
        return Ok(letters);
    }
    let mut seen = Vec::new();
    let number = |triple| {
        seen.iter().position(|&known| known == triple).unwrap_or_else(|| {
            seen.push(triple);
            seen.len() - 1
        }) as u8
    };
    Ok(letters.as_chunks::<3>().0.iter().copied().map(number).collect())
}
