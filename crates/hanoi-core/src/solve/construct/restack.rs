//! Where any disc may lie on any other, the goal's stacks are built from the foot, a disc at a time.

use crate::puzzle::PegSet;
use crate::route::Script;
use crate::solve::Task;
use crate::{Move, Rules, State};

/// A legal solution, unless the pegs are too short to dig a disc out in this simple way.
pub fn restack(&Task { rules, from, to }: &Task) -> Option<Script> {
    let (goal, mut stacker) = (to.stacks(), Stacker { rules, state: from, moves: Vec::new() });
    while stacker.state != to {
        let stacks = stacker.state.stacks();
        let attempt = |peg: usize, by_way_of: Option<usize>| {
            let settled =
                stacks[peg].iter().zip(&goal[peg]).take_while(|(is, will)| is == will).count();
            let (disc, mut attempt) =
                (*goal[peg].get(settled)?, Stacker { moves: Vec::new(), ..stacker });
            if let Some(holder) = by_way_of {
                attempt.bring_on_top(disc, holder)?;
            }
            attempt.place(disc, peg, settled)?;
            // A peg that is full for good is of no more help, so its last disc waits.
            Some(((settled + 1 == rules.capacities()[peg], attempt.moves.len()), attempt))
        };
        let ways = || std::iter::once(None).chain((0..rules.pegs()).map(Some));
        let attempts =
            (0..rules.pegs()).flat_map(|peg| ways().filter_map(move |way| attempt(peg, way)));
        let (_, best) = attempts.min_by_key(|&(cost, _)| cost)?;
        stacker.state = best.state;
        stacker.moves.extend(best.moves);
    }
    Some(Script::of(stacker.moves))
}

struct Stacker<'a> {
    rules: &'a Rules,
    state: State,
    moves: Vec<Move>,
}

impl Stacker<'_> {
    /// Puts a disc on a peg, on top of just so many.
    fn place(&mut self, disc: u8, peg: usize, height: usize) -> Option<()> {
        let all = PegSet::below(self.rules.pegs());
        while self.height(peg) > height {
            let (source, depth) = self.find(disc)?;
            // Burying the disc is the last resort.
            let aside = all.without(peg);
            if (source == peg && depth == 0) || self.shift(peg, aside.without(source)).is_none() {
                self.shift(peg, aside)?;
            }
        }
        while let (source, 1..) = self.find(disc)? {
            self.shift(source, all.without(peg).without(source))?;
        }
        self.shift(self.find(disc)?.0, PegSet::default().with(peg))
    }

    /// Digs a disc out, with the help of every other peg, and puts it on top of `holder`.
    fn bring_on_top(&mut self, disc: u8, holder: usize) -> Option<()> {
        while let (source, 1..) = self.find(disc)? {
            let keeps_room = self.height(holder) + 1 < self.rules.capacities()[holder];
            let others = PegSet::below(self.rules.pegs()).without(source);
            self.shift(source, others.filter(|peg| peg != holder || keeps_room))?;
        }
        self.shift(self.find(disc)?.0, PegSet::default().with(holder))
    }

    /// Takes the top disc of a peg to the nearest of some others that has room, and of those the lowest.
    fn shift(&mut self, from: usize, targets: PegSet) -> Option<()> {
        let open = PegSet::below(self.rules.pegs())
            .filter(|peg| peg == from || self.height(peg) < self.rules.capacities()[peg]);
        let paths = targets.iter().filter_map(|to| self.rules.arcs().path(open, from, to));
        let path = paths.min_by_key(|path| (path.len(), self.height(path[path.len() - 1])))?;
        self.moves.extend(path.windows(2).map(|arc| self.state.carry(arc[0], arc[1], 1)));
        Some(())
    }

    fn height(&self, peg: usize) -> usize {
        self.state.located().height(peg)
    }

    /// A disc's peg, and how many lie on it.
    fn find(&self, disc: u8) -> Option<(usize, usize)> {
        let depth_in = |pile: &[u8]| pile.iter().position(|&other| other == disc);
        self.state.piles().enumerate().find_map(|(peg, pile)| Some((peg, depth_in(pile)?)))
    }
}
