//! Setting boxes side by side, so that the whole has about the proportions of a screen.

use crate::draw::geometry::{Point, Size};

/// A screen's width divided by its height.
const SCREEN_RATIO: f64 = 1.6;
/// The number of widths that are tried for the rows.
const WIDTHS_TRIED: u32 = 12;

/// Where some boxes go.
#[derive(Debug, Default)]
pub(super) struct Packing {
    /// The size of the whole.
    pub size: Size,
    /// The top left corner of each box.
    pub corners: Vec<Point>,
}

impl Packing {
    /// The width of the smallest screen that shows it all.
    fn screen_width(&self) -> f64 {
        self.size.width.max(SCREEN_RATIO * self.size.height)
    }
}

/// Sets the boxes out in rows, from the tallest down. It tries rows from 0.9 to 2 times as wide as
/// a square of the boxes' area, and keeps the result that fits on the smallest screen.
pub(super) fn pack(boxes: &[Size]) -> Packing {
    let mut tallest_first: Vec<usize> = (0..boxes.len()).collect();
    tallest_first.sort_by(|&a, &b| boxes[b].height.total_cmp(&boxes[a].height));
    let widest = boxes.iter().map(|size| size.width).fold(0.0, f64::max);
    let area: f64 = boxes.iter().map(|size| size.width * size.height).sum();

    let mut packings = Vec::new();
    for step in 0..WIDTHS_TRIED {
        let row_width = area.sqrt() * (0.9 + 0.1 * f64::from(step));
        packings.push(fill_rows(boxes, &tallest_first, widest.max(row_width)));
    }
    packings
        .into_iter()
        .min_by(|a, b| a.screen_width().total_cmp(&b.screen_width()))
        .unwrap_or_default()
}

/// Fills rows of at most `row_width` with the boxes, in this order. A row is as high as its first
/// box. Shorter boxes are stacked in a column for as long as they fit in that height.
fn fill_rows(boxes: &[Size], order: &[usize], row_width: f64) -> Packing {
    let mut corners = vec![Point::default(); boxes.len()];
    let mut whole = Size::default();
    let mut row_top = 0.0;
    let mut column_left = 0.0;
    let mut column_right: f64 = 0.0;
    let mut column_bottom = 0.0;
    for &index in order {
        let Size { width, height } = boxes[index];
        let fits_in_column =
            column_bottom + height <= whole.height && column_left + width <= row_width;
        if !fits_in_column {
            let fits_in_row = column_right + width <= row_width;
            if fits_in_row {
                column_left = column_right;
            } else {
                row_top = whole.height;
                column_left = 0.0;
            }
            column_right = column_left;
            column_bottom = row_top;
        }
        corners[index] = Point {
            x: column_left,
            y: column_bottom,
        };
        column_right = column_right.max(column_left + width);
        column_bottom += height;
        whole.width = whole.width.max(column_right);
        whole.height = whole.height.max(column_bottom);
    }
    Packing {
        size: whole,
        corners,
    }
}
