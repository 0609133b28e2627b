//! What follows a whole move, up to where the next one might begin.

use super::{Flow, MAX_PHRASE, Parser};
use crate::notation::read::scan::clause::{
    clause, holds_move, is_slight, rest_of_line, until, value_of,
};
use crate::notation::read::scan::token::Token;
use crate::notation::read::scan::vocabulary::Meaning;
use crate::notation::read::transcript::Link;
use crate::notation::read::value::{Role, Value};

/// What a clause adds to a move, where that is all that it does.
enum Addition {
    /// "Disc 2", "from A", "3 discs".
    Value(Role, Value),
    Color(u8),
}

impl Parser<'_> {
    pub(super) fn take_remark(&mut self) {
        let mut unknown_words = 0;
        while self.phrase.length < MAX_PHRASE {
            let next = clause(self.ahead());
            if self.add_to_move(next) {
                self.skip(next.len());
            }
            let remark = until(clause(self.ahead()), |token| {
                matches!(token, Token::Colon | Token::Word(Meaning::Gap))
            });
            if !remark.is_empty() && self.take_values_in(remark) == Flow::End {
                return;
            }
            unknown_words +=
                remark.iter().filter(|token| matches!(token, Token::Unknown(_))).count();
            let has_doubt = remark
                .iter()
                .any(|token| matches!(token, Token::Junk | Token::Word(Meaning::Doubt)));
            let wording = &mut self.phrase.draft.shape.wording;
            wording.has_remark |= unknown_words > 1;
            wording.is_doubted |= has_doubt && !self.phrase.has_junk;
            self.skip(remark.len());
            if self.pass_punctuation() == Flow::End {
                return;
            }
        }
    }

    /// Takes any values in a remark that belong to the move, unless the next move begins there.
    fn take_values_in(&mut self, remark: &[Token]) -> Flow {
        let is_bare = self.phrase.draft.shape.link == Link::None;
        let is_numbering = matches!(self.ahead(), [number, Token::Stop | Token::Close, rest @ ..]
            if number.as_number().is_some() && holds_move(clause(rest)));
        let mut values =
            remark.iter().filter(|token| token.is_value()).filter_map(|&token| value_of(token));
        let is_disc = |number: u8| usize::from(number) <= self.rules.discs();
        match (remark, values.next(), values.next()) {
            // A third peg, as in "A → B → C".
            ([link, next, ..], ..) if link.is_link() && next.is_value() => {
                self.phrase.draft.spoil();
            }
            _ if is_numbering => return Flow::End,
            ([_], Some(value), None) if is_bare => self.phrase.draft.add_bare(value),
            _ if holds_move(remark) || self.is_state_next() => return Flow::End,
            // Some languages name the disc last.
            (_, Some(Value::Number(disc)), None)
                if is_bare
                    && is_disc(disc)
                    && self.phrase.draft.len() == 2
                    && !remark
                        .iter()
                        .any(|token| matches!(token, Token::Word(Meaning::Filler))) =>
            {
                self.phrase.draft.add_bare(Value::Number(disc));
            }
            _ => {}
        }
        Flow::GoOn
    }

    /// Passes the sign after a remark, and says whether what follows still belongs to the move.
    fn pass_punctuation(&mut self) -> Flow {
        let Some((&token, after)) = self.ahead().split_first() else { return Flow::End };
        match token {
            Token::Comment => self.skip_comment(),
            Token::Open => {
                let aside = until(after, |token| {
                    matches!(token, Token::Open | Token::Close | Token::Newline)
                });
                if after.get(aside.len()) != Some(&Token::Close) || self.is_state_next() {
                    return Flow::End;
                }
                self.add_to_move(aside);
                self.skip(aside.len() + 2)
            }
            Token::Colon if rest_of_line(after).is_empty() => self.take_colon(after),
            Token::Comma | Token::Semicolon | Token::Bar | Token::Colon => {
                if self.has_more_after(token, after) { self.skip(1) } else { self.end_after(token) }
            }
            Token::Stop | Token::Close => self.end_after(token),
            _ => Flow::End,
        }
    }

    /// Whether a separator is followed by a further column, or by something that the move still lacks.
    fn has_more_after(&self, separator: Token, after: &[Token]) -> bool {
        let is_column = match rest_of_line(after) {
            [last] | [last, Token::Close, ..] | [last, Token::Bar] => last.is_value(),
            [next, Token::Comma, ..] => {
                next.is_value() && self.brackets > 0 && self.joint == Some(separator)
            }
            _ => false,
        };
        let is_lacking = match addition(clause(after)) {
            Some(Addition::Value(role, _)) => !self.phrase.draft.has(role),
            Some(Addition::Color(_)) => self.phrase.draft.shape.color.is_none(),
            None => false,
        };
        (is_column && self.phrase.draft.shape.link == Link::None) || is_lacking
    }

    /// Takes in a clause if all that it does is add to the move, and says whether it does.
    pub(super) fn add_to_move(&mut self, clause: &[Token]) -> bool {
        let draft = &mut self.phrase.draft;
        match addition(clause) {
            Some(Addition::Value(role, value)) if !draft.has(role) => draft.add(role, value),
            Some(Addition::Color(color)) if draft.shape.color.is_none() => draft.add_color(color),
            found => return found.is_some(),
        }
        true
    }
}

fn addition(clause: &[Token]) -> Option<Addition> {
    match *clause.strip_prefix(&[Token::Word(Meaning::Verb)]).unwrap_or(clause) {
        [count, Token::Word(Meaning::Discs)] => {
            Some(Addition::Value(Role::Count, value_of(count)?))
        }
        [Token::Word(Meaning::Color(color))]
        | [Token::Word(Meaning::Color(color)), Token::Word(Meaning::Label(Role::Disc))] => {
            Some(Addition::Color(color))
        }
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
            Some(Addition::Value(role, value))
        }
        _ => None,
    }
}
