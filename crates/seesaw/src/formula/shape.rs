//! The shapes of the relations that are tried. A shape is a relation with its coefficients unknown.

use itertools::iproduct;

use super::known::KnownSequence;
use super::relation::Factor;
use super::terms::MAX_SHIFT;

/// The greatest degree of a polynomial, and the greatest order of a recurrence.
const MAX_ORDER: usize = 12;

/// The greatest degree of a polynomial that is added to a known sequence.
const MAX_ADDED_DEGREE: usize = 2;

/// The greatest degree of a recurrence's coefficients.
const MAX_COEFFICIENT_DEGREE: usize = 4;

/// The most unknown coefficients. The time of a fit grows as their cube.
const MAX_UNKNOWNS: usize = 45;

/// The factors of a relation, each with the degree of its multiplier.
#[derive(Debug, Clone, Default)]
pub(super) struct Shape {
    pub factors: Vec<(Factor, usize)>,
    pub divisor_degree: usize,
}

impl Shape {
    /// The same shape with one more factor, times a polynomial of this degree.
    pub fn plus(mut self, factor: Factor, degree: usize) -> Self {
        self.factors.push((factor, degree));
        self
    }

    /// How many coefficients there are to find. One is free, since the sum and the divisor scale together.
    pub fn unknowns(&self) -> usize {
        let in_sum: usize = self.factors.iter().map(|(_, degree)| degree + 1).sum();
        in_sum + self.divisor_degree
    }

    /// How many terms it looks back.
    pub fn order(&self) -> usize {
        let mut order = 0;
        for (factor, _) in &self.factors {
            if let Factor::Earlier(back) = factor {
                order = order.max(*back);
            }
        }
        order
    }

    pub fn is_constant(&self) -> bool {
        self.factors == [(Factor::One, 0)] && self.divisor_degree == 0
    }

    pub fn known_factors(&self) -> impl Iterator<Item = Factor> {
        let factors = self.factors.iter().map(|(factor, _)| *factor);
        factors.filter(|factor| matches!(factor, Factor::Known { .. }))
    }
}

pub(super) fn polynomials() -> Vec<Shape> {
    let of_degree = |degree| Shape::default().plus(Factor::One, degree);
    (0..=MAX_ORDER).map(of_degree).collect()
}

/// A multiple of a known sequence, or of two of its neighbouring terms, plus a polynomial. The differences
/// of a known sequence are among these.
pub(super) fn known_sequences() -> Vec<Shape> {
    known_sequences_added_to(&Shape::default())
}

/// The same, added to a multiple of a(n − 1). The partial sums of a known sequence are among these.
pub(super) fn partial_sums() -> Vec<Shape> {
    known_sequences_added_to(&Shape::default().plus(Factor::Earlier(1), 0))
}

fn known_sequences_added_to(start: &Shape) -> Vec<Shape> {
    // Of two fits that are as good, the earlier is kept, so the small shifts come first.
    let mut shifts: Vec<i64> = (-MAX_SHIFT..=MAX_SHIFT).collect();
    shifts.sort_by_key(|shift| shift.abs());

    let mut shapes = Vec::new();
    for (shift, &sequence) in iproduct!(shifts, KnownSequence::all()) {
        let known = |shift| Factor::Known { sequence, shift };
        let one_term = start.clone().plus(known(shift), 0);
        let two_terms = one_term.clone().plus(known(shift - 1), 0);
        for shape in [one_term, two_terms] {
            shapes.push(shape.clone());
            for degree in 0..=MAX_ADDED_DEGREE {
                shapes.push(shape.clone().plus(Factor::One, degree));
            }
        }
    }
    shapes
}

pub(super) fn constant_recurrences() -> Vec<Shape> {
    (1..=MAX_ORDER).map(|order| recurrence(order, 0)).collect()
}

/// Recurrences whose coefficients are polynomials, with or without a divisor and an added polynomial.
pub(super) fn polynomial_recurrences() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (order, degree) in iproduct!(1..=MAX_ORDER, 1..=MAX_COEFFICIENT_DEGREE) {
        for divisor_degree in [0, degree] {
            let shape = Shape {
                divisor_degree,
                ..recurrence(order, degree)
            };
            shapes.push(shape.clone());
            shapes.push(shape.clone().plus(Factor::One, 0));
            shapes.push(shape.plus(Factor::One, degree));
        }
    }
    shapes.retain(|shape| shape.unknowns() <= MAX_UNKNOWNS);
    shapes
}

fn recurrence(order: usize, degree: usize) -> Shape {
    let mut shape = Shape::default();
    for back in 1..=order {
        shape = shape.plus(Factor::Earlier(back), degree);
    }
    shape
}
