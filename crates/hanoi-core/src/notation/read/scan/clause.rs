//! Questions about the few tokens that lie ahead.

use super::tokens::{Case, Token};
use super::vocabulary::Meaning;
use crate::notation::read::value::{Letter, Role, Value};

/// The most tokens that a question looks at.
const REACH: usize = 48;

/// The tokens up to the first that `ends` them.
#[inline]
pub fn until(tokens: &[Token], ends: impl Fn(Token) -> bool) -> &[Token] {
    let length = tokens.iter().take(REACH).take_while(|&&token| !ends(token)).count();
    &tokens[..length]
}

/// The tokens up to the end of the line, or to a comment.
pub fn rest_of_line(tokens: &[Token]) -> &[Token] {
    until(tokens, |token| matches!(token, Token::Newline | Token::Comment))
}

/// The tokens up to the next punctuation.
pub fn clause(tokens: &[Token]) -> &[Token] {
    until(tokens, |token| {
        token.is_separator()
            || matches!(token, Token::Newline | Token::Comment | Token::Open | Token::Close)
    })
}

pub fn past_line_breaks(tokens: &[Token]) -> &[Token] {
    &tokens[until(tokens, |token| token != Token::Newline).len()..]
}

/// The value that a token is, or may be.
#[inline]
pub fn value_of(token: Token) -> Option<Value> {
    match token {
        Token::Letter(letter, _) => Some(Value::Letter(letter)),
        Token::Word(Meaning::Named(peg)) => Some(peg.into()),
        _ => token.as_number().map(Value::number),
    }
}

pub fn count_values(tokens: &[Token]) -> usize {
    tokens
        .iter()
        .filter(|token| token.is_value() || matches!(token, Token::Word(Meaning::Named(_))))
        .count()
}

/// Whether a word may stand between a label and its peg.
#[inline]
pub fn is_slight(token: Token) -> bool {
    matches!(token, Token::Word(Meaning::Filler | Meaning::Peg | Meaning::Tower))
}

/// The first token that is not [slight](is_slight), and those after it.
pub fn past_slight_words(tokens: &[Token]) -> &[Token] {
    &tokens[until(tokens, |token| !is_slight(token)).len()..]
}

pub fn begins_with_value(tokens: &[Token]) -> bool {
    past_slight_words(tokens).first().is_some_and(|&token| value_of(token).is_some())
}

/// Whether a clause has two values that are joined as the pegs of a move are.
pub fn holds_move(clause: &[Token]) -> bool {
    let letters = clause.iter().filter(|token| matches!(token, Token::Letter(..)));
    let has_link = clause.iter().any(|&token| token.is_link() || token == Token::Dash);
    let values = count_values(clause);
    letters.count() > 1 || (values > 1 && has_link) || values > 2
}

/// The role that a key such as `from:` gives to the value after it.
pub fn key(tokens: &[Token]) -> Option<Role> {
    let role = match past_slight_words(tokens).first()? {
        Token::Word(meaning) => meaning.as_heading()?,
        _ => return None,
    };
    let [Token::Colon, value @ ..] = past_slight_words(&past_slight_words(tokens)[1..]) else {
        return None;
    };
    let is_label_of_move = matches!(past_slight_words(value), [_, link, next, ..]
        if (link.is_link() || *link == Token::Dash || link.is_value()) && *next != Token::Colon);
    (begins_with_value(value) && !is_label_of_move).then_some(role)
}

/// Whether a letter could be an article or a preposition in some language.
fn could_be_word(letter: Letter, case: Case, is_line_in_capitals: bool) -> bool {
    let is_short_word = b"AEIKOSUVWYZ".contains(&(b'A' + letter.0));
    match case {
        Case::Small => is_short_word,
        Case::Capital => {
            is_short_word && (is_line_in_capitals || b"IO".contains(&(b'A' + letter.0)))
        }
        Case::Cyrillic => true,
        Case::Paired => false,
    }
}

/// What is known of the item that a letter is met in.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// How many pegs have been named by a letter or a word.
    pub pegs: usize,
    pub has_capital_peg: bool,
    pub is_line_in_capitals: bool,
}

/// Whether the letter that `tokens` begin with is a word, as in "a disc" and "de A a C".
pub fn is_letter_a_word(tokens: &[Token], around: Surroundings) -> bool {
    let [Token::Letter(letter, case), next, ..] = *tokens else { return false };
    if matches!(next, Token::Word(Meaning::Label(Role::Disc))) && letter == Letter(0) {
        // "A disc", but not "A disc 1".
        return tokens.get(2).is_none_or(|token| token.as_number().is_none());
    }
    let is_weak = |letter, case| could_be_word(letter, case, around.is_line_in_capitals);
    if !is_weak(letter, case) || !(next.is_word() || next.is_value()) || next.is_link() {
        return false;
    }
    let (mut pegs, mut is_any_sure) = (around.pegs, around.pegs > 0);
    let (mut has_capital, mut ends_in_number) = (around.has_capital_peg, false);
    for &token in clause(&tokens[1..]) {
        let Some(value) = value_of(token) else { continue };
        pegs += usize::from(!value.is_number());
        is_any_sure |= matches!(token, Token::Letter(letter, case) if !is_weak(letter, case));
        has_capital |= matches!(token, Token::Letter(_, Case::Capital | Case::Paired));
        ends_in_number = value.is_number();
    }
    let is_outnumbered = pegs > 0 && pegs % 2 == 0;
    let is_beside_numbers = !is_any_sure && (ends_in_number || (pegs == 0 && next.is_word()));
    (case == Case::Small && has_capital) || is_outnumbered || is_beside_numbers
}

/// What a clause adds to the move before it, if that is all that it does: "disc 2", "from A", "3 discs".
pub fn addition(clause: &[Token]) -> Option<(Role, Value)> {
    let clause = clause.strip_prefix(&[Token::Word(Meaning::Verb)]).unwrap_or(clause);
    match *clause {
        [count, Token::Word(Meaning::Discs)] => Some((Role::Count, value_of(count)?)),
        [
            Token::Word(Meaning::Label(role @ (Role::Disc | Role::From | Role::Count))),
            ref rest @ ..,
        ] => {
            let says_something = |&&token: &&Token| {
                !is_slight(token)
                    && !matches!(token, Token::Colon | Token::Word(Meaning::Label(Role::Step)))
            };
            let mut said = rest.iter().filter(says_something);
            let value = value_of(*said.next()?).filter(|_| said.next().is_none())?;
            Some((role, value))
        }
        _ => None,
    }
}
