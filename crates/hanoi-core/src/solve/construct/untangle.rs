//! Sorting any stacking into a tower, where slack, equal sizes or irregular states leave it out of order.

use super::Transfer;
use crate::State;
use crate::puzzle::{Arcs, DiscSet, PegSet};

/// The transfers that sort some discs, which lie on top of all others, into a tower on `target`.
/// They use only `pegs`, which must be three or more and strongly connected.
pub fn untangle(
    arcs: &Arcs,
    pegs: PegSet,
    state: &State,
    discs: DiscSet,
    target: usize,
) -> Option<Vec<Transfer>> {
    let mut untangler = Untangler { arcs, pegs, state: *state, transfers: Vec::new() };
    let among = |pile: &[u8]| pile.iter().filter(|&&disc| discs.has(usize::from(disc) - 1)).count();
    untangler.gather(state.piles().map(among).collect(), target)?;
    Some(untangler.transfers)
}

struct Untangler<'a> {
    arcs: &'a Arcs,
    pegs: PegSet,
    state: State,
    transfers: Vec<Transfer>,
}

impl Untangler<'_> {
    /// Sorts the top `loose[peg]` discs of each peg into a tower. They all rest on larger discs.
    fn gather(&mut self, mut loose: Vec<usize>, target: usize) -> Option<()> {
        let piles: Vec<&[u8]> =
            self.state.piles().zip(&loose).map(|(pile, &loose)| &pile[..loose]).collect();
        let discs = piles.iter().enumerate().flat_map(|(peg, pile)| {
            pile.iter().enumerate().map(move |(depth, disc)| (disc, peg, depth))
        });
        let Some((_, peg, depth)) = discs.max() else { return Some(()) };
        let total: usize = loose.iter().sum();
        if loose[peg] == total && piles[peg].is_sorted() && self.pegs.has(peg) {
            self.transfer(self.pegs, peg, target, total);
            return Some(());
        }

        let buried = loose[peg] - depth - 1;
        loose[peg] = depth;
        if peg == target && buried == 0 {
            return self.gather(loose, target);
        }
        // The largest disc must move: towards the target or, to free what it buries there, aside.
        let landing = if peg == target {
            self.pegs.iter().find(|&aside| self.arcs.allow(peg, aside))?
        } else {
            self.arcs.path(self.pegs, peg, target)?[1]
        };
        let spares = self.pegs.without(peg).without(landing);
        let spare = spares.iter().max_by_key(|&spare| loose[spare])?;
        self.gather(loose.clone(), spare)?;
        self.transfer(PegSet::from_iter([peg, landing]), peg, landing, 1);
        loose.fill(0);
        (loose[peg], loose[spare], loose[landing]) = (buried, total - buried - 1, 1);
        self.gather(loose, target)
    }

    fn transfer(&mut self, pegs: PegSet, from: usize, to: usize, count: usize) {
        if from != to {
            let top = self.state.piles().skip(from).flat_map(|pile| &pile[..count]).take(count);
            let discs = top.map(|&disc| usize::from(disc) - 1).collect();
            self.transfers.push(Transfer { discs, pegs, from, to });
            self.state.carry(from, to, count);
        }
    }
}
