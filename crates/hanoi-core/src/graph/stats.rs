//! Counts and distances that describe a whole state graph.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::diameter::{BYTES_PER_ORBIT, Extremes, extremes};
use super::sweep::Sweep;
use super::{Adjacency, Graph, Orbits, UNREACHED};
use crate::puzzle::PlainRules;
use crate::{Code, Job, Puzzle, Result, Rules};

/// What [`graph_stats`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphStats {
    /// The number of states.
    pub order: BigUint,
    /// The number of edges, or of arcs if the graph is directed.
    pub size: BigUint,
    /// Whether some move cannot be undone.
    pub directed: bool,
    /// Whether every state can be reached from every other.
    pub connected: bool,
    /// Each number of moves that a state has, in ascending order, with how many states have it.
    pub degrees: Vec<(usize, BigUint)>,
    /// The greatest distance between two states, if the graph is connected and this is within reach.
    pub diameter: Option<u128>,
    /// The least, over the states, of the distance to the farthest one; known with the diameter.
    pub radius: Option<u128>,
}

/// A diameter usually takes at most so many searches.
const USUAL_SEARCHES: f64 = 150.0;
/// The most effort that those may be expected to take, and that is spent on them in the end.
const MAX_EXPECTED_EFFORT: f64 = 7e9;
const MAX_EFFORT: u64 = 20_000_000_000;

/// Describes a puzzle's state graph. Under plain rules the counts are formulas, at any size.
///
/// ```
/// use hanoi_core::{Job, Puzzle, graph_stats};
///
/// let stats = graph_stats(&Puzzle { pegs: 4, ..Puzzle::classic(4) }, &mut Job::default())?;
/// assert_eq!((stats.order, stats.size), (256_u32.into(), 720_u32.into()));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn graph_stats(puzzle: &Puzzle, job: &mut Job) -> Result<GraphStats> {
    let rules = puzzle.rules()?;
    let (mut stats, graph) = counts(&rules, job)?;
    if rules.classical().is_some() {
        let side = 1_u128 << rules.discs();
        (stats.diameter, stats.radius) = (Some(side - 1), Some(side * 3 / 4));
    } else if stats.connected && has_diameter_in_reach(&rules, &stats) {
        match job.within(MAX_EFFORT, |job| find_extremes(&rules, graph, job)) {
            Ok(Some(Extremes { diameter, radius })) => {
                (stats.diameter, stats.radius) = (Some(diameter.into()), Some(radius.into()));
            }
            Err(error) if error.code != Code::TooLarge => return Err(error),
            _ => {}
        }
    }
    Ok(stats)
}

/// [`graph_stats`] without the diameter and the radius, which take far longer than the rest.
///
/// ```
/// # use hanoi_core::*;
/// let stats = graph_counts(&Puzzle { pegs: 4, ..Puzzle::classic(12) }, &mut Job::default())?;
/// assert_eq!((stats.connected, stats.diameter), (true, None));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn graph_counts(puzzle: &Puzzle, job: &mut Job) -> Result<GraphStats> {
    Ok(counts(&puzzle.rules()?, job)?.0)
}

/// With the graph, if it had to be written out.
fn counts(rules: &Rules, job: &mut Job) -> Result<(GraphStats, Option<Graph>)> {
    if let Some(plain) = rules.plain() {
        job.spend(1 << (rules.pegs() + 12))?;
        let degrees = plain_degrees(plain);
        return Ok((from_degrees(degrees, !rules.is_reversible(), plain.is_connected()), None));
    }
    let graph = Graph::new(rules, 16 + 4 * rules.arcs().pairs().len(), job)?;
    Ok((counted(&graph), Some(graph)))
}

fn has_diameter_in_reach(rules: &Rules, stats: &GraphStats) -> bool {
    // An edge is two arcs, and a directed graph is searched both ways.
    let arcs = 2.0 * stats.size.to_f64().unwrap_or(f64::INFINITY);
    USUAL_SEARCHES * Sweep::effort(rules, arcs) <= MAX_EXPECTED_EFFORT
}

fn find_extremes(rules: &Rules, graph: Option<Graph>, job: &mut Job) -> Result<Extremes> {
    let (vertices, mut sweep) = match graph {
        Some(graph) => Sweep::on(graph),
        None => Sweep::new(rules, 6, job)?,
    };
    let orbits = Orbits::new(rules, &vertices, &[], job)?;
    job.afford(4 * orbits.of.len() as u64 + BYTES_PER_ORBIT * orbits.representatives.len() as u64)?;
    extremes(&mut sweep, &orbits, job)
}

fn from_degrees(counts: Vec<BigUint>, directed: bool, connected: bool) -> GraphStats {
    let order = counts.iter().sum();
    let degrees: Vec<_> =
        counts.into_iter().enumerate().filter(|(_, count)| *count != BigUint::ZERO).collect();
    let arcs: BigUint = degrees.iter().map(|(degree, count)| count * degree).sum();
    let size = if directed { arcs } else { arcs / 2_u8 };
    GraphStats { order, size, directed, connected, degrees, diameter: None, radius: None }
}

fn counted(Graph { adjacency, directed, .. }: &Graph) -> GraphStats {
    let mut counts = Vec::new();
    for degree in (0..adjacency.order()).map(|vertex| adjacency.successors(vertex).len()) {
        counts.resize(counts.len().max(degree + 1), 0_u32);
        counts[degree] += 1;
    }
    let degrees = counts.into_iter().map(BigUint::from).collect();
    let spans = |arcs: &Adjacency| !arcs.distances(&[0]).contains(&UNREACHED);
    from_degrees(
        degrees,
        *directed,
        spans(adjacency) && (!directed || spans(&adjacency.reversed())),
    )
}

/// A state's moves depend only on the order of its top discs: each top may go along any arc to a
/// peg that no smaller top has claimed. So count the orders of each set of pegs by degree, and
/// multiply by the ways of splitting the discs into that many stacks (Stirling numbers).
fn plain_degrees(rules: PlainRules) -> Vec<BigUint> {
    let pegs = rules.pegs();
    let degree_count = pegs * (pegs - 1) / 2 + 1;
    let mut splits = vec![BigUint::ZERO; pegs + 1];
    splits[0] = BigUint::from(1_u8);
    for _ in 0..rules.discs() {
        for stacks in (1..=pegs).rev() {
            splits[stacks] = &splits[stacks] * stacks + &splits[stacks - 1];
        }
        splits[0] = BigUint::ZERO;
    }

    let mut orders = vec![vec![0_u64; degree_count]; 1 << pegs];
    orders[0][0] = 1;
    let mut degrees = vec![BigUint::ZERO; degree_count];
    for claimed in 0..orders.len() {
        for (degree, total) in degrees.iter_mut().enumerate() {
            let count = orders[claimed][degree];
            if count == 0 {
                continue;
            }
            *total += &splits[claimed.count_ones() as usize] * count;
            for peg in (0..pegs).filter(|peg| claimed >> peg & 1 == 0) {
                let moves = (usize::from(rules.arcs().exits(peg)) & !claimed).count_ones() as usize;
                orders[claimed | 1 << peg][degree + moves] += count;
            }
        }
    }
    degrees
}
