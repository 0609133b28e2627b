//! Reading a whole text.

use super::clause::{Written, read_moves};
use super::segments::{Segment, each_segment, quote};
use super::sense::{Sense, Setting, sense};
use super::table::{Header, Row};
use super::tokens::{Place, Role, Token};
use crate::{Code, Error, Job, Result, Rules};

/// So many bare numbers in a row that count up are the moves' own, whatever the discs.
const NUMBERED: usize = 4;

/// What a text says.
pub struct Reading {
    pub moves: Vec<Written>,
    /// The number of the first peg, if the text states it.
    pub first_peg: Option<u32>,
}

struct Reader {
    setting: Setting,
    reading: Reading,
    header: Option<Header>,
    /// Lone numbers, with their lines: each must turn out to count the moves or the discs.
    counts: Vec<(u32, u32)>,
    /// The first line since the last move that could close the list, but not stand within it.
    doubt: Option<u32>,
    /// The last line before the list, if it looks like a header that names no column.
    strange_header: Option<u32>,
    has_talk: bool,
}

/// `task` is the pegs that the largest disc starts and ends on.
pub fn read(text: &str, rules: &Rules, task: [u8; 2], job: &mut Job) -> Result<Reading> {
    if text.contains('\0') {
        return Err(Code::UnreadableMoves.at("moves", "this is not plain text; save it as UTF-8"));
    }
    let mut reader = Reader {
        setting: Setting {
            has_begun: false,
            lifts_all: rules.lift() == rules.discs() && rules.lift() > 1,
            task,
        },
        reading: Reading { moves: Vec::new(), first_peg: None },
        header: None,
        counts: Vec::new(),
        doubt: None,
        strange_header: None,
        has_talk: false,
    };
    each_segment(text, rules, &mut |segment, read| {
        job.reach(0.8 * read as f64 / text.len() as f64);
        job.spend(25 * segment.tokens.len() as u64)?;
        reader.take(segment).map_err(|line| {
            let mend = if reader.strange_header == Some(line) {
                "is not understood as a header; name the columns from, to and disc"
            } else {
                "cannot be read as a move; write it like \"A to C\", or remove it"
            };
            unreadable(format!("line {line}, \"{}\", {mend}", quote(text, line)))
        })
    })?;

    let Reader { mut reading, counts, has_talk, header, .. } = reader;
    let total = reading.moves.len();
    if let Some(&(_, line)) =
        counts.iter().find(|&&(count, _)| ![total, rules.discs()].contains(&(count as usize)))
    {
        return Err(unreadable(format!(
            "line {line} has just a number, which is not that of the {total} moves listed; mend or remove it"
        )));
    }
    if total == 0 && has_talk && header.is_none() && reading.first_peg.is_none() {
        return Err(unreadable(
            "no move was found; write one on each line, like \"A to C\"".into(),
        ));
    }
    let first = reading.moves.first().and_then(|step| step.disc).unwrap_or(0).min(1);
    let counts_up = (first..)
        .zip(&reading.moves)
        .all(|(number, step)| step.disc_is_bare && step.disc == Some(number));
    if counts_up && (total >= NUMBERED.min(rules.discs() + 1) || first == 0) {
        reading.moves.iter_mut().for_each(|step| step.disc = None);
    }
    Ok(reading)
}

fn unreadable(message: String) -> Error {
    Code::UnreadableMoves.at("moves", message)
}

impl Reader {
    /// Takes in a segment, or fails with the line that cannot be read.
    fn take(&mut self, segment: &Segment) -> std::result::Result<(), u32> {
        let (tokens, line) = (&segment.tokens[..], segment.lines[0]);
        let before = self.reading.moves.len();
        match self.header.as_ref().map_or(Row::Other, |header| header.row(tokens, line)) {
            Row::Move(step) => self.reading.moves.push(step),
            Row::Broken => return Err(line),
            Row::Other => match (Header::read(tokens), tokens) {
                (Some(header), _) => self.header = Some(header),
                (
                    _,
                    &[
                        Token::Role(Role::FirstPeg),
                        Token::Colon,
                        Token::Value(Place::Number(first)),
                        ..,
                    ],
                ) => self.reading.first_peg = Some(first),
                _ => self.take_line(segment)?,
            },
        }
        self.setting.has_begun = !self.reading.moves.is_empty();
        if self.reading.moves.len() == before { Ok(()) } else { self.doubt.map_or(Ok(()), Err) }
    }

    fn take_line(&mut self, segment: &Segment) -> std::result::Result<(), u32> {
        let (tokens, line) = (&segment.tokens[..], segment.lines[0]);
        let found = sense(segment, &self.setting);
        match found {
            Sense::Moves(first) => {
                // Under a header in unknown words, bare columns could be in any order.
                let is_bare_row = tokens
                    .iter()
                    .all(|token| matches!(token, Token::Value(_) | Token::Separator(_)));
                if let Some(header) =
                    self.strange_header.filter(|_| is_bare_row && !self.setting.has_begun)
                {
                    return Err(header);
                }
                return read_moves(
                    &tokens[first..],
                    &segment.lines[first..],
                    &mut self.reading.moves,
                );
            }
            Sense::Unreadable => return Err(line),
            Sense::Count(count) => self.counts.push((count, line)),
            Sense::Talk | Sense::Summary => {}
        }
        if found != Sense::Talk && self.setting.has_begun {
            self.doubt.get_or_insert(line);
        }
        let says_something =
            tokens.iter().any(|token| matches!(token, Token::Word | Token::Task | Token::Value(_)));
        self.has_talk |= says_something && tokens.last() != Some(&Token::Colon);
        if says_something && !self.setting.has_begun {
            self.strange_header = Header::is_shaped_like(tokens).then_some(line);
        }
        Ok(())
    }
}
