//! How long a walk takes, and where it ends. This file chooses the method.

use super::WalkOptions;
use super::chain::{Chain, Fate};
use super::exact::{self, Reducible};
use super::linear::{BYTES_PER_STATE, Equations};
use super::{Moments, Quantity, Walk};
use crate::Reason;
use crate::graph::UNREACHED;
use crate::puzzle::KnownRules;
use crate::solve::planner;
use crate::{Code, Job, Position, Puzzle, Result, State};
use num_bigint::BigUint;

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
/// may be a set. It is exact on the classical puzzle and on small graphs, and otherwise good to 1e-9.
///
/// ```
/// use hanoi_core::{Job, Puzzle, WalkOptions, hitting_time};
///
/// let time = hitting_time(&Puzzle::classic(2), WalkOptions::default(), &mut Job::default())?;
/// assert_eq!(time.mean.exact.unwrap().to_string(), "64/3");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn hitting_time(puzzle: &Puzzle, options: WalkOptions, job: &mut Job) -> Result<HittingTime> {
    let walk = Walk::new(puzzle, options)?;
    let is_any = puzzle.to == Some(Position::Any);
    let Summary { chances, moments } = if walk.is_over_at_once() {
        let chance = |goal: &State| Quantity::whole((walk.start == Some(*goal)).into());
        Summary {
            chances: walk.goals.iter().map(chance).collect(),
            moments: Some(Moments { mean: Quantity::whole(0), variance: Quantity::whole(0) }),
        }
    } else if let Some(gasket) = Reducible::gasket(&walk) {
        gasket.hitting(job)?
    } else if is_any {
        on_graph(&Chain::new(&walk, BYTES_PER_STATE, job)?, is_any, job)?
    } else if is_cut_off(&walk, job)? {
        Summary::ENDLESS
    } else {
        on_graph(&Chain::folded(&walk, BYTES_PER_STATE, job)?, is_any, job)?
    };
    let Moments { mean, variance } = match moments {
        None => Moments { mean: f64::INFINITY.into(), variance: f64::INFINITY.into() },
        Some(moments) if moments.variance.value.is_finite() && moments.mean.value.is_finite() => {
            moments
        }
        Some(_) => return Err(Code::TooLarge.at("discs", Reason::VarianceOverflows)),
    };
    let chance_on = |peg| {
        let goal = walk.goals.iter().position(|goal| goal.perfect_peg() == Some(peg));
        goal.map_or(Quantity::whole(0), |goal| chances[goal].clone())
    };
    Ok(HittingTime {
        mean,
        variance,
        ends_on: is_any.then(|| (0..puzzle.pegs).map(chance_on).collect()),
    })
}

/// What becomes of a walk.
pub(super) struct Summary<N> {
    /// The chance of ending at each goal, where that was asked for.
    pub chances: Vec<N>,
    /// Absent if the walk may never end.
    pub moments: Option<Moments<N>>,
}

impl<N> Summary<N> {
    const ENDLESS: Self = Self { chances: Vec::new(), moments: None };

    /// Its numbers in a row, which [`Summary::from_values`] takes back.
    pub fn into_values(self) -> Vec<N> {
        let moments =
            self.moments.into_iter().flat_map(|Moments { mean, variance }| [mean, variance]);
        self.chances.into_iter().chain(moments).collect()
    }

    pub fn from_values(mut values: Vec<N>, goals: usize) -> Self {
        let moments = <[N; 2]>::try_from(values.split_off(goals)).ok();
        Self {
            chances: values,
            moments: moments.map(|[mean, variance]| Moments { mean, variance }),
        }
    }
}

/// Whether the arcs alone keep the walk from its goals, which on three pegs is known at any size.
fn is_cut_off(walk: &Walk, job: &mut Job) -> Result<bool> {
    let Walk { rules, start, goals, .. } = walk;
    let (Some(gasket), Some(from)) = (rules.gasket(), *start) else { return Ok(false) };
    Ok(!gasket.is_connected() && planner::solve(rules, from, goals, job)?.is_none())
}

fn on_graph(chain: &Chain, with_chances: bool, job: &mut Job) -> Result<Summary<Quantity>> {
    let is_finite = !chain.may_be_endless();
    if !is_finite && !with_chances {
        return Ok(Summary::ENDLESS);
    }
    if chain.suits_fractions() {
        return Reducible::Small(chain).hitting(job);
    }
    let mut equations = Equations::new(chain, job)?;
    let goals = if with_chances { &chain.goals[..] } else { &[] };
    let part = |solved: usize| solved as f64 / (2 + goals.len()) as f64;
    let moments = is_finite.then(|| equations.moments(part(2), job)).transpose()?;
    let chance = |(index, &goal)| {
        Ok(equations.chance_of(goal, (part(2 + index), part(3 + index)), job)?.into())
    };
    Ok(Summary {
        chances: goals.iter().enumerate().map(chance).collect::<Result<_>>()?,
        moments: moments.map(|Moments { mean, variance }| Moments {
            mean: mean.into(),
            variance: variance.into(),
        }),
    })
}

/// The resistance between the puzzle's start and its goal, with one ohm in each edge. The states of a
/// set of goals are wired together.
///
/// ```
/// use hanoi_core::{Job, Puzzle, resistance};
///
/// assert_eq!(resistance(&Puzzle::classic(1), &mut Job::default())?.exact.unwrap().to_string(), "2/3");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn resistance(puzzle: &Puzzle, job: &mut Job) -> Result<Quantity> {
    let rules = puzzle.rules()?;
    let (start, goals) = (puzzle.start(&rules)?, puzzle.goals(&rules)?);
    let walk = Walk { rules, start: Some(start), goals, at_least_one_move: false };
    let terminals = Walk { goals: [&[start], &walk.goals[..]].concat(), ..walk.clone() };
    if walk.rules.plain().is_some() && !walk.rules.is_reversible() {
        return Err(one_way(&walk));
    }
    if walk.is_over_at_once() && walk.rules.is_reversible() {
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
        Fate::GoesOn if chain.suits_fractions() => {
            Reducible::Small(&Chain::new(&terminals, 0, job)?).resistance(job)
        }
        Fate::GoesOn => Ok(Equations::new(&chain, job)?.voltages(job)?[source].into()),
    }
}

/// The gasket of so many discs acts between its corners like a star. This is the resistance of each leg.
///
/// ```
/// use hanoi_core::{Job, star_leg};
///
/// assert_eq!(star_leg(2, &mut Job::default())?.exact.unwrap().to_string(), "8/9");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn star_leg(discs: usize, job: &mut Job) -> Result<Quantity> {
    let Quantity { value, exact } =
        resistance(&Puzzle::classic(discs.min(crate::MAX_DISCS + 1)), job)?;
    Ok(Quantity { value: value / 2.0, exact: exact.map(|whole| whole / BigUint::from(2_u8)) })
}

fn one_way(walk: &Walk) -> crate::Error {
    let is_irregular = walk.rules.known().is_some_and(KnownRules::is_irregular);
    Code::InvalidPuzzle.at(if is_irregular { "irregular" } else { "arcs" }, Reason::NotReversible)
}

fn undirected_chain<'a>(walk: &'a Walk, job: &mut Job) -> Result<Chain<'a>> {
    let chain = Chain::new(walk, BYTES_PER_STATE, job)?;
    if chain.directed { Err(one_way(walk)) } else { Ok(chain) }
}

/// A number for each state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkField {
    /// The expected moves from it to the goal.
    Moves,
    /// How often the walk from the start is expected to move on from it. The graph must be undirected.
    Visits,
    /// Its voltage, with one ampere from the start to the grounded goal. The graph must be undirected.
    Voltage,
}

/// A [`WalkField`], by the vertices of the puzzle's layout.
///
/// ```
/// # use hanoi_core::*;
/// let (puzzle, options) = (Puzzle::classic(1), WalkOptions::default());
/// let moves = walk_field(&puzzle, WalkField::Moves, options, &mut Job::default())?;
/// assert!((moves[0] - 2.0).abs() < 1e-9 && moves[2] == 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn walk_field(
    puzzle: &Puzzle,
    field: WalkField,
    options: WalkOptions,
    job: &mut Job,
) -> Result<Vec<f64>> {
    let walk = Walk::new(puzzle, options)?;
    if let Some(values) = exact::field(&walk, field, job) {
        return values;
    }
    if field == WalkField::Moves {
        return Equations::new(&Chain::new(&walk, BYTES_PER_STATE, job)?, job)?.moves(job);
    }
    let chain = undirected_chain(&walk, job)?;
    let adjacency = &chain.adjacency;
    let mut values = Equations::new(&chain, job)?.voltages(job)?;
    let starts: Vec<u32> = chain.starts().map(|start| start as u32).collect();
    let reached = adjacency.distances(&starts);
    for (vertex, value) in values.iter_mut().enumerate() {
        *value = match chain.fates[vertex] {
            Fate::Lost if reached[vertex] != UNREACHED => f64::INFINITY,
            _ if field == WalkField::Voltage => value.max(0.0),
            Fate::Ends if walk.at_least_one_move && chain.starts().contains(&vertex) => {
                1.0 / starts.len() as f64
            }
            _ => value.max(0.0) * adjacency.successors(vertex).len() as f64,
        };
    }
    Ok(values)
}
