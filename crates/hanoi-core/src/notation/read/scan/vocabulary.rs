//! What words mean: those of `vocabulary.txt`, and the colours of the puzzle's own discs.

use std::sync::LazyLock;

use crate::Rules;
use crate::notation::read::value::{NamedPeg, Role, Size};
use crate::notation::replay::Discs;

/// What a known word says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It says what the next value is.
    Label(Role),
    /// The same as a heading or a key, but too common a word to be trusted in a sentence.
    Heading(Role),
    Discs,
    Peg,
    /// A peg, or else all the discs on one.
    Tower,
    Verb,
    /// It adds nothing to a move.
    Filler,
    /// A peg's place in the row, as in "the first peg".
    Ordinal(u8),
    /// A number in words.
    Cardinal(u8),
    Size(Size),
    Named(NamedPeg),
    /// An index into the list of [`Lexicon`].
    Color(u8),
    Arrow,
    BackArrow,
    Empty,
    /// Moves are left out here.
    Gap,
    /// What follows is denied, or is still to do.
    Doubt,
    /// It announces an answer, or a new attempt at one.
    Answer,
    /// It announces something other than the answer.
    Example,
    /// It speaks of the puzzle as a whole.
    Task,
    /// It begins a function of a program.
    Definition,
    /// It belongs to a program or a formula.
    Code,
}

impl Meaning {
    /// The role that the word gives to values as a heading or a key.
    pub fn as_heading(self) -> Option<Role> {
        match self {
            Self::Label(role) | Self::Heading(role) => Some(role),
            Self::Named(NamedPeg::Source) => Some(Role::From),
            Self::Named(NamedPeg::Target) => Some(Role::To),
            Self::Named(NamedPeg::Spare) => Some(Role::Other),
            _ => None,
        }
    }
}

/// A word's hash, whatever its case. Words are compared by nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling(u64);

impl Spelling {
    pub fn of(word: &str) -> Self {
        // The 64-bit FNV-1a hash.
        let add = |hash: u64, letter: u32| (hash ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3);
        let start = 0xcbf2_9ce4_8422_2325;
        Self(if word.is_ascii() {
            word.bytes().map(|letter| letter.to_ascii_lowercase().into()).fold(start, add)
        } else {
            word.chars().flat_map(char::to_lowercase).map(u32::from).fold(start, add)
        })
    }

    /// One of 64 classes, so that a set of words fits the bits of an integer.
    pub fn class(self) -> u8 {
        (self.0 % 61) as u8
    }

    fn bucket(self) -> usize {
        (self.0 % BUCKETS as u64) as usize
    }
}

const BUCKETS: usize = 1024;

struct Dictionary {
    buckets: Vec<Vec<(Spelling, Meaning)>>,
    /// The words for each colour.
    colors: Vec<Vec<Spelling>>,
}

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    let mut dictionary = Dictionary { buckets: vec![Vec::new(); BUCKETS], colors: Vec::new() };
    for (heading, lines) in sections() {
        for words in lines.lines().map(|line| line.split_whitespace().map(Spelling::of)) {
            let (words, meaning): (Vec<_>, _) = (words.collect(), meaning_under(heading));
            for &word in &words {
                dictionary.buckets[word.bucket()].push((word, meaning.unwrap_or(Meaning::Filler)));
            }
            dictionary.colors.extend(meaning.is_none().then_some(words));
        }
    }
    dictionary
});

fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("vocabulary.txt").split('[').filter_map(|section| section.split_once(']'))
}

fn meaning_under(heading: &str) -> Option<Meaning> {
    Some(match heading {
        "disc" => Meaning::Label(Role::Disc),
        "from" => Meaning::Label(Role::From),
        "to" => Meaning::Label(Role::To),
        "via" => Meaning::Label(Role::Other),
        "step" => Meaning::Label(Role::Step),
        "count" => Meaning::Label(Role::Count),
        "from, as a heading" => Meaning::Heading(Role::From),
        "to, as a heading" => Meaning::Heading(Role::To),
        "discs" => Meaning::Discs,
        "peg" => Meaning::Peg,
        "tower" => Meaning::Tower,
        "verb" => Meaning::Verb,
        "filler" => Meaning::Filler,
        "first" => Meaning::Ordinal(0),
        "second" => Meaning::Ordinal(1),
        "third" => Meaning::Ordinal(2),
        "one" => Meaning::Cardinal(1),
        "two" => Meaning::Cardinal(2),
        "three" => Meaning::Cardinal(3),
        "four" => Meaning::Cardinal(4),
        "five" => Meaning::Cardinal(5),
        "six" => Meaning::Cardinal(6),
        "smallest" => Meaning::Size(Size::Smallest),
        "medium" => Meaning::Size(Size::Medium),
        "largest" => Meaning::Size(Size::Largest),
        "left" => Meaning::Named(NamedPeg::At(0)),
        "middle" => Meaning::Named(NamedPeg::At(1)),
        "right" => Meaning::Named(NamedPeg::Last),
        "source" => Meaning::Named(NamedPeg::Source),
        "spare" => Meaning::Named(NamedPeg::Spare),
        "target" => Meaning::Named(NamedPeg::Target),
        "arrow" => Meaning::Arrow,
        "back arrow" => Meaning::BackArrow,
        "empty" => Meaning::Empty,
        "gap" => Meaning::Gap,
        "doubt" => Meaning::Doubt,
        "answer" => Meaning::Answer,
        "example" => Meaning::Example,
        "task" => Meaning::Task,
        "definition" => Meaning::Definition,
        "code" => Meaning::Code,
        _ => return None,
    })
}

/// The words that a text about one puzzle may have.
pub struct Lexicon {
    pegs: usize,
    /// Each word for a colour, and the discs that it fits.
    words: Vec<(Spelling, Discs)>,
}

impl Lexicon {
    /// `colors` has the name of each disc's colour, or an empty one. A disc that is `crimson` may be
    /// called red, unless another is plain `red`.
    pub fn new(colors: &[String], rules: &Rules) -> Self {
        let own: Vec<_> =
            colors.iter().take(rules.discs()).map(|name| Spelling::of(name.trim())).collect();
        let mut words: Vec<(Spelling, Discs)> = Vec::new();
        for (disc, name) in own.iter().enumerate().filter(|&(_, name)| *name != Spelling::of("")) {
            let synonyms = DICTIONARY.colors.iter().filter(|words| words.contains(name)).flatten();
            for &word in synonyms.filter(|word| !own.contains(word)).chain([name]) {
                match words.iter_mut().find(|(known, _)| *known == word) {
                    Some((_, discs)) => *discs |= 1 << disc,
                    None => words.push((word, 1 << disc)),
                }
            }
        }
        Self { pegs: rules.pegs(), words }
    }

    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The discs of a [`Meaning::Color`].
    pub fn discs_of(&self, color: u8) -> Discs {
        self.words[usize::from(color)].1
    }

    /// What a word means in a text about these discs. A colour that none has says nothing.
    pub fn meaning(&self, word: Spelling) -> Option<Meaning> {
        let (_, meaning) = DICTIONARY.buckets[word.bucket()]
            .iter()
            .find(|(known, _)| *known == word)
            .copied()
            .unzip();
        if meaning.is_some_and(|meaning| meaning != Meaning::Filler) {
            return meaning;
        }
        let color = self.words.iter().position(|(known, _)| *known == word);
        color.map(|color| Meaning::Color(color as u8)).or(meaning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_stands_once_under_a_known_heading() {
        let mut seen = Vec::new();
        for (heading, words) in sections() {
            assert_eq!(meaning_under(heading).is_none(), heading == "colour", "{heading}");
            for word in words.split_whitespace() {
                assert!(!seen.contains(&Spelling::of(word)), "{word}");
                seen.push(Spelling::of(word));
            }
        }
    }
}
