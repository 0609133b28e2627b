//! Dijkstra's search, for the small graphs in which one step stands for many moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cost of what cannot be done.
pub(crate) const NEVER: u128 = u128::MAX;

/// The heap compares a cost and its vertex as one number. Costs past 3^68 find no room, and count as `NEVER`.
const VERTEX_BITS: u32 = 20;
const MAX_COST: u128 = NEVER >> VERTEX_BITS;

fn entry(cost: u128, vertex: usize) -> Reverse<u128> {
    Reverse(cost << VERTEX_BITS | vertex as u128)
}

/// The cheapest way to each vertex.
pub(crate) struct CheapestWays {
    costs: Vec<u128>,
    /// A source is its own predecessor.
    predecessors: Vec<usize>,
}

impl CheapestWays {
    /// Each source comes with the cost of starting there. `steps` lists the vertices that follow
    /// one, with their costs.
    pub fn new(
        order: usize,
        sources: impl IntoIterator<Item = (usize, u128)>,
        mut steps: impl FnMut(usize, &mut Vec<(usize, u128)>),
    ) -> Self {
        let mut ways = Self { costs: vec![NEVER; order], predecessors: (0..order).collect() };
        let (mut open, mut nexts) = (BinaryHeap::new(), Vec::new());
        for (source, cost) in sources.into_iter().filter(|&(_, cost)| cost < MAX_COST) {
            ways.costs[source] = cost;
            open.push(entry(cost, source));
        }
        while let Some(Reverse(cheapest)) = open.pop() {
            let (cost, vertex) = (cheapest >> VERTEX_BITS, cheapest as usize % (1 << VERTEX_BITS));
            if cost > ways.costs[vertex] {
                continue;
            }
            steps(vertex, &mut nexts);
            for (next, step) in nexts.drain(..) {
                let total = cost.saturating_add(step);
                if total < ways.costs[next].min(MAX_COST) {
                    (ways.costs[next], ways.predecessors[next]) = (total, vertex);
                    open.push(entry(total, next));
                }
            }
        }
        ways
    }

    pub fn cost(&self, vertex: usize) -> u128 {
        self.costs[vertex]
    }

    /// The vertices from a source to this one, if there is a way.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        let before = |&at: &usize| Some(self.predecessors[at]).filter(|&before| before != at);
        let mut path: Vec<_> = std::iter::successors(Some(vertex), before).collect();
        path.reverse();
        (self.costs[vertex] != NEVER).then_some(path)
    }
}
