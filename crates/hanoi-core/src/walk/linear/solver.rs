//! A walk's equations, solved by `BiCGStab` over a multigrid and refined until the solution stands still.

use super::factors::Factors;
use super::multigrid::{Multigrid, System};
use crate::job::filled;
use crate::puzzle::encoding::SCATTER;
use crate::{Job, Result};

/// How far one pass brings the residual down.
const REDUCTION: f64 = 1e-7;
/// A pass that changes no value by more than this share of it leaves an error far below 1e-9.
const SETTLED: f64 = 1e-5;
const MAX_PASSES: usize = 6;
const MAX_ITERATIONS: usize = 400;

pub struct Solver<'a> {
    system: System<'a>,
    multigrid: Multigrid,
    /// Made once iteration has failed.
    factors: Option<Factors>,
}

impl<'a> Solver<'a> {
    pub fn new(system: System<'a>, directed: bool, job: &mut Job) -> Result<Self> {
        job.spend(20 * system.arcs.arc_count() as u64)?;
        Ok(Self { multigrid: Multigrid::new(&system, directed), system, factors: None })
    }

    /// The solution for a right side that is nowhere negative. Progress runs over the range `share`.
    pub fn solve(
        &mut self,
        right: &dyn Fn(usize) -> f64,
        share: (f64, f64),
        job: &mut Job,
    ) -> Result<Vec<f64>> {
        if self.factors.is_none() {
            if let Some(x) = self.iterate(right, share, job)? {
                return Ok(x);
            }
            self.factors = Some(Factors::new(&self.system, job)?);
        }
        let free_right = |vertex| if self.system.is_free(vertex) { right(vertex) } else { 0.0 };
        let mut x: Vec<f64> = (0..self.system.arcs.order()).map(free_right).collect();
        self.factors.iter().for_each(|factors| factors.solve(&mut x));
        Ok(x)
    }

    fn iterate(
        &mut self,
        right: &dyn Fn(usize) -> f64,
        share: (f64, f64),
        job: &mut Job,
    ) -> Result<Option<Vec<f64>>> {
        let order = self.system.arcs.order();
        let mut x = filled(0.0, order)?;
        for pass in 0..MAX_PASSES {
            let mut residual = filled(0.0, order)?;
            for vertex in (0..order).filter(|&vertex| self.system.is_free(vertex)) {
                residual[vertex] = right(vertex) - self.system.left(&x, vertex);
            }
            let mut report = |done: f64| {
                job.reach(share.0 + (share.1 - share.0) * (0.5 * (pass as f64 + done)).min(1.0));
                job.spend(12 * (order + self.system.arcs.arc_count()) as u64)
            };
            let Some(change) =
                correction(&self.system, &mut self.multigrid, residual, &mut report)?
            else {
                break;
            };
            x.iter_mut().zip(&change).for_each(|(value, change)| *value += change);
            // A value that should be 0 never settles against itself.
            let floor = 1e-9 * x.iter().fold(0.0, |most: f64, &value| most.max(value));
            if x.iter()
                .zip(change)
                .all(|(value, change)| change.abs() <= SETTLED * (value.abs() + floor))
            {
                return Ok(Some(x));
            }
        }
        Ok(None)
    }
}

/// Van der Vorst's `BiCGStab`, which unlike conjugate gradients also suits directed graphs.
fn correction(
    system: &System,
    multigrid: &mut Multigrid,
    mut residual: Vec<f64>,
    report: &mut dyn FnMut(f64) -> Result<()>,
) -> Result<Option<Vec<f64>>> {
    let order = residual.len();
    let blank = || filled(0.0, order);
    let (mut x, mut direction, mut estimate, mut image) = (blank()?, blank()?, blank()?, blank()?);
    let initial = dot(&residual, &residual).sqrt();
    let (mut rho, mut alpha, mut omega) = (1.0, 1.0, 1.0);
    let mut rest = blank()?;
    for _ in 0..MAX_ITERATIONS {
        let left = dot(&residual, &residual).sqrt();
        if left <= REDUCTION * initial {
            break;
        }
        report((left / initial).log(REDUCTION).clamp(0.0, 1.0))?;
        let next_rho = shadow_dot(&residual);
        let beta = next_rho / rho * alpha / omega;
        rho = next_rho;
        for ((direction, residual), image) in direction.iter_mut().zip(&residual).zip(&image) {
            *direction = residual + beta * (*direction - omega * image);
        }

        multigrid.estimate(system, &mut estimate, &direction);
        apply(system, &estimate, &mut image);
        alpha = rho / shadow_dot(&image);
        if !step(alpha, &estimate, &image, &mut x, &mut residual) {
            break;
        }
        multigrid.estimate(system, &mut estimate, &residual);
        apply(system, &estimate, &mut rest);
        omega = dot(&rest, &residual) / dot(&rest, &rest);
        if !step(omega, &estimate, &rest, &mut x, &mut residual) {
            break;
        }
    }
    Ok((dot(&residual, &residual).sqrt() <= REDUCTION * initial).then_some(x))
}

/// Goes some way along an estimate, unless the method has broken down.
fn step(length: f64, estimate: &[f64], image: &[f64], x: &mut [f64], residual: &mut [f64]) -> bool {
    if length.is_finite() {
        x.iter_mut().zip(estimate).for_each(|(value, change)| *value += length * change);
        residual.iter_mut().zip(image).for_each(|(value, change)| *value -= length * change);
    }
    length.is_finite()
}

fn apply(system: &System, x: &[f64], image: &mut [f64]) {
    for (vertex, value) in image.iter_mut().enumerate() {
        *value = if system.is_free(vertex) { system.left(x, vertex) } else { 0.0 };
    }
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}

/// The product with a fixed scattered vector, which need not be stored.
fn shadow_dot(vector: &[f64]) -> f64 {
    let shadow =
        |index: u64| f64::from((index.wrapping_mul(index).wrapping_mul(SCATTER) >> 48) as i32 + 1);
    (1..).zip(vector).map(|(index, value)| shadow(index) * value).sum()
}
