//! Classes: their counts, their members and their labels.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

use pyo3::prelude::*;
use seesaw_swap::classes::{self, Request};

use crate::job::{Limits, lock};
use crate::values::{self, Batch, fields, raise};

/// Counts the classes of each number of cards in a range, and calls `found` with each count.
#[pyfunction]
pub fn count_classes(
    py: Python<'_>,
    cards: (usize, usize),
    rule: &str,
    wanted: (&str, Option<&str>, bool),
    found: Py<PyAny>,
    job: Limits,
) -> PyResult<()> {
    let ((quantity, method, sizes), found) = (wanted, &found);
    let request = Request::new(cards.0..=cards.1, &values::rule(rule)?)
        .quantity(quantity.parse().map_err(raise)?)
        .method(method.map(str::parse).transpose().map_err(raise)?)
        .sizes(sizes);
    job.run_calling(py, |job, caller| {
        request.for_each(job, |count| {
            caller.call(move |py| found.call1(py, (fields(py, &count)?,)).map(drop))
        })
    })
}

/// The least member and the size of a hand's class.
#[pyfunction]
pub fn class_of(py: Python<'_>, hand: Vec<u32>, rule: &str, job: Limits) -> PyResult<Py<PyAny>> {
    let (hand, rule) = (values::hand(hand)?, values::rule(rule)?);
    fields(
        py,
        &job.run(py, |job| classes::class_of(&hand, &rule, job))?,
    )
}

/// The hands of a hand's class.
#[pyfunction]
pub fn members_of(py: Python<'_>, hand: Vec<u32>, rule: &str, job: Limits) -> PyResult<Members> {
    let (hand, rule) = (values::hand(hand)?, values::rule(rule)?);
    Ok(Members(
        job.run(py, |job| classes::members_of(&hand, &rule, job))?
            .into(),
    ))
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
    let (a, b, rule) = (values::hand(a)?, values::hand(b)?, values::rule(rule)?);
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
        const FEWEST_ROWS: usize = 2048;
        let share = batch.len().div_ceil(job.threads()).max(FEWEST_ROWS);
        let mut labels = vec![[0; 8]; batch.len()];
        let fill = |first: usize, labels: &mut [[u8; 8]]| {
            (first..)
                .zip(labels)
                .try_for_each(|(row, label)| -> PyResult<()> {
                    *label = (self.0.label(&batch.hand(row)?).map_err(raise)? as i64).to_ne_bytes();
                    Ok(())
                })
        };
        py.detach(|| {
            thread::scope(|scope| {
                let (own, rest) = labels.split_at_mut(share.min(batch.len()));
                let spawn = |(index, labels)| {
                    thread::Builder::new()
                        .spawn_scoped(scope, move || fill((index + 1) * share, labels))
                };
                let others = rest
                    .chunks_mut(share)
                    .enumerate()
                    .map(spawn)
                    .collect::<Result<Vec<_>, _>>()?;
                fill(0, own)?;
                others
                    .into_iter()
                    .try_for_each(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)))
            })
        })?;
        Ok(labels.into_flattened())
    }

    fn members(&self, py: Python<'_>, label: usize, job: Limits) -> PyResult<Members> {
        Ok(Members(
            job.run(py, |job| self.0.members(label, job))?.into(),
        ))
    }
}
