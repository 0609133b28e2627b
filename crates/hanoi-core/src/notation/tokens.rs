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
    /// By its part in the task.
    Source,
    Spare,
    Target,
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
    /// A word for the whole task.
    Task,
    /// A word for a state.
    State,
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
#[inline(never)]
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
                let point = bytes[at + length..].starts_with(b".0")
                    && !bytes.get(at + length + 2).is_some_and(u8::is_ascii_digit);
                let digits = bytes[at..at + length].iter().map(|digit| u32::from(digit - b'0'));
                emit(Token::Value(Place::Number(
                    digits.fold(0, |number, digit| number.saturating_mul(10).saturating_add(digit)),
                )));
                // Spreadsheets write 2 as 2.0.
                length += 2 * usize::from(point);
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
            // As in "Step 1/7:".
            b'/' if matches!(bytes.get(at + run(u8::is_ascii_digit)), Some(b':' | b']' | b')')) => {
                length = run(u8::is_ascii_digit);
            }
            b'/' => emit(Token::Word),
            // Tags, and a terminal's colours, are passed over.
            b'<' if bytes.get(at + run(|byte| byte.is_ascii_alphabetic() || *byte == b'/'))
                == Some(&b'>') =>
            {
                length = run(|byte| byte.is_ascii_alphabetic() || *byte == b'/') + 1;
            }
            0x1b => length = run(|byte| matches!(byte, b'[' | b';' | b'0'..=b'9' | b'm')),
            b'(' | b'[' | b'{' => emit(Token::Open),
            b')' | b']' | b'}' => emit(Token::Close),
            _ => {
                let sign = line[at..].chars().next().unwrap_or(' ');
                length = sign.len_utf8();
                match sign {
                    '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '↦' | '⟼' =>
                    {
                        emit(Token::Arrow);
                    }
                    '‐'..='―' | '−' => emit(Token::Dash),
                    '←' | '⇐' | '⟵' | '↔' | '<' | '?' | '~' | '\u{ff01}'..='\u{ff5e}' => {
                        emit(Token::Junk);
                    }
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
    let follows =
        |next: &[u8]| rest.get(..next.len()).is_some_and(|start| start.eq_ignore_ascii_case(next));
    let leads_a_word = rest
        .get(..4)
        .is_some_and(|next| next[0] == b' ' && next[1..].iter().all(u8::is_ascii_alphabetic));
    let is_one_case = text[0].is_ascii_uppercase() == text[length - 1].is_ascii_uppercase();
    let peg = |letter: u8| Token::Value(Place::Peg(letter - b'a'));
    let token = match word {
        b"first" if rest.starts_with(b"Peg") => {
            emit(Token::Role(Role::FirstPeg));
            return length + 3;
        }
        // As in "Move 1 of 7".
        b"of"
            if rest.get(1).is_some_and(u8::is_ascii_digit)
                && !rest.iter().take(8).any(|&byte| byte | 0x20 == b'd') =>
        {
            return length + 1 + rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        }
        b"it" if follows(b" on ") => Token::Role(Role::To),
        b"d" if is_glued => Token::Role(Role::Disc),
        b"p" | b"t" | b"r" if is_glued => Token::Filler,
        b"a" if (follows(b" dis") || follows(b" ring"))
            && !rest.iter().take(8).any(u8::is_ascii_digit) =>
        {
            Token::Filler
        }
        b"i" if leads_a_word => Token::Filler,
        b"be" | b"he" | b"if" if leads_a_word => Token::Word,
        b"id" => Token::Role(Role::Step),
        b"tower" | b"stack" if follows(b" from") || follows(b" of") => Token::Discs,
        &[letter @ b'a'..=b'j'] => peg(letter),
        &[from @ b'a'..=b'j', to @ b'a'..=b'j'] if is_one_case && word != b"hi" => {
            emit(peg(from));
            emit(Token::Arrow);
            peg(to)
        }
        _ => match (meaning(word), &text[..length]) {
            (Some(token), _) => token,
            // A move with a slip in its second peg.
            (_, [b'A'..=b'C', b'K'..=b'Z']) if !leads_a_word => Token::Junk,
            _ => Token::Word,
        },
    };
    emit(token);
    length
}

fn meaning(word: &[u8]) -> Option<Token> {
    Some(match word {
        b"from" | b"origin" | b"off" => Token::Role(Role::From),
        b"to" | b"onto" | b"into" => Token::Role(Role::To),
        b"rightarrow" => Token::Arrow,
        b"disc" | b"disk" | b"ring" | b"ball" | b"plate" | b"piece" => Token::Role(Role::Disc),
        b"discs" | b"disks" | b"rings" | b"balls" => Token::Discs,
        b"count" => Token::Role(Role::Count),
        b"step" | b"turn" | b"index" | b"no" | b"nr" | b"using" | b"via" => Token::Role(Role::Step),
        b"move" | b"moved" | b"moving" | b"take" | b"put" | b"place" | b"transfer" | b"shift" => {
            Token::Verb
        }
        b"source" | b"src" | b"start" => Token::Either(Place::Source, Role::From),
        b"target" | b"destination" | b"dest" | b"dst" | b"end" => {
            Token::Either(Place::Target, Role::To)
        }
        b"auxiliary" | b"aux" | b"spare" | b"helper" => Token::Either(Place::Spare, Role::Step),
        b"left" => Token::Value(Place::Peg(0)),
        b"middle" | b"centre" | b"center" => Token::Value(Place::Peg(1)),
        b"right" => Token::Value(Place::Last),
        b"peg" | b"rod" | b"pole" | b"tower" | b"stack" | b"post" | b"needle" | b"column"
        | b"the" | b"top" | b"topmost" | b"of" | b"on" | b"it" | b"and" | b"then" | b"next"
        | b"now" | b"finally" | b"back" | b"number" | b"size" | b"one" | b"we" | b"goes"
        | b"small" | b"smallest" | b"medium" | b"large" | b"largest" | b"text" | b"item" => {
            Token::Filler
        }
        b"hanoi" | b"puzzle" | b"task" | b"problem" | b"example" | b"format" | b"pegs"
        | b"rods" => Token::Task,
        b"state" | b"initial" | b"final" | b"goal" | b"before" | b"after" => Token::State,
        _ => return None,
    })
}
