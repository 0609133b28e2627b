//! The second stage: telling the runs of like items from the odd lines among them.

use super::transcript::{
    Column, Cue, DISC, FROM, Item, Link, Run, STEP, Shape, Spacing, TO, Transcript, Wording,
};
use super::value::{Letter, Size, Value};
use crate::notation::Exercise;

/// How surely a run belongs to a list, from the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It is written like its neighbours.
    Firm,
    /// It is written nearly so. It is a move, unless the list solves without it.
    Near,
    /// It is prose that mentions a move, unless the list needs it.
    Far,
    /// It repeats a move in other words, or speaks of the task. It is never played.
    Prose,
}

/// How many runs on a list may be taken up again.
const LONGEST_INTERRUPTION: usize = 8;
/// So many sentences in a row that each mention a move are a list, however their words vary.
const STORY: usize = 3;

pub fn standings(transcript: &Transcript, task: &Exercise) -> Vec<Standing> {
    let runs = &transcript.runs[..];
    let moves_with = |is_heading: bool| {
        let is_counted = |run: &&Run| {
            run.shape.wording.is_heading == is_heading && !is_summary(run.shape.count, task)
        };
        runs.iter().filter(is_counted).map(|run| run.items.len()).sum::<usize>()
    };
    let are_headings_moves = moves_with(true) > moves_with(false);
    let has_strong_run =
        runs.iter().any(|run| !run.shape.is_weak() && run.shape.wording.is_plain());
    let standings = vec![Standing::Far; runs.len()];
    let mut judge = Judge { transcript, task, runs, are_headings_moves, has_strong_run, standings };
    judge.find_firm_runs();
    judge.find_only_move();
    judge.set_aside_interruptions();
    judge.weigh_odd_lines();
    judge.drop_echoes();
    judge.find_stories();
    judge.make_do();
    judge.standings
}

/// Whether an item moves more discs than a move can, and so sums up several moves.
pub fn is_summary(count: Option<u8>, task: &Exercise) -> bool {
    count.is_some_and(|count| usize::from(count) > task.rules.lift())
}

struct Judge<'a> {
    transcript: &'a Transcript,
    task: &'a Exercise<'a>,
    runs: &'a [Run],
    are_headings_moves: bool,
    has_strong_run: bool,
    standings: Vec<Standing>,
}

/// The stages, in order.
impl Judge<'_> {
    /// A shape is a list's if it recurs: within a run, beside it, or past one other item.
    fn find_firm_runs(&mut self) {
        for (at, run) in self.runs.iter().enumerate() {
            let other = |step: isize| self.runs.get(at.checked_add_signed(step)?);
            let is_like = |step| other(step).is_some_and(|other| other.shape.is_like(&run.shape));
            let is_single = |step| other(step).is_some_and(|other| other.items.len() == 1);
            let recurs = |step: isize| is_like(step) || (is_single(step) && is_like(2 * step));
            let is_repeated = run.items.len() > 1 || recurs(-1) || recurs(1);
            if is_repeated && !self.is_marked_off(run) && !self.is_in_plan(at) {
                self.standings[at] = Standing::Firm;
            }
        }
    }

    /// One disc needs just one move, whose shape has no chance to recur.
    fn find_only_move(&mut self) {
        if self.task.rules.discs() > 1
            || (0..self.runs.len()).any(|at| self.is_detour_of_one_disc(at))
        {
            return;
        }
        let is_move =
            |(_, run): &(usize, &Run)| self.has_ends_of_task(run) && !self.is_marked_off(run);
        let moves = self.runs.iter().enumerate().filter(is_move);
        if let Some((only, _)) = moves.min_by_key(|(_, run)| !run.shape.wording.is_plain()) {
            self.standings.fill(Standing::Far);
            self.standings[only] = Standing::Firm;
        }
    }

    /// What stands between two items of a numbered list is no part of it. Nor is a picture of the
    /// pegs between two moves.
    fn set_aside_interruptions(&mut self) {
        for (at, run) in self.runs.iter().enumerate() {
            let mut later = self.runs[at + 1..].iter().take(LONGEST_INTERRUPTION);
            let Some(length) = later.position(|later| later.shape.is_like(&run.shape)) else {
                continue;
            };
            let end = at + 1 + length;
            let is_numbered = self.standings[at] == Standing::Firm && self.is_numbered_on(at, end);
            let is_picture = length > 0
                && !run.shape.is_weak()
                && !self.is_marked_off(run)
                && self.runs[at + 1..end].iter().all(|between| self.could_be_picture(between));
            if (is_numbered || is_picture) && !self.is_in_plan(end) {
                self.standings[at + 1..end].fill(Standing::Far);
                (self.standings[at], self.standings[end]) = (Standing::Firm, Standing::Firm);
            }
        }
    }

    /// Every other run is weighed against the nearest firm ones.
    fn weigh_odd_lines(&mut self) {
        let is_firm = |&at: &usize| self.standings[at] == Standing::Firm;
        let (firm, odd): (Vec<_>, Vec<_>) = (0..self.runs.len()).partition(is_firm);
        for at in odd {
            let next = firm.partition_point(|&other| other < at);
            let nearest = &firm[next.saturating_sub(1)..firm.len().min(next + 1)];
            self.standings[at] = self.standing_beside(at, nearest);
        }
    }

    /// Of a move that is written twice in different ways, the writing that is more like the list counts.
    fn drop_echoes(&mut self) {
        for at in 1..self.runs.len() {
            let rank = |at: usize| (self.standings[at], self.runs[at].items.len() == 1);
            let echo = if rank(at - 1) > rank(at) { at - 1 } else { at };
            let begins_list =
                self.runs[at - 1].items.len() > 1 && self.standings[at] == Standing::Firm;
            let is_open =
                self.runs[echo].items.len() == 1 && self.standings[at - 1] != Standing::Prose;
            if is_open && !begins_list && self.is_retold(at, self.standings[echo]) {
                self.standings[echo] = Standing::Prose;
            }
        }
    }

    /// Several sentences in a row that each mention a move are a list.
    fn find_stories(&mut self) {
        let tells_move = |(run, standing): (&Run, &Standing)| {
            matches!(standing, Standing::Near | Standing::Far)
                && !self.is_marked_off(run)
                && !run.shape.is_weak()
        };
        let told: Vec<_> = self.runs.iter().zip(&self.standings).map(tells_move).collect();
        let mut first = 0;
        for stretch in told.chunk_by(|one, next| one == next) {
            let end = first + stretch.len();
            for at in if stretch[0] && stretch.len() >= STORY { first..end } else { 0..0 } {
                if !((at == first || at + 1 == end) && self.restates_task(at)) {
                    self.standings[at] = Standing::Near;
                }
            }
            first = end;
        }
    }

    /// In a text with nothing better, whatever could be a move is one.
    fn make_do(&mut self) {
        if self.standings.iter().any(|&standing| standing <= Standing::Near) {
            return;
        }
        for (at, run) in self.runs.iter().enumerate() {
            let wording = &run.shape.wording;
            let is_aside = wording.is_doubted || (wording.is_heading && run.items.len() == 1);
            let is_move = !run.shape.is_weak() || (wording.is_plain() && !self.has_strong_run);
            if self.standings[at] == Standing::Far && is_move && !is_aside && !self.names_no_peg(at)
            {
                self.standings[at] = Standing::Near;
            }
        }
    }
}

/// What the stages ask about a run.
impl Judge<'_> {
    /// The standing of a run whose shape does not recur, given the `firm` runs on either side.
    fn standing_beside(&self, at: usize, firm: &[usize]) -> Standing {
        let Run { shape, cue, .. } = &self.runs[at];
        let shapes = || firm.iter().map(|&other| &self.runs[other].shape);
        let strangeness = shapes().map(|usual| shape.wording.strangeness(&usual.wording)).min();
        let strangeness =
            strangeness.unwrap_or_else(|| shape.wording.strangeness(&Wording::default()));
        let is_within = self.is_joined(at) && self.is_joined(at + 1);
        let is_numbered_along =
            firm.iter().any(|&other| self.is_numbered_on(other.min(at), other.max(at)));
        let is_announced = *cue == Some(Cue::Answer);

        if self.is_in_plan(at) {
            return if firm.is_empty() { Standing::Far } else { Standing::Prose };
        }
        if self.restates_task(at) && !(is_numbered_along && strangeness < 2) && !is_within {
            let has_words = shape.wording.unknown != 0 || shape.wording.has_remark;
            let is_statement = (has_words && strangeness > 0)
                || (shape.link == Link::Key && shapes().all(|usual| usual.link != Link::Key))
                || shape.wording.is_heading
                || is_summary(shape.count, self.task);
            let may_begin_story = firm.is_empty() && self.runs.len() >= STORY;
            match (is_statement, is_announced) {
                (true, _) if !may_begin_story => return Standing::Prose,
                (false, true) => {}
                _ => return Standing::Far,
            }
        }
        let has_better = !firm.is_empty() || self.has_strong_run;
        let is_stray =
            shape.is_weak() && has_better && !shapes().any(|usual| usual.is_as_bare_as(shape));
        let is_afterword =
            firm.last().is_some_and(|&last| last < at) && self.runs[at].spacing > Spacing::Nothing;
        let is_between_firm = is_within && at > 0 && firm == [at - 1, at + 1];
        match strangeness {
            _ if self.is_marked_off(&self.runs[at]) || *cue == Some(Cue::Example) => Standing::Far,
            _ if is_numbered_along => Standing::Near,
            _ if is_stray && self.is_in_picture(at, firm) => Standing::Prose,
            _ if is_stray || self.names_no_peg(at) => Standing::Far,
            0 if is_between_firm && shapes().all(|usual| usual.is_respelled_as(shape)) => {
                Standing::Firm
            }
            0 => Standing::Near,
            1 if !is_afterword && !self.restates_task(at) => Standing::Near,
            _ => Standing::Far,
        }
    }

    /// Whether something marks a run as other than moves, however often it recurs.
    fn is_marked_off(&self, run: &Run) -> bool {
        let wording = &run.shape.wording;
        wording.is_doubted
            || is_summary(run.shape.count, self.task)
            || (wording.is_heading && !self.are_headings_moves)
    }

    /// Whether no prose parts a run from the one before.
    fn is_joined(&self, at: usize) -> bool {
        at > 0 && self.runs.get(at).is_some_and(|run| run.spacing < Spacing::Prose)
    }

    fn is_numbered_on(&self, earlier: usize, later: usize) -> bool {
        let (earlier, later) = (&self.runs[earlier], &self.runs[later]);
        earlier.shape.columns[STEP] == Column::Labelled
            && self.transcript.numbering_goes_on(earlier, later)
    }

    fn could_be_picture(&self, run: &Run) -> bool {
        run.shape.is_weak()
            && run.items.len() <= self.task.rules.discs()
            && run.shape.columns[STEP] != Column::Labelled
    }

    /// Whether it is a row of numbers among several lines that part two moves between lettered pegs.
    fn is_in_picture(&self, at: usize, firm: &[usize]) -> bool {
        let &[before, after] = firm else { return false };
        let (before, after) = (&self.runs[before], &self.runs[after]);
        let lines = self.transcript.first_of(after).line - self.transcript.last_of(before).line;
        self.runs[at].shape.is_numeric && !before.shape.is_numeric && lines > 2
    }

    /// Whether it is plainly a move of the only disc, but not the one from the start to the goal.
    fn is_detour_of_one_disc(&self, at: usize) -> bool {
        let run = &self.runs[at];
        let cells = self.transcript.first_of(run).cells;
        let is_move = cells[FROM] != cells[TO]
            && !self.names_no_peg(at)
            && (!run.shape.is_weak() || matches!(cells[DISC], Some(Value::Number(0 | 1))));
        is_move
            && run.shape.wording.is_plain()
            && !self.is_marked_off(run)
            && !self.has_ends_of_task(run)
    }

    /// Whether it is the middle line of "move the smaller discs, then the largest, then the smaller".
    fn is_in_plan(&self, at: usize) -> bool {
        let sums_up = |at: usize| is_summary(self.runs[at].shape.count, self.task);
        let is_between = self.is_joined(at) && self.is_joined(at + 1);
        self.runs[at].items.len() == 1 && is_between && sums_up(at - 1) && sums_up(at + 1)
    }

    /// Whether it is just two letters, like those of "Q2 b)", one of which is no peg's.
    fn names_no_peg(&self, at: usize) -> bool {
        let run = &self.runs[at];
        let is_no_peg = |cell: &Option<Value>| matches!(cell, Some(Value::Letter(letter)) if usize::from(letter.0) >= self.task.rules.pegs());
        run.shape.link == Link::None && self.transcript.first_of(run).cells.iter().any(is_no_peg)
    }

    /// Whether it names the pegs of the whole task, and no disc that could move between them.
    fn restates_task(&self, at: usize) -> bool {
        let run = &self.runs[at];
        let disc = self.transcript.first_of(run).cells[DISC];
        let counts_discs = run.shape.columns[DISC] == Column::Bare
            && disc == Some(Value::Number(self.task.rules.discs() as u8));
        self.has_ends_of_task(run)
            && run.shape.color.is_none()
            && (matches!(disc, None | Some(Value::Sized(Size::Largest))) || counts_discs)
    }

    /// Whether it is one item, which leads from where the largest disc starts to where it ends.
    fn has_ends_of_task(&self, run: &Run) -> bool {
        let pegs = &self.transcript.first_of(run).cells[FROM..];
        let namings: [fn(u8) -> Value; 4] = [
            |peg| Value::Letter(Letter(peg)),
            Value::Number,
            |peg| Value::Number(peg + 1),
            |peg| if peg == 0 { Value::PegAt(0) } else { Value::LastPeg },
        ];
        let are_ends =
            |name: &fn(u8) -> Value| pegs == self.task.ends.map(|peg| Some(name(peg as u8)));
        run.items.len() == 1
            && (namings.iter().any(are_ends) || pegs == [Some(Value::Source), Some(Value::Target)])
    }

    /// Whether a run begins with the move that ends the one before, and is so unlike it that this is
    /// no slip of the pen. `lesser` is the standing of the one that would go.
    fn is_retold(&self, at: usize, lesser: Standing) -> bool {
        let (first, second) = (&self.runs[at - 1], &self.runs[at]);
        let items = [self.transcript.last_of(first), self.transcript.first_of(second)];
        let is_told_apart = lesser == Standing::Far
            || items[0].line == items[1].line
            || items.iter().all(|item| item.cells[DISC].is_some())
            || !first.shape.has_values_of(&second.shape)
            || first.shape.wording.has_verb != second.shape.wording.has_verb;
        is_told_apart
            && !first.shape.is_like(&second.shape)
            && first.shape.count == second.shape.count
            && !self.transcript.numbering_goes_on(first, second)
            && [0, 1].into_iter().any(|first_peg| say_the_same(items, first_peg))
    }
}

/// Whether two items agree in all that both name, if A is the peg with the number `first_peg`.
fn say_the_same(items: [&Item; 2], first_peg: u8) -> bool {
    let as_number = |value| match value {
        Value::Letter(letter) => Value::Number(letter.0 + first_peg),
        other => other,
    };
    let [first, second] = items.map(|item| item.cells);
    let mut shared = (DISC..=TO).filter_map(|column| first[column].zip(second[column]));
    shared.all(|(one, other)| as_number(one) == as_number(other))
}

impl Shape {
    /// Whether both could be items of one list of bare values.
    fn is_as_bare_as(&self, other: &Self) -> bool {
        self.is_weak()
            && self.has_values_of(other)
            && (self.link == Link::Digits) == (other.link == Link::Digits)
    }

    /// Whether another shape says what this one does, in another spelling.
    fn is_respelled_as(&self, other: &Self) -> bool {
        [STEP, FROM].iter().all(|&column| self.has(column) == other.has(column))
            && (self.has(DISC) == other.has(DISC) || !other.wording.has_numbered_label)
    }
}
