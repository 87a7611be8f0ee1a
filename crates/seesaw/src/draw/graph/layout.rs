//! Where each hand goes in a picture: one island for each class, packed in rows.

use itertools::Itertools;
use serde::Serialize;

use super::stress::{self, Point, difference};
use crate::explore::graph::{Graph, neighbours};
use crate::solve::distances::DistanceTable;
use crate::{Error, Job, Result};

/// The length of one move on the page.
const MOVE: f64 = 62.0;
/// The land around an island's outermost labels, and the water between islands.
pub(super) const SHORE: f64 = 12.0;
const WATER: f64 = 22.0;
/// The room for a caption, above each island of several hands.
pub(super) const CAPTION: f64 = 26.0;

/// The places of a graph's hands, in pixels from the top left. No two labels overlap.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Layout {
    /// The width of the picture.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// The width and the height of a hand's label, for type 12 pixels high.
    pub label: [f64; 2],
    /// The centre of each node.
    pub points: Vec<[f64; 2]>,
    /// One for each class, in the order of their numbers.
    pub islands: Vec<Island>,
}

/// The part of the picture that holds one class.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Island {
    /// The number of hands.
    pub size: usize,
    /// The corners of the smallest convex shape around their labels.
    pub outline: Vec<[f64; 2]>,
}

impl Graph {
    /// The most hands in a picture.
    const MAX_DRAWN: usize = 5040;
    /// The most hands of one class in a picture.
    const MAX_DRAWN_CLASS: usize = 1000;

    /// Lays the graph out, the same way on every platform.
    pub(crate) fn layout(&self, job: &Job) -> Result<Layout> {
        let (classes, deadline) = (self.classes(), job.deadline());
        let largest = classes.iter().map(|class| class.len()).max().unwrap_or(0);
        for (hands, most, of) in [
            (self.nodes.len(), Self::MAX_DRAWN, ""),
            (largest, Self::MAX_DRAWN_CLASS, " of one class"),
        ] {
            if hands > most {
                return Err(Error::Limit(format!(
                    "a picture holds at most {most} hands{of}, not {hands}; DOT and JSON hold more"
                )));
            }
        }
        let letters = self
            .nodes
            .first()
            .map_or(0, |node| node.hand.to_string().len());
        let label = [7.25 * letters as f64 + 12.0, 18.0];
        let neighbours = neighbours(self.nodes.len(), &self.edges);
        let shapes = job.map(classes.iter(), |class| {
            let moves_from = |&start: &usize| {
                let mut table = DistanceTable::new(neighbours.len());
                table.search_by_lists(start, &neighbours);
                class
                    .iter()
                    .filter_map(|&node| table.distance(node))
                    .collect()
            };
            let mut points = stress::place(&class.iter().map(moves_from).collect_vec(), deadline)?;
            // A crowded class needs longer moves.
            let [width, height] = extent(&points).1.map(|side| side.max(1.0));
            let room = (4.5 * class.len() as f64 * label[0] * label[1] / (width * height)).sqrt();
            points
                .iter_mut()
                .flatten()
                .for_each(|along| *along *= room.max(MOVE).max(label[0] + 20.0));
            stress::separate(&mut points, label.map(|side| side + 4.0), deadline)?;
            Ok(points)
        })?;
        Ok(pack(&classes, &shapes, label))
    }
}

/// The top left corner and the size of the box around some points.
pub(super) fn extent(points: &[Point]) -> (Point, Point) {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let low = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
    (
        low,
        difference(
            [0, 1].map(|axis| along(axis).fold(f64::NEG_INFINITY, f64::max)),
            low,
        ),
    )
}

/// Sets the islands out from the tallest down, each as high and then as far left as it fits.
fn pack(classes: &[Vec<usize>], shapes: &[Vec<Point>], label: Point) -> Layout {
    let caption = |class: usize| {
        if classes[class].len() > 1 {
            CAPTION
        } else {
            0.0
        }
    };
    let size = |class: usize| {
        let inner = extent(&shapes[class]).1;
        [0, 1].map(|axis| {
            (inner[axis] + label[axis] + 2.0 * SHORE + WATER + caption(class) * axis as f64).ceil()
        })
    };
    let sizes = (0..classes.len()).map(size).collect_vec();
    let order = (0..classes.len())
        .sorted_by(|&a, &b| sizes[b][1].total_cmp(&sizes[a][1]))
        .collect_vec();
    let widest = sizes.iter().map(|size| size[0]).fold(0.0, f64::max);
    let square = sizes
        .iter()
        .map(|size| size[0] * size[1])
        .sum::<f64>()
        .sqrt();
    // The narrowest window of a screen's proportions that some width of rows fits in.
    let tries = (0..12).map(|wider| {
        rows(
            &order,
            &sizes,
            widest.max(square * (0.9 + 0.1 * f64::from(wider))),
        )
    });
    let window = |&([width, height], _): &(Point, _)| width.max(1.6 * height);
    let ([width, height], corners) = tries
        .min_by(|a, b| window(a).total_cmp(&window(b)))
        .unwrap_or_default();

    let mut points = vec![[0.0; 2]; classes.iter().map(Vec::len).sum()];
    let mut islands = Vec::new();
    for (class, (nodes, shape)) in classes.iter().zip(shapes).enumerate() {
        let low = extent(shape).0;
        let start = [0, 1].map(|a| {
            corners[class][a] + WATER + SHORE + label[a] / 2.0 + caption(class) * a as f64 - low[a]
        });
        for (&node, point) in nodes.iter().zip(shape) {
            points[node] = [0, 1].map(|axis| (start[axis] + point[axis]).round());
        }
        let label_corners =
            nodes
                .iter()
                .cartesian_product([[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]]);
        let rim = label_corners
            .map(|(&node, side)| [0, 1].map(|a| (points[node][a] + side[a] * label[a]).round()));
        islands.push(Island {
            size: nodes.len(),
            outline: hull(rim.collect()),
        });
    }
    Layout {
        width: width + WATER,
        height: height + WATER,
        label,
        points,
        islands,
    }
}

/// Fills rows of at most this width, stacking boxes in a column while they fit under its first.
/// Gives the size of the whole, and each box's corner.
fn rows(order: &[usize], sizes: &[Point], most: f64) -> (Point, Vec<Point>) {
    let (mut corners, mut whole) = (vec![[0.0; 2]; sizes.len()], [0.0f64; 2]);
    // The present row's top; the present column's left and right, and how far down it is filled.
    let (mut top, mut left, mut right, mut filled) = (0.0, 0.0, 0.0f64, 0.0);
    for &class in order {
        let [width, height] = sizes[class];
        if filled + height > whole[1] || left + width > most {
            (top, left) = if right + width > most {
                (whole[1], 0.0)
            } else {
                (top, right)
            };
            (right, filled) = (left, top);
        }
        corners[class] = [left, filled];
        (right, filled) = (right.max(left + width), filled + height);
        whole = [whole[0].max(right), whole[1].max(filled)];
    }
    (whole, corners)
}

/// The convex hull, by Andrew's monotone chain.
fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &point in points {
            while let [.., a, b] = chain[..]
                && (b[0] - a[0]) * (point[1] - a[1]) <= (b[1] - a[1]) * (point[0] - a[0])
            {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

#[cfg(test)]
mod tests {
    use super::Graph;
    use crate::{Job, Rule};

    #[test]
    fn labels_stay_inside_the_picture_and_apart() {
        let job = Job::new();
        for (n, (name, _)) in itertools::iproduct!(0..=5, Rule::NAMED) {
            let layout = Graph::of_game(n, &name.parse().unwrap(), &job)
                .unwrap()
                .layout(&job)
                .unwrap();
            for (index, a) in layout.points.iter().enumerate() {
                let is_apart = |b: &[f64; 2]| {
                    (0..2).any(|axis| (a[axis] - b[axis]).abs() >= layout.label[axis])
                };
                assert!(
                    (0.0..layout.width).contains(&a[0]) && (0.0..layout.height).contains(&a[1])
                );
                assert!(
                    layout.points[..index].iter().all(is_apart),
                    "{name} with {n} cards"
                );
            }
        }
    }
}
