use std::fmt;

use super::{LabelledLayout, Node};

/// Graphviz measures in points.
const POINTS_PER_EDGE: f32 = 72.0;

pub(super) struct Dot<'a>(pub &'a LabelledLayout);

impl fmt::Display for Dot<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, link) = if self.0.layout.directed { ("digraph", "->") } else { ("graph", "--") };
        writeln!(
            out,
            "{kind} hanoi {{\n  layout=neato;\n  inputscale={POINTS_PER_EDGE};\n  node [shape=plain];"
        )?;
        for Node { id, label, x, y } in self.0.nodes() {
            let (x, y) = (x * POINTS_PER_EDGE, y * POINTS_PER_EDGE);
            writeln!(out, r#"  n{id} [label="{label}", pos="{x:.2},{y:.2}!"];"#)?;
        }
        for [from, to] in self.0.edges() {
            writeln!(out, "  n{from} {link} n{to};")?;
        }
        writeln!(out, "}}")
    }
}
