use hanoi_core::{Error, MoveList, Puzzle, Report, Route, Verdict, check_moves, wander};

use serde_json::json;

use crate::oracle;
use crate::support::*;

fn check(puzzle: &Puzzle, text: &str) -> Result<Report, Error> {
    check_moves(puzzle, MoveList::Text(text, None), &mut job())
}

#[test]
fn a_near_miss_is_read_as_it_was_meant_or_reported_at_its_line() {
    let unreadable = [
        "A ->",
        "A -> ?",
        "A → X",
        "Move disk 2 from A",
        "Move disk 2 somewhere",
        "A B C A B",
        "A -> B -> C",
        "A",
        "AX",
        "[1, -1, 2]",
        "Move",
        "~~A -> B~~",
    ];
    let readable = ["Mvoe A to B", "A ot B", "B <- A", "А -> В", "ab", "Then A → B (carefully)"];
    let with = |slip: &str, line: usize| {
        let mut lines = ["A to B", "A to C"].to_vec();
        lines.insert(line - 1, slip);
        crate::reading::outcome(&json!({ "discs": 3 }), &lines.join("\n"))
    };
    let failures = (1..=3).flat_map(|line| {
        let reported =
            unreadable.into_iter().filter(move |slip| with(slip, line).1 != Some(line as u32));
        let read =
            readable.into_iter().filter(move |slip| with(slip, line) != with("A to B", line));
        reported
            .chain(read)
            .map(move |slip| format!("{slip} on line {line}: {:?}", with(slip, line)))
    });
    assert_none(failures);
}

#[test]
fn faults_have_their_move_their_line_and_their_reason() {
    let faults = [
        ("Title\n\nA to C\nA to C", 1, 4, "disc 2 may not lie above the smaller disc 1"),
        ("B to C", 0, 1, "peg B is empty"),
        ("A to D", 0, 1, "there is no peg D"),
        ("1 3\n1 4", 1, 2, "there is no peg 4"),
        ("Move disk 2 from A to B", 0, 1, "disc 2 is not on top"),
        ("[[1,0,2],[2,0,1],\n[3,2,1]]", 2, 2, "disc 3 is on peg A"),
        ("(move d1 d3 peg3)", 0, 1, "disc 1 does not lie on disc 3"),
        ("A to C\nMove 2 discs from A to B", 1, 2, "at most 1"),
    ];
    for (text, index, line, reason) in faults {
        let report = check(&Puzzle::classic(3), text).unwrap();
        let fault = report.fault.unwrap();
        assert_eq!(
            (report.verdict, report.moves.len(), fault.index, fault.line),
            (Verdict::Illegal, index, index, Some(line))
        );
        assert!(fault.reason.contains(reason), "{}", fault.reason);
    }
}

#[test]
fn two_readings_ask_for_the_first_peg() {
    let puzzle = Puzzle::classic(2).between("BA", "B");
    assert_eq!(check(&Puzzle::classic(3), "1 2").unwrap().verdict, Verdict::Unfinished);
    assert_eq!(check(&puzzle, "1 2").unwrap_err().field, "firstPeg");
    let verdict = |first| {
        check_moves(&puzzle, MoveList::Text("1 2", Some(first)), &mut job()).unwrap().verdict
    };
    assert_eq!([verdict(0), verdict(1)], [Verdict::Unfinished, Verdict::Optimal]);
}

#[test]
fn verdicts_and_detours_agree_with_the_plain_search() {
    let mut dice = Dice::new(19);
    for seed in 0..300 {
        let puzzle = dice.puzzle(3);
        let rules = puzzle.rules().unwrap();
        let (start, goal) = (puzzle.start(&rules).unwrap(), puzzle.goal(&rules).unwrap());
        let route = Route::new(start, &wander(&rules, &start, &[goal], dice.below(12), seed));
        let moves = route.moves(0..route.length());
        let report = check_moves(&puzzle, MoveList::Moves(&moves, 0), &mut job()).unwrap();
        let left = |moves: usize| {
            oracle::distance(&puzzle.clone().between(route.state_at(moves as u128), goal))
        };
        let detour = (0..moves.len()).find(|&index| {
            left(0).is_some() && left(index + 1).map(|left| left + index as u128 + 1) != left(0)
        });
        assert_eq!(
            (&report.moves.to_vec(), report.shortest, report.first_detour, report.remaining),
            (&moves, left(0), detour, left(moves.len())),
            "{puzzle:?}"
        );
        assert_eq!(
            report.verdict == Verdict::Optimal,
            left(moves.len()) == Some(0) && detour.is_none()
        );
    }
}

#[test]
fn legality_is_checked_where_the_optimum_is_out_of_reach() {
    let report = check(&with_pegs(40, 7), "A→B, A→C, A→B").unwrap();
    assert_eq!((report.verdict, report.moves.len(), report.shortest), (Verdict::Illegal, 2, None));
}

#[test]
fn a_row_that_does_not_fit_its_header_is_an_error() {
    for (text, line) in [("disc,from,to\n1,,2", 2), ("From;To;Disc\nA;C;NaN\nA;B;2", 2)] {
        assert!(
            check(&Puzzle::classic(3), text)
                .unwrap_err()
                .reason
                .to_string()
                .starts_with(&format!("line {line}")),
            "{text}"
        );
    }
}

#[test]
fn source_and_target_are_the_tasks_own() {
    let text = "source to auxiliary\nsource to target\nauxiliary to target";
    assert_eq!(check(&Puzzle::classic(2).between(2, 0), text).unwrap().verdict, Verdict::Optimal);
}
