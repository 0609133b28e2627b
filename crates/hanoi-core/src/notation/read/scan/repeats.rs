//! A long list says the same few things again and again, so each need be parsed only once.

use super::lexer::whole_number;
use super::transcriber::Transcriber;
use crate::notation::read::transcript::{Cells, Transcript};
use crate::notation::read::value::Value;

/// The items after which a run is expected to go on as it has.
const LONG_RUN: usize = 512;
const SLOTS: usize = 2039;

/// An item's text before and after its number.
type Parts<'a> = [&'a [u8]; 2];

/// The texts of the latest run's items, but for their numbering.
#[derive(Default)]
pub struct Repeats<'a> {
    /// How many runs there were when they were read.
    runs: usize,
    slots: Vec<Option<(Parts<'a>, Cells)>>,
}

/// How much a transcript holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    items: usize,
    rest: usize,
}

impl Extent {
    fn of(transcript: &Transcript) -> Self {
        let Transcript { items, runs, scraps, gaps, states, prose_lines, .. } = transcript;
        let rest = runs.len() + scraps.len() + gaps.len() + states.len() + prose_lines;
        Self { items: items.len(), rest }
    }
}

/// What to do with a text that may be an item.
pub enum Lookup {
    /// It was known, and has been added.
    Added,
    /// Parse it, and then let it be [learnt](Repeats::learn).
    Unknown(Extent),
}

impl<'a> Repeats<'a> {
    /// Whether the latest run is long and still going on, and has no item that is spread over several
    /// lines. Then what is waiting to be read can be, at the end of any line.
    pub fn are_likely(transcript: &Transcript) -> bool {
        transcript.runs.last().is_some_and(|run| run.items.len() >= LONG_RUN)
            && !transcript.is_after_prose()
            && matches!(transcript.items[..], [.., before, last] if last.line - before.line < 2)
    }

    pub fn look_up(&mut self, text: &[u8], line: u32, transcriber: &mut Transcriber) -> Lookup {
        let transcript = transcriber.flush(line);
        let (parts, step) = around_step(text);
        match self.slots.get(slot_of(parts)) {
            Some(&Some((known, cells))) if known == parts && self.runs == transcript.runs.len() => {
                transcript
                    .repeat_item(line, cells.map(|cell| if is_large(cell) { step } else { cell }));
                Lookup::Added
            }
            _ => Lookup::Unknown(Extent::of(transcript)),
        }
    }

    /// Remembers a text if all that it added to the transcript was one item of the same run.
    pub fn learn(&mut self, text: &'a [u8], before: Extent, transcript: &Transcript) {
        if Extent::of(transcript) != (Extent { items: before.items + 1, ..before }) {
            return;
        }
        if self.runs != transcript.runs.len() {
            (self.runs, self.slots) = (transcript.runs.len(), vec![None; SLOTS]);
        }
        let (cells, (parts, step)) = (transcript.items[before.items].cells, around_step(text));
        if cells.into_iter().filter(|&cell| is_large(cell)).eq(step.map(Some)) {
            self.slots[slot_of(parts)] = Some((parts, cells));
        }
    }
}

fn is_large(cell: Option<Value>) -> bool {
    matches!(cell, Some(Value::Large(_)))
}

/// The text before and after its first number, if that is too large to be anything but a step.
fn around_step(text: &[u8]) -> (Parts<'_>, Option<Value>) {
    let (before, rest) =
        text.split_at(text.iter().take_while(|byte| !byte.is_ascii_digit()).count());
    let (digits, after) =
        rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    match Value::number(whole_number(digits)) {
        step @ Value::Large(_) => ([before, after], Some(step)),
        _ => ([text, &[]], None),
    }
}

fn slot_of(parts: Parts) -> usize {
    let mix = |hash: u32, word: u32| (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B9);
    let mut hash = 0;
    for (words, rest) in parts.map(<[u8]>::as_chunks) {
        hash = words.iter().fold(hash, |hash, &word| mix(hash, u32::from_le_bytes(word)));
        hash = rest.iter().fold(hash, |hash, &byte| mix(hash, byte.into()));
    }
    hash as usize % SLOTS
}
