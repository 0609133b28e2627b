//! The words and signs of a line.

use super::vocabulary::{Colors, Meaning, Spelling};
use crate::notation::read::value::{Letter, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    /// Two digits that are a number or, among their like, two pegs.
    TwoDigits(u8),
    Letter(Letter, Case),
    Word(Meaning),
    /// An unknown word, by its [class](Spelling::class).
    Unknown(u8),
    Arrow,
    BackArrow,
    Dash,
    Comma,
    Semicolon,
    /// A bar, a tab or a slash.
    Bar,
    Colon,
    /// The end of a sentence.
    Stop,
    Open,
    Close,
    /// The start of a comment or a heading.
    Comment,
    /// A dot between two digits.
    Point,
    /// A sign that belongs in no move.
    Junk,
    Newline,
}

/// How a letter is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Small,
    Capital,
    /// A Cyrillic capital that is also a preposition.
    Cyrillic,
    /// As one of two, like `AC`, which is no word.
    Paired,
}

impl Token {
    pub fn as_number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::TwoDigits(number) => Some(number.into()),
            _ => None,
        }
    }

    /// Whether it is a number or a letter.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::TwoDigits(_) | Self::Letter(..))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_) | Self::Unknown(_))
    }

    /// Whether it leads from one peg to another.
    pub fn is_link(self) -> bool {
        matches!(self, Self::Arrow | Self::BackArrow | Self::Word(Meaning::Label(Role::To)))
    }

    /// Whether it may part two items of a line.
    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon | Self::Bar | Self::Stop)
    }
}

/// Two letters that are more often a word than a move.
const SHORT_WORDS: [&str; 10] = ["ad", "ah", "be", "da", "de", "di", "he", "hi", "id", "if"];

/// The tokens of a text, which holds no line break.
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    colors: &'a Colors,
    /// The second token of something that makes two.
    waiting: Option<Token>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, colors: &'a Colors) -> Self {
        Self { text, at: 0, colors, waiting: None }
    }

    pub fn bytes_read(&self) -> usize {
        self.at
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    fn skip_while(&mut self, belongs: impl Fn(&u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|byte| belongs(byte)).count();
        &self.text[start..self.at]
    }

    #[inline]
    fn skip(&mut self, prefix: &str) -> bool {
        let is_there = self.rest().starts_with(prefix.as_bytes());
        self.at += if is_there { prefix.len() } else { 0 };
        is_there
    }

    fn is_digit_next(&self) -> bool {
        self.rest().first().is_some_and(u8::is_ascii_digit)
    }

    fn number(&mut self) -> Token {
        let digits = self.skip_while(u8::is_ascii_digit);
        let number = whole_number(digits.as_bytes());
        // Spreadsheets write 2 as 2.0, and a count of steps may come as "2/7:".
        match *self.rest() {
            [b'.', b'0', b'0', ..] => self.at += 3,
            [b'.', b'0', ref after @ ..] if !after.first().is_some_and(u8::is_ascii_digit) => {
                self.at += 2;
            }
            [b'/', ref total @ ..] => {
                let length = total.iter().take_while(|byte| byte.is_ascii_digit()).count();
                if matches!(total.get(length), Some(b':' | b']' | b')')) {
                    self.at += 1 + length;
                }
            }
            _ => {}
        }
        if digits.len() == 2 { Token::TwoDigits(number as u8) } else { Token::Number(number) }
    }

    fn word(&mut self) -> Token {
        let start = self.at;
        // A capital after small letters begins another word, as in fromPeg.
        self.skip_while(u8::is_ascii_uppercase);
        self.skip_while(u8::is_ascii_lowercase);
        while let Some(letter) = self.accented_letter() {
            self.at += letter.len_utf8();
            self.skip_while(u8::is_ascii_alphabetic);
        }
        let word = &self.text[start..self.at];
        let short = match *word.as_bytes() {
            [only] => self.letter(only.into()),
            [first, second] if first.is_ascii() => self.pair(word, [first.into(), second.into()]),
            [_, _] => word.chars().next().and_then(|only| self.letter(only)),
            _ => None,
        };
        short.unwrap_or_else(|| self.look_up(word))
    }

    #[inline]
    fn accented_letter(&self) -> Option<char> {
        self.rest().first().filter(|byte| !byte.is_ascii())?;
        self.text[self.at..].chars().next().filter(|&sign| is_accented(sign))
    }

    fn look_up(&mut self, word: &str) -> Token {
        let is_denied = self.rest().first().is_some_and(|&next| next != b' ') && self.skip_ending();
        let spelling = Spelling::of(word);
        match self.colors.meaning(spelling) {
            _ if is_denied => Token::Word(Meaning::Doubt),
            Some(Meaning::Arrow) => Token::Arrow,
            Some(Meaning::BackArrow) => Token::BackArrow,
            Some(meaning) => Token::Word(meaning),
            None => Token::Unknown(spelling.class()),
        }
    }

    /// Passes over an ending such as that of "it's", and says whether it is that of "can't".
    fn skip_ending(&mut self) -> bool {
        if matches!(self.rest(), [b'\'', b'd' | b's' | b'l' | b'r' | b'v', b'a'..=b'z' | b' ', ..])
        {
            self.at += 1;
            self.skip_while(u8::is_ascii_lowercase);
        }
        self.skip("'t") || self.skip("’t")
    }

    /// A letter that stands alone, unless it is a word.
    fn letter(&mut self, sign: char) -> Option<Token> {
        let case = match sign {
            'a'..='z' => Case::Small,
            'В' | 'С' => Case::Cyrillic,
            _ => Case::Capital,
        };
        let (letter, small) = (Letter::of(sign)?, sign.to_ascii_lowercase());
        let has_ending = |mark: &str| {
            let ending = self.rest().strip_prefix(mark.as_bytes());
            ending.is_some_and(|ending| ending.first().is_some_and(u8::is_ascii_alphabetic))
        };
        let is_elided = has_ending("'") || has_ending("’");
        Some(match small {
            // As in d1 and p3.
            'd' if self.is_digit_next() => Token::Word(Meaning::Label(Role::Disc)),
            'p' | 'r' | 't' if self.is_digit_next() => Token::Word(Meaning::Peg),
            'e' if self.skip(".g.") => Token::Word(Meaning::Example),
            'z' if self.skip(".B.") || self.skip(". B.") => Token::Word(Meaning::Example),
            'i' if self.skip(".e.") => Token::Word(Meaning::Filler),
            'n' if self.skip("°") => Token::Word(Meaning::Filler),
            'n' if !is_elided => Token::Word(Meaning::Code),
            // "I'll" and "l'anneau", but not the Turkish "A'dan".
            'c'..='z'
                if is_elided
                    && (small != 'c'
                        || self.text[self.at..]
                            .trim_start_matches(['\'', '’'])
                            .starts_with("est")) =>
            {
                _ = self.skip("'") || self.skip("’");
                if small == 'i' {
                    self.skip_while(u8::is_ascii_alphabetic);
                }
                Token::Word(Meaning::Filler)
            }
            _ => {
                // The Finnish "A:sta".
                if matches!(self.rest(), [b':', b'a'..=b'z', b'a'..=b'z', ..]) {
                    self.at += 1;
                }
                Token::Letter(letter, case)
            }
        })
    }

    /// Two pegs written together, unless they are a word.
    fn pair(&mut self, word: &str, signs: [char; 2]) -> Option<Token> {
        let capitals = signs.map(|sign| sign.to_ascii_uppercase());
        let both = |first: char, last: char| capitals.iter().all(|at| (first..=last).contains(at));
        if !both('A', 'J') && !both('X', 'Z') {
            // A move with a slip in its second peg.
            let is_slip = matches!(signs, ['A'..='C', 'K'..='Z']) && self.rest().len() < 2;
            return is_slip.then_some(Token::Junk);
        }
        let next_word = self.rest().strip_prefix(b" ").unwrap_or(self.rest());
        let next_length = next_word.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let is_among_pairs = match next_word {
            [b'A'..=b'J', b'A'..=b'J', ..] | [b'a'..=b'j', b'a'..=b'j', ..] => next_length == 2,
            [b'!' | b'"' | b':' | b'_', ..] => false,
            _ => next_length == 0,
        };
        let is_word = !is_among_pairs && SHORT_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
        if is_word || signs[0].is_uppercase() != signs[1].is_uppercase() {
            return None;
        }
        self.waiting = Letter::of(signs[1]).map(|second| Token::Letter(second, Case::Paired));
        Letter::of(signs[0]).map(|first| Token::Letter(first, Case::Paired))
    }

    /// What a run of `-`, `=` and `>` is.
    fn line_or_arrow(&mut self) -> Option<Token> {
        let before = self.text[..self.at].trim_end().bytes().last();
        let run = self.skip_while(|byte| matches!(byte, b'-' | b'=' | b'>'));
        let is_sum = before.is_some_and(|byte| byte.is_ascii_digit())
            && self.rest().trim_ascii_start().first().is_some_and(u8::is_ascii_digit);
        let is_minus = self.is_digit_next() && matches!(before, Some(b',' | b';' | b'[' | b'('));
        Some(match run {
            ">" | ">>" | ">>>" if before.is_none() => return None,
            _ if run.ends_with('>') => Token::Arrow,
            "=" if is_sum => Token::Word(Meaning::Code),
            "=" => Token::Colon,
            _ if is_minus => Token::Junk,
            _ => Token::Dash,
        })
    }

    /// What follows a `<`: an arrow, or a tag, which says nothing unless it has attributes.
    fn after_angle(&mut self) -> Option<Token> {
        if !self.skip_while(|byte| matches!(byte, b'-' | b'=')).is_empty() {
            return Some(if self.skip(">") { Token::Junk } else { Token::BackArrow });
        }
        let is_closing = self.skip("/");
        let name = self.skip_while(u8::is_ascii_alphabetic);
        if name.len() < 2 && self.rest().first() != Some(&b'>') {
            self.at -= name.len();
            return Some(Token::Open);
        }
        let is_bare = self.skip(">") || self.skip("/>") || self.skip(" />");
        match (self.colors.meaning(Spelling::of(name)), name) {
            (Some(meaning @ Meaning::Answer), _) => Some(Token::Word(meaning)),
            (Some(meaning @ Meaning::Label(_)), _) if !is_closing => {
                self.waiting = Some(Token::Colon);
                Some(Token::Word(meaning))
            }
            (_, "br" | "li" | "tr" | "p") => Some(Token::Semicolon),
            (_, "td") if is_closing => Some(Token::Bar),
            _ => (!is_bare).then_some(Token::Open),
        }
    }

    fn dots(&mut self) -> Token {
        let after_digit = self.text[..self.at].ends_with(|sign: char| sign.is_ascii_digit());
        if self.skip(". . .") || self.skip_while(|&byte| byte == b'.').len() > 1 {
            Token::Word(Meaning::Gap)
        } else if after_digit && self.is_digit_next() {
            Token::Point
        } else {
            Token::Stop
        }
    }

    fn sign(&mut self, sign: char) -> Option<Token> {
        Some(match sign {
            ',' | '，' | '、' | '،' => Token::Comma,
            ';' | '；' => Token::Semicolon,
            '/' if self.skip("/") => Token::Comment,
            '/' if self.skip(">") => Token::Close,
            '&' if self.skip("gt;") => Token::Arrow,
            '|' | '\t' | '/' | '&' | '│' | '｜' => Token::Bar,
            ':' | '：' => Token::Colon,
            '!' | '。' | '！' | '．' | '।' => Token::Stop,
            '(' | '[' | '{' | '（' | '【' | '⟨' => Token::Open,
            ')' | ']' | '}' | '）' | '】' | '⟩' => Token::Close,
            '#' if self.is_digit_next() => Token::Word(Meaning::Label(Role::Step)),
            '#' | '%' => Token::Comment,
            '<' => return self.after_angle(),
            '\\' => return self.after_backslash(),
            '^' | '×' | '²' | '³' | '⁴'..='⁹' | 'ⁿ' => Token::Word(Meaning::Code),
            '…' | '⋯' | '⋮' => Token::Word(Meaning::Gap),
            '?' | '？' | '~' | '↔' | '❌' | '✗' => Token::Junk,
            '←' | '⇐' | '⟵' | '⟸' | '⬅' | '⇦' => Token::BackArrow,
            '→' | '⇒' | '⇨' | '⇢' | '↦' | '⟶' | '⟹' | '⟼' | '➔' | '➙'..='➾' | '⭢' | '⮕' => {
                Token::Arrow
            }
            '‐'..='―' | '−' | '－' | '∅' => Token::Dash,
            '①'..='⑳' => {
                self.waiting = Some(Token::Stop);
                Token::Number(sign as u32 - '①' as u32 + 1)
            }
            // A terminal's colours.
            '\u{1b}' => {
                self.skip_while(|byte| matches!(byte, b'[' | b';' | b'0'..=b'9' | b'm'));
                return None;
            }
            _ => return self.other_script(sign),
        })
    }

    /// LaTeX's commands are read as words, and its braces are not brackets.
    fn after_backslash(&mut self) -> Option<Token> {
        if self.skip("\\") || self.skip("n ") {
            return Some(Token::Semicolon);
        }
        if self.skip("(") || self.skip(")") || self.skip("[") || self.skip("]") {
            return None;
        }
        let command = self.skip_while(u8::is_ascii_alphabetic);
        match self.look_up(command) {
            token if token.is_link() || token == Token::Word(Meaning::Gap) => Some(token),
            _ if command == "xrightarrow" => {
                self.skip_while(|&byte| byte != b'}');
                self.skip("}");
                Some(Token::Arrow)
            }
            _ => None,
        }
    }

    /// Digits and words in scripts that have no case. Other signs, such as bullets, say nothing.
    fn other_script(&mut self, sign: char) -> Option<Token> {
        let start = self.at - sign.len_utf8();
        let mut run = |belongs: fn(char) -> bool, most| {
            let signs = self.text[self.at..].chars().take(most).take_while(|&sign| belongs(sign));
            self.at += signs.map(char::len_utf8).sum::<usize>();
            &self.text[start..self.at]
        };
        if digit(sign).is_some() {
            let digits = run(|sign| digit(sign).is_some(), 8).chars().filter_map(digit);
            Some(Token::Number(digits.fold(0, |number, digit| 10 * number + digit)))
        } else if let Some(letter) = Letter::of(narrow(sign)) {
            Some(Token::Letter(letter, Case::Capital))
        } else if is_caseless(sign) {
            // Scripts without spaces have about a word in every three signs.
            let is_spaced = sign < '\u{e00}';
            let word = run(is_caseless, if is_spaced { usize::MAX } else { 2 });
            Some(self.look_up(word))
        } else {
            None
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            if self.waiting.is_some() {
                return self.waiting.take();
            }
            let token = match *self.rest().first()? {
                b' ' | b'"' => {
                    self.at += 1;
                    continue;
                }
                b'0'..=b'9' => Some(self.number()),
                b'a'..=b'z' | b'A'..=b'Z' => Some(self.word()),
                b'-' | b'=' | b'>' => self.line_or_arrow(),
                b'.' => Some(self.dots()),
                _ => match self.text[self.at..].chars().next()? {
                    letter if is_accented(letter) => Some(self.word()),
                    sign => {
                        self.at += sign.len_utf8();
                        self.sign(sign)
                    }
                },
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

/// The value of some ASCII digits, or the largest that fits.
pub fn whole_number(digits: &[u8]) -> u32 {
    let append =
        |number: u32, digit: &u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    digits.iter().fold(0, append)
}

/// Whether it is a letter of the Latin, Greek or Cyrillic scripts that ASCII lacks.
fn is_accented(sign: char) -> bool {
    matches!(sign, 'À'..='\u{58f}' | '\u{1e00}'..='\u{1fff}') && !matches!(sign, '×' | '÷')
}

fn is_caseless(sign: char) -> bool {
    matches!(sign, '\u{590}'..='\u{1dff}' | '\u{3040}'..='\u{d7ff}')
        && digit(sign).is_none()
        && !matches!(sign, '،' | '।' | '甲' | '乙' | '丙' | '丁')
}

/// The value of a full-width, Arabic, Persian, Devanagari, Bengali or Thai digit.
fn digit(sign: char) -> Option<u32> {
    let values =
        ['０', '٠', '۰', '०', '০', '๐'].map(|zero| (sign as u32).wrapping_sub(zero as u32));
    values.into_iter().find(|&value| value < 10)
}

/// The usual form of a full-width letter.
fn narrow(sign: char) -> char {
    match sign {
        'Ａ'..='ｚ' => char::from((sign as u32 - 'Ａ' as u32) as u8 + b'A'),
        _ => sign,
    }
}
