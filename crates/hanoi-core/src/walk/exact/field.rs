//! A number for every state of three pegs. The reduction of each copy is undone, from the whole
//! gasket down: the voltages of the nodes that were kept give those of the nodes that were taken out.

use super::gasket::{Joined, Reduction};
use super::network::{Network, Removal};
use super::number::Series;
use crate::job::filled;
use crate::walk::{Walk, WalkField};
use crate::{Job, Result, State, Vertices};

/// The voltage of a node that was taken out, from those of the nodes that were left at that time.
struct Equation {
    node: usize,
    constant: f64,
    weights: Vec<(usize, f64)>,
}

/// The way back from a reduced network to the one that it came from.
struct Expansion {
    nodes: usize,
    kept: Vec<usize>,
    equations: Vec<Equation>,
}

impl Expansion {
    fn voltages(&self, of_kept: &[f64]) -> Vec<f64> {
        let mut voltages = vec![0.0; self.nodes + 1];
        self.kept.iter().zip(of_kept).for_each(|(&node, &voltage)| voltages[node] = voltage);
        for Equation { node, constant, weights } in self.equations.iter().rev() {
            voltages[*node] =
                constant + weights.iter().map(|&(to, weight)| weight * voltages[to]).sum::<f64>();
        }
        voltages
    }
}

struct Filler<'a> {
    reduction: Reduction<'a, Series<f64>>,
    field: WalkField,
    /// The current that enters at each state that the walk may start from.
    current: f64,
    /// For each number of discs from 1 on, how a copy with no start or goal is expanded.
    blank: Vec<(Expansion, [usize; 3])>,
}

/// A field, by vertices. The walk must not have to leave a goal that it starts at.
pub(super) fn field(walk: &Walk, field: WalkField, job: &mut Job) -> Result<Vec<f64>> {
    let discs = walk.rules.discs();
    let order = Vertices::count(&walk.rules, job.memory() / 16, job)?;
    let order = order.ok_or_else(|| job.over_budget())?;
    job.spend(60 * order as u64)?;
    let mut filler = Filler {
        reduction: Reduction::new(walk, Series::variable(1.0)),
        field,
        current: if walk.start.is_some() { 1.0 } else { 1.0 / order as f64 },
        blank: Vec::new(),
    };
    filler.blank = (1..=discs).map(|discs| filler.expansion_of_copy(discs, &[])).collect();

    let (network, goals) = filler.reduction.whole();
    let outermost = filler.expansion(network, goals).voltages(&[]);
    let mut values = filled(0.0, order)?;
    filler.fill(discs, &filler.reduction.everything(), &outermost[1..], &mut values);
    if field == WalkField::Visits {
        multiply_by_degrees(walk, &mut values);
    }
    Ok(values)
}

/// Each pair of pegs that is joined offers one move, unless both are empty.
fn multiply_by_degrees(walk: &Walk, values: &mut [f64]) {
    let (rules, last) = (&walk.rules, values.len() - 1);
    let towers = [0, 1, 2].map(|peg| {
        let moves = rules.legal_moves(&State::perfect(peg, rules.discs(), 3));
        (last / 2 * peg, values[last / 2 * peg] * moves.len() as f64)
    });
    let pairs = rules.arcs().joined().count() as f64;
    values.iter_mut().for_each(|value| *value *= pairs);
    towers.into_iter().for_each(|(vertex, value)| values[vertex] = value);
}

impl Filler<'_> {
    fn expansion(&self, network: Network<Series<f64>>, kept: Vec<usize>) -> Expansion {
        let (nodes, mut equations) = (network.nodes(), Vec::new());
        network.reduced_with(&kept, |Removal { node, share, leak, from_source, exits }| {
            // To count moves is to feed in an ampere for each, which is how the leak grows with w.
            let current = match self.field {
                WalkField::Moves => leak.0[1],
                _ => from_source.0[0] * self.current,
            };
            let weights = exits.iter().map(|&(to, outward)| (to, outward.0[0] * share.0[0]));
            equations.push(Equation {
                node,
                constant: current * share.0[0],
                weights: weights.collect(),
            });
        });
        Expansion { nodes, kept, equations }
    }

    /// With it, how many nodes each of the copy's three parts has.
    fn expansion_of_copy(&self, discs: usize, held: &[usize]) -> (Expansion, [usize; 3]) {
        let Joined { network, kept, sizes, .. } = self.reduction.joined(discs, held);
        (self.expansion(network, kept), sizes)
    }

    fn fill(&self, discs: usize, held: &[usize], boundary: &[f64], values: &mut [f64]) {
        let Some(smaller) = discs.checked_sub(1) else { return values.copy_from_slice(boundary) };
        let own = (!held.is_empty()).then(|| self.expansion_of_copy(discs, held));
        let (expansion, sizes) = own.as_ref().unwrap_or(&self.blank[smaller]);
        let voltages = expansion.voltages(boundary);
        let mut first = 1;
        for (peg, part) in values.chunks_mut(values.len() / 3).enumerate() {
            let within = self.reduction.within(held, smaller, peg);
            self.fill(smaller, &within, &voltages[first..][..sizes[peg]], part);
            first += sizes[peg];
        }
    }
}
