//! The signs of a phrase, which mostly decide where it ends.

use super::{Flow, Parser};
use crate::notation::read::scan::clause::{
    clause, count_values, holds_move, key, past_line_breaks, rest_of_line, until, value_of,
};
use crate::notation::read::scan::token::{Case, Token};
use crate::notation::read::scan::vocabulary::Meaning;
use crate::notation::read::value::{Role, Value};

const DISC: Token = Token::Word(Meaning::Label(Role::Disc));
const FROM: Token = Token::Word(Meaning::Label(Role::From));

impl Parser<'_> {
    pub(super) fn take_separator(&mut self, token: Token, after: &[Token]) -> Flow {
        // As in ('disc', 1, 'to', 'B') and (Peg.A, Peg.B).
        let is_after_label = matches!(self.behind(), [.., Token::Word(Meaning::Label(_))]);
        let is_before_value = after.first().is_some_and(|next| next.is_value());
        if self.brackets > 0 && is_before_value && (is_after_label || token == Token::Stop) {
            return self.skip(1);
        }
        if self.is_ended_by(token, after) {
            return self.end_after(token);
        }
        if !self.phrase.draft.is_empty() {
            self.joint = Some(token);
        }
        (self.pending, self.is_peg_next) = (None, false);
        self.skip(1)
    }

    fn is_ended_by(&self, separator: Token, after: &[Token]) -> bool {
        let draft = &self.phrase.draft;
        if self.phrase.is_keyed || draft.is_empty() {
            return separator == Token::Stop && (self.phrase.is_keyed || self.phrase.has_words);
        }
        if separator == Token::Stop {
            return !self.is_completed_by(after);
        }
        let has_next_disc = || {
            self.brackets == 0
                && draft.len() > 1
                && draft.has(Role::Disc)
                && clause(after).contains(&DISC)
        };
        let has_next_step = || {
            matches!(after, [number, Token::Stop | Token::Close, ..]
                if value_of(*number).zip(draft.step()).is_some_and(|(next, step)| next.follows(step)))
        };
        self.pending == Some(Role::To)
            || has_next_disc()
            || has_next_step()
            || self.is_among_its_like(separator, after)
    }

    /// Whether the next sentence gives just the target, as in "Take disc 1 from A. Put it on C."
    fn is_completed_by(&self, after: &[Token]) -> bool {
        let next = clause(after);
        let discs = next.windows(2).filter(|pair| pair[0] == DISC && pair[1].is_value()).count();
        self.phrase.draft.has(Role::From)
            && !next.contains(&FROM)
            && count_values(next) == discs + 1
            && self.phrase.draft.finish().is_none()
    }

    /// Whether a separator parts items with as many values as this one, as in "1 3, 1 2".
    fn is_among_its_like(&self, separator: Token, after: &[Token]) -> bool {
        let draft = &self.phrase.draft;
        if self.joint == Some(separator) || draft.has(Role::From) {
            return false;
        }
        let ends_item = |token: Token| {
            token == separator
                || matches!(token, Token::Semicolon | Token::Newline | Token::Open | Token::Close)
        };
        let next = || until(past_line_breaks(after), ends_item);
        if draft.len() == 1 {
            // A lone peg among whole moves.
            return !draft.values().all(Value::is_number) && self.words == 0 && holds_move(next());
        }
        let values = draft.len() + usize::from(draft.step().is_some());
        self.setting.last_item == Some((separator, values)) || count_values(next()) == values
    }

    /// A colon ends a label, of which only the move's number or its disc matters.
    pub(super) fn take_colon(&mut self, after: &[Token]) -> Flow {
        if rest_of_line(after).is_empty() {
            self.phrase.draft.shape.wording.is_heading = true;
            return self.end_after(Token::Colon);
        }
        let ends_in_value = self.behind().iter().rev().take(2).any(|token| token.is_value());
        let draft = &mut self.phrase.draft;
        draft.shape.wording.has_numbered_label |=
            ends_in_value && (draft.len() == 1 || draft.step().is_some());
        let is_lettered = draft.len() == 1
            && draft.values().all(Value::is_peg)
            && count_values(rest_of_line(after)) > 1;
        if self.phrase.is_keyed {
            self.pending = Some(Role::Other);
        } else if self.phrase.has_words || is_lettered {
            let is_numbered = ends_in_value && self.words < 3 && !is_lettered;
            let shape = &mut draft.shape;
            let is_summary =
                shape.count.is_some_and(|count| usize::from(count) > self.rules.lift());
            shape.wording.has_label |=
                std::mem::take(&mut shape.wording.unknown) != 0 && !is_numbered;
            shape.wording.is_doubted &= !is_summary;
            shape.count = shape.count.filter(|_| !is_summary);
            draft.trim_label(usize::from(is_numbered));
            (self.words, self.pending) = (0, None);
            // "n = 3:" may be a label, but "f(n = 3," is code.
            self.phrase.is_code &= self.brackets > 0;
        }
        self.skip(1)
    }

    /// A bracket holds a list, the item, one of its values, or an aside.
    pub(super) fn take_bracket(&mut self, after: &[Token]) -> Flow {
        let inside = until(after, |token| matches!(token, Token::Open | Token::Close));
        let (values, is_begun) = (count_values(inside), self.phrase.length > 0);
        if self.is_state_next() || (inside.is_empty() && is_begun) {
            return Flow::End;
        }
        if after.get(inside.len()) != Some(&Token::Close) {
            // It holds a list, unless it holds a number and then a pair.
            return if values != 1 && is_begun { Flow::End } else { self.skip(1) };
        }
        let leads_into_move = || count_values(rest_of_line(&after[inside.len() + 1..])) > 1;
        let is_after_value = self.behind().last().is_some_and(|token| token.is_value());
        let holds_item = match *inside {
            [marker @ (Token::Number(_) | Token::TwoDigits(_) | Token::Letter(_, Case::Small))]
                if self.is_at_start() && leads_into_move() =>
            {
                if let Some(number) = marker.as_number() {
                    self.phrase.draft.add(Role::Step, Value::number(number));
                }
                false
            }
            [only] if only.is_value() && self.pending.is_some() => true,
            [Token::Letter(..)] => !is_after_value,
            _ if self.add_to_move(inside) => false,
            _ if values > 1 => {
                let draft = &self.phrase.draft;
                // As in "2 discs (1, 2) from A".
                !draft.has(Role::From) && (draft.shape.count.is_none() || !leads_into_move())
            }
            _ => self.is_at_start() && !leads_into_move(),
        };
        if !holds_item {
            return self.skip(inside.len() + 2);
        }
        self.pending = self.pending.filter(|_| values == 1);
        // A label before a bracket is that of the list in it.
        self.phrase.draft.shape.wording.has_label = false;
        self.brackets += 1;
        self.skip(1)
    }

    /// An item runs over several lines if it is indented JSON, has a key on each, or is told in two.
    pub(super) fn take_line_break(&mut self, after: &[Token]) -> Flow {
        let before = self.behind().iter().rfind(|&&token| token != Token::Newline);
        let after = past_line_breaks(after);
        let is_in_brackets = self.brackets > 0
            && (matches!(before, Some(Token::Open | Token::Comma))
                || after.first() == Some(&Token::Close));
        let goes_on = if self.phrase.is_keyed {
            key(after).is_some_and(|role| !self.phrase.draft.has(role))
        } else {
            self.pending.is_none() && self.is_completed_by(after)
        };
        if is_in_brackets || goes_on { self.skip(1) } else { Flow::End }
    }
}
