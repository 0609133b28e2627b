//! State graphs as files for other programs. Labels hold only letters, digits, dots and bars, so
//! no format has anything to escape.

mod dot;
mod graphml;

use crate::graph::Vertices;
use crate::{Code, Job, Layout, Method, Puzzle, Reason, Result, Rules, layout};

/// The most states in a file.
pub const MAX_FILE_ORDER: usize = 300_000;

/// A format for graphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    /// The XML that `networkx`, Gephi and yEd read.
    GraphMl,
    /// The language of Graphviz.
    Dot,
}

/// The state graph with its labels and its [`layout`], in which y grows upward.
///
/// ```
/// use hanoi_core::{GraphFormat, Job, Puzzle, export_graph};
///
/// let dot = export_graph(&Puzzle::classic(1), GraphFormat::Dot, None, &mut Job::default())?;
/// assert_eq!(dot.matches(" -- ").count(), 3);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn export_graph(
    puzzle: &Puzzle,
    format: GraphFormat,
    method: Option<Method>,
    job: &mut Job,
) -> Result<String> {
    let rules = puzzle.rules()?;
    if !matches!(method, Some(Method::Folded | Method::Ways)) {
        let order = Vertices::count(&rules, MAX_FILE_ORDER as u64, job)?.ok_or_else(|| {
            Code::TooLarge.at("discs", Reason::TooManyStates { most: MAX_FILE_ORDER })
        })?;
        job.spend(1_000 * order as u64)?;
    }
    let drawing = LabelledLayout { layout: layout(puzzle, method, job)?, rules };
    Ok(match format {
        GraphFormat::GraphMl => graphml::GraphMl(&drawing).to_string(),
        GraphFormat::Dot => dot::Dot(&drawing).to_string(),
    })
}

struct LabelledLayout {
    rules: Rules,
    layout: Layout,
}

struct Node {
    id: usize,
    label: String,
    x: f32,
    y: f32,
}

impl LabelledLayout {
    fn nodes(&self) -> impl Iterator<Item = Node> {
        let node = |(id, &[x, down]): (usize, &[f32; 2])| Node {
            id,
            label: self.rules.label(&self.layout.vertices.state(id)),
            x,
            y: 0.0 - down,
        };
        self.layout.positions.as_chunks().0.iter().enumerate().map(node)
    }

    fn edges(&self) -> &[[u32; 2]] {
        self.layout.edges.as_chunks().0
    }
}
