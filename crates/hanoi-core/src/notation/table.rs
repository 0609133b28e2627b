//! Rows under a header, whose columns may come in any order.

use super::clause::{Clause, Written};
use super::tokens::{Role, Token};

/// The role of each column, if it has one.
pub struct Header {
    columns: Vec<Option<Role>>,
    separator: Option<Token>,
}

impl Header {
    /// The header that some tokens are, if they name a column for `from` and one for `to`.
    pub fn read(tokens: &[Token]) -> Option<Self> {
        if tokens.iter().any(|token| matches!(token, Token::Value(_))) {
            return None;
        }
        let separator = tokens.iter().copied().find(|token| matches!(token, Token::Separator(_)));
        let role = |cell: &[Token]| {
            let has = |wanted| {
                cell.iter().any(|&token| matches!(token, Token::Role(role) | Token::Either(_, role) if role == wanted))
            };
            let role =
                [Role::From, Role::To, Role::Count, Role::Disc].into_iter().find(|&role| has(role));
            // "Move count" numbers the rows.
            role.filter(|&role| role != Role::Count || !cell.contains(&Token::Verb))
        };
        let columns: Vec<_> = cells(tokens, separator).map(role).collect();
        let count = |role| columns.iter().filter(|&&column| column == Some(role)).count();
        let is_prose = separator.is_none()
            && tokens.iter().any(|token| matches!(token, Token::Word | Token::Remark));
        (count(Role::From) == 1 && count(Role::To) == 1 && !is_prose)
            .then_some(Self { columns, separator })
    }

    /// The move in a row, if every column that matters holds one value.
    pub fn row(&self, tokens: &[Token], line: u32) -> Option<Written> {
        let mut clause = Clause::default();
        for (cell, role) in
            cells(tokens, self.separator).zip(&self.columns).filter(|(_, role)| role.is_some())
        {
            match cell
                .iter()
                .filter(|token| !matches!(token, Token::Filler | Token::Role(Role::Disc)))
                .collect::<Vec<_>>()[..]
            {
                [&(Token::Value(value) | Token::Either(value, _))] => {
                    clause.take(*role, value, line)?;
                }
                [] if matches!(role, Some(Role::Disc | Role::Count)) => {}
                _ => return None,
            }
        }
        clause.finish()
    }
}

/// Without a separator, each word or value is a cell.
fn cells(tokens: &[Token], separator: Option<Token>) -> impl Iterator<Item = &[Token]> {
    let cells = tokens.split_inclusive(move |&token| {
        separator.map_or(token != Token::Filler, |separator| token == separator)
    });
    cells.map(move |cell| cell.strip_suffix(separator.as_slice()).unwrap_or(cell))
}
