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

/// The tokens that say something, past any bullet and number.
fn opening(tokens: &[Token]) -> impl Iterator<Item = Token> {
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
    tokens.iter().copied().skip_while(says_nothing)
}

pub fn sense(segment: &Segment, setting: &Setting) -> Sense {
    let tokens = &segment.tokens[..];
    let signs = Signs::of(tokens);
    let has = |token| tokens.contains(&token);
    let first = opening(tokens).next();
    let is_title = segment.heading || tokens.last() == Some(&Token::Colon);
    let is_numbered = matches!(
        tokens,
        [Token::Verb | Token::Role(Role::Step), Token::Value(Place::Number(_)), ..]
    );

    match *tokens {
        [Token::Value(Place::Number(count)), ref rest @ ..]
            if !segment.bracketed
                && rest.iter().all(|token| matches!(token, Token::Separator(_))) =>
        {
            return Sense::Count(count);
        }
        // A peg and its discs; a step's heading; the pegs' parts in the task; a table's heading.
        [Token::Value(Place::Peg(_)), Token::Colon, ..]
        | [Token::Filler, Token::Value(Place::Peg(_)), Token::Colon, ..]
            if signs.links == 0 && !matches!(tokens, [_, _, Token::Value(Place::Peg(_))]) =>
        {
            return Sense::Talk;
        }
        [Token::Role(Role::Step), _] | [Token::Role(Role::Step) | Token::Verb, _, Token::Colon]
            if is_numbered =>
        {
            return Sense::Talk;
        }
        [Token::Value(Place::Number(_)), Token::Dot | Token::Colon] => return Sense::Talk,
        [Token::Either(..), Token::Colon, Token::Value(_)] if !segment.bracketed => {
            return Sense::Summary;
        }
        _ if (has(Token::State) || (is_title && signs.words > 0))
            && !signs.names_disc
            && !has(Token::Verb)
            && signs.values == 2
            && is_task(&signs, setting) =>
        {
            return Sense::Summary;
        }
        [Token::Either(_, Role::From), ..]
            if has(Token::Either(Place::Spare, Role::Step))
                && !segment.bracketed
                && signs.links == 0 =>
        {
            return Sense::Summary;
        }
        _ if !setting.has_begun
            && tokens.windows(3).any(|cell| {
                matches!(
                    cell,
                    [
                        Token::Separator(_),
                        Token::Verb | Token::Role(Role::Step),
                        Token::Separator(_)
                    ]
                )
            })
            && !tokens.iter().copied().any(is_number) =>
        {
            return Sense::Talk;
        }
        _ => {}
    }

    let begins_like_move = matches!(
        first,
        None | Some(
            Token::Verb
                | Token::Value(_)
                | Token::Either(..)
                | Token::Role(_)
                | Token::Arrow
                | Token::Junk
        )
    );
    let is_plain = signs.words == 0 || (segment.bracketed && has(Token::Colon));
    let is_whole = signs.ends.is_some() || (signs.names_disc && signs.links > 0);
    if signs.sums_up {
        let counts_discs = begins_like_move
            && is_whole
            && !is_title
            && !has(Token::Task)
            && signs.words == 0
            && !tokens.windows(2).any(|pair| pair[0] == Token::Discs && is_number(pair[1]));
        return match () {
            () if counts_discs
                && (setting.has_begun || setting.lifts_all || !is_task(&signs, setting)) =>
            {
                Sense::Moves(0)
            }
            () if counts_discs && signs.names_disc => Sense::Moves(0),
            () if signs.names_disc && signs.ends.is_some() => Sense::Unreadable,
            () if is_whole && !is_title => Sense::Summary,
            () => Sense::Talk,
        };
    }
    if segment.heading && !is_numbered {
        return if is_whole { Sense::Summary } else { Sense::Talk };
    }
    if begins_like_move
        && (signs.values + usize::from(signs.names_disc) >= 2 || is_whole)
        && (is_plain || (is_whole && signs.inner_words <= 1))
    {
        return Sense::Moves(0);
    }

    // A label may lead into moves, as in "Solution: A→C, A→B".
    if let Some(colon) = tokens.iter().position(|&token| token == Token::Colon) {
        let (label, rest) = (Signs::of(&tokens[..colon]), Signs::of(&tokens[colon + 1..]));
        if label.values == 0
            && rest.words == 0
            && (rest.ends.is_some() || (rest.values >= 4 && !has(Token::Dash)))
            && !has(Token::State)
        {
            return Sense::Moves(colon + 1);
        }
    }
    let is_fragment = signs.values > 0 || signs.names_disc || has(Token::Junk) || has(Token::Verb);
    let is_list_like = setting.has_begun || signs.words == 0 || has(Token::Verb);
    match () {
        () if signs.ends.is_some()
            && !signs.names_disc
            && signs.words > 2
            && is_task(&signs, setting) =>
        {
            Sense::Summary
        }
        () if signs.ends.is_some()
            || (has(Token::Arrow)
                && (signs.values > 0 || signs.words <= 2)
                && signs.values + signs.words > 0) =>
        {
            Sense::Unreadable
        }
        () if is_title && signs.values < 2 => Sense::Talk,
        () if begins_like_move
            && is_fragment
            && is_list_like
            && (signs.words <= 2 || first == Some(Token::Verb)) =>
        {
            Sense::Unreadable
        }
        () if signs.links > 0 || signs.values > 1 => Sense::Summary,
        () => Sense::Talk,
    }
}

/// Whether the move that is mentioned is the whole task's, counting pegs either way.
fn is_task(signs: &Signs, Setting { task, .. }: &Setting) -> bool {
    let [from, to] = task.map(u32::from);
    let by_number = |first| [Place::Number(from + first), Place::Number(to + first)];
    signs.ends.is_some_and(|ends| {
        [task.map(Place::Peg), [Place::Source, Place::Target], by_number(0), by_number(1)]
            .contains(&ends)
    })
}
