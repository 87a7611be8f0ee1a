//! Solving, checking and dealing.

use pyo3::prelude::*;
use seesaw_swap::Hand;
use seesaw_swap::game::deal::{Dealer, Pick};
use seesaw_swap::game::{review, words};
use seesaw_swap::solve::{self, Solution};

use crate::job::Limits;
use crate::values::{self, Batch, fields, raise};

/// The distance that stands for a lost hand.
const LOST: i64 = -1;
/// The distance that stands for one that was not proved within the limits.
const UNPROVED: i64 = -2;

/// A solution's fields but for its moves, then the moves, and the verdict in words.
type Parts = (Py<PyAny>, Vec<u8>, String);

/// A solver for one rule and one target, with the tables that it has built.
#[pyclass(frozen, module = "seesaw_swap._engine")]
pub struct Solver(solve::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(rule: &str, to: Option<Vec<u32>>, quick: bool) -> PyResult<Self> {
        let solver = solve::Solver::new(&values::rule(rule)?).quick(quick);
        Ok(Self(solver.to(to.map(values::hand).transpose()?)))
    }

    fn solve(&self, py: Python<'_>, batch: Batch, job: Limits) -> PyResult<Vec<Parts>> {
        let hands = batch.hands(py)?;
        let solutions = job.run(py, |job| Ok(self.0.solve_all(&hands, job)))?;
        solutions
            .into_iter()
            .map(|solution| parts(py, solution.map_err(raise)?))
            .collect()
    }

    fn distances(&self, py: Python<'_>, batch: Batch, job: Limits) -> PyResult<Vec<u8>> {
        let distance = |solution: Solution| match solution.distance() {
            Some(length) => length as i64,
            _ if solution.solvable == Some(false) => LOST,
            _ => UNPROVED,
        };
        let hands = batch.hands(py)?;
        job.run(py, move |job| {
            let distances = self
                .0
                .solve_all(&hands, job)
                .into_iter()
                .map(|solution| solution.map(distance));
            Ok(distances
                .map(|distance| distance.map(i64::to_ne_bytes))
                .collect::<Result<Vec<_>, _>>()?
                .into_flattened())
        })
    }

    fn review(&self, py: Python<'_>, hands: Vec<Vec<u32>>, job: Limits) -> PyResult<Py<PyAny>> {
        let hands: Vec<Hand> = hands
            .into_iter()
            .map(values::hand)
            .collect::<PyResult<_>>()?;
        fields(
            py,
            &job.run(py, |job| review::review(&hands, &self.0, job))?,
        )
    }

    fn options(&self, py: Python<'_>, hand: Vec<u32>, job: Limits) -> PyResult<Py<PyAny>> {
        let hand = values::hand(hand)?;
        fields(
            py,
            &job.run(py, |job| review::choices(&hand, &self.0, job))?
                .moves,
        )
    }
}

/// Millions of moves would not fit as dictionaries, so they cross as 32-bit numbers: for each move, its
/// positions and then its cards, both padded with zeros to the length of the rule's longest pattern.
fn parts(py: Python<'_>, mut solution: Solution) -> PyResult<Parts> {
    let (verdict, width) = (words::verdict(&solution), solution.rule.longest_pattern());
    let mut bytes = Vec::with_capacity(solution.moves.len() * width * 8);
    for played in std::mem::take(&mut solution.moves) {
        let positions = played
            .positions()
            .map(|place| place as u32)
            .chain(std::iter::repeat(0))
            .take(width);
        let cards = played.cards().chain(std::iter::repeat(0)).take(width);
        positions
            .chain(cards)
            .for_each(|number| bytes.extend(number.to_ne_bytes()));
    }
    Ok((fields(py, &solution)?, bytes, verdict))
}

/// The move between two hands in words, or why there is none.
#[pyfunction]
pub fn describe(before: Vec<u32>, after: Vec<u32>, rule: &str) -> PyResult<String> {
    let (before, rule) = (values::hand(before)?, values::rule(rule)?);
    let played = words::step(&before, &values::hand(after)?, &rule);
    Ok(played.map_or_else(
        |reason| reason.to_string(),
        |played| words::describe(&before, &played, &rule),
    ))
}

/// A seed's deals, from the first of `indices` up to the second.
#[pyfunction]
pub fn deal(
    py: Python<'_>,
    n: usize,
    rule: &str,
    pick: &str,
    seed: u64,
    indices: (u64, u64),
    job: Limits,
) -> PyResult<Py<PyAny>> {
    let rule = values::rule(rule)?;
    let pick = match pick {
        "winnable" => Pick::Winnable,
        "any" => Pick::Any,
        difficulty => Pick::Graded(difficulty.parse().map_err(raise)?),
    };
    let deals = job.run(py, |job| {
        let dealer = Dealer::new(n, &rule, job)?;
        (indices.0..indices.1)
            .map(|index| dealer.deal(pick, seed, index, job))
            .collect::<Result<Vec<_>, _>>()
    });
    fields(py, &deals?)
}
