//! Walks on any graph that fits in memory, by linear solves.

mod factors;
mod multigrid;
mod solver;

use multigrid::System;
use solver::Solver;

use super::Moments;
use super::chain::{Chain, Fate};
use crate::graph::UNREACHED;
use crate::{Job, Result};

/// The memory that a solve takes for each state, besides the graph.
pub const BYTES_PER_STATE: usize = 110;

/// Means beyond this are too coarse for their differences to be of use.
const BLURRED: f64 = 1e15;

pub(super) struct Equations<'a> {
    chain: &'a Chain<'a>,
    solver: Solver<'a>,
}

impl<'a> Equations<'a> {
    pub fn new(chain: &'a Chain, job: &mut Job) -> Result<Self> {
        let system = System::new(&chain.adjacency, |vertex| chain.fates[vertex] == Fate::GoesOn);
        Ok(Self { chain, solver: Solver::new(system, chain.directed, job)? })
    }

    /// The mean of `value` over where the walk is after `moves` moves, which is 0 or 1 from each start.
    fn over_starts(&self, value: impl Fn(usize, f64) -> f64) -> f64 {
        let chain = self.chain;
        let from = |start: usize| {
            if chain.fates[start] != Fate::Ends || !chain.sets_out_from(start) {
                return value(start, 0.0);
            }
            let nexts = chain.adjacency.successors(start);
            nexts.iter().map(|&next| value(next as usize, 1.0)).sum::<f64>()
                / nexts.len().max(1) as f64
        };
        chain.starts().map(from).sum::<f64>() / chain.starts().len() as f64
    }

    /// The expected moves from each state until the walk ends or is lost.
    fn means(&mut self, share: (f64, f64), job: &mut Job) -> Result<Vec<f64>> {
        let adjacency = &self.chain.adjacency;
        self.solver.solve(&|vertex| adjacency.successors(vertex).len() as f64, share, job)
    }

    /// The mean and the variance of a walk that is sure to end.
    pub fn moments(&mut self, share: f64, job: &mut Job) -> Result<Moments> {
        let adjacency = &self.chain.adjacency;
        let means = self.means((0.0, share / 2.0), job)?;
        let mean = self.over_starts(|vertex, moves| moves + means[vertex]);
        if means.iter().any(|&mean| mean > BLURRED) {
            let right = |vertex: usize| {
                (2.0 * means[vertex] - 1.0) * adjacency.successors(vertex).len() as f64
            };
            let squares = self.solver.solve(&right, (share / 2.0, share), job)?;
            let square = self
                .over_starts(|vertex, moves| squares[vertex] + moves * (2.0 * means[vertex] + 1.0));
            return Ok(Moments { mean, variance: (square - mean * mean).max(0.0) });
        }
        // The law of total variance over the first move. Unlike E[T²] − E[T]², it cancels nothing.
        let spread = |vertex: usize| {
            let surprise = |&next: &u32| (means[next as usize] + 1.0 - means[vertex]).powi(2);
            adjacency.successors(vertex).iter().map(surprise).sum()
        };
        let variances = self.solver.solve(&spread, (share / 2.0, share), job)?;
        let variance = self.over_starts(|vertex, moves| {
            variances[vertex] + (moves + means[vertex] - mean).powi(2)
        });
        Ok(Moments { mean, variance })
    }

    /// The chance that the walk ends at one goal.
    pub fn chance_of(&mut self, goal: u32, share: (f64, f64), job: &mut Job) -> Result<f64> {
        let adjacency = &self.chain.adjacency;
        let chances = self.solver.solve(
            &|vertex| u8::from(adjacency.has_arc(vertex as u32, goal)).into(),
            share,
            job,
        )?;
        let chance = self
            .over_starts(|vertex, _| if vertex == goal as usize { 1.0 } else { chances[vertex] });
        Ok(chance.clamp(0.0, 1.0))
    }

    /// The expected moves from each state, infinite where the walk may be lost.
    pub fn moves(&mut self, job: &mut Job) -> Result<Vec<f64>> {
        let Chain { adjacency, fates, .. } = self.chain;
        let lost: Vec<u32> = (0..)
            .zip(fates)
            .filter(|&(_, &fate)| fate == Fate::Lost)
            .map(|(vertex, _)| vertex)
            .collect();
        let risks =
            adjacency.reversed().explore(&lost, |vertex| fates[vertex] != Fate::Ends).distances;
        let mut means = self.means((0.0, 1.0), job)?;
        for vertex in (0..means.len())
            .filter(|&vertex| risks[vertex] != UNREACHED && fates[vertex] != Fate::Ends)
        {
            means[vertex] = f64::INFINITY;
        }
        Ok(means)
    }

    /// The voltages when one ampere enters as the walk does, and the goals are grounded.
    pub fn voltages(&mut self, job: &mut Job) -> Result<Vec<f64>> {
        let chain = self.chain;
        let mut currents = vec![0.0; chain.fates.len()];
        let current = 1.0 / chain.starts().len() as f64;
        for start in chain.starts().filter(|&start| chain.sets_out_from(start)) {
            currents[start] += current;
            let nexts = chain.adjacency.successors(start);
            for &next in nexts.iter().filter(|_| chain.fates[start] == Fate::Ends) {
                currents[next as usize] += current / nexts.len() as f64;
            }
        }
        self.solver.solve(&|vertex| currents[vertex], (0.0, 1.0), job)
    }
}
