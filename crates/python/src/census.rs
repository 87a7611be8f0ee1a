//! The census, on this machine or as tasks for others.

use pyo3::prelude::*;
use seesaw_swap::census::{Report, Request, Task};

use crate::job::{Caller, Limits};
use crate::values::{self, fields, from_json, to_json};

/// Takes a census, and gives its fields with its mean.
///
/// `listed` is how many hands to list from the greatest distance, and from every distance. With a
/// `cluster`, each level is cut into that many pieces, and its function is called with the distance and
/// the tasks, to return their reports. Tasks and reports cross as JSON.
#[pyfunction]
pub fn census(
    py: Python<'_>,
    n: usize,
    rule: &str,
    start: Option<Vec<u32>>,
    listed: (usize, usize),
    cluster: Option<(usize, Py<PyAny>)>,
    job: Limits,
) -> PyResult<(Py<PyAny>, f64)> {
    let rule = values::rule(rule)?;
    let start = start.map(values::hand).transpose()?;
    let (farthest, sample) = listed;
    let request = Request::new(n, &rule)
        .farthest(farthest)
        .sample(sample)
        .start(start);
    let census = job.run_calling(py, |job, caller| match &cluster {
        None => request.run(job),
        Some((pieces, execute)) => request.run_on(job, *pieces, |tasks| {
            run_on_cluster(tasks.to_vec(), execute, caller)
        }),
    })?;
    Ok((fields(py, &census)?, census.mean()))
}

fn run_on_cluster<'a>(
    tasks: Vec<Task>,
    execute: &'a Py<PyAny>,
    caller: &Caller<'a>,
) -> seesaw_swap::Result<Vec<Report>> {
    caller.call(move |py| {
        let distance = tasks.first().map(Task::distance);
        let texts = tasks.iter().map(to_json).collect::<PyResult<Vec<_>>>()?;
        let reports: Vec<String> = execute.call1(py, (distance, texts))?.extract(py)?;
        reports.iter().map(|report| from_json(report)).collect()
    })
}

/// Runs one task of a level, and gives its report.
#[pyfunction]
pub fn run_task(py: Python<'_>, task: &str, job: Limits) -> PyResult<String> {
    let task: Task = from_json(task)?;
    let report = job.run(py, |job| task.run(job))?;
    to_json(&report)
}
