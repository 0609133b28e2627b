//! Words and letters, in any script.

use super::Tokens;
use crate::notation::read::scan::token::{Case, Token};
use crate::notation::read::scan::vocabulary::{Meaning, Spelling};
use crate::notation::read::value::{Letter, Role};

const PEGS: &str = "ABCDEFGHIJ";
/// Two letters that are more often a word than a move.
const SHORT_WORDS: [&str; 10] = ["ad", "ah", "be", "da", "de", "di", "he", "hi", "id", "if"];

impl Tokens<'_> {
    pub(super) fn word(&mut self) -> Token {
        let start = self.at;
        // A capital after small letters begins another word, as in fromPeg and HTMLTable.
        let capitals = self.skip_while(u8::is_ascii_uppercase).len();
        match self.rest() {
            [b'a'..=b'z', b'a'..=b'z', ..] if capitals > 1 => self.at -= 1,
            _ => _ = self.skip_while(u8::is_ascii_lowercase),
        }
        while let Some(letter) = self.accented_letter() {
            self.at += letter.len_utf8();
            self.skip_while(u8::is_ascii_alphabetic);
        }
        let word = &self.text[start..self.at];
        let short = match *word.as_bytes() {
            [only] => self.letter(only.into()),
            [first, second] if first.is_ascii() => self.pair(word, [first.into(), second.into()]),
            [_, _] => word.chars().next().and_then(|only| self.letter(only)),
            [b'I', b'I', b'I'] => {
                Letter::of('Ⅲ').map(|numeral| Token::Letter(numeral, Case::Capital))
            }
            _ => None,
        };
        short.unwrap_or_else(|| self.look_up(word))
    }

    #[inline]
    fn accented_letter(&self) -> Option<char> {
        self.rest().first().filter(|byte| !byte.is_ascii())?;
        self.text[self.at..].chars().next().filter(|&sign| is_accented(sign))
    }

    pub(super) fn look_up(&mut self, word: &str) -> Token {
        let is_denied = self.rest().first().is_some_and(|&next| next != b' ') && self.skip_ending();
        if word == "so" && self.skip(" on") {
            return Token::Word(Meaning::Gap);
        }
        let spelling = Spelling::of(word);
        match self.lexicon.meaning(spelling) {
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
            'x' if self.is_digit_next() => Token::Word(Meaning::Label(Role::Count)),
            // The Hungarian article.
            'a' if self.skip("(z)") || self.skip("(Z)") => Token::Word(Meaning::Filler),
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
        if let Some(numeral) =
            [("II", 'Ⅱ'), ("IV", 'Ⅳ')].iter().find(|(spelled, _)| *spelled == word)
        {
            return Letter::of(numeral.1).map(|numeral| Token::Letter(numeral, Case::Capital));
        }
        let capitals = signs.map(|sign| sign.to_ascii_uppercase());
        let are_both = |letters: &str| capitals.iter().all(|&capital| letters.contains(capital));
        let are_capitals = signs == capitals;
        let own_pegs = &PEGS[..self.lexicon.pegs()];
        if !(are_both(own_pegs)
            || are_both("XYZ")
            || (are_capitals && (are_both(PEGS) || are_both("LMR"))))
        {
            let is_slip = own_pegs.contains(capitals[0])
                && (are_capitals || are_both(PEGS))
                && self.rest().len() < 2;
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

    /// Digits and words in scripts that have no case. Other signs, such as bullets, say nothing.
    pub(super) fn other_script(&mut self, sign: char) -> Option<Token> {
        let start = self.at - sign.len_utf8();
        let mut run = |belongs: fn(char) -> bool, most| {
            let signs = self.text[self.at..].chars().take(most).take_while(|&sign| belongs(sign));
            self.at += signs.map(char::len_utf8).sum::<usize>();
            &self.text[start..self.at]
        };
        if digit(sign).is_some() {
            let digits = run(|sign| digit(sign).is_some(), 8).chars().filter_map(digit);
            Some(Token::Number(digits.fold(0, |number, digit| 10 * number + digit)))
        } else if let Some(letter) = Letter::of(narrow(sign)).filter(|_| !is_caseless(sign)) {
            Some(Token::Letter(letter, Case::Capital))
        } else if is_caseless(sign) {
            // Scripts without spaces have about a word in every three signs.
            let is_spaced = sign < '\u{e00}';
            let word = run(is_caseless, if is_spaced { usize::MAX } else { 2 });
            let letter = Letter::of(sign).filter(|_| word.len() == sign.len_utf8());
            Some(
                letter.map_or_else(
                    || self.look_up(word),
                    |letter| Token::Letter(letter, Case::Capital),
                ),
            )
        } else {
            // A coloured circle.
            self.lexicon.meaning(Spelling::of(&self.text[start..self.at])).map(Token::Word)
        }
    }
}

/// Whether it is a letter of the Latin, Greek or Cyrillic scripts that ASCII lacks.
pub(super) fn is_accented(sign: char) -> bool {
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
