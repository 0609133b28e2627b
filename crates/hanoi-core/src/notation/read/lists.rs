//! The third stage: joining runs into lists.
//!
//! Whatever may part two lists cuts the runs into sections. A list goes on through such a cut for as
//! long as its moves do, and ends where it has solved the puzzle or another plainly begins.

use std::ops::Range;

use super::flaws::Inspection;
use super::items::Items;
use super::odd_lines::{Settled, settle};
use super::standing::{Standing, is_summary};
use super::transcript::{Cue, DISC, Spacing};
use super::{Context, List, ListSummary, Reading};
use crate::{Job, Result};

/// Each section costs a few trial replays, so beyond this many only the plainest cuts are kept.
const MAX_SECTIONS: usize = 48;
/// How many odd lines beyond its ends may still belong to a list.
const FRINGE: usize = 2;
/// So many legal moves from the start show that a list begins there.
const OPENING: usize = 3;

/// What parts a section from the one before, from the slightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cut {
    Prose,
    /// The numbering begins again.
    Restart,
    /// The items have other values, or the prose announces an answer or an example.
    Change,
}

struct Section {
    runs: Range<usize>,
    items: usize,
    cut: Cut,
}

pub(super) fn find_lists(context: &Context, job: &mut Job) -> Result<Vec<List>> {
    let mut finder = Finder { context, sections: sections(context), job };
    let (mut lists, mut first) = (Vec::new(), 0);
    while first < finder.sections.len() {
        let (end, settled) = finder.list_from(first)?;
        let cue = context.run(finder.sections[first].runs.start).cue;
        lists.extend(report(settled, cue, context, finder.job)?);
        first = end;
    }
    Ok(lists)
}

/// A list as it is reported, unless it has no item.
fn report(
    mut list: Settled,
    cue: Option<Cue>,
    context: &Context,
    job: &mut Job,
) -> Result<Option<List>> {
    let Some(inspection) = Inspection::of(&list, context) else { return Ok(None) };
    let ([first_line, last_line], gap) = (inspection.lines(), inspection.gap());
    let problem = inspection.problem(gap).or(list.trial.problem);
    let (items, notation) = (Items::new(context, &list.runs), list.trial.notation);
    let reading = Reading { gap: gap.map(|gap| gap.line), ..notation.describe(&items) };
    let summaries = items.runs().filter(|run| is_summary(run.shape.count, context.task));
    let is_plan = 2 * summaries.map(|run| run.items.len()).sum::<usize>() >= items.len();
    let summary = ListSummary { first_line, last_line, moves: items.len() };
    if let Some(gap) = gap {
        list.trial.replay = notation.play(&items.before(gap.position), job)?;
    }
    let cue = cue.or(context.run(list.runs[0]).cue);
    Ok(Some(List { summary, cue, is_plan, replay: list.trial.replay, reading, problem }))
}

fn sections(context: &Context) -> Vec<Section> {
    let is_listed = |&at: &usize| matches!(context.standings[at], Standing::Firm | Standing::Near);
    let listed: Vec<_> = (0..context.standings.len()).filter(is_listed).collect();
    let mut sections: Vec<Section> = Vec::new();
    for (place, &at) in listed.iter().enumerate() {
        let items = context.run(at).items.len();
        let cut = sections
            .last()
            .map_or(Some(Cut::Change), |section| cut_before(context, &listed, place, section));
        match (cut, sections.last_mut()) {
            (None, Some(section)) => {
                (section.runs.end, section.items) = (at + 1, section.items + items);
            }
            (cut, _) => {
                sections.push(Section { runs: at..at + 1, items, cut: cut.unwrap_or(Cut::Change) });
            }
        }
    }
    for slight in [Cut::Prose, Cut::Restart, Cut::Change] {
        // The last few stay, since the answer is most often among them.
        let kept = sections.split_off(sections.len().saturating_sub(MAX_SECTIONS / 4));
        if sections.len() > MAX_SECTIONS {
            sections.dedup_by(|later, earlier| {
                if later.cut <= slight {
                    (earlier.runs.end, earlier.items) =
                        (later.runs.end, earlier.items + later.items);
                }
                later.cut <= slight
            });
        }
        sections.extend(kept);
    }
    sections
}

/// What parts the run at a place in `listed` from the one before, which ends `section`.
fn cut_before(context: &Context, listed: &[usize], place: usize, section: &Section) -> Option<Cut> {
    let (transcript, at) = (&context.transcript, listed[place]);
    let (before, run) = (context.run(listed[place - 1]), context.run(at));
    let passed = &transcript.runs[listed[place - 1] + 1..=at];
    let spacing = passed.iter().map(|run| run.spacing).max().unwrap_or_default();
    let lines_between = |place: usize| {
        let (earlier, later) =
            (context.run(listed[place.checked_sub(1)?]), context.run(*listed.get(place)?));
        Some(transcript.first_of(later).line - transcript.last_of(earlier).line)
    };
    // A comment after every move parts nothing.
    let is_regular = (before.items.len() == 1 && lines_between(place - 1) == lines_between(place))
        || (run.items.len() == 1
            && before.items.len() == 1
            && lines_between(place + 1) == lines_between(place));
    let is_firm = |at: usize| context.standings[at] == Standing::Firm;
    let has_other_values = !before.shape.has_values_of(&run.shape)
        || (run.items.len() >= OPENING
            && section.items >= OPENING
            && !before.shape.is_like(&run.shape));
    let opens_alike = || {
        let opening = transcript.first_of(context.run(section.runs.start));
        run.items.len() >= OPENING
            && transcript.first_of(run).cells[DISC..] == opening.cells[DISC..]
    };
    match spacing {
        _ if transcript.numbering_goes_on(before, run) => None,
        _ if run.cue.is_some() && spacing >= Spacing::Prose && !is_regular => Some(Cut::Change),
        _ if has_other_values
            && (is_firm(at) && is_firm(listed[place - 1]) || spacing >= Spacing::Prose) =>
        {
            Some(Cut::Change)
        }
        Spacing::Restart => Some(Cut::Restart),
        _ if is_regular => None,
        Spacing::Prose => Some(Cut::Prose),
        _ if passed.len() > 1 => Some(Cut::Prose),
        Spacing::BlankLine if opens_alike() => Some(Cut::Prose),
        _ => None,
    }
}

struct Finder<'a, 'j, 'w> {
    context: &'a Context<'a>,
    sections: Vec<Section>,
    job: &'j mut Job<'w>,
}

impl Finder<'_, '_, '_> {
    /// Reads some sections as one list, with the odd lines in and around them.
    fn settle(&mut self, sections: Range<usize>) -> Result<Settled> {
        let context = self.context;
        let (first, end) =
            (self.sections[sections.start].runs.start, self.sections[sections.end - 1].runs.end);
        let is_odd = |at: usize| matches!(context.standings[at], Standing::Far | Standing::Prose);
        let before = (0..first).rev().take(FRINGE).take_while(|&at| is_odd(at)).count();
        let after =
            (end..context.standings.len()).take(FRINGE).take_while(|&at| is_odd(at)).count();
        settle(context, first - before..end + after, self.job)
    }

    /// The list that begins with a section, and the section after it.
    fn list_from(&mut self, first: usize) -> Result<(usize, Settled)> {
        let count = self.sections.len();
        if first + 1 == count {
            return Ok((count, self.settle(first..count)?));
        }
        let legal_end = match self.follow(first)? {
            (_, Some(solution)) => return Ok(solution),
            (legal_end, None) => legal_end,
        };
        for next in first + 1..count {
            if self.follow(next)?.1.is_some()
                || (next >= legal_end.min(count - 1) && self.begins_anew(first, next)?)
            {
                return Ok((next, self.settle(first..next)?));
            }
        }
        Ok((count, self.settle(first..count)?))
    }

    /// Goes on from a section while the moves are legal. Gives the first section that is not, and
    /// the longest solution on the way.
    fn follow(&mut self, first: usize) -> Result<(usize, Option<(usize, Settled)>)> {
        let mut solution: Option<(usize, Settled)> = None;
        for end in first + 1..=self.sections.len() {
            if solution.is_some() && self.sections[end - 1].cut == Cut::Change {
                break;
            }
            let settled = self.settle(first..end)?;
            if settled.trial.reach < settled.trial.length {
                return Ok((end - 1, solution));
            }
            let is_longer =
                solution.as_ref().is_none_or(|(_, best)| settled.trial.length > best.trial.length);
            if settled.trial.solves && is_longer {
                solution = Some((end, settled));
            }
        }
        Ok((self.sections.len(), solution))
    }

    /// Whether a section that solves nothing is still a new attempt, and not the rest of a faulty list.
    fn begins_anew(&mut self, first: usize, next: usize) -> Result<bool> {
        let Section { items, cut, .. } = self.sections[next];
        let so_far = self.settle(first..next)?.trial;
        let onward = self.settle(first..next + 1)?.trial.reach.saturating_sub(so_far.length);
        let fresh = self.settle(next..next + 1)?.trial.reach;
        let is_announced =
            self.context.run(self.sections[next].runs.start).cue == Some(Cue::Answer);
        if onward >= items && !is_announced {
            return Ok(false);
        }
        let is_whole = self.context.usual_length.is_some_and(|usual| 2 * items as u128 > usual);
        let is_likely = cut == Cut::Restart || is_whole || items > so_far.length;
        let opens = fresh >= items.clamp(2, OPENING) && fresh > onward;
        let is_after_stray = so_far.reach == 0 && items > so_far.length;
        Ok(cut == Cut::Change || (opens && is_likely) || is_after_stray)
    }
}
