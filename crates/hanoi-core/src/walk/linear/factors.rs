//! A walk's equations, solved by sparse elimination.
//!
//! One-way moves can make a walk so slow that no iteration settles in double precision. Elimination
//! in the manner of Grassmann, Taksar and Heyman never subtracts, so it stays accurate; but it is
//! affordable only on thin graphs, such as those of three pegs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::multigrid::System;
use crate::job::too_much_work;
use crate::{Job, Result};

/// Pairs of a vertex and a weight.
type SparseRow = Vec<(u32, f64)>;

/// What became of one vertex.
struct Elimination {
    vertex: usize,
    total: f64,
    exits: SparseRow,
    /// The vertices that led here, each with its weight over `total`.
    entries: SparseRow,
}

pub struct Factors(Vec<Elimination>);

/// The most steps that an elimination may take.
const MAX_WORK: u64 = 20_000_000_000;

impl Factors {
    /// Eliminates the vertex with the fewest ways through it, again and again.
    pub fn new(system: &System, job: &mut Job) -> Result<Self> {
        let order = system.arcs.order();
        let (mut exits, mut sources) = (vec![SparseRow::new(); order], vec![Vec::new(); order]);
        let mut leaks = vec![0.0; order];
        for (from, to) in system.arcs.arcs().filter(|&(from, _)| system.is_free(from as usize)) {
            let row = &mut exits[from as usize];
            if !system.is_free(to as usize) {
                leaks[from as usize] += 1.0;
            } else if let Some((_, weight)) = row.iter_mut().find(|exit| exit.0 == to) {
                *weight += 1.0;
            } else if to != from {
                row.push((to, 1.0));
                sources[to as usize].push(from);
            }
        }

        let free = (0..order).filter(|&vertex| system.is_free(vertex));
        let mut queue: BinaryHeap<_> = free.map(|vertex| Reverse((0, vertex))).collect();
        let (mut done, mut work, mut stored) = (Vec::new(), 0, system.arcs.arc_count());
        while let Some(Reverse((known, vertex))) = queue.pop() {
            let ways = exits[vertex].len() * sources[vertex].len();
            if ways > known {
                queue.push(Reverse((ways, vertex)));
                continue;
            }
            let onward = std::mem::take(&mut exits[vertex]);
            let total = leaks[vertex] + onward.iter().map(|&(_, weight)| weight).sum::<f64>();
            onward
                .iter()
                .for_each(|&(to, _)| sources[to as usize].retain(|&from| from as usize != vertex));
            let mut entries = SparseRow::new();
            for from in std::mem::take(&mut sources[vertex]) {
                let row = &mut exits[from as usize];
                let Some(at) = row.iter().position(|&(to, _)| to as usize == vertex) else {
                    continue;
                };
                let part = row.swap_remove(at).1 / total;
                leaks[from as usize] += part * leaks[vertex];
                for &(to, weight) in onward.iter().filter(|&&(to, _)| to != from) {
                    if let Some(exit) = row.iter_mut().find(|exit| exit.0 == to) {
                        exit.1 += part * weight;
                    } else {
                        row.push((to, part * weight));
                        sources[to as usize].push(from);
                        stored += 1;
                    }
                }
                entries.push((from, part));
            }
            let effort = (200 + ways * onward.len()) as u64;
            work += effort;
            job.spend(effort)?;
            job.afford(40 * stored as u64 + 150 * order as u64)?;
            if work > MAX_WORK {
                return Err(too_much_work());
            }
            done.push(Elimination { vertex, total, exits: onward, entries });
        }
        Ok(Self(done))
    }

    /// Turns a right side, which is 0 at fixed vertices, into the solution.
    pub fn solve(&self, x: &mut [f64]) {
        for Elimination { vertex, entries, .. } in &self.0 {
            entries.iter().for_each(|&(from, part)| x[from as usize] += part * x[*vertex]);
        }
        for Elimination { vertex, total, exits, .. } in self.0.iter().rev() {
            x[*vertex] =
                exits.iter().fold(x[*vertex], |sum, &(to, weight)| sum + weight * x[to as usize])
                    / total;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::walk::Walk;
    use crate::walk::chain::{Chain, Fate};
    use crate::{Puzzle, WalkOptions, hitting_time};

    #[test]
    fn elimination_gives_the_mean_that_the_reduction_does() {
        for name in ["classic", "linear", "cyclic"] {
            let (puzzle, job) = (Puzzle::preset(name, Some(6)).unwrap(), &mut Job::default());
            let walk = Walk::new(&puzzle, WalkOptions::default()).unwrap();
            let Chain { adjacency, fates, .. } = Chain::new(&walk, 0, job).unwrap();
            let system = System::new(&adjacency, |vertex| fates[vertex] == Fate::GoesOn);
            let degree = |vertex| adjacency.successors(vertex).len() as f64;
            let mut means: Vec<_> = (0..fates.len())
                .map(|vertex| if system.is_free(vertex) { degree(vertex) } else { 0.0 })
                .collect();
            Factors::new(&system, job).unwrap().solve(&mut means);
            let expected = hitting_time(&puzzle, WalkOptions::default(), job).unwrap().mean.value;
            assert!((means[0] / expected - 1.0).abs() < 1e-12, "{name}: {}", means[0]);
        }
    }
}
