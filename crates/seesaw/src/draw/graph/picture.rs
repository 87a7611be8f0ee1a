//! A graph as DOT and as SVG. Hands and rules print as digits and plain signs, so nothing needs escaping.

use itertools::Itertools;

use super::layout::{SHORE, extent};
use crate::explore::graph::Graph;
use crate::text::count;
use crate::{Job, Result};

/// The land and the ink of an island. The first pair is kept for the sorted hand's.
const COLOURS: [(&str, &str); 6] = [
    ("#d9f0dd", "#1d6b35"),
    ("#fcebcf", "#8a5200"),
    ("#e7e0f7", "#5b3fa0"),
    ("#d8eaf8", "#1a5a8c"),
    ("#fadfe0", "#9c2f3a"),
    ("#d5f0ee", "#0f6660"),
];
/// Those of a hand with no move.
const STUCK: (&str, &str) = ("#ebebeb", "#555555");
/// The height of the title.
const TITLE: f64 = 40.0;

impl Graph {
    /// A rule may run to thousands of characters, which no picture has room for.
    fn title(&self) -> String {
        let (hands, moves) = (
            count(self.nodes.len(), "hand"),
            count(self.edges.len(), "move"),
        );
        let (cards, classes) = (count(self.n, "card"), count(self.classes().len(), "class"));
        let rule = self.rule.to_string();
        let rule = if rule.len() > 80 {
            format!("{}...", &rule[..77])
        } else {
            rule
        };
        format!("{cards} under {rule}: {hands}, {moves}, {classes}")
    }

    /// The land, the ink and the caption of the class with these nodes.
    fn look(&self, class: &[usize]) -> (&'static str, &'static str, String) {
        let least = &self.nodes[class[0]];
        let ((land, ink), note) = match class.len() {
            _ if least.hand.is_sorted() => (COLOURS[0], " that can be won"),
            1 => (STUCK, ""),
            _ => (
                COLOURS[1 + least.class.saturating_sub(1) % (COLOURS.len() - 1)],
                "",
            ),
        };
        (land, ink, format!("{} hands{note}", class.len()))
    }

    /// The graph in Graphviz's language, with a cluster for each class of several hands.
    pub fn dot(&self) -> String {
        let mut lines = vec![
            "graph seesaw {".to_owned(),
            format!(
                r#"  graph [label="{}", labelloc=t, layout=neato, overlap=false, pack=30, packmode="graph", outputorder=edgesfirst];"#,
                self.title()
            ),
            r#"  node [shape=box, style="rounded,filled", fontname=monospace, width=0, height=0];"#
                .to_owned(),
        ];
        for (number, class) in self.classes().iter().enumerate() {
            let (land, ink, caption) = self.look(class);
            lines.push(match class.len() {
                1 => "  {".to_owned(),
                _ => format!("  subgraph cluster_{number} {{\n    label=\"{caption}\";"),
            });
            lines.push(format!(r#"    node [fillcolor="{land}", color="{ink}"];"#));
            for hand in class.iter().map(|&node| &self.nodes[node].hand) {
                lines.push(format!(
                    r#"    "{hand}"{};"#,
                    if hand.is_sorted() {
                        " [penwidth=3]"
                    } else {
                        ""
                    }
                ));
            }
            lines.push("  }".to_owned());
        }
        lines.extend(
            self.edges.iter().map(|&[a, b]| {
                format!(r#"  "{}" -- "{}";"#, self.nodes[a].hand, self.nodes[b].hand)
            }),
        );
        lines.join("\n") + "\n}\n"
    }

    /// The graph as a picture that needs nothing from outside. It holds 5,040 hands, and 1,000 of one class.
    pub fn svg(&self, job: &Job) -> Result<String> {
        let (layout, title) = (self.layout(job)?, self.title());

        let (width, height) = (
            layout.width.max(9.5 * title.len() as f64 + 44.0),
            layout.height + TITLE,
        );
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" role="img" font-family="sans-serif">"#
            ),
            format!("<title>{title}</title>"),
            r##"<rect width="100%" height="100%" fill="#fff"/>"##.to_owned(),
            format!(r##"<text x="22" y="34" font-size="17" fill="#222">{title}</text>"##),
            format!(r#"<g transform="translate(0 {TITLE})" text-anchor="middle">"#),
        ];
        let edges = self
            .edges
            .iter()
            .into_group_map_by(|edge| self.nodes[edge[0]].class);
        let at = |node: usize| layout.points[node].iter().join(",");
        let [wide, high] = layout.label;
        for (number, (class, island)) in self.classes().iter().zip(&layout.islands).enumerate() {
            let (land, ink, caption) = self.look(class);
            let outline = island
                .outline
                .iter()
                .map(|corner| corner.iter().join(","))
                .join(" ");
            let shore = format!(
                r#"stroke="{land}" stroke-width="{}" stroke-linejoin="round""#,
                2.0 * SHORE
            );
            lines.push(format!(
                r#"<polygon points="{outline}" fill="{land}" {shore}/>"#
            ));
            if let Some(edges) = edges.get(&number) {
                let (corner, size) = extent(&island.outline);
                let (x, y) = (corner[0] + size[0] / 2.0, corner[1] - SHORE - 8.0);
                lines.push(format!(
                    r#"<text x="{x}" y="{y}" font-size="15" font-weight="bold" fill="{ink}">{caption}</text>"#
                ));
                let path = edges
                    .iter()
                    .map(|&&[a, b]| format!("M{}L{}", at(a), at(b)))
                    .join("");
                lines.push(format!(
                    r#"<path d="{path}" stroke="{ink}" stroke-opacity="0.45" stroke-width="1.2"/>"#
                ));
            }
            lines.push(r#"<g font-family="monospace" font-size="12">"#.to_owned());
            for &node in class {
                let (hand, [x, y]) = (&self.nodes[node].hand, layout.points[node]);
                let (fill, letters) = if hand.is_sorted() {
                    (ink, "#fff")
                } else {
                    ("#fff", "#222")
                };
                let place = format!(
                    r#"x="{}" y="{}" width="{wide}" height="{high}""#,
                    x - wide / 2.0,
                    y - high / 2.0
                );
                lines.push(format!(
                    r#"<rect {place} rx="6" fill="{fill}" stroke="{ink}"/>"#
                ));
                lines.push(format!(
                    r#"<text x="{x}" y="{}" fill="{letters}">{hand}</text>"#,
                    y + 4.0
                ));
            }
            lines.push("</g>".to_owned());
        }
        Ok(lines.join("\n") + "\n</g>\n</svg>\n")
    }
}
