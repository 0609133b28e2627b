//! The numbers and letters of a phrase.

use super::{Flow, Parser};
use crate::notation::read::scan::clause::{clause, rest_of_line, value_of};
use crate::notation::read::scan::token::{Case, Token};
use crate::notation::read::scan::vocabulary::Meaning;
use crate::notation::read::transcript::Link;
use crate::notation::read::value::{Letter, Role, Value};

const DISC: Token = Token::Word(Meaning::Label(Role::Disc));
const DISCS: Token = Token::Word(Meaning::Discs);

impl Parser<'_> {
    /// Takes the next token as a value, in whatever role the words before it gave.
    pub(super) fn add(&mut self, value: Value) -> Flow {
        let draft = &mut self.phrase.draft;
        match (self.pending.take(), std::mem::take(&mut self.is_peg_next)) {
            (Some(role), _) => draft.add(role, value),
            (None, true) => draft.add_peg(value),
            (None, false) => draft.add_bare(value),
        }
        self.skip(1)
    }

    pub(super) fn take_number(&mut self, token: Token, after: &[Token]) -> Flow {
        self.phrase.last_number = token.as_number().unwrap_or_default();
        let (value, draft) = (Value::number(self.phrase.last_number), &self.phrase.draft);
        if self.pending.is_some() || self.is_peg_next {
            let heads_stack = self.is_peg_next && self.pending.is_none() && self.is_state_next();
            return if heads_stack { Flow::End } else { self.add(value) };
        }
        let is_marked = self.brackets == 0 && matches!(after, [Token::Stop | Token::Close, ..]);
        if is_marked && draft.is_empty() && draft.step().is_none() && self.words < 3 {
            self.phrase.draft.add(Role::Step, value);
            return self.skip(2);
        }
        if self.begins_next_item(value, is_marked, after) || self.is_state_next() {
            return Flow::End;
        }
        match (token, after) {
            (Token::TwoDigits(digits), _) if self.is_pair(digits, after) => {
                let draft = &mut self.phrase.draft;
                [digits / 10, digits % 10]
                    .into_iter()
                    .for_each(|peg| draft.add_peg(Value::Number(peg)));
                draft.shape.link = Link::Digits;
                self.end_after(token)
            }
            (_, [DISCS, ..] | [Token::Word(Meaning::Size(_)) | Token::Unknown(_), DISCS, ..]) => {
                self.pending = Some(Role::Count);
                self.add(value)
            }
            // "1 disc" is a count, and the usual one.
            (Token::Number(1), [DISC, next, ..]) if !next.is_value() => self.skip(1),
            _ => self.add(value),
        }
    }

    /// Whether a number begins the next item with only a space before it: "1-3 1-2", "1. 1 3 2. 1 2".
    fn begins_next_item(&self, value: Value, is_marked: bool, after: &[Token]) -> bool {
        let draft = &self.phrase.draft;
        if draft.len() < 2 || !self.behind().last().is_some_and(|token| token.is_value()) {
            return false;
        }
        let is_numbering = is_marked && draft.step().is_some_and(|step| value.follows(step));
        is_numbering
            || matches!(after, [joint, next, ..] if Some(*joint) == self.joint && next.is_value())
    }

    /// Whether two digits are two pegs: they are where the line has nothing but their like.
    fn is_pair(&self, digits: u8, after: &[Token]) -> bool {
        let are_pegs = usize::from((digits / 10).max(digits % 10)) <= self.rules.pegs();
        let rest = rest_of_line(after);
        let is_among_pairs =
            match rest.iter().position(|token| token.is_value()).map(|at| &rest[at..]) {
                Some(
                    [Token::TwoDigits(_), ..] | [Token::Number(_), Token::Stop | Token::Close, ..],
                ) => true,
                Some(_) => false,
                None => !self.phrase.has_words || self.phrase.draft.step().is_some(),
            };
        self.phrase.draft.is_empty() && self.words == 0 && are_pegs && is_among_pairs
    }

    pub(super) fn take_letter(&mut self, letter: Letter, case: Case, after: &[Token]) -> Flow {
        if self.is_list_marker(after) {
            return self.skip(2);
        }
        // In "to a free peg" the label is for what follows.
        let may_be_article = case == Case::Small && matches!(after, [Token::Unknown(_), ..]);
        let is_labelled = matches!(self.pending, Some(Role::From | Role::To)) && !may_be_article;
        if !is_labelled && !self.is_peg_next && self.is_word(letter, case, after) {
            self.count_word();
            return self.skip(1);
        }
        if !is_labelled && !self.phrase.draft.values().any(Value::is_peg) && self.is_state_next() {
            return Flow::End;
        }
        self.has_capital_peg |= case == Case::Capital;
        self.add(Value::Letter(letter))
    }

    /// Whether a letter is a word, as in "a disc", "I move" and "de A a C". One that could be is, if
    /// the clause has its two pegs without it.
    fn is_word(&self, letter: Letter, case: Case, after: &[Token]) -> bool {
        match (letter.sign(), after) {
            ('A', [DISC, next, ..]) => return !next.is_value(),
            ('I', [next, ..]) if next.is_word() && !next.is_link() => {
                // As a peg it has J, K or another Roman numeral beside it.
                let is_its_like = |token: &Token| matches!(token, Token::Letter(other, _) if "JKⅡⅢⅣ".contains(other.sign()));
                return !clause(after).iter().any(is_its_like)
                    && !self.phrase.draft.values().any(Value::is_peg);
            }
            (_, [Token::Letter(..), ..])
                if !self.phrase.has_words
                    && self.phrase.draft.is_empty()
                    && case == Case::Capital =>
            {
                return false;
            }
            (_, [next, ..]) if (next.is_word() || next.is_value()) && !next.is_link() => {}
            _ => return false,
        }
        if !self.could_be_word(letter, case) {
            return false;
        }
        let later = || clause(after).iter().copied().filter(|&token| value_of(token).is_some());
        let earlier_pegs = self.phrase.draft.values().filter(|value| value.is_peg()).count();
        let pegs = earlier_pegs + later().filter(|token| token.as_number().is_none()).count();
        let has_capital_peg = self.has_capital_peg
            || later().any(|token| matches!(token, Token::Letter(_, Case::Capital | Case::Paired)));
        let has_sure_letter = earlier_pegs > 0
            || later().any(|token| matches!(token, Token::Letter(letter, case) if !self.could_be_word(letter, case)));
        let ends_in_number = later().next_back().is_some_and(|last| last.as_number().is_some());
        let has_no_lettered_pegs =
            !has_sure_letter && (ends_in_number || (pegs == 0 && after[0].is_word()));
        (case == Case::Small && has_capital_peg)
            || (pegs > 0 && pegs % 2 == 0)
            || has_no_lettered_pegs
    }

    /// Whether a letter is an article, a pronoun or a preposition in some language.
    fn could_be_word(&self, letter: Letter, case: Case) -> bool {
        let is_among = |letters: &[u8]| letters.contains(&(b'A' + letter.0));
        match case {
            Case::Capital if !self.setting.is_in_capitals => is_among(b"IO"),
            Case::Capital | Case::Small => is_among(b"AEIKOSUVWYZ"),
            Case::Cyrillic => true,
            Case::Paired => false,
        }
    }
}
