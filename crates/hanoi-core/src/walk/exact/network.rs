//! A walk as an electrical network, which loses its nodes one at a time.
//!
//! Give each move a conductance of 1, and the state that it leaves a leak to ground of w = 1/z − 1.
//! With the goals held at 1 volt, each state's voltage is E[z^T] for the walk's length T from there.
//! Taking a node out by the star–mesh rule changes no other voltage, and never subtracts.

use super::number::Number;

/// Node 0 is the source: its conductance to each state is the chance of starting there.
pub const SOURCE: usize = 0;

#[derive(Clone)]
pub struct Network<N> {
    zero: N,
    order: usize,
    /// From each node to each other; one-way moves make it lopsided.
    conductances: Vec<Option<N>>,
    pub leaks: Vec<N>,
}

/// A node as it is taken out.
pub struct Removal<'a, N> {
    pub node: usize,
    /// The reciprocal of everything that flows out of it.
    pub share: N,
    pub leak: N,
    pub from_source: N,
    pub exits: &'a [(usize, N)],
}

impl<N: Number> Network<N> {
    /// The source and so many further nodes, over the field of `like`.
    pub fn new(nodes: usize, like: N) -> Self {
        let (zero, order) = (like.whole(0), nodes + 1);
        Self { zero, order, conductances: vec![None; order * order], leaks: vec![zero; order] }
    }

    /// How many nodes there are besides the source.
    pub fn nodes(&self) -> usize {
        self.order - 1
    }

    pub fn conductance(&self, from: usize, to: usize) -> N {
        self.conductances[from * self.order + to].unwrap_or(self.zero)
    }

    pub fn connect(&mut self, from: usize, to: usize, conductance: N) {
        let slot = &mut self.conductances[from * self.order + to];
        *slot = Some(slot.map_or(conductance, |present| present + conductance));
    }

    pub fn leak(&mut self, node: usize, leak: N) {
        self.leaks[node] = self.leaks[node] + leak;
    }

    pub fn add_move(&mut self, from: usize, to: usize, w: N) {
        self.connect(from, to, w.whole(1));
        self.leak(from, w);
    }

    /// Everything that flows out of a node.
    pub fn total(&self, node: usize) -> N {
        self.exits(node).fold(self.leaks[node], |total, (_, conductance)| total + conductance)
    }

    fn exits(&self, node: usize) -> impl Iterator<Item = (usize, N)> {
        let row = &self.conductances[node * self.order..][..self.order];
        row.iter().enumerate().filter_map(|(to, conductance)| Some((to, (*conductance)?)))
    }

    /// Adds the conductances and leaks of `part`, each of whose nodes goes where `place` says, if anywhere.
    pub fn absorb(&mut self, part: &Self, place: impl Fn(usize) -> Option<usize>) {
        let place = |node| if node == SOURCE { Some(SOURCE) } else { place(node) };
        for (node, from) in (0..part.order).filter_map(|node| Some((node, place(node)?))) {
            self.leak(from, part.leaks[node]);
            for (to, conductance) in
                part.exits(node).filter_map(|(to, value)| Some((place(to)?, value)))
            {
                self.connect(from, to, conductance);
            }
        }
    }

    /// The equivalent network on the source and the nodes `kept`, in that order.
    pub fn reduced_to(self, kept: &[usize]) -> Self {
        self.reduced_with(kept, |_| {})
    }

    /// [`Network::reduced_to`], telling of each step.
    pub fn reduced_with(mut self, kept: &[usize], mut record: impl FnMut(Removal<N>)) -> Self {
        let mut exits = Vec::new();
        for node in (1..self.order).filter(|node| !kept.contains(node)) {
            let share = self.total(node).inverse();
            exits.clear();
            exits.extend(self.exits(node));
            let (leak, from_source) = (self.leaks[node], self.conductance(SOURCE, node));
            record(Removal { node, share, leak, from_source, exits: &exits });
            self.conductances[node * self.order..][..self.order].fill(None);
            for from in 0..self.order {
                let Some(inward) = self.conductances[from * self.order + node].take() else {
                    continue;
                };
                let part = inward * share;
                self.leak(from, part * leak);
                for &(to, outward) in exits.iter().filter(|&&(to, _)| to != from) {
                    self.connect(from, to, part * outward);
                }
            }
        }
        let mut reduced = Self::new(kept.len(), self.zero);
        reduced.absorb(&self, |node| Some(kept.iter().position(|&keep| keep == node)? + 1));
        reduced
    }
}
