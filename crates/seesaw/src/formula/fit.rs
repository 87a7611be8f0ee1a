//! Fitting a relation to the last terms of a sequence, and seeing how far back it holds.

use std::cmp::Reverse;

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::elimination::only_solution;
use super::evidence;
use super::relation::{Polynomial, Relation, Summand};
use super::shape::Shape;
use super::terms::Terms;

/// A relation that holds from some n to the last term.
#[derive(Debug, Clone)]
pub(super) struct Fit {
    pub relation: Relation,
    /// The least n from which it holds.
    pub from: i64,
    /// How many terms agree with it, beyond those needed to find it.
    pub spare: usize,
    /// The terms that it predicts.
    pub next: Vec<BigInt>,
}

/// Of the fits that have enough evidence, that with the most spare terms, and then the smallest numbers.
pub(super) fn best(shapes: &[Shape], terms: &Terms) -> Option<Fit> {
    // A relation also fits many larger shapes, whose exact solutions are slow. So the small ones go first.
    let mut by_size: Vec<(usize, &Shape)> = shapes.iter().enumerate().collect();
    by_size.sort_by_key(|(_, shape)| shape.unknowns());

    let mut fits = Vec::new();
    let mut most_spare = 0;
    for (place, shape) in by_size {
        if shape.unknowns() + most_spare > terms.values().len() {
            break;
        }
        if let Some(fit) = supported(shape, terms) {
            most_spare = most_spare.max(fit.spare);
            fits.push((place, fit));
        }
    }
    let merit = |(place, fit): &(usize, Fit)| (Reverse(fit.spare), fit.relation.weight(), *place);
    let (_, best) = fits.into_iter().min_by_key(merit)?;
    Some(best)
}

fn supported(shape: &Shape, terms: &Terms) -> Option<Fit> {
    if !evidence::is_distinctive(shape, terms) {
        return None;
    }
    let fit = fit(shape, evidence::spare_needed(shape, 0, terms), terms)?;
    let earliest_possible = terms.indices().start + shape.order() as i64;
    let exceptions = usize::try_from(fit.from - earliest_possible).unwrap_or(0);
    if fit.spare < evidence::spare_needed(shape, exceptions, terms) {
        return None;
    }
    Some(fit)
}

/// The one relation of this shape that fits the last terms, with at least `spare` of them to spare.
pub(super) fn fit(shape: &Shape, spare: usize, terms: &Terms) -> Option<Fit> {
    let unknowns = shape.unknowns();
    if unknowns + spare + shape.order() > terms.values().len() {
        return None;
    }
    let mut equations = Vec::new();
    for n in terms.indices().rev().take(unknowns + spare) {
        equations.push(equation(shape, n, terms)?);
    }
    let relation = relation_of(shape, only_solution(equations)?)?;

    let holds_at = |&n: &i64| relation.term(n, terms, &[]).as_ref() == terms.get(n);
    let holding = terms.indices().rev().take_while(holds_at).count();
    let agreeing = holding.min(terms.values().len() - terms.idle);
    // An equation also holds where the divisor is zero, but the relation gives no term there.
    if agreeing < unknowns + spare {
        return None;
    }
    Some(Fit {
        from: terms.indices().end - holding as i64,
        spare: agreeing - unknowns,
        next: relation.predict(terms)?,
        relation,
    })
}

/// What multiplies each unknown in "the sum − the divisor × a(n) = 0". The divisor's unknowns come last.
fn equation(shape: &Shape, n: i64, terms: &Terms) -> Option<Vec<BigInt>> {
    let mut entries = Vec::new();
    let mut push_with_powers_of_n = |mut value: BigInt, degree: usize| {
        for _ in 0..degree {
            entries.push(value.clone());
            value *= n;
        }
        entries.push(value);
    };
    for &(factor, degree) in &shape.factors {
        push_with_powers_of_n(factor.at(n, terms, &[])?, degree);
    }
    push_with_powers_of_n(-terms.get(n)?.clone(), shape.divisor_degree);
    Some(entries)
}

/// The relation with these coefficients, unless its divisor is zero.
fn relation_of(shape: &Shape, mut coefficients: Vec<BigInt>) -> Option<Relation> {
    let start_of_divisor = coefficients.len() - (shape.divisor_degree + 1);
    let leading = coefficients[start_of_divisor..]
        .iter()
        .rfind(|coefficient| !coefficient.is_zero())?;
    if leading.is_negative() {
        for coefficient in &mut coefficients {
            *coefficient *= -1;
        }
    }

    let mut unused = coefficients.into_iter();
    let mut summands = Vec::new();
    for &(factor, degree) in &shape.factors {
        let multiplier = Polynomial::new(unused.by_ref().take(degree + 1).collect());
        if !multiplier.is_zero() {
            summands.push(Summand { multiplier, factor });
        }
    }
    Some(Relation {
        summands,
        divisor: Polynomial::new(unused.collect()),
    })
}
