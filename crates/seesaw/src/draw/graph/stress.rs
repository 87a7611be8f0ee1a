//! Placing one class's hands so that distances on the page follow distances in moves.
//!
//! Pairs of points are nudged towards their proper distance, in a shuffled order and by ever smaller
//! steps. The *stress* of a drawing is the sum of the squares of its distances' relative errors.

use std::ops::Range;

use crate::Result;
use crate::draw::geometry::{Point, Size, scale};
use crate::game::deal::Dice;
use crate::job::RunningJob;

/// Classes of these sizes are drawn several times, and the best drawing is kept. Smaller ones come
/// out right at once, and larger ones take too long.
const RETRIED_SIZES: Range<usize> = 4..200;
const ATTEMPTS: u64 = 4;
/// Each pass over the pairs takes steps that are this much smaller than those of the pass before.
const COOLING: f64 = 0.8;
/// The passes end when the rate of the steps has fallen to this.
const LAST_RATE: f64 = 0.01;

/// Two hands, by their positions in the class, and the number of moves between them.
#[derive(Debug, Clone, Copy)]
struct Pair {
    first: usize,
    second: usize,
    moves: f64,
}

/// A point for each hand, such that points `i` and `j` are about `distances[i][j]` apart. The
/// drawing is centred on the origin, and is widest from left to right.
pub(super) fn place(distances: &[Vec<usize>], job: &RunningJob) -> Result<Vec<Point>> {
    let mut pairs = all_pairs(distances);
    let attempts = if RETRIED_SIZES.contains(&distances.len()) {
        ATTEMPTS
    } else {
        1
    };
    let mut best = Vec::new();
    let mut least_stress = f64::INFINITY;
    for attempt in 0..attempts {
        let mut dice = Dice::new(0, attempt);
        let mut points = scatter(distances.len(), &mut dice);
        for last in 1..pairs.len() {
            pairs.swap(last, dice.below(last + 1));
        }
        relax(&mut points, &pairs, job)?;
        let stress = stress(&points, &pairs);
        if stress < least_stress {
            least_stress = stress;
            best = points;
        }
    }
    centre(&mut best);
    turn_flat(&mut best);
    Ok(best)
}

fn all_pairs(distances: &[Vec<usize>]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (first, row) in distances.iter().enumerate() {
        for (second, &moves) in row[..first].iter().enumerate() {
            pairs.push(Pair {
                first,
                second,
                moves: moves as f64,
            });
        }
    }
    pairs
}

/// Random points in a square whose side is about 1.
fn scatter(count: usize, dice: &mut Dice) -> Vec<Point> {
    let mut coordinate = || dice.below(1 << 20) as f64 / 1e6;
    let mut points = Vec::new();
    for _ in 0..count {
        let x = coordinate();
        let y = coordinate();
        points.push(Point { x, y });
    }
    points
}

/// Nudges each pair towards its proper distance, again and again. The first pass corrects every
/// pair in full. Later passes correct less, and give way first on the pairs that are far apart.
fn relax(points: &mut [Point], pairs: &[Pair], job: &RunningJob) -> Result<()> {
    let farthest = pairs.iter().map(|pair| pair.moves).fold(1.0, f64::max);
    let mut rate = farthest * farthest;
    while rate > LAST_RATE {
        job.check()?;
        for pair in pairs {
            let gap = points[pair.first] - points[pair.second];
            let strength = (rate / (pair.moves * pair.moves)).min(1.0);
            // Two points may coincide, and their distance must not divide by zero.
            let excess = 1.0 - pair.moves / gap.length().max(1e-6);
            let share = strength * excess / 2.0;
            push_apart(points, pair.first, pair.second, gap * -share);
        }
        rate *= COOLING;
    }
    Ok(())
}

fn stress(points: &[Point], pairs: &[Pair]) -> f64 {
    let mut stress = 0.0;
    for pair in pairs {
        let gap = points[pair.first] - points[pair.second];
        let error = gap.length() / pair.moves - 1.0;
        stress += error * error;
    }
    stress
}

/// Moves the points so that their mean is the origin.
fn centre(points: &mut [Point]) {
    let count = points.len() as f64;
    let mean = Point {
        x: points.iter().map(|point| point.x).sum::<f64>() / count,
        y: points.iter().map(|point| point.y).sum::<f64>() / count,
    };
    for point in points {
        *point = *point - mean;
    }
}

/// Turns centred points about the origin so that their long axis runs from left to right.
fn turn_flat(points: &mut [Point]) {
    let xx: f64 = points.iter().map(|point| point.x * point.x).sum();
    let yy: f64 = points.iter().map(|point| point.y * point.y).sum();
    let xy: f64 = points.iter().map(|point| point.x * point.y).sum();
    // This vector's angle is twice that of the long axis.
    let doubled = Point {
        x: xx - yy,
        y: 2.0 * xy,
    };
    // Adding a vector's length to its x halves its angle. The last term gives a direction to a
    // drawing that has no long axis.
    let axis = Point {
        x: doubled.x + doubled.length() + 1e-9,
        y: doubled.y,
    };
    let cos = axis.x / axis.length();
    let sin = axis.y / axis.length();
    for point in points {
        *point = Point {
            x: point.x * cos + point.y * sin,
            y: point.y * cos - point.x * sin,
        };
    }
}

/// Pushes points apart until boxes of this size around them no longer overlap.
pub(super) fn separate(points: &mut [Point], size: Size, job: &RunningJob) -> Result<()> {
    for pass in 1_usize.. {
        job.check()?;
        let mut crowded = false;
        for first in 0..points.len() {
            for second in 0..first {
                if let Some(step) = step_out_of_overlap(points[first] - points[second], size) {
                    push_apart(points, first, second, step);
                    crowded = true;
                }
            }
        }
        if !crowded {
            break;
        }
        // Pushing alone may never clear a jam, so the whole drawing grows from time to time.
        if pass.is_multiple_of(10) {
            scale(points, 1.03);
        }
    }
    Ok(())
}

/// If two boxes whose centres are `gap` apart overlap, the step that each must take to part them.
/// It goes along the axis on which they overlap least.
fn step_out_of_overlap(gap: Point, size: Size) -> Option<Point> {
    let across = size.width - gap.x.abs();
    let down = size.height - gap.y.abs();
    if across <= 0.0 || down <= 0.0 {
        return None;
    }
    if down < across {
        let y = (down / 2.0 + 1.0).copysign(gap.y);
        Some(Point { x: 0.0, y })
    } else {
        let x = (across / 2.0 + 1.0).copysign(gap.x);
        Some(Point { x, y: 0.0 })
    }
}

/// Moves the first point by `step`, and the second by as much the other way.
fn push_apart(points: &mut [Point], first: usize, second: usize, step: Point) {
    points[first] = points[first] + step;
    points[second] = points[second] - step;
}
