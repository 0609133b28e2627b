//! Rows under a header, whose columns may come in any order.

use super::clause::{Clause, Written};
use super::tokens::{Role, Token};

/// The role of each column, if it has one.
pub struct Header {
    columns: Vec<Option<Role>>,
    separator: Option<Token>,
}

/// A line under a header.
pub enum Row {
    Move(Written),
    /// It has the table's shape, but a column that matters does not hold one value.
    Broken,
    /// It is no row of the table.
    Other,
}

fn is_value(token: &Token) -> bool {
    matches!(token, Token::Value(_))
}

fn first_separator(tokens: &[Token]) -> Option<Token> {
    tokens.iter().copied().find(|token| matches!(token, Token::Separator(_)))
}

impl Header {
    /// The header that some tokens are, if they name a column for `to` and one for `from` or the disc.
    pub fn read(tokens: &[Token]) -> Option<Self> {
        let separator = first_separator(tokens);
        let is_prose = || {
            tokens
                .iter()
                .filter(|token| matches!(token, Token::Word | Token::Task | Token::Discs))
                .count()
                > 1
        };
        let is_move = || {
            tokens.windows(2).any(|pair| matches!(pair, [Token::Role(Role::To), Token::Either(..)]))
        };
        // A column may be headed by a peg's letter, but a number or a colon means data.
        let is_data = |token: &Token| {
            matches!(token, Token::Value(super::Place::Number(_)) | Token::Colon | Token::Arrow)
        };
        if tokens.iter().any(is_data)
            || (separator.is_none() && (tokens.iter().any(is_value) || is_prose() || is_move()))
        {
            return None;
        }
        let role = |cell: &[Token]| {
            let has = |wanted| {
                cell.iter().any(|&token| matches!(token, Token::Role(role) | Token::Either(_, role) if role == wanted))
            };
            let role =
                [Role::From, Role::To, Role::Count, Role::Disc].into_iter().find(|&role| has(role));
            // "Move count" numbers the rows, and "start time" is no peg.
            let is_plain = |token: &Token| {
                !matches!(token, Token::Word | Token::Value(_))
                    && (*token != Token::Verb || role != Some(Role::Count))
            };
            role.filter(|_| cell.iter().all(is_plain) && !(has(Role::From) && has(Role::To)))
        };
        let columns: Vec<_> = cells(tokens, separator).map(role).collect();
        let count = |role| columns.iter().filter(|&&column| column == Some(role)).count();
        let has_source = count(Role::From) == 1
            || (count(Role::From), count(Role::Disc), separator.is_some()) == (0, 1, true);
        (count(Role::To) == 1 && has_source).then_some(Self { columns, separator })
    }

    /// Whether some tokens are a few short cells.
    pub fn is_shaped_like(tokens: &[Token]) -> bool {
        let filled = || cells(tokens, first_separator(tokens)).filter(|cell| !cell.is_empty());
        first_separator(tokens).is_some()
            && filled().count() > 1
            && filled()
                .all(|cell| cell.iter().filter(|&&token| token != Token::Filler).count() == 1)
    }

    pub fn row(&self, tokens: &[Token], line: u32) -> Row {
        let count = cells(tokens, self.separator).count();
        // R and pandas print a row's name, but no heading over it.
        let unheaded = usize::from(self.separator.is_none() && count == self.columns.len() + 1);
        let mut clause = Clause::default();
        let mut cells = cells(tokens, self.separator).skip(unheaded);
        let is_whole = self.columns.iter().all(|&role| {
            let mut said = cells
                .next()
                .unwrap_or_default()
                .iter()
                .filter(|token| !matches!(token, Token::Filler | Token::Role(Role::Disc)));
            match (role, said.next(), said.next()) {
                (None, ..) | (Some(Role::Disc | Role::Count), None, _) => true,
                (_, Some(&(Token::Value(value) | Token::Either(value, _))), None) => {
                    clause.take(role, value, line).is_some()
                }
                _ => false,
            }
        });
        match clause.finish().filter(|_| is_whole) {
            Some(step) => Row::Move(step),
            None if count + 1 >= self.columns.len()
                && count <= self.columns.len() + 1
                && tokens.iter().filter(|token| is_value(token)).count() > 1 =>
            {
                Row::Broken
            }
            None => Row::Other,
        }
    }
}

/// Without a separator, each word or value is a cell.
fn cells(tokens: &[Token], separator: Option<Token>) -> impl Iterator<Item = &[Token]> {
    let cells = tokens.split_inclusive(move |&token| {
        separator.map_or(token != Token::Filler, |separator| token == separator)
    });
    cells.map(move |cell| cell.strip_suffix(separator.as_slice()).unwrap_or(cell))
}
