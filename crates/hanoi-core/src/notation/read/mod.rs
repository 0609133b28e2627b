//! What a text says, settled in stages:
//!
//! 1. [`scan`] finds all that is written like a move, whatever the words around its values.
//! 2. [`standing`] tells the runs of like items from the odd lines among them.
//! 3. [`lists`] joins the runs into lists, and [`states`] does the same for printed states.
//! 4. [`choice`] picks the list that is the answer.
//! 5. [`trial`] replays fix its [`notation`], and [`odd_lines`] which of the odd lines belong to it.
//!    The third stage already needs both, to see where a list ends.
//! 6. [`flaws`] looks for a gap, and for lines that cannot be passed over.

mod choice;
mod flaws;
mod items;
mod lists;
mod names;
mod notation;
mod odd_lines;
mod report;
mod scan;
mod standing;
mod states;
mod transcript;
mod trial;
mod value;

pub use report::{DiscNames, ListSummary, Reading, Unreadable};
use scan::Lexicon;
use standing::Standing;
use transcript::{Run, Transcript};
pub use value::Role;

use super::Exercise;
use super::replay::{Replay, replay};
use crate::Reason;
use crate::sorting::sorted_by_key;
use crate::{Code, Job, Result};

/// What a caller knows of a text, beyond what it says itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextOptions {
    /// The number of the first peg.
    pub first_peg: Option<u32>,
    /// Which of the [lists found](Reading::lists) to check, in place of the answer.
    pub list: Option<usize>,
    /// The name of each disc's colour, from disc 1 on, or an empty one where it has none.
    pub colors: Vec<String>,
}

/// All that the later stages go by.
struct Context<'a> {
    task: &'a Exercise<'a>,
    /// The length of a good solution, if one is known.
    usual_length: Option<u128>,
    lexicon: Lexicon,
    first_peg: Option<u32>,
    transcript: Transcript,
    /// One for each run.
    standings: Vec<Standing>,
}

impl Context<'_> {
    fn run(&self, index: usize) -> &Run {
        &self.transcript.runs[index]
    }

    /// The line on which a run begins.
    fn line_of(&self, run: usize) -> u32 {
        self.transcript.first_of(self.run(run)).line
    }
}

/// A list, read and played.
struct List {
    summary: ListSummary,
    /// What the prose before it announces.
    cue: Option<transcript::Cue>,
    /// Whether most of its items move more discs than a move can.
    is_plan: bool,
    replay: Replay,
    /// How it was read, with nothing yet on the other lists.
    reading: Reading,
    /// Why no verdict can rest on the replay.
    problem: Option<Unreadable>,
}

/// Finds the answer in a text, and plays it.
pub(super) fn read(
    text: &str,
    task: &Exercise,
    usual_length: Option<u128>,
    options: &TextOptions,
    job: &mut Job,
) -> Result<(Replay, Reading)> {
    if text.contains('\0') {
        return Err(Unreadable::NotText.into_error(Vec::new()));
    }
    let lexicon = Lexicon::new(&options.colors, &task.rules);
    let transcript = scan::scan(text, &task.rules, &task.start, &lexicon, job)?;
    let first_peg = options.first_peg.or(transcript.first_peg);
    let standings = standing::standings(&transcript, task);
    let context = Context { task, usual_length, lexicon, first_peg, transcript, standings };

    let mut found = lists::find_lists(&context, job)?;
    found.extend(states::find_lists(&context, &found, job)?);
    // One move mentioned beside a real list is no list.
    let longest = found.iter().map(|list| list.summary.moves).max().unwrap_or(0);
    found.retain(|list| list.summary.moves > 1 || longest < 3 || task.is_solved_by(&list.replay));
    found = sorted_by_key(found, |list| list.summary.first_line);
    let lists: Vec<_> = found.iter().map(|list| list.summary).collect();
    if options.list.is_some_and(|list| list >= found.len().max(1)) {
        return Err(Code::InvalidArgument.at("list", Reason::NoSuchList { lists: found.len() }));
    }
    let Some(answer) = choice::answer(&found, task) else {
        let transcript = &context.transcript;
        let is_blank = text.trim_start_matches('\u{feff}').trim().is_empty();
        let is_empty_list = transcript.has_empty_list
            && transcript.prose_lines <= 2
            && transcript.scraps.is_empty();
        if !is_blank && !is_empty_list {
            return Err(states::why_no_list(&context).quoting(text).into_error(lists));
        }
        return Ok((replay(&task.rules, &task.start, &mut [].into_iter(), 0), Reading::default()));
    };
    let index = options.list.unwrap_or(answer);
    let List { replay, reading, problem, .. } = found.swap_remove(index);
    match problem {
        Some(problem) => Err(problem.quoting(text).into_error(lists)),
        None => Ok((replay, Reading { list: index, lists, ..reading })),
    }
}
