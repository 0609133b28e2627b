//! Telling the moves in a text from the talk around them.

use super::clause::{Written, read_moves};
use super::segments::{Segment, each_segment, quote};
use super::table::Header;
use super::tokens::{Place, Role, Token};
use crate::{Code, Error, Job, Result, Rules};

/// What a text says.
pub struct Reading {
    pub moves: Vec<Written>,
    /// The number of the first peg, if the text states it.
    pub first_peg: Option<u32>,
}

struct Reader<'a> {
    rules: &'a Rules,
    reading: Reading,
    header: Option<Header>,
    /// Lone numbers, with their lines: each must turn out to count the moves or the discs.
    counts: Vec<(u32, u32)>,
    /// The first line since the last move that could close the list, but not stand within it.
    doubt: Option<u32>,
    has_remarks: bool,
}

pub fn read(text: &str, rules: &Rules, job: &mut Job) -> Result<Reading> {
    if text.contains('\0') {
        return Err(Code::UnreadableMoves.at("moves", "this is not plain text; save it as UTF-8"));
    }
    let reading = Reading { moves: Vec::new(), first_peg: None };
    let mut reader = Reader {
        rules,
        reading,
        header: None,
        counts: Vec::new(),
        doubt: None,
        has_remarks: false,
    };
    each_segment(text, &mut |segment, read| {
        job.reach(0.8 * read as f64 / text.len() as f64);
        job.spend(25 * segment.tokens.len() as u64)?;
        reader.take(segment).map_err(|line| unreadable(text, line))
    })?;

    let Reader { mut reading, counts, has_remarks, header, .. } = reader;
    let total = reading.moves.len();
    if let Some(&(_, line)) =
        counts.iter().find(|&&(count, _)| ![total, rules.discs()].contains(&(count as usize)))
    {
        let message = format!(
            "line {line} has just a number, which is not that of the {total} moves listed; mend or remove it"
        );
        return Err(Code::UnreadableMoves.at("moves", message));
    }
    if total == 0 && has_remarks && header.is_none() && reading.first_peg.is_none() {
        return Err(Code::UnreadableMoves
            .at("moves", "no move was found; write one on each line, like \"A to C\""));
    }
    // Bare numbers that count past the last disc are those of the moves.
    let first = reading.moves.first().and_then(|step| step.disc).unwrap_or(0).min(1);
    let is_numbering = (first..)
        .zip(&reading.moves)
        .all(|(number, step)| step.disc_is_bare && step.disc == Some(number));
    if is_numbering && (total > rules.discs() || first == 0) {
        reading.moves.iter_mut().for_each(|step| step.disc = None);
    }
    Ok(reading)
}

fn unreadable(text: &str, line: u32) -> Error {
    let message = format!(
        "line {line}, \"{}\", cannot be read as a move; write it like \"A to C\", or remove it",
        quote(text, line)
    );
    Code::UnreadableMoves.at("moves", message)
}

/// What is in some tokens, as far as it bears on whether they are a move.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent observations")]
struct Signs {
    values: usize,
    words: usize,
    /// A "from", a "to", an arrow or a dash, that leads to a value.
    links: usize,
    names_disc: bool,
    has_verb: bool,
    has_junk: bool,
    /// It speaks of the whole solution, or of several discs.
    sums_up: bool,
}

impl Signs {
    fn of(tokens: &[Token]) -> Self {
        let mut signs = Self::default();
        let mut last = Token::Dot;
        for &token in tokens.iter().filter(|&&token| token != Token::Filler) {
            match token {
                Token::Value(_) | Token::Junk => {
                    signs.values += usize::from(token != Token::Junk);
                    signs.has_junk |= token == Token::Junk;
                    signs.links += usize::from(matches!(
                        last,
                        Token::Role(Role::From | Role::To) | Token::Dash | Token::Arrow
                    ));
                    signs.names_disc |= last == Token::Role(Role::Disc);
                }
                Token::Either(..) => {
                    signs.links += usize::from(matches!(
                        last,
                        Token::Role(Role::From | Role::To) | Token::Arrow
                    ));
                }
                Token::Word => signs.words += 1,
                Token::Verb => signs.has_verb = true,
                Token::Remark | Token::Discs => signs.sums_up = true,
                _ => {}
            }
            last = token;
        }
        signs
    }
}

impl Reader<'_> {
    /// Takes in a segment, or fails with the line that cannot be read.
    fn take(&mut self, segment: &Segment) -> std::result::Result<(), u32> {
        let (before, line) = (self.reading.moves.len(), segment.lines[0]);
        if let Some(step) =
            self.header.as_ref().and_then(|header| header.row(&segment.tokens, line))
        {
            self.reading.moves.push(step);
        } else if let Some(header) = Header::read(&segment.tokens) {
            self.header = Some(header);
        } else {
            self.take_line(segment)?;
        }
        if self.reading.moves.len() == before { Ok(()) } else { self.doubt.map_or(Ok(()), Err) }
    }

    fn take_line(&mut self, segment: &Segment) -> std::result::Result<(), u32> {
        let (mut tokens, mut lines) = (&segment.tokens[..], &segment.lines[..]);
        let line = lines[0];
        if let [Token::Role(Role::FirstPeg), Token::Colon, Token::Value(Place::Number(first)), ..] =
            *tokens
        {
            self.reading.first_peg = Some(first);
            return Ok(());
        }
        let mut signs = Signs::of(tokens);
        let is_title = segment.heading || tokens.last() == Some(&Token::Colon);
        // A label may lead into moves, as in "Solution: A→C, A→B".
        if let Some(colon) = tokens
            .iter()
            .position(|&token| token == Token::Colon)
            .filter(|_| signs.words > 0 || signs.sums_up)
        {
            let (label, rest) = (Signs::of(&tokens[..colon]), Signs::of(&tokens[colon + 1..]));
            let is_label =
                (label.words > 0 || label.sums_up) && !(label.names_disc && label.links > 0);
            if is_label
                && rest.links > 0
                && !rest.sums_up
                && (rest.links > 1 || !label.sums_up || rest.names_disc || label.values == 0)
            {
                (tokens, lines, signs) = (&tokens[colon + 1..], &lines[colon + 1..], rest);
            }
        }

        let has_begun = !self.reading.moves.is_empty();
        let is_clean = signs.words == 0 && !signs.sums_up;
        let carries_several = signs.words == 0
            && signs.links > 0
            && !is_title
            && !tokens.contains(&Token::Remark)
            && (self.rules.lift() > 1 || has_begun);
        let is_move = match signs {
            Signs { names_disc: true, links: 1.., .. } => true,
            Signs { values: 2.., .. } | Signs { links: 1.., .. } => {
                (is_clean && (signs.links > 0 || !is_title)) || carries_several
            }
            _ => false,
        };
        if is_move {
            return read_moves(tokens, lines, &mut self.reading.moves);
        }

        self.has_remarks |= !segment.bracketed && (signs.words > 0 || signs.values > 0);
        let is_in_parts = signs.values > 0 || signs.has_junk;
        match tokens
            .iter()
            .filter(|token| !matches!(token, Token::Separator(_)))
            .take(2)
            .collect::<Vec<_>>()[..]
        {
            [&Token::Value(Place::Number(count))] if !segment.bracketed => {
                self.counts.push((count, line));
                self.doubt = self.doubt.or(has_begun.then_some(line));
            }
            _ if is_title
                || matches!(
                    tokens,
                    [
                        Token::Value(Place::Number(_)) | Token::Role(Role::Step),
                        Token::Dot | Token::Value(_)
                    ]
                ) => {}
            _ if signs.sums_up => {
                self.doubt = self.doubt.or((has_begun && signs.links > 1).then_some(line));
            }
            _ if signs.words <= 1
                && (is_in_parts || signs.has_verb && signs.words == 0)
                && (has_begun || signs.words == 0 || signs.has_verb) =>
            {
                return Err(line);
            }
            _ if signs.links > 0
                && (signs.has_verb || tokens.contains(&Token::Arrow) || signs.words <= 1) =>
            {
                return Err(line);
            }
            _ => self.doubt = self.doubt.or((has_begun && signs.links > 0).then_some(line)),
        }
        Ok(())
    }
}
