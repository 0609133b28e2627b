//! Lists of states in place of moves. Such a list begins with the start.

use super::transcript::{PrintedState, STACK_END};
use super::{Context, DiscNames, List, ListSummary, Reading, Unreadable};
use crate::notation::replay::{Entry, Mistake, PegReference, Replay, Written, replay};
use crate::puzzle::Encoding;
use crate::{Job, Result, State};

/// How a list writes its stacks.
#[derive(Clone, Copy)]
struct StateNotation {
    is_top_first: bool,
    discs: DiscNames,
}

/// The usual notation comes first.
fn notations() -> impl Iterator<Item = StateNotation> {
    DiscNames::NUMBERINGS
        .into_iter()
        .flat_map(|discs| [false, true].map(|is_top_first| StateNotation { is_top_first, discs }))
}

impl StateNotation {
    fn state(self, printed: &PrintedState, context: &Context) -> Option<State> {
        let rules = &context.task.rules;
        let (mut cells, mut seen) = (Vec::with_capacity(State::CELLS), 0_u128);
        for stack in context.transcript.stacks[printed.stacks.clone()]
            .split(|&cell| cell == STACK_END)
            .take(rules.pegs())
        {
            let bottom = cells.len();
            for &number in stack {
                let disc = self.discs.disc(number, rules.discs())?;
                seen |= 1 << disc;
                cells.push(disc as u8);
            }
            if !self.is_top_first {
                cells[bottom..].reverse();
            }
            cells.push(0);
        }
        let is_whole = cells.len() == rules.discs() + rules.pegs()
            && seen.count_ones() as usize == rules.discs();
        is_whole.then(|| State::from_cells(&cells, rules.pegs()))
    }

    fn play(self, states: &[&PrintedState], context: &Context) -> Replay {
        let mut before = context.task.start;
        let entry = |printed: &&PrintedState| -> Entry {
            let after = self.state(printed, context).ok_or(Mistake::BrokenState);
            (
                printed.line,
                after.and_then(|after| move_between(std::mem::replace(&mut before, after), &after)),
            )
        };
        replay(
            &context.task.rules,
            &context.task.start,
            &mut states[1..].iter().map(entry),
            states.len(),
        )
    }
}

fn move_between(mut before: State, after: &State) -> std::result::Result<Written, Mistake> {
    let heights =
        || before.piles().zip(after.piles()).map(|(old, new)| (old.len(), new.len())).enumerate();
    let lowered = heights().find(|(_, (old, new))| new < old);
    let raised = heights().find(|(_, (old, new))| new > old);
    let ((from, (old, new)), (to, _)) = lowered.zip(raised).ok_or(Mistake::NoSingleMove)?;
    before.carry(from, to, old - new);
    let written = Written {
        discs: None,
        from: Some(PegReference::Peg(from)),
        to: PegReference::Peg(to),
        count: Some(old - new),
    };
    if before == *after { Ok(written) } else { Err(Mistake::NoSingleMove) }
}

/// The lists of states, but for those that just accompany one of the `lists` of moves.
pub(super) fn find_lists(context: &Context, lists: &[List], job: &mut Job) -> Result<Vec<List>> {
    let transcript = &context.transcript;
    let stacks = |printed: &PrintedState| &transcript.stacks[printed.stacks.clone()];
    let mut sequences: Vec<(Vec<StateNotation>, Vec<&PrintedState>)> = Vec::new();
    for printed in &transcript.states {
        job.spend(300)?;
        let is_start =
            |notation: &StateNotation| notation.state(printed, context) == Some(context.task.start);
        let Some((known, states)) = sequences.last_mut() else {
            let fitting: Vec<_> = notations().filter(is_start).collect();
            sequences.extend((!fitting.is_empty()).then(|| (fitting, vec![printed])));
            continue;
        };
        let last = states[states.len() - 1];
        let is_a_move_on = || {
            known[0]
                .state(last, context)
                .is_some_and(|last| move_between(last, &context.task.start).is_ok())
        };
        if stacks(printed) == stacks(states[0]) && !is_a_move_on() {
            let known = known.clone();
            sequences.push((known, vec![printed]));
        } else if stacks(printed) != stacks(last) {
            states.push(printed);
        }
    }
    let mut found = Vec::new();
    for (known, states) in sequences.iter().filter(|(_, states)| states.len() > 1) {
        let summary = ListSummary {
            first_line: states[0].line,
            last_line: states[states.len() - 1].line,
            moves: states.len() - 1,
        };
        let is_accompanied = lists.iter().any(|list| {
            list.summary.first_line <= summary.last_line
                && summary.first_line <= list.summary.last_line
                && 2 * list.summary.moves >= summary.moves
        });
        if is_accompanied {
            continue;
        }
        job.spend(400 * states.len() as u64)?;
        let trials = known.iter().rev().map(|notation| (notation, notation.play(states, context)));
        let Some((notation, mut replay)) = trials.max_by_key(|(_, replay)| replay.moves.len())
        else {
            continue;
        };
        // The start and the goal alone state the task.
        if replay.moves.is_empty() && states.len() == 2 {
            continue;
        }
        let mut reading =
            Reading { states: true, disc_names: Some(notation.discs), ..Reading::default() };
        for printed in states {
            (printed.line..=printed.last_line).for_each(|line| reading.add_line(line));
        }
        let legal = states[replay.moves.len()];
        let next_line =
            states.get(replay.moves.len() + 1).map_or(legal.last_line + 2, |next| next.line);
        if let Some(gap) = transcript
            .gaps
            .iter()
            .find(|gap| (legal.line..=next_line).contains(&gap.line))
            .filter(|_| !context.task.is_solved_by(&replay))
        {
            (reading.gap, replay.fault) = (Some(gap.line), None);
        }
        found.push(List { summary, cue: None, is_plan: false, replay, reading, problem: None });
    }
    Ok(found)
}

/// What to say of a text in which no list was found.
pub(super) fn why_no_list(context: &Context) -> Unreadable {
    let (transcript, quote) = (&context.transcript, String::new());
    let is_start = |printed| {
        notations().any(|notation| notation.state(printed, context) == Some(context.task.start))
    };
    let near_miss = transcript.scraps.iter().find(|scrap| {
        scrap.kind == super::transcript::ScrapKind::Linked
            && scrap.wording.unknown == 0
            && scrap.count.is_none()
    });
    match (&transcript.states[..], near_miss) {
        ([first, _, ..], _) if !is_start(first) => {
            Unreadable::NotFromStart { line: first.line, quote }
        }
        (_, Some(scrap)) => Unreadable::NearMiss { line: scrap.line, quote },
        _ => Unreadable::NoList,
    }
}
