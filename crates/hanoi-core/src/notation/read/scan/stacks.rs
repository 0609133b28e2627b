//! States as people and programs print them: `[[3, 2], [], [1]]`, `3 2 | | 1`, or a peg on each line.

use super::clause::{rest_of_line, until, value_of};
use super::token::Token;
use super::vocabulary::Meaning;
use crate::Rules;
use crate::notation::read::transcript::STACK_END;
use crate::notation::read::value::{Letter, Role, Value};
use crate::puzzle::{MAX_DISCS, MAX_PEGS};

/// The numbers of some stacks, each closed by [`STACK_END`].
#[derive(Clone)]
pub struct Printed {
    cells: [u8; 2 * MAX_DISCS + MAX_PEGS],
    length: usize,
    stacks: usize,
    /// How many tokens it takes.
    pub tokens: usize,
    /// Whether it may as well be a move, as `1 | 3 | 2` may.
    pub may_be_move: bool,
}

impl Default for Printed {
    fn default() -> Self {
        Self {
            cells: [0; 2 * MAX_DISCS + MAX_PEGS],
            length: 0,
            stacks: 0,
            tokens: 0,
            may_be_move: false,
        }
    }
}

impl Printed {
    /// The stacks, unless only some of the pegs were printed.
    pub fn whole(&self, rules: &Rules) -> Option<&[u8]> {
        (self.stacks == rules.pegs()).then(|| &self.cells[..self.length])
    }

    fn push(&mut self, cell: u8) -> Option<()> {
        *self.cells.get_mut(self.length)? = cell;
        self.length += 1;
        Some(())
    }

    /// Adds the stack that some tokens are.
    pub fn add_stack(&mut self, tokens: &[Token], rules: &Rules) -> Option<()> {
        for &token in tokens {
            match token.as_number() {
                // With fewer than ten discs, 321 is three of them.
                Some(number) if rules.discs() < 10 && number >= 10 => {
                    number.to_string().bytes().try_for_each(|digit| self.push(digit - b'0'))?;
                }
                Some(number) => self.push(number.min(u32::from(STACK_END) - 1) as u8)?,
                None if is_in_stack(token) || matches!(token, Token::Newline | Token::Point) => {}
                None => return None,
            }
        }
        self.stacks += 1;
        self.push(STACK_END)
    }

    fn piles(&self) -> impl Iterator<Item = &[u8]> {
        self.cells[..self.length].split(|&cell| cell == STACK_END).take(self.stacks)
    }

    /// Whether it has a stack for each peg and each disc once, counted from 1 or from 0.
    fn is_sound(&self, rules: &Rules) -> bool {
        let seen = self.piles().flatten().fold(0_u128, |seen, &disc| seen | 1 << disc.min(127));
        let all = (1 << rules.discs()) - 1;
        self.stacks == rules.pegs()
            && self.length == rules.discs() + self.stacks
            && (seen == all || seen == all << 1)
    }

    /// Whether its stacks so far are as long as moves are, and some number comes twice.
    fn is_list_of_moves(&self) -> bool {
        let cells = &self.cells[..self.length];
        let is_repeated = |at: usize| cells[at] != STACK_END && cells[..at].contains(&cells[at]);
        self.length <= 10
            && (0..self.length).any(is_repeated)
            && self.stacks > 1
            && self.piles().all(|pile| pile.len() > 1)
    }

    /// Whether it is a state, though perhaps a faulty one: no list of moves has such short items.
    fn is_no_list(&self, rules: &Rules) -> bool {
        self.stacks == rules.pegs() && self.piles().any(|pile| pile.len() < 2)
    }
}

fn is_in_stack(token: Token) -> bool {
    token.as_number().is_some()
        || matches!(
            token,
            Token::Comma
                | Token::Dash
                | Token::Word(Meaning::Empty | Meaning::Label(Role::Disc) | Meaning::Discs)
        )
}

/// The state that `tokens` begin with. `is_peg` says that a word for a peg came just before.
#[inline]
pub fn read_state(tokens: &[Token], is_peg: bool, rules: &Rules) -> Option<Printed> {
    match tokens {
        [Token::Open, Token::Letter(..), Token::Colon, ..] => by_peg(&tokens[1..], is_peg, rules)
            .map(|state| Printed { tokens: state.tokens + 1, ..state }),
        [Token::Open, ..] => in_brackets(tokens, rules),
        [label, Token::Colon | Token::Open | Token::Bar, ..] if label.is_value() => {
            by_peg(tokens, is_peg, rules).or_else(|| between_bars(tokens, rules))
        }
        [_, Token::Comma | Token::Close | Token::Newline, next, ..] if !next.is_value() => None,
        [Token::Number(_) | Token::TwoDigits(_) | Token::Bar | Token::Dash, ..] => {
            between_bars(tokens, rules)
        }
        _ => None,
    }
}

fn is_between_stacks(token: Token) -> bool {
    matches!(token, Token::Comma | Token::Semicolon | Token::Bar | Token::Newline)
}

/// How many tokens from `at` on `belong`.
fn span(tokens: &[Token], at: usize, belongs: impl Fn(Token) -> bool) -> usize {
    tokens[at..].iter().take(4 * MAX_DISCS).take_while(|&&token| belongs(token)).count()
}

/// Adds the stack in the brackets that open at `at`, and gives the place after them.
fn add_bracketed(state: &mut Printed, tokens: &[Token], at: usize, rules: &Rules) -> Option<usize> {
    tokens.get(at).filter(|&&token| token == Token::Open)?;
    let end = at + 1 + span(tokens, at + 1, |token| is_in_stack(token) || token == Token::Newline);
    tokens.get(end).filter(|&&token| token == Token::Close)?;
    state.add_stack(&tokens[at + 1..end], rules).map(|()| end + 1)
}

fn in_brackets(tokens: &[Token], rules: &Rules) -> Option<Printed> {
    let inner = 1 + span(tokens, 1, |token| token == Token::Newline);
    let is_wrapped = tokens.get(inner) == Some(&Token::Open);
    let (mut state, mut at) = (Printed::default(), if is_wrapped { inner } else { 0 });
    for _ in 0..rules.pegs() {
        state.tokens = add_bracketed(&mut state, tokens, at, rules)?;
        // A list of moves soon has more numbers than any state, and is given up on at once.
        (!state.is_list_of_moves()).then_some(())?;
        at = state.tokens + span(tokens, state.tokens, is_between_stacks);
    }
    if is_wrapped {
        state.tokens = at + 1;
        let is_closed = tokens.get(at) == Some(&Token::Close);
        return (is_closed && (state.is_sound(rules) || state.is_no_list(rules))).then_some(state);
    }
    let fills_line = || rest_of_line(tokens).len() == state.tokens;
    (state.is_sound(rules) || (state.is_no_list(rules) && fills_line())).then_some(state)
}

fn between_bars(tokens: &[Token], rules: &Rules) -> Option<Printed> {
    let length =
        span(tokens, 0, |token| is_in_stack(token) || matches!(token, Token::Bar | Token::Point));
    let row = &tokens[..length];
    let bars = row.iter().filter(|&&token| token == Token::Bar).count();
    let row = match row {
        _ if bars + 1 == rules.pegs() => row,
        [Token::Bar, inner @ .., Token::Bar] if bars == rules.pegs() + 1 => inner,
        _ => return None,
    };
    let mut state = Printed { tokens: length, ..Printed::default() };
    row.split(|&token| token == Token::Bar).try_for_each(|stack| state.add_stack(stack, rules))?;
    let has_empty_peg = state.piles().any(<[u8]>::is_empty);
    state.may_be_move = !has_empty_peg;
    let ends_line = rest_of_line(&tokens[length..]).is_empty();
    let is_faulty = ends_line && has_empty_peg && state.piles().any(|pile| pile.len() > 1);
    (state.is_sound(rules) || is_faulty).then_some(state)
}

/// Stacks that each follow the name of their peg. One alone is taken too, to be passed over.
fn by_peg(tokens: &[Token], is_peg: bool, rules: &Rules) -> Option<Printed> {
    let mut label = value_of(tokens[0])?;
    let mut state = Printed::default();
    state.tokens = add_labelled(&mut state, tokens, 0, rules)?;
    let is_sure = is_peg || label.is_peg();
    let first = state.clone();
    while state.stacks < rules.pegs() {
        // Past any remark and the words before the next label.
        let mut at = state.tokens;
        if tokens.get(at) == Some(&Token::Open) {
            at +=
                until(&tokens[at..], |token| matches!(token, Token::Close | Token::Newline)).len();
        }
        at += until(&tokens[at..], |token| token.is_value() || token == Token::Open).len();
        let next = tokens.get(at).and_then(|&token| value_of(token));
        let is_next = |next: &Value| match (label, *next) {
            (Value::Letter(Letter(before)), Value::Letter(Letter(after))) => before + 1 == after,
            _ => next.follows(label),
        };
        let Some((next, end)) = next
            .filter(is_next)
            .and_then(|next| Some((next, add_labelled(&mut state, tokens, at, rules)?)))
        else {
            return is_sure.then_some(first);
        };
        (label, state.tokens) = (next, end);
    }
    (is_sure
        || state.piles().any(<[u8]>::is_empty)
        || (state.is_sound(rules) && tokens[2] == Token::Open))
        .then_some(state)
}

/// Adds the stack whose label is at `at`, and gives the place after it.
fn add_labelled(state: &mut Printed, tokens: &[Token], at: usize, rules: &Rules) -> Option<usize> {
    let first = match tokens.get(at + 1)? {
        Token::Open if tokens[at].as_number().is_none() => at + 1,
        Token::Colon | Token::Bar => at + 2,
        _ => return None,
    };
    if tokens.get(first) == Some(&Token::Open) {
        let end = add_bracketed(state, tokens, first, rules)?;
        return (!tokens.get(end).is_some_and(|token| token.is_link())).then_some(end);
    }
    let end = first + span(tokens, first, is_in_stack);
    let is_over = match tokens[end..] {
        []
        | [
            Token::Newline
            | Token::Semicolon
            | Token::Stop
            | Token::Open
            | Token::Close
            | Token::Word(Meaning::Peg | Meaning::Tower),
            ..,
        ]
        | [Token::Letter(..), Token::Colon, ..] => true,
        [Token::Bar, ..] => tokens[at + 1] == Token::Colon,
        _ => false,
    };
    state.add_stack(&tokens[first..end], rules).filter(|()| is_over).map(|()| end)
}
