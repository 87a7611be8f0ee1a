//! A graph as an SVG picture, with one element on each line.

use itertools::Itertools;
use maud::{Markup, html};

use super::layout::{Layout, SHORE};
use super::style::{self, Colours};
use crate::draw::frame::{BASELINE, PAPER, TEXT, label, lines, svg_file};
use crate::draw::geometry::{Bounds, Point, Size};
use crate::draw::picture::PictureOptions;
use crate::explore::graph::Graph;
use crate::{Job, Result};

/// The gap between a caption and its island's shore.
const CAPTION_GAP: f64 = 8.0;

impl Graph {
    /// The islands alone, to be put into a page of HTML that sets their size.
    pub(crate) fn untitled_svg(&self, job: &Job) -> Result<Markup> {
        let layout = self.layout(job)?;
        Ok(html! {
            svg viewBox={ "0 0 " (layout.width) " " (layout.height) } preserveAspectRatio="xMidYMin"
                role="img" aria-label="The map of the islands" font-family="sans-serif" text-anchor="middle" {
                (islands(self, &layout, true))
            }
        })
    }
}

pub(super) fn picture(graph: &Graph, layout: &Layout, options: PictureOptions) -> String {
    let size = Size {
        width: layout.width,
        height: layout.height,
    };
    let drawing = html! {
        (islands(graph, layout, options.caption))
        @if options.moves {
            (move_labels(graph, &layout.points))
        }
    };
    svg_file(&style::title(graph), options.caption, size, drawing)
}

fn islands(graph: &Graph, layout: &Layout, with_captions: bool) -> Markup {
    let classes = graph.classes();
    let mut edges_by_class = vec![Vec::new(); classes.len()];
    for &[from, to] in &graph.edges {
        edges_by_class[graph.nodes[from].class].push([from, to]);
    }
    html! {
        @for (number, class) in classes.iter().enumerate() {
            (island(graph, layout, class, &edges_by_class[number], with_captions))
        }
    }
}

/// The land, the caption, the moves and the hands of the class that has these nodes and edges.
fn island(
    graph: &Graph,
    layout: &Layout,
    class: &[usize],
    edges: &[[usize; 2]],
    with_caption: bool,
) -> Markup {
    let Colours { land, ink } = style::colours(graph, class);
    let number = graph.nodes[class[0]].class;
    let outline = &layout.islands[number].outline;
    html! {
        // The shore is the outer half of a thick stroke along the outline.
        polygon points=(outline.iter().join(" ")) fill=(land)
            stroke=(land) stroke-width=(2.0 * SHORE) stroke-linejoin="round" {}
        "\n"
        @if !edges.is_empty() {
            @if with_caption {
                (caption(&style::caption(graph, class), outline, ink))
            }
            (lines(edges, &layout.points, ink))
        }
        g font-family="monospace" font-size="12" {
            "\n"
            @for &node in class {
                (label(&graph.nodes[node].hand, layout.points[node], layout.label, ink))
            }
        }
        "\n"
    }
}

/// Text that is centred above an island.
fn caption(text: &str, outline: &[Point], ink: &str) -> Markup {
    let bounds = Bounds::around(outline);
    let x = bounds.top_left.x + bounds.size.width / 2.0;
    let y = bounds.top_left.y - SHORE - CAPTION_GAP;
    html! {
        text x=(x) y=(y) font-size="15" font-weight="bold" fill=(ink) { (text) } "\n"
    }
}

/// Each move, written at the middle of its edge on a patch of paper.
fn move_labels(graph: &Graph, points: &[Point]) -> Markup {
    html! {
        g font-size="10" fill=(TEXT) stroke=(PAPER) stroke-width="2" paint-order="stroke" {
            "\n"
            @for (&[from, to], played) in graph.edges.iter().zip(graph.moves()) {
                @let middle = ((points[from] + points[to]) * 0.5).round();
                text x=(middle.x) y=(middle.y + BASELINE) {
                    (style::move_label(&graph.nodes[from].hand, &played))
                }
                "\n"
            }
        }
        "\n"
    }
}
