//! Recognising a sequence from its terms. A match is a guess, never a proof.
//!
//! Nearly every formula here is one linear `relation` among the terms, powers of n and known sequences.
//! A `shape` says which of these a relation may hold. `fit` finds its coefficients from the last terms and
//! follows it backwards, so it may hold only from some n on. `evidence` says how many terms must agree
//! beyond those, and `search` tries the shapes, the plainest first.
//!
//! ```
//! use seesaw_swap::formula::{BigInt, Leads};
//!
//! let terms = [1, 2, 4, 8, 14, 22, 32, 44].map(BigInt::from);
//! let best = &Leads::of_terms(1, &terms).guesses[0];
//! assert_eq!((best.formula.as_str(), best.from, best.spare), ("n^2 - 3*n + 4", 2, 4));
//! assert_eq!(best.next, [58.into(), 74.into(), 92.into()]);
//! ```

mod elimination;
mod evidence;
mod expression;
mod fit;
mod known;
mod notation;
mod reciprocal;
mod relation;
mod roots;
mod search;
mod shape;
mod terms;

use itertools::Itertools;
pub use num_bigint::BigInt;
use num_bigint::BigUint;
use num_traits::{One, Signed};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::Rule;
use notation::Dialect;
use search::Finding;
use terms::Terms;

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
    pub from: i64,
    /// How many terms agree with it, beyond those needed to find it.
    pub spare: usize,
    /// The next three terms, if the formula is right. The first release's checkpoints lack them.
    #[serde(default, with = "As::<Vec<DisplayFromStr>>")]
    pub next: Vec<BigInt>,
    /// The formula for LaTeX's mathematics mode. The first release's checkpoints lack it.
    #[serde(default)]
    pub latex: String,
}

/// What can be said of a sequence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Leads {
    /// The formulas that fit, the plainest first.
    pub guesses: Vec<Guess>,
    /// The address of a search of the OEIS.
    pub oeis: String,
}

impl Leads {
    /// The leads for any whole numbers, the first of which is a(`first`).
    pub fn of_terms(first: i64, terms: &[BigInt]) -> Self {
        let mut guesses = Vec::new();
        if let Some(terms) = Terms::new(first, terms.to_vec()) {
            guesses.extend(search::findings(&terms).into_iter().map(guess_of));
        }
        Self {
            guesses,
            oeis: oeis_link(terms),
        }
    }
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
    let signed = terms.iter().cloned().map(BigInt::from).collect_vec();
    Some(Leads::of_terms(first.try_into().ok()?, &signed))
}

fn guess_of(finding: Finding) -> Guess {
    Guess {
        formula: finding.formula.written(Dialect::Plain),
        latex: finding.formula.written(Dialect::Latex),
        from: finding.from,
        spare: finding.spare,
        next: finding.next,
    }
}

/// A search of the OEIS for `terms`. It leaves out a leading run of zeros and ones, on which entries
/// differ, unless there are no other terms.
fn oeis_link(terms: &[BigInt]) -> String {
    let first_above_one = terms.iter().position(|term| term.abs() > BigInt::one());
    let searched = &terms[first_above_one.unwrap_or(0)..];
    let query = searched.iter().take(MOST_SEARCHED).join(",");
    format!("https://oeis.org/search?q={query}")
}
