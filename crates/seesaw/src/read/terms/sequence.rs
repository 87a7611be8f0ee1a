//! A sequence that grows a term at a time.

use num_bigint::BigInt;

use super::numbers::MAX_TERMS;

/// Consecutive terms of a sequence, as someone gave them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GivenTerms {
    /// The n of the first term, if the terms were numbered.
    pub offset: Option<i64>,
    /// The terms.
    pub terms: Vec<BigInt>,
    /// The titles that were passed over.
    pub notes: Vec<String>,
}

impl GivenTerms {
    /// Adds a term, unless there are too many or its `n` is not the next.
    pub(super) fn push(&mut self, n: Option<BigInt>, term: BigInt) -> Result<(), String> {
        if self.terms.len() == MAX_TERMS {
            return Err("there are over a million terms, which is the limit".to_owned());
        }
        if let Some(n) = n {
            let n = i64::try_from(n).map_err(|_| "n is too large")?;
            let first = *self.offset.get_or_insert(n);
            let expected = first.saturating_add(self.terms.len() as i64);
            if n != expected {
                return Err(format!("n = {expected} should come next, not {n}"));
            }
        }
        self.terms.push(term);
        Ok(())
    }
}
