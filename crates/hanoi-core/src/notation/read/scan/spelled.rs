//! States that are spelled as words, with a peg for each disc: `AAA`, `AAC`, `ABC`.

use super::transcriber::Transcriber;
use crate::notation::read::transcript::STACK_END;
use crate::{Rules, State};

/// Such words could be numbers or pairs of pegs, so they count only once the start has been spelled.
pub struct SpelledStates {
    pegs: u8,
    /// The peg of each disc at the start, the largest first.
    start: Vec<u8>,
    /// The sign of the first peg, once the start has shown it.
    first_peg: Option<u8>,
}

impl SpelledStates {
    pub fn new(rules: &Rules, start: &State) -> Self {
        let start = start.places().into_iter().rev().collect();
        Self { pegs: rules.pegs() as u8, start, first_peg: None }
    }

    /// The sign of the first peg with which a word spells the start.
    fn spelling_of_start(&self, word: &str) -> Option<u8> {
        // Two different letters are a move, and so is one.
        let is_told_apart = self.start.len() > 2 || self.start.get(1) == self.start.first();
        let spells = |first: &u8| {
            let pegs = || word.bytes().map(|sign| sign.wrapping_sub(*first));
            pegs().eq(self.start.iter().copied()) || pegs().rev().eq(self.start.iter().copied())
        };
        (word.len() == self.start.len() && is_told_apart)
            .then(|| b"Aa01".iter().copied().find(spells))?
    }

    pub fn are_in_json(&self, text: &str) -> bool {
        let mut words = words(text.get(..text.len().min(400)).unwrap_or_default());
        words.any(|word| {
            self.spelling_of_start(word).is_some() && text.contains(&format!("\"{word}\""))
        })
    }

    /// Takes in a line if its states are all that it has, but for a number and a few words.
    pub fn take(&mut self, text: &str, line: u32, transcriber: &mut Transcriber) -> bool {
        if self.first_peg.is_none() && !self.begins_in(text) {
            return false;
        }
        let (Some(first), length) = (self.first_peg, self.start.len()) else { return false };
        let is_state = |word: &&str| {
            word.len() == length && word.bytes().all(|sign| sign.wrapping_sub(first) < self.pegs)
        };
        let is_numbering = |word: &&str| {
            let after = &text[word.as_ptr().addr() - text.as_ptr().addr() + word.len()..];
            first.is_ascii_digit()
                && after.starts_with(['.', ')', ':'])
                && words(after).next().is_some()
        };
        let mut states = words(text).filter(is_state).filter(|word| !is_numbering(word)).peekable();
        let letters = words(text).filter(|word| word.len() == 1 && !is_state(word));
        if states.peek().is_none() || letters.take(2).count() > 1 {
            return false;
        }
        let transcript = transcriber.flush(line);
        for word in states {
            let mut stacks = Vec::new();
            for peg in first..first + self.pegs {
                let discs =
                    (1..=length as u8).rev().zip(word.bytes()).filter(|&(_, sign)| sign == peg);
                stacks.extend(discs.map(|(disc, _)| disc).chain([STACK_END]));
            }
            transcript.add_state(line, line, &stacks);
        }
        true
    }

    /// Looks for the start among the first words of a line, with only its like after it.
    fn begins_in(&mut self, text: &str) -> bool {
        let is_doubled = |pair: &[u8]| pair[0] == pair[1];
        let is_tower = self.start.windows(2).all(is_doubled);
        if is_tower && !text.as_bytes()[..text.len().min(200)].windows(2).any(is_doubled) {
            return false;
        }
        let mut words = words(text);
        let first_peg = words.by_ref().take(4).find_map(|word| self.spelling_of_start(word));
        self.first_peg = first_peg.filter(|first| {
            !first.is_ascii_digit()
                || words.next().is_none_or(|next| {
                    next.len() == self.start.len() && next.bytes().all(|sign| sign.is_ascii_digit())
                })
        });
        self.first_peg.is_some()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}
