//! Cutting a line into tokens.

mod signs;
mod words;

use words::is_accented;

use super::token::Token;
use super::vocabulary::Lexicon;

/// The tokens of a text, which holds no line break.
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    lexicon: &'a Lexicon,
    /// The second token of something that makes two.
    waiting: Option<Token>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, lexicon: &'a Lexicon) -> Self {
        Self { text, at: 0, lexicon, waiting: None }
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
