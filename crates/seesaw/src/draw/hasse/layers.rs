//! Where the classes of a Hasse diagram go. Those of one height share a row.
//!
//! A line that ran behind a label would seem to end there. So a cover that crosses rows gets a *waypoint*
//! in each, which takes its place in the row as a class does.

use crate::draw::geometry::{Point, Size};
use crate::explore::poset::Diagram;

const MARGIN: f64 = 22.0;
/// The distance between two rows.
const ROW_SPACING: f64 = 64.0;
/// The least gap between two neighbours in a row.
const GAP: f64 = 14.0;
/// How many times the rows are put in order, upwards and then downwards.
const ORDERING_ROUNDS: usize = 8;

/// Rows of nodes. The first nodes are the diagram's classes, and the rest are waypoints.
pub(super) struct Layers {
    classes: usize,
    nodes: usize,
    /// From the bottom up, and each from left to right.
    rows: Vec<Vec<usize>>,
    /// The straight lines, each from a node to one in the row above.
    pub segments: Vec<[usize; 2]>,
}

impl Layers {
    pub fn of(diagram: &Diagram) -> Self {
        let height = |class: usize| diagram.nodes[class].height;
        let classes = diagram.nodes.len();
        let mut rows = vec![Vec::new(); (0..classes).map(height).max().unwrap_or(0) + 1];
        for class in 0..classes {
            rows[height(class)].push(class);
        }
        let mut nodes = classes;
        let mut segments = Vec::new();
        for &[lower, upper] in &diagram.covers {
            let mut from = lower;
            for row in &mut rows[height(lower) + 1..height(upper)] {
                row.push(nodes);
                segments.push([from, nodes]);
                from = nodes;
                nodes += 1;
            }
            segments.push([from, upper]);
        }
        let mut layers = Self {
            classes,
            nodes,
            rows,
            segments,
        };
        layers.untangle();
        layers
    }

    /// To keep lines from crossing, sorts each row by the mean places of its nodes' neighbours, again and again.
    fn untangle(&mut self) {
        let mut below = vec![Vec::new(); self.nodes];
        let mut above = below.clone();
        for &[lower, upper] in &self.segments {
            below[upper].push(lower);
            above[lower].push(upper);
        }
        let mut across = vec![0.5; self.nodes];
        for _ in 0..ORDERING_ROUNDS {
            for row in &mut self.rows {
                sort_row(row, &below, &mut across);
            }
            for row in self.rows.iter_mut().rev() {
                sort_row(row, &above, &mut across);
            }
        }
    }

    /// The centre of each node, and the size of the whole, when a class has a label of this size.
    pub fn place(&self, label: Size) -> (Vec<Point>, Size) {
        let width_of = |node: usize| {
            if node < self.classes {
                label.width + GAP
            } else {
                2.0 * GAP
            }
        };
        let width_of_row = |row: &[usize]| row.iter().map(|&node| width_of(node)).sum::<f64>();
        let widest = self
            .rows
            .iter()
            .map(|row| width_of_row(row))
            .fold(0.0, f64::max)
            .ceil();

        let mut points = vec![Point::default(); self.nodes];
        for (from_top, row) in self.rows.iter().rev().enumerate() {
            let y = MARGIN + label.height / 2.0 + ROW_SPACING * from_top as f64;
            let mut left = MARGIN + (widest - width_of_row(row)) / 2.0;
            for &node in row {
                let x = left + width_of(node) / 2.0;
                points[node] = Point { x, y }.round();
                left += width_of(node);
            }
        }
        let size = Size {
            width: widest + 2.0 * MARGIN,
            height: ROW_SPACING * (self.rows.len() - 1) as f64 + label.height + 2.0 * MARGIN,
        };
        (points, size)
    }
}

/// Sorts a row by where its nodes' `neighbours` lie, and notes their new places in `across`, from 0 to 1.
fn sort_row(row: &mut [usize], neighbours: &[Vec<usize>], across: &mut [f64]) {
    for &node in row.iter() {
        if !neighbours[node].is_empty() {
            let sum: f64 = neighbours[node].iter().map(|&other| across[other]).sum();
            across[node] = sum / neighbours[node].len() as f64;
        }
    }
    row.sort_by(|&a, &b| across[a].total_cmp(&across[b]));
    for (place, &node) in row.iter().enumerate() {
        across[node] = (place as f64 + 0.5) / row.len() as f64;
    }
}
