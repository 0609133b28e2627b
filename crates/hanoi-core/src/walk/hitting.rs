//! How long a walk takes, and where it ends. This file chooses the method.

use super::chain::{Chain, Fate};
use super::exact::{MAX_EXACT_ORDER, Reducible};
use super::linear::{BYTES_PER_STATE, Equations};
use super::{Quantity, Walk};
use crate::graph::UNREACHED;
use crate::solve::solve_between;
use crate::{Code, Job, Position, Puzzle, Result};

/// What [`hitting_time`] finds.
#[derive(Clone, Debug, PartialEq)]
pub struct HittingTime {
    /// The expected number of moves; infinite if the walk may never end.
    pub mean: Quantity,
    /// Its variance.
    pub variance: Quantity,
    /// For the goal `any`, the chance of ending on each peg.
    pub ends_on: Option<Vec<Quantity>>,
}

/// The length of a random walk from the puzzle's start, which may be `random`, to its goal, which
/// may be `any`. It is exact on the classical puzzle and on small graphs, and otherwise good to 1e-9.
///
/// ```
/// use hanoi_core::{Job, Puzzle, hitting_time};
///
/// let time = hitting_time(&Puzzle::classic(2), false, &mut Job::default())?;
/// assert_eq!(time.mean.exact.as_deref(), Some("64/3"));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn hitting_time(
    puzzle: &Puzzle,
    at_least_one_move: bool,
    job: &mut Job,
) -> Result<HittingTime> {
    let walk = Walk::new(puzzle, at_least_one_move)?;
    let is_any = puzzle.to == Some(Position::Any);
    let mut found = if walk.is_over_at_once() {
        let ends = walk.goals.iter().map(|&goal| u8::from(walk.start == Some(goal)));
        ends.chain([0, 0]).map(Quantity::whole).collect()
    } else if let Some(gasket) = Reducible::gasket(&walk) {
        gasket.hitting(true, job)?
    } else if !is_any && is_cut_off(&walk, job)? {
        Vec::new()
    } else {
        on_graph(&Chain::new(&walk, BYTES_PER_STATE, job)?, is_any, job)?
    };
    if found.iter().skip(walk.goals.len()).any(|moment| !moment.value.is_finite()) {
        let message = "the walk is sure to end, but its variance is beyond the largest double; use fewer discs";
        return Err(Code::TooLarge.at("discs", message));
    }
    found.resize(walk.goals.len() + 2, f64::INFINITY.into());

    let chance_on = |peg| {
        let goal = walk.goals.iter().position(|goal| goal.perfect_peg() == Some(peg));
        goal.map_or(Quantity::whole(0), |goal| found[goal].clone())
    };
    let ends_on = is_any.then(|| (0..puzzle.pegs).map(chance_on).collect());
    let [mean, variance] = [0, 1].map(|moment| found[walk.goals.len() + moment].clone());
    Ok(HittingTime { mean, variance, ends_on })
}

/// Whether the arcs alone keep the walk from its goal, which on three pegs is known at any size.
fn is_cut_off(walk: &Walk, job: &mut Job) -> Result<bool> {
    let Walk { rules, start, goals, .. } = walk;
    if !rules.is_plain() || rules.pegs() > 3 || walk.is_known_connected() {
        return Ok(false);
    }
    start.map_or(Ok(false), |start| Ok(solve_between(rules, &start, &goals[0], job)?.is_none()))
}

/// The chance of each goal, if `with_chances`, and then the mean and the variance, if they are finite.
fn on_graph(chain: &Chain, with_chances: bool, job: &mut Job) -> Result<Vec<Quantity>> {
    let is_finite = !chain.may_be_endless();
    if !is_finite && !with_chances {
        return Ok(Vec::new());
    }
    if chain.fates.len() <= MAX_EXACT_ORDER {
        return Reducible::Small(chain).hitting(is_finite, job);
    }
    let mut equations = Equations::new(chain, job)?;
    let solves = 2 + if with_chances { chain.goals.len() } else { 0 };
    let part = |solved: usize| solved as f64 / solves as f64;
    let moments = is_finite.then(|| equations.moments(part(2), job)).transpose()?;
    let mut found = vec![f64::NAN; chain.goals.len()];
    for (index, &goal) in chain.goals.iter().enumerate().filter(|_| with_chances) {
        found[index] = equations.chance_of(goal, (part(2 + index), part(3 + index)), job)?;
    }
    Ok(found.into_iter().chain(moments.into_iter().flatten()).map(Quantity::from).collect())
}

/// The resistance between the puzzle's start and its goal, with one ohm in each edge.
///
/// ```
/// use hanoi_core::{Job, Puzzle, resistance};
///
/// assert_eq!(resistance(&Puzzle::classic(1), &mut Job::default())?.exact.as_deref(), Some("2/3"));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn resistance(puzzle: &Puzzle, job: &mut Job) -> Result<Quantity> {
    let rules = puzzle.rules()?;
    let (start, goal) = (puzzle.start(&rules)?, puzzle.goal(&rules)?);
    let walk = Walk { rules, start: Some(start), goals: vec![goal], at_least_one_move: false };
    let terminals = Walk { goals: vec![start, goal], ..walk.clone() };
    if walk.rules.is_plain() && !walk.rules.is_reversible() {
        return Err(one_way(&walk));
    }
    if start == goal && walk.rules.is_reversible() {
        return Ok(Quantity::whole(0));
    }
    if let Some(gasket) = Reducible::gasket(&terminals) {
        return gasket.resistance(job);
    }
    if is_cut_off(&walk, job)? {
        return Ok(f64::INFINITY.into());
    }
    let chain = undirected_chain(&walk, job)?;
    let source = chain.starts().start;
    match chain.fates[source] {
        Fate::Ends => Ok(Quantity::whole(0)),
        Fate::Lost => Ok(f64::INFINITY.into()),
        Fate::GoesOn if chain.fates.len() <= MAX_EXACT_ORDER => {
            Reducible::Small(&Chain::new(&terminals, 0, job)?).resistance(job)
        }
        Fate::GoesOn => Ok(Equations::new(&chain, job)?.voltages(job)?[source].into()),
    }
}

fn one_way(walk: &Walk) -> crate::Error {
    let message = "some move cannot be undone, so the graph is no electrical network; allow every arc both ways, and no irregular states";
    Code::InvalidPuzzle.at(if walk.rules.is_irregular() { "irregular" } else { "arcs" }, message)
}

fn undirected_chain<'a>(walk: &'a Walk, job: &mut Job) -> Result<Chain<'a>> {
    let chain = Chain::new(walk, BYTES_PER_STATE, job)?;
    if chain.graph.directed { Err(one_way(walk)) } else { Ok(chain) }
}

/// A number for each state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The expected moves from it to the goal.
    Moves,
    /// How often the walk from the start is expected to move on from it. The graph must be undirected.
    Visits,
    /// Its voltage, with one ampere from the start to the grounded goal. The graph must be undirected.
    Voltage,
}

/// A [`Field`], by the vertices of the puzzle's layout.
pub fn walk_field(
    puzzle: &Puzzle,
    field: Field,
    at_least_one_move: bool,
    job: &mut Job,
) -> Result<Vec<f64>> {
    let walk = Walk::new(puzzle, at_least_one_move)?;
    if field == Field::Moves {
        return Equations::new(&Chain::new(&walk, BYTES_PER_STATE, job)?, job)?.moves(job);
    }
    let chain = undirected_chain(&walk, job)?;
    let adjacency = &chain.graph.adjacency;
    let mut values = Equations::new(&chain, job)?.voltages(job)?;
    let starts: Vec<u32> = chain.starts().map(|start| start as u32).collect();
    let reached = adjacency.distances(&starts);
    for (vertex, value) in values.iter_mut().enumerate() {
        *value = match chain.fates[vertex] {
            Fate::Lost if reached[vertex] != UNREACHED => f64::INFINITY,
            _ if field == Field::Voltage => value.max(0.0),
            Fate::Ends if at_least_one_move && chain.starts().contains(&vertex) => {
                1.0 / starts.len() as f64
            }
            _ => value.max(0.0) * adjacency.successors(vertex).len() as f64,
        };
    }
    Ok(values)
}
