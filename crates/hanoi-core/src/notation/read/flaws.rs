//! What keeps a list from a plain verdict: a gap, or a line that must not be passed over in silence.

use std::ops::Range;

use super::odd_lines::Settled;
use super::standing::{Standing, is_summary};
use super::transcript::{Gap, STEP, Scrap, ScrapKind, Shape, Spacing};
use super::value::Value;
use super::{Context, Unreadable};
use crate::notation::Mistake;

/// The lines beyond its ends within which a "…" is the list's.
const GAP_REACH: u32 = 2;

/// How much a scrap is like the items of a list.
enum Likeness {
    /// It has nothing that they lack.
    Close,
    Loose,
    Unlike,
}

/// A list that has at least one item, under inspection.
pub(super) struct Inspection<'a> {
    context: &'a Context<'a>,
    list: &'a Settled,
    /// The places in the transcript that it spans.
    items: Range<usize>,
    /// The place of its first item that is not legal.
    failure: usize,
}

impl<'a> Inspection<'a> {
    pub fn of(list: &'a Settled, context: &'a Context<'a>) -> Option<Self> {
        let start = context.run(*list.runs.first()?).items.start;
        let end = context.run(*list.runs.last()?).items.end;
        Some(Self { context, list, items: start..end, failure: list.failure(context) })
    }

    /// The lines of its first and last items.
    pub fn lines(&self) -> [u32; 2] {
        [self.items.start, self.items.end - 1].map(|at| self.context.transcript.items[at].line)
    }

    /// Where the list leaves moves out, unless it has failed before or needs no more.
    pub fn gap(&self) -> Option<Gap> {
        let [first, last] = self.lines();
        let is_near =
            |gap: &&Gap| (first.saturating_sub(GAP_REACH)..=last + GAP_REACH).contains(&gap.line);
        let leaves_out = |gap: &&Gap| {
            if gap.position == self.items.start {
                return !matches!(self.step_at(gap.position), None | Some(Value::Number(0 | 1)));
            }
            let is_within =
                (self.items.start..=self.items.end.min(self.failure)).contains(&gap.position);
            is_within && (gap.is_alone || gap.position == self.failure)
        };
        let mut gaps = self.context.transcript.gaps.iter().filter(is_near);
        gaps.find(leaves_out).copied().filter(|_| !self.list.trial.solves)
    }

    /// Why no verdict can rest on the items up to a `gap` or the first fault.
    pub fn problem(&self, gap: Option<Gap>) -> Option<Unreadable> {
        let end = gap.map_or(self.failure, |gap| gap.position.saturating_sub(1));
        let quote = String::new;
        let near_miss = self.near_miss(end).or_else(|| self.misfit(end));
        let fault = self.list.trial.replay.fault.as_ref();
        let unclear =
            fault.filter(|fault| fault.mistake == Mistake::WhichDisc).and_then(|fault| fault.line);
        (near_miss.map(|line| Unreadable::NearMiss { line, quote: quote() }))
            .or_else(|| self.doubt(end).map(|line| Unreadable::Doubtful { line, quote: quote() }))
            .or_else(|| unclear.map(|line| Unreadable::WhichDisc { line, quote: quote() }))
    }

    /// The line of the first scrap that looks like a move of this list gone wrong. At either end it
    /// is prose if the list solves without it.
    fn near_miss(&self, end: usize) -> Option<u32> {
        let (scraps, items) = (&self.context.transcript.scraps, &self.items);
        let first = scraps.partition_point(|scrap| scrap.position < items.start);
        let is_near_miss = |scrap: &&Scrap| {
            let is_within = items.start < scrap.position && scrap.position < items.end;
            let is_apart = if scrap.position == items.start {
                scrap.is_before_prose
            } else {
                scrap.is_after_prose
            };
            match self.likeness(scrap) {
                Likeness::Unlike => false,
                Likeness::Close if is_within => true,
                Likeness::Close | Likeness::Loose => {
                    (is_within || !is_apart) && !self.list.trial.solves
                }
            }
        };
        let mut scraps =
            scraps[first..].iter().take_while(|scrap| scrap.position <= items.end.min(end));
        scraps.find(is_near_miss).map(|scrap| scrap.line)
    }

    fn likeness(&self, scrap: &Scrap) -> Likeness {
        let shape = self.shape_near(scrap.position);
        let (wording, usual) = (&scrap.wording, &shape.wording);
        let strangeness = wording.strangeness(usual);
        let is_worded_alike =
            wording.shares_words_of(usual) || (wording.has_verb && usual.unknown == 0);
        let is_of_bare_numbers = shape.is_numeric && usual.unknown == 0 && !usual.has_verb;
        match scrap.kind {
            _ if wording.is_doubted || is_summary(scrap.count, self.context.task) => {
                Likeness::Unlike
            }
            ScrapKind::Linked | ScrapKind::Letters if strangeness == 0 && scrap.is_small => {
                Likeness::Close
            }
            _ if self.is_missing_step(scrap) => Likeness::Loose,
            ScrapKind::Number(number) if self.is_count(number, scrap.position) => Likeness::Unlike,
            ScrapKind::Number(_) | ScrapKind::Numbers if is_of_bare_numbers && scrap.is_small => {
                Likeness::Loose
            }
            ScrapKind::Linked if strangeness == 1 => Likeness::Loose,
            ScrapKind::Sentence if is_worded_alike && strangeness < 2 => Likeness::Loose,
            _ => Likeness::Unlike,
        }
    }

    /// The shape of the list's last item before a place, or else of its first.
    fn shape_near(&self, position: usize) -> &Shape {
        let runs = &self.list.runs;
        let begun = runs.partition_point(|&at| self.context.run(at).items.start < position);
        &self.context.run(runs[begun.saturating_sub(1)]).shape
    }

    fn step_at(&self, position: usize) -> Option<Value> {
        self.context.transcript.items.get(position)?.cells[STEP]
    }

    /// Whether a scrap has the number that the list skips.
    fn is_missing_step(&self, scrap: &Scrap) -> bool {
        let Some((own, next)) = scrap.step.zip(self.step_at(scrap.position)) else { return false };
        let is_first = scrap.position == self.items.start;
        next.follows(own)
            && (is_first
                || self.step_at(scrap.position - 1).is_some_and(|before| own.follows(before)))
    }

    /// Whether a lone number counts the discs or the moves, or numbers the next.
    fn is_count(&self, number: u32, position: usize) -> bool {
        let made = position - self.items.start;
        let counts = [self.list.trial.length, self.context.task.rules.discs(), made, made + 1];
        counts.contains(&(number as usize)) || self.context.usual_length == Some(number.into())
    }

    /// The far runs up to `end` that are not in a list that fails, but directly follow one of its runs.
    fn passed_over(&self, end: usize) -> impl Iterator<Item = usize> {
        let (context, runs) = (self.context, &self.list.runs);
        runs.iter().map(|at| at + 1).filter(move |at| {
            !self.list.trial.solves
                && context.standings.get(*at) == Some(&Standing::Far)
                && context.run(*at).items.start <= end
                && context.run(*at).spacing < Spacing::Prose
                && runs.binary_search(at).is_err()
        })
    }

    /// The line of an item that is written like the one before, but has a value too few or too many.
    fn misfit(&self, end: usize) -> Option<u32> {
        let is_misfit = |&at: &usize| {
            let (usual, shape) = (&self.context.run(at - 1).shape, &self.context.run(at).shape);
            let is_as_bare = usual.is_weak()
                && shape.is_numeric == usual.is_numeric
                && shape.wording == usual.wording;
            let is_worded_alike = shape.wording.shares_words_of(&usual.wording)
                && shape.wording.strangeness(&usual.wording) == 0;
            (is_as_bare || is_worded_alike) && !shape.wording.is_heading
        };
        self.passed_over(end).find(is_misfit).map(|at| self.context.line_of(at))
    }

    /// The line of a move whose words cast doubt on it: one that the list needs, or one that takes
    /// back the move beside it.
    fn doubt(&self, end: usize) -> Option<u32> {
        let (context, runs) = (self.context, &self.list.runs);
        let wording = |at: usize| &context.run(at).shape.wording;
        let strange_end = match runs[..] {
            [.., before, last]
                if context.standings[last] == Standing::Far
                    && context.standings[before] == Standing::Firm =>
            {
                Some(last).filter(|_| wording(last).strangeness(wording(before)) > 1)
            }
            _ => None,
        };
        let is_shortest =
            self.list.trial.solves && context.usual_length == Some(self.list.trial.length as u128);
        let strange_start = Some(runs[0]).filter(|&first| {
            context.standings[first] == Standing::Far && wording(first).has_label && !is_shortest
        });
        let is_correction = |&at: &usize| {
            wording(at).is_doubted
                && context.transcript.last_of(context.run(at - 1)).line == context.line_of(at)
        };
        let needed = runs.iter().copied().find(|&at| wording(at).is_doubted);
        needed
            .or(strange_start)
            .or(strange_end)
            .or_else(|| self.passed_over(end).find(is_correction))
            .map(|at| context.line_of(at))
    }
}
