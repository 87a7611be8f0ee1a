//! Solving a recurrence with constant coefficients, where its characteristic roots are whole numbers.
//!
//! A root r that occurs k times gives r^n times a polynomial of degree k − 1. So `4*a(n-1) - 3*a(n-2)`,
//! whose roots are 3 and 1, is solved by a multiple of 3^n plus a constant.

use num_bigint::BigInt;
use num_traits::Zero;

use super::relation::{Factor, Relation};
use super::shape::Shape;

/// The largest root that is tried.
const MAX_ROOT: i32 = 1000;

/// The shape of the closed form of `recurrence`, if it has one.
pub(super) fn closed_shape(recurrence: &Relation) -> Option<Shape> {
    let mut polynomial = characteristic_polynomial(recurrence)?;
    let mut shape = Shape::default();
    for size in (1..=MAX_ROOT).rev() {
        for root in [-size, size] {
            let mut multiplicity = 0;
            while let Some(quotient) = divided(&polynomial, root) {
                polynomial = quotient;
                multiplicity += 1;
            }
            if multiplicity > 0 {
                let factor = match root {
                    1 => Factor::One,
                    _ => Factor::Power(root),
                };
                shape = shape.plus(factor, multiplicity - 1);
            }
        }
    }
    let has_other_roots = polynomial.len() > 1;
    if has_other_roots { None } else { Some(shape) }
}

/// The coefficients, from that of the highest power down.
fn characteristic_polynomial(recurrence: &Relation) -> Option<Vec<BigInt>> {
    let mut polynomial = vec![recurrence.divisor.coefficients().first()?.clone()];
    for summand in &recurrence.summands {
        let Factor::Earlier(back) = summand.factor else {
            return None;
        };
        polynomial.resize(back, BigInt::zero());
        polynomial.push(-summand.multiplier.coefficients().first()?.clone());
    }
    Some(polynomial)
}

/// The polynomial over x − `root`, if that leaves no remainder.
fn divided(polynomial: &[BigInt], root: i32) -> Option<Vec<BigInt>> {
    let mut quotient = Vec::new();
    let mut carried = BigInt::zero();
    for coefficient in polynomial {
        carried = carried * root + coefficient;
        quotient.push(carried.clone());
    }
    let remainder = quotient.pop()?;
    if remainder.is_zero() {
        Some(quotient)
    } else {
        None
    }
}
