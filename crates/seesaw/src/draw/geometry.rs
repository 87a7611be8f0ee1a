//! Points, sizes and boxes in the plane of a picture. The y axis points down.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::Serialize;

/// A place, or the step from one place to another. Its JSON is `[x, y]`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(into = "[f64; 2]")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "[f64; 2]"))]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Point {
    /// The distance from the origin.
    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The nearest point with whole coordinates.
    pub(crate) fn round(self) -> Self {
        Self {
            x: self.x.round(),
            y: self.y.round(),
        }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }
}

/// Writes `x,y`, as SVG's paths and polygons have it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl From<Point> for [f64; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// The size of a box. Its JSON is `[width, height]`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(into = "[f64; 2]")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "[f64; 2]"))]
pub struct Size {
    /// From left to right.
    pub width: f64,
    /// From top to bottom.
    pub height: f64,
}

impl From<Size> for [f64; 2] {
    fn from(size: Size) -> Self {
        [size.width, size.height]
    }
}

/// The smallest upright box around some points.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bounds {
    pub top_left: Point,
    pub size: Size,
}

impl Bounds {
    pub(super) fn around(points: &[Point]) -> Self {
        let mut left = f64::INFINITY;
        let mut top = f64::INFINITY;
        let mut right = f64::NEG_INFINITY;
        let mut bottom = f64::NEG_INFINITY;
        for point in points {
            left = left.min(point.x);
            top = top.min(point.y);
            right = right.max(point.x);
            bottom = bottom.max(point.y);
        }
        Self {
            top_left: Point { x: left, y: top },
            size: Size {
                width: right - left,
                height: bottom - top,
            },
        }
    }
}

/// Moves every point away from the origin by this factor.
pub(super) fn scale(points: &mut [Point], factor: f64) {
    for point in points {
        *point = *point * factor;
    }
}

/// The corners of the smallest convex shape around the points, by Andrew's monotone chain.
pub(super) fn convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = half_hull(&points);
    points.reverse();
    hull.extend(half_hull(&points));
    hull
}

/// One side of the hull of sorted points. The last corner is left out, since the other side
/// starts there.
fn half_hull(points: &[Point]) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for &point in points {
        while let [.., before, last] = chain[..]
            && !turns_clockwise(before, last, point)
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

/// Whether the path from `a` through `b` to `c` turns clockwise on the page.
fn turns_clockwise(a: Point, b: Point, c: Point) -> bool {
    let to_b = b - a;
    let to_c = c - a;
    to_b.x * to_c.y > to_b.y * to_c.x
}
