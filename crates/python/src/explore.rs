//! Surveys and graphs.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use seesaw_swap::explore::graph;
use seesaw_swap::explore::survey::{self, Family, Row};
use seesaw_swap::rule::Setting;

use crate::job::Limits;
use crate::values::{self, fields, from_json, raise, to_json};

/// The rules of a named family, in these settings or else in the paper's.
#[pyfunction]
pub fn family(name: &str, settings: Option<Vec<String>>) -> PyResult<Vec<String>> {
    let read = |name: &String| {
        name.parse::<Setting>()
            .map_err(|fault| PyValueError::new_err(fault.to_string()))
    };
    let settings = settings
        .map(|names| names.iter().map(read).collect::<PyResult<Vec<_>>>())
        .transpose()?;
    let rules = name
        .parse::<Family>()
        .map_err(raise)?
        .rules(settings.as_deref().unwrap_or(Family::SETTINGS));
    Ok(rules.iter().map(ToString::to_string).collect())
}

/// A survey, to be run here or a rule at a time elsewhere. A row crosses to other machines as JSON.
#[pyclass(frozen, module = "seesaw_swap._engine")]
pub struct Survey(survey::Survey);

/// Each row's fields, and its guess in words.
type Rows = Vec<(Py<PyAny>, Option<String>)>;

#[pymethods]
impl Survey {
    #[new]
    fn new(cards: (usize, usize), rules: Vec<String>, quantity: &str) -> PyResult<Self> {
        let rules = rules
            .iter()
            .map(|text| values::rule(text))
            .collect::<PyResult<Vec<_>>>()?;
        Ok(Self(
            survey::Survey::new(cards.0..=cards.1, rules)
                .quantity(quantity.parse().map_err(raise)?),
        ))
    }

    fn run(&self, py: Python<'_>, job: Limits) -> PyResult<Rows> {
        rows(py, &job.run(py, |job| self.0.run(job))?)
    }

    fn tasks(&self) -> Vec<String> {
        self.0
            .representatives()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    fn row(&self, py: Python<'_>, rule: &str, job: Limits) -> PyResult<String> {
        let rule = values::rule(rule)?;
        to_json(&job.run(py, |job| self.0.row(&rule, job))?)
    }

    fn gather(&self, py: Python<'_>, found: Vec<String>) -> PyResult<Rows> {
        rows(
            py,
            &self.0.gather(
                found
                    .iter()
                    .map(|row| from_json(row))
                    .collect::<PyResult<_>>()?,
            ),
        )
    }
}

fn rows(py: Python<'_>, rows: &[Row]) -> PyResult<Rows> {
    rows.iter()
        .map(|row| {
            Ok((
                fields(py, row)?,
                row.guess.as_ref().map(ToString::to_string),
            ))
        })
        .collect()
}

/// The hands and moves of a whole game, or of one class.
#[pyclass(frozen, module = "seesaw_swap._engine")]
pub struct Graph(graph::Graph);

#[derive(FromPyObject)]
enum Scope {
    Game(usize),
    Class(Vec<u32>),
}

#[pymethods]
impl Graph {
    #[new]
    fn new(py: Python<'_>, of: Scope, rule: &str, job: Limits) -> PyResult<Self> {
        let rule = values::rule(rule)?;
        job.run(py, |job| match of {
            Scope::Game(n) => graph::Graph::of_game(n, &rule, job),
            Scope::Class(cards) => {
                graph::Graph::of_class(&seesaw_swap::Hand::new(cards)?, &rule, job)
            }
        })
        .map(Self)
    }

    fn fields(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        fields(py, &self.0)
    }

    fn dot(&self) -> String {
        self.0.dot()
    }

    fn svg(&self, py: Python<'_>, job: Limits) -> PyResult<String> {
        job.run(py, |job| self.0.svg(job))
    }
}
