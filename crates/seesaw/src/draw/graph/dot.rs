//! A graph in DOT, the language of Graphviz.

use std::fmt::{self, Display, Formatter};

use super::style::{self, Colours};
use crate::explore::graph::Graph;

const GRAPH_STYLE: &str =
    r#"labelloc=t, layout=neato, overlap=false, pack=30, packmode="graph", outputorder=edgesfirst"#;
const NODE_STYLE: &str =
    r#"shape=box, style="rounded,filled", fontname=monospace, width=0, height=0"#;

impl Graph {
    /// The graph in Graphviz's language, with a cluster for each class of several hands.
    pub fn dot(&self) -> String {
        Dot::new(self).to_string()
    }
}

/// A graph that prints as DOT.
struct Dot<'a> {
    graph: &'a Graph,
    /// The name of each node, in quotation marks.
    names: Vec<String>,
}

impl<'a> Dot<'a> {
    fn new(graph: &'a Graph) -> Self {
        let nodes = graph.nodes.iter();
        let names = nodes.map(|node| quoted(&node.hand.to_string())).collect();
        Self { graph, names }
    }

    fn write_class(&self, f: &mut Formatter<'_>, number: usize, class: &[usize]) -> fmt::Result {
        if class.len() == 1 {
            writeln!(f, "  {{")?;
        } else {
            let caption = quoted(&style::caption(self.graph, class));
            writeln!(f, "  subgraph cluster_{number} {{")?;
            writeln!(f, "    label={caption};")?;
        }
        let Colours { land, ink } = style::colours(self.graph, class);
        writeln!(f, r#"    node [fillcolor="{land}", color="{ink}"];"#)?;
        for &node in class {
            let name = &self.names[node];
            if self.graph.nodes[node].hand.is_sorted() {
                writeln!(f, "    {name} [penwidth=3];")?;
            } else {
                writeln!(f, "    {name};")?;
            }
        }
        writeln!(f, "  }}")
    }
}

impl Display for Dot<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = quoted(&style::title(self.graph));
        writeln!(f, "graph seesaw {{")?;
        writeln!(f, "  graph [label={title}, {GRAPH_STYLE}];")?;
        writeln!(f, "  node [{NODE_STYLE}];")?;
        for (number, class) in self.graph.classes().iter().enumerate() {
            self.write_class(f, number, class)?;
        }
        for &[from, to] in &self.graph.edges {
            writeln!(f, "  {} -- {};", self.names[from], self.names[to])?;
        }
        writeln!(f, "}}")
    }
}

/// The text as a string of DOT. In a label, a bare backslash would start an escape such as `\N`.
fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{escaped}\"")
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn a_label_cannot_end_its_own_string() {
        assert_eq!(quoted(r#"Year "7" \"#), r#""Year \"7\" \\""#);
    }
}
