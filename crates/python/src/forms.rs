//! Normal forms, their certificates, and the avoiders of patterns.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use seesaw_swap::classes::{self, Order, OrderChoice, Pattern};
use seesaw_swap::read::read_certificate;
use seesaw_swap::report::Verification;

use crate::job::Limits;
use crate::values::{self, fields, raise};

/// A pattern's cards, its dashes, and whether its ranks must be consecutive.
type BasisPattern = (Vec<u32>, Vec<usize>, bool);

/// The statement of a theorem, and its certificate.
type Proof = (String, String);

/// The fields of the result, its patterns with the setting spelt out, and the proof if there is one.
#[pyfunction]
pub fn forms(
    py: Python<'_>,
    n: usize,
    rule: &str,
    order: Option<&str>,
    job: Limits,
) -> PyResult<(Py<PyAny>, Vec<BasisPattern>, Option<Proof>)> {
    let rule = values::rule(rule)?;
    let choice = match order {
        Some(name) => name.parse().map_err(raise)?,
        None => OrderChoice::Only(Order::Lexicographic),
    };
    let forms = job.run(py, |job| classes::forms(n, &rule, choice, job))?;
    let setting = rule.setting();
    let mut basis = Vec::new();
    for reduction in &forms.avoided {
        let cards = reduction.pattern.cards().collect();
        basis.push((
            cards,
            reduction.gaps(setting),
            setting.needs_adjacent_values(),
        ));
    }
    let theorem = forms.theorem.as_ref();
    let proof = theorem.map(|theorem| (theorem.to_string(), theorem.certificate().to_json()));
    Ok((fields(py, &forms)?, basis, proof))
}

/// The checker's verdict on the certificate with this text.
#[pyfunction]
pub fn verify(py: Python<'_>, certificate: &str, job: Limits) -> PyResult<Py<PyAny>> {
    let certificate = read_certificate(certificate.as_bytes())
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    let verification = job.run(py, |job| Verification::of(certificate, job))?;
    fields(py, &verification)
}

/// The numbers of avoiders of 0 to `n` cards, in decimal.
#[pyfunction]
pub fn count_avoiders(
    py: Python<'_>,
    n: usize,
    basis: Vec<(Vec<u32>, Vec<usize>)>,
    job: Limits,
) -> PyResult<Vec<String>> {
    let mut patterns = Vec::new();
    for (cards, dashes) in basis {
        patterns.push(pattern(cards, dashes)?);
    }
    let counts = job.run(py, |job| classes::count_avoiders(n, &patterns, job))?;
    Ok(counts.iter().map(ToString::to_string).collect())
}

/// The same for patterns in neighbouring places and consecutive ranks.
#[pyfunction]
pub fn count_interval_avoiders(
    py: Python<'_>,
    n: usize,
    basis: Vec<Vec<u32>>,
    job: Limits,
) -> PyResult<Vec<String>> {
    let patterns: Vec<_> = basis
        .into_iter()
        .map(values::hand)
        .collect::<PyResult<_>>()?;
    let counts = job.run(py, |job| {
        classes::count_interval_avoiders(n, &patterns, job)
    })?;
    Ok(counts.iter().map(ToString::to_string).collect())
}

/// A pattern as text, with its dashes.
#[pyfunction]
pub fn write_pattern(cards: Vec<u32>, dashes: Vec<usize>) -> PyResult<String> {
    Ok(pattern(cards, dashes)?.to_string())
}

fn pattern(cards: Vec<u32>, dashes: Vec<usize>) -> PyResult<Pattern> {
    Pattern::new(values::hand(cards)?, dashes).map_err(raise)
}
