//! Many hands, as they cross from Python.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use seesaw_swap::Hand;
use seesaw_swap::hand::Reading;

use crate::values::{self, HandError};

/// A batch of hands.
#[derive(FromPyObject)]
pub enum Batch {
    Array(Array),
    List(Vec<Vec<u32>>),
}

/// Some rows of an array: the attributes of `seesaw_swap._batches.ArrayBatch`.
#[derive(FromPyObject)]
pub struct Array {
    /// The cards as native 64-bit integers, row after row.
    cards: PyBackedBytes,
    rows: usize,
    columns: usize,
    /// The number of the first of these rows in the caller's array.
    first_row: usize,
}

impl Batch {
    pub fn len(&self) -> usize {
        match self {
            Self::Array(array) => array.rows,
            Self::List(hands) => hands.len(),
        }
    }

    /// The hand in one row. This needs no GIL.
    pub fn hand(&self, row: usize) -> PyResult<Hand> {
        match self {
            Self::Array(array) => array.hand(row),
            Self::List(hands) => values::hand(hands[row].clone()),
        }
    }

    pub fn hands(&self, py: Python<'_>) -> PyResult<Vec<Hand>> {
        py.detach(|| (0..self.len()).map(|row| self.hand(row)).collect())
    }
}

impl Array {
    fn hand(&self, row: usize) -> PyResult<Hand> {
        let (all_cards, _) = self.cards.as_chunks();
        let cards = all_cards.iter().skip(row * self.columns).take(self.columns);
        let numbers = cards.map(|&bytes| i64::from_ne_bytes(bytes));
        Reading::new()
            .numbers(numbers)
            .map_err(|fault| HandError::new_err(format!("row {}: {fault}", self.first_row + row)))
    }
}
