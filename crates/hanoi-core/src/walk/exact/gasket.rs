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

struct Reduction<'a, N> {
    walk: &'a Walk,
    w: N,
    /// The peg of each disc in each goal, and then in the start.
    marked: Vec<Vec<u8>>,
    /// For each number of discs, a copy that holds no marked state.
    blank: Vec<Subnetwork<N>>,
}

/// The network on the source and the goals.
pub fn reduce<N: Number>(walk: &Walk, w: N) -> Network<N> {
    let marked: Vec<_> = walk.goals.iter().chain(&walk.start).map(crate::State::places).collect();
    let everything: Vec<_> = (0..marked.len()).collect();
    let mut reduction = Reduction { walk, w, marked, blank: Vec::new() };
    for discs in 0..walk.rules.discs() {
        let blank = reduction.piece(discs, &[]);
        reduction.blank.push(blank);
    }
    let whole = reduction.piece(walk.rules.discs(), &everything);
    whole.network.reduced_to(&whole.goals.into_iter().flatten().collect::<Vec<_>>())
}

/// The effort of [`reduce`], in operations on its numbers.
pub fn operations(walk: &Walk) -> u64 {
    (60 * walk.rules.discs() * (2 + walk.goals.len())) as u64
}

impl<N: Number> Reduction<'_, N> {
    /// The copy of so many discs that holds these marked states.
    fn piece(&self, discs: usize, held: &[usize]) -> Subnetwork<N> {
        let goal_count = self.walk.goals.len();
        if let ([], Some(blank)) = (held, self.blank.get(discs)) {
            return blank.clone();
        }
        let Some(smaller) = discs.checked_sub(1) else {
            let mut network = Network::new(1, self.w);
            if self.walk.start.is_none() || held.contains(&goal_count) {
                network.connect(SOURCE, 1, self.w.whole(1));
            }
            let goals = (0..goal_count).map(|goal| held.contains(&goal).then_some(1)).collect();
            return Subnetwork { network, corners: [1; 3], goals };
        };

        let copies = [0, 1, 2].map(|peg| {
            let within = held.iter().copied().filter(|&state| self.marked[state][smaller] == peg);
            self.piece(smaller, &within.collect::<Vec<_>>())
        });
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
        let goals = (0..goal_count).map(keep).collect();
        Subnetwork { network: network.reduced_to(&kept), corners: [1, 2, 3], goals }
    }
}
