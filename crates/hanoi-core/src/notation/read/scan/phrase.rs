//! The grammar of a phrase: one item, with its number, its label and any remark, or else some prose.

use super::clause::{
    Surroundings, addition, begins_with_value, clause, count_values, holds_move, is_letter_a_word,
    key, past_line_breaks, past_slight_words, rest_of_line, until, value_of,
};
use super::draft::Draft;
use super::stacks::begins_with_state;
use super::tokens::{Case, Token};
use super::vocabulary::Meaning;
use crate::Rules;
use crate::notation::read::transcript::{Cue, Link, ScrapKind};
use crate::notation::read::value::{Role, Size, Value};

/// The most tokens in a phrase.
pub const MAX_PHRASE: usize = 256;
/// The count of "all the discs", which no move can carry unless it says how many they are.
const SEVERAL: Value = Value::Number(u8::MAX);

/// What came before a phrase on its line.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub is_line_start: bool,
    pub is_line_in_capitals: bool,
    /// The separator that ended the last item, and how many values that had.
    pub last_item: Option<(Token, usize)>,
}

/// What a phrase turned out to hold.
#[derive(Default)]
#[allow(
    clippy::struct_excessive_bools,
    reason = "each is a sign that a phrase may or may not have"
)]
pub struct Phrase {
    pub draft: Draft,
    /// How many tokens it takes, and how many of those end a line.
    pub length: usize,
    pub line_breaks: u32,
    pub ended_by: Option<Token>,
    pub cue: Option<Cue>,
    pub has_words: bool,
    pub has_gap: bool,
    pub has_junk: bool,
    pub is_code: bool,
    /// Whether its values follow keys, as in `from: 0, to: 2`.
    is_keyed: bool,
    last_number: u32,
}

impl Phrase {
    /// What it is a scrap of, given that it makes no move.
    pub fn scrap_kind(&self) -> Option<ScrapKind> {
        let (draft, shape) = (&self.draft, &self.draft.shape);
        let is_linked = matches!(shape.link, Link::Arrow | Link::Word) || draft.has(Role::From);
        let is_alphabet = (0..)
            .zip(draft.values())
            .all(|(place, value)| matches!(value, Value::Letter(letter) if letter.0 == place));
        let is_one_number = draft.len() == 1 && draft.values().all(Value::is_number);
        Some(match () {
            () if shape.wording.is_heading || self.is_keyed && !is_linked => return None,
            () if is_linked && (!draft.is_empty() || self.has_junk) => ScrapKind::Linked,
            () if shape.wording.has_verb && is_one_number && !draft.has(Role::Disc) => return None,
            () if shape.wording.has_verb
                || (self.has_words && (!draft.is_empty() || draft.step().is_some())) =>
            {
                ScrapKind::Sentence
            }
            // The letters under a picture of the pegs.
            () if self.has_words || (draft.len() > 2 && is_alphabet) => return None,
            () if draft.values().any(Value::is_peg) || self.has_junk => ScrapKind::Letters,
            () if is_one_number => ScrapKind::Number(self.last_number),
            () if !draft.is_empty() => ScrapKind::Numbers,
            () => return None,
        })
    }
}

/// Reads the phrase that `tokens` begin with. It takes at least one of them.
pub fn read_phrase(tokens: &[Token], setting: Setting, rules: &Rules) -> Phrase {
    let mut parser = Parser {
        tokens,
        setting,
        rules,
        phrase: Phrase::default(),
        pending: None,
        is_peg_next: false,
        words: 0,
        brackets: 0,
        joint: None,
        has_capital_peg: false,
    };
    while parser.phrase.length < MAX_PHRASE.min(tokens.len()) && parser.take_next() == Flow::GoOn {
        if !parser.phrase.is_keyed && parser.phrase.draft.is_closed() {
            parser.take_remark();
            break;
        }
    }
    parser.phrase.length = parser.phrase.length.max(1);
    parser.phrase
}

#[derive(PartialEq, Eq)]
enum Flow {
    GoOn,
    End,
}

struct Parser<'a> {
    tokens: &'a [Token],
    setting: Setting,
    rules: &'a Rules,
    phrase: Phrase,
    /// The role that a word has given to the next value.
    pending: Option<Role>,
    is_peg_next: bool,
    words: usize,
    /// How many brackets around the values are open.
    brackets: usize,
    /// The last sign between two values.
    joint: Option<Token>,
    has_capital_peg: bool,
}

impl<'a> Parser<'a> {
    fn ahead(&self) -> &'a [Token] {
        &self.tokens[self.phrase.length.min(self.tokens.len())..]
    }

    fn draft(&mut self) -> &mut Draft {
        &mut self.phrase.draft
    }

    fn skip(&mut self, count: usize) -> Flow {
        self.phrase.length += count;
        Flow::GoOn
    }

    fn end_after(&mut self, token: Token) -> Flow {
        (self.phrase.length, self.phrase.ended_by) = (self.phrase.length + 1, Some(token));
        Flow::End
    }

    fn take_next(&mut self) -> Flow {
        let ahead = self.ahead();
        let (token, after) = (ahead[0], &ahead[1..]);
        match token {
            Token::Number(_) | Token::TwoDigits(_) => return self.take_number(token, after),
            Token::Letter(..) => return self.take_letter(),
            Token::Word(meaning) => return self.take_word(meaning, after),
            Token::Comma | Token::Semicolon | Token::Bar | Token::Stop => {
                return self.take_separator(token, after);
            }
            Token::Colon => return self.take_colon(after),
            Token::Open => return self.take_bracket(after),
            Token::Newline => return self.take_line_break(after),
            Token::Comment if self.phrase.draft.is_empty() => {
                self.draft().shape.wording.is_heading = true;
            }
            Token::Comment => return self.skip_comment(),
            Token::Close if self.brackets > 0 && self.phrase.draft.len() < 2 => self.brackets -= 1,
            Token::Close => return self.end_after(token),
            Token::Unknown(_) if self.is_list_marker(after) => return self.skip(2),
            Token::Unknown(class) => {
                self.note_word();
                self.draft().shape.wording.unknown |= 1 << class;
            }
            Token::Arrow => (self.pending, self.draft().shape.link) = (Some(Role::To), Link::Arrow),
            Token::BackArrow => {
                (self.pending, self.draft().shape.link) = (Some(Role::From), Link::Arrow);
            }
            Token::Dash if !self.phrase.draft.is_empty() && begins_with_value(after) => {
                (self.joint, self.draft().shape.link) = (Some(token), Link::Dash);
            }
            Token::Dash => {}
            Token::Point if self.phrase.is_keyed => return self.skip(2),
            Token::Junk | Token::Point => self.phrase.has_junk = true,
        }
        self.skip(1)
    }

    fn note_word(&mut self) {
        (self.words, self.phrase.has_words) = (self.words + 1, true);
        // A disc's or a step's number follows its word directly, and a peg nearly so.
        self.pending =
            self.pending.filter(|role| matches!(role, Role::From | Role::To | Role::Other));
        self.is_peg_next = false;
    }

    /// Whether the token before `after` marks an item of a list, like "a)" or "iv.".
    fn is_list_marker(&self, after: &[Token]) -> bool {
        self.setting.is_line_start
            && self.words == 0
            && self.phrase.draft.is_empty()
            && matches!(after, [Token::Close | Token::Stop, rest @ ..] if count_values(clause(rest)) > 1)
    }

    fn add(&mut self, value: Value) -> Flow {
        match (self.pending.take(), std::mem::take(&mut self.is_peg_next)) {
            (Some(role), _) => self.draft().add(role, value),
            (None, true) => self.draft().add_peg(value),
            (None, false) => self.draft().add_bare(value),
        }
        self.skip(1)
    }

    fn take_number(&mut self, token: Token, after: &[Token]) -> Flow {
        let number = token.as_number().unwrap_or_default();
        let (value, draft) = (Value::number(number), &self.phrase.draft);
        self.phrase.last_number = number;
        if self.pending.is_some() || self.is_peg_next {
            return if self.is_peg_next && self.is_state_next() {
                Flow::End
            } else {
                self.add(value)
            };
        }
        let is_marked = match after {
            [Token::Stop, ..] => true,
            [Token::Close, ..] => self.brackets == 0,
            _ => false,
        };
        if is_marked && draft.is_empty() && draft.step().is_none() && self.words < 3 {
            self.draft().add(Role::Step, value);
            return self.skip(2);
        }
        if self.is_next_item(value, is_marked, after) || self.is_state_next() {
            return Flow::End;
        }
        match (token, after) {
            (Token::TwoDigits(digits), _) if self.is_pair(digits, after) => {
                self.draft().add_peg(Value::Number(digits / 10));
                self.draft().add_peg(Value::Number(digits % 10));
                self.draft().shape.link = Link::Digits;
                self.skip(1);
                Flow::End
            }
            (
                _,
                [Token::Word(Meaning::Discs), ..]
                | [
                    Token::Word(Meaning::Size(_)) | Token::Unknown(_),
                    Token::Word(Meaning::Discs),
                    ..,
                ],
            ) => {
                self.draft().add(Role::Count, value);
                self.skip(1)
            }
            (Token::Number(1), [Token::Word(Meaning::Label(Role::Disc)), next, ..])
                if !next.is_value() =>
            {
                self.skip(1)
            }
            _ => self.add(value),
        }
    }

    /// Whether a number begins the next item, with only a space before it: "1-3 1-2", "1. 1 3 2. 1 2".
    fn is_next_item(&self, value: Value, is_marked: bool, after: &[Token]) -> bool {
        let draft = &self.phrase.draft;
        if draft.len() < 2 || !self.tokens[self.phrase.length - 1].is_value() {
            return false;
        }
        let is_numbering = is_marked && draft.step().is_some_and(|step| value.follows(step));
        is_numbering
            || matches!(after, [joint, next, ..] if Some(*joint) == self.joint && next.is_value())
    }

    /// Whether two digits are two pegs: they are where the line has nothing but their like.
    fn is_pair(&self, digits: u8, after: &[Token]) -> bool {
        let are_pegs =
            |digits: u8| usize::from((digits / 10).max(digits % 10)) <= self.rules.pegs();
        let rest = rest_of_line(after);
        let is_among_pairs =
            match rest.iter().position(|token| token.is_value()).map(|at| &rest[at..]) {
                Some(
                    [Token::TwoDigits(_), ..] | [Token::Number(_), Token::Stop | Token::Close, ..],
                ) => true,
                Some(_) => false,
                None => !self.phrase.has_words || self.phrase.draft.step().is_some(),
            };
        self.phrase.draft.is_empty() && self.words == 0 && are_pegs(digits) && is_among_pairs
    }

    fn is_state_next(&self) -> bool {
        self.phrase.length > 0
            && self.brackets == 0
            && begins_with_state(self.ahead(), self.is_peg_next, self.rules)
    }

    fn take_letter(&mut self) -> Flow {
        let ahead = self.ahead();
        let Token::Letter(letter, case) = ahead[0] else { return Flow::End };
        if self.is_list_marker(&ahead[1..]) {
            return self.skip(2);
        }
        let is_labelled = matches!(self.pending, Some(Role::From | Role::To))
            && !matches!(ahead.get(1), Some(Token::Unknown(_)) if case == Case::Small);
        let is_word = || {
            let pegs = self.phrase.draft.values().filter(|value| value.is_peg()).count();
            let (has_capital_peg, is_line_in_capitals) =
                (self.has_capital_peg, self.setting.is_line_in_capitals);
            is_letter_a_word(ahead, Surroundings { pegs, has_capital_peg, is_line_in_capitals })
        };
        if !is_labelled && !self.is_peg_next && is_word() {
            self.note_word();
            return self.skip(1);
        }
        if !is_labelled && self.is_state_next() {
            return Flow::End;
        }
        self.has_capital_peg |= case == Case::Capital;
        self.add(Value::Letter(letter))
    }

    fn take_word(&mut self, meaning: Meaning, after: &[Token]) -> Flow {
        if let Some(role) = meaning.as_heading().and_then(|_| key(self.ahead())) {
            return self.take_key(role, after);
        }
        let earlier = self.pending;
        match meaning {
            Meaning::Filler => {
                self.phrase.has_words = true;
                return self.skip(1);
            }
            Meaning::Gap if self.phrase.length == 0 || self.phrase.draft.is_empty() => {
                self.phrase.has_gap = true;
                return if self.words == 0 {
                    self.end_after(Token::Word(meaning))
                } else {
                    self.skip(1)
                };
            }
            Meaning::Gap => return Flow::End,
            Meaning::Named(peg) if self.is_named_peg(after) => return self.add(peg.into()),
            _ => self.note_word(),
        }
        let is_peg_word_next =
            matches!(after.first(), Some(Token::Word(Meaning::Peg | Meaning::Tower)));
        match meaning {
            // As in "to disc 2" and "disc #2".
            Meaning::Label(Role::Disc)
                if matches!(earlier, Some(Role::From | Role::To))
                    && self.phrase.draft.has(Role::Disc) =>
            {
                if let Some(Value::Number(disc)) = after.first().and_then(|&token| value_of(token))
                {
                    self.skip(1);
                    return self.add(Value::UnderDisc(disc));
                }
            }
            Meaning::Label(Role::Step) if earlier.is_some() => self.pending = earlier,
            Meaning::Label(Role::Disc)
                if !after.first().is_some_and(|&next| {
                    next.is_value()
                        || matches!(next, Token::Open | Token::Word(Meaning::Label(Role::Step)))
                }) =>
            {
                // "Disc number 2" and "disc of size 2", but not "the disc on 1".
                let is_numbered = after.first() == Some(&Token::Word(Meaning::Filler))
                    && count_values(clause(after)) > 2;
                self.pending = is_numbered.then_some(Role::Disc);
            }
            Meaning::Label(role) => {
                self.pending = Some(role);
                if role == Role::To && self.phrase.draft.shape.link != Link::Arrow {
                    self.draft().shape.link = Link::Word;
                }
            }
            Meaning::Verb => (self.pending, self.draft().shape.wording.has_verb) = (None, true),
            Meaning::Tower if self.is_whole_tower(after) => self.draft().add(Role::Count, SEVERAL),
            Meaning::Peg | Meaning::Tower => self.is_peg_next = true,
            Meaning::Discs => return self.take_discs(after),
            Meaning::Ordinal(place) if is_peg_word_next => return self.add(Value::PegAt(place)),
            Meaning::Cardinal(count) => self.draft().add(Role::Count, Value::Number(count)),
            Meaning::Size(size) => self.draft().describe_disc(Value::Sized(size)),
            Meaning::Named(_)
                if after.first() == Some(&Token::Word(Meaning::Label(Role::Disc))) =>
            {
                self.draft().describe_disc(Value::Sized(Size::Medium));
            }
            Meaning::Color(_) if is_peg_word_next => {}
            Meaning::Color(color) if self.phrase.draft.shape.color.is_some() => {
                return self.add(Value::UnderColor(color));
            }
            Meaning::Color(color) => {
                self.draft().shape.color = Some(color);
                self.draft().describe_disc(Value::Colored);
            }
            Meaning::Doubt => self.draft().shape.wording.is_doubted = true,
            Meaning::Answer => {
                (self.phrase.cue, self.pending) = (
                    Some(Cue::Answer),
                    Some(Role::Other).filter(|_| matches!(after, [_, Token::Colon, ..])),
                );
            }
            Meaning::Example => self.phrase.cue = self.phrase.cue.max(Some(Cue::Example)),
            Meaning::Code | Meaning::Definition => self.phrase.is_code = true,
            _ => {}
        }
        self.skip(1)
    }

    fn take_key(&mut self, role: Role, after: &[Token]) -> Flow {
        if self.phrase.draft.has(role) {
            return Flow::End;
        }
        (self.phrase.is_keyed, self.pending) = (true, Some(role));
        if role == Role::To {
            self.draft().shape.link = Link::Word;
        }
        let words = until(after, |token| token == Token::Colon).len();
        let value = past_slight_words(&after[words + 1..]);
        self.skip(1 + after.len() - value.len());
        value_of(value[0]).map_or(Flow::End, |value| self.add(value))
    }

    /// Whether a word such as "left" or "source" is a peg here, as it is not in "from source A".
    fn is_named_peg(&self, after: &[Token]) -> bool {
        let after = past_slight_words(after);
        if after.first().is_some_and(|token| token.is_value()) && count_values(clause(after)) != 2 {
            return false;
        }
        let next_value = rest_of_line(after).iter().rev().find_map(|&token| value_of(token));
        let is_named = |value: Value| value.is_peg() && !matches!(value, Value::Letter(_));
        self.pending.is_some_and(|role| matches!(role, Role::From | Role::To))
            || next_value.is_some_and(is_named) && self.phrase.draft.values().all(Value::is_number)
            || self.phrase.draft.values().any(is_named)
    }

    /// Whether "tower" is all the discs, as in "move the tower from A", and not a peg.
    fn is_whole_tower(&self, after: &[Token]) -> bool {
        self.pending.is_none()
            && matches!(
                past_slight_words(after).first(),
                Some(Token::Word(Meaning::Label(Role::From)))
            )
    }

    /// Takes "discs 1 and 2" or "discs 1–3" as a count, unless there is one.
    fn take_discs(&mut self, after: &[Token]) -> Flow {
        let listed = until(after, |token| {
            token.as_number().is_none()
                && !matches!(
                    token,
                    Token::Dash
                        | Token::Comma
                        | Token::Word(Meaning::Filler | Meaning::Label(Role::Other))
                )
        });
        let numbers = || listed.iter().filter_map(|token| token.as_number());
        let are_pegs_left = count_values(rest_of_line(&after[listed.len()..])) > 1;
        let count = match (numbers().min(), numbers().max()) {
            (Some(least), Some(most)) if are_pegs_left && least < most => {
                Value::number((most - least).saturating_add(1))
            }
            _ => SEVERAL,
        };
        if self.phrase.draft.shape.count.is_none() {
            self.draft().add(Role::Count, count);
        }
        self.skip(1 + if are_pegs_left { listed.len() } else { 0 })
    }

    fn take_separator(&mut self, token: Token, after: &[Token]) -> Flow {
        let draft = &self.phrase.draft;
        let is_over = match token {
            _ if self.phrase.is_keyed => token == Token::Stop,
            Token::Stop if draft.is_empty() => self.phrase.has_words,
            // "Take disc 1 from A. Put it on C."
            Token::Stop => !(draft.has(Role::From) && count_values(clause(after)) == 1),
            _ if draft.is_empty() => false,
            _ if self.pending == Some(Role::To) => true,
            _ if draft.len() > 1
                && draft.has(Role::Disc)
                && self.brackets == 0
                && clause(after).contains(&Token::Word(Meaning::Label(Role::Disc))) =>
            {
                true
            }
            _ => self.is_among_its_like(token, after),
        };
        if is_over {
            return self.end_after(token);
        }
        if !draft.is_empty() {
            self.joint = Some(token);
        }
        (self.pending, self.is_peg_next) = (None, false);
        self.skip(1)
    }

    /// Whether a separator parts items with as many values as this one, as in "1 3, 1 2".
    fn is_among_its_like(&self, separator: Token, after: &[Token]) -> bool {
        let draft = &self.phrase.draft;
        if self.joint == Some(separator) || draft.has(Role::From) {
            return false;
        }
        let after = past_line_breaks(after);
        let next = || {
            until(after, |token| {
                token == separator
                    || matches!(
                        token,
                        Token::Semicolon | Token::Newline | Token::Open | Token::Close
                    )
            })
        };
        let values = draft.len() + usize::from(draft.step().is_some());
        match draft.len() {
            // A lone peg among whole moves.
            1 => !draft.values().all(Value::is_number) && self.words == 0 && holds_move(next()),
            _ => {
                self.setting.last_item == Some((separator, values))
                    || count_values(next()) == values
            }
        }
    }

    /// A colon ends a label, of which only the move's number or its disc matters.
    fn take_colon(&mut self, after: &[Token]) -> Flow {
        if rest_of_line(after).is_empty() {
            self.draft().shape.wording.is_heading = true;
            return self.end_after(Token::Colon);
        }
        let is_number_last =
            self.tokens[..self.phrase.length].iter().rev().take(2).any(|token| token.is_value());
        let is_numbered = self.phrase.draft.len() == 1 || self.phrase.draft.step().is_some();
        if self.phrase.is_keyed {
            self.pending = Some(Role::Other);
        } else if self.phrase.has_words {
            let kept = usize::from(is_number_last && self.words < 3);
            let shape = &mut self.phrase.draft.shape;
            shape.wording.has_label |= std::mem::take(&mut shape.wording.unknown) != 0 && kept == 0;
            shape.count = shape.count.filter(|&count| usize::from(count) <= self.rules.lift());
            self.draft().trim_label(kept);
            (self.words, self.pending, self.phrase.is_code) = (0, None, false);
        }
        self.draft().shape.wording.has_numbered_label |= is_numbered && is_number_last;
        self.skip(1)
    }

    /// A bracket holds the item, one of its values, or an aside.
    fn take_bracket(&mut self, after: &[Token]) -> Flow {
        if self.is_state_next() {
            return Flow::End;
        }
        let inside = until(after, |token| matches!(token, Token::Open | Token::Close));
        let is_begun = self.phrase.length > 0;
        if after.get(inside.len()) != Some(&Token::Close) {
            // It holds a list, unless it holds a number and then a pair.
            let is_list = count_values(inside) != 1;
            return if is_list && is_begun { Flow::End } else { self.skip(1) };
        }
        let draft = &self.phrase.draft;
        let is_first = draft.is_empty() && draft.step().is_none() && self.words == 0;
        let leads_into_move = || count_values(rest_of_line(&after[inside.len() + 1..])) > 1;
        match *inside {
            [Token::Number(_) | Token::TwoDigits(_) | Token::Letter(_, Case::Small)]
                if is_first && leads_into_move() =>
            {
                if let Some(number) = inside[0].as_number() {
                    self.draft().add(Role::Step, Value::number(number));
                }
            }
            [only] if only.is_value() && (self.pending.is_some() || only.as_number().is_none()) => {
                return self.enter_bracket();
            }
            _ if addition(inside).is_some() => self.add_to_move(inside),
            [] if is_begun => return Flow::End,
            _ if count_values(inside) > 1
                && (draft.shape.count.is_none() || !leads_into_move())
                && !draft.has(Role::From) =>
            {
                self.pending = None;
                return self.enter_bracket();
            }
            _ if is_first && !leads_into_move() => return self.enter_bracket(),
            _ => {}
        }
        self.skip_aside(inside)
    }

    fn enter_bracket(&mut self) -> Flow {
        self.brackets += 1;
        self.skip(1)
    }

    fn skip_aside(&mut self, inside: &[Token]) -> Flow {
        self.phrase.line_breaks +=
            inside.iter().filter(|&&token| token == Token::Newline).count() as u32;
        self.skip(inside.len() + 2)
    }

    fn add_to_move(&mut self, clause: &[Token]) {
        if let Some((role, value)) =
            addition(clause).filter(|&(role, _)| !self.phrase.draft.has(role))
        {
            self.draft().add(role, value);
        }
    }

    /// An item runs over several lines if it is indented JSON, or has a key on each.
    fn take_line_break(&mut self, after: &[Token]) -> Flow {
        let before =
            self.tokens[..self.phrase.length].iter().rfind(|&&token| token != Token::Newline);
        let after = past_line_breaks(after);
        let is_in_brackets = self.brackets > 0
            && (matches!(before, Some(Token::Open | Token::Comma))
                || after.first() == Some(&Token::Close));
        let has_more_keys =
            self.phrase.is_keyed && key(after).is_some_and(|role| !self.phrase.draft.has(role));
        if !is_in_brackets && !has_more_keys {
            return Flow::End;
        }
        self.phrase.line_breaks += 1;
        self.skip(1)
    }

    fn skip_comment(&mut self) -> Flow {
        self.skip(self.ahead().iter().take_while(|&&token| token != Token::Newline).count());
        Flow::End
    }

    /// Takes what follows a whole move, up to where the next one might begin.
    fn take_remark(&mut self) {
        let is_bare = self.phrase.draft.shape.link == Link::None;
        let mut unknown_words = 0;
        while self.phrase.length < MAX_PHRASE {
            let ahead = self.ahead();
            let remark = until(clause(ahead), |token| {
                matches!(token, Token::Colon | Token::Word(Meaning::Gap))
            });
            match *remark {
                [] => {}
                [link, next, ..] if link.is_link() && next.is_value() => self.draft().spoil(),
                [Token::Letter(..)] if is_bare => self.draft().spoil(),
                _ if addition(clause(ahead)).is_some() => {
                    self.add_to_move(clause(ahead));
                    self.skip(clause(ahead).len());
                    continue;
                }
                [number] if is_bare && number.is_value() => {
                    self.draft().add_bare(Value::number(number.as_number().unwrap_or_default()));
                }
                _ if holds_move(remark) || self.is_state_next() => return,
                _ => {}
            }
            for &token in remark {
                unknown_words += usize::from(matches!(token, Token::Unknown(_)));
                let wording = &mut self.phrase.draft.shape.wording;
                wording.is_doubted |= !self.phrase.has_junk
                    && matches!(token, Token::Junk | Token::Word(Meaning::Doubt));
                wording.has_remark = unknown_words > 1;
            }
            self.skip(remark.len());
            if self.pass_punctuation(is_bare) == Flow::End {
                return;
            }
        }
    }

    /// Passes the sign after a remark, and says whether what follows still belongs to the move.
    fn pass_punctuation(&mut self, is_bare: bool) -> Flow {
        let Some((&token, after)) = self.ahead().split_first() else { return Flow::End };
        let inside =
            until(after, |token| matches!(token, Token::Open | Token::Close | Token::Newline));
        match token {
            Token::Comment => self.skip_comment(),
            Token::Open
                if after.get(inside.len()) == Some(&Token::Close) && !self.is_state_next() =>
            {
                self.add_to_move(inside);
                self.skip_aside(inside)
            }
            Token::Colon if rest_of_line(after).is_empty() => self.take_colon(after),
            Token::Comma | Token::Semicolon | Token::Bar | Token::Colon => {
                let is_last_column = is_bare
                    && matches!(rest_of_line(after), [last] | [last, Token::Close, ..] | [last, Token::Bar] if last.is_value());
                let adds =
                    addition(clause(after)).is_some_and(|(role, _)| !self.phrase.draft.has(role));
                if is_last_column || adds { self.skip(1) } else { self.end_after(token) }
            }
            Token::Stop | Token::Close => self.end_after(token),
            _ => Flow::End,
        }
    }
}
