//! The sequences that are recognised by name, and their terms.

use num_bigint::BigInt;
use strum::VariantArray;

/// A sequence s(0), s(1), … that has a name.
#[derive(Debug, Clone, Copy, VariantArray)]
pub(super) enum KnownSequence {
    Fibonacci,
    Catalan,
    /// binomial(2n, n).
    CentralBinomial,
    /// binomial(n, floor(n/2)).
    MiddleBinomial,
    Involutions,
    Factorial,
    /// floor(n/2)! × ceiling(n/2)!.
    FactorialsOfHalves,
    PowersOfTwo,
    Motzkin,
    /// The large Schröder numbers.
    Schroeder,
    Baxter,
}

impl KnownSequence {
    pub fn all() -> &'static [Self] {
        Self::VARIANTS
    }

    /// The terms from s(0) up to the first one after it that is at least `bound`.
    pub fn terms_up_to(self, bound: &BigInt) -> Vec<BigInt> {
        let mut terms = self.first_two().map(BigInt::from).to_vec();
        while terms[terms.len() - 1] < *bound {
            let n = terms.len();
            let next = self.term(n as i64, &terms[n - 1], &terms[n - 2]);
            terms.push(next);
        }
        terms
    }

    fn first_two(self) -> [u32; 2] {
        match self {
            Self::Fibonacci => [0, 1],
            Self::CentralBinomial | Self::PowersOfTwo | Self::Schroeder => [1, 2],
            Self::Catalan
            | Self::MiddleBinomial
            | Self::Involutions
            | Self::Factorial
            | Self::FactorialsOfHalves
            | Self::Motzkin
            | Self::Baxter => [1, 1],
        }
    }

    /// The term s(n), from `a` = s(n − 1) and `b` = s(n − 2). Each division of a term is exact.
    fn term(self, n: i64, a: &BigInt, b: &BigInt) -> BigInt {
        match self {
            Self::Fibonacci => a + b,
            Self::Catalan => (4 * n - 2) * a / (n + 1),
            Self::CentralBinomial => (4 * n - 2) * a / n,
            Self::MiddleBinomial => (2 * a + 4 * (n - 1) * b) / (n + 1),
            Self::Involutions => a + (n - 1) * b,
            Self::Factorial => n * a,
            Self::FactorialsOfHalves => ((n + 1) / 2) * a,
            Self::PowersOfTwo => 2 * a,
            Self::Motzkin => ((2 * n + 1) * a + (3 * n - 3) * b) / (n + 2),
            Self::Schroeder => ((6 * n - 3) * a - (n - 2) * b) / (n + 1),
            Self::Baxter => {
                let sum = (7 * n * (n + 1) - 2) * a + 8 * (n - 1) * (n - 2) * b;
                sum / ((n + 2) * (n + 3))
            }
        }
    }
}
