use std::collections::BTreeMap;

use hanoi_core::{Code, Puzzle};

use crate::support::*;

/// The package's tests hold JavaScript to the same record.
#[test]
fn presets_are_the_recorded_puzzles() {
    let recorded: BTreeMap<String, BTreeMap<usize, Puzzle>> =
        serde_json::from_str(include_str!("../data/presets-by-size.json")).unwrap();
    let meaning = |puzzle: &Puzzle| {
        let rules = puzzle.rules().unwrap();
        (puzzle.start(&rules), puzzle.goal(&rules), puzzle.sizes.clone(), rules)
    };
    for (name, sizes) in recorded {
        for (discs, puzzle) in sizes {
            assert_eq!(
                meaning(&Puzzle::preset(&name, Some(discs)).unwrap()),
                meaning(&puzzle),
                "{name}"
            );
        }
    }
    assert_eq!(shortest(&Puzzle::preset("antwerpen", None).unwrap()), Some(22));
    assert_eq!(Puzzle::preset("antwerpen", Some(22)).unwrap_err().code, Code::TooLarge);
}

#[test]
fn a_misspelt_field_is_not_passed_over() {
    let error = serde_json::from_str::<Puzzle>(r#"{ "discs": 3, "lfit": 2 }"#).unwrap_err();
    assert!(error.to_string().contains("lfit"));
}
