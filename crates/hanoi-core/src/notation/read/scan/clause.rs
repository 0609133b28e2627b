//! Questions about the few tokens that lie ahead.

use super::token::Token;
use super::vocabulary::Meaning;
use crate::notation::read::value::{Role, Value};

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
    let [Token::Word(word), after @ ..] = past_slight_words(tokens) else { return None };
    let ((_, [Token::Colon, value @ ..]) | (Meaning::Label(_), [Token::Arrow, value @ ..])) =
        (word, past_slight_words(after))
    else {
        return None;
    };
    // In "Start: A → C" it labels a whole move.
    let is_label = matches!(past_slight_words(value), [_, link, next, ..]
        if (link.is_link() || *link == Token::Dash || link.is_value()) && *next != Token::Colon);
    word.as_heading().filter(|_| begins_with_value(value) && !is_label)
}
