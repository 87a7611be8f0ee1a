//! The see-saw game's own results, and worksheets.

use pyo3::prelude::*;
use seesaw_swap::draw::worksheet::{self as sheets, SheetOptions, Worksheet};
use seesaw_swap::game::bet as bar_bet;
use seesaw_swap::game::strategy::{compare, usual_sample};
use seesaw_swap::report::ProofSummary;
use seesaw_swap::solve::{Solver, proof};
use seesaw_swap::{Rule, explain};

use crate::job::Limits;
use crate::values::{self, fields, raise};

#[pyfunction]
pub fn answers(py: Python<'_>, job: Limits) -> PyResult<Py<PyAny>> {
    fields(py, &job.run(py, explain::answers::answers)?)
}

#[pyfunction]
pub fn bet(py: Python<'_>, job: Limits) -> PyResult<Py<PyAny>> {
    fields(py, &job.run(py, bar_bet::bet)?)
}

#[pyfunction]
pub fn takings(py: Python<'_>, hand: Vec<u32>, job: Limits) -> PyResult<Py<PyAny>> {
    let hand = values::hand(hand)?;
    let takings = job.run(py, |job| {
        let job = job.clone().with_time_limit(bar_bet::USUAL_TIME_LIMIT);
        bar_bet::takings(&hand, &Solver::new(&Rule::seesaw()), &job)
    })?;
    fields(py, &takings)
}

#[pyfunction]
pub fn prove(py: Python<'_>, job: Limits) -> PyResult<Py<PyAny>> {
    let tallies = job.run(py, proof::prove)?;
    fields(py, &ProofSummary::new(&tallies))
}

#[pyfunction]
pub fn proof_cases(py: Python<'_>, misplaced: usize, job: Limits) -> PyResult<Py<PyAny>> {
    fields(py, &job.run(py, |job| proof::cases(misplaced, job))?)
}

#[pyfunction]
pub fn strategies(
    py: Python<'_>,
    n: usize,
    mut sample: Option<u64>,
    every_hand: bool,
    seed: u64,
    job: Limits,
) -> PyResult<Py<PyAny>> {
    if sample.is_none() && !every_hand {
        sample = usual_sample(n);
    }
    let comparison = job.run(py, |job| compare(n, sample, seed, job))?;
    fields(py, &comparison)
}

/// The hands of a sheet.
#[derive(FromPyObject)]
pub enum Hands {
    Chosen(Vec<Vec<u32>>),
    /// The cards in a hand, the number of hands, and the seed.
    Dealt(usize, usize, u64),
}

/// A sheet's title, the address of the page, and whether it has a key.
type Choices = (String, String, bool);

fn sheet_options((title, address, has_key): Choices) -> PyResult<SheetOptions> {
    let options = SheetOptions::new().with_key(has_key);
    let options = options.with_title(&title).map_err(raise)?;
    options.with_address(&address).map_err(raise)
}

/// A worksheet's fields, and its HTML.
#[pyfunction]
pub fn worksheet(
    py: Python<'_>,
    hands: Hands,
    rule: &str,
    choices: Choices,
    job: Limits,
) -> PyResult<(Py<PyAny>, String)> {
    let rule = values::rule(rule)?;
    let options = sheet_options(choices)?;
    let sheet = match hands {
        Hands::Dealt(n, count, seed) => {
            job.run(py, |job| Worksheet::graded(n, count, &rule, seed, job))?
        }
        Hands::Chosen(rows) => {
            let hands = rows
                .into_iter()
                .map(values::hand)
                .collect::<PyResult<_>>()?;
            job.run(py, |job| Worksheet::of(hands, &rule, job))?
        }
    };
    let sheet = sheet.with_options(options);
    Ok((fields(py, &sheet)?, sheet.html()))
}

#[pyfunction]
pub fn islands_sheet(
    py: Python<'_>,
    rule: &str,
    choices: Choices,
    job: Limits,
) -> PyResult<String> {
    let rule = values::rule(rule)?;
    let options = sheet_options(choices)?;
    job.run(py, |job| sheets::islands_sheet(&rule, &options, job))
}
