//! Walks solved by elimination: on three pegs at any size, and on any small graph.

mod field;
mod gasket;
mod modular;
mod network;
mod number;

use network::{Network, SOURCE};
use num_complex::Complex64;
use number::{Number, Series};

use super::chain::{Chain, Fate};
use super::hitting::Summary;
use super::{Moments, Quantity, Walk, WalkField};
use crate::{Job, Result};

/// The most states for which a graph other than the classical one gets exact fractions.
pub const MAX_EXACT_ORDER: usize = 100;

/// The most goals for which the gasket is reduced, since every goal stays a node to the end.
const MAX_GASKET_GOALS: usize = 64;

/// A field by elimination, if the walk allows that.
pub(super) fn field(walk: &Walk, field: WalkField, job: &mut Job) -> Option<Result<Vec<f64>>> {
    let is_network = walk.rules.is_reversible() && !walk.at_least_one_move;
    let suits = Reducible::gasket(walk).is_some() && (field == WalkField::Moves || is_network);
    suits.then(|| field::field(walk, field, job))
}

/// A walk that elimination can solve.
pub(super) enum Reducible<'a> {
    /// Plain rules on three strongly connected pegs.
    Gasket(&'a Walk),
    /// At most [`MAX_EXACT_ORDER`] states.
    Small(&'a Chain<'a>),
}

impl<'a> Reducible<'a> {
    pub fn gasket(walk: &'a Walk) -> Option<Self> {
        let is_gasket = walk.rules.gasket().is_some_and(|rules| rules.is_connected());
        (is_gasket && walk.goals.len() <= MAX_GASKET_GOALS).then_some(Self::Gasket(walk))
    }

    fn walk(&self) -> &Walk {
        match self {
            Self::Gasket(walk) => walk,
            Self::Small(chain) => chain.walk,
        }
    }

    /// The effort of one reduction, in operations on its numbers.
    pub fn operations(&self) -> u64 {
        match self {
            Self::Gasket(walk) => gasket::operations(walk),
            Self::Small(chain) => (chain.fates.len() as u64).pow(3) / 16,
        }
    }

    /// The network on the source and the goals.
    fn reduce<N: Number>(&self, w: N) -> Network<N> {
        let chain = match self {
            Self::Gasket(walk) => return gasket::reduce(walk, w),
            Self::Small(chain) => chain,
        };
        let one = w.whole(1);
        let mut network = Network::new(chain.fates.len(), w);
        chain.starts().for_each(|start| network.connect(SOURCE, start + 1, one));
        for (vertex, &fate) in chain.fates.iter().enumerate() {
            if fate == Fate::Lost {
                network.leak(vertex + 1, one);
                continue;
            }
            for &next in chain.adjacency.successors(vertex) {
                network.add_move(vertex + 1, next as usize + 1, w);
            }
        }
        network.reduced_to(&chain.goals.iter().map(|&goal| goal as usize + 1).collect::<Vec<_>>())
    }

    /// For each goal, E[z^T] over the walks that end there, where w = 1/z − 1.
    fn transforms<N: Number>(&self, w: N) -> Vec<N> {
        let (walk, network) = (self.walk(), self.reduce(w));
        let share = network.total(SOURCE).inverse();
        let goals = 1..=network.nodes();
        let arrivals = goals.clone().map(|goal| network.conductance(SOURCE, goal) * share);
        if !walk.at_least_one_move {
            return arrivals.collect();
        }
        // The walks that start at a goal must first leave it. Only a given start or a random one can.
        let mut transforms: Vec<N> = arrivals.collect();
        let starts_here = match &walk.start {
            Some(start) => goals.clone().filter(|goal| walk.goals[goal - 1] == *start).collect(),
            None => goals.clone().collect::<Vec<_>>(),
        };
        for start in starts_here {
            transforms[start - 1] = transforms[start - 1] - share;
            let moves = walk.rules.legal_moves(&walk.goals[start - 1]).len() as u32;
            let outflow = w.whole(moves) * (w + w.whole(1));
            for goal in goals.clone().filter(|_| moves > 0) {
                // What no longer flows anywhere else has come back.
                let flow = if goal == start {
                    outflow - network.total(start)
                } else {
                    network.conductance(start, goal)
                };
                transforms[goal - 1] = transforms[goal - 1] + share * flow * outflow.inverse();
            }
        }
        transforms
    }

    fn summary<N: Number>(&self, like: N) -> Summary<N> {
        let w = Series::variable(like);
        let transforms = self.transforms(w);
        // E[(1 + w)^−T] = 1 − E[T]·w + E[T(T + 1)]/2·w² − …
        let Series([_, linear, square]) =
            transforms.iter().fold(w.whole(0), |sum, &part| sum + part);
        let mean = like.whole(0) - linear;
        let is_endless = matches!(self, Self::Small(chain) if chain.may_be_endless());
        Summary {
            chances: transforms.iter().map(|transform| transform.0[0]).collect(),
            moments: (!is_endless)
                .then(|| Moments { mean, variance: square + square - mean - mean * mean }),
        }
    }

    /// Whether fractions are within reach. Off the classical gasket their digits double with every disc.
    fn has_fractions(&self) -> bool {
        let rules = &self.walk().rules;
        matches!(self, Self::Small(_))
            || rules.classical().is_some()
            || 3_f64.powi(rules.discs() as i32) <= MAX_EXACT_ORDER as f64
    }

    fn quantities(
        &self,
        job: &mut Job,
        exactly: impl Fn(modular::Residue) -> Vec<modular::Residue>,
        roughly: impl Fn() -> Vec<f64>,
    ) -> Result<Vec<Quantity>> {
        if !self.has_fractions() {
            return Ok(roughly().into_iter().map(Quantity::from).collect());
        }
        let fractions = modular::fractions(|one| {
            job.spend(20_000 + 40 * self.operations()).map(|()| exactly(one))
        })?;
        Ok(fractions.into_iter().map(Quantity::from).collect())
    }

    pub fn hitting(&self, job: &mut Job) -> Result<Summary<Quantity>> {
        let values = self.quantities(
            job,
            |one| self.summary(one).into_values(),
            || self.summary(1.0).into_values(),
        )?;
        Ok(Summary::from_values(values, self.walk().goals.len()))
    }

    /// The mean, in floating point.
    pub fn rough_mean(&self) -> f64 {
        self.summary(1.0).moments.map_or(f64::INFINITY, |moments| moments.mean)
    }

    /// The resistance between the walk's first goal and all the others, of which it must lead to one.
    pub fn resistance(&self, job: &mut Job) -> Result<Quantity> {
        let found =
            self.quantities(job, |one| self.resistance_over(one), || self.resistance_over(1.0));
        Ok(found?.remove(0))
    }

    fn resistance_over<N: Number>(&self, like: N) -> Vec<N> {
        vec![self.reduce(like.whole(0)).total(1).inverse()]
    }

    /// E[z^T], where w = 1/z − 1.
    pub fn transform(&self, w: Complex64) -> Complex64 {
        self.transforms(w).into_iter().sum()
    }
}
