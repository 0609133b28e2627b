//! A walker for plain rules that needs no graph: each peg is a set of discs in one word.
//!
//! Between two pegs only the smaller of their top discs can move. So to draw a pair of pegs, and
//! draw again if it offers no move, is to draw uniformly from the legal moves.

use super::Walk;
use super::walker::{WalkStatus, Walker, draw_start};
use crate::State;
use crate::puzzle::{MAX_PEGS, PlainRules};
use crate::random::Random;
use crate::sorting::sorted;

/// For each peg, a bit for each disc on it.
type Piles = [u64; MAX_PEGS];

fn piles(state: &State) -> Piles {
    let mut piles = Piles::default();
    for (disc, &peg) in state.places().iter().enumerate() {
        piles[usize::from(peg)] |= 1 << disc;
    }
    piles
}

/// Two pegs with an arc one way or both.
struct OpenPair {
    pegs: [usize; 2],
    /// For each of the two, all ones if a disc may leave it for the other.
    open: [u64; 2],
}

/// The rules must be connected, so that every state has a move.
pub(super) struct PairWalker<'a> {
    walk: &'a Walk,
    pairs: Vec<OpenPair>,
    /// In ascending order.
    goals: Vec<Piles>,
    /// For each peg, the least and the greatest of the goals' piles there, as numbers. A move that ends
    /// the walk completes one of them.
    wanted: [(u64, u64); MAX_PEGS],
    piles: Piles,
}

impl<'a> PairWalker<'a> {
    pub fn new(rules: PlainRules, walk: &'a Walk) -> Self {
        let arcs = rules.arcs();
        let open = |from, to| u64::from(arcs.allow(from, to)).wrapping_neg();
        let pairs = arcs
            .joined()
            .map(|(from, to)| OpenPair { pegs: [from, to], open: [open(from, to), open(to, from)] })
            .collect();
        let goals = sorted(walk.goals.iter().map(piles));
        let wanted = std::array::from_fn(|peg| {
            let piles = goals.iter().map(|goal| goal[peg]).filter(|&pile| pile != 0);
            (piles.clone().min().unwrap_or(0), piles.max().unwrap_or(0))
        });
        Self { walk, pairs, goals, wanted, piles: Piles::default() }
    }

    fn is_goal(&self, piles: &Piles) -> bool {
        self.goals.binary_search(piles).is_ok()
    }
}

impl Walker for PairWalker<'_> {
    const EFFORT: u64 = 6;

    fn start(&mut self, random: &mut Random) -> bool {
        self.piles = piles(&draw_start(self.walk, random));
        self.is_goal(&self.piles)
    }

    fn walk(&mut self, random: &mut Random, limit: u64) -> (u64, WalkStatus) {
        let (mut piles, mut local) = (self.piles, random.clone());
        let (mut steps, mut outcome) = (0, WalkStatus::Walking);
        while steps < limit {
            let OpenPair { pegs: [a, b], open } = self.pairs[local.below(self.pairs.len())];
            let (first, second) = (piles[a], piles[b]);
            let smallest = (first | second) & (first | second).wrapping_neg();
            let moved = smallest & (first & open[0] | second & open[1]);
            (piles[a], piles[b]) = (first ^ moved, second ^ moved);
            steps += u64::from(moved != 0);
            let to = if first & moved == 0 { a } else { b };
            let (least, most) = self.wanted[to];
            if piles[to].wrapping_sub(least) <= most - least && moved != 0 && self.is_goal(&piles) {
                outcome = WalkStatus::Arrived;
                break;
            }
        }
        (self.piles, *random) = (piles, local);
        (steps, outcome)
    }
}
