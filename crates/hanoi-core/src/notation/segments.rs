//! Cutting a text into segments: lines, and the bracketed items of a list.

use super::tokens::{Role, Token, tokenise};
use crate::Result;

/// Some tokens that belong together.
#[derive(Default)]
pub struct Segment {
    pub tokens: Vec<Token>,
    /// The line of each token, from 1.
    pub lines: Vec<u32>,
    /// Whether it is the inside of a pair of brackets.
    pub bracketed: bool,
    /// Whether its line begins with `#`.
    pub heading: bool,
}

/// Visits the segments of a text, and says for each how many bytes have been read.
pub fn each_segment(
    text: &str,
    visit: &mut dyn FnMut(&Segment, usize) -> Result<()>,
) -> Result<()> {
    let mut segment = Segment::default();
    let mut line_tokens = Vec::new();
    // Open brackets: those that hold items, and within the segment those that are only asides.
    let (mut lists, mut asides) = (0_usize, 0_usize);
    for (number, (line, read)) in (1..).zip(lines(text)) {
        let mut flush = |segment: &mut Segment, bracketed| {
            segment.bracketed = bracketed;
            let visited = if segment.tokens.is_empty() { Ok(()) } else { visit(segment, read) };
            segment.tokens.clear();
            segment.lines.clear();
            segment.heading = false;
            visited
        };
        line_tokens.clear();
        tokenise(line, |token| line_tokens.push(token));
        let mut has_value = false;
        for &token in &line_tokens {
            match token {
                Token::Comment if lists > 0 || (has_value && !segment.heading) => break,
                Token::Comment => segment.heading = segment.tokens.is_empty(),
                Token::Open if asides == 0 && opens_item(&segment.tokens) => {
                    // The name of a call, as in move(1, A, C), says nothing.
                    segment.tokens.pop_if(|last| *last == Token::Verb);
                    flush(&mut segment, false)?;
                    lists += 1;
                }
                Token::Open => asides += 1,
                Token::Close if asides > 0 => asides -= 1,
                Token::Close if lists > 0 => {
                    flush(&mut segment, true)?;
                    lists -= 1;
                }
                Token::Separator(_) if segment.tokens.is_empty() && (lists > 0 || has_value) => {}
                _ => {
                    has_value |= matches!(token, Token::Value(_));
                    // A bracket that closes nothing ends a number, as in "1) A to C".
                    segment.tokens.push(if token == Token::Close { Token::Dot } else { token });
                    segment.lines.push(number);
                }
            }
        }
        // An item may run over several lines, as in indented JSON.
        let runs_on = lists > 0
            && segment.tokens.len() < MAX_ITEM
            && !segment.tokens.contains(&Token::Arrow)
            && !segment.tokens.contains(&Token::Verb);
        if !runs_on {
            flush(&mut segment, false)?;
        }
        asides = 0;
    }
    if segment.tokens.is_empty() { Ok(()) } else { visit(&segment, text.len()) }
}

/// More tokens than any one move has.
const MAX_ITEM: usize = 64;

/// Whether a bracket after these tokens holds an item of a list, and is not an aside in a sentence.
fn opens_item(before: &[Token]) -> bool {
    match before {
        [] | [.., Token::Colon | Token::Dash] | [Token::Verb | Token::Word] => {
            !before.contains(&Token::Arrow)
        }
        [Token::Value(_) | Token::Role(Role::Step), Token::Dot | Token::Value(_)] => true,
        _ => false,
    }
}

/// The lines, whichever of LF, CRLF and CR ends them, each with the number of bytes up to its end.
fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut read = 0;
    text.split(if text.contains('\n') { '\n' } else { '\r' }).map(move |line| {
        read += line.len() + 1;
        (line, read)
    })
}

/// A line of a text, cut short, to quote in a message.
pub fn quote(text: &str, number: u32) -> String {
    lines(text)
        .nth(number as usize - 1)
        .map(|(line, _)| line.trim().chars().take(60).collect())
        .unwrap_or_default()
}
