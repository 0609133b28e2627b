//! States grouped by the heights of their stacks.

use std::f32::consts::TAU;

use super::{Point, stress};
use crate::graph::{Adjacency, Graph};
use crate::{Job, Result};

/// A ring for each shape. The rings are laid out by stress, as the graph of the shapes.
pub(super) fn positions(graph: &Graph, job: &mut Job) -> Result<Vec<Point>> {
    let order = graph.vertices.order();
    job.spend(500 * order as u64)?;
    let shape = |vertex: usize| {
        graph.vertices.state(vertex).piles().fold(0, |key: u64, pile| key * 65 + pile.len() as u64)
    };
    let mut keyed: Vec<_> = (0..order).map(|vertex| (shape(vertex), vertex)).collect();
    keyed.sort_unstable();
    let members = |run: &[(u64, usize)]| run.iter().map(|&(_, vertex)| vertex).collect();
    let groups: Vec<Vec<usize>> =
        keyed.chunk_by(|first, second| first.0 == second.0).map(members).collect();
    let mut group_of = vec![0; order];
    for (group, members) in (0..).zip(&groups) {
        members.iter().for_each(|&vertex| group_of[vertex] = group);
    }

    let mut shapes = Adjacency::empty();
    for members in &groups {
        let mut nexts = Vec::new();
        for &next in members.iter().flat_map(|&vertex| graph.adjacency.successors(vertex)) {
            if !nexts.contains(&group_of[next as usize]) {
                nexts.push(group_of[next as usize]);
            }
        }
        shapes.push_vertex(&nexts);
    }
    let centres = stress::positions(&shapes, job)?;

    let radius = |members: usize| if members > 1 { (members as f32 / TAU).max(0.5) } else { 0.0 };
    let spacing = 2.0 + 3.0 * radius(groups.iter().map(Vec::len).max().unwrap_or(0));
    let mut points = vec![[0.0; 2]; order];
    for (members, [x, y]) in groups.iter().zip(centres) {
        let radius = radius(members.len());
        for (place, &vertex) in members.iter().enumerate() {
            let (sin, cos) = (TAU * place as f32 / members.len() as f32).sin_cos();
            points[vertex] = [x * spacing + radius * sin, y * spacing - radius * cos];
        }
    }
    Ok(points)
}
