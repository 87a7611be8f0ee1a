//! Where each hand goes in a picture: one island for each class, packed in rows.
//!
//! Lengths are in pixels.

use serde::Serialize;

use super::{packing, stress};
use crate::draw::frame;
use crate::draw::geometry::{Bounds, Point, Size, convex_hull, scale};
use crate::explore::graph::{Graph, neighbours};
use crate::job::RunningJob;
use crate::solve::distances::DistanceTable;
use crate::{Error, Job, Result};

/// The most hands in a picture.
const MAX_HANDS: usize = 5040;
/// The most hands of one class in a picture.
const MAX_HANDS_OF_CLASS: usize = 1000;

/// The least length of a move.
const MOVE_LENGTH: f64 = 62.0;
/// A move is also at least this much longer than a label is wide.
const MOVE_BEYOND_LABEL: f64 = 20.0;
/// An island has at least this many times the area of its labels.
const AREA_PER_LABEL: f64 = 4.5;
/// The least gap between two labels.
const LABEL_GAP: f64 = 4.0;
/// The land around an island's outermost labels.
pub(super) const SHORE: f64 = 12.0;
/// The water between islands.
const WATER: f64 = 22.0;
/// The room for a caption, above each island of several hands.
const CAPTION_HEIGHT: f64 = 26.0;

/// The places of a graph's hands, in pixels from the top left. No two labels overlap.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layout {
    /// The width of the picture.
    pub width: f64,
    /// The height of the picture.
    pub height: f64,
    /// The size of a hand's label, for type 12 pixels high.
    pub label: Size,
    /// The centre of each node.
    pub points: Vec<Point>,
    /// One island for each class, in the order of their numbers.
    pub islands: Vec<Island>,
}

/// The part of the picture that holds one class.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Island {
    /// The number of hands.
    pub size: usize,
    /// The corners of the smallest convex shape around their labels.
    pub outline: Vec<Point>,
}

impl Layout {
    /// Doubles every distance, which leaves room to write on the edges.
    pub(super) fn spread(&mut self) {
        self.width *= 2.0;
        self.height *= 2.0;
        let corners = self
            .islands
            .iter_mut()
            .flat_map(|island| &mut island.outline);
        for point in self.points.iter_mut().chain(corners) {
            *point = *point * 2.0;
        }
    }
}

impl Graph {
    /// Lays the graph out, the same way on every platform.
    pub fn layout(&self, job: &Job) -> Result<Layout> {
        let classes = self.classes();
        let largest = classes.iter().map(Vec::len).max().unwrap_or(0);
        require_room(self.nodes.len(), MAX_HANDS, "hands")?;
        require_room(largest, MAX_HANDS_OF_CLASS, "hands of one class")?;

        let running = &job.start();
        let label = self.label_size();
        let neighbours = neighbours(self.nodes.len(), &self.edges);
        let shapes = job.map(classes.iter(), |class| {
            shape(&distances_within(class, &neighbours), label, running)
        })?;
        Ok(arrange(&classes, &shapes, label))
    }

    /// Every hand has the same cards, so one size of label fits them all.
    fn label_size(&self) -> Size {
        let characters = match self.nodes.first() {
            Some(node) => node.hand.to_string().len(),
            None => 0,
        };
        frame::label_size(characters)
    }
}

fn require_room(count: usize, most: usize, what: &str) -> Result<()> {
    if count > most {
        return Err(Error::Limit(format!(
            "a picture holds at most {most} {what}, not {count}; DOT and JSON hold more"
        )));
    }
    Ok(())
}

/// The number of moves between each two nodes of a class, by their positions in it.
fn distances_within(class: &[usize], neighbours: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut distances = Vec::new();
    for &start in class {
        let mut table = DistanceTable::new(neighbours.len());
        table.search_by_lists(start, neighbours);
        let row = class.iter().filter_map(|&node| table.distance(node));
        distances.push(row.collect());
    }
    distances
}

/// The centres of one class's labels, around the origin.
fn shape(distances: &[Vec<usize>], label: Size, job: &RunningJob) -> Result<Vec<Point>> {
    let mut points = stress::place(distances, job)?;

    // So far a move has length 1. A crowded class needs longer moves than a sparse one.
    let size = Bounds::around(&points).size;
    let area = size.width.max(1.0) * size.height.max(1.0);
    let area_needed = AREA_PER_LABEL * points.len() as f64 * label.width * label.height;
    let move_length = (area_needed / area)
        .sqrt()
        .max(MOVE_LENGTH)
        .max(label.width + MOVE_BEYOND_LABEL);
    scale(&mut points, move_length);

    let label_with_gap = Size {
        width: label.width + LABEL_GAP,
        height: label.height + LABEL_GAP,
    };
    stress::separate(&mut points, label_with_gap, job)?;
    Ok(points)
}

/// Puts the shapes of all the classes in one picture.
fn arrange(classes: &[Vec<usize>], shapes: &[Vec<Point>], label: Size) -> Layout {
    let boxes: Vec<Size> = shapes.iter().map(|shape| box_size(shape, label)).collect();
    let packing = packing::pack(&boxes);

    let mut points = vec![Point::default(); classes.iter().map(Vec::len).sum()];
    let mut islands = Vec::new();
    for (number, class) in classes.iter().enumerate() {
        let centres = move_into_box(&shapes[number], packing.corners[number], label);
        for (&node, &centre) in class.iter().zip(&centres) {
            points[node] = centre;
        }
        islands.push(Island {
            size: class.len(),
            outline: outline(&centres, label),
        });
    }
    Layout {
        width: packing.size.width + WATER,
        height: packing.size.height + WATER,
        label,
        points,
        islands,
    }
}

fn caption_height(shape: &[Point]) -> f64 {
    if shape.len() > 1 { CAPTION_HEIGHT } else { 0.0 }
}

/// The room that an island takes, with its caption and the water above it and to its left.
fn box_size(shape: &[Point], label: Size) -> Size {
    let inner = Bounds::around(shape).size;
    let width = inner.width + label.width + 2.0 * SHORE + WATER;
    let height = inner.height + label.height + 2.0 * SHORE + WATER + caption_height(shape);
    Size {
        width: width.ceil(),
        height: height.ceil(),
    }
}

/// The shape's points, at whole pixels inside the box that has this top left corner.
fn move_into_box(shape: &[Point], corner: Point, label: Size) -> Vec<Point> {
    let top_left = Point {
        x: corner.x + WATER + SHORE + label.width / 2.0,
        y: corner.y + WATER + SHORE + label.height / 2.0 + caption_height(shape),
    };
    let shift = top_left - Bounds::around(shape).top_left;
    shape.iter().map(|&point| (point + shift).round()).collect()
}

/// The smallest convex shape around the labels that have these centres.
fn outline(centres: &[Point], label: Size) -> Vec<Point> {
    let mut corners = Vec::new();
    for &centre in centres {
        for x in [-label.width / 2.0, label.width / 2.0] {
            for y in [-label.height / 2.0, label.height / 2.0] {
                corners.push((centre + Point { x, y }).round());
            }
        }
    }
    convex_hull(corners)
}

#[cfg(test)]
mod tests {
    use super::Graph;
    use crate::{Job, Rule};

    #[test]
    fn labels_stay_inside_the_picture_and_apart() {
        let job = Job::new();
        for (n, (name, _)) in itertools::iproduct!(0..=5, Rule::NAMED) {
            let graph = Graph::of_game(n, &name.parse().unwrap(), &job).unwrap();
            let layout = graph.layout(&job).unwrap();
            for (index, &point) in layout.points.iter().enumerate() {
                assert!((0.0..layout.width).contains(&point.x));
                assert!((0.0..layout.height).contains(&point.y));
                for &other in &layout.points[..index] {
                    let gap = point - other;
                    assert!(
                        gap.x.abs() >= layout.label.width || gap.y.abs() >= layout.label.height,
                        "{name} with {n} cards"
                    );
                }
            }
        }
    }
}
