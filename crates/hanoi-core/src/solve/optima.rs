//! Theorems about the length of a shortest solution. One that is built with that length is proved.

use super::Task;
use super::frame_stewart::{Lengths, proven_up_to};
use crate::puzzle::{KnownRules, PegSet, PlainRules};

/// The fewest moves, if the task is to move a tower and a theorem says how many that takes.
pub(super) fn optimum(rules: KnownRules, task: &Task) -> Option<u128> {
    let [from, to] = [task.tower_peg(&task.from)?, task.tower_peg(&task.to)?].map(usize::from);
    let (pegs, discs) = (rules.pegs(), task.moving());
    if rules.standard().is_some() {
        return (discs <= proven_up_to(pegs)).then(|| Lengths::new(pegs, discs).of(pegs, discs));
    }
    if rules.plain().is_some_and(|plain| is_star_between(plain, from, to)) {
        return Some(star(discs));
    }
    Some(relaxed(discs, rules.slack_alone()?))
}

/// Whether the largest disc that must move cannot get there, since the smaller ones would have no room
/// on the other pegs.
pub(super) fn lacks_room(rules: KnownRules, task: &Task) -> bool {
    let (smaller, capacities) = (task.moving() - 1, rules.capacities());
    let room: usize = capacities.iter().sum();
    let is_open = |&(from, to): &(usize, usize)| {
        room - capacities[from] - capacities[to] >= smaller && capacities[to] > 0
    };
    let arcs = rules.arcs().filtered(is_open);
    let [from, to] = [task.from, task.to].map(|state| state.places()[smaller].into());
    rules.keeps_order()
        && rules.lift() == 1
        && arcs.path(PegSet::below(rules.pegs()), from, to).is_none()
}

/// Whether the arcs make a star on four pegs, of which these are two leaves.
fn is_star_between(rules: PlainRules, from: usize, to: usize) -> bool {
    let is_centre = |centre: usize| {
        rules.arcs().pairs().iter().all(|&(one, other)| one == centre || other == centre)
    };
    rules.pegs() == 4
        && rules.arcs().pairs().len() == 6
        && (0..4).any(|centre| is_centre(centre) && centre != from && centre != to)
}

/// Twice the sum of the first numbers 2^a·3^b (Stockmeyer 1994; proved by Bousch, 2017).
fn star(discs: usize) -> u128 {
    let has_no_other_factor = |number: &u128| 6_u128.pow(20).is_multiple_of(*number);
    2 * (1..).filter(has_no_other_factor).take(discs).sum::<u128>()
}

/// Poole's count for three pegs with slack, proved by Dinitz and Solomon (2008).
fn relaxed(discs: usize, slack: usize) -> u128 {
    fn in_any_order(discs: usize, block: usize) -> u128 {
        if discs <= block {
            discs as u128
        } else {
            2 * in_any_order(discs - block, block) + block as u128
        }
    }
    2 * in_any_order(discs - 1, slack + 1) + 1
}
