//! The grammar of a phrase: one item, with its number, its label and any remark, or else some prose.
//!
//! A word such as "from" labels the value after it, and values without a label keep their order.
//! Once a move is whole, what follows is a [remark].

mod punctuation;
mod remark;
mod values;
mod words;

use super::clause::{begins_with_value, clause, count_values};
use super::draft::Draft;
use super::stacks::read_state;
use super::token::Token;
use crate::Rules;
use crate::notation::read::transcript::{Cue, Link, ScrapKind};
use crate::notation::read::value::{Letter, Role, Value};

/// The most tokens in a phrase.
pub const MAX_PHRASE: usize = 256;

/// What came before a phrase.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub is_line_start: bool,
    /// Whether the text has no small letters, so that a capital may be a word.
    pub is_in_capitals: bool,
    /// The separator that ended the line's last item, and how many values that had.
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
    /// How many tokens it takes.
    pub length: usize,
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
        let is_linked = !matches!(shape.link, Link::None | Link::Dash) || draft.has(Role::From);
        if self.is_code || shape.wording.is_heading || (self.is_keyed && !is_linked) {
            return None;
        }
        if is_linked && (!draft.is_empty() || self.has_junk) {
            return Some(ScrapKind::Linked);
        }
        let is_one_number = draft.len() == 1 && draft.values().all(Value::is_number);
        if self.has_words {
            // "Move 3" heads a step.
            let is_heading = shape.wording.has_verb && is_one_number && !draft.has(Role::Disc);
            let has_part = shape.wording.has_verb || !draft.is_empty() || draft.step().is_some();
            return (has_part && !is_heading).then_some(ScrapKind::Sentence);
        }
        if self.has_junk || draft.values().any(Value::is_peg) {
            // "A B C" stands under a picture of the pegs.
            let is_alphabet =
                draft.values().zip(0..).all(|(value, place)| value == Value::Letter(Letter(place)));
            return (draft.len() < 3 || !is_alphabet).then_some(ScrapKind::Letters);
        }
        let kind =
            if is_one_number { ScrapKind::Number(self.last_number) } else { ScrapKind::Numbers };
        (!draft.is_empty()).then_some(kind)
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
    Phrase { length: parser.phrase.length.clamp(1, tokens.len()), ..parser.phrase }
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
    /// Whether a word such as "peg" came last.
    is_peg_next: bool,
    /// How many words there have been since any label, but for fillers.
    words: usize,
    /// How many brackets around the values are open.
    brackets: usize,
    /// The last sign between two values.
    joint: Option<Token>,
    has_capital_peg: bool,
}

impl<'a> Parser<'a> {
    fn take_next(&mut self) -> Flow {
        let (token, after) = (self.ahead()[0], &self.ahead()[1..]);
        let draft = &mut self.phrase.draft;
        match token {
            Token::Number(_) | Token::TwoDigits(_) => return self.take_number(token, after),
            Token::Letter(letter, case) => return self.take_letter(letter, case, after),
            Token::Word(meaning) => return self.take_word(meaning, after),
            Token::Unknown(class) => return self.take_unknown_word(class, after),
            Token::Comma | Token::Semicolon | Token::Bar | Token::Stop => {
                return self.take_separator(token, after);
            }
            Token::Colon => return self.take_colon(after),
            Token::Open => return self.take_bracket(after),
            Token::Newline => return self.take_line_break(after),
            Token::Comment if draft.is_empty() => draft.shape.wording.is_heading = true,
            Token::Comment => return self.skip_comment(),
            Token::Close if self.brackets > 0 && draft.len() < 2 => self.brackets -= 1,
            Token::Close => return self.end_after(token),
            Token::Arrow => (self.pending, draft.shape.link) = (Some(Role::To), Link::Arrow),
            Token::BackArrow => (self.pending, draft.shape.link) = (Some(Role::From), Link::Arrow),
            Token::Dash if !draft.is_empty() && begins_with_value(after) => {
                (self.joint, draft.shape.link) = (Some(token), Link::Dash);
            }
            Token::Dash => {}
            // The fraction of a time, say, beside the pegs.
            Token::Point if self.phrase.is_keyed => return self.skip(2),
            Token::Junk | Token::Point => self.phrase.has_junk = true,
        }
        self.skip(1)
    }

    #[inline]
    fn ahead(&self) -> &'a [Token] {
        &self.tokens[self.phrase.length.min(self.tokens.len())..]
    }

    #[inline]
    fn behind(&self) -> &'a [Token] {
        &self.tokens[..self.phrase.length]
    }

    #[inline]
    fn skip(&mut self, count: usize) -> Flow {
        self.phrase.length += count;
        Flow::GoOn
    }

    fn end_after(&mut self, token: Token) -> Flow {
        (self.phrase.length, self.phrase.ended_by) = (self.phrase.length + 1, Some(token));
        Flow::End
    }

    fn skip_comment(&mut self) -> Flow {
        self.skip(self.ahead().iter().take_while(|&&token| token != Token::Newline).count());
        Flow::End
    }

    /// Whether nothing has been said yet.
    fn is_at_start(&self) -> bool {
        self.words == 0 && self.phrase.draft.is_empty() && self.phrase.draft.step().is_none()
    }

    /// Whether the token before `after` marks an item of a list, like "a)" or "iv.".
    fn is_list_marker(&self, after: &[Token]) -> bool {
        self.setting.is_line_start
            && self.brackets == 0
            && self.is_at_start()
            && matches!(after, [Token::Close | Token::Stop, rest @ ..] if count_values(clause(rest)) > 1)
    }

    /// Whether a printed state comes next, which ends the phrase.
    fn is_state_next(&self) -> bool {
        self.phrase.length > 0
            && self.brackets == 0
            && read_state(self.ahead(), self.is_peg_next, self.rules).is_some()
    }
}
