//! Telling a move from the talk around it.
//!
//! A line is played only if it begins like a move and has little else in it. Any other line that
//! mentions a move is an error, unless what it mentions is the task itself.

use super::segments::Segment;
use super::tokens::{Place, Role, Token};

/// What a segment is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// Moves, from this token on.
    Moves(usize),
    /// A lone number.
    Count(u32),
    /// Something that may stand anywhere.
    Talk,
    /// Something that may open or close the list, but within it would hide moves.
    Summary,
    Unreadable,
}

/// What the reader knows when it comes to a segment.
pub struct Setting {
    pub has_begun: bool,
    /// Whether one move could carry all the discs.
    pub lifts_all: bool,
    /// The pegs that the largest disc starts and ends on.
    pub task: [u8; 2],
}

/// What is in some tokens, as far as it bears on whether they are a move.
#[derive(Default)]
struct Signs {
    values: usize,
    words: usize,
    /// The words before the last value.
    inner_words: usize,
    /// Each "from", "to" and arrow that leads to a value.
    links: usize,
    /// The two pegs of the last move that is mentioned.
    ends: Option<[Place; 2]>,
    names_disc: bool,
    /// Whether it speaks of several discs, or of the task.
    sums_up: bool,
}

impl Signs {
    fn of(tokens: &[Token]) -> Self {
        let mut signs = Self::default();
        let (mut last, mut place) = (Token::Dot, None);
        for &token in tokens.iter().filter(|&&token| token != Token::Filler) {
            let is_linked = matches!(last, Token::Role(Role::From | Role::To) | Token::Arrow);
            match token {
                Token::Value(_) if last == Token::Role(Role::Disc) => {
                    (signs.names_disc, signs.inner_words) = (true, signs.words);
                }
                Token::Value(value) | Token::Either(value, _)
                    if is_linked || token == Token::Value(value) =>
                {
                    (signs.values, signs.inner_words) = (signs.values + 1, signs.words);
                    signs.links += usize::from(is_linked);
                    if is_linked && last != Token::Role(Role::From) {
                        signs.ends = place.map(|from| [from, value]).or(signs.ends);
                    }
                    place = Some(value);
                }
                Token::Either(value, _) => place = Some(value),
                Token::Word | Token::State => signs.words += 1,
                Token::Task | Token::Discs => signs.sums_up = true,
                _ => {}
            }
            // In JSON a colon stands between a key and its value.
            last =
                if token == Token::Colon && matches!(last, Token::Role(_)) { last } else { token };
        }
        signs
    }
}

fn is_number(token: Token) -> bool {
    matches!(token, Token::Value(Place::Number(_)))
}

/// The first token that says something, past any bullet and number.
fn opening(tokens: &[Token]) -> Option<Token> {
    let says_nothing = |&token: &Token| {
        is_number(token)
            || matches!(
                token,
                Token::Filler
                    | Token::Dash
                    | Token::Dot
                    | Token::Colon
                    | Token::Separator(_)
                    | Token::Role(Role::Step)
            )
    };
    tokens.iter().copied().find(|token| !says_nothing(token))
}

pub fn sense(segment: &Segment, setting: &Setting) -> Sense {
    let line =
        Line { segment, tokens: &segment.tokens, signs: Signs::of(&segment.tokens), setting };
    line.as_furniture()
        .or_else(|| line.signs.sums_up.then(|| line.about_several_discs()))
        .or_else(|| line.as_moves())
        .unwrap_or_else(|| line.as_anything_else())
}

struct Line<'a> {
    segment: &'a Segment,
    tokens: &'a [Token],
    signs: Signs,
    setting: &'a Setting,
}

impl Line<'_> {
    fn has(&self, token: Token) -> bool {
        self.tokens.contains(&token)
    }

    fn is_title(&self) -> bool {
        self.segment.heading || self.tokens.last() == Some(&Token::Colon)
    }

    fn is_numbered(&self) -> bool {
        matches!(
            self.tokens,
            [Token::Verb | Token::Role(Role::Step), Token::Value(Place::Number(_)), ..]
        )
    }

    /// Whether it says enough to be played.
    fn is_whole(&self) -> bool {
        self.signs.ends.is_some() || (self.signs.names_disc && self.signs.links > 0)
    }

    fn begins_like_a_move(&self) -> bool {
        use Token::{Arrow, Either, Junk, Value, Verb};
        matches!(
            opening(self.tokens),
            None | Some(Verb | Value(_) | Either(..) | Token::Role(_) | Arrow | Junk)
        )
    }

    /// Whether the move that it mentions is the whole task's, counting pegs either way.
    fn mentions_task(&self) -> bool {
        let task = self.setting.task;
        let by_number = |first| task.map(|peg| Place::Number(u32::from(peg) + first));
        let namings =
            [task.map(Place::Peg), [Place::Source, Place::Target], by_number(0), by_number(1)];
        self.signs.ends.is_some_and(|ends| namings.contains(&ends))
    }

    /// The things that stand around and between moves, and have a shape of their own.
    fn as_furniture(&self) -> Option<Sense> {
        use Token::{Colon, Dot, Either, Filler, Separator, Value, Verb};
        let (signs, is_bare) = (&self.signs, !self.segment.bracketed);
        let heads_a_column = |cell: &[Token]| {
            matches!(cell, [Separator(_), Verb | Token::Role(Role::Step), Separator(_)])
        };
        let is_announcement = self.has(Token::State) || (self.is_title() && signs.words > 0);
        Some(match *self.tokens {
            [Value(Place::Number(count)), ref rest @ ..]
                if is_bare && rest.iter().all(|token| matches!(token, Separator(_))) =>
            {
                Sense::Count(count)
            }
            // A step's number or heading.
            [Value(Place::Number(_)), Dot | Colon] => Sense::Talk,
            [Token::Role(Role::Step), _] | [_, _, Colon] if self.is_numbered() => Sense::Talk,
            // A peg and its discs.
            [Value(Place::Peg(_)), Colon, Value(Place::Peg(_))] => return None,
            [Value(Place::Peg(_)), Colon, ..] | [Filler, Value(Place::Peg(_)), Colon, ..]
                if signs.links == 0 =>
            {
                Sense::Talk
            }
            // The pegs' parts in the task.
            [Either(..), Colon, Value(_)] if is_bare => Sense::Summary,
            [Either(..), ..]
                if is_bare && signs.links == 0 && self.has(Either(Place::Spare, Role::Step)) =>
            {
                Sense::Summary
            }
            _ if is_announcement
                && !signs.names_disc
                && !self.has(Verb)
                && signs.values == 2
                && self.mentions_task() =>
            {
                Sense::Summary
            }
            // The header of a table that has each move in one cell.
            _ if !self.setting.has_begun
                && self.tokens.windows(3).any(heads_a_column)
                && !self.tokens.iter().copied().any(is_number) =>
            {
                Sense::Talk
            }
            _ => return None,
        })
    }

    /// A move that carries several discs, or else talk of the whole tower.
    fn about_several_discs(&self) -> Sense {
        let Self { signs, setting, .. } = self;
        let lists_discs =
            self.tokens.windows(2).any(|pair| pair[0] == Token::Discs && is_number(pair[1]));
        let is_plain =
            signs.words == 0 && !lists_discs && !self.is_title() && !self.has(Token::Task);
        let may_be_title =
            !(setting.has_begun || setting.lifts_all || signs.names_disc) && self.mentions_task();
        if self.begins_like_a_move() && self.is_whole() && is_plain && !may_be_title {
            Sense::Moves(0)
        } else if signs.names_disc && signs.ends.is_some() {
            Sense::Unreadable
        } else if self.is_whole() && !self.is_title() {
            Sense::Summary
        } else {
            Sense::Talk
        }
    }

    fn as_moves(&self) -> Option<Sense> {
        let signs = &self.signs;
        if self.segment.heading && !self.is_numbered() {
            return Some(if self.is_whole() { Sense::Summary } else { Sense::Talk });
        }
        let is_plain = signs.words == 0 || (self.segment.bracketed && self.has(Token::Colon));
        let is_row = is_plain && signs.values + usize::from(signs.names_disc) >= 2;
        if self.begins_like_a_move() && (is_row || (self.is_whole() && signs.inner_words <= 1)) {
            return Some(Sense::Moves(0));
        }
        // A label may lead into moves, as in "Solution: A→C, A→B".
        let colon = self.tokens.iter().position(|&token| token == Token::Colon)?;
        let (label, rest) =
            (Signs::of(&self.tokens[..colon]), Signs::of(&self.tokens[colon + 1..]));
        let has_moves = rest.ends.is_some() || (rest.values >= 4 && !self.has(Token::Dash));
        (label.values == 0 && rest.words == 0 && has_moves && !self.has(Token::State))
            .then_some(Sense::Moves(colon + 1))
    }

    fn as_anything_else(&self) -> Sense {
        let signs = &self.signs;
        let is_prose = signs.words > 2;
        let has_arrow =
            self.has(Token::Arrow) && (signs.values > 0 || (1..=2).contains(&signs.words));
        let has_parts =
            signs.values > 0 || signs.names_disc || self.has(Token::Junk) || self.has(Token::Verb);
        let is_in_list = self.setting.has_begun || signs.words == 0 || self.has(Token::Verb);
        let is_order = !is_prose || opening(self.tokens) == Some(Token::Verb);
        if is_prose && !signs.names_disc && self.mentions_task() {
            Sense::Summary
        } else if signs.ends.is_some() || has_arrow {
            Sense::Unreadable
        } else if self.is_title() && signs.values < 2 {
            Sense::Talk
        } else if self.begins_like_a_move() && has_parts && is_in_list && is_order {
            Sense::Unreadable
        } else if signs.links > 0 || signs.values > 1 {
            Sense::Summary
        } else {
            Sense::Talk
        }
    }
}
