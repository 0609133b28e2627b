//! Positions for the vertices of a state graph. Edges are about 1 long, and y grows downward.

pub(crate) mod gasket;
mod nested;
mod rosette;
mod shape;
mod stress;

use crate::graph::{Graph, Vertices};
use crate::{Code, Job, Puzzle, Reason, Result, Rules, State};

/// The most states in a layout by [`Method::Gasket`] or [`Method::Nested`]: 13 discs on three pegs.
pub const MAX_LAYOUT_ORDER: u64 = 2_000_000;
/// The most states in a layout by [`Method::Stress`] or [`Method::Shape`].
pub const MAX_STRESS_ORDER: u64 = 300_000;

/// The most states in a neighbourhood.
const MAX_NEIGHBOURHOOD: usize = 2_000;

type Point = [f32; 2];

/// How to place the vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The Sierpiński gasket, for plain rules on three pegs.
    Gasket,
    /// Rings within rings, for plain rules.
    Nested,
    /// Drawn distances near to the graph's, for any rules. A small graph of discs that differ only
    /// in colour is drawn without crossings and with its symmetry, if such a drawing is found.
    Stress,
    /// A ring for each pattern of stack heights, for any rules.
    Shape,
}

impl Method {
    /// The method that suits some rules best.
    pub(crate) fn for_rules(rules: &Rules) -> Self {
        match rules.pegs() {
            _ if rules.plain().is_none() => Self::Stress,
            3 => Self::Gasket,
            _ => Self::Nested,
        }
    }
}

/// A state graph with a position for each vertex.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The state of each vertex.
    pub vertices: Vertices,
    /// Whether some move cannot be undone.
    pub directed: bool,
    /// x and y for each vertex.
    pub positions: Vec<f32>,
    /// Pairs of vertices: each edge once, or each arc if the graph is directed.
    pub edges: Vec<u32>,
}

impl Layout {
    fn new(graph: Graph, positions: Vec<f32>) -> Self {
        Self { edges: graph.edges(), vertices: graph.vertices, directed: graph.directed, positions }
    }
}

/// Lays out a puzzle's whole state graph, by the method that suits its rules unless one is given.
///
/// ```
/// use hanoi_core::{Job, Puzzle, layout};
///
/// let gasket = layout(&Puzzle::classic(3), None, &mut Job::default())?;
/// assert_eq!((gasket.vertices.order(), gasket.edges.len() / 2), (27, 39));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn layout(puzzle: &Puzzle, method: Option<Method>, job: &mut Job) -> Result<Layout> {
    let rules = puzzle.rules()?;
    let best = Method::for_rules(&rules);
    let method = method.unwrap_or(best);
    let (limit, bytes) = match method {
        Method::Stress | Method::Shape => (MAX_STRESS_ORDER, stress::BYTES_PER_VERTEX),
        Method::Nested if rules.plain().is_some() => (MAX_LAYOUT_ORDER, 40),
        Method::Gasket if best == Method::Gasket => (MAX_LAYOUT_ORDER, 32),
        Method::Gasket | Method::Nested => {
            return Err(Code::InvalidArgument.at("method", Reason::UnsuitedLayout));
        }
    };
    let order = Vertices::count(&rules, limit, job)?.ok_or_else(|| {
        Code::TooLarge.at("discs", Reason::TooManyStates { most: limit as usize })
    })?;
    job.afford((order * bytes) as u64)?;
    if method == Method::Gasket {
        job.spend(8 * order as u64)?;
        return Ok(Layout {
            vertices: Vertices::all(&rules, order, job)?,
            directed: !rules.is_reversible(),
            positions: gasket::positions(rules.discs())?,
            edges: gasket::edges(rules.discs(), rules.arcs())?,
        });
    }

    let graph = Graph::new(&rules, bytes + 4 * rules.arcs().pairs().len(), job)?;
    let positions = match method {
        Method::Nested => nested::positions(rules.discs(), rules.pegs()),
        Method::Shape => shape::positions(&graph, job)?.into_flattened(),
        _ => match rosette::positions(&rules, &graph, job)? {
            Some(points) => points.into_flattened(),
            None => stress::positions(&graph.adjacency, job)?.into_flattened(),
        },
    };
    Ok(Layout::new(graph, positions))
}

/// Lays out the states nearest to `centre`: as many whole layers as have `limit` states in all.
///
/// ```
/// # use hanoi_core::*;
/// let rules = Puzzle::classic(3).rules()?;
/// let state = rules.state(&"A".into(), "state")?;
/// assert_eq!(neighbourhood(&rules, &state, 4, &mut Job::default())?.vertices.order(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn neighbourhood(rules: &Rules, centre: &State, limit: usize, job: &mut Job) -> Result<Layout> {
    let graph = Graph::around(rules, centre, limit.min(MAX_NEIGHBOURHOOD), job)?;
    let points = stress::positions(&graph.adjacency, job)?;
    Ok(Layout::new(graph, points.into_flattened()))
}

/// The lowest and the highest coordinates.
pub(crate) fn bounds(points: &[Point]) -> [Point; 2] {
    let start = [[f32::INFINITY; 2], [f32::NEG_INFINITY; 2]];
    points.iter().fold(start, |[low, high], &[x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
