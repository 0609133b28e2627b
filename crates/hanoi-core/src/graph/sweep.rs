//! Searches through a whole graph that tell the distance of each vertex.

use super::{Adjacency, Graph, UNREACHED, Vertices};
use crate::job::filled;
use crate::puzzle::PlainRules;
use crate::search::Direction;
use crate::search::bitset::BitsetSweep;
use crate::{Job, Puzzle, Result, Rules};

/// The fewest moves from a puzzle's start to each vertex of its layout; infinite where there is no way.
///
/// ```
/// use hanoi_core::{Job, Puzzle, distances};
///
/// let moves = distances(&Puzzle::classic(2), &mut Job::default())?;
/// assert_eq!(moves, [0.0, 1.0, 1.0, 3.0, 3.0, 2.0, 3.0, 2.0, 3.0]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn distances(puzzle: &Puzzle, job: &mut Job) -> Result<Vec<f64>> {
    let rules = puzzle.rules()?;
    let start = puzzle.start(&rules)?;
    let (vertices, mut sweep) = Sweep::new(&rules, 2 * size_of::<f64>(), job)?;
    let mut distances = filled(f64::INFINITY, vertices.order())?;
    if let Some(source) = vertices.vertex(&start) {
        sweep.run(source as u32, Direction::Forward, job, |vertex, distance| {
            distances[vertex] = distance.into();
            true
        })?;
    }
    Ok(distances)
}

pub(super) enum Sweep {
    Bitset(Box<BitsetSweep>),
    Written { forward: Adjacency, is_directed: bool, backward: Option<Adjacency> },
}

impl Sweep {
    /// The quicker kind, if it fits the budget beside `spare` more bytes for each vertex.
    pub fn new(rules: &Rules, spare: usize, job: &mut Job) -> Result<(Vertices, Self)> {
        let Some(plain) = Self::for_bitset(rules) else {
            return Ok(Self::on(Graph::new(rules, spare + 8, job)?));
        };
        let order = Vertices::count(rules, job.memory() / (spare as u64 + 2), job)?;
        let vertices = Vertices::all(rules, order.ok_or_else(|| job.over_budget())?, job)?;
        job.spend(vertices.order() as u64)?;
        Ok((vertices, Self::Bitset(Box::new(BitsetSweep::new(plain)?))))
    }

    pub fn on(Graph { vertices, adjacency, directed }: Graph) -> (Vertices, Self) {
        (vertices, Self::Written { forward: adjacency, is_directed: directed, backward: None })
    }

    /// With arcs missing, three pegs have layers too narrow to fill a word.
    fn for_bitset(rules: &Rules) -> Option<PlainRules<'_>> {
        rules.plain().filter(|_| rules.pegs() > 3 || rules.classical().is_some())
    }

    /// About the effort of one run on a graph of so many arcs.
    pub fn effort(rules: &Rules, arcs: f64) -> f64 {
        match Self::for_bitset(rules) {
            Some(_) if rules.standard().is_some() => 0.4 * arcs,
            _ => 3.0 * arcs,
        }
    }

    pub fn is_directed(&self) -> bool {
        match self {
            Self::Bitset(sweep) => sweep.is_directed(),
            Self::Written { is_directed, .. } => *is_directed,
        }
    }

    /// Visits the vertices that a source leads to, or going backward those that lead to it, with their
    /// distances, and gives the greatest. Once `visit` says no to a vertex, later runs may leave it out.
    pub fn run(
        &mut self,
        source: u32,
        direction: Direction,
        job: &mut Job,
        mut visit: impl FnMut(usize, u32) -> bool,
    ) -> Result<u32> {
        let adjacency = match (self, direction) {
            (Self::Bitset(sweep), _) => return sweep.run(source.into(), direction, job, visit),
            (Self::Written { forward, .. }, Direction::Forward) => forward,
            (Self::Written { forward, backward, .. }, Direction::Backward) => {
                backward.get_or_insert_with(|| forward.reversed())
            }
        };
        job.spend(3 * adjacency.arc_count() as u64)?;
        let mut depth = 0;
        for (vertex, distance) in adjacency.distances(&[source]).into_iter().enumerate() {
            if distance != UNREACHED {
                visit(vertex, distance);
                depth = depth.max(distance);
            }
        }
        Ok(depth)
    }
}
