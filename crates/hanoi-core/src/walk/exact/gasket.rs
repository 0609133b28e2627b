//! The network of three pegs, reduced one disc at a time.
//!
//! The graph for one more disc is three copies and their bridges, and a copy matters to the rest
//! only through its corners. So all copies of one size share one three-node network, but for the
//! few that hold the start or a goal: a gasket of 3^64 states takes a few hundred small reductions.

use super::network::{Network, SOURCE};
use super::number::Number;
use crate::walk::Walk;

/// A copy, reduced to its corners (nodes 1 to 3, by peg) and any goals within it.
#[derive(Clone)]
struct Subnetwork<N> {
    network: Network<N>,
    corners: [usize; 3],
    /// The node of each of the walk's goals that lies here.
    goals: Vec<Option<usize>>,
}

/// Three copies and their bridges, before the reduction.
pub struct Joined<N> {
    pub network: Network<N>,
    /// How many nodes each of the three has.
    pub sizes: [usize; 3],
    /// The corners, and then any other goals.
    pub kept: Vec<usize>,
    /// The node that each goal which lies here will have afterwards.
    goals: Vec<Option<usize>>,
}

pub struct Reduction<'a, N> {
    walk: &'a Walk,
    w: N,
    /// The peg of each disc in each goal, and then in the start.
    marked: Vec<Vec<u8>>,
    /// For each number of discs, a copy that holds no marked state.
    blank: Vec<Subnetwork<N>>,
}

/// The network on the source and the goals.
pub fn reduce<N: Number>(walk: &Walk, w: N) -> Network<N> {
    let (network, goals) = Reduction::new(walk, w).whole();
    network.reduced_to(&goals)
}

/// The effort of [`reduce`], in operations on its numbers.
pub fn operations(walk: &Walk) -> u64 {
    let goals = walk.goals.len();
    (60 * walk.rules.discs() * (2 + goals) + 8 * goals * goals) as u64
}

impl<'a, N: Number> Reduction<'a, N> {
    pub fn new(walk: &'a Walk, w: N) -> Self {
        let marked = walk.goals.iter().chain(&walk.start).map(crate::State::places).collect();
        let mut reduction = Self { walk, w, marked, blank: Vec::new() };
        for discs in 0..walk.rules.discs() {
            let blank = reduction.piece(discs, &[]);
            reduction.blank.push(blank);
        }
        reduction
    }

    /// All the marked states.
    pub fn everything(&self) -> Vec<usize> {
        (0..self.marked.len()).collect()
    }

    /// Those of some marked states that have a disc, counted from 0, on a peg.
    pub fn within(&self, held: &[usize], disc: usize, peg: usize) -> Vec<usize> {
        held.iter().copied().filter(|&state| usize::from(self.marked[state][disc]) == peg).collect()
    }

    /// The whole gasket, reduced to its corners and goals, and the nodes of the goals.
    pub fn whole(&self) -> (Network<N>, Vec<usize>) {
        let whole = self.piece(self.walk.rules.discs(), &self.everything());
        (whole.network, whole.goals.into_iter().flatten().collect())
    }

    /// The copy of so many discs that holds these marked states.
    fn piece(&self, discs: usize, held: &[usize]) -> Subnetwork<N> {
        let goal_count = self.walk.goals.len();
        if let ([], Some(blank)) = (held, self.blank.get(discs)) {
            return blank.clone();
        }
        if discs == 0 {
            let mut network = Network::new(1, self.w);
            if self.walk.start.is_none() || held.contains(&goal_count) {
                network.connect(SOURCE, 1, self.w.whole(1));
            }
            let goals = (0..goal_count).map(|goal| held.contains(&goal).then_some(1)).collect();
            return Subnetwork { network, corners: [1; 3], goals };
        }
        let Joined { network, kept, goals, .. } = self.joined(discs, held);
        Subnetwork { network: network.reduced_to(&kept), corners: [1, 2, 3], goals }
    }

    pub fn joined(&self, discs: usize, held: &[usize]) -> Joined<N> {
        let copies = [0, 1, 2].map(|peg| self.piece(discs - 1, &self.within(held, discs - 1, peg)));
        let sizes = copies.each_ref().map(|copy| copy.network.nodes());
        let node = |copy: usize, node: usize| sizes[..copy].iter().sum::<usize>() + node;
        let mut network = Network::new(sizes.iter().sum(), self.w);
        for (index, copy) in copies.iter().enumerate() {
            network.absorb(&copy.network, |inner| Some(node(index, inner)));
        }
        for &(from, to) in self.walk.rules.arcs().pairs() {
            let tower = |copy: usize| node(copy, copies[copy].corners[3 - from - to]);
            network.add_move(tower(from), tower(to), self.w);
        }

        let mut kept: Vec<usize> = (0..3).map(|peg| node(peg, copies[peg].corners[peg])).collect();
        let keep = |goal: usize| {
            let at = (0..3).find_map(|copy| Some(node(copy, copies[copy].goals[goal]?)))?;
            if !kept.contains(&at) {
                kept.push(at);
            }
            Some(kept.iter().position(|&keep| keep == at)? + 1)
        };
        let goals = (0..self.walk.goals.len()).map(keep).collect();
        Joined { network, sizes, kept, goals }
    }
}
