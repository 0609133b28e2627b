//! Whole texts: which list is the answer, how it is written, and what stands around it.

use hanoi_core::{
    Code, DiscNames, ListSummary, Move, Puzzle, Reading, Role, TextOptions, Verdict, check_text,
    solve,
};
use serde_json::{Value, json};

use crate::support::*;

/// The verdict or `refused`, and the line that it names.
pub fn outcome(puzzle: &Value, text: &str) -> (String, Option<u32>) {
    let color = |disc: &Value| disc["color"].as_str().unwrap_or_default().to_owned();
    let colors = puzzle["discs"].as_array().into_iter().flatten().map(color).collect();
    let options = TextOptions { colors, ..TextOptions::default() };
    match check_text(&from_json(puzzle), text, &options, &mut job()) {
        Ok(report) => (
            format!("{:?}", report.verdict).to_lowercase(),
            report.fault.and_then(|fault| fault.line),
        ),
        Err(error) => {
            assert_eq!(error.code, Code::UnreadableMoves, "{text}");
            let message = error.reason.to_string();
            let line = message.strip_prefix("line ").and_then(|rest| rest.split_once(','));
            ("refused".into(), line.and_then(|(line, _)| line.parse().ok()))
        }
    }
}

#[test]
fn each_small_case_has_an_acceptable_outcome() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/move-lists.json")).unwrap();
    let failures = cases.iter().filter_map(|case| {
        let (verdict, line) = outcome(&case["puzzle"], case["text"].as_str().unwrap());
        let names_line =
            case["line"].is_null() || verdict == "optimal" || case["line"] == json!(line);
        let is_acceptable = case["expect"].as_array().unwrap().contains(&json!(verdict));
        (!is_acceptable || !names_line).then(|| format!("{}: {verdict} {line:?}", case["name"]))
    });
    assert_none(failures);
}

#[test]
fn each_text_has_its_outcome() {
    let failures = include_str!("../data/texts.txt").split("\n=== ").skip(1).filter_map(|case| {
        let (heading, text) = case.split_once('\n').unwrap();
        let [name, puzzle, expected] = heading.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{heading}")
        };
        let puzzle: Value = serde_json::from_str(puzzle).unwrap();
        let found = match outcome(
            &if puzzle.is_number() { json!({ "discs": puzzle }) } else { puzzle },
            text,
        ) {
            (verdict, Some(line)) => format!("{verdict} @ {line}"),
            (verdict, None) => verdict,
        };
        (found != expected).then(|| format!("{name}: {found}, not {expected}"))
    });
    assert_none(failures);
}

fn reading(discs: usize, text: &str, list: Option<usize>) -> (Verdict, Reading) {
    let options = TextOptions { list, ..TextOptions::default() };
    let report = check_text(&Puzzle::classic(discs), text, &options, &mut job()).unwrap();
    (report.verdict, report.reading.unwrap())
}

#[test]
fn the_reading_says_which_lists_there_are_and_any_can_be_chosen() {
    let text = "Draft:\n1 3\n1 2\n\nAnswer:\n0,1,0\n0,2,1\nnearly there\n1,2,0";
    let list = |first_line, last_line, moves| ListSummary { first_line, last_line, moves };
    let expected = Reading {
        list: 1,
        lists: vec![list(2, 3, 2), list(6, 9, 3)],
        lines: vec![[6, 7], [9, 9]],
        columns: vec![Role::From, Role::To, Role::Disc],
        first_peg: Some(0),
        disc_names: Some(DiscNames::FromZero),
        ..Reading::default()
    };
    assert_eq!(reading(2, text, None), (Verdict::Optimal, expected));
    let (verdict, draft) = reading(2, text, Some(0));
    assert_eq!((verdict, draft.list, draft.first_peg), (Verdict::Unfinished, 0, Some(1)));
    let beyond = TextOptions { list: Some(2), ..TextOptions::default() };
    assert_eq!(
        check_text(&Puzzle::classic(2), text, &beyond, &mut job()).unwrap_err().field,
        "list"
    );
}

#[test]
fn the_reading_notes_letters_gaps_and_discs_that_the_puzzle_lacks() {
    assert_eq!(reading(2, "S→A, S→D", None).1.peg_letters.as_deref(), Some("SAD"));
    assert_eq!(reading(3, "A→C\n…\nA→C", None).1.gap, Some(2));
    let for_three = "[[1,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]]";
    assert_eq!(reading(2, for_three, None).1.more_discs, Some(3));
    assert_eq!(reading(3, for_three, None).1.more_discs, None);
}

#[test]
fn two_unusual_notations_that_disagree_are_asked_about() {
    // Disc 1 lies beneath another. The list may count from 0, or from the largest.
    let alike = Puzzle { sizes: vec![1; 4], ..with_pegs(4, 4) }.between("1.2|3|4|", 3);
    let error =
        check_text(&alike, "1 → D\n1 → A\n1 → D\n1 → A", &TextOptions::default(), &mut job());
    assert!(error.unwrap_err().reason.to_string().contains("can be read in two ways"));
}

#[test]
fn a_long_list_is_read_as_a_short_one_is() {
    type Writer = fn(usize, &Move) -> String;
    let puzzle = Puzzle::classic(12);
    let route = solve(&puzzle, &mut job()).unwrap().unwrap().route();
    let mut moves = route.moves(0..route.length());
    moves[4000] = moves[4000].reversed();
    let forms: [(&str, Writer, &str); 4] = [
        (
            "",
            |number, step| {
                format!("{number}. disc {} from {} to {}\n", step.disc, step.from, step.to)
            },
            "",
        ),
        ("to,step,from\n", |number, step| format!("{},{number},{}\n", step.to, step.from), ""),
        (
            "[\n",
            |number, step| {
                format!("{{\"n\":{number},\"to\":{},\"from\":{}}},\n", step.to, step.from)
            },
            "{}]",
        ),
        ("[\n", |_, step| format!("[{},{},{}],\n", step.disc, step.from, step.to), "[1,0,1]]"),
    ];
    for (before, write, after) in forms {
        let items: String = (1..).zip(&moves).map(|(number, step)| write(number, step)).collect();
        let text = format!("{before}{items}{after}");
        let report = check_text(&puzzle, &text, &TextOptions::default(), &mut job()).unwrap();
        assert_eq!(report.moves.to_vec(), moves[..4000]);
        assert_eq!(report.fault.unwrap().line, Some(4001 + before.lines().count() as u32));
    }
}
