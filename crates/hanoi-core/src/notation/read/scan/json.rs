//! Strict JSON. An object with a `from` and a `to` is an item, whatever else it holds; arrays and
//! strings are read as they would be in any text.

use hifijson::num::LexWrite as _;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Error, Expect, SliceLexer};

use super::draft::Draft;
use super::lexer::Tokens;
use super::repeats::{Lookup, Repeats};
use super::table::{add_cell, role_of};
use super::token::Token;
use super::vocabulary::{Meaning, Spelling};
use super::{Scanner, clause};
use crate::notation::read::transcript::{Cue, Item, ScrapKind};
use crate::notation::read::value::{Role, Value};

const MAX_DEPTH: usize = 32;
/// How many different keys are remembered with their roles.
const MAX_KEYS: usize = 32;

/// The longest value that is looked for among the earlier ones.
const MAX_REPEATED: usize = 200;

/// Why the walk stopped.
pub enum Stop {
    NotJson,
    Job(crate::Error),
}

impl<T: Into<Error>> From<T> for Stop {
    fn from(_: T) -> Self {
        Self::NotJson
    }
}

pub fn scan_json<'a>(text: &'a str, scanner: &mut Scanner<'a, '_, '_>) -> Result<(), Stop> {
    let mut walker = JsonReader { text, scanner, counted: 0, line: 1, depth: 0, keys: Vec::new() };
    let start = text.trim_start_matches('\u{feff}');
    SliceLexer::new(start.as_bytes())
        .exactly_one(SliceLexer::ws_peek, |next, lexer| walker.value(next, lexer))
}

struct JsonReader<'s, 'a, 'j, 'w> {
    text: &'a str,
    scanner: &'s mut Scanner<'a, 'j, 'w>,
    /// The bytes whose line breaks are counted in `line`.
    counted: usize,
    line: u32,
    depth: usize,
    keys: Vec<(String, Option<Role>)>,
}

impl<'a> JsonReader<'_, 'a, '_, '_> {
    /// Counts the lines up to where the lexer stands, and says how many were new.
    fn catch_up(&mut self, lexer: &SliceLexer) -> u32 {
        let read = self.text.len() - lexer.as_slice().len();
        let passed = self.text.as_bytes()[self.counted..read].iter();
        let new: u32 = passed.map(|&byte| u32::from(byte == b'\n')).sum();
        (self.counted, self.line) = (read, self.line + new);
        new
    }

    fn push(&mut self, token: Token, lexer: &SliceLexer) {
        for _ in 0..self.catch_up(lexer) {
            self.scanner.transcriber.push(Token::Newline);
        }
        self.scanner.transcriber.push(token);
    }

    fn value(&mut self, next: u8, lexer: &mut SliceLexer<'a>) -> Result<(), Stop> {
        self.scanner.account(self.counted).map_err(Stop::Job)?;
        if self.depth == MAX_DEPTH {
            return Err(Stop::NotJson);
        }
        self.depth += 1;
        match next {
            b'{' => self.object(lexer)?,
            b'[' => {
                self.push(Token::Open, lexer);
                lexer.discarded().seq(b']', SliceLexer::ws_peek, |next, lexer| {
                    self.element(next, lexer)?;
                    if !matches!(next, b'{' | b'[') {
                        self.scanner.transcriber.push(Token::Comma);
                    }
                    Ok::<_, Stop>(())
                })?;
                self.push(Token::Close, lexer);
            }
            _ => {
                let text = scalar(next, lexer)?;
                self.push_text(&text, lexer);
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Reads a value in an array, unless it is just like an earlier one.
    #[inline(never)]
    fn element(&mut self, next: u8, lexer: &mut SliceLexer<'a>) -> Result<(), Stop> {
        let rest = lexer.as_slice();
        let is_likely = matches!(next, b'{' | b'[')
            && Repeats::are_likely(&self.scanner.transcriber.transcript);
        let end = is_likely
            .then(|| rest.iter().take(MAX_REPEATED).position(|byte| matches!(byte, b'}' | b']')))
            .flatten();
        let Some((text, after)) = end.map(|end| rest.split_at(end + 1)) else {
            return self.value(next, lexer);
        };
        self.catch_up(lexer);
        self.scanner.account(self.counted).map_err(Stop::Job)?;
        match self.scanner.repeats.look_up(text, self.line, &mut self.scanner.transcriber) {
            Lookup::Added => {
                (*lexer, self.counted) = (SliceLexer::new(after), self.counted + text.len());
            }
            Lookup::Unknown(extent) => {
                let line = self.line;
                self.value(next, lexer)?;
                if lexer.as_slice().len() == after.len() && self.line == line {
                    self.scanner.repeats.learn(text, extent, self.scanner.transcriber.flush(line));
                }
            }
        }
        Ok(())
    }

    fn push_text(&mut self, text: &str, lexer: &SliceLexer) {
        if text.contains('\n') {
            self.catch_up(lexer);
            return self.scanner.transcriber.read_quoted(text, self.line, self.scanner.lexicon);
        }
        Tokens::new(text, self.scanner.lexicon).for_each(|token| self.push(token, lexer));
    }

    fn role(&mut self, key: &str) -> Option<Role> {
        if let Some(&(_, role)) = self.keys.iter().find(|(known, _)| known == key) {
            return role;
        }
        let role = role_of(key, self.scanner.lexicon);
        if self.keys.len() < MAX_KEYS {
            self.keys.push((key.to_owned(), role));
        }
        role
    }

    fn object(&mut self, lexer: &mut SliceLexer<'a>) -> Result<(), Stop> {
        self.catch_up(lexer);
        let line = self.line;
        let before = self.scanner.transcriber.flush(line).items.len();
        let (mut draft, mut is_broken) = (Draft::default(), false);
        // The fields that say nothing yet, in case the object turns out to be no move.
        let mut others = Vec::new();
        lexer.discarded().seq(b'}', SliceLexer::ws_peek, |next, lexer| {
            lexer.expect(|_| Some(next), b'"').ok_or(Expect::String)?;
            let key = lexer.str_string()?;
            lexer.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
            let next = lexer.ws_peek().ok_or(Expect::Value)?;
            if next == b'['
                && self.depth > 1
                && self.scanner.lexicon.meaning(Spelling::of(&key)) == Some(Meaning::Discs)
            {
                let mut count = 0;
                lexer.discarded().seq(b']', SliceLexer::ws_peek, |next, lexer| {
                    count += 1;
                    scalar(next, lexer).map(drop)
                })?;
                draft.add(Role::Count, Value::number(count));
                return Ok(());
            }
            if matches!(next, b'{' | b'[') {
                return self.nested(&key, next, lexer);
            }
            let text = scalar(next, lexer)?;
            match self.role(&key) {
                _ if key.eq_ignore_ascii_case("firstPeg") => {
                    self.scanner.transcriber.transcript.first_peg = text.parse().ok();
                }
                Some(role) if add_cell(&mut draft, role, &text, self.scanner.lexicon).is_some() => {
                }
                Some(Role::From | Role::To) => is_broken = true,
                _ => others.push((key, text, self.text.len() - lexer.as_slice().len())),
            }
            Ok::<_, Stop>(())
        })?;
        self.catch_up(lexer);
        let has_pegs = draft.has(Role::From) || draft.has(Role::To);
        if !has_pegs {
            // Keys in an unknown language leave the values in their order.
            for (_, text, _) in &others {
                let mut tokens = Tokens::new(text, self.scanner.lexicon);
                match (tokens.next().and_then(clause::value_of), tokens.next()) {
                    (Some(value), None) => draft.add_bare(value),
                    _ => draft.spoil(),
                }
            }
        }
        let transcript = self.scanner.transcriber.flush(line);
        let holds_list = transcript.items.len() > before + 1
            || (transcript.items.len() > before && self.depth == 1);
        match draft.finish().filter(|_| !is_broken && !holds_list && (has_pegs || self.depth > 1)) {
            Some((cells, shape))
                if others.iter().all(|(_, text, _)| self.depth > 1 || text.len() < 3) =>
            {
                transcript.keep_first(before);
                transcript.add_item(Item { line, cells }, &shape);
            }
            _ if (has_pegs || is_broken) && self.depth > 1 && transcript.items.len() == before => {
                transcript.add_scrap(line, ScrapKind::Linked, &draft);
            }
            _ => self.read_strings(&others, line),
        }
        self.scanner.transcriber.flush(self.line);
        Ok(())
    }

    /// Reads an array or an object under a key, which is its label.
    fn nested(&mut self, key: &str, next: u8, lexer: &mut SliceLexer<'a>) -> Result<(), Stop> {
        let tokens: Vec<_> = Tokens::new(key, self.scanner.lexicon).take(4).collect();
        let first_inside =
            lexer.as_slice()[1..].trim_ascii_start().first().copied().unwrap_or(b']');
        let (holds_numbers, holds_strings) = (first_inside.is_ascii_digit(), first_inside == b'"');
        match clause::past_slight_words(&tokens) {
            // A peg and its discs.
            [peg] if peg.is_value() && next == b'[' && !holds_strings => {
                for token in [Token::Word(Meaning::Peg), *peg, Token::Colon] {
                    self.push(token, lexer);
                }
                self.value(next, lexer)
            }
            words => {
                self.catch_up(lexer);
                let transcript = self.scanner.transcriber.flush(self.line);
                if self.depth == 1 && !words.iter().any(|word| word.is_value()) {
                    transcript.add_prose(self.line, cue_in(words));
                }
                let before = transcript.items.len();
                self.value(next, lexer)?;
                // Such as the list of discs.
                if holds_numbers && self.depth == 1 && !words.iter().any(|word| word.is_value()) {
                    self.scanner.transcriber.flush(self.line).keep_first(before);
                }
                Ok(())
            }
        }
    }

    /// Reads the strings of an object that is no move, since they may hold moves themselves.
    fn read_strings(&mut self, fields: &[(Text<'a>, Text<'a>, usize)], first_line: u32) {
        for (key, text, end) in
            fields.iter().filter(|(_, text, _)| text.len() > 1 && text.parse::<f64>().is_err())
        {
            let later_lines = self.text[*end..self.counted].matches('\n').count() as u32;
            let line = (self.line - later_lines).max(first_line);
            let transcript = self.scanner.transcriber.flush(line);
            if self.depth == 1 {
                let words: Vec<_> = Tokens::new(key, self.scanner.lexicon).take(4).collect();
                transcript.add_prose(line, cue_in(&words));
            }
            self.scanner.transcriber.read_quoted(text, line, self.scanner.lexicon);
        }
    }
}

type Text<'a> = std::borrow::Cow<'a, str>;

fn scalar<'a>(next: u8, lexer: &mut SliceLexer<'a>) -> Result<Text<'a>, Stop> {
    Ok(match next {
        b'"' => lexer.discarded().str_string()?,
        b'0'..=b'9' | b'-' => lexer.num_string().validated()?.0.into(),
        _ => lexer.null_or_bool().map(|_| "").ok_or(Expect::Value)?.into(),
    })
}

/// A key such as "moves" or "answer" holds the answer.
fn cue_in(key: &[Token]) -> Option<Cue> {
    let cue = |token: &Token| match token {
        Token::Word(Meaning::Answer) => Some(Cue::Answer),
        Token::Word(Meaning::Example) => Some(Cue::Example),
        _ => None,
    };
    key.iter().filter_map(cue).max()
}
