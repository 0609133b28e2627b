//! A drawing whose distances are as near as may be to the graph's.
//!
//! Stochastic gradient descent (Zheng, Pawar and Goodman) on the sparse model of Ortmann, Klimenta
//! and Brandes, in which a few pivots stand in for the vertices near them. One step moves every
//! vertex against one pivot, which is a loop that the compiler vectorises.

use super::Point;
use crate::graph::{Adjacency, UNREACHED};
use crate::job::filled;
use crate::random::Random;
use crate::{Job, Result};

/// The most pivots, the fewest, and the number of pivot–vertex terms that decides between them.
const MAX_PIVOTS: usize = 400;
const MIN_PIVOTS: usize = 40;
const TERMS: usize = 1_400_000;
/// The memory that the terms of each vertex take in a large graph.
pub(super) const BYTES_PER_VERTEX: usize = 8 * MIN_PIVOTS + 64;

/// The most vertices that are pushed apart, and how often.
const MAX_SPACED: usize = 600;
const SPACING_ROUNDS: usize = 40;

const ROUNDS: usize = 30;
/// Descents from different starts, of which the best is kept.
const ATTEMPTS: usize = 4;

/// A position for each vertex, with edges of about length 1. Components are set out in rows.
pub(super) fn positions(adjacency: &Adjacency, job: &mut Job) -> Result<Vec<Point>> {
    let graph = adjacency.undirected();
    let mut components = graph.components();
    components.sort_unstable_by_key(|members| std::cmp::Reverse(members.len()));
    let mut drawings = Vec::new();
    let mut done = 0;
    for members in &components {
        let share = |part: f64| (done as f64 + part * members.len() as f64) / graph.order() as f64;
        let pivots = (TERMS / graph.order()).clamp(MIN_PIVOTS, MAX_PIVOTS).min(members.len());
        drawings.push(draw_connected(&graph.among(members), pivots, job, share)?);
        done += members.len();
    }
    shelve(&mut drawings);
    let mut points = vec![[0.0; 2]; graph.order()];
    for (&vertex, &point) in components.iter().flatten().zip(drawings.iter().flatten()) {
        points[vertex as usize] = point;
    }
    Ok(points)
}

/// [`positions`], in which a small graph's vertices are then pushed about so far apart.
pub(super) fn spaced(adjacency: &Adjacency, gap: f32, job: &mut Job) -> Result<Vec<Point>> {
    let mut points = positions(adjacency, job)?;
    let order = if points.len() <= MAX_SPACED { points.len() } else { 0 };
    for _ in 0..SPACING_ROUNDS {
        job.spend((order * order) as u64)?;
        for (one, other) in (0..order).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let ([ax, ay], [bx, by]) = (points[one], points[other]);
            let (dx, dy) = (ax - bx + 1e-4, ay - by);
            if dx * dx + dy * dy < gap * gap {
                let push = 0.5 * (gap / dx.hypot(dy) - 1.0);
                points[one] = [ax + push * dx, ay + push * dy];
                points[other] = [bx - push * dx, by - push * dy];
            }
        }
    }
    Ok(points)
}

/// What one pivot asks of every vertex.
struct Pivot {
    vertex: usize,
    distances: Vec<f32>,
    weights: Vec<f32>,
}

fn draw_connected(
    graph: &Adjacency,
    pivot_count: usize,
    job: &mut Job,
    share: impl Fn(f64) -> f64,
) -> Result<Vec<Point>> {
    let mut random = Random::new(0);
    let mut pivots = choose_pivots(graph, pivot_count, &mut random, job)?;
    // Where every vertex is a pivot, the edges are among the terms already.
    let sparse = pivot_count < graph.order();
    let mut edges: Vec<_> =
        graph.arcs().filter(|(source, target)| sparse && source < target).collect();
    random.shuffle(&mut edges);
    let diameter = pivots.iter().flat_map(|pivot| &pivot.distances).fold(1.0_f32, |a, &b| a.max(b));

    let mut best = (f32::INFINITY, Vec::new());
    for attempt in 0..ATTEMPTS {
        let mut scatter = || (0..graph.order()).map(|_| random.unit()).collect::<Vec<_>>();
        let (mut xs, mut ys) = (scatter(), scatter());
        for round in 0..ROUNDS {
            job.reach(share((attempt * ROUNDS + round) as f64 / (ATTEMPTS * ROUNDS) as f64));
            job.spend((pivot_count * graph.order() + 20 * edges.len()) as u64)?;
            let (first, last) = (diameter * diameter, 0.02);
            let rate = first * (last / first).powf(round as f32 / (ROUNDS - 1) as f32);
            // Twins that meet exactly could never be parted.
            xs.iter_mut().for_each(|x| *x += 1e-3 * random.unit());
            random.shuffle(&mut pivots);
            let batches = pivots.chunks(pivot_count.div_ceil(4));
            for batch in batches {
                batch.iter().for_each(|pivot| pull(pivot, rate, &mut xs, &mut ys));
                relax(&edges, (rate / 4.0).min(1.0), &mut xs, &mut ys);
            }
        }
        let stress = pivots.iter().map(|pivot| strain(pivot, &xs, &ys)).sum();
        if stress < best.0 {
            best = (stress, xs.into_iter().zip(ys).map(Point::from).collect());
        }
    }
    Ok(best.1)
}

/// Each new pivot is drawn with a chance that grows with its distance from the others.
fn choose_pivots(
    graph: &Adjacency,
    count: usize,
    random: &mut Random,
    job: &mut Job,
) -> Result<Vec<Pivot>> {
    let mut nearest = vec![(UNREACHED, 0); graph.order()];
    let mut pivots = Vec::new();
    let mut vertex = 0;
    for index in 0..count {
        job.spend(3 * graph.arc_count() as u64)?;
        let steps = graph.distances(&[vertex as u32]);
        nearest.iter_mut().zip(&steps).for_each(|(best, &step)| *best = (step, index).min(*best));
        let mut distances = filled(0.0, steps.len())?;
        distances.iter_mut().zip(steps).for_each(|(distance, step)| *distance = step as f32);
        pivots.push(Pivot { vertex, distances, weights: filled(0.0, graph.order())? });

        let total: u64 = nearest.iter().map(|&(step, _)| u64::from(step)).sum();
        let mut ticket = random.bits() % total.max(1);
        let wins = |&(step, _): &(u32, usize)| {
            ticket.checked_sub(step.into()).map(|rest| ticket = rest).is_none()
        };
        vertex = nearest.iter().position(wins).unwrap_or(0);
    }

    // A pivot speaks, to each vertex, for those of its region that are within half the way to it.
    let mut within = vec![Vec::<f32>::new(); count];
    for &(step, index) in &nearest {
        let counts = &mut within[index];
        counts.resize(counts.len().max(step as usize + 1), 0.0);
        counts[step as usize] += 1.0;
    }
    for (pivot, counts) in pivots.iter_mut().zip(&mut within) {
        (1..counts.len()).for_each(|step| counts[step] += counts[step - 1]);
        for (weight, &distance) in pivot.weights.iter_mut().zip(&pivot.distances) {
            let voices = counts[(distance as usize / 2).min(counts.len() - 1)];
            *weight = if distance > 0.0 { voices / (distance * distance) } else { 0.0 };
        }
    }
    Ok(pivots)
}

/// Keeps a division by a distance finite.
const TINY: f32 = 1e-12;

fn pull(pivot: &Pivot, rate: f32, xs: &mut [f32], ys: &mut [f32]) {
    let (pivot_x, pivot_y) = (xs[pivot.vertex], ys[pivot.vertex]);
    let terms = pivot.distances.iter().zip(&pivot.weights);
    for ((x, y), (distance, weight)) in xs.iter_mut().zip(ys).zip(terms) {
        let (dx, dy) = (*x - pivot_x, *y - pivot_y);
        let step = rate * weight;
        // `f32::min` must mind NaN, which stops the loop from being vectorised.
        let step = if step < 1.0 { step } else { 1.0 };
        let push = 0.5 * step * (distance / (dx * dx + dy * dy + TINY).sqrt() - 1.0);
        *x += push * dx;
        *y += push * dy;
    }
}

fn relax(edges: &[(u32, u32)], step: f32, xs: &mut [f32], ys: &mut [f32]) {
    for &(first, second) in edges {
        let (first, second) = (first as usize, second as usize);
        let (dx, dy) = (xs[first] - xs[second], ys[first] - ys[second]);
        let push = 0.5 * step * (1.0 / (dx * dx + dy * dy + TINY).sqrt() - 1.0);
        (xs[first], ys[first]) = (xs[first] + push * dx, ys[first] + push * dy);
        (xs[second], ys[second]) = (xs[second] - push * dx, ys[second] - push * dy);
    }
}

fn strain(pivot: &Pivot, xs: &[f32], ys: &[f32]) -> f32 {
    let term = |vertex: usize| {
        let (dx, dy) = (xs[vertex] - xs[pivot.vertex], ys[vertex] - ys[pivot.vertex]);
        pivot.weights[vertex] * ((dx * dx + dy * dy).sqrt() - pivot.distances[vertex]).powi(2)
    };
    (0..xs.len()).map(term).sum()
}

/// Moves drawings into rows that fill a rough square.
fn shelve(drawings: &mut [Vec<Point>]) {
    const MARGIN: f32 = 1.5;
    let boxes: Vec<_> = drawings.iter().map(|points| super::bounds(points)).collect();
    let size = |[low, high]: &[Point; 2]| [high[0] - low[0] + MARGIN, high[1] - low[1] + MARGIN];
    let width = boxes.iter().map(size).map(|[across, down]| across * down).sum::<f32>().sqrt();
    let (mut x, mut y, mut row_height) = (0.0, 0.0, 0.0_f32);
    for (points, bounds) in drawings.iter_mut().zip(&boxes) {
        if x >= width {
            (x, y, row_height) = (0.0, y + row_height, 0.0);
        }
        for point in points {
            *point = [point[0] - bounds[0][0] + x, point[1] - bounds[0][1] + y];
        }
        x += size(bounds)[0];
        row_height = row_height.max(size(bounds)[1]);
    }
}
