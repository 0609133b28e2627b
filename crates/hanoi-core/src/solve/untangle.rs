//! A legal way from any stacking to a tower, at any size.

use super::towers::TowerWriter;
use crate::State;
use crate::route::Part;

/// The moves that sort all the discs of `state` into a tower on `target`, where all arcs exist.
pub(super) fn untangle(writer: &mut TowerWriter, state: &State, target: usize) -> Vec<Part> {
    let mut untangler = Untangler { writer, state: *state, parts: Vec::new() };
    untangler.gather(state.piles().map(<[u8]>::len).collect(), target);
    untangler.parts
}

struct Untangler<'a, 'b> {
    writer: &'a mut TowerWriter<'b>,
    state: State,
    parts: Vec<Part>,
}

impl Untangler<'_, '_> {
    /// Sorts the top `loose[peg]` discs of each peg into a tower. They all rest on larger discs.
    fn gather(&mut self, mut loose: Vec<usize>, target: usize) {
        let piles: Vec<&[u8]> =
            self.state.piles().zip(&loose).map(|(pile, &loose)| &pile[..loose]).collect();
        let Some((_, peg, depth)) = (piles.iter().enumerate())
            .flat_map(|(peg, pile)| {
                pile.iter().enumerate().map(move |(depth, disc)| (disc, peg, depth))
            })
            .max()
        else {
            return;
        };
        let total: usize = loose.iter().sum();
        if loose[peg] == total && piles[peg].is_sorted() {
            if let Some(part) = self.writer.tower(total, peg, target) {
                self.parts.push(part);
                self.state.carry(peg, target, total);
            }
            return;
        }

        let buried = loose[peg] - depth - 1;
        loose[peg] = depth;
        if peg == target && buried == 0 {
            return self.gather(loose, target);
        }
        // The largest disc must move: to the target or, to free what it buries there, aside.
        let landing = if peg == target { other_than(peg, peg) } else { target };
        let spare = other_than(peg, landing);
        self.gather(loose.clone(), spare);
        self.parts.push(self.state.carry(peg, landing, 1).into());
        loose.fill(0);
        (loose[peg], loose[spare]) = (buried, total - buried - 1);
        loose[landing] = 1;
        self.gather(loose, target);
    }
}

fn other_than(first: usize, second: usize) -> usize {
    (0..3).find(|&peg| peg != first && peg != second).unwrap_or(0)
}
