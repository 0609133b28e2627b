//! Cutting a text into segments: lines, and the bracketed items of a list.

use super::tokens::{Place, Role, Token, tokenise};
use crate::{Result, Rules};

/// More tokens than any one move has.
const MAX_ITEM: usize = 64;

/// Some tokens that belong together.
#[derive(Default)]
pub struct Segment {
    pub tokens: Vec<Token>,
    /// The line of each token, from 1.
    pub lines: Vec<u32>,
    /// Whether it is the inside of a pair of brackets.
    pub bracketed: bool,
    /// Whether its line is a heading or a comment.
    pub heading: bool,
}

/// Hears of a segment, and of how many bytes have been read.
type Visit<'a> = &'a mut dyn FnMut(&Segment, usize) -> Result<()>;

struct Cutter<'a> {
    rules: &'a Rules,
    visit: Visit<'a>,
    segment: Segment,
    read: usize,
    /// Open brackets that hold items, that are part of a sentence, and whose contents are passed over.
    lists: usize,
    asides: usize,
    skipped: usize,
    /// Whether what is passed over is a state, which unlike an aside may run over several lines.
    in_state: bool,
}

/// Visits the segments of a text.
pub fn each_segment(text: &str, rules: &Rules, visit: Visit) -> Result<()> {
    let segment = Segment::default();
    let mut cutter =
        Cutter { rules, visit, segment, read: 0, lists: 0, asides: 0, skipped: 0, in_state: false };
    let mut tokens = Vec::new();
    for (number, line) in (1..).zip(lines(text)) {
        cutter.read += line.len() + 1;
        tokens.clear();
        tokenise(line, |token| tokens.push(token));
        cutter.take_line(&tokens, number)?;
    }
    cutter.flush(false)
}

impl Cutter<'_> {
    fn flush(&mut self, bracketed: bool) -> Result<()> {
        self.segment.bracketed = bracketed;
        if !self.segment.tokens.is_empty() {
            (self.visit)(&self.segment, self.read)?;
        }
        self.segment.tokens.clear();
        self.segment.lines.clear();
        self.segment.heading = false;
        Ok(())
    }

    // Engines optimise wasm only between calls, so the work on a line must be a call of its own.
    #[inline(never)]
    fn take_line(&mut self, tokens: &[Token], number: u32) -> Result<()> {
        let mut has_value = false;
        for (at, &token) in tokens.iter().enumerate() {
            match token {
                Token::Open if self.skipped > 0 => self.skipped += 1,
                _ if self.skipped > 0 => self.skipped -= usize::from(token == Token::Close),
                Token::Comment if self.lists > 0 || (has_value && !self.segment.heading) => break,
                Token::Comment => self.segment.heading = self.segment.tokens.is_empty(),
                Token::Open => self.open(&tokens[at..])?,
                Token::Close if self.asides > 0 => self.asides -= 1,
                Token::Close if self.lists > 0 => {
                    self.flush(true)?;
                    self.lists -= 1;
                }
                Token::Separator(_)
                    if self.segment.tokens.is_empty() && (self.lists > 0 || has_value) => {}
                _ => {
                    has_value |= matches!(token, Token::Value(_));
                    // A bracket that closes nothing ends a number, as in "1) A to C".
                    self.segment.tokens.push(if token == Token::Close {
                        Token::Dot
                    } else {
                        token
                    });
                    self.segment.lines.push(number);
                }
            }
        }
        (self.asides, self.skipped) = (0, if self.in_state { self.skipped } else { 0 });
        // An item may run over several lines, as in indented JSON.
        let tokens = &self.segment.tokens;
        let runs_on = self.lists > 0 && tokens.len() < MAX_ITEM && !tokens.contains(&Token::Arrow);
        if runs_on { Ok(()) } else { self.flush(false) }
    }

    /// Decides what the bracket that `rest` begins with holds.
    fn open(&mut self, rest: &[Token]) -> Result<()> {
        let before = &self.segment.tokens[self.segment.tokens.len().saturating_sub(MAX_ITEM)..];
        let inside =
            rest[1..].iter().take(MAX_ITEM).take_while(|&&token| token != Token::Close).count();
        let (inside, after) = rest[1..].split_at(inside);
        let is_labelled_state = matches!(
            before,
            [
                ..,
                Token::State | Token::Either(_, Role::From) | Token::Value(Place::Peg(_)),
                Token::Colon
            ]
        );
        let is_numbering = before.is_empty()
            && self.lists == 0
            && matches!(inside, [Token::Value(_)])
            && after.len() > 1;
        let names_discs = matches!(
            inside,
            [Token::Role(Role::Disc), Token::Value(_)] | [Token::Value(_), Token::Discs]
        );
        self.in_state = is_labelled_state;
        if is_labelled_state || is_numbering || is_state(rest, self.rules) {
            self.skipped = 1;
        } else if self.asides == 0 && opens_item(before, inside) {
            // The name of a call, as in moveDisk(1, A, C), says nothing.
            while self
                .segment
                .tokens
                .pop_if(|last| matches!(last, Token::Verb | Token::Role(Role::Disc)))
                .is_some()
            {}
            self.flush(false)?;
            self.lists += 1;
        } else if names_discs || has_link(inside) {
            self.asides += 1;
        } else {
            self.skipped = 1;
        }
        Ok(())
    }
}

fn has_link(tokens: &[Token]) -> bool {
    tokens
        .windows(2)
        .any(|pair| matches!(pair, [Token::Arrow | Token::Role(Role::To), Token::Value(_)]))
}

/// Whether a bracket after these tokens holds an item of a list, and is not an aside in a sentence.
fn opens_item(before: &[Token], inside: &[Token]) -> bool {
    let is_numbering =
        matches!(before, [Token::Value(_) | Token::Role(Role::Step), Token::Dot | Token::Value(_)]);
    let is_call =
        matches!(before, [Token::Verb | Token::Word] | [Token::Verb, Token::Role(Role::Disc)]);
    let is_led_into = matches!(before, [] | [.., Token::Colon | Token::Dash])
        || inside.first() == Some(&Token::Open);
    is_numbering || is_call || (is_led_into && !before.contains(&Token::Arrow))
}

/// Whether some tokens begin with a list of stacks that holds each disc once, like `[[3, 2], [], [1]]`.
fn is_state(tokens: &[Token], rules: &Rules) -> bool {
    let (mut depth, mut stacks, mut discs) = (0, 0, 0_u128);
    for &token in tokens {
        match (token, depth) {
            (Token::Open, 0 | 1) => (depth, stacks) = (depth + 1, stacks + depth),
            (Token::Close, 2) => depth = 1,
            (Token::Close, _) => {
                return stacks == rules.pegs() && discs == (2 << rules.discs()) - 2;
            }
            (Token::Value(Place::Number(disc @ 1..=64)), 2) if discs >> disc & 1 == 0 => {
                discs |= 1 << disc;
            }
            (Token::Separator(_), _) => {}
            _ => break,
        }
    }
    false
}

/// The lines, whichever of LF, CRLF and CR ends them.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(if text.contains('\n') { '\n' } else { '\r' })
}

/// A line of a text, cut short, to quote in a message.
pub fn quote(text: &str, number: u32) -> String {
    lines(text)
        .nth(number as usize - 1)
        .map(|line| line.trim().chars().take(60).collect())
        .unwrap_or_default()
}
