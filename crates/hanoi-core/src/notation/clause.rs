//! The grammar of a move.
//!
//! A value takes the role that the last word gave it: "disc", "from", "to" or an arrow, a key in
//! JSON, the heading of its column. Values without one are taken in order as disc, from, to,
//! where the disc may be left out.

use super::tokens::{Place, Role, Token};

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub line: u32,
    pub disc: Option<u32>,
    /// Whether `disc` was a bare number in front, which may turn out to be the move's own number.
    pub disc_is_bare: bool,
    pub from: Option<Place>,
    pub to: Place,
    pub count: Option<u32>,
}

/// The values of one move, as far as they have been read.
#[derive(Default)]
pub struct Clause {
    line: u32,
    disc: Option<u32>,
    from: Option<Place>,
    to: Option<Place>,
    count: Option<u32>,
    loose: [Option<Place>; 4],
}

fn number(place: Place) -> Option<u32> {
    if let Place::Number(number) = place { Some(number) } else { None }
}

impl Clause {
    fn is_empty(&self) -> bool {
        self.line == 0
    }

    /// Whether a value in this role must belong to the next move.
    fn is_closed_to(&self, role: Option<Role>) -> bool {
        match role {
            Some(Role::Disc) => self.to.is_some() && self.disc.is_some(),
            Some(Role::From) => self.from.is_some(),
            Some(Role::Count) => false,
            _ => self.to.is_some(),
        }
    }

    /// Takes in a value, unless it has no place here.
    pub fn take(&mut self, role: Option<Role>, value: Place, line: u32) -> Option<()> {
        self.line = if self.is_empty() { line } else { self.line };
        match role {
            Some(Role::Disc) if self.disc.is_some() => {
                self.take(None, Place::Disc(number(value)?), line)?;
            }
            Some(Role::Disc) => self.disc = Some(number(value)?),
            Some(Role::Count) => self.count = Some(number(value)?),
            Some(Role::From) => self.from = Some(value),
            Some(Role::To) => self.to = Some(value),
            Some(Role::Step | Role::FirstPeg) => {}
            None => *self.loose.iter_mut().find(|slot| slot.is_none())? = Some(value),
        }
        Some(())
    }

    /// The move, if the values make one.
    pub fn finish(self) -> Option<Written> {
        let mut loose = self.loose.into_iter().flatten();
        let (mut disc, mut disc_is_bare) = (self.disc, false);
        // A number after two letters can only be the disc.
        if let [Some(Place::Peg(_)), Some(Place::Peg(_)), Some(Place::Number(last)), None] =
            self.loose
        {
            disc = loose.next_back().map(|_| last);
        }
        let to = self.to.or_else(|| loose.next_back().filter(|_| self.from.is_none()))?;
        // Beside a lettered peg a number is a disc, as in "1 to C".
        let is_disc = |place| number(place).is_some() && matches!(to, Place::Peg(_));
        let from = self.from.or_else(|| {
            loose
                .clone()
                .next_back()
                .filter(|&place| !is_disc(place))
                .and_then(|_| loose.next_back())
        });
        if let (None, Some(first)) = (disc, loose.clone().next_back()) {
            (disc, disc_is_bare) = (Some(number(first)?), loose.clone().count() == 1);
            loose.next_back();
        }
        // One more number in front is the move's own.
        let is_whole = loose.clone().count() <= 1 && loose.all(|place| number(place).is_some());
        let has_source = from.is_some() || (disc.is_some() && self.to.is_some());
        (is_whole && has_source).then_some(Written {
            line: self.line,
            disc,
            disc_is_bare,
            from,
            to,
            count: self.count,
        })
    }
}

/// Adds the moves in some tokens to `moves`, or fails with the line of one that cannot be read.
pub fn read_moves(tokens: &[Token], lines: &[u32], moves: &mut Vec<Written>) -> Result<(), u32> {
    let mut clause = Clause::default();
    let mut role = None;
    let mut finish = |clause: &mut Clause| {
        let line = clause.line;
        if !clause.is_empty() {
            moves.push(std::mem::take(clause).finish().ok_or(line)?);
        }
        Ok::<_, u32>(())
    };
    let joint = row_joint(tokens);
    let is_keyed =
        tokens.windows(2).take(32).any(|pair| pair == [Token::Role(Role::To), Token::Colon]);
    let mut is_linked = false;
    for (at, (&token, &line)) in tokens.iter().zip(lines).enumerate() {
        let (before, after) = (at.checked_sub(1).map(|before| tokens[before]), &tokens[at + 1..]);
        let is_value_next = matches!(
            after.iter().take(4).find(|&&next| next != Token::Filler),
            Some(Token::Value(_))
        );
        let value = match (token, after) {
            (Token::Either(_, key), [Token::Colon, ..]) => {
                role = Some(key);
                continue;
            }
            // A key that means nothing here takes its value with it.
            (Token::Word | Token::Verb, [Token::Colon, ..]) if is_keyed => {
                role = Some(Role::Step);
                continue;
            }
            // As in "from source A".
            (Token::Either(..), _) if is_value_next || clause.to.is_some() => continue,
            (Token::Value(value) | Token::Either(value, _), _) => value,
            (Token::Verb, _) if clause.to.is_some() => {
                finish(&mut clause)?;
                continue;
            }
            (Token::Separator(_), _) if Some(token) == joint => {
                finish(&mut clause)?;
                continue;
            }
            _ => {
                role = role_after(
                    token,
                    role,
                    before.filter(|_| clause.loose[0].is_some() && is_value_next),
                )
                .map_err(|()| line)?;
                continue;
            }
        };

        let is_free = role.is_none() && (clause.is_empty() || clause.to.is_some());
        let numbers_a_move = match after {
            [Token::Dot | Token::Colon, Token::Value(_)] | [Token::Dot] => false,
            [Token::Dot | Token::Colon | Token::Verb | Token::Role(Role::Disc), ..]
            | [Token::Dash, Token::Verb | Token::Value(Place::Peg(_)), ..]
            | [Token::Dash, Token::Value(_), Token::Role(Role::To) | Token::Arrow, ..] => is_free,
            _ => false,
        };
        match after {
            _ if number(value).is_none() && role == Some(Role::Disc) => role = None,
            [Token::Discs, ..] if role.is_none() => role = Some(Role::Count),
            _ if numbers_a_move && number(value).is_some() => role = Some(Role::Step),
            _ => {}
        }
        let is_named_later =
            role == Some(Role::Step) && matches!(before, Some(Token::Colon | Token::Role(_)));
        if clause.is_closed_to(role) && !is_named_later {
            finish(&mut clause)?;
        }
        is_linked |= role == Some(Role::To);
        if role != Some(Role::Step) {
            clause.take(role, value, line).ok_or(line)?;
        }
        role = None;
    }
    // Bare values after a written-out move are something else, such as a state.
    if matches!(role, Some(Role::From | Role::To | Role::Disc))
        || (is_linked && !clause.is_empty() && clause.to.is_none())
    {
        return Err(lines[lines.len() - 1]);
    }
    finish(&mut clause)
}

/// The role of the next value, after a token that is not one. `between_values` is the token before,
/// if there are values on both sides.
fn role_after(
    token: Token,
    role: Option<Role>,
    between_values: Option<Token>,
) -> Result<Option<Role>, ()> {
    Ok(match token {
        Token::Junk => return Err(()),
        Token::Role(Role::Step) if role.is_some() => role,
        Token::Role(Role::Disc) if matches!(role, Some(Role::From | Role::To)) => role,
        Token::Role(role) => Some(role),
        Token::Arrow => Some(Role::To),
        Token::Dash if matches!(between_values, Some(Token::Value(_))) => Some(Role::To),
        Token::Separator(_) | Token::Verb if role == Some(Role::Disc) => None,
        _ => role,
    })
}

/// In a line of bare values, the separator that parts it into pairs or triples, as in "1 3, 1 2".
fn row_joint(tokens: &[Token]) -> Option<Token> {
    if tokens.len() < 5
        || !tokens.iter().all(|token| matches!(token, Token::Value(_) | Token::Separator(_)))
    {
        return None;
    }
    [b';', b',', b'|', b'\t'].map(Token::Separator).into_iter().find(|joint| {
        let values =
            |group: &[Token]| group.iter().filter(|token| matches!(token, Token::Value(_))).count();
        tokens.split(|token| token == joint).all(|group| matches!(values(group), 0 | 2 | 3))
    })
}
