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

mod elimination;
mod fit;
mod formula;
mod known;

use std::cmp::Reverse;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::One;
use serde::{Deserialize, Serialize};

use crate::Rule;
use fit::{Fit, Terms};
use known::KnownSequence;

/// Fewer terms than this are not worth a search.
const FEWEST_TERMS: usize = 4;

/// The most terms in a search of the OEIS.
const MOST_SEARCHED: usize = 12;

/// A formula that fits the terms from some n to the last. It prints as a sentence.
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
    if terms.len() < FEWEST_TERMS {
        return None;
    }
    // Hands too small for the longest pattern say nothing of what it does.
    let most_cards = first.saturating_add(terms.len() - 1);
    if most_cards < rule.longest_pattern() {
        return None;
    }
    Some(Leads {
        guesses: guesses(first, terms),
        oeis: oeis_link(terms),
    })
}

/// The formulas that fit `terms`, the first of which is a(`first`). The best supported comes first.
pub fn guesses(first: usize, terms: &[BigUint]) -> Vec<Guess> {
    let Some(end) = first.checked_add(terms.len()) else {
        return Vec::new();
    };
    let terms = Terms {
        values: terms.iter().cloned().map(BigInt::from).collect(),
        end,
    };

    let mut fits = Vec::new();
    for &sequence in KnownSequence::all() {
        fits.extend(terms.fit_known(sequence));
    }
    fits.extend(terms.best_polynomial());
    // A recurrence adds nothing to a closed form that is as well supported.
    if let Some(recurrence) = terms.best_recurrence()
        && fits.iter().all(|closed| closed.spare < recurrence.spare)
    {
        fits.push(recurrence);
    }
    fits.sort_by_key(|fit| Reverse(fit.spare));
    fits.iter().map(guess_of).collect()
}

fn guess_of(fit: &Fit) -> Guess {
    Guess {
        formula: fit.formula.to_string(),
        from: fit.from,
        spare: fit.spare,
    }
}

/// A search of the OEIS for `terms`. It leaves out a leading run of zeros and ones, on which entries
/// differ, unless there are no other terms.
fn oeis_link(terms: &[BigUint]) -> String {
    let first_above_one = terms.iter().position(|term| *term > BigUint::one());
    let searched = &terms[first_above_one.unwrap_or(0)..];
    let query = searched.iter().take(MOST_SEARCHED).join(",");
    format!("https://oeis.org/search?q={query}")
}
