//! The reciprocal of an exponential generating function.
//!
//! The avoiders of consecutive patterns often have a generating function that is 1 over something simple.

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::terms::Terms;

/// The most terms whose reciprocal is taken. The time grows as their square.
const MAX_TERMS: usize = 1001;

/// The terms from a(0) on, if that is 1. Terms that start at a(1) are given a(0) = 1, the empty hand.
pub(super) fn from_zero(terms: &Terms) -> Option<Vec<BigInt>> {
    let mut values = terms.values().to_vec();
    match terms.indices().start {
        0 => {}
        1 => values.insert(0, BigInt::one()),
        _ => return None,
    }
    if values.len() > MAX_TERMS || !values.first()?.is_one() {
        return None;
    }
    Some(values)
}

/// The b(n) for which Σ b(n) xⁿ/n! is 1 over Σ a(n) xⁿ/n!, where a(0) = 1.
///
/// The product of the two series is 1, so Σ binomial(n, k) a(k) b(n − k) is 0 for each n from 1.
/// There is none if a term has over `most_bits`, as soon happens when the a(n) follow no pattern.
pub(super) fn reciprocal(a: &[BigInt], most_bits: u64) -> Option<Vec<BigInt>> {
    let mut b = vec![BigInt::one()];
    for n in 1..a.len() {
        let mut sum = BigInt::zero();
        let mut binomial = BigInt::one();
        for k in 1..=n {
            binomial = binomial * (n - k + 1) / k;
            sum += &binomial * &a[k] * &b[n - k];
        }
        if sum.bits() > most_bits {
            return None;
        }
        b.push(-sum);
    }
    Some(b)
}
