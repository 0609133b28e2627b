//! Turning a stream of tokens into the entries of a transcript, a phrase at a time.

use super::clause::{clause, count_values, past_line_breaks};
use super::lexer::Tokens;
use super::phrase::{MAX_PHRASE, Phrase, Setting, read_phrase};
use super::stacks::read_state;
use super::token::Token;
use super::vocabulary::{Lexicon, Meaning};
use crate::Rules;
use crate::notation::read::transcript::{Cue, Item, Link, ScrapKind, Shape, Transcript};

/// No phrase or state needs to see further than this.
const LOOKAHEAD: usize = 4 * MAX_PHRASE;
/// Tokens are read once there are this many, so that a line of any length needs little memory.
const BATCH: usize = 8 * LOOKAHEAD;

/// About the least that a move is written in.
const BYTES_PER_ITEM: usize = 8;

pub struct Transcriber<'a> {
    rules: &'a Rules,
    pub transcript: Transcript,
    tokens: Vec<Token>,
    /// The line of the first of the tokens.
    line: u32,
    /// Whether the text has no small letters, so that a capital may be a word.
    is_in_capitals: bool,
    is_quoted: bool,
    on_line: OnLine,
}

/// What the present line has had so far.
#[derive(Default)]
struct OnLine {
    is_begun: bool,
    is_after_peg_word: bool,
    item: Option<Shape>,
    last_item: Option<(Token, usize)>,
}

impl<'a> Transcriber<'a> {
    pub fn new(rules: &'a Rules, is_in_capitals: bool, bytes: usize) -> Self {
        let (mut transcript, on_line): (Transcript, _) = Default::default();
        // Room that is never used costs no memory, but a vector that grows leaves copies behind.
        transcript.items.reserve(bytes / BYTES_PER_ITEM);
        Self {
            rules,
            transcript,
            tokens: Vec::new(),
            line: 1,
            is_in_capitals,
            is_quoted: false,
            on_line,
        }
    }

    #[inline]
    pub fn push(&mut self, token: Token) {
        self.tokens.push(token);
        if self.tokens.len() >= BATCH {
            self.read_all_but(LOOKAHEAD);
        }
    }

    /// Reads a text of its own, such as a JSON string, all of which stands on `line`.
    pub fn read_quoted(&mut self, text: &str, line: u32, lexicon: &Lexicon) {
        self.flush(line);
        self.is_quoted = true;
        for part in text.lines() {
            Tokens::new(part, lexicon).chain([Token::Newline]).for_each(|token| self.push(token));
        }
        self.flush(line);
        self.is_quoted = false;
    }

    fn count_lines(&mut self, taken: &[Token]) {
        if !self.is_quoted {
            self.line += taken.iter().filter(|&&token| token == Token::Newline).count() as u32;
        }
    }

    /// Reads what is waiting, so that the caller can write to the transcript itself, and goes on at `line`.
    pub fn flush(&mut self, line: u32) -> &mut Transcript {
        if !self.tokens.is_empty() {
            self.read_all_but(0);
        }
        (self.line, self.on_line) = (line, OnLine::default());
        &mut self.transcript
    }

    fn read_all_but(&mut self, kept: usize) {
        let mut tokens = std::mem::take(&mut self.tokens);
        let mut at = 0;
        while at + kept < tokens.len() {
            at += self.read_next(&tokens[at..]);
        }
        tokens.drain(..at.min(tokens.len()));
        self.tokens = tokens;
    }

    /// Reads what `tokens` begin with, and says how many of them that took.
    // Engines optimise wasm only between calls, so the work on a phrase must be a call of its own.
    #[inline(never)]
    fn read_next(&mut self, tokens: &[Token]) -> usize {
        let is_after_peg_word = std::mem::take(&mut self.on_line.is_after_peg_word);
        match tokens {
            [Token::Newline, ..] => {
                if !std::mem::take(&mut self.on_line).is_begun {
                    self.transcript.add_blank_line();
                }
                self.count_lines(&tokens[..1]);
                return 1;
            }
            [Token::Comma | Token::Close, ..] => {
                self.on_line.is_begun = true;
                return 1;
            }
            // A comment on a move says nothing new.
            [Token::Comment, ..] if self.on_line.item.is_some() => {
                return tokens.iter().take_while(|&&token| token != Token::Newline).count();
            }
            _ => {}
        }
        let is_line_start = !std::mem::replace(&mut self.on_line.is_begun, true);
        let state = read_state(tokens, is_after_peg_word, self.rules);
        if let Some(state) =
            state.filter(|state| !state.may_be_move || !self.transcript.states.is_empty())
        {
            let (taken, line) = (&tokens[..state.tokens], self.line);
            self.count_lines(taken);
            if let Some(stacks) = state.whole(self.rules) {
                self.transcript.add_state(line, self.line, stacks);
            }
            return taken.len();
        }
        match (tokens[0], past_line_breaks(&tokens[1..]).first()) {
            (Token::Open, Some(Token::Close)) => {
                self.transcript.has_empty_list = true;
                return 1;
            }
            // The bracket around a list of items parts it from the list before.
            (Token::Open, Some(Token::Open)) => {
                self.transcript.add_break();
                return 1;
            }
            _ => {}
        }
        let (last_item, is_in_capitals) = (self.on_line.last_item, self.is_in_capitals);
        let phrase =
            read_phrase(tokens, Setting { is_line_start, is_in_capitals, last_item }, self.rules);
        let length = phrase.length;
        self.on_line.is_after_peg_word =
            matches!(tokens[length - 1], Token::Word(Meaning::Peg | Meaning::Tower));
        self.record(&phrase, tokens.split_at(length));
        self.count_lines(&tokens[..length]);
        length
    }

    fn record(&mut self, phrase: &Phrase, (tokens, after): (&[Token], &[Token])) {
        let (line, draft) = (self.line, &phrase.draft);
        if phrase.has_gap {
            self.transcript.add_gap(line, !phrase.has_words);
        }
        let item = draft.finish().filter(|_| !phrase.has_junk && !phrase.is_code);
        // Bare values after a move that is written otherwise describe its outcome.
        let is_remark = |shape: &Shape| {
            self.on_line.item.is_some_and(|first| {
                shape.is_weak() && (first.link != shape.link || !first.has_values_of(shape))
            })
        };
        match item {
            Some((_, shape)) if is_remark(&shape) => {}
            Some((cells, mut shape)) => {
                if phrase.cue.is_some() || shape.wording.has_label {
                    self.transcript.add_prose(line, phrase.cue);
                }
                // A label that leads into several items is the list's own.
                shape.wording.has_label &=
                    phrase.cue != Some(Cue::Answer) && count_values(clause(after)) < 2;
                self.transcript.add_item(Item { line, cells }, &shape);
                self.on_line.item = Some(shape);
                self.on_line.last_item = phrase
                    .ended_by
                    .filter(|token| token.is_separator())
                    .map(|separator| (separator, count_values(tokens)));
            }
            None => match phrase.scrap_kind().filter(|_| phrase.cue.is_none()) {
                Some(ScrapKind::Number(_) | ScrapKind::Numbers | ScrapKind::Sentence)
                    if self.on_line.item.is_some_and(|first| {
                        first.link != Link::None || !first.is_numeric || phrase.has_words
                    }) => {}
                Some(kind) => self.transcript.add_scrap(line, kind, draft),
                // A remark on a move's own line does not part it from the next.
                None if self.on_line.item.is_some() && phrase.cue.is_none() => {}
                None if phrase.has_words || !draft.is_empty() => {
                    self.transcript.add_prose(line, phrase.cue);
                }
                None => {}
            },
        }
    }
}
