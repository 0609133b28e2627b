use std::fmt;

use super::{LabelledLayout, Node};

const HEAD: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="label" for="node" attr.name="label" attr.type="string"/>
<key id="x" for="node" attr.name="x" attr.type="double"/>
<key id="y" for="node" attr.name="y" attr.type="double"/>"#;

pub(super) struct GraphMl<'a>(pub &'a LabelledLayout);

impl fmt::Display for GraphMl<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.0.layout.directed { "directed" } else { "undirected" };
        writeln!(out, "{HEAD}\n<graph edgedefault=\"{kind}\">")?;
        for Node { id, label, x, y } in self.0.nodes() {
            write!(out, r#"<node id="n{id}"><data key="label">{label}</data>"#)?;
            writeln!(out, r#"<data key="x">{x:.4}</data><data key="y">{y:.4}</data></node>"#)?;
        }
        for [from, to] in self.0.edges() {
            writeln!(out, r#"<edge source="n{from}" target="n{to}"/>"#)?;
        }
        writeln!(out, "</graph>\n</graphml>")
    }
}
