//! The states on shortest ways, in a column for each number of moves. A long run of columns winds back
//! and forth down the page.

use super::{Layout, Method, Point};
use crate::graph::{Adjacency, Graph};
use crate::search::Columns;
use crate::sorting::sorted_by_key;
use crate::{Job, Result, Rules};

/// The least distance between two columns. Tall ones stand farther apart, to part their edges.
const PITCH: f32 = 1.25;
/// The width that a drawing should have for a height of 1.
const ASPECT: f32 = 1.3;
/// The room between two bands of columns, and that for a column's heading.
const BAND_GAP: f32 = 2.0;
const HEADING: f32 = 0.75;
/// Winding must make the drawing this much larger to be worth it.
const GAIN: f32 = 1.7;
/// The bow of an edge that leads down to the next band.
const TURN: f32 = 0.25;
const SWEEPS: usize = 6;

pub(super) fn layout(rules: &Rules, columns: &Columns, job: &mut Job) -> Result<Layout> {
    let mut graph = Graph::among(rules, &columns.concat(), job)?;
    let vertices_of =
        |column: &Vec<_>| column.iter().filter_map(|state| graph.vertices.vertex(state)).collect();
    let mut columns: Vec<Vec<usize>> = columns.iter().map(vertices_of).collect();
    let mut depths = vec![0; graph.vertices.order()];
    for (depth, column) in columns.iter().enumerate() {
        column.iter().for_each(|&vertex| depths[vertex] = depth);
    }
    graph.adjacency = Adjacency::from_arcs(depths.len(), &|visit| {
        let onward = graph
            .adjacency
            .arcs()
            .filter(|&(from, to)| depths[to as usize] == depths[from as usize] + 1);
        onward.for_each(|(from, to)| visit(from, to));
    });
    graph.directed = true;
    job.spend(2_000 * depths.len() as u64)?;
    let rows = untangle(&mut columns, &graph.adjacency);

    let heights: Vec<f32> = columns.iter().map(|column| column.len() as f32 - 1.0).collect();
    let per_band = columns_per_band(&heights);
    let [width, height] = size(&heights, per_band);
    let pitch = PITCH * (ASPECT * height / width).max(1.0);
    let (mut points, mut headings, mut top) =
        (vec![[0.0; 2]; depths.len()], Vec::<Point>::new(), 0.0);
    for (band, members) in columns.chunks(per_band).enumerate() {
        let tallest = members.iter().map(Vec::len).max().unwrap_or(1) as f32 - 1.0;
        for (index, column) in members.iter().enumerate() {
            let x = pitch * if band % 2 == 0 { index } else { per_band - 1 - index } as f32;
            column
                .iter()
                .for_each(|&vertex| points[vertex] = [x, top + tallest / 2.0 + rows[vertex]]);
            headings.push([x, top - HEADING]);
        }
        top += tallest + BAND_GAP;
    }

    let mut layout = Layout::new(graph, Method::Ways, points);
    let bend = |&[_, to]: &[u32; 2]| match depths[to as usize] {
        depth if depth % per_band != 0 => 0.0,
        depth if depth / per_band % 2 == 1 => -TURN,
        _ => TURN,
    };
    if per_band < columns.len() {
        layout.bends = layout.edges.as_chunks().0.iter().map(bend).collect();
    }
    layout.headings = headings.into_flattened();
    Ok(layout)
}

/// Orders each column by where its neighbours are, and gives each vertex's row, counted from the middle.
fn untangle(columns: &mut [Vec<usize>], onward: &Adjacency) -> Vec<f32> {
    let (backward, mut rows) = (onward.reversed(), vec![0.0_f32; onward.order()]);
    for sweep in 0..=SWEEPS {
        for step in 0..columns.len() {
            let (column, behind) = match sweep % 2 {
                0 => (&mut columns[step], &backward),
                _ => (&mut columns[columns.len() - 1 - step], onward),
            };
            let pull = |&vertex: &usize| {
                let others = behind.successors(vertex);
                let sum: f32 = others.iter().map(|&other| rows[other as usize]).sum();
                (1_000.0 * sum / others.len().max(1) as f32) as i32
            };
            *column = sorted_by_key(column.iter().copied(), pull);
            for (row, &vertex) in column.iter().enumerate() {
                rows[vertex] = row as f32 - (column.len() - 1) as f32 / 2.0;
            }
        }
    }
    rows
}

fn size(heights: &[f32], per_band: usize) -> [f32; 2] {
    let tallest = |band: &[f32]| band.iter().copied().fold(0.0, f32::max);
    [PITCH * per_band as f32, heights.chunks(per_band).map(|band| tallest(band) + BAND_GAP).sum()]
}

fn columns_per_band(heights: &[f32]) -> usize {
    let extent = |per_band: usize| {
        let [width, height] = size(heights, per_band);
        let penalty = if per_band < heights.len() { GAIN } else { 1.0 };
        penalty * width.max(ASPECT * height)
    };
    let choices = (1..=heights.len().isqrt()).map(|bands| heights.len().div_ceil(bands));
    choices.min_by(|&one, &other| extent(one).total_cmp(&extent(other))).unwrap_or(1)
}
