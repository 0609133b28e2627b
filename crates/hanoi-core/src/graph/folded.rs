//! A state graph with one vertex for each orbit of its symmetries.

use super::{Adjacency, Graph, Orbits, Vertices};
use crate::puzzle::PlainRules;
use crate::{Job, Result, State};

pub(crate) struct FoldedGraph {
    pub vertices: Vertices,
    pub orbits: Orbits,
    /// An arc for each move from an orbit's first state, so there may be loops and parallel arcs.
    pub adjacency: Adjacency,
}

impl FoldedGraph {
    /// Folds by the symmetries that keep a set of states, if the result fits the budget beside `spare`
    /// more bytes for each orbit.
    pub fn new(rules: PlainRules, kept: &[State], spare: usize, job: &mut Job) -> Result<Self> {
        let bytes_per_orbit = (8 + 4 * Graph::usual_degree(&rules) + spare) as f64;
        let least_bytes = 4.0 + bytes_per_orbit / Orbits::largest(&rules, kept);
        Vertices::count(&rules, (job.memory() as f64 / least_bytes) as u64, job)?
            .ok_or_else(|| job.over_budget())?;
        let vertices = Vertices::from_list(&rules, None);
        let orbits = Orbits::new(&rules, &vertices, kept, job)?;
        let sources = orbits.representatives.iter().map(|&vertex| vertex as usize);
        job.afford(4 * orbits.of.len() as u64 + bytes_per_orbit as u64 * sources.len() as u64)?;
        let mut adjacency = Graph::arcs_from(&rules, &vertices, sources, job)?;
        adjacency.targets.iter_mut().for_each(|target| *target = orbits.of[*target as usize]);
        Ok(Self { vertices, orbits, adjacency })
    }
}
