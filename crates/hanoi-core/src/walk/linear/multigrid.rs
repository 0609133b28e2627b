//! A rough solver for a walk's equations, by aggregation: smooth the error on the graph, then
//! remove what is left on a smaller graph whose vertices are groups of four.

use crate::graph::Adjacency;

/// Marks a vertex whose value is fixed at 0, or one that needs no group.
const NONE: u32 = u32::MAX;
const GROUP: usize = 4;
const TRAFFIC_STEPS: usize = 40;
/// Keeps the traffic of a vertex that nothing leads to above 0.
const TRICKLE: f32 = 1e-6;
/// A group's one value underestimates a smooth error, so its correction is stretched. On a directed
/// graph that can overshoot, and is not done.
const STRETCH: f64 = 1.6;

/// The equations leak·x[v] + Σ weight·(x[v] − x[next]) = right[v], over the arcs from each v.
pub struct System<'a> {
    pub arcs: std::borrow::Cow<'a, Adjacency>,
    /// For each arc; all are 1 if there are none.
    weights: Vec<f32>,
    /// For each vertex; all are 0 if there are none.
    leaks: Vec<f32>,
    /// The reciprocal of each vertex's leak and weights together, or 0 to fix its value at 0.
    shares: Vec<f32>,
}

impl<'a> System<'a> {
    /// The system with unit weights, in which only the `free` vertices have equations.
    pub fn new(arcs: &'a Adjacency, free: impl Fn(usize) -> bool) -> Self {
        let share =
            |vertex| if free(vertex) { 1.0 / arcs.successors(vertex).len() as f32 } else { 0.0 };
        let shares = (0..arcs.order()).map(share).collect();
        Self {
            arcs: std::borrow::Cow::Borrowed(arcs),
            weights: Vec::new(),
            leaks: Vec::new(),
            shares,
        }
    }

    pub fn is_free(&self, vertex: usize) -> bool {
        self.shares[vertex] > 0.0
    }

    /// The left side of one equation. Summing differences keeps it accurate where values are huge.
    #[inline]
    pub fn left(&self, x: &[f64], vertex: usize) -> f64 {
        let (here, nexts) = (x[vertex], self.arcs.successors(vertex));
        let drops = nexts.iter().map(|&next| here - x[next as usize]);
        if self.leaks.is_empty() {
            return drops.sum();
        }
        let weights = &self.weights[self.arcs.first_arc(vertex)..];
        let flows = drops.zip(weights).map(|(drop, &weight)| drop * f64::from(weight));
        f64::from(self.leaks[vertex]) * here + flows.sum::<f64>()
    }

    /// One Gauss–Seidel step.
    #[inline]
    fn relax(&self, x: &mut [f64], right: &[f64], vertex: usize) {
        x[vertex] += (right[vertex] - self.left(x, vertex)) * f64::from(self.shares[vertex]);
    }

    fn weighted(&self, vertex: usize) -> impl Iterator<Item = (usize, f32)> {
        let arcs = (self.arcs.first_arc(vertex)..).zip(self.arcs.successors(vertex));
        arcs.map(|(arc, &next)| (next as usize, or_one(&self.weights, arc)))
    }

    /// The group of each vertex, and how many groups there are.
    fn groups(&self) -> (Vec<u32>, usize) {
        let mut groups = vec![NONE; self.shares.len()];
        let (mut count, mut members) = (0, Vec::new());
        for root in (0..groups.len()).filter(|&root| self.is_free(root)) {
            if groups[root] != NONE {
                continue;
            }
            members.clear();
            let mut joining = Some(root);
            while let Some(vertex) = joining.filter(|_| members.len() < GROUP) {
                groups[vertex] = count;
                members.push(vertex);
                // States with near numbers differ in small discs, and are the most tightly knit.
                let nexts =
                    members.iter().flat_map(|&member| self.weighted(member)).map(|(next, _)| next);
                joining = nexts.filter(|&next| self.is_free(next) && groups[next] == NONE).min();
            }
            if members.len() > 1 {
                count += 1;
            } else {
                let nearby = self.weighted(root).map(|(next, _)| groups[next]).min();
                groups[root] = nearby.unwrap_or(NONE);
            }
        }
        (groups, count as usize)
    }

    /// Roughly how much a long walk uses each arc from each vertex, against the arcs nearby.
    fn traffic(&self) -> Vec<f32> {
        let order = self.shares.len();
        let mut traffic = vec![1.0; order];
        for _ in 0..TRAFFIC_STEPS {
            let mut inflow = vec![TRICKLE; order];
            for vertex in (0..order).filter(|&vertex| self.is_free(vertex)) {
                self.weighted(vertex)
                    .for_each(|(next, weight)| inflow[next] += traffic[vertex] * weight);
            }
            for ((traffic, inflow), share) in traffic.iter_mut().zip(inflow).zip(&self.shares) {
                *traffic = traffic.midpoint(inflow * share);
            }
        }
        traffic
    }

    /// The system whose equations are the sums over each group, each weighted by its `traffic`.
    fn coarsened(&self, groups: &[u32], count: usize, traffic: &[f32]) -> System<'static> {
        let grouped = (0..).zip(groups).filter(|&(_, &group)| group != NONE);
        let members = Adjacency::from_arcs(count, &|visit| {
            grouped.clone().for_each(|(vertex, &group)| visit(group, vertex));
        });
        let (mut arcs, mut weights) = (Adjacency::empty(), Vec::new());
        let (mut leaks, mut shares) = (vec![0.0; count], vec![0.0; count]);
        let mut row: Vec<u32> = Vec::new();
        for group in 0..count {
            let first = weights.len();
            row.clear();
            for &member in members.successors(group) {
                let traffic = or_one(traffic, member as usize);
                leaks[group] += traffic * self.leaks.get(member as usize).unwrap_or(&0.0);
                for (target, weight) in self
                    .weighted(member as usize)
                    .map(|(next, weight)| (groups[next], traffic * weight))
                {
                    match row.iter().position(|&known| known == target) {
                        _ if target == NONE => leaks[group] += weight,
                        _ if target as usize == group => {}
                        Some(at) => weights[first + at] += weight,
                        None => {
                            row.push(target);
                            weights.push(weight);
                        }
                    }
                }
            }
            shares[group] = 1.0 / (leaks[group] + weights[first..].iter().sum::<f32>());
            arcs.push_vertex(&row);
        }
        System { arcs: std::borrow::Cow::Owned(arcs), weights, leaks, shares }
    }
}

fn or_one(values: &[f32], index: usize) -> f32 {
    values.get(index).copied().unwrap_or(1.0)
}

/// A smaller system, with the way to it and room to work in.
struct CoarseGrid {
    groups: Vec<u32>,
    /// Left empty for an undirected graph, where it is even.
    traffic: Vec<f32>,
    system: System<'static>,
    x: Vec<f64>,
    right: Vec<f64>,
}

pub struct Multigrid {
    levels: Vec<CoarseGrid>,
}

impl Multigrid {
    pub fn new(finest: &System, directed: bool) -> Self {
        let mut levels: Vec<CoarseGrid> = Vec::new();
        loop {
            let finer = levels.last().map_or(finest, |level| &level.system);
            let (groups, count) = finer.groups();
            if count == 0 {
                return Self { levels };
            }
            let traffic = if directed { finer.traffic() } else { Vec::new() };
            let system = finer.coarsened(&groups, count, &traffic);
            levels.push(CoarseGrid {
                groups,
                traffic,
                system,
                x: vec![0.0; count],
                right: vec![0.0; count],
            });
        }
    }

    /// Sets `x` to a rough solution, by the same linear map every time.
    pub fn estimate(&mut self, finest: &System, x: &mut [f64], right: &[f64]) {
        x.fill(0.0);
        cycle(finest, x, right, &mut self.levels);
    }
}

fn cycle(system: &System, x: &mut [f64], right: &[f64], coarser: &mut [CoarseGrid]) {
    (0..x.len()).for_each(|vertex| system.relax(x, right, vertex));
    if let Some((level, rest)) = coarser.split_first_mut() {
        level.x.fill(0.0);
        level.right.fill(0.0);
        let grouped = || level.groups.iter().enumerate().filter(|&(_, &group)| group != NONE);
        for (vertex, &group) in grouped() {
            level.right[group as usize] += f64::from(or_one(&level.traffic, vertex))
                * (right[vertex] - system.left(x, vertex));
        }
        // Going down twice is affordable only where the level is much smaller.
        for _ in 0..if 2 * level.x.len() < x.len() { 2 } else { 1 } {
            cycle(&level.system, &mut level.x, &level.right, rest);
        }
        let stretch = if level.traffic.is_empty() { STRETCH } else { 1.0 };
        grouped().for_each(|(vertex, &group)| x[vertex] += stretch * level.x[group as usize]);
    }
    (0..x.len()).rev().for_each(|vertex| system.relax(x, right, vertex));
}
