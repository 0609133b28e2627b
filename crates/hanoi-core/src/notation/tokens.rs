//! The words and signs of a list of moves.

/// A peg as the text names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Counted from 0 or from 1, which the whole text decides.
    Number(u32),
    /// By a letter or a word, which leaves no doubt.
    Peg(u8),
    /// The last peg.
    Last,
    /// Wherever this disc is, as planners have it.
    Disc(u32),
}

/// What the next value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Disc,
    From,
    To,
    Count,
    /// The move's own number.
    Step,
    FirstPeg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Value(Place),
    /// A word that may name a peg or, as a heading or a key, a role.
    Either(Place, Role),
    Role(Role),
    Verb,
    /// Several discs.
    Discs,
    /// A word that adds nothing to a move.
    Filler,
    /// A word of titles and closing remarks.
    Remark,
    /// Any other word.
    Word,
    /// A sign that belongs in no move.
    Junk,
    Arrow,
    Dash,
    /// A comma, a semicolon, a tab or a bar.
    Separator(u8),
    Colon,
    Dot,
    Comment,
    Open,
    Close,
}

/// Reads the tokens of one line.
pub fn tokenise(line: &str, mut emit: impl FnMut(Token)) {
    let bytes = line.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let run = |belongs: fn(&u8) -> bool| {
            bytes[at + 1..].iter().take_while(|byte| belongs(byte)).count() + 1
        };
        let mut length = 1;
        match byte {
            b' ' => {}
            b'0'..=b'9' => {
                length = run(u8::is_ascii_digit);
                let digits = bytes[at..at + length].iter().map(|digit| u32::from(digit - b'0'));
                emit(Token::Value(Place::Number(
                    digits.fold(0, |number, digit| number.saturating_mul(10).saturating_add(digit)),
                )));
            }
            b'a'..=b'z' | b'A'..=b'Z' => {
                // A capital after small letters begins another word, as in fromPeg.
                let is_capitals = bytes.get(at + 1).is_some_and(u8::is_ascii_uppercase)
                    && byte.is_ascii_uppercase();
                length =
                    run(if is_capitals { u8::is_ascii_uppercase } else { u8::is_ascii_lowercase });
                length = read_word(&bytes[at..], length, &mut emit);
            }
            // An apostrophe within a word takes the word's ending with it.
            b'\'' if at > 0 && bytes[at - 1].is_ascii_alphabetic() => {
                length = run(u8::is_ascii_alphabetic);
            }
            b'-' | b'=' | b'>' => {
                length = run(|byte| matches!(byte, b'-' | b'=' | b'>'));
                let before = line[..at].trim_end().bytes().last();
                let is_minus = bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
                    && matches!(before, Some(b',' | b';' | b'[' | b'(' | b':'));
                emit(match (byte, bytes[at + length - 1]) {
                    (_, b'>') if before.is_some() || length > 1 => Token::Arrow,
                    (b'=', _) => Token::Colon,
                    _ if is_minus => Token::Junk,
                    _ => Token::Dash,
                });
            }
            b',' | b';' | b'\t' | b'|' => emit(Token::Separator(byte)),
            b':' => emit(Token::Colon),
            b'.' if at > 0
                && bytes[at - 1].is_ascii_digit()
                && bytes.get(at + 1).is_some_and(u8::is_ascii_digit) =>
            {
                emit(Token::Junk);
            }
            b'.' => emit(Token::Dot),
            b'#' if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => {
                emit(Token::Role(Role::Step));
            }
            b'#' => emit(Token::Comment),
            b'/' if bytes.get(at + 1) == Some(&b'/') => emit(Token::Comment),
            b'(' | b'[' | b'{' => emit(Token::Open),
            b')' | b']' | b'}' => emit(Token::Close),
            _ => {
                let sign = line[at..].chars().next().unwrap_or(' ');
                length = sign.len_utf8();
                match sign {
                    '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '↦' =>
                    {
                        emit(Token::Arrow);
                    }
                    '‐'..='―' | '−' => emit(Token::Dash),
                    '←' | '⇐' | '⟵' | '↔' | '<' | '?' => emit(Token::Junk),
                    '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => emit(Token::Word),
                    // Bullets, emphasis, quotation marks, spaces of other widths, a byte-order mark.
                    _ => {}
                }
            }
        }
        at += length;
    }
}

/// Reads the word of so many letters that `text` starts with, and says how far it got.
fn read_word(text: &[u8], length: usize, emit: &mut impl FnMut(Token)) -> usize {
    let mut letters = [0; 12];
    letters.iter_mut().zip(&text[..length]).for_each(|(small, letter)| *small = letter | 0x20);
    let word = letters.get(..length).unwrap_or_default();
    let rest = &text[length..];
    let is_glued = rest.first().is_some_and(u8::is_ascii_digit);
    let follows = |next: &[u8]| {
        rest.trim_ascii_start()
            .get(..next.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(next))
    };
    let peg = |letter: u8| Token::Value(Place::Peg(letter - b'a'));
    let token = match word {
        b"first" if rest.starts_with(b"Peg") => {
            emit(Token::Role(Role::FirstPeg));
            return length + 3;
        }
        b"d" if is_glued => Token::Role(Role::Disc),
        b"p" | b"t" | b"r" if is_glued => Token::Filler,
        b"a" if follows(b"dis") && !rest.iter().take(8).any(u8::is_ascii_digit) => Token::Filler,
        &[letter @ b'a'..=b'j'] => peg(letter),
        b"be" | b"he" | b"if" | b"hi"
            if rest.get(1..4).is_some_and(|next| next.iter().all(u8::is_ascii_alphabetic)) =>
        {
            Token::Word
        }
        b"id" => Token::Filler,
        &[from @ b'a'..=b'j', to @ b'a'..=b'j'] => {
            emit(peg(from));
            emit(Token::Arrow);
            peg(to)
        }
        [_] => Token::Junk,
        _ => meaning(word).unwrap_or(if length == 2 && text[1].is_ascii_uppercase() {
            Token::Junk
        } else {
            Token::Word
        }),
    };
    emit(token);
    length
}

fn meaning(word: &[u8]) -> Option<Token> {
    Some(match word {
        b"from" | b"origin" => Token::Role(Role::From),
        b"to" | b"onto" | b"into" => Token::Role(Role::To),
        b"rightarrow" => Token::Arrow,
        b"disc" | b"disk" | b"ring" | b"ball" | b"plate" | b"piece" => Token::Role(Role::Disc),
        b"discs" | b"disks" | b"rings" | b"balls" => Token::Discs,
        b"count" => Token::Role(Role::Count),
        b"step" | b"turn" | b"index" | b"no" | b"nr" => Token::Role(Role::Step),
        b"move" | b"moved" | b"moving" | b"take" | b"put" | b"place" | b"transfer" => Token::Verb,
        b"source" | b"src" | b"start" => Token::Either(Place::Peg(0), Role::From),
        b"target" | b"destination" | b"dest" | b"dst" | b"end" => {
            Token::Either(Place::Last, Role::To)
        }
        b"left" => Token::Value(Place::Peg(0)),
        b"middle" | b"centre" | b"center" => Token::Value(Place::Peg(1)),
        b"auxiliary" | b"aux" | b"spare" | b"helper" => Token::Either(Place::Peg(1), Role::Step),
        b"right" => Token::Value(Place::Last),
        b"peg" | b"rod" | b"pole" | b"tower" | b"stack" | b"post" | b"needle" | b"column"
        | b"the" | b"top" | b"topmost" | b"of" | b"on" | b"it" | b"and" | b"then" | b"next"
        | b"now" | b"finally" | b"back" | b"number" | b"size" | b"small" | b"smallest"
        | b"medium" | b"large" | b"largest" | b"text" => Token::Filler,
        b"solution" | b"solved" | b"solve" | b"hanoi" | b"puzzle" | b"total" | b"all"
        | b"moves" | b"steps" | b"cost" | b"pegs" | b"rods" | b"done" | b"minimum" | b"optimal"
        | b"goal" | b"using" | b"via" | b"state" => Token::Remark,
        _ => return None,
    })
}
