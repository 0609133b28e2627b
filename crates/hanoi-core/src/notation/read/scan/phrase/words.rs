//! The words of a phrase.

use super::{Flow, Parser};
use crate::notation::read::scan::clause::{
    clause, count_values, key, past_slight_words, rest_of_line, until, value_of,
};
use crate::notation::read::scan::token::{Case, Token};
use crate::notation::read::scan::vocabulary::Meaning;
use crate::notation::read::transcript::{Cue, Link};
use crate::notation::read::value::{NamedPeg, Role, Size, Value};

/// The count of "all the discs", which no move can carry unless it says how many they are.
const SEVERAL: Value = Value::Number(u8::MAX);

impl Parser<'_> {
    pub(super) fn count_word(&mut self) {
        (self.words, self.phrase.has_words) = (self.words + 1, true);
        // A disc's or a step's number follows its word directly, and a peg nearly so.
        self.pending =
            self.pending.filter(|role| matches!(role, Role::From | Role::To | Role::Other));
        self.is_peg_next = false;
    }

    pub(super) fn take_unknown_word(&mut self, class: u8, after: &[Token]) -> Flow {
        if self.is_list_marker(after) {
            return self.skip(2);
        }
        self.count_word();
        self.phrase.draft.shape.wording.unknown |= 1 << class;
        self.skip(1)
    }

    pub(super) fn take_word(&mut self, meaning: Meaning, after: &[Token]) -> Flow {
        if let Some(role) = meaning.as_heading().and_then(|_| key(self.ahead())) {
            return self.take_key(role, after);
        }
        if let Some(value) = self.value_of_word(meaning, after) {
            self.phrase.has_words = true;
            return self.add(value);
        }
        match meaning {
            Meaning::Filler | Meaning::Cardinal(1) => self.phrase.has_words = true,
            Meaning::Gap if !self.phrase.draft.is_empty() => return Flow::End,
            Meaning::Gap => {
                self.phrase.has_gap = true;
                if self.words == 0 {
                    return self.end_after(Token::Word(meaning));
                }
            }
            Meaning::Label(role) => return self.take_label(role, after),
            Meaning::Discs => return self.take_discs(after),
            _ => {
                self.count_word();
                self.take_other_word(meaning, after);
            }
        }
        self.skip(1)
    }

    /// The value that a word is here, such as "left", "first" before "peg", or "two" after "disc".
    fn value_of_word(&self, meaning: Meaning, after: &[Token]) -> Option<Value> {
        match meaning {
            Meaning::Named(peg) if self.is_named_peg(after) => Some(peg.into()),
            Meaning::Ordinal(place) if is_peg_word(after) => Some(Value::PegAt(place)),
            Meaning::Cardinal(number) if self.is_peg_next || self.pending == Some(Role::Disc) => {
                Some(Value::Number(number))
            }
            // The second colour is that of the disc beneath.
            Meaning::Color(color)
                if self.phrase.draft.shape.color.is_some() && !is_peg_word(after) =>
            {
                Some(Value::UnderColor(color))
            }
            _ => None,
        }
    }

    /// Whether a word such as "left" or "source" is a peg here, as it is not in "from source A".
    fn is_named_peg(&self, after: &[Token]) -> bool {
        let after = past_slight_words(after);
        match after {
            [Token::Letter(_, Case::Small), Token::Word(Meaning::Named(_)), ..] => {}
            [next, ..] if next.is_value() && count_values(clause(after)) != 2 => return false,
            _ => {}
        }
        let is_named = |value: Value| value.is_peg() && !matches!(value, Value::Letter(_));
        let draft = &self.phrase.draft;
        let last_on_line = rest_of_line(after).iter().rev().find_map(|&token| value_of(token));
        matches!(self.pending, Some(Role::From | Role::To))
            || (last_on_line.is_some_and(is_named) && draft.values().all(Value::is_number))
            || draft.values().any(is_named)
    }

    fn take_other_word(&mut self, meaning: Meaning, after: &[Token]) {
        let is_disc_next = after.first() == Some(&Token::Word(Meaning::Label(Role::Disc)));
        let is_from_next =
            past_slight_words(after).first() == Some(&Token::Word(Meaning::Label(Role::From)));
        let draft = &mut self.phrase.draft;
        match meaning {
            Meaning::Verb => {
                // In "to free disc 3, move disc 1", the move begins here.
                let names_disc = |token: &Token| {
                    matches!(token, Token::Word(Meaning::Label(Role::Disc) | Meaning::Color(_)))
                };
                if draft.len() <= 1 && clause(after).iter().any(names_disc) {
                    draft.forget_disc();
                }
                (self.pending, draft.shape.wording.has_verb) = (None, true);
            }
            Meaning::Tower if self.pending.is_none() && is_from_next => {
                draft.add(Role::Count, SEVERAL);
            }
            Meaning::Peg | Meaning::Tower => self.is_peg_next = true,
            Meaning::Cardinal(count) => draft.add(Role::Count, Value::Number(count)),
            Meaning::Size(size) => self.take_size(size),
            Meaning::Named(NamedPeg::At(1)) if is_disc_next => self.take_size(Size::Medium),
            Meaning::Color(color) if !is_peg_word(after) => draft.add_color(color),
            Meaning::Task => draft.shape.wording.has_remark = true,
            Meaning::Doubt => draft.shape.wording.is_doubted = true,
            Meaning::Answer => {
                self.phrase.cue = Some(Cue::Answer);
                // As in "attempt 2:".
                self.pending = matches!(after, [_, Token::Colon, ..]).then_some(Role::Other);
            }
            Meaning::Example => self.phrase.cue = self.phrase.cue.max(Some(Cue::Example)),
            Meaning::Code | Meaning::Definition => self.phrase.is_code = true,
            _ => {}
        }
    }

    /// A size names one of three discs exactly, unless more is said, as in "the next largest".
    fn take_size(&mut self, size: Size) {
        let is_exact = self.rules.discs() <= 3
            && matches!(
                self.behind(),
                [] | [Token::Word(Meaning::Verb)]
                    | [.., Token::Word(Meaning::Verb), Token::Word(Meaning::Filler)]
            );
        self.phrase.draft.add_size(size, is_exact);
    }

    fn take_label(&mut self, role: Role, after: &[Token]) -> Flow {
        let earlier = self.pending;
        self.count_word();
        let draft = &mut self.phrase.draft;
        match (role, after.first().and_then(|&next| value_of(next))) {
            // As in "disc 1 onto disc 2".
            (Role::Disc, Some(Value::Number(disc)))
                if draft.has(Role::Disc) && matches!(earlier, Some(Role::From | Role::To)) =>
            {
                self.skip(1);
                return self.add(Value::UnderDisc(disc));
            }
            (Role::Disc, _) => self.pending = is_disc_numbered(after).then_some(role),
            // As in "disc #2".
            (Role::Step, _) if earlier.is_some() => self.pending = earlier,
            (Role::To, _) if draft.shape.link != Link::Arrow => {
                (self.pending, draft.shape.link) = (Some(role), Link::Word);
            }
            _ => self.pending = Some(role),
        }
        self.skip(1)
    }

    /// Takes a key and its value, unless the key has come before and so begins the next item.
    fn take_key(&mut self, role: Role, after: &[Token]) -> Flow {
        if self.phrase.draft.has(role) {
            return Flow::End;
        }
        (self.phrase.is_keyed, self.pending) = (true, Some(role));
        if role == Role::To {
            self.phrase.draft.shape.link = Link::Key;
        }
        let value = past_slight_words(&past_slight_words(after)[1..]);
        self.skip(1 + after.len() - value.len());
        value_of(value[0]).map_or(Flow::End, |value| self.add(value))
    }

    /// Takes "discs 1 and 2" or "discs 1–3" as a count, unless there is one.
    fn take_discs(&mut self, after: &[Token]) -> Flow {
        self.count_word();
        let is_listed = |token: Token| {
            token.as_number().is_some()
                || matches!(
                    token,
                    Token::Dash
                        | Token::Comma
                        | Token::Word(Meaning::Filler | Meaning::Label(Role::Other))
                )
        };
        let listed = match after {
            [Token::Colon, Token::Open, inside @ ..] => {
                &after[..after.len().min(until(inside, |token| !is_listed(token)).len() + 3)]
            }
            _ => until(after, |token| !is_listed(token)),
        };
        let numbers = || listed.iter().filter_map(|token| token.as_number());
        let are_pegs_left = count_values(rest_of_line(&after[listed.len()..])) > 1;
        let count = match (numbers().min(), numbers().max()) {
            (Some(least), Some(most)) if are_pegs_left => {
                Value::number((most - least).saturating_add(1))
            }
            _ => SEVERAL,
        };
        if std::mem::take(&mut self.phrase.is_code) {
            // "n − 1 discs" belongs to a plan, and to no list.
            self.phrase.draft.shape.wording.is_doubted = true;
            self.phrase.draft.add(Role::Count, SEVERAL);
        } else if self.phrase.draft.shape.count.is_none() {
            self.phrase.draft.add(Role::Count, count);
        }
        self.skip(1 + if are_pegs_left { listed.len() } else { 0 })
    }
}

fn is_peg_word(tokens: &[Token]) -> bool {
    matches!(tokens, [Token::Word(Meaning::Peg | Meaning::Tower), ..])
}

/// Whether a disc's number follows its word, as in "disc 2" and "disc of size 2" but not "the disc on 1".
fn is_disc_numbered(after: &[Token]) -> bool {
    match after {
        [
            Token::Open
            | Token::Comma
            | Token::Word(Meaning::Label(Role::Step) | Meaning::Cardinal(_)),
            ..,
        ] => true,
        [Token::Word(Meaning::Filler), ..] => count_values(clause(after)) > 2,
        _ => after.first().is_some_and(|next| next.is_value()),
    }
}
