//! Recognising a sequence from its terms. A match is a guess, never a proof.
//!
//! Each form is fitted to the last terms and then followed backwards, so it may hold only from some n on.
//!
//! ```
//! use seesaw_swap::classes::BigUint;
//! use seesaw_swap::explore::guess::guesses;
//!
//! let terms = [1u32, 2, 4, 8, 14, 22, 32, 44].map(BigUint::from);
//! let best = &guesses(1, &terms)[0];
//! assert_eq!((best.formula.as_str(), best.from, best.spare), ("n^2 - 3*n + 4", 2, 4));
//! ```

use std::fmt;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use serde::{Deserialize, Serialize};

use crate::Rule;

/// Fewer terms than this are not worth a search.
const FEWEST_TERMS: usize = 4;
/// The greatest degree of a polynomial, and order of a recurrence.
const MOST_ORDER: usize = 12;
/// The greatest shift of a known sequence.
const MOST_SHIFT: isize = 6;
/// The fewest spare terms that make a guess worth telling.
const FEWEST_SPARE: usize = 2;

/// A formula that fits the terms from some n to the last.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guess {
    /// What a(n) equals, as in `Catalan(n-1)` or `a(n-1) + a(n-3)`.
    pub formula: String,
    /// The least n from which it holds.
    pub from: usize,
    /// How many terms agree with it, beyond those needed to find it.
    pub spare: usize,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            formula,
            from,
            spare,
        } = self;
        write!(
            f,
            "a(n) = {formula} for n >= {from}, supported by {spare} terms beyond those needed"
        )
    }
}

/// What can be said of a rule's sequence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Leads {
    /// The formulas that fit, the best supported first.
    pub guesses: Vec<Guess>,
    /// The address of a search of the OEIS.
    pub oeis: String,
}

/// The leads for the `terms` that `rule` gives from `first` cards on, unless they are too few to tell.
pub fn leads(rule: &Rule, first: usize, terms: &[BigUint]) -> Option<Leads> {
    // Hands too small for the longest pattern say nothing of what it does.
    let telling = terms.len() >= FEWEST_TERMS && first + terms.len() > rule.longest_pattern();
    telling.then(|| Leads {
        guesses: guesses(first, terms),
        oeis: oeis_link(terms),
    })
}

/// The formulas that fit `terms`, the first of which is a(`first`). The best supported comes first.
pub fn guesses(first: usize, terms: &[BigUint]) -> Vec<Guess> {
    let terms = terms.iter().cloned().map(BigInt::from).collect_vec();
    let best = |fit: &dyn Fn(usize) -> Option<Guess>| {
        (0..=MOST_ORDER)
            .rev()
            .filter_map(fit)
            .filter(|g| g.spare >= FEWEST_SPARE)
            .max_by_key(|g| g.spare)
    };
    let mut found = KNOWN
        .iter()
        .filter_map(|known| known.fit(first, &terms))
        .collect_vec();
    found.extend(best(&|degree| polynomial(first, &terms, degree)));
    // A recurrence adds nothing to a closed form that is as well supported.
    let closed = found.iter().map(|guess| guess.spare).max();
    found.extend(
        best(&|order| recurrence(first, &terms, order)).filter(|guess| Some(guess.spare) > closed),
    );
    found.sort_by_key(|guess| std::cmp::Reverse(guess.spare));
    found
}

/// A search of the OEIS for `terms`. It leaves out a leading run of ones, on which entries differ.
fn oeis_link(terms: &[BigUint]) -> String {
    let ones = terms
        .iter()
        .position(|term| !term.is_one() && !term.is_zero())
        .unwrap_or(0);
    format!(
        "https://oeis.org/search?q={}",
        terms[ones..].iter().take(12).join(",")
    )
}

/// A sequence with a name.
struct Known {
    /// With `#` for the index.
    formula: &'static str,
    start: [u32; 2],
    /// (a, b, c) such that c·s(n) = a·s(n − 1) + b·s(n − 2).
    step: fn(i64) -> (i64, i64, i64),
}

#[rustfmt::skip]
const KNOWN: [Known; 11] = [
    Known { formula: "Fibonacci(#)", start: [0, 1], step: |_| (1, 1, 1) },
    Known { formula: "Catalan(#)", start: [1, 1], step: |n| (4 * n - 2, 0, n + 1) },
    Known { formula: "binomial(2*(#), #)", start: [1, 2], step: |n| (4 * n - 2, 0, n) },
    Known { formula: "binomial(#, floor((#)/2))", start: [1, 1], step: |n| (2, 4 * (n - 1), n + 1) },
    Known { formula: "involutions(#)", start: [1, 1], step: |n| (1, n - 1, 1) },
    Known { formula: "(#)!", start: [1, 1], step: |n| (n, 0, 1) },
    Known { formula: "floor((#)/2)! * ceiling((#)/2)!", start: [1, 1], step: |n| ((n + 1) / 2, 0, 1) },
    Known { formula: "2^(#)", start: [1, 2], step: |_| (2, 0, 1) },
    Known { formula: "Motzkin(#)", start: [1, 1], step: |n| (2 * n + 1, 3 * n - 3, n + 2) },
    Known { formula: "Schroeder(#)", start: [1, 2], step: |n| (6 * n - 3, 2 - n, n + 1) },
    Known { formula: "Baxter(#)", start: [1, 1], step: |n| (7 * n * (n + 1) - 2, 8 * (n - 1) * (n - 2), (n + 2) * (n + 3)) },
];

impl Known {
    /// One term is needed, to fix the shift. Small terms are common to many sequences, so the last must not be.
    fn fit(&self, first: usize, terms: &[BigInt]) -> Option<Guess> {
        let (last, end) = (
            terms.last().filter(|&last| *last > 12.into())?,
            first + terms.len(),
        );
        let mut values = self.start.map(BigInt::from).to_vec();
        while values[values.len() - 1] < *last {
            let (n, (a, b, c)) = (values.len(), (self.step)(values.len() as i64));
            values.push((&values[n - 1] * a + &values[n - 2] * b) / c);
        }
        let agree = terms
            .iter()
            .rev()
            .zip(values.iter().rev())
            .take_while(|(term, value)| term == value)
            .count();
        let shift = values.len() as isize - end as isize;
        (agree > FEWEST_SPARE + 1 && shift.abs() <= MOST_SHIFT).then(|| {
            let formula = match shift {
                0 => self
                    .formula
                    .replace("*(#)", "*n")
                    .replace("^(#)", "^n")
                    .replace("((#)", "(n")
                    .replace("(#)!", "n!"),
                _ => self.formula.replace('#', &format!("n{shift:+}")),
            };
            Guess {
                formula: formula.replace('#', "n"),
                from: end - agree,
                spare: agree - 1,
            }
        })
    }
}

/// The polynomial through the last `degree + 1` terms, by Newton's backward differences.
fn polynomial(first: usize, terms: &[BigInt], degree: usize) -> Option<Guess> {
    let last = first
        + terms
            .len()
            .checked_sub(1)
            .filter(|&earlier| earlier > degree)?;
    let scale: BigInt = (1..=degree).product();
    // Coefficients from the constant up, times `scale`.
    let (mut sum, mut basis, mut differences) = (
        vec![BigInt::zero(); degree + 1],
        vec![scale.clone()],
        terms.to_vec(),
    );
    for k in 0..=degree {
        sum.iter_mut()
            .zip(&basis)
            .for_each(|(sum, basis)| *sum += basis * &differences[differences.len() - 1]);
        differences = differences
            .iter()
            .tuple_windows()
            .map(|(a, b)| b - a)
            .collect();
        // Multiply by (n − (last − k)) / (k + 1).
        let padded = [&[BigInt::zero()], &basis[..], &[BigInt::zero()]].concat();
        basis = padded
            .iter()
            .tuple_windows()
            .map(|(low, same)| (low - same * (last - k)) / (k + 1))
            .collect();
    }
    let spare = differences
        .iter()
        .rev()
        .take_while(|difference| difference.is_zero())
        .count();
    let common = sum
        .iter()
        .fold(scale.clone(), |common, coefficient| common.gcd(coefficient));
    let power = |k| {
        ["", "n"]
            .get(k)
            .map_or_else(|| format!("n^{k}"), |low: &&str| (*low).to_owned())
    };
    let top = combination(
        sum.iter()
            .enumerate()
            .rev()
            .map(|(k, coefficient)| (coefficient / &common, power(k))),
    );
    let formula = if scale == common {
        top
    } else {
        format!("({top})/{}", scale / common)
    };
    Some(Guess {
        formula,
        from: last - degree - spare,
        spare,
    })
}

/// The recurrence with whole coefficients that the last `2 * order` terms fix, if they fix one.
fn recurrence(first: usize, terms: &[BigInt], order: usize) -> Option<Guess> {
    let start = terms.len().checked_sub(2 * order).filter(|_| order > 0)?;
    let coefficients = solve(
        terms[start..]
            .windows(order + 1)
            .map(<[_]>::to_vec)
            .collect(),
    )?;
    let holds = |run: &&[BigInt]| {
        coefficients
            .iter()
            .zip(*run)
            .map(|(c, term)| c * term)
            .sum::<BigInt>()
            == run[order]
    };
    let held = terms.windows(order + 1).rev().take_while(holds).count();
    let formula = combination(
        coefficients
            .into_iter()
            .rev()
            .zip((1..).map(|back| format!("a(n-{back})"))),
    );
    Some(Guess {
        formula,
        from: first + terms.len() - held,
        spare: held.checked_sub(order)?,
    })
}

/// The one whole solution of these equations, each with its right side last, by Bareiss's elimination.
fn solve(mut rows: Vec<Vec<BigInt>>) -> Option<Vec<BigInt>> {
    let (size, mut previous) = (rows.len(), BigInt::one());
    for column in 0..size {
        let found = (column..size).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, found);
        let pivot = rows[column].clone();
        for row in (0..size).filter(|&row| row != column) {
            let factor = rows[row][column].clone();
            rows[row]
                .iter_mut()
                .zip(&pivot)
                .for_each(|(x, p)| *x = (&*x * &pivot[column] - p * &factor) / &previous);
        }
        previous = pivot[column].clone();
    }
    rows.iter()
        .map(|row| {
            row[size]
                .is_multiple_of(&previous)
                .then(|| &row[size] / &previous)
        })
        .collect()
}

/// A sum such as `2*a(n-1) - a(n-3)`.
fn combination(parts: impl Iterator<Item = (BigInt, String)>) -> String {
    let mut text = String::new();
    for (coefficient, name) in parts.filter(|(coefficient, _)| !coefficient.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match coefficient.abs() {
            size if name.is_empty() => size.to_string(),
            size if size.is_one() => name,
            size => format!("{size}*{name}"),
        };
    }
    if text.is_empty() {
        "0".to_owned()
    } else {
        text
    }
}
