//! Any list, legal or damaged, in any form and with any prose around it, gets the verdict of its moves.

use hanoi_core::{Move, MoveList, Puzzle, Report, Route, Verdict, check_moves, solve, wander};

use crate::support::*;

/// A move, with `<n>` for its number and `<d>` for its disc, or `<e>` counting from 0. Its pegs are
/// `<A>` and `<C>` as letters, `<X>` and `<Z>` as other letters, `<1>` and `<3>` from one, `<0>` and
/// `<2>` from zero, `<L>` and `<R>` by their places, and `<S>` and `<T>` by their parts in the task.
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
    "[<d>, <0>, <2>]\nState: [[3, 2], [], [1]]",
    "<A> -> <C>\nA: [3, 2]\nB: []\nC: [1]",
    "<n>. <A> → <C>\n   That was a fine move.",
    "<X> -> <Z>",
    "<C> ← <A>",
    "<0><2>",
    "<d> -> <C>",
    "Move disk <e> from <A> to <C>",
    "from=<0> to=<2> disk=<d>",
    "\\item $\\text{<A>} \\to \\text{<C>}$",
    "Zug <n>: Lege Scheibe <d> von Stab <1> auf Stab <3>",
    "Zug <n> von 99: <A> nach <C>",
    "Étape <n> : déplacer le disque <d> de la tige <A> vers la tige <C>",
    "Paso <n>: mueve el disco <d> de la torre <1> a la torre <3>",
    "Mover disco <d> de <A> a <C>",
    "Sposta il disco <d> dal piolo <A> al piolo <C>",
    "Mova o disco <d> de <1> para <3>",
    "Verplaats schijf <d> van <A> naar <C>",
    "Flytta skiva <d> från pinne <1> till pinne <3>",
    "<n>. Przenieś krążek <d> z <A> na <C>",
    "Přesuň disk <d> z tyče <A> na tyč <C>",
    "Siirrä kiekko <d> tangosta <A> tankoon <C>",
    "<d> numaralı diski <A>'dan <C>'ye taşı",
    "Tedd át a korongot <A>-ról <C>-re",
    "Шаг <n>: переместить диск <d> с <A> на <C>",
    "Μετακίνησε τον δίσκο <d> από <A> σε <C>",
    "انقل القرص <d> من <A> إلى <C>",
    "डिस्क <d> को <A> से <C> पर ले जाएँ",
    "第<n>步：将<d>号圆盘从<A>柱移动到<C>柱。",
    "円盤<d>を<1>から<3>へ移動",
    "원반 <d>을 <A>에서 <C>로 옮긴다",
    "Pindahkan cakram <d> dari tiang <A> ke tiang <C>",
];

/// What comes before the moves, the move, what joins two, and what follows.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "<A>→<C>", " ", ""],
    ["", "<1>-<3>", " ", ""],
    ["", "<1> <3>", ", ", ""],
    ["", "<1>,<3>", "; ", ""],
    ["", "<1>,<3>", " ", ""],
    ["", "<1><3>", " ", ""],
    ["", "<d>,<0>,<2>", "; ", ""],
    ["", "<n>. <A> to <C>", " ", ""],
    ["", "<n>. <1> <3>", " ", ""],
    ["", "<A> nach <C>", ", dann ", "."],
    ["", "Move disk <d> from <1> to <3>.", " ", ""],
    ["", "move(<d>,<C>,<n>)", " ", ""],
    ["Solution: ", "<A><C>", ", ", "."],
    ["Lösung: ", "<1>→<3>", ", ", ""],
    ["moves = [", "\"<A>-><C>\"", ",\n", "]"],
    ["moves = [", "[<d>, <0>, <2>]", ", ", "]"],
    ["[", "(<1>, <3>)", ", ", "]"],
    ["[\n", "  [\n    <d>,\n    <0>,\n    <2>\n  ]", ",\n", "\n]"],
    ["{\"moves\": [", "{\n\"step\": <n>,\n\"target\": <3>,\n\"source\": <1>\n}", ",\n", "]}"],
    ["sep=;\nTo;Note;Disc;From\n;;;\n", "<3>;a fine move;<d>;<1>", "\n", ""],
    [
        "| Move | Disk | From | To |\n|:--|---|---|--:|\n",
        "| <n> | Disk <d> | Peg <A> | Peg <C> |",
        "\n",
        "",
    ],
    ["step to from\n", "<n> <2> <0>", "\n", ""],
    ["Zug\tVon\tNach\n", "<n>\t<A>\t<C>", "\r\n", ""],
    [",\"toPeg\",\"fromPeg\"\n", "<n>,\"<C>\",\"<A>\"", "\n", ""],
];

/// What may stand before a list, with `<k>` for the number of discs.
const OPENINGS: &[&str] = &[
    "",
    "\u{feff}Tower of Hanoi, <k> disks (A → C)\n\n",
    "Sure! Here's how I'd move <k> disks from A to C, using B:\n```text\n",
    "Hi!\nn = <k>\nGoal: A to C\nInitial state: [[3, 2, 1], [], []]\n",
    "Move <k> discs from A to C\nName: Class 7\n",
    "Homework, 14.03.2026\n",
    "Die Türme von Hanoi mit <k> Scheiben, von A nach C\n",
    "汉诺塔：把<k>个盘子从A移到C的步骤如下：\n",
    "The plan:\n1. Move n-1 disks from source to auxiliary.\n2. Move the largest disk from source to target.\n3. Move n-1 disks from auxiliary to target.\n\nThe moves:\n",
    "def hanoi(n, a, b, c):\n    if n > 0:\n        hanoi(n-1, a, c, b)\n        print(a, '->', c)\n        hanoi(n-1, b, a, c)\n\nhanoi(<k>, 'A', 'B', 'C')\n\nOutput:\n",
    "Rules:\n1. Only one disk moves at a time.\n2. No disk may lie on a smaller one.\n\nI write each move in the format A -> B, for example.\n\n## Solution\n",
];
const CLOSINGS: &[&str] = &[
    "",
    "\n\nAll <k> disks are now on peg C, in 7 moves!\n",
    "\n```\nTotal moves: 15\nLet me know if you need a hand.",
    "\nFinal state:\n[[], [], [3, 2, 1]]\nTotal moves = 2^3 - 1 = 7",
    "\n---\nThe end.",
    "\nDone: the whole thing went from A to C.",
    "\nVoilà, les <k> disques sont passés de A à C.",
    "\n\nThis moves all disks from peg 0 to peg 2, and I think that a shorter way can't exist...",
];

fn write(pattern: &str, number: usize, step: Move) -> String {
    let pegs = |names: [&str; 3]| [step.from, step.to].map(|peg| names[peg].to_owned());
    let fields = [
        (["<A>", "<C>"], pegs(["A", "B", "C"])),
        (["<X>", "<Z>"], pegs(["X", "Y", "Z"])),
        (["<0>", "<2>"], pegs(["0", "1", "2"])),
        (["<1>", "<3>"], pegs(["1", "2", "3"])),
        (["<L>", "<R>"], pegs(["left", "middle", "right"])),
        (["<S>", "<T>"], pegs(["source", "auxiliary", "destination"])),
        (["<d>", "<e>"], [step.disc, step.disc - 1].map(|disc| disc.to_string())),
    ];
    let text = pattern.replace("<n>", &number.to_string());
    let fields = fields.iter().flat_map(|(keys, values)| keys.iter().zip(values));
    fields.fold(text, |text, (key, value)| text.replace(key, value))
}

fn layouts() -> impl Iterator<Item = [&'static str; 4]> + Clone {
    let lines = LINES.iter().map(|&line| ["", line, "\n", ""]);
    lines.chain(LAYOUTS.iter().copied())
}

fn text(
    [before, pattern, joint, after]: [&str; 4],
    moves: &[Move],
    frame: [&str; 2],
    discs: usize,
) -> String {
    let items: Vec<_> =
        (1..).zip(moves).map(|(number, &step)| write(pattern, number, step)).collect();
    let [opening, closing] = frame.map(|prose| prose.replace("<k>", &discs.to_string()));
    format!("{opening}{before}{}{after}{closing}", items.join(joint))
}

fn solution(puzzle: &Puzzle) -> Vec<Move> {
    let route = solve(puzzle, &mut job()).unwrap().unwrap().route();
    route.moves(0..route.length())
}

fn check(puzzle: &Puzzle, list: MoveList) -> Result<(Verdict, Vec<Move>), String> {
    let summary = |report: Report| (report.verdict, report.moves.to_vec());
    check_moves(puzzle, list, &mut job()).map(summary).map_err(|error| error.reason.to_string())
}

#[test]
fn every_form_is_read_however_it_is_saved() {
    let puzzle = Puzzle::classic(3);
    let moves = solution(&puzzle);
    let failures = layouts().filter_map(|layout| {
        let frames = OPENINGS.iter().zip(CLOSINGS.iter().cycle());
        let texts = frames.map(|(&opening, &closing)| text(layout, &moves, [opening, closing], 3));
        let saved = |text: String| {
            [
                text.clone(),
                text.to_lowercase(),
                text.to_uppercase(),
                text.replace('\n', "\r\n\r\n"),
                text.replace('\n', "\r"),
            ]
        };
        texts.flat_map(saved).find_map(|text| {
            let outcome = check(&puzzle, MoveList::Text(&text, None)).map(|(verdict, _)| verdict);
            (outcome != Ok(Verdict::Optimal)).then(|| format!("{outcome:?} for {text:?}"))
        })
    });
    assert_none(failures);
}

/// A solution, perhaps by a detour, and perhaps with one thing wrong after its first move.
fn attempt(dice: &mut Dice, puzzle: &Puzzle, discs: usize) -> Vec<Move> {
    let rules = puzzle.rules().unwrap();
    let start = puzzle.start(&rules).unwrap();
    let steps = if dice.one_in(3) { dice.below(6) } else { 0 };
    let detour = Route::new(start, &wander(&rules, &start, &[], steps, dice.below(1000) as u64));
    let mut moves = detour.moves(0..detour.length());
    moves.extend(solution(&puzzle.clone().between(detour.state_at(detour.length()), 2)));
    let at = 4.min(moves.len() - 1).max(dice.below(moves.len()));
    match dice.below(8) {
        0 => _ = moves.remove(at),
        1 => moves.insert(at, moves[at]),
        2 => moves[at] = moves[at].reversed(),
        3 => moves[at].to = 3 - moves[at].from - moves[at].to,
        4 => moves[at].disc = moves[at].disc % discs + 1,
        5 => moves.truncate(at),
        _ => {}
    }
    moves
}

#[test]
fn any_list_in_any_form_and_any_prose_gets_the_verdict_of_its_moves() {
    let (mut dice, layouts) = (Dice::new(12), layouts().collect::<Vec<_>>());
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    let failures = (0..rounds).filter_map(|_| {
        let discs = 3 + dice.below(3);
        let (puzzle, layout) = (Puzzle::classic(discs), layouts[dice.below(layouts.len())]);
        let moves = attempt(&mut dice, &puzzle, discs);
        let frame = [OPENINGS, CLOSINGS].map(|choices| choices[dice.below(choices.len())]);
        let text = text(layout, &moves, frame, discs);
        let says = |keys: &[&str]| keys.iter().any(|key| layout[1].contains(key));
        let as_written =
            |&step: &Move| Move { disc: if says(&["<d>", "<e>"]) { step.disc } else { 0 }, ..step };
        let mut meant: Vec<_> = moves.iter().map(as_written).collect();
        if !says(&["<A>", "<X>", "<0>", "<1>", "<L>", "<S>"]) {
            let mut places = vec![0; discs + 1];
            meant
                .iter_mut()
                .for_each(|step| step.from = std::mem::replace(&mut places[step.disc], step.to));
        }
        let (found, expected) = (
            check(&puzzle, MoveList::Text(&text, None)),
            check(&puzzle, MoveList::Moves(&meant, 0)),
        );
        let brief = |outcome: Result<(Verdict, Vec<Move>), String>| {
            outcome.map(|(verdict, moves)| (verdict, moves.len()))
        };
        (found != expected)
            .then(|| format!("{:?}, not {:?}, for {text:?}", brief(found), brief(expected)))
    });
    assert_none(failures);
}
