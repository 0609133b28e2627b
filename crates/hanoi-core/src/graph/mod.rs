//! State graphs: a vertex for every state that the rules admit, and an arc for every move.

mod adjacency;
mod hamilton;
mod stats;
mod vertices;

pub use adjacency::{Adjacency, UNREACHED};
pub use hamilton::{MAX_HAMILTON_ORDER, hamiltonian_path};
pub use stats::{GraphStats, graph_stats};
pub use vertices::Vertices;

use crate::job::room_for;
use crate::{Job, Result, Rules, State};

/// A state graph, written out.
pub(crate) struct Graph {
    pub vertices: Vertices,
    pub adjacency: Adjacency,
    /// Whether some move cannot be undone.
    pub directed: bool,
}

impl Graph {
    /// The whole graph, if it fits the budget beside `spare` more bytes for each vertex.
    pub fn new(rules: &Rules, spare: usize, job: &mut Job) -> Result<Self> {
        let listing =
            if rules.plain().is_some() { 0 } else { 2 * (rules.discs() + rules.pegs()) + 8 };
        let bytes = 4 + 4 * Self::usual_degree(rules) + listing + spare;
        let order = Vertices::count(rules, job.memory() / bytes as u64, job)?;
        Self::of_order(rules, order.ok_or_else(|| job.over_budget())?, job)
    }

    /// The whole graph, whose order is known.
    pub fn of_order(rules: &Rules, order: usize, job: &mut Job) -> Result<Self> {
        Self::on(rules, Vertices::all(rules, order, job)?, job)
    }

    /// The part of the graph nearest to `centre`: whole layers, as many as have `limit` states in all.
    pub fn around(rules: &Rules, centre: &State, limit: usize, job: &mut Job) -> Result<Self> {
        let (mut states, mut layer) = (vec![*centre], 0..1);
        while !layer.is_empty() {
            for at in layer.clone() {
                job.spend(5_000 + 50 * states.len() as u64)?;
                let stacks = states[at].located();
                for next in
                    rules.legal_moves(&states[at]).into_iter().map(|step| stacks.after(step))
                {
                    if !states.contains(&next) {
                        states.push(next);
                    }
                }
            }
            if layer.start > 0 && states.len() > limit {
                states.truncate(layer.end);
            }
            layer = layer.end..states.len();
        }
        Self::on(rules, Vertices::listing(rules, states.iter().map(State::cells).collect()), job)
    }

    fn on(rules: &Rules, vertices: Vertices, job: &mut Job) -> Result<Self> {
        let order = vertices.order();
        let degree = Self::usual_degree(rules);
        let effort = if vertices.list().is_some() { 150 * degree } else { 30 * degree } as u64;
        let mut starts = room_for(order + 1)?;
        let mut targets = room_for(order * degree)?;
        starts.push(0);
        for vertex in 0..order {
            job.spend(effort)?;
            let stacks = vertices.state(vertex).located();
            rules.each_move(&stacks, |step| {
                let target = vertices.neighbour(vertex, step, || stacks.after(step));
                targets.extend(target.map(|target| target as u32));
            });
            starts.push(targets.len() as u32);
        }
        let adjacency = Adjacency { starts, targets };
        let directed = !rules.is_reversible()
            && adjacency.arcs().any(|(source, target)| !adjacency.has_arc(target, source));
        Ok(Self { vertices, adjacency, directed })
    }

    /// The most moves that a state has; under plain rules, one for each pair of pegs that is joined.
    fn usual_degree(rules: &Rules) -> usize {
        let arcs = rules.arcs();
        if rules.keeps_order() {
            arcs.joined().count() * rules.lift()
        } else {
            (arcs.pairs().len() * rules.lift()).min((rules.pegs() - 1) * rules.discs())
        }
    }

    /// Pairs of vertices: each edge once, or each arc if the graph is directed.
    pub fn edges(&self) -> Vec<u32> {
        let arcs =
            self.adjacency.arcs().filter(|(source, target)| self.directed || source < target);
        arcs.flat_map(<[u32; 2]>::from).collect()
    }
}
