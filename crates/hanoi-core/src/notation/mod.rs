//! Checking anyone's list of moves, in whatever form they wrote it.

mod clause;
mod reader;
mod replay;
mod segments;
mod sense;
mod table;
mod tokens;

use clause::Written;
pub use replay::Fault;
use replay::{Naming, Replay, replay};
use tokens::Place;

use crate::puzzle::row::with_narrowest_row;
use crate::solve::solve_between;
use crate::{Code, Job, Move, Puzzle, Result, Route, Rules, State};

/// The most bytes of text that are read.
pub const MAX_TEXT: usize = 100_000_000;

/// A list of moves.
#[derive(Clone, Copy, Debug)]
pub enum MoveList<'a> {
    /// Text, and the number of its first peg if the caller knows it.
    Text(&'a str, Option<u32>),
    /// Moves, and the number of the first peg. A `disc` of 0 names none, and a `count` of 0 leaves it to the disc.
    Moves(&'a [Move], u32),
}

/// What a list of moves comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Verdict {
    /// It ends at the goal, and nothing is shorter.
    Optimal,
    /// It ends at the goal, but is not shown to be shortest.
    Solved,
    /// It is legal, but ends elsewhere.
    Unfinished,
    /// It breaks a rule.
    Illegal,
}

/// What [`check_moves`] finds.
#[derive(Clone, Debug)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The legal moves, up to any fault.
    pub moves: Vec<Move>,
    /// The first move that is not legal.
    pub fault: Option<Fault>,
    /// The length of the shortest solution, where that is proved.
    pub shortest: Option<u128>,
    /// The index of the first move that leaves every shortest path, where that is proved.
    pub first_detour: Option<usize>,
}

/// Reads, replays and marks a list of moves.
///
/// ```
/// use hanoi_core::{Job, MoveList, Puzzle, Verdict, check_moves};
///
/// let list = MoveList::Text("1. Move disk 1 from A to B\n2. A → C\n3. (B, C)", None);
/// assert_eq!(check_moves(&Puzzle::classic(2), list, &mut Job::default())?.verdict, Verdict::Optimal);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn check_moves(puzzle: &Puzzle, list: MoveList, job: &mut Job) -> Result<Report> {
    let rules = puzzle.rules()?;
    let (start, goal) = (puzzle.start(&rules)?, puzzle.goal(&rules)?);
    let task = [start, goal].map(|state| state.places()[rules.discs() - 1]);
    let play = |written: &[Written], first_peg| {
        with_narrowest_row!(rules, replay(&rules, &start, written, Naming { first_peg, task }))
    };
    let Replay { moves, state, fault } = match list {
        MoveList::Text(text, _) if text.len() > MAX_TEXT => return Err(too_much_text()),
        MoveList::Text(text, first_peg) => {
            let reading = reader::read(text, &rules, task, job)?;
            let first_peg = first_peg
                .or(reading.first_peg)
                .map_or_else(|| infer_first_peg(&reading.moves, &rules, &play), Ok)?;
            play(&reading.moves, first_peg)
        }
        MoveList::Moves(moves, first_peg) => {
            job.spend(60 * moves.len() as u64)?;
            play(&moves.iter().map(Written::from).collect::<Vec<_>>(), first_peg)
        }
    };

    let best = proven_way(&rules, &start, &goal, job)?.flatten();
    let shortest = best.as_ref().map(Route::length);
    let verdict = match fault {
        Some(_) => Verdict::Illegal,
        None if state != goal => Verdict::Unfinished,
        None if shortest == Some(moves.len() as u128) => Verdict::Optimal,
        None => Verdict::Solved,
    };
    let first_detour = match best {
        Some(best) if verdict != Verdict::Optimal => first_detour(&rules, &best, &moves, job)?,
        _ => None,
    };
    Ok(Report { verdict, moves, fault, shortest, first_detour })
}

/// The error for a text of more than [`MAX_TEXT`] bytes.
pub fn too_much_text() -> crate::Error {
    Code::TooLarge.at("moves", format!("give at most {} MB of text", MAX_TEXT / 1_000_000))
}

impl From<&Move> for Written {
    fn from(step: &Move) -> Self {
        let narrow = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        let stated = |number| Some(narrow(number)).filter(|&number| number > 0);
        let (from, to) = (Some(Place::Number(narrow(step.from))), Place::Number(narrow(step.to)));
        Self {
            line: 0,
            disc: stated(step.disc),
            disc_is_bare: false,
            from,
            to,
            count: stated(step.count),
        }
    }
}

/// A peg 0 or a peg past the last decides. Failing that, a reading is ruled out only if the other
/// is legal throughout and it is wrong from the very first move.
fn infer_first_peg(
    moves: &[Written],
    rules: &Rules,
    play: &dyn Fn(&[Written], u32) -> Replay,
) -> Result<u32> {
    let places = || moves.iter().flat_map(|step| [step.from, Some(step.to)]).flatten();
    let names = |number: usize| places().any(|place| place == Place::Number(number as u32));
    let fault = |first_peg| play(moves, first_peg).fault.map(|fault| fault.index);
    match (names(0), names(rules.pegs())) {
        (true, false) => Ok(0),
        (false, true) => Ok(1),
        _ if !places().any(|place| matches!(place, Place::Number(_))) => Ok(0),
        (has_both, _) => match (fault(0), fault(1)) {
            (None, Some(0)) => Ok(0),
            (Some(0), None) => Ok(1),
            // One of the two numbers is a slip, and the opening shows which.
            (Some(late), Some(0)) if has_both && late > 1 => Ok(0),
            (Some(0), Some(late)) if has_both && late > 1 => Ok(1),
            _ => Err(Code::UnreadableMoves
                .at("firstPeg", "the pegs may count from 0 or from 1; say which with firstPeg")),
        },
    }
}

/// A shortest way or the lack of any, where that is proved.
#[allow(clippy::option_option, reason = "it is the answer of `solve`, if there is one")]
fn proven_way(
    rules: &Rules,
    from: &State,
    to: &State,
    job: &mut Job,
) -> Result<Option<Option<Route>>> {
    match solve_between(rules, from, to, job) {
        Ok(Some(solution)) => Ok(solution.proven.then(|| Some(solution.route()))),
        Ok(None) => Ok(Some(None)),
        Err(error) if error.code == Code::TooLarge => Ok(None),
        Err(error) => Err(error),
    }
}

/// Once a list has left every shortest path it stays off them, so halving finds where. Most lists
/// leave where they first differ from `best`, so that is tried first.
fn first_detour(
    rules: &Rules,
    best: &Route,
    moves: &[Move],
    job: &mut Job,
) -> Result<Option<usize>> {
    let (shortest, goal) = (best.length(), best.state_at(best.length()));
    job.spend(40 * moves.len() as u64)?;
    let shared = best
        .moves(0..moves.len() as u128)
        .iter()
        .zip(moves)
        .take_while(|(own, theirs)| own == theirs)
        .count();
    let (mut on, mut state) = (shared, best.state_at(shared as u128));
    let mut off = (moves.len() as u128).min(shortest) as usize + 1;
    while off - on > 1 {
        let middle = if on == shared { on + 1 } else { on.midpoint(off) };
        let mut later = state;
        moves[on..middle].iter().for_each(|step| _ = later.carry(step.from, step.to, step.count));
        match proven_way(rules, &later, &goal, job)? {
            Some(Some(rest)) if rest.length() == shortest - middle as u128 => {
                (on, state) = (middle, later);
            }
            Some(_) => off = middle,
            None => return Ok(None),
        }
    }
    Ok((on < moves.len()).then_some(on))
}
