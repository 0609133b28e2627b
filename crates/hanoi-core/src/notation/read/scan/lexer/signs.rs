//! Punctuation, arrows, tags and the commands of LaTeX.

use super::{Tokens, whole_number};
use crate::notation::read::scan::token::Token;
use crate::notation::read::scan::vocabulary::{Meaning, Spelling};
use crate::notation::read::value::Role;

impl Tokens<'_> {
    /// What a run of `-`, `=` and `>` is.
    pub(super) fn line_or_arrow(&mut self) -> Option<Token> {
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
        match (self.lexicon.meaning(Spelling::of(name)), name) {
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

    pub(super) fn dots(&mut self) -> Token {
        let after_digit = self.text[..self.at].ends_with(|sign: char| sign.is_ascii_digit());
        if self.skip(". . .") || self.skip_while(|&byte| byte == b'.').len() > 1 {
            Token::Word(Meaning::Gap)
        } else if after_digit && self.is_digit_next() {
            Token::Point
        } else {
            Token::Stop
        }
    }

    pub(super) fn sign(&mut self, sign: char) -> Option<Token> {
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
            '×' if self.is_digit_next() => Token::Word(Meaning::Label(Role::Count)),
            '^' | '×' | '²' | '³' | '⁴'..='⁹' | 'ⁿ' => Token::Word(Meaning::Code),
            '…' | '⋯' | '⋮' => Token::Word(Meaning::Gap),
            '?' | '？' | '~' | '↔' | '❌' | '✗' => Token::Junk,
            '←' | '⇐' | '⟵' | '⟸' | '⬅' | '⇦' => Token::BackArrow,
            '→' | '►' | '⇒' | '⇨' | '⇢' | '↦' | '⟶' | '⟹' | '⟼' | '➔' | '➙'..='➾' | '⭢' | '⮕' => {
                Token::Arrow
            }
            '‐'..='―' | '−' | '－' | '∅' => Token::Dash,
            '①'..='⑳' => {
                let is_numbering = self.text.trim_start().len()
                    == self.rest().len() + sign.len_utf8()
                    && self.rest().len() > 8;
                self.waiting = is_numbering.then_some(Token::Stop);
                Token::Number(sign as u32 - '①' as u32 + 1)
            }
            // The name of a language after a fence.
            '`' if self.skip("``") => {
                if self.rest().iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'+') {
                    self.at = self.text.len();
                }
                return None;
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
                // What stands over the arrow is the disc.
                let over = self
                    .skip_while(|&byte| byte != b'}')
                    .trim_start_matches(|sign: char| !sign.is_ascii_digit());
                self.skip("}");
                self.waiting = Some(Token::Arrow);
                over.bytes()
                    .all(|byte| byte.is_ascii_digit())
                    .then(|| Token::Number(whole_number(over.as_bytes())))
                    .filter(|_| !over.is_empty())
            }
            _ => None,
        }
    }
}
