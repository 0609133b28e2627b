//! Many points of a rising curve that is costly to compute. Where it is smooth, a few of them give the
//! rest by interpolation, and a few more check that they do.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use crate::Result;
use crate::sorting::sorted;

const NODES: usize = 10;
const CHECKS: usize = 3;
const TOLERANCE: f64 = 5e-8;

/// Computes a point exactly, given how many are settled.
type Compute<'a> = &'a mut dyn FnMut(f64, usize) -> Result<f64>;

struct Curve<'a> {
    compute: Compute<'a>,
    /// By the bits of the argument.
    known: BTreeMap<u64, f64>,
}

/// The curve at some whole numbers. Odd and even ones may lie on curves of their own.
pub(super) fn values(points: &[f64], compute: Compute) -> Result<Vec<f64>> {
    let mut ascending = sorted(points.iter().map(|point| point.to_bits()));
    ascending.dedup();
    let (odd, even): (Vec<_>, Vec<_>) =
        ascending.into_iter().map(f64::from_bits).partition(|point| point % 2.0 > 0.0);
    let mut curve = Curve { compute, known: BTreeMap::new() };
    curve.settle(&odd)?;
    curve.settle(&even)?;
    points.iter().map(|&point| curve.at(point)).collect()
}

impl Curve<'_> {
    fn at(&mut self, point: f64) -> Result<f64> {
        if let Some(&value) = self.known.get(&point.to_bits()) {
            return Ok(value);
        }
        let value = (self.compute)(point, self.known.len())?;
        self.known.insert(point.to_bits(), value);
        Ok(value)
    }

    /// Interpolates as many as it can of some points, which ascend and have one parity.
    fn settle(&mut self, points: &[f64]) -> Result<()> {
        if points.len() <= 2 * (NODES + CHECKS) {
            return Ok(());
        }
        let (first, last) = (points[0], points[points.len() - 1]);
        let nodes = if self.at(last)? - self.at(first)? <= TOLERANCE {
            Some(vec![(first, self.at(first)?)])
        } else if last <= 2.0 * first {
            self.fitted(first, last)?
        } else {
            None
        };
        let Some(nodes) = nodes else {
            let (lower, upper) = points.split_at(points.len() / 2);
            return self.settle(lower).and_then(|()| self.settle(upper));
        };
        for &point in points {
            self.known.entry(point.to_bits()).or_insert_with(|| interpolate(&nodes, point));
        }
        Ok(())
    }

    /// Chebyshev's nodes between two points, with their values, if they pass the checks.
    fn fitted(&mut self, first: f64, last: f64) -> Result<Option<Vec<(f64, f64)>>> {
        let node = |index: f64| {
            let share = (1.0 - (PI * index / (NODES - 1) as f64).cos()) / 2.0;
            first + 2.0 * (share * (last - first) / 2.0).round()
        };
        let mut points: Vec<_> = (0..NODES).map(|index| node(index as f64)).collect();
        points.dedup();
        let nodes = points.into_iter().map(|point| Ok((point, self.at(point)?)));
        let nodes: Vec<_> = nodes.collect::<Result<_>>()?;
        for check in
            (0..CHECKS).map(|check| node(0.5 + (check * (NODES - 2) / (CHECKS - 1)) as f64))
        {
            if (self.at(check)? - interpolate(&nodes, check)).abs() > TOLERANCE {
                return Ok(None);
            }
        }
        Ok(Some(nodes))
    }
}

/// Lagrange's polynomial.
fn interpolate(nodes: &[(f64, f64)], point: f64) -> f64 {
    let term = |(index, &(node, value)): (usize, &(f64, f64))| {
        let others = nodes.iter().enumerate().filter(|&(other, _)| other != index);
        value * others.map(|(_, &(other, _))| (point - other) / (node - other)).product::<f64>()
    };
    nodes.iter().enumerate().map(term).sum::<f64>().clamp(0.0, 1.0)
}
