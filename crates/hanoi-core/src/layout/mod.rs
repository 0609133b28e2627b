//! Positions for the vertices of a state graph. Edges are about 1 long, and y grows downward.

mod columns;
pub(crate) mod gasket;
mod nested;
mod places;
mod rosette;
mod stress;

use places::Frame;

use crate::graph::{Graph, Vertices};
use crate::{Code, Error, Job, Puzzle, Reason, Result, Rules, State, ways};

/// The most states in a layout of plain rules by [`Method::Gasket`] or [`Method::Nested`]: 13 discs
/// on three pegs.
pub const MAX_LAYOUT_ORDER: u64 = 2_000_000;
/// The most states in a layout of other rules, or by [`Method::Stress`] or [`Method::Shape`].
pub const MAX_STRESS_ORDER: u64 = 300_000;
/// The most vertices in a layout by [`Method::Folded`] or [`Method::Ways`].
pub const MAX_PART_ORDER: usize = 20_000;

/// The most states in a neighbourhood.
const MAX_NEIGHBOURHOOD: usize = 2_000;
/// How far apart the vertices of a small graph are kept where it has no structure to go by.
const GAP: f32 = 0.6;

type Point = [f32; 2];

/// What to draw, and how to place it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Method {
    /// The Sierpiński gasket, for three pegs. A state sits at the place of its discs' pegs, in a cluster
    /// if it shares that. Discs of one size make a grid of copies, where one disc makes three.
    Gasket,
    /// The same with rings within rings, for discs of different sizes on any number of pegs.
    Nested,
    /// Drawn distances near to the graph's, for any rules. Three discs that differ only in colour
    /// get two rings without crossings, if their graph has such a drawing, as London's does.
    Stress,
    /// A cluster for each pattern of stack heights, for any rules.
    Shape,
    /// One vertex for all the states that differ only in the colours of discs of one size.
    Folded,
    /// Only the states and the moves of the shortest ways, in a column for each number of moves.
    Ways,
}

/// A state graph with a position for each vertex.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The method that drew it.
    pub method: Method,
    /// The state of each vertex.
    pub vertices: Vertices,
    /// Whether some move cannot be undone.
    pub directed: bool,
    /// x and y for each vertex.
    pub positions: Vec<f32>,
    /// Pairs of vertices: each edge once, or each arc if the graph is directed.
    pub edges: Vec<u32>,
    /// For each edge, how far its middle lies to its right, as a share of its length; or none, if all
    /// are straight.
    pub bends: Vec<f32>,
    /// x and y for each place that short pegs leave empty, where there are at most 20,000 places.
    pub holes: Vec<f32>,
    /// By [`Method::Ways`], x and y for the heading of each column.
    pub headings: Vec<f32>,
}

impl Layout {
    fn new(graph: Graph, method: Method, points: Vec<Point>) -> Self {
        let (edges, positions) = (graph.edges(), points.into_flattened());
        Self::straight(method, graph.vertices, graph.directed, positions, edges)
    }

    fn straight(
        method: Method,
        vertices: Vertices,
        directed: bool,
        positions: Vec<f32>,
        edges: Vec<u32>,
    ) -> Self {
        let [bends, holes, headings] = Default::default();
        Self { method, vertices, directed, positions, edges, bends, holes, headings }
    }
}

/// Lays out a puzzle's state graph, by the method that suits its rules unless one is given.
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
    let has_frame = rules.placements() <= MAX_LAYOUT_ORDER as f64;
    let is_distinct = rules.size_classes().len() == rules.discs();
    let suits_gasket = rules.pegs() == 3 && (has_frame || !is_distinct || rules.plain().is_some());
    let suits_nested = is_distinct && (has_frame || rules.plain().is_some());
    let best = match (suits_gasket, suits_nested) {
        (true, _) => Method::Gasket,
        (_, true) => Method::Nested,
        _ => Method::Stress,
    };
    let is_chosen = method.is_some();
    match (method.unwrap_or(best), rules.plain()) {
        (Method::Gasket, _) if !suits_gasket => Err(unsuited()),
        (Method::Nested, _) if !suits_nested => Err(unsuited()),
        (Method::Ways, _) => shortest_ways(puzzle, &rules, job),
        (Method::Folded, _) => {
            let graph = Graph::of_shapes(&rules, MAX_PART_ORDER, job)?;
            let drawn = by(best, &rules, graph.ok_or_else(|| too_many(MAX_PART_ORDER))?, job)?;
            Ok(Layout { method: Method::Folded, ..drawn })
        }
        (method @ (Method::Gasket | Method::Nested), Some(_)) => plain(&rules, method, job),
        (method, _) => {
            let bytes = stress::BYTES_PER_VERTEX;
            count(&rules, MAX_STRESS_ORDER, bytes, job)?;
            let graph = Graph::new(&rules, bytes + 4 * rules.arcs().pairs().len(), job)?;
            let is_stress = method == Method::Stress;
            if (is_stress || !is_chosen)
                && let Some(points) = rosette::positions(&rules, &graph, job)?
            {
                return Ok(Layout::new(graph, Method::Stress, points));
            }
            by(method, &rules, graph, job)
        }
    }
}

fn unsuited() -> Error {
    Code::InvalidArgument.at("method", Reason::UnsuitedLayout)
}

fn too_many(most: usize) -> Error {
    Code::TooLarge.at("discs", Reason::TooManyStates { most })
}

/// How many states there are, unless they are past a limit or over budget at so many bytes each.
fn count(rules: &Rules, limit: u64, bytes: usize, job: &mut Job) -> Result<usize> {
    let order = Vertices::count(rules, limit, job)?.ok_or_else(|| too_many(limit as usize))?;
    job.afford((order * bytes) as u64)?;
    Ok(order)
}

/// Under plain rules every place has one state, and a formula gives them all.
fn plain(rules: &Rules, method: Method, job: &mut Job) -> Result<Layout> {
    let order =
        count(rules, MAX_LAYOUT_ORDER, if method == Method::Gasket { 32 } else { 40 }, job)?;
    let (positions, edges) = if method == Method::Gasket {
        job.spend(8 * order as u64)?;
        (gasket::positions(rules.discs())?, gasket::edges(rules.discs(), rules.arcs())?)
    } else {
        let graph = Graph::new(rules, 40 + 4 * rules.arcs().pairs().len(), job)?;
        (nested::positions(rules.discs(), rules.pegs()), graph.edges())
    };
    let vertices = Vertices::all(rules, order, job)?;
    Ok(Layout::straight(method, vertices, !rules.is_reversible(), positions, edges))
}

fn by(method: Method, rules: &Rules, graph: Graph, job: &mut Job) -> Result<Layout> {
    let all = 0..rules.discs();
    let classes = if method == Method::Shape { vec![all] } else { rules.size_classes() };
    let frame = match method {
        Method::Stress => {
            let points = stress::spaced(&graph.adjacency, GAP, job)?;
            return Ok(Layout::new(graph, method, points));
        }
        Method::Shape if rules.pegs() > 3 => {
            let points = places::by_stress(&graph, &classes, job)?;
            return Ok(Layout::new(graph, method, points));
        }
        Method::Nested => Frame::nested(rules),
        _ => Frame::Triangles(classes.clone()),
    };
    let points = frame.positions(&graph, &classes, job)?;
    let (bends, holes) = if classes.len() == rules.discs() {
        (frame.bends(&graph, &graph.edges(), job)?, frame.holes(rules).into_flattened())
    } else {
        Default::default()
    };
    Ok(Layout { bends, holes, ..Layout::new(graph, method, points) })
}

fn shortest_ways(puzzle: &Puzzle, rules: &Rules, job: &mut Job) -> Result<Layout> {
    // On three pegs the length is known at once, and a search for long ways would be in vain.
    let is_long = |way: crate::Solution| way.script.length() >= MAX_PART_ORDER as u128;
    if (rules.short_pegs().is_some() || rules.gasket().is_some())
        && crate::solve(puzzle, job)?.is_some_and(is_long)
    {
        return Err(too_many(MAX_PART_ORDER));
    }
    let columns = ways::columns(rules, puzzle.start(rules)?, &puzzle.goals(rules)?, job)?;
    let columns = columns.ok_or_else(|| Code::InvalidArgument.at("method", Reason::NoWay))?;
    if columns.iter().map(Vec::len).sum::<usize>() > MAX_PART_ORDER {
        return Err(too_many(MAX_PART_ORDER));
    }
    columns::layout(rules, &columns, job)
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
    let points = stress::spaced(&graph.adjacency, GAP, job)?;
    Ok(Layout::new(graph, Method::Stress, points))
}

/// The lowest and the highest coordinates.
pub(crate) fn bounds(points: &[Point]) -> [Point; 2] {
    let start = [[f32::INFINITY; 2], [f32::NEG_INFINITY; 2]];
    points.iter().fold(start, |[low, high], &[x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
