use hanoi_core::{Square, WordKind, find_square, hanoi_word};

use crate::support::*;

fn plain_square(word: &[u32]) -> Option<Square> {
    let mut candidates = (2..=word.len()).flat_map(|end| {
        (1..=end / 2).map(move |period| Square { start: end - 2 * period, period })
    });
    candidates.find(|&Square { start, period }| {
        word[start..start + period] == word[start + period..start + 2 * period]
    })
}

fn word(kind: WordKind, length: usize) -> Vec<u32> {
    hanoi_word(kind, length, &mut job()).unwrap().into_iter().map(u32::from).collect()
}

#[test]
fn the_words_begin_as_published_and_are_square_free() {
    let letters: String = word(WordKind::Moves, 15)
        .into_iter()
        .map(|letter| char::from(b"abcABC"[letter as usize]))
        .collect();
    assert_eq!(letters, "aCbacBaCbAcbaCb");
    assert_eq!(word(WordKind::Triples, 5), [0, 1, 0, 2, 0]);
    for (kind, alphabet) in [(WordKind::Discs, 16), (WordKind::Moves, 6), (WordKind::Triples, 5)] {
        let word = word(kind, 50_000);
        assert_eq!(word.iter().collect::<std::collections::BTreeSet<_>>().len(), alphabet);
        assert_eq!(find_square(&word, &mut job()), Ok(None));
    }
}

#[test]
fn the_greedy_rule_spells_the_discs() {
    let mut greedy = Vec::new();
    for _ in 0..100 {
        greedy
            .extend((1..10).find(|&next| plain_square(&[&greedy[..], &[next]].concat()).is_none()));
    }
    assert_eq!(greedy, word(WordKind::Discs, 100));
}

#[test]
fn the_first_square_is_that_of_the_plain_search() {
    let mut dice = Dice::new(18);
    let free = word(WordKind::Triples, 400);
    for round in 0..4_000 {
        let (start, length) = (dice.below(200), dice.below(70));
        let mut word = free[start..start + length].to_vec();
        // Plant a long square in a square-free word, or spoil a letter, or both.
        let (at, period) = (dice.below(length + 1), dice.below(30));
        word.splice(at..at, free[start + at..start + at + period].iter().copied());
        if round % 2 == 0 && length > 0 {
            word[dice.below(length)] = dice.below(5) as u32;
        }
        assert_eq!(find_square(&word, &mut job()).unwrap(), plain_square(&word), "{word:?}");
    }
}
