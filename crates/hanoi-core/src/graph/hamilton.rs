//! Ways through every state exactly once.

use super::{Adjacency, Graph, Vertices};
use crate::job::too_much_work;
use crate::puzzle::GasketRules;
use crate::random::Random;
use crate::route::Script;
use crate::solve::{Solution, solve};
use crate::{Code, Job, Puzzle, Reason, Result};

/// The most states of a graph that is searched for a Hamiltonian path.
pub const MAX_HAMILTON_ORDER: u64 = 5_000;
/// The effort after which the search gives up.
const MAX_EFFORT: u64 = 3_000_000_000;

/// A way through every state exactly once, from whichever state suits, or `None` if there is none.
/// It makes no claim to be short, so it is not [`Solution::proven`].
/// The search is exhaustive; where it would take too long, it fails as too large.
///
/// ```
/// # use hanoi_core::*;
/// let path = hamiltonian_path(&Puzzle::preset("london", None)?, &mut Job::default())?;
/// assert_eq!(path.unwrap().route().length(), 35);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hamiltonian_path(puzzle: &Puzzle, job: &mut Job) -> Result<Option<Solution>> {
    let rules = puzzle.rules()?;
    if let Some(row) = rules.gasket().and_then(as_a_row) {
        return Ok(solve(&row, job)?.map(|solution| Solution { proven: false, ..solution }));
    }
    let too_many = Reason::TooManyStates { most: MAX_HAMILTON_ORDER as usize };
    let order = Vertices::count(&rules, MAX_HAMILTON_ORDER, job)?
        .ok_or_else(|| Code::TooLarge.at("discs", too_many))?;
    let Graph { vertices, adjacency, directed } = Graph::of_order(&rules, order, job)?;
    let path = match rotate_and_extend(&adjacency, directed, job)? {
        Some(path) => path,
        None => match Backtrack::new(&adjacency, directed).run(job)? {
            PathSearch::Found(path) => path,
            PathSearch::Impossible => return Ok(None),
            PathSearch::GaveUp => return Err(too_much_work()),
        },
    };
    let moves = path.windows(2).filter_map(|pair| {
        let (before, after) = (vertices.state(pair[0]), vertices.state(pair[1]));
        rules.legal_moves(&before).into_iter().find(|&step| before.located().after(step) == after)
    });
    Ok(Some(Solution { start: vertices.state(path[0]), script: Script::of(moves), proven: false }))
}

/// The linear puzzle, whose solution visits every state, if the arcs include a row of three pegs.
fn as_a_row(rules: GasketRules) -> Option<Puzzle> {
    let both = |one, other| rules.arcs().allow(one, other) && rules.arcs().allow(other, one);
    let mut rows = [[0, 1, 2], [1, 0, 2], [0, 2, 1]].into_iter();
    let [left, middle, right] = rows.find(|row| both(row[0], row[1]) && both(row[1], row[2]))?;
    let arcs = Some(vec![(left, middle), (middle, left), (middle, right), (right, middle)]);
    Some(Puzzle { arcs, ..Puzzle::classic(rules.discs()) }.between(left, right))
}

/// Pósa's heuristic for undirected graphs: extend the path while it can be, and otherwise join its
/// end to an earlier vertex and turn the loop round, which gives it a new end.
fn rotate_and_extend(
    graph: &Adjacency,
    directed: bool,
    job: &mut Job,
) -> Result<Option<Vec<usize>>> {
    let order = graph.order();
    let mut random = Random::new(0);
    let mut visited = vec![false; order];
    let mut path = vec![0];
    visited[0] = true;
    for _ in 0..if directed { 0 } else { 200 * order } {
        if path.len() == order {
            break;
        }
        job.spend(50 + path.len() as u64 / 2)?;
        let successors = graph.successors(path[path.len() - 1]);
        let unvisited = |vertex: &usize| !visited[*vertex];
        let exits = |&vertex: &usize| successors_of(graph, vertex).filter(unvisited).count();
        if let Some(next) =
            successors_of(graph, path[path.len() - 1]).filter(unvisited).min_by_key(exits)
        {
            visited[next] = true;
            path.push(next);
        } else {
            // One draw in so many turns the whole path round, to work on its other end.
            let pivot = successors.get(random.below(successors.len() + 1));
            let kept = path.iter().rposition(|&vertex| Some(&(vertex as u32)) == pivot);
            path[kept.map_or(0, |at| at + 1)..].reverse();
        }
    }
    Ok((path.len() == order).then_some(path))
}

fn successors_of(graph: &Adjacency, vertex: usize) -> impl Iterator<Item = usize> {
    graph.successors(vertex).iter().map(|&next| next as usize)
}

enum PathSearch {
    Found(Vec<usize>),
    Impossible,
    GaveUp,
}

/// An exhaustive search that drops a path as soon as the rest of the graph is beyond saving.
struct Backtrack<'a> {
    graph: &'a Adjacency,
    directed: bool,
    visited: Vec<bool>,
}

impl<'a> Backtrack<'a> {
    fn new(graph: &'a Adjacency, directed: bool) -> Self {
        Self { graph, directed, visited: vec![false; graph.order()] }
    }

    fn run(mut self, job: &mut Job) -> Result<PathSearch> {
        let order = self.graph.order();
        let cost = 6 * (order + self.graph.arc_count()) as u64;
        let mut path: Vec<usize> = Vec::new();
        let mut untried: Vec<Vec<usize>> = vec![(0..order).collect()];
        for attempt in 0..MAX_EFFORT / cost {
            job.reach((attempt * cost) as f64 / MAX_EFFORT as f64);
            job.spend(cost)?;
            let Some(next) = untried[path.len()].pop() else {
                untried.pop();
                let Some(last) = path.pop() else { return Ok(PathSearch::Impossible) };
                self.visited[last] = false;
                continue;
            };
            self.visited[next] = true;
            path.push(next);
            if path.len() == order {
                return Ok(PathSearch::Found(path));
            }
            let mut options: Vec<usize> = self.exits(next).collect();
            if !self.can_finish(next, order - path.len()) {
                options.clear();
            }
            // Warnsdorff's rule: try first the vertex that is nearest to being cut off.
            let neediest = (0..options.len()).min_by_key(|&at| self.exits(options[at]).count());
            options.rotate_left(neediest.map_or(0, |at| at + 1));
            untried.push(options);
        }
        Ok(PathSearch::GaveUp)
    }

    fn exits(&self, vertex: usize) -> impl Iterator<Item = usize> {
        successors_of(self.graph, vertex).filter(|&next| !self.visited[next])
    }

    /// The remaining vertices must all be within reach, and only one of them may be a dead end.
    fn can_finish(&self, end: usize, remaining: usize) -> bool {
        let reached = self
            .graph
            .explore(&[end as u32], |vertex| vertex == end || !self.visited[vertex])
            .reached;
        let rest = || reached.iter().filter(|&&vertex| !self.visited[vertex as usize]);
        let is_dead_end = |&&vertex: &&u32| {
            let entrance = usize::from(!self.directed && !self.graph.has_arc(end as u32, vertex));
            self.exits(vertex as usize).count() <= entrance
        };
        rest().count() == remaining && rest().filter(is_dead_end).count() <= 1
    }
}
