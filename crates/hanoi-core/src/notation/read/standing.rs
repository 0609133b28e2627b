//! The second stage: telling the runs of like items from the odd lines among them.

use super::transcript::{
    Column, Cue, DISC, FROM, Item, Link, Run, STEP, Shape, Spacing, TO, Transcript, Wording,
};
use super::value::{Letter, Value};
use crate::notation::Task;

/// How surely a run belongs to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is written like its neighbours.
    Firm,
    /// It is written nearly so. It is a move, unless the list solves without it.
    Near,
    /// It is prose that mentions a move, unless the list needs it.
    Far,
    /// It repeats the move before it in other words, or speaks of the task.
    Prose,
}

/// How many runs on a numbered item may be continued.
const NUMBERING_REACH: usize = 8;
/// So many sentences in a row that each mention a move are a list, however their words vary.
const STORY: usize = 3;

pub fn standings(transcript: &Transcript, task: &Task) -> Vec<Standing> {
    let runs = &transcript.runs[..];
    let headings: usize =
        runs.iter().filter(|run| run.shape.wording.is_heading).map(|run| run.items.len()).sum();
    let are_headings_moves = 2 * headings > transcript.items.len();
    let mut judge = Judge { transcript, task, runs, are_headings_moves, standings: Vec::new() };
    judge.standings = (0..runs.len())
        .map(|at| if judge.is_repeated(at) { Standing::Firm } else { Standing::Far })
        .collect();
    judge.set_aside_interruptions();
    judge.find_near_runs();
    judge.drop_echoes();
    judge.find_stories();
    judge.standings
}

/// Whether a run moves more discs than a move can, and so sums up several moves.
pub fn is_summary(shape: &Shape, task: &Task) -> bool {
    shape.count.is_some_and(|count| usize::from(count) > task.rules.lift())
}

struct Judge<'a> {
    transcript: &'a Transcript,
    task: &'a Task<'a>,
    runs: &'a [Run],
    are_headings_moves: bool,
    standings: Vec<Standing>,
}

impl Judge<'_> {
    /// Whether something marks a run as other than moves, however often it recurs.
    fn is_marked_off(&self, run: &Run) -> bool {
        let wording = &run.shape.wording;
        wording.is_doubted
            || is_summary(&run.shape, self.task)
            || (wording.is_heading && !self.are_headings_moves)
    }

    /// Whether its shape recurs: within it, beside it, or past one other item.
    fn is_repeated(&self, at: usize) -> bool {
        let run = &self.runs[at];
        let is_like = |other: Option<usize>| {
            other
                .and_then(|other| self.runs.get(other))
                .is_some_and(|other| other.shape.is_like(&run.shape))
        };
        let is_single = |other: Option<usize>| {
            other.and_then(|other| self.runs.get(other)).is_some_and(|other| other.items.len() == 1)
        };
        let recurs = |step: isize| {
            let (next, after) = (at.checked_add_signed(step), at.checked_add_signed(2 * step));
            is_like(next) || (is_single(next) && is_like(after))
        };
        !self.is_marked_off(run) && (run.items.len() > 1 || recurs(-1) || recurs(1))
    }

    /// What stands between two items of a numbered list is no part of it. Nor is a picture of the
    /// pegs between two sentences.
    fn set_aside_interruptions(&mut self) {
        for (at, run) in self.runs.iter().enumerate() {
            let later = self.runs[at + 1..]
                .iter()
                .take(NUMBERING_REACH)
                .position(|later| later.shape.is_like(&run.shape));
            let Some(end) = later
                .map(|between| at + 1 + between)
                .filter(|_| self.standings[at] == Standing::Firm || !self.is_marked_off(run))
            else {
                continue;
            };
            let between = &self.runs[at + 1..end];
            let is_numbered = run.shape.columns[STEP] == Column::Labelled
                && self.transcript.numbering_goes_on(run, &self.runs[end])
                && self.standings[at] == Standing::Firm;
            let is_picture = !run.shape.is_weak()
                && !between.is_empty()
                && between.iter().all(|run| {
                    run.shape.is_weak()
                        && run.items.len() <= self.task.rules.discs()
                        && run.shape.columns[STEP] != Column::Labelled
                })
                && !self.restates_task(run);
            if is_numbered || is_picture {
                self.standings[at + 1..end].fill(Standing::Far);
                (self.standings[at], self.standings[end]) = (Standing::Firm, Standing::Firm);
            }
        }
    }

    /// Whether an item names the pegs of the whole task, and no disc that could move between them.
    fn restates_task(&self, run: &Run) -> bool {
        let (cells, discs) = (self.transcript.first_of(run).cells, self.task.rules.discs());
        let [source, target] = self.task.ends.map(|peg| peg as u8);
        let is_between = |name: fn(u8) -> Value| {
            [cells[FROM], cells[TO]] == [source, target].map(|peg| Some(name(peg)))
        };
        let names_tower = run.shape.columns[DISC] == Column::Bare
            && cells[DISC] == Some(Value::Number(discs as u8));
        (cells[DISC].is_none() || names_tower)
            && run.items.len() == 1
            && run.shape.color.is_none()
            && (is_between(|peg| Value::Letter(Letter(peg)))
                || is_between(Value::Number)
                || is_between(|peg| Value::Number(peg + 1))
                || is_between(|peg| if peg == 0 { Value::PegAt(0) } else { Value::LastPeg })
                || [cells[FROM], cells[TO]] == [Some(Value::Source), Some(Value::Target)])
    }

    fn find_near_runs(&mut self) {
        let firm: Vec<_> =
            (0..self.runs.len()).filter(|&at| self.standings[at] == Standing::Firm).collect();
        for (at, run) in
            self.runs.iter().enumerate().filter(|(at, _)| firm.binary_search(at).is_err())
        {
            let next = firm.partition_point(|&other| other < at);
            let neighbours = [next.checked_sub(1), Some(next)]
                .map(|place| place.and_then(|place| firm.get(place)).copied());
            let shapes = || neighbours.iter().flatten().map(|&other| &self.runs[other].shape);
            let wording = &run.shape.wording;
            let strangeness = shapes().map(|shape| wording.strangeness(&shape.wording)).min();
            let strangeness =
                strangeness.unwrap_or_else(|| wording.strangeness(&Wording::default()));
            let is_joined = |other: usize| {
                self.runs.get(other).is_some_and(|run| other > 0 && run.spacing < Spacing::Prose)
            };
            let is_within = is_joined(at) && is_joined(at + 1);
            let is_numbered_along = run.shape.columns[STEP] == Column::Labelled
                && (at.checked_sub(1).is_some_and(|before| {
                    self.transcript.numbering_goes_on(&self.runs[before], run)
                }) || self.runs.get(at + 1).is_some_and(|next| {
                    self.transcript.numbering_goes_on(run, next) && next.items.len() > 1
                }));
            let is_foreign = run.shape.is_weak()
                && !is_numbered_along
                && shapes().all(|shape| {
                    !shape.is_weak()
                        || !shape.has_values_of(&run.shape)
                        || (shape.link == Link::Digits) != (run.shape.link == Link::Digits)
                })
                && !firm.is_empty();
            let is_about_task = self.restates_task(run)
                && !(is_numbered_along && strangeness < 2)
                && (strangeness > 0 || !is_within)
                && !(run.cue == Some(Cue::Answer) && strangeness == 0);
            let is_between_firm = is_within
                && neighbours == [at.checked_sub(1), Some(at + 1)]
                && shapes().all(|shape| {
                    (shape.columns[FROM] == Column::Absent)
                        == (run.shape.columns[FROM] == Column::Absent)
                });
            self.standings[at] = match () {
                () if is_about_task && is_summary(&run.shape, self.task) => Standing::Prose,
                () if self.is_marked_off(run)
                    || is_foreign
                    || is_about_task
                    || run.cue == Some(Cue::Example) =>
                {
                    Standing::Far
                }
                () if strangeness == 0 && is_between_firm => Standing::Firm,
                () if strangeness < 2 || (is_numbered_along && !firm.is_empty()) => Standing::Near,
                () => Standing::Far,
            };
            // A closing remark must not pass for the move that is missing.
            if is_about_task
                && strangeness > 1
                && neighbours[1] != Some(at + 1)
                && at > 0
                && neighbours[0].is_some()
            {
                self.standings[at] = Standing::Prose;
            }
        }
    }

    /// Of a move that is written twice in different ways, the writing that is more like the list counts.
    fn drop_echoes(&mut self) {
        for at in 1..self.runs.len() {
            let (first, second) = (&self.runs[at - 1], &self.runs[at]);
            let items = [self.transcript.last_of(first), self.transcript.first_of(second)];
            let is_retold = !first.shape.is_like(&second.shape)
                && !self.transcript.numbering_goes_on(first, second)
                && say_the_same(items, self.task);
            let rank = |at: usize| (self.standings[at] as u8, self.runs[at].items.len() == 1);
            let echo = if rank(at - 1) > rank(at) { at - 1 } else { at };
            let is_told_apart = items[0].line == items[1].line
                || items.iter().all(|item| item.cells[DISC].is_some())
                || first.shape.is_numeric != second.shape.is_numeric
                || first.shape.wording.has_verb != second.shape.wording.has_verb
                || self.standings[echo] == Standing::Far;
            let begins_list = first.items.len() > 1 && self.standings[at] == Standing::Firm;
            if is_retold
                && is_told_apart
                && !begins_list
                && self.runs[echo].items.len() == 1
                && self.standings[at - 1] != Standing::Prose
                && first.shape.count == second.shape.count
            {
                self.standings[echo] = Standing::Prose;
            }
        }
    }

    /// Takes sentences for moves where there are several in a row, or nothing better.
    fn find_stories(&mut self) {
        let is_told = |at: usize| {
            let run = &self.runs[at];
            matches!(self.standings[at], Standing::Far | Standing::Near)
                && !self.is_marked_off(run)
                && !run.shape.is_weak()
                && run.cue != Some(Cue::Example)
        };
        let told: Vec<_> = (0..self.runs.len()).map(is_told).collect();
        let mut first = 0;
        for stretch in told.chunk_by(|first, second| first == second) {
            if stretch[0] && stretch.len() >= STORY {
                for at in first..first + stretch.len() {
                    let is_at_end = at == first || at + 1 == first + stretch.len();
                    if !(is_at_end && self.restates_task(&self.runs[at])) {
                        self.standings[at] = Standing::Near;
                    }
                }
            }
            first += stretch.len();
        }
        if !self
            .standings
            .iter()
            .any(|&standing| matches!(standing, Standing::Firm | Standing::Near))
        {
            for (at, run) in self.runs.iter().enumerate() {
                let wording = &run.shape.wording;
                let is_plain = wording.strangeness(&Wording::default()) == 0;
                let is_move = is_plain
                    || (!run.shape.is_weak()
                        && (!self.restates_task(run) || self.task.rules.discs() == 1));
                if is_move
                    && self.standings[at] == Standing::Far
                    && !wording.is_doubted
                    && (!wording.is_heading || run.items.len() > 1)
                {
                    self.standings[at] = Standing::Near;
                }
            }
        }
    }
}

/// Whether two items could be one move, if perhaps with the pegs named in two ways.
fn say_the_same(items: [&Item; 2], task: &Task) -> bool {
    let [first, second] = items.map(|item| item.cells);
    let agrees = |column: usize, first_peg: u8| match (first[column], second[column]) {
        (Some(Value::Letter(letter)), Some(Value::Number(number)))
        | (Some(Value::Number(number)), Some(Value::Letter(letter))) => {
            letter.0 + first_peg == number && usize::from(letter.0) < task.rules.pegs()
        }
        (Some(one), Some(other)) => one == other,
        _ => true,
    };
    let shares = |column: usize| first[column].is_some() && second[column].is_some();
    (shares(DISC) || shares(FROM))
        && [0, 1]
            .iter()
            .any(|&first_peg| [DISC, FROM, TO].iter().all(|&column| agrees(column, first_peg)))
}
