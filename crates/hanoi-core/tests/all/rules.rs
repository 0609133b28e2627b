use hanoi_core::{Code, Position, Puzzle, Refusal};

use crate::oracle;
use crate::support::{CYCLIC, Dice, london, oriented, with_pegs};

#[test]
fn every_way_of_writing_a_state_means_the_same() {
    let rules = Puzzle::classic(4).rules().unwrap();
    for text in ["AACB", "aacb", "0021", " a a c b ", "4.3|1|2", "4, 3 | 1 | 2"] {
        let state = rules.state(&text.into(), "from").unwrap();
        assert_eq!(state.stacks(), [vec![4, 3], vec![1], vec![2]]);
        assert_eq!(rules.label(&state), "AACB");
    }
    assert_eq!(rules.state(&"c".into(), "to"), rules.state(&2.into(), "to"));
}

#[test]
fn labels_read_back() {
    let mut dice = Dice::new(1);
    for _ in 0..300 {
        let puzzle = dice.puzzle(12);
        let rules = puzzle.rules().unwrap();
        let state = puzzle.start(&rules).unwrap();
        assert_eq!(rules.state(&rules.label(&state).as_str().into(), "from"), Ok(state));
    }
}

#[test]
fn bad_states_say_what_is_wrong() {
    let rules = Puzzle::classic(3).rules().unwrap();
    let faults = [
        ("AB", "2 pegs are named for 3 discs"),
        ("ABD", "no such peg"),
        ("A?C", "\"?\" is not a peg"),
        ("3.2|1", "2 stacks for 3 pegs"),
        ("3.2|2|1", "disc 2 appears twice"),
        ("3|2|", "disc 1 is missing"),
        ("3|2|1.4", "there is no disc 4"),
        ("2.3||1", "disc 3 may not lie above the smaller disc 2"),
        ("random", "only a random walk"),
    ];
    for (text, fault) in faults {
        let error = rules.state(&Position::from(text), "from").unwrap_err();
        assert_eq!((error.code, error.field.as_str()), (Code::InvalidState, "from"));
        assert!(error.reason.to_string().contains(fault), "{text}: {error}");
    }
}

#[test]
fn contradictions_name_their_field() {
    let faults = [
        (Puzzle::classic(0), "discs"),
        (Puzzle::classic(65), "discs"),
        (Puzzle { sizes: vec![2, 1], ..Puzzle::default() }, "discs"),
        (with_pegs(3, 2), "pegs"),
        (with_pegs(3, 11), "pegs"),
        (london(4, &[1, 1, 1]), "capacities"),
        (Puzzle { capacities: Some(vec![3, 3]), ..Puzzle::default() }, "capacities"),
        (oriented(3, 3, "03"), "arcs"),
        (oriented(3, 3, "11"), "arcs"),
        (Puzzle { lift: 0, ..Puzzle::default() }, "lift"),
        (london(3, &[1, 2, 3]).between(0, 2), "from"),
    ];
    for (puzzle, field) in faults {
        assert_eq!(puzzle.rules().unwrap_err().field, field);
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    let puzzle =
        Puzzle { capacities: Some(vec![3, 3, 0]), ..oriented(3, 3, CYCLIC) }.between("AAB", "B");
    let rules = puzzle.rules().unwrap();
    let state = puzzle.start(&rules).unwrap();
    let refusal = |from, to, count| rules.check(&state, from, to, count).unwrap_err();
    assert_eq!(refusal(0, 1, 1), Refusal::TooBig { disc: 2, below: 1 });
    assert_eq!(refusal(1, 0, 1), Refusal::NoArc { from: 1, to: 0 });
    assert_eq!(refusal(1, 2, 1), Refusal::Full { peg: 2, capacity: 0 });
    assert_eq!(refusal(2, 0, 1), Refusal::Empty { peg: 2 });
    assert_eq!(refusal(0, 1, 2), Refusal::Lift { lift: 1 });
    assert_eq!(refusal(0, 7, 1), Refusal::NoPeg { peg: 7 });
}

#[test]
fn legal_moves_are_those_of_the_plain_rules() {
    let mut dice = Dice::new(2);
    for _ in 0..2_000 {
        let puzzle = dice.puzzle(30);
        let rules = puzzle.rules().unwrap();
        let state = puzzle.start(&rules).unwrap();
        assert!(oracle::admits(&puzzle, &state.stacks()));
        let after = rules.legal_moves(&state).into_iter().map(|step| {
            let mut next = state;
            rules.play(&mut next, step.from, step.to, step.count).unwrap();
            next.stacks()
        });
        assert_eq!(after.collect::<Vec<_>>(), oracle::successors(&puzzle, &state.stacks()));
    }
}

#[test]
fn an_edited_disc_sinks_to_its_place() {
    let puzzle = Puzzle::classic(3).between("ABB", "C");
    let rules = puzzle.rules().unwrap();
    let edited = rules.with_disc_on(&puzzle.start(&rules).unwrap(), 3, 1).unwrap();
    assert_eq!(rules.label(&edited), "BBB");
}
