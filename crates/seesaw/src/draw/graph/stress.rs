//! Placing one class's hands so that distances on the page follow distances in moves.
//!
//! Pairs of points are nudged towards their proper distance, in a shuffled order and by ever smaller steps.
//! It uses only arithmetic and square roots, so every platform draws the same picture.

use itertools::Itertools;

use crate::Result;
use crate::game::deal::Dice;
use crate::job::Deadline;

pub(super) type Point = [f64; 2];

/// Points, centred on the origin and widest from left to right, whose distances are near `moves[i][j]`.
pub(super) fn place(moves: &[Vec<usize>], deadline: Deadline) -> Result<Vec<Point>> {
    let mut pairs: Vec<(usize, usize)> = (0..moves.len())
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .collect();
    let widest = moves
        .iter()
        .flatten()
        .max()
        .map_or(1.0, |&most| most.max(1) as f64);
    let mut best = (f64::INFINITY, Vec::new());
    for attempt in 0..if (4..200).contains(&moves.len()) {
        4
    } else {
        1
    } {
        let mut dice = Dice::new(0, attempt);
        let mut points = moves
            .iter()
            .map(|_| [0; 2].map(|_| dice.below(1 << 20) as f64 / 1e6))
            .collect_vec();
        (1..pairs.len()).for_each(|at| pairs.swap(at, dice.below(at + 1)));
        let mut rate = widest * widest;
        while rate > 0.01 {
            deadline.check()?;
            for &(i, j) in &pairs {
                let (wanted, gap) = (moves[i][j] as f64, difference(points[i], points[j]));
                let share = (rate / (wanted * wanted)).min(1.0)
                    * (1.0 - wanted / length(gap).max(1e-6))
                    / 2.0;
                nudge(&mut points, i, j, gap.map(|along| -share * along));
            }
            rate *= 0.8;
        }
        let error = |&(i, j): &(usize, usize)| {
            length(difference(points[i], points[j])) / moves[i][j] as f64 - 1.0
        };
        let stress = pairs.iter().map(error).map(|error| error * error).sum();
        if stress < best.0 {
            best = (stress, points);
        }
    }
    Ok(level(best.1))
}

/// Centres the points, and turns them so that their long axis lies flat.
fn level(mut points: Vec<Point>) -> Vec<Point> {
    let centre = [0, 1]
        .map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64);
    points
        .iter_mut()
        .for_each(|point| *point = difference(*point, centre));
    let [xx, yy, xy] =
        [(0, 0), (1, 1), (0, 1)].map(|(a, b)| points.iter().map(|p| p[a] * p[b]).sum::<f64>());
    let axis = [xx - yy + length([xx - yy, 2.0 * xy]) + 1e-9, 2.0 * xy];
    let [cos, sin] = axis.map(|along| along / length(axis));
    points
        .iter()
        .map(|&[x, y]| [x * cos + y * sin, y * cos - x * sin])
        .collect()
}

/// Pushes points apart until boxes of this size around them no longer overlap.
pub(super) fn separate(points: &mut [Point], size: Point, deadline: Deadline) -> Result<()> {
    for round in 1.. {
        deadline.check()?;
        let mut crowded = false;
        for (i, j) in (0..points.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let gap = difference(points[i], points[j]);
            let overlap = [0, 1].map(|axis| size[axis] - gap[axis].abs());
            if overlap[0] > 0.0 && overlap[1] > 0.0 {
                let (axis, mut push) = (usize::from(overlap[1] < overlap[0]), [0.0; 2]);
                push[axis] = (overlap[axis] / 2.0 + 1.0).copysign(gap[axis]);
                nudge(points, i, j, push);
                crowded = true;
            }
        }
        if !crowded {
            break;
        } else if round % 10 == 0 {
            points.iter_mut().flatten().for_each(|along| *along *= 1.03);
        }
    }
    Ok(())
}

fn nudge(points: &mut [Point], i: usize, j: usize, by: Point) {
    points[i] = [points[i][0] + by[0], points[i][1] + by[1]];
    points[j] = difference(points[j], by);
}

pub(super) fn difference(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn length([x, y]: Point) -> f64 {
    (x * x + y * y).sqrt()
}
