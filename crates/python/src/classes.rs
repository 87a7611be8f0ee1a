//! Classes: their counts, their members and their labels.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use seesaw_swap::Job;
use seesaw_swap::classes::{self, Count, RefinedCount, Request};
use seesaw_swap::report::{ClassCounts, Format, Printer};

use crate::batch::Batch;
use crate::job::{Limits, lock};
use crate::values::{self, fields, raise};

/// Fewer rows than this are not worth a thread.
const FEWEST_ROWS: usize = 2048;

/// Counts the classes of each number of cards in a range, and calls `found` with each count.
///
/// With a statistic and a least size in `by`, it passes the count by that statistic too.
#[pyfunction]
pub fn count_classes(
    py: Python<'_>,
    cards: (usize, usize),
    rule: &str,
    wanted: (&str, Option<&str>, bool, bool),
    by: Option<(&str, u64)>,
    found: Py<PyAny>,
    job: Limits,
) -> PyResult<()> {
    let (first, last) = cards;
    let (quantity, method, sizes, only_quantity) = wanted;
    let rule = values::rule(rule)?;
    let quantity = quantity.parse().map_err(raise)?;
    let method = method.map(str::parse).transpose().map_err(raise)?;
    let request = Request::new(first..=last, &rule)
        .quantity(quantity)
        .method(method)
        .sizes(sizes)
        .only_quantity(only_quantity);
    let by = match by {
        Some((statistic, min_size)) => Some((statistic.parse().map_err(raise)?, min_size)),
        None => None,
    };
    let found = &found;
    job.run_calling(py, |job, caller| {
        let pass_on = |count: Count, refined: Option<RefinedCount>| {
            caller.call(move |py| {
                found.call1(py, (fields(py, &count)?, fields(py, &refined)?))?;
                Ok(())
            })
        };
        match by {
            Some((statistic, min_size)) => {
                request.for_each_by(statistic, min_size, job, |count, refined| {
                    pass_on(count, Some(refined))
                })
            }
            None => request.for_each(job, |count| pass_on(count, None)),
        }
    })
}

/// One quantity for each number of cards in a range, as a b-file that names the command for it.
#[pyfunction]
pub fn bfile(
    py: Python<'_>,
    cards: (usize, usize),
    rule: &str,
    quantity: &str,
    job: Limits,
) -> PyResult<String> {
    let (first, last) = cards;
    let rule = values::rule(rule)?;
    let quantity = quantity.parse().map_err(raise)?;
    let request = Request::new(first..=last, &rule)
        .quantity(quantity)
        .only_quantity(true);
    let found = job.run(py, |job| request.run(job))?;

    let command = format!(
        "seesaw classes {first}..{last} --rule '{rule}' --quantity {quantity} --format bfile"
    );
    let mut text = Vec::new();
    let job = Job::new();
    let mut printer = Printer::new(Format::Bfile, &mut text, &job).command(&command);
    let mut counts = ClassCounts::new(first..=last, &rule, quantity);
    for count in found {
        counts.push(count);
        let printed = printer.print(&counts);
        printed.map_err(|error| PyValueError::new_err(error.to_string()))?;
    }
    Ok(String::from_utf8(text)?)
}

/// The least member and the size of a hand's class, or else its normal form.
#[pyfunction]
pub fn class_of(py: Python<'_>, hand: Vec<u32>, rule: &str, job: Limits) -> PyResult<Py<PyAny>> {
    let hand = values::hand(hand)?;
    let rule = values::rule(rule)?;
    let class = job.run(py, |job| classes::summary_of(&hand, &rule, job))?;
    fields(py, &class)
}

/// The hands of a hand's class.
#[pyfunction]
pub fn members_of(py: Python<'_>, hand: Vec<u32>, rule: &str, job: Limits) -> PyResult<Members> {
    let hand = values::hand(hand)?;
    let rule = values::rule(rule)?;
    let members = job.run(py, |job| classes::members_of(&hand, &rule, job))?;
    Ok(Members(Mutex::new(members)))
}

/// Whether two hands are in one class.
#[pyfunction]
pub fn equivalent(
    py: Python<'_>,
    a: Vec<u32>,
    b: Vec<u32>,
    rule: &str,
    job: Limits,
) -> PyResult<bool> {
    let a = values::hand(a)?;
    let b = values::hand(b)?;
    let rule = values::rule(rule)?;
    job.run(py, |job| classes::equivalent(&a, &b, &rule, job))
}

/// An iterator over the hands of one class.
#[pyclass(frozen, module = "seesaw_swap._engine")]
pub struct Members(Mutex<classes::Members>);

#[pymethods]
impl Members {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self) -> Option<Vec<u32>> {
        lock(&self.0).next().map(|hand| hand.cards().collect())
    }
}

/// All the classes of one number of cards.
#[pyclass(frozen, module = "seesaw_swap._engine")]
pub struct Partition(classes::Partition);

#[pymethods]
impl Partition {
    #[new]
    fn new(py: Python<'_>, n: usize, rule: &str, job: Limits) -> PyResult<Self> {
        let rule = values::rule(rule)?;
        job.run(py, |job| classes::Partition::new(n, &rule, job))
            .map(Self)
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn at(&self, py: Python<'_>, label: usize) -> PyResult<Py<PyAny>> {
        fields(py, &self.0.class(label))
    }

    fn label(&self, hand: Vec<u32>) -> PyResult<usize> {
        self.0.label(&values::hand(hand)?).map_err(raise)
    }

    /// The labels as native 64-bit integers. Reading a row costs more than labelling it, so each thread does
    /// both. A batch takes milliseconds, and Ctrl-C is noticed between batches.
    fn labels(&self, py: Python<'_>, batch: Batch, job: Limits) -> PyResult<Vec<u8>> {
        let mut labels = vec![[0; 8]; batch.len()];
        py.detach(|| self.label_on_threads(&batch, &mut labels, job.threads()))?;
        Ok(labels.into_flattened())
    }

    fn members(&self, py: Python<'_>, label: usize, job: Limits) -> PyResult<Members> {
        let members = job.run(py, |job| self.0.members(label, job))?;
        Ok(Members(Mutex::new(members)))
    }
}

impl Partition {
    /// A job would start a pool for each batch, which is slower. This thread takes the first share itself.
    fn label_on_threads(
        &self,
        batch: &Batch,
        labels: &mut [[u8; 8]],
        threads: usize,
    ) -> PyResult<()> {
        let share = batch.len().div_ceil(threads).max(FEWEST_ROWS);
        let (own, rest) = labels.split_at_mut(share.min(batch.len()));
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for (index, labels) in rest.chunks_mut(share).enumerate() {
                let first_row = (index + 1) * share;
                let work = move || self.label_rows(batch, first_row, labels);
                workers.push(thread::Builder::new().spawn_scoped(scope, work)?);
            }
            self.label_rows(batch, 0, own)?;
            for worker in workers {
                worker.join().unwrap_or_else(|panic| resume_unwind(panic))?;
            }
            Ok(())
        })
    }

    fn label_rows(&self, batch: &Batch, first_row: usize, labels: &mut [[u8; 8]]) -> PyResult<()> {
        for (row, bytes) in (first_row..).zip(labels) {
            let label = self.0.label(&batch.hand(row)?).map_err(raise)?;
            *bytes = (label as i64).to_ne_bytes();
        }
        Ok(())
    }
}
