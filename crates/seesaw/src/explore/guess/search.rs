//! The order in which formulas are tried. The plainest kind that fits is the one that is told.

use num_bigint::BigInt;

use super::evidence;
use super::fit::{self, Fit};
use super::formula::Formula;
use super::reciprocal::{from_zero, reciprocal};
use super::roots::closed_shape;
use super::shape;
use super::terms::{PREDICTED, Terms};

/// A formula with enough evidence.
pub(super) struct Finding {
    pub formula: Formula,
    /// The least n from which it holds.
    pub from: i64,
    /// How many terms agree with it, beyond those needed to find it.
    pub spare: usize,
    /// The terms that it predicts.
    pub next: Vec<BigInt>,
}

impl From<Fit> for Finding {
    fn from(fit: Fit) -> Self {
        Self {
            formula: Formula::Direct(fit.relation),
            from: fit.from,
            spare: fit.spare,
            next: fit.next,
        }
    }
}

/// The plainest formula, if any fits. One that solves a recurrence is followed by that recurrence.
pub(super) fn findings(terms: &Terms) -> Vec<Finding> {
    let simple = simple_fits(terms);
    if !simple.is_empty() {
        return simple.into_iter().map(Finding::from).collect();
    }
    let finding = by_parity(terms, simple_fit)
        .or_else(|| polynomial_recurrence(terms).map(Finding::from))
        .or_else(|| by_parity(terms, any_fit))
        .or_else(|| by_reciprocal(terms));
    Vec::from_iter(finding)
}

/// The fits that need no polynomial as a coefficient, as [`findings`] orders them.
fn simple_fits(terms: &Terms) -> Vec<Fit> {
    if let Some(polynomial) = fit::best(&shape::polynomials(), terms) {
        return vec![polynomial];
    }
    if let Some(known) = fit::best(&shape::known_sequences(), terms) {
        return vec![known];
    }
    if let Some(recurrence) = fit::best(&shape::constant_recurrences(), terms) {
        let mut fits = Vec::from_iter(solved(&recurrence, terms));
        fits.push(recurrence);
        return fits;
    }
    Vec::from_iter(fit::best(&shape::partial_sums(), terms))
}

/// The closed form of a recurrence with constant coefficients. It has only the recurrence's evidence.
fn solved(recurrence: &Fit, terms: &Terms) -> Option<Fit> {
    let shape = closed_shape(&recurrence.relation)?;
    let closed = fit::fit(&shape, 0, terms)?;
    Some(Fit {
        spare: recurrence.spare,
        ..closed
    })
}

fn simple_fit(terms: &Terms) -> Option<Fit> {
    simple_fits(terms).into_iter().next()
}

fn polynomial_recurrence(terms: &Terms) -> Option<Fit> {
    fit::best(&shape::polynomial_recurrences(), terms)
}

fn any_fit(terms: &Terms) -> Option<Fit> {
    simple_fit(terms).or_else(|| polynomial_recurrence(terms))
}

/// One formula for the even terms and one for the odd, each found by `fit_half`.
fn by_parity(terms: &Terms, fit_half: fn(&Terms) -> Option<Fit>) -> Option<Finding> {
    let even = fit_half(&terms.half(0)?)?;
    let odd = fit_half(&terms.half(1)?)?;

    let end = terms.indices().end;
    let mut next = Vec::new();
    for ahead in 0..PREDICTED {
        let half = if (end + ahead as i64) % 2 == 0 {
            &even
        } else {
            &odd
        };
        next.push(half.next[ahead / 2].clone());
    }
    // The n just before the later start belongs to the other half, which already holds there.
    let later_start = i64::max(2 * even.from, 2 * odd.from + 1);
    Some(Finding {
        from: later_start - 1,
        spare: even.spare + odd.spare,
        next,
        formula: Formula::ByParity {
            even: even.relation,
            odd: odd.relation,
        },
    })
}

/// A formula for the reciprocal of the exponential generating function.
fn by_reciprocal(terms: &Terms) -> Option<Finding> {
    let mut values = reciprocal(&from_zero(terms)?, 2 * terms.most_bits)?;
    let of_reciprocal = Terms::new(0, values.clone())?;
    let fit = any_fit(&of_reciprocal)?;
    if !evidence::supports_reciprocal(&of_reciprocal, fit.spare) {
        return None;
    }
    let initial = values[..fit.from as usize].to_vec();
    values.extend(fit.next);
    Some(Finding {
        from: terms.indices().start,
        spare: fit.spare,
        next: reciprocal(&values, u64::MAX)?.split_off(terms.indices().end as usize),
        formula: Formula::Reciprocal {
            initial,
            relation: fit.relation,
        },
    })
}
