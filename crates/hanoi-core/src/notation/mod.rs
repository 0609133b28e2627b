//! Checking anyone's list of moves, in whatever form they wrote it.

mod optimum;
mod read;
mod replay;
mod write;

use optimum::{BRIEF, MODEST, Way, find_way, first_detour};
pub use read::{DiscNames, ListSummary, Reading, Role, TextOptions, Unreadable};
use replay::{Entry, Replay, Written, numbered_peg, only, replay};
pub use replay::{Fault, Mistake, Moves};
pub use write::{MoveFormat, format_moves};

use crate::{Code, Job, Move, Puzzle, Reason, Result, Rules, State};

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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Verdict {
    /// It ends at the goal, and nothing is shorter.
    Optimal,
    /// It ends at the goal, but is not shown to be shortest.
    Solved,
    /// It is legal, but ends elsewhere, or leaves moves out.
    Unfinished,
    /// It breaks a rule.
    Illegal,
}

/// What [`check_moves`] finds.
#[derive(Clone, Debug)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The legal moves, up to any fault or gap.
    pub moves: Moves,
    /// The first move that is not legal.
    pub fault: Option<Fault>,
    /// The length of the shortest solution, where that is proved.
    pub shortest: Option<u128>,
    /// The index of the first move that leaves every shortest path, where that is proved.
    pub first_detour: Option<usize>,
    /// The distance to the goal after the legal moves, where that is proved.
    pub remaining: Option<u128>,
    /// How a text was read.
    pub reading: Option<Reading>,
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
    match list {
        MoveList::Text(text, first_peg) => {
            check_text(puzzle, text, &TextOptions { first_peg, ..TextOptions::default() }, job)
        }
        MoveList::Moves(moves, first_peg) => {
            let task = Exercise::of(puzzle)?;
            job.spend(60 * moves.len() as u64)?;
            let mut entries = moves.iter().map(|step| entry(&task.rules, step, first_peg as usize));
            task.mark(
                replay(&task.rules, &task.start, &mut entries, moves.len()),
                Way::Unknown,
                None,
                job,
            )
        }
    }
}

/// [`check_moves`] for a text, with a say in how it is read.
///
/// ```
/// use hanoi_core::{Job, Puzzle, TextOptions, Verdict, check_text};
///
/// let text = "First try:\nA → C\nA → B\n\nFinal answer:\nA → B\nA → C\nB → C";
/// let draft = TextOptions { list: Some(0), ..TextOptions::default() };
/// let report = check_text(&Puzzle::classic(2), text, &draft, &mut Job::default())?;
/// assert_eq!((report.verdict, report.remaining), (Verdict::Unfinished, Some(3)));
/// assert_eq!(report.reading.unwrap().lists.len(), 2);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn check_text(
    puzzle: &Puzzle,
    text: &str,
    options: &TextOptions,
    job: &mut Job,
) -> Result<Report> {
    let task = Exercise::of(puzzle)?;
    if text.len() > MAX_TEXT {
        return Err(
            Code::TooLarge.at("moves", Reason::TooMuchText { megabytes: MAX_TEXT / 1_000_000 })
        );
    }
    afford_text(job, text.len() as u64)?;
    let way = find_way(&task.rules, &task.start, &task.goals, BRIEF, job)?;
    let (replay, reading) = read::read(text, &task, way.length(), options, job)?;
    task.mark(replay, way, Some(reading), job)
}

/// Refuses a text whose reading would hold more than the job may.
fn afford_text(job: &Job, bytes: u64) -> Result<()> {
    job.afford(bytes).map_err(|_| Code::TooLarge.at("moves", Reason::TextOverBudget))
}

fn entry(rules: &Rules, step: &Move, first_peg: usize) -> Entry {
    let written = || {
        let (from, to) =
            (numbered_peg(rules, step.from, first_peg)?, numbered_peg(rules, step.to, first_peg)?);
        if step.disc > rules.discs() {
            return Err(Mistake::NoDisc { name: step.disc.to_string() });
        }
        let stated = |number: usize| Some(number).filter(|&number| number > 0);
        Ok(Written {
            discs: stated(step.disc).map(only),
            from: Some(from),
            to,
            count: stated(step.count),
        })
    };
    (0, written())
}

/// What a list is checked against.
struct Exercise<'a> {
    rules: Rules,
    sizes: &'a [u32],
    start: State,
    goals: Vec<State>,
    /// The pegs on which the largest disc starts and ends.
    ends: [usize; 2],
}

impl<'a> Exercise<'a> {
    fn of(puzzle: &'a Puzzle) -> Result<Self> {
        let rules = puzzle.rules()?;
        let (start, goals) = (puzzle.start(&rules)?, puzzle.goals(&rules)?);
        let ends =
            [start, goals[goals.len() - 1]].map(|state| state.places()[rules.discs() - 1].into());
        Ok(Self { rules, sizes: &puzzle.sizes, start, goals, ends })
    }

    fn is_solved_by(&self, replay: &Replay) -> bool {
        replay.fault.is_none() && self.goals.contains(&replay.state)
    }

    /// Gives the verdict. `way` is what is already known of the way from the start.
    fn mark(
        &self,
        replay: Replay,
        mut way: Way,
        reading: Option<Reading>,
        job: &mut Job,
    ) -> Result<Report> {
        let has_gap = reading.as_ref().is_some_and(|reading| reading.gap.is_some());
        let is_solved = self.is_solved_by(&replay) && !has_gap;
        if matches!(way, Way::Unknown) {
            let effort = if is_solved { u64::MAX } else { MODEST };
            way = find_way(&self.rules, &self.start, &self.goals, effort, job)?;
        }
        let (Replay { moves, state, fault }, shortest) = (replay, way.shortest());
        let verdict = match fault {
            Some(_) => Verdict::Illegal,
            None if !is_solved => Verdict::Unfinished,
            None if shortest == Some(moves.len() as u128) => Verdict::Optimal,
            None => Verdict::Solved,
        };
        let first_detour = match &way {
            Way::Shortest(best) if verdict != Verdict::Optimal => {
                first_detour(&self.rules, &self.goals, best, &moves, job)?
            }
            _ => None,
        };
        let effort = if way.is_proved() { MODEST } else { BRIEF };
        let remaining = find_way(&self.rules, &state, &self.goals, effort, job)?.shortest();
        Ok(Report { verdict, moves, fault, shortest, first_detour, remaining, reading })
    }
}
