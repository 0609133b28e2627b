//! A set of ways, written like a script in which a routine has alternatives.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::route::{Part, Script};

/// Close an alternative and a symbol. No part is written so, since every carry has a count.
const OR: u32 = 0;
const END: u32 = 1;

/// Symbols, each of which stands for any of some sequences of moves and of calls to earlier symbols.
/// The last is the whole set. No way may be spelt twice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grammar {
    words: Vec<u32>,
    /// Where each symbol begins.
    starts: Vec<usize>,
    /// How many ways each stands for.
    counts: Vec<BigUint>,
}

impl Grammar {
    /// Adds a symbol, and returns the part that calls it.
    pub fn define(&mut self, alternatives: &[Vec<Part>]) -> Part {
        let start = self.words.len();
        for parts in alternatives {
            self.words.extend(parts.iter().map(|part| part.encode()).chain([OR]));
        }
        self.words.push(END);
        self.register(start)
    }

    fn register(&mut self, start: usize) -> Part {
        let symbol = self.starts.len();
        self.starts.push(start);
        self.counts.push(self.alternatives(symbol).map(|words| self.count_of(words)).sum());
        Part::Call(symbol)
    }

    /// The grammar as words, to send to another thread.
    #[cfg(feature = "internals")]
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// A grammar from its [`Grammar::words`].
    #[cfg(feature = "internals")]
    pub fn from_words(words: Vec<u32>) -> Self {
        let (mut grammar, mut start) = (Self { words, ..Self::default() }, 0);
        while let Some(length) = grammar.words[start..].iter().position(|&word| word == END) {
            grammar.register(start);
            start += length + 1;
        }
        grammar
    }

    pub fn count(&self) -> &BigUint {
        &self.counts[self.counts.len() - 1]
    }

    fn alternatives(&self, symbol: usize) -> impl Iterator<Item = &[u32]> {
        let own = self.words[self.starts[symbol]..].split(|&word| word == END).next();
        own.unwrap_or_default()
            .split_inclusive(|&word| word == OR)
            .map(|words| &words[..words.len() - 1])
    }

    fn count_of(&self, words: &[u32]) -> BigUint {
        let called = |&word: &u32| match Part::decode(word) {
            Part::Call(symbol) => Some(&self.counts[symbol]),
            Part::Carry { .. } => None,
        };
        words.iter().filter_map(called).product()
    }

    /// The way of a rank below the count. Earlier alternatives come first, and earlier choices weigh more.
    pub fn script(&self, rank: BigUint) -> Script {
        let mut writer =
            Writer { grammar: self, script: Script::default(), routines: BTreeMap::new() };
        writer.routine(self.starts.len() - 1, rank);
        writer.script
    }

    /// The alternative in which a rank falls, and the rank within that.
    fn choose(&self, symbol: usize, mut rank: BigUint) -> (&[u32], BigUint) {
        for words in self.alternatives(symbol) {
            let count = self.count_of(words);
            if rank < count {
                return (words, rank);
            }
            rank -= count;
        }
        unreachable!("the rank is below the count")
    }
}

struct Writer<'a> {
    grammar: &'a Grammar,
    script: Script,
    routines: BTreeMap<(usize, BigUint), Part>,
}

impl Writer<'_> {
    fn routine(&mut self, symbol: usize, rank: BigUint) -> Part {
        let key = (symbol, rank.clone());
        if let Some(&routine) = self.routines.get(&key) {
            return routine;
        }
        let (mut words, mut rank) = self.grammar.choose(symbol, rank);
        let mut parts = Vec::new();
        // A search's ways are a move and the rest, and far too long to recurse along.
        while let &[first, rest] = words
            && let (step @ Part::Carry { .. }, Part::Call(rest)) =
                (Part::decode(first), Part::decode(rest))
        {
            parts.push(step);
            (words, rank) = self.grammar.choose(rest, rank);
        }
        for (at, &word) in words.iter().enumerate() {
            let weight = self.grammar.count_of(&words[at + 1..]);
            parts.push(match Part::decode(word) {
                Part::Call(called) => self.routine(called, &rank / &weight),
                step @ Part::Carry { .. } => step,
            });
            rank %= weight;
        }
        let routine = self.script.define(parts);
        self.routines.insert(key, routine);
        routine
    }
}
