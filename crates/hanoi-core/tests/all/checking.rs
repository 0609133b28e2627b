use hanoi_core::{Code, Error, MoveList, Puzzle, Report, Route, Verdict, check_moves, wander};

use crate::oracle;
use crate::support::*;

fn check(puzzle: &Puzzle, text: &str) -> Result<Report, Error> {
    check_moves(puzzle, MoveList::Text(text, None), &mut job())
}

/// The solution for three discs, with each move written by a pattern. `n` is its number and `d`
/// its disc; `A` and `C` are its pegs as letters, `1` and `3` from one, and `0` and `2` from zero.
fn written(pattern: &str, joint: &str) -> String {
    let moves = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];
    let write = |(number, (disc, from, to)): (u8, (u8, u8, u8))| {
        let named = |peg: u8| ["left", "middle", "right"][usize::from(peg)].to_owned();
        let role = |peg: u8| ["source", "auxiliary", "destination"][usize::from(peg)].to_owned();
        let letters =
            [("A", from), ("C", to)].map(|(key, peg)| (key, char::from(b'A' + peg).to_string()));
        let numbers =
            [("n", number), ("d", disc), ("0", from), ("2", to), ("1", from + 1), ("3", to + 1)]
                .map(|(key, value)| (key, value.to_string()));
        let words = [("L", named(from)), ("R", named(to)), ("S", role(from)), ("T", role(to))];
        let fields = letters.into_iter().chain(numbers).chain(words);
        fields.fold(pattern.to_owned(), |text, (key, value)| {
            text.replace(&format!("<{key}>"), &value)
        })
    };
    (1..).zip(moves).map(write).collect::<Vec<_>>().join(joint)
}

const LINES: &[&str] = &[
    "[<n>] <A> -> <C>",
    "<n> - <A> to <C>",
    "Move <n> of 7: <A> to <C>",
    "Step <n>/7: <1> → <3>",
    "<A> to <C> (done)",
    "I move one disk from <A> to <C>",
    "moveDisk(<0>, <2>);",
    "<d>.0,<0>.0,<2>.0",
    "<li><A> to <C></li>",
    "Move the red ball from <A> to <C>, done",
    "{\"id\": <n>, \"from\": <0>, \"to\": <2>, \"via\": 1}",
    "[<d>, <0>, <2>]\nState: [[3, 2], [], [1]]",
    "<A> -> <C>\nA: [3, 2]\nB: []\nC: [1]",
    "<A> → <C>",
    "<A><C>",
    "<A>-<C>",
    "<A> <C>",
    "<A>,<C>",
    "<A>\t<C>",
    "<A> to <C>",
    "<A> => <C>",
    "<A>><C>",
    "<1>:<3>",
    "<1> <3>",
    "<0> <2>",
    "<1> --> <3>",
    "<1> – <3>",
    "<d> <A> <C>",
    "<n> <A> <C>",
    "<A> <C> <d>",
    "<n>,<d>,<0>,<2>",
    "- <A> → <C>",
    "* **<A>** -> **<C>**",
    "• <1> to <3>",
    "> <A> to <C>",
    "<n>. <1>-<3>",
    "<n>) <1> <3>",
    "<n>: <A>→<C>",
    "#<n> <A>→<C>",
    "<n>. (<A>, <C>)",
    "Step <n>: Move disk <d> from <A> to <C>",
    "Move <n>: <A> → <C>",
    "### Move <n>: disk <d> from <A> to <C>",
    "Disk <d>: <A> → <C>",
    "Disk <d> - <1> to <3>",
    "Move <d> from <A> to <C>",
    "Move disk <d> to <C>",
    "Move disk <d> to peg <3> from peg <1>.",
    "Move the top disk from the <L> peg to the <R> peg.",
    "Move a disk from <S> to <T>",
    "Move disk <d> (carefully) from source <A> to target <C>",
    "Disk #<d> moved from rod <A> to rod <C>",
    "move(<d>, '<A>', '<C>')",
    "<n>: (move d<d> peg<1> peg<3>)",
    "$<A> \\rightarrow <C>$",
    "| <n> | <A> → <C> |",
    "{\"from\": \"<A>\", \"to\": \"<C>\", \"disk\": <d>}",
    "[<d>, <0>, <2>],  # move disk <d> from <A> to <C>",
    "**Step <n>**\nTake disc <d> from <A> and put it onto <C>",
];

#[test]
fn every_ordinary_form_is_read() {
    let frames = [
        ("", ""),
        (
            "\u{feff}Tower of Hanoi, 3 disks (A → C)\n\n",
            "\n\nAll 3 disks are now on peg C, in 7 moves!\n",
        ),
        (
            "Sure! Here's how I'd move 3 disks from A to C, using B:\n```text\n",
            "\n```\nTotal moves: 7\nLet me know if you need a hand.",
        ),
        (
            "Hi!\nn = 3\nGoal: A to C\nInitial state: [[3, 2, 1], [], []]\n",
            "\nFinal state:\n[[], [], [3, 2, 1]]\nTotal moves = 2^3 - 1 = 7",
        ),
        ("Move 3 discs from A to C\nName: Class 7\n", "\n---\n7"),
    ];
    for (pattern, (before, after)) in
        LINES.iter().flat_map(|pattern| frames.map(|frame| (pattern, frame)))
    {
        let text = format!("{before}{}{after}", written(pattern, "\n"));
        for text in [
            text.to_lowercase(),
            text.to_uppercase(),
            text.replace('\n', "\r\n\r\n"),
            text.replace('\n', "\r"),
            text,
        ] {
            assert_eq!(
                check(&Puzzle::classic(3), &text).map(|report| report.verdict),
                Ok(Verdict::Optimal),
                "{text}"
            );
        }
    }
}

#[test]
fn lists_on_one_line_and_tables_are_read() {
    let texts = [
        written("<A>→<C>", " "),
        written("<1> <3>", ", "),
        written("<1>,<3>", "; "),
        written("<n>. <A> to <C>", " "),
        written("Move disk <d> from <1> to <3>.", " "),
        format!("Solution: {}.", written("<A><C>", ", ")),
        format!("moves = [{}]", written("\"<A>-><C>\"", ",\n")),
        format!("[\n{}\n]", written("  [\n    <d>,\n    <0>,\n    <2>\n  ]", ",\n")),
        format!(
            "{{\"moves\": [{}]}}",
            written("{\n\"step\": <n>,\n\"target\": <3>,\n\"source\": <1>\n}", ",\n")
        ),
        format!("sep=;\nTo;Note;Disc;From\n;;;\n{}", written("<3>;a fine move;<d>;<1>", "\n")),
        format!(
            "| Move | Disk | From | To |\n|:--|---|---|--:|\n{}",
            written("| <n> | Disk <d> | Peg <A> | Peg <C> |", "\n")
        ),
        format!("step to from\n{}", written("<n> <2> <0>", "\n")),
        format!(",\"toPeg\",\"fromPeg\"\n{}", written("<n>,\"<C>\",\"<A>\"", "\n")),
    ];
    for text in texts {
        assert_eq!(
            check(&Puzzle::classic(3), &text).map(|report| report.verdict),
            Ok(Verdict::Optimal),
            "{text}"
        );
    }
}

#[test]
fn a_line_that_looks_like_a_move_is_never_skipped() {
    let slips = [
        "A ->",
        "A -> ?",
        "A → X",
        "Move disk 2 from A",
        "Move disk 2 somewhere",
        "Mvoe A to B",
        "A B C A B",
        "A -> B -> C",
        "A",
        "AX",
        "[1, -1, 2]",
        "B <- A",
        "1.5 2",
        "Move",
        "~~A -> B~~",
        "А -> С",
        "Move the largest disk to the goal",
        "And at last we shift disk 1 from B to C.",
        "2",
    ];
    for (slip, line) in slips.into_iter().flat_map(|slip| [(slip, 1), (slip, 2), (slip, 3)]) {
        let mut lines = vec!["A to C", "A to B"];
        lines.insert(line - 1, slip);
        match check(&Puzzle::classic(3), &lines.join("\n")) {
            // At either end a lone 2 is the count of moves.
            Ok(_) if slip == "2" && line != 2 => {}
            Ok(report) => assert_eq!(
                report.fault.and_then(|fault| fault.line),
                Some(line as u32),
                "{lines:?}"
            ),
            Err(error) => assert!(
                error.code == Code::UnreadableMoves
                    && error.message.contains(&format!("line {line}")),
                "{lines:?}: {error}"
            ),
        }
    }
    assert!(
        check(&Puzzle::classic(3), "Nothing to see here").unwrap_err().message.contains("no move")
    );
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
            (&report.moves, report.shortest, report.first_detour),
            (&moves, left(0), detour),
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
    for (text, line) in
        [("disc,from,to\n1,,2", 2), ("From;To;Disc\nA;C;NaN\nA;B;2", 2), ("Nach;Von\n3;1", 1)]
    {
        assert!(
            check(&Puzzle::classic(3), text)
                .unwrap_err()
                .message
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
