//! Solving linear equations exactly.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

/// The solution of k equations in k unknowns, if there is just one and it is in whole numbers.
///
/// Each row holds an equation's k coefficients and then its right side. The method is Bareiss's
/// elimination, in which each step can be divided exactly by the pivot of the step before. So no
/// fractions arise, and the numbers stay as small as the matrix's minors.
pub(super) fn solve_in_integers(mut rows: Vec<Vec<BigInt>>) -> Option<Vec<BigInt>> {
    let size = rows.len();
    let mut previous_pivot = BigInt::one();
    for column in 0..size {
        let nonzero = (column..size).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, nonzero);
        let pivot_row = rows[column].clone();
        let pivot = &pivot_row[column];
        for (number, row) in rows.iter_mut().enumerate() {
            if number == column {
                continue;
            }
            let factor = row[column].clone();
            for (entry, pivot_entry) in row.iter_mut().zip(&pivot_row) {
                *entry = (&*entry * pivot - pivot_entry * &factor) / &previous_pivot;
            }
        }
        previous_pivot = pivot.clone();
    }

    // Each equation has become: the last pivot, times one unknown, equals the right side.
    let mut solution = Vec::with_capacity(size);
    for row in &rows {
        let right_side = &row[size];
        if !right_side.is_multiple_of(&previous_pivot) {
            return None;
        }
        solution.push(right_side / &previous_pivot);
    }
    Some(solution)
}
