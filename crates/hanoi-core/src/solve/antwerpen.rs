//! The Tower of Antwerpen: three towers, alike but for colour, each of which moves on by one peg.

use super::Task;
use super::towers::{TowerWriter, Towers};
use crate::State;
use crate::puzzle::KnownRules;
use crate::route::{Part, Script};

/// Six moves that turn the three largest discs on by one peg. Five would do, but would leave the
/// gathered tower where it began; these leave it one peg on, which puts every colour right.
const TURN: [(usize, usize); 6] = [(2, 1), (0, 2), (1, 0), (1, 0), (2, 1), (0, 2)];

/// The optimal solution, of 3·2^(n+2) − 8n − 10 moves, if this is the task with n ≥ 2 discs a tower.
pub(super) fn solve(rules: KnownRules, task: &Task) -> Option<Script> {
    let Turn { sizes, shift } = recognise(rules, task)?;
    let towers = Towers::new(rules.arcs(), sizes - 1, 3);
    let mut writer = TowerWriter::new(&towers);
    // The pegs are renamed so that every task is a turn by one.
    let name = |peg: usize| peg * shift % 3;

    let mut parts = Vec::new();
    for Transfer { height, from, to } in gathering(sizes - 1, 0) {
        parts.extend(step(&mut writer, height, name(from), name(to)));
    }
    let mut tower = 0;
    for (from, to) in TURN {
        let free = 3 - from - to;
        parts.extend(writer.tower(sizes - 1, name(tower), name(free)));
        parts.extend(step(&mut writer, None, name(from), name(to)));
        tower = free;
    }
    for Transfer { height, from: to, to: from } in gathering(sizes - 1, tower).into_iter().rev() {
        parts.extend(step(&mut writer, height, name(from), name(to)));
    }
    Some(writer.finish(parts))
}

/// The starts from which a goal is this task.
pub(super) fn starts_for(rules: KnownRules, goal: &State) -> Vec<State> {
    let turned = |shift: usize| {
        let piles: Vec<_> = goal.piles().collect();
        let cells =
            (0..piles.len()).flat_map(|peg| piles[(peg + shift) % piles.len()].iter().chain(&[0]));
        State::from_cells(&cells.copied().collect::<Vec<_>>(), piles.len())
    };
    let is_task =
        |&from: &State| recognise(rules, &Task { rules: &rules, from, to: *goal }).is_some();
    [1, 2].map(turned).into_iter().filter(is_task).collect()
}

/// The move of a tower of so many triples, or else of a single disc.
struct Transfer {
    height: Option<usize>,
    from: usize,
    to: usize,
}

/// The transfers that gather the smallest `sizes` triples on `peg`.
fn gathering(sizes: usize, peg: usize) -> Vec<Transfer> {
    let Some(smaller) = sizes.checked_sub(1) else { return Vec::new() };
    let (first, second) = ((peg + 1) % 3, (peg + 2) % 3);
    let mut steps = gathering(smaller, second);
    steps.extend([
        Transfer { height: None, from: first, to: peg },
        Transfer { height: Some(smaller), from: second, to: first },
        Transfer { height: None, from: second, to: peg },
        Transfer { height: Some(smaller), from: first, to: peg },
    ]);
    steps
}

fn step(writer: &mut TowerWriter, height: Option<usize>, from: usize, to: usize) -> Option<Part> {
    match height {
        Some(height) => writer.tower(height, from, to),
        None => Some(Part::Carry { from, to, count: 1 }),
    }
}

/// The task: towers of so many sizes, each of which must go so many pegs on.
struct Turn {
    sizes: usize,
    shift: usize,
}

fn recognise(rules: KnownRules, task: &Task) -> Option<Turn> {
    let (Task { from, to, .. }, discs) = (task, rules.discs());
    let size = |disc: usize| (disc - 1) / 3;
    let usual = rules.pegs() == 3
        && rules.arcs().are_complete()
        && rules.has_tall_pegs()
        && rules.lift() == 1
        && !rules.is_irregular();
    let in_triples = (1..=discs).all(|upper| {
        (1..=discs).all(|lower| rules.may_lie_on(upper, lower) == (size(upper) <= size(lower)))
    });
    let is_tower = |pile: &[u8]| pile.iter().map(|&disc| size(disc.into())).eq(0..discs / 3);
    if !(usual && discs >= 6 && in_triples && from.piles().all(is_tower)) {
        return None;
    }
    let (before, after) = (from.stacks(), to.stacks());
    let shift = (1..3).find(|shift| (0..3).all(|peg| before[peg] == after[(peg + shift) % 3]))?;
    Some(Turn { sizes: discs / 3, shift })
}
