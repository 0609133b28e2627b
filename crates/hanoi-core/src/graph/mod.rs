//! State graphs: a vertex for every state that the rules admit, and an arc for every move.

mod adjacency;
mod diameter;
mod folded;
mod hamilton;
mod orbits;
mod stats;
mod sweep;
mod vertices;

pub use adjacency::{Adjacency, UNREACHED};
pub(crate) use folded::FoldedGraph;
pub use hamilton::{MAX_HAMILTON_ORDER, hamiltonian_path};
pub(crate) use orbits::Orbits;
pub use stats::{GraphStats, graph_counts, graph_stats};
pub use sweep::distances;
pub use vertices::Vertices;

use std::collections::BTreeSet;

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
        Self::among(rules, &Ball::new(rules, centre, usize::MAX, limit, job)?.states, job)
    }

    /// The part of the graph within so many moves of `centre`, if that has at most `limit` states.
    pub fn within(
        rules: &Rules,
        centre: &State,
        radius: usize,
        limit: usize,
        job: &mut Job,
    ) -> Result<Option<Self>> {
        let Ball { states, is_cut } = Ball::new(rules, centre, radius, limit, job)?;
        (!is_cut).then(|| Self::among(rules, &states, job)).transpose()
    }

    /// The part of the graph that some states make.
    pub fn among(rules: &Rules, states: &[State], job: &mut Job) -> Result<Self> {
        Self::on(rules, Vertices::listing(rules, states.iter().map(State::cells).collect()), job)
    }

    /// The graph of shapes, unless it has more than `limit`. Where the rules may tell discs of one size
    /// apart, it is the whole graph.
    pub fn of_shapes(rules: &Rules, limit: usize, job: &mut Job) -> Result<Option<Self>> {
        let Some(known) = rules.known().filter(|_| rules.has_colours()) else {
            let order = Vertices::count(rules, limit as u64, job)?;
            return order.map(|order| Self::of_order(rules, order, job)).transpose();
        };
        let Some(shapes) = known.shapes(limit, job)? else { return Ok(None) };
        let listed = Vertices::listing(rules, shapes.iter().map(State::cells).collect());
        Self::on(rules, listed.folded(rules), job).map(Some)
    }

    fn on(rules: &Rules, vertices: Vertices, job: &mut Job) -> Result<Self> {
        let adjacency = Self::arcs_from(rules, &vertices, 0..vertices.order(), job)?;
        let directed = !rules.is_reversible()
            && adjacency.arcs().any(|(source, target)| !adjacency.has_arc(target, source));
        Ok(Self { vertices, adjacency, directed })
    }

    fn arcs_from(
        rules: &Rules,
        vertices: &Vertices,
        sources: impl ExactSizeIterator<Item = usize>,
        job: &mut Job,
    ) -> Result<Adjacency> {
        let degree = Self::usual_degree(rules);
        let effort = if vertices.list().is_some() { 150 * degree } else { 30 * degree } as u64;
        let mut starts = room_for(sources.len() + 1)?;
        let mut targets = room_for(sources.len() * degree)?;
        starts.push(0);
        for vertex in sources {
            job.spend(effort)?;
            let stacks = vertices.state(vertex).located();
            rules.each_move(&stacks, |step| {
                let target = vertices.neighbour(vertex, step, || stacks.after(step));
                targets.extend(target.map(|target| target as u32));
            });
            starts.push(targets.len() as u32);
        }
        Ok(Adjacency { starts, targets })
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

/// The states nearest to one, in whole layers.
struct Ball {
    states: Vec<State>,
    /// Whether the limit on states kept it from its radius. The first layer is taken in any case.
    is_cut: bool,
}

impl Ball {
    fn new(
        rules: &Rules,
        centre: &State,
        radius: usize,
        limit: usize,
        job: &mut Job,
    ) -> Result<Self> {
        let (mut states, mut seen, mut layer) = (vec![*centre], BTreeSet::new(), 0..1);
        seen.insert(*centre);
        for depth in 0..radius {
            for at in layer.clone() {
                job.spend(3_000)?;
                let stacks = states[at].located();
                rules.each_move(&stacks, |step| {
                    states.extend(Some(stacks.after(step)).filter(|&next| seen.insert(next)));
                });
                if depth > 0 && states.len() > limit {
                    states.truncate(layer.end);
                    return Ok(Self { states, is_cut: true });
                }
            }
            layer = layer.end..states.len();
            if layer.is_empty() {
                break;
            }
        }
        Ok(Self { states, is_cut: false })
    }
}
