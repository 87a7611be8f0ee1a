//! The order in which formulas are tried. The plainest kind that fits is the one that is told.

use num_bigint::BigInt;

use super::evidence;
use super::expression::Formula;
use super::fit::{self, Fit};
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

/// A search for the formulas of one kind.
type Kind = fn(&Terms) -> Vec<Finding>;

/// The kinds of formula, the plainest first.
const KINDS: [Kind; 8] = [
    |terms| each(fit::best(&shape::polynomials(), terms)),
    |terms| each(fit::best(&shape::known_sequences(), terms)),
    |terms| each(constant_recurrence(terms)),
    |terms| each(fit::best(&shape::partial_sums(), terms)),
    |terms| each(by_parity(terms, simple_fit)),
    |terms| each(polynomial_recurrence(terms)),
    |terms| each(by_parity(terms, any_fit)),
    |terms| each(by_reciprocal(terms)),
];

fn each(found: impl IntoIterator<Item = impl Into<Finding>>) -> Vec<Finding> {
    found.into_iter().map(Into::into).collect()
}

/// The plainest formula, if any fits. One that solves a recurrence is followed by that recurrence.
///
/// A formula that fits only the later half of the terms, or less, gives way to one that fits more of them
/// and goes on otherwise.
pub(super) fn findings(terms: &Terms) -> Vec<Finding> {
    let middle = terms.indices().start + terms.values().len() as i64 / 2;
    let mut best: Vec<Finding> = Vec::new();
    for kind in KINDS {
        let found = kind(terms);
        let is_better = match (found.first(), best.first()) {
            (Some(new), Some(old)) => new.from < old.from && new.next != old.next,
            (new, _) => new.is_some(),
        };
        if is_better {
            best = found;
        }
        if best.first().is_some_and(|finding| finding.from < middle) {
            break;
        }
    }
    best
}

/// A recurrence with constant coefficients, after its closed form if it has one.
fn constant_recurrence(terms: &Terms) -> Vec<Fit> {
    let Some(recurrence) = fit::best(&shape::constant_recurrences(), terms) else {
        return Vec::new();
    };
    let mut fits = Vec::from_iter(solved(&recurrence, terms));
    fits.push(recurrence);
    fits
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

/// The plainest fit that needs no polynomial as a coefficient.
fn simple_fit(terms: &Terms) -> Option<Fit> {
    fit::best(&shape::polynomials(), terms)
        .or_else(|| fit::best(&shape::known_sequences(), terms))
        .or_else(|| constant_recurrence(terms).into_iter().next())
        .or_else(|| fit::best(&shape::partial_sums(), terms))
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
    let mut of_reciprocal = Terms::new(0, values.clone())?;
    // Leading zeros come after the 1 that a reciprocal begins with.
    if terms.idle > 0 {
        of_reciprocal.idle = 1 + terms.idle;
    }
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
