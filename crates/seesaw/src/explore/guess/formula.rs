//! Formulas for a(n), and their notation, which is close to that of the OEIS.

use std::fmt::{self, Display, Formatter};

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::known::KnownSequence;

/// What a(n) equals.
#[derive(Debug, Clone)]
pub(super) enum Formula {
    /// A term of a known sequence, as in `Catalan(n-1)`.
    Known {
        sequence: KnownSequence,
        index: ShiftedN,
    },
    /// A polynomial in lowest terms, as in `(n^2 + n)/2`.
    Polynomial {
        /// The coefficient of n^k is at index k.
        numerator: Vec<BigInt>,
        denominator: BigInt,
    },
    /// A sum of earlier terms, as in `4*a(n-1) - 3*a(n-2)`.
    Recurrence {
        /// The coefficients of a(n − 1), a(n − 2) and so on.
        coefficients: Vec<BigInt>,
    },
}

impl Display for Formula {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known { sequence, index } => write_known(f, *sequence, *index),
            Self::Polynomial {
                numerator,
                denominator,
            } => write_polynomial(f, numerator, denominator),
            Self::Recurrence { coefficients } => write_recurrence(f, coefficients),
        }
    }
}

fn write_known(f: &mut Formatter<'_>, sequence: KnownSequence, n: ShiftedN) -> fmt::Result {
    let operand = Operand(n);
    match sequence {
        KnownSequence::Fibonacci => write!(f, "Fibonacci({n})"),
        KnownSequence::Catalan => write!(f, "Catalan({n})"),
        KnownSequence::CentralBinomial => write!(f, "binomial(2*{operand}, {n})"),
        KnownSequence::MiddleBinomial => write!(f, "binomial({n}, floor({operand}/2))"),
        KnownSequence::Involutions => write!(f, "involutions({n})"),
        KnownSequence::Factorial => write!(f, "{operand}!"),
        KnownSequence::FactorialsOfHalves => {
            write!(f, "floor({operand}/2)! * ceiling({operand}/2)!")
        }
        KnownSequence::PowersOfTwo => write!(f, "2^{operand}"),
        KnownSequence::Motzkin => write!(f, "Motzkin({n})"),
        KnownSequence::Schroeder => write!(f, "Schroeder({n})"),
        KnownSequence::Baxter => write!(f, "Baxter({n})"),
    }
}

fn write_polynomial(
    f: &mut Formatter<'_>,
    numerator: &[BigInt],
    denominator: &BigInt,
) -> fmt::Result {
    let mut sum = Sum::default();
    for (power, coefficient) in numerator.iter().enumerate().rev() {
        let factor = match power {
            0 => None,
            1 => Some(Factor::N),
            _ => Some(Factor::PowerOfN(power)),
        };
        sum.add(coefficient, factor);
    }
    if denominator.is_one() {
        write!(f, "{sum}")
    } else {
        write!(f, "({sum})/{denominator}")
    }
}

fn write_recurrence(f: &mut Formatter<'_>, coefficients: &[BigInt]) -> fmt::Result {
    let mut sum = Sum::default();
    for (back, coefficient) in (1..).zip(coefficients) {
        sum.add(coefficient, Some(Factor::EarlierTerm(back)));
    }
    write!(f, "{sum}")
}

/// The number n plus a constant, which prints as `n`, `n+2` or `n-1`.
#[derive(Debug, Clone, Copy)]
pub(super) struct ShiftedN {
    pub shift: isize,
}

impl Display for ShiftedN {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.shift {
            0 => write!(f, "n"),
            shift => write!(f, "n{shift:+}"),
        }
    }
}

/// A shifted n next to an operator, where it needs brackets unless it is just `n`.
struct Operand(ShiftedN);

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(n) = self;
        if n.shift == 0 {
            write!(f, "{n}")
        } else {
            write!(f, "({n})")
        }
    }
}

/// What a coefficient multiplies.
enum Factor {
    N,
    PowerOfN(usize),
    /// The term that lies this many places before a(n).
    EarlierTerm(usize),
}

impl Display for Factor {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::N => write!(f, "n"),
            Self::PowerOfN(power) => write!(f, "n^{power}"),
            Self::EarlierTerm(back) => write!(f, "a(n-{back})"),
        }
    }
}

struct Summand<'a> {
    coefficient: &'a BigInt,
    /// A constant has none.
    factor: Option<Factor>,
}

/// A sum such as `2*a(n-1) - a(n-3)`.
#[derive(Default)]
struct Sum<'a> {
    summands: Vec<Summand<'a>>,
}

impl<'a> Sum<'a> {
    /// Adds a summand, unless it is zero.
    fn add(&mut self, coefficient: &'a BigInt, factor: Option<Factor>) {
        if !coefficient.is_zero() {
            self.summands.push(Summand {
                coefficient,
                factor,
            });
        }
    }
}

impl Display for Sum<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.summands.is_empty() {
            return write!(f, "0");
        }
        for (place, summand) in self.summands.iter().enumerate() {
            let is_negative = summand.coefficient.is_negative();
            if place > 0 {
                f.write_str(if is_negative { " - " } else { " + " })?;
            } else if is_negative {
                f.write_str("-")?;
            }
            let size = summand.coefficient.magnitude();
            match &summand.factor {
                None => write!(f, "{size}")?,
                Some(factor) if size.is_one() => write!(f, "{factor}")?,
                Some(factor) => write!(f, "{size}*{factor}")?,
            }
        }
        Ok(())
    }
}
