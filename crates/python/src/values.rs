//! Hands, rules, results and errors, on their way between Rust and Python.

use pyo3::exceptions::{PyKeyboardInterrupt, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use seesaw_swap::hand::{HandError as Fault, Notation, Reading, Remedy};
use seesaw_swap::rule::{Part, Setting};
use seesaw_swap::{Error, Hand, Result, Rule};
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::import_exception!(seesaw_swap._errors, HandError);
pyo3::import_exception!(seesaw_swap._errors, RuleError);
pyo3::import_exception!(seesaw_swap._errors, StorageError);
pyo3::import_exception!(seesaw_swap._errors, TooLargeError);

/// The exception for an error.
pub fn raise(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Hand(fault) => HandError::new_err(explain(&fault)),
        Error::Rule(_) => RuleError::new_err(message),
        Error::Limit(_) | Error::Memory { .. } => TooLargeError::new_err(message),
        Error::Storage { .. } => StorageError::new_err(message),
        Error::TimedOut => PyTimeoutError::new_err(message),
        Error::Cancelled => PyKeyboardInterrupt::new_err(()),
        _ => PyValueError::new_err(message),
    }
}

fn explain(fault: &Fault) -> String {
    let advice = match fault.remedy() {
        Some(Remedy::RowOrCycles) => "; choose with Hand(text, notation='row') or 'cycles'",
        Some(Remedy::CyclesFromOneOrZero) => {
            "; choose with Hand(text, notation='cycles') or 'cycles-from-zero'"
        }
        Some(Remedy::Relabel) => " (Hand(cards, relabel=True) accepts cards with gaps)",
        Some(Remedy::Degree) => "; give it with Hand(text, degree=n)",
        _ => "",
    };
    format!("{fault}{advice}")
}

/// A result as the dictionary of its JSON fields.
pub fn fields(py: Python<'_>, result: &impl Serialize) -> PyResult<Py<PyAny>> {
    Ok(pythonize::pythonize(py, result)?.unbind())
}

/// A value as text that another process of this release can read.
pub fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyValueError::new_err(error.to_string()))
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| PyValueError::new_err(error.to_string()))
}

pub fn hand(cards: Vec<u32>) -> PyResult<Hand> {
    Hand::new(cards).map_err(|fault| raise(fault.into()))
}

pub fn rule(text: &str) -> PyResult<Rule> {
    text.parse::<Rule>().map_err(|fault| raise(fault.into()))
}

/// The cards of the hand that `text` spells.
#[pyfunction]
pub fn read_hand(
    text: &str,
    notation: Option<&str>,
    relabel: bool,
    degree: Option<usize>,
) -> PyResult<Vec<u32>> {
    let notation = match notation {
        None => None,
        Some("row") => Some(Notation::Row),
        Some("cycles") => Some(Notation::Cycles),
        Some("cycles-from-zero") => Some(Notation::CyclesFromZero),
        Some(_) => {
            let message = "notation should be 'row', 'cycles' or 'cycles-from-zero'";
            return Err(PyValueError::new_err(message));
        }
    };
    let reading = Reading::new()
        .notation(notation)
        .relabel(relabel)
        .degree(degree);
    cards(reading.hand(text))
}

/// The cards of the hand with this row, which may count from 0.
#[pyfunction]
pub fn read_numbers(numbers: Vec<i64>, relabel: bool) -> PyResult<Vec<u32>> {
    cards(Reading::new().relabel(relabel).numbers(numbers))
}

fn cards(read: Result<Hand, Fault>) -> PyResult<Vec<u32>> {
    let hand = read.map_err(|fault| raise(fault.into()))?;
    Ok(hand.cards().collect())
}

/// A hand as text.
#[pyfunction]
pub fn write_hand(cards: Vec<u32>) -> PyResult<String> {
    Ok(hand(cards)?.to_string())
}

/// The one spelling of a rule.
#[pyfunction]
pub fn read_rule(text: &str) -> PyResult<String> {
    Ok(rule(text)?.to_string())
}

/// The name of a rule, if it has one.
#[pyfunction]
pub fn rule_name(text: &str) -> PyResult<Option<&'static str>> {
    Ok(rule(text)?.name())
}

/// A part's patterns, and the places of its dashes.
type PartFields = (Vec<Vec<u32>>, Vec<usize>);

/// A rule's parts and its setting.
#[pyfunction]
pub fn rule_parts(text: &str) -> PyResult<(Vec<PartFields>, String)> {
    let rule = rule(text)?;
    let mut parts = Vec::new();
    for part in rule.parts() {
        let patterns = part
            .patterns()
            .iter()
            .map(|pattern| pattern.cards().cards().collect());
        parts.push((patterns.collect(), part.dashes()));
    }
    Ok((parts, rule.setting().to_string()))
}

/// The one spelling of the rule with these parts. Without a setting, their dashes decide it.
#[pyfunction]
pub fn build_rule(parts: Vec<PartFields>, setting: Option<&str>) -> PyResult<String> {
    let setting = match setting {
        Some(name) => self::setting(name)?,
        None => Setting::Dashed,
    };
    let mut built = Vec::new();
    for (patterns, dashes) in parts {
        let patterns = patterns
            .into_iter()
            .map(hand)
            .collect::<PyResult<Vec<_>>>()?;
        let part = Part::new(patterns).and_then(|part| part.with_dashes(dashes));
        built.push(part.map_err(|fault| raise(fault.into()))?);
    }
    let rule = Rule::new(built, setting).map_err(|fault| raise(fault.into()))?;
    Ok(rule.to_string())
}

pub fn setting(name: &str) -> PyResult<Setting> {
    name.parse::<Setting>()
        .map_err(|fault| PyValueError::new_err(fault.to_string()))
}
