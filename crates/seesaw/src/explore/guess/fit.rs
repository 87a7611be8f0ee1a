//! Fitting a formula to the last terms of a sequence, and seeing how far back it holds.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::elimination::solve_in_integers;
use super::formula::{Formula, ShiftedN};
use super::known::KnownSequence;

/// The greatest degree of a polynomial, and the greatest order of a recurrence.
const MAX_ORDER: usize = 12;

/// The greatest shift of a known sequence.
const MAX_SHIFT: usize = 6;

/// The fewest spare terms that make a polynomial or a recurrence worth telling.
const FEWEST_SPARE: usize = 2;

/// The fewest spare terms that make a known sequence worth telling.
const FEWEST_SPARE_IF_KNOWN: usize = FEWEST_SPARE + 1;

/// Terms up to this size are common to many sequences, so a known one must go past it.
const SMALL_TERM: u32 = 12;

/// A formula that holds from some n to the last term.
pub(super) struct Fit {
    pub formula: Formula,
    /// The least n from which it holds.
    pub from: usize,
    /// How many terms agree with it, beyond those needed to find it.
    pub spare: usize,
}

/// Consecutive terms of a sequence.
pub(super) struct Terms {
    pub values: Vec<BigInt>,
    /// The last term is a(`end` − 1).
    pub end: usize,
}

impl Terms {
    /// Fits a known sequence. That uses up one term, the last, which fixes the shift.
    pub fn fit_known(&self, sequence: KnownSequence) -> Option<Fit> {
        let last = self.values.last()?;
        if *last <= BigInt::from(SMALL_TERM) {
            return None;
        }
        let known = sequence.terms_up_to(last);
        if known.len().abs_diff(self.end) > MAX_SHIFT {
            return None;
        }
        let backwards = self.values.iter().rev().zip(known.iter().rev());
        let agreeing = backwards.take_while(|(ours, known)| ours == known).count();
        if agreeing < 1 + FEWEST_SPARE_IF_KNOWN {
            return None;
        }
        let shift = known.len() as isize - self.end as isize;
        Some(Fit {
            formula: Formula::Known {
                sequence,
                index: ShiftedN { shift },
            },
            from: self.end - agreeing,
            spare: agreeing - 1,
        })
    }

    pub fn best_polynomial(&self) -> Option<Fit> {
        best_supported((0..=MAX_ORDER).filter_map(|degree| self.fit_polynomial(degree)))
    }

    pub fn best_recurrence(&self) -> Option<Fit> {
        best_supported((1..=MAX_ORDER).filter_map(|order| self.fit_recurrence(order)))
    }

    /// Fits the polynomial through the last `degree + 1` terms, by Newton's backward differences.
    ///
    /// If the last term is a(m), and d(k) is the last of the kth differences, the polynomial is the sum
    /// of d(k) × (n − m)(n − m + 1)…(n − m + k − 1) / k!. It is built times `degree`!, which keeps every
    /// coefficient whole.
    fn fit_polynomial(&self, degree: usize) -> Option<Fit> {
        let needed = degree + 1;
        if self.values.len() <= needed {
            return None;
        }
        let last = self.end - 1;
        let scale: BigInt = (1..=degree).product();

        let mut numerator = vec![BigInt::zero(); degree + 1];
        let mut basis = vec![scale.clone()];
        let mut differences = self.values.clone();
        for k in 0..=degree {
            let last_difference = &differences[differences.len() - 1];
            for (sum, coefficient) in numerator.iter_mut().zip(&basis) {
                *sum += coefficient * last_difference;
            }
            differences = differences_of(&differences);
            basis = times_n_minus(&basis, last - k);
            for coefficient in &mut basis {
                *coefficient /= k + 1;
            }
        }

        // The polynomial goes on holding for as long as the next differences are zero.
        let spare = differences.iter().rev().take_while(|d| d.is_zero()).count();
        Some(Fit {
            formula: polynomial_in_lowest_terms(numerator, scale),
            from: self.end - needed - spare,
            spare,
        })
    }

    /// Fits the recurrence with whole coefficients that the last `2 * order` terms fix, if they fix one.
    fn fit_recurrence(&self, order: usize) -> Option<Fit> {
        // Each run of `order + 1` terms is one equation, with its last term as the right side.
        let runs = self.values.windows(order + 1);
        let first_equation = runs.len().checked_sub(order)?;
        let equations = runs.clone().skip(first_equation).map(<[_]>::to_vec);
        let mut coefficients = solve_in_integers(equations.collect())?;

        let mut holding = 0;
        for run in runs.rev() {
            let predicted: BigInt = coefficients.iter().zip(run).map(|(c, term)| c * term).sum();
            if predicted != run[order] {
                break;
            }
            holding += 1;
        }

        // The equations have the earliest term first, and a formula has it last.
        coefficients.reverse();
        Some(Fit {
            formula: Formula::Recurrence { coefficients },
            from: self.end - holding,
            spare: holding - order,
        })
    }
}

/// The first of the fits with the most spare terms, if it has enough of them.
fn best_supported(fits: impl Iterator<Item = Fit>) -> Option<Fit> {
    let mut best = None;
    let mut spare_needed = FEWEST_SPARE;
    for fit in fits {
        if fit.spare >= spare_needed {
            spare_needed = fit.spare + 1;
            best = Some(fit);
        }
    }
    best
}

fn differences_of(values: &[BigInt]) -> Vec<BigInt> {
    values.windows(2).map(|pair| &pair[1] - &pair[0]).collect()
}

/// A polynomial in n, multiplied by n − `root`. The coefficient of n^k is at index k.
fn times_n_minus(polynomial: &[BigInt], root: usize) -> Vec<BigInt> {
    let mut product = vec![BigInt::zero(); polynomial.len() + 1];
    for (power, coefficient) in polynomial.iter().enumerate() {
        product[power + 1] += coefficient;
        product[power] -= coefficient * root;
    }
    product
}

fn polynomial_in_lowest_terms(mut numerator: Vec<BigInt>, denominator: BigInt) -> Formula {
    let mut common = denominator.clone();
    for coefficient in &numerator {
        common = common.gcd(coefficient);
    }
    for coefficient in &mut numerator {
        *coefficient /= &common;
    }
    Formula::Polynomial {
        numerator,
        denominator: denominator / common,
    }
}
