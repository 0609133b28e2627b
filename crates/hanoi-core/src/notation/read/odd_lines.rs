//! Which of the odd lines in and around a list belong to it. One is prose if the list solves
//! without it. Otherwise it is read as it was meant, if it is like the others or the list needs it.

use std::ops::Range;

use super::Context;
use super::items::Items;
use super::standing::{Standing, is_summary};
use super::transcript::Spacing;
use super::trial::{Trial, try_notations};
use crate::{Job, Result};

/// How many odd lines, back from where a list fails, are tried one by one.
const MAX_TRIED: usize = 12;

/// The runs that make a list, and what their moves come to.
pub(super) struct Settled {
    pub runs: Vec<usize>,
    pub trial: Trial,
}

/// Chooses the list from among some runs.
pub(super) fn settle(context: &Context, span: Range<usize>, job: &mut Job) -> Result<Settled> {
    let mut attempt = |runs: Vec<usize>| {
        let trial = try_notations(&Items::new(context, &runs), job)?;
        Ok(Settled { runs, trial })
    };
    let [firm, near, all] = [Standing::Firm, Standing::Near, Standing::Far]
        .map(|least| span.clone().filter(|&at| context.standings[at] <= least).collect::<Vec<_>>());
    let mut best = attempt(firm)?;
    if best.runs == all || (best.trial.solves && !best.runs.is_empty()) {
        return Ok(best);
    }
    if best.runs != near {
        best = attempt(near)?;
    }
    let mut untried: Vec<_> =
        all.iter().copied().filter(|&at| context.standings[at] != Standing::Firm).collect();
    for _ in 0..MAX_TRIED {
        let failure = best.failure(context);
        let suspects = untried.partition_point(|&at| context.run(at).items.start <= failure);
        if best.trial.solves || suspects == 0 {
            break;
        }
        let at = untried.remove(suspects - 1);
        let other = attempt(with_or_without(&best.runs, at))?;
        let is_better = match context.standings[at] {
            Standing::Far => other.needs(at, &best, context),
            _ => other.trial.solves,
        };
        if is_better {
            best = other;
        }
    }
    if best.trial.solves || all.len() < best.runs.len() + 2 {
        return Ok(best);
    }
    let whole = attempt(all)?;
    Ok(if whole.trial.solves { whole } else { best })
}

/// The runs without one of them, or with one that they lack.
fn with_or_without(runs: &[usize], at: usize) -> Vec<usize> {
    let mut runs = runs.to_vec();
    match runs.binary_search(&at) {
        Ok(place) => _ = runs.remove(place),
        Err(place) => runs.insert(place, at),
    }
    runs
}

impl Settled {
    /// The place in the transcript of the first item that is not legal.
    pub fn failure(&self, context: &Context) -> usize {
        let mut items = self.runs.iter().flat_map(|&at| context.run(at).items.clone());
        items.nth(self.trial.replay.moves.len()).unwrap_or(usize::MAX)
    }

    /// Whether a far run is one of this list's moves, given what the list is `without` it.
    fn needs(&self, at: usize, without: &Self, context: &Context) -> bool {
        let (run, failure) = (context.run(at), without.failure(context));
        let wording = &run.shape.wording;
        let is_plain = wording.is_plain() && !wording.is_heading && !wording.is_doubted;
        let is_last = self.runs.last() == Some(&at) && self.runs.len() > 1;
        let follows_list =
            without.runs.contains(&at.wrapping_sub(1)) && run.spacing < Spacing::Prose;
        let is_legal = self.trial.replay.fault.is_none();
        if is_summary(run.shape.count, context.task) {
            // It cheats, if the moves that it sums up do not follow.
            return is_plain && follows_list && (is_last || failure == run.items.end);
        }
        if is_last {
            // A closing remark must not pass for the move that is missing.
            let is_on_next_line =
                || context.line_of(at) <= context.transcript.last_of(context.run(at - 1)).line + 1;
            let is_completing =
                self.trial.solves && ((is_plain && follows_list) || is_on_next_line());
            return is_completing || (is_plain && follows_list && is_legal && !run.shape.is_weak());
        }
        if self.runs[0] == at
            && self.runs.get(1).is_some_and(|&next| context.run(next).spacing >= Spacing::Prose)
        {
            return false;
        }
        let goes_on =
            self.trial.replay.moves.len() > without.trial.replay.moves.len() + run.items.len() + 1;
        let mends = self.failure(context) > failure && (is_legal || is_plain || goes_on);
        self.trial.solves || (mends && !wording.is_doubted)
    }
}
