//! Which of the odd lines in and around a list belong to it. None is lost silently: it is prose if
//! the list solves without it, and otherwise it is read as it was meant, or reported.

use std::ops::Range;

use super::notation::{Items, try_notations};
use super::standing::{Standing, is_summary};
use super::transcript::{Cue, Scrap, ScrapKind, Shape, Spacing, Wording};
use super::{Context, List, ListSummary, Trial, Unreadable};
use crate::notation::Mistake;
use crate::{Job, Result};

/// How many odd lines, back from where a list fails, are tried one by one.
const MAX_TRIED: usize = 12;

/// The runs that make a list, and what their moves come to.
pub(super) struct Settled {
    runs: Vec<usize>,
    pub trial: Trial,
}

pub(super) fn settle(context: &Context, span: Range<usize>, job: &mut Job) -> Result<Settled> {
    let mut attempt = |runs: Vec<usize>| {
        let trial = try_notations(&Items::new(context, &runs), job)?;
        Ok(Settled { runs, trial })
    };
    let up_to = |standing: Standing| {
        span.clone().filter(|&at| context.standings[at] as u8 <= standing as u8).collect::<Vec<_>>()
    };
    let mut best = attempt(up_to(Standing::Firm))?;
    let (near, all) = (up_to(Standing::Near), up_to(Standing::Far));
    if (best.trial.solves && !best.runs.is_empty()) || best.runs == all {
        return Ok(best);
    }
    if best.runs != near {
        best = attempt(near)?;
    }
    let odd = |at: &&usize| context.standings[**at] != Standing::Firm;
    let failure = best.failure(context);
    let suspects =
        all.iter().rev().filter(odd).filter(|&&at| context.run(at).items.start <= failure);
    for &at in suspects.take(MAX_TRIED) {
        if best.trial.solves {
            return Ok(best);
        }
        let mut runs = best.runs.clone();
        match runs.binary_search(&at) {
            Ok(place) => _ = runs.remove(place),
            Err(place) => runs.insert(place, at),
        }
        let other = attempt(runs)?;
        if other.trial.solves
            || (context.standings[at] == Standing::Far && other.needs(at, &best, context))
        {
            best = other;
        }
    }
    if best.trial.solves || best.runs == all {
        return Ok(best);
    }
    let whole = attempt(all)?;
    Ok(if whole.trial.solves { whole } else { best })
}

impl Settled {
    /// The place in the transcript of the first item that is not legal.
    fn failure(&self, context: &Context) -> usize {
        let mut items = self.runs.iter().flat_map(|&at| context.run(at).items.clone());
        items.nth(self.trial.replay.moves.len()).unwrap_or(usize::MAX)
    }

    /// Whether a far run, without which the list is `without`, is a move after all: the list goes
    /// well beyond its fault with it, or it is in plain words and stands just where the list fails.
    fn needs(&self, at: usize, without: &Self, context: &Context) -> bool {
        let (run, failure) = (context.run(at), without.failure(context));
        let wording = &run.shape.wording;
        let is_plain = wording.strangeness(&Wording::default()) == 0
            && !wording.is_heading
            && !wording.is_doubted;
        let follows_list =
            at > 0 && without.runs.contains(&(at - 1)) && run.spacing < Spacing::Prose;
        let is_last = without.runs.last() == Some(&at.wrapping_sub(1)) && failure == usize::MAX;
        let gain = self
            .trial
            .replay
            .moves
            .len()
            .saturating_sub(without.trial.replay.moves.len() + run.items.len());
        let mends = self.failure(context) > failure
            && (gain > 1 || self.trial.replay.fault.is_none() || is_plain);
        let is_cheat = is_summary(&run.shape, context.task)
            && follows_list
            && (is_last || failure == run.items.end);
        let goes_on =
            is_last && follows_list && self.trial.replay.fault.is_none() && !run.shape.is_weak();
        (mends && !wording.is_doubted) || (is_plain && (is_cheat || goes_on))
    }

    /// The list as it is reported, unless it has no item.
    pub fn into_list(
        mut self,
        context: &Context,
        cue: Option<Cue>,
        job: &mut Job,
    ) -> Result<Option<List>> {
        let (Some(&first), Some(&last)) = (self.runs.first(), self.runs.last()) else {
            return Ok(None);
        };
        let transcript = &context.transcript;
        let (first, last) = (context.run(first), context.run(last));
        let summary = ListSummary {
            first_line: transcript.first_of(first).line,
            last_line: transcript.last_of(last).line,
            moves: self.trial.length,
        };
        let items = Items::new(context, &self.runs);
        let mut reading = self.trial.notation.describe(&items);
        let mut end = self.failure(context);
        if let Some((position, line)) = self.gap(context, first.items.start..last.items.end) {
            self.trial.replay = self.trial.notation.play(&items.before(position), job)?;
            (reading.gap, end) = (Some(line), position.saturating_sub(1));
        }
        let problem = self
            .near_miss(context, first.items.start..last.items.end, end)
            .or_else(|| self.misfit(context, end))
            .or_else(|| self.doubt(context))
            .or(self.trial.problem);
        let summaries: usize = self
            .runs
            .iter()
            .map(|&at| context.run(at))
            .filter(|run| is_summary(&run.shape, context.task))
            .map(|run| run.items.len())
            .sum();
        let problem = match &self.trial.replay.fault {
            Some(fault) if fault.mistake == Mistake::WhichDisc => {
                Some(Unreadable::WhichDisc { line: fault.line.unwrap_or(1), quote: String::new() })
            }
            _ => problem,
        };
        let is_plan = 2 * summaries >= summary.moves;
        Ok(Some(List {
            summary,
            cue: cue.or(first.cue),
            is_plan,
            replay: self.trial.replay,
            reading,
            problem,
        }))
    }

    /// The place and the line at which the list leaves moves out, unless it has failed before.
    fn gap(&self, context: &Context, items: Range<usize>) -> Option<(usize, u32)> {
        let (failure, transcript) = (self.failure(context), &context.transcript);
        let lines = transcript.items[items.start].line.saturating_sub(2)
            ..=transcript.items[items.end - 1].line + 2;
        let mut gaps = transcript.gaps.iter().filter(|gap| {
            let is_within = (items.start..=items.end.min(failure)).contains(&gap.position)
                && lines.contains(&gap.line);
            let is_felt = gap.position == failure && (gap.is_alone || gap.position > items.start);
            is_within && (is_felt || (gap.is_alone && gap.position > items.start))
        });
        gaps.next().filter(|_| !self.trial.solves).map(|gap| (gap.position, gap.line))
    }

    /// The first scrap, up to the item at `end`, that looks like a move of this list gone wrong.
    fn near_miss(&self, context: &Context, items: Range<usize>, end: usize) -> Option<Unreadable> {
        let transcript = &context.transcript;
        let first = transcript.scraps.partition_point(|scrap| scrap.position < items.start);
        let scraps = transcript.scraps[first..]
            .iter()
            .take_while(|scrap| scrap.position <= items.end.min(end));
        let is_near_miss = |scrap: &&Scrap| {
            let next = self.runs.partition_point(|&at| {
                context.run(at).items.end < scrap.position.max(items.start + 1)
            });
            let shape = &context.run(self.runs[next.min(self.runs.len() - 1)]).shape;
            let is_within = items.start < scrap.position && scrap.position < items.end;
            let is_adjacent =
                is_within || !scrap.is_apart[usize::from(scrap.position == items.start)];
            match self.likeness(scrap, shape, context, items.start) {
                Likeness::Unlike => false,
                Likeness::Close if is_within => true,
                Likeness::Close | Likeness::Loose => is_adjacent && !self.trial.solves,
            }
        };
        scraps
            .into_iter()
            .find(is_near_miss)
            .map(|scrap| Unreadable::NearMiss { line: scrap.line, quote: String::new() })
    }

    fn likeness(&self, scrap: &Scrap, shape: &Shape, context: &Context, first: usize) -> Likeness {
        let (usual, transcript) = (&shape.wording, &context.transcript);
        let strangeness = scrap.wording.strangeness(usual);
        let shared = (scrap.wording.unknown & usual.unknown).count_ones();
        let is_worded_alike = (usual.unknown != 0 && 2 * shared >= usual.unknown.count_ones())
            || (scrap.wording.has_verb && usual.unknown == 0);
        let step_of = |position: usize| {
            transcript.items.get(position).and_then(|item| item.cells[super::transcript::STEP])
        };
        let is_missing_step = scrap.step.zip(step_of(scrap.position)).is_some_and(|(own, next)| {
            next.follows(own)
                && scrap
                    .position
                    .checked_sub(1)
                    .and_then(step_of)
                    .is_none_or(|before| scrap.position == first || own.follows(before))
        });
        let is_count = |number: u32| {
            let counts = [
                self.trial.length,
                context.task.rules.discs(),
                scrap.position - first,
                scrap.position - first + 1,
            ];
            counts.contains(&(number as usize)) || context.usual_length == Some(number.into())
        };
        let is_bare_numbers = shape.is_numeric && usual.unknown == 0 && !usual.has_verb;
        match scrap.kind {
            _ if scrap.wording.is_doubted
                || is_summary(&Shape { count: scrap.count, ..*shape }, context.task) =>
            {
                Likeness::Unlike
            }
            ScrapKind::Linked | ScrapKind::Letters if strangeness == 0 && scrap.is_small => {
                Likeness::Close
            }
            _ if is_missing_step => Likeness::Loose,
            ScrapKind::Number(number) if is_count(number) || !is_bare_numbers => Likeness::Unlike,
            ScrapKind::Number(_) | ScrapKind::Numbers if is_bare_numbers && scrap.is_small => {
                Likeness::Loose
            }
            ScrapKind::Linked if strangeness == 1 => Likeness::Loose,
            ScrapKind::Sentence | ScrapKind::Linked if is_worded_alike && strangeness < 2 => {
                Likeness::Loose
            }
            _ => Likeness::Unlike,
        }
    }

    /// The first item, up to the one at `end`, that is written like the one before but has a value
    /// too few or too many.
    fn misfit(&self, context: &Context, end: usize) -> Option<Unreadable> {
        let is_misfit = |&at: &usize| {
            let (usual, run) = (&context.run(at - 1).shape, context.run(at));
            let is_alike = run.shape.wording == usual.wording
                && run.shape.is_numeric == usual.is_numeric
                && (usual.is_weak() || usual.wording.unknown != 0);
            let is_worded_alike = run.shape.wording.unknown & usual.wording.unknown != 0
                && run.shape.wording.strangeness(&usual.wording) == 0
                && !run.shape.wording.is_heading;
            (is_alike || is_worded_alike)
                && run.items.start <= end
                && run.spacing < Spacing::Prose
                && self.runs.binary_search(&at).is_err()
        };
        let after_runs = self
            .runs
            .iter()
            .map(|at| at + 1)
            .filter(|&at| context.standings.get(at) == Some(&Standing::Far));
        let line = |at: usize| context.transcript.first_of(context.run(at)).line;
        after_runs
            .into_iter()
            .find(is_misfit)
            .filter(|_| !self.trial.solves)
            .map(|at| Unreadable::NearMiss { line: line(at), quote: String::new() })
    }

    /// A move that the list needs, but whose words cast doubt on it.
    fn doubt(&self, context: &Context) -> Option<Unreadable> {
        let has_firm = self.runs.iter().any(|&at| context.standings[at] == Standing::Firm);
        let is_doubtful = |&&at: &&usize| {
            let wording = &context.run(at).shape.wording;
            let usual = self
                .runs
                .iter()
                .rev()
                .find(|&&other| other < at)
                .map(|&other| context.run(other).shape.wording);
            let is_strange_end = Some(&at) == self.runs.last()
                && has_firm
                && context.standings[at] == Standing::Far
                && usual.is_some_and(|usual| wording.strangeness(&usual) > 1);
            wording.is_doubted || is_strange_end
        };
        let line = |&at: &usize| context.transcript.first_of(context.run(at)).line;
        self.runs
            .iter()
            .find(is_doubtful)
            .map(|at| Unreadable::Doubtful { line: line(at), quote: String::new() })
    }
}

enum Likeness {
    /// It has nothing that the list's items lack.
    Close,
    Loose,
    Unlike,
}
