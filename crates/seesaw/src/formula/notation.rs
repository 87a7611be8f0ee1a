//! Writing a relation, much as the OEIS would or for LaTeX.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::known::KnownSequence;
use super::relation::{Factor, Polynomial, Relation, Summand};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Plain,
    /// It uses no fraction bars, so a long formula can be broken across lines. It needs no package.
    Latex,
}

/// The sequence that a relation is about.
#[derive(Debug, Clone, Copy)]
pub(super) enum Subject {
    /// a(n) itself.
    Sequence,
    /// Every other term of a(n), numbered by m.
    Half,
    /// The terms b(k) of a reciprocal.
    Reciprocal,
}

/// One term of a sum: its sign, and the rest.
struct SumTerm {
    is_negative: bool,
    text: String,
}

pub(super) struct Notation {
    pub dialect: Dialect,
    pub subject: Subject,
}

impl Notation {
    pub fn relation(&self, relation: &Relation) -> String {
        let mut terms = Vec::new();
        for summand in &relation.summands {
            terms.extend(self.summand(summand));
        }
        if relation.divisor.is_one() {
            return sum(&terms);
        }
        let divisor = self.monomials(&relation.divisor, 1);
        let is_one_symbol = match relation.divisor.coefficients() {
            [_constant] => true,
            [constant, linear] => constant.is_zero() && linear.is_one(),
            _ => false,
        };
        if is_one_symbol {
            format!("{}/{}", bracketed(&terms), sum(&divisor))
        } else {
            format!("{}/({})", bracketed(&terms), sum(&divisor))
        }
    }

    /// The terms that a summand adds to the sum. A polynomial that stands alone needs no brackets.
    fn summand(&self, summand: &Summand) -> Vec<SumTerm> {
        let Some(factor) = self.factor(summand.factor) else {
            return self.monomials(&summand.multiplier, 1);
        };
        let leading = summand.multiplier.coefficients().last();
        let is_negative = leading.is_some_and(BigInt::is_negative);
        let sign = if is_negative { -1 } else { 1 };
        let multiplier = bracketed(&self.monomials(&summand.multiplier, sign));
        let text = self.product(&multiplier, &factor);
        vec![SumTerm { is_negative, text }]
    }

    /// The terms of a polynomial times `sign`, from the highest power down.
    fn monomials(&self, polynomial: &Polynomial, sign: i32) -> Vec<SumTerm> {
        let mut terms = Vec::new();
        for (power, coefficient) in polynomial.coefficients().iter().enumerate().rev() {
            if coefficient.is_zero() {
                continue;
            }
            let size = coefficient.magnitude().to_string();
            let text = match power {
                0 => size,
                1 => self.product(&size, &self.index(0)),
                _ => self.product(&size, &self.power(&self.index(0), &power.to_string())),
            };
            let is_negative = (coefficient * sign).is_negative();
            terms.push(SumTerm { is_negative, text });
        }
        terms
    }

    /// A factor, unless it is 1.
    fn factor(&self, factor: Factor) -> Option<String> {
        Some(match factor {
            Factor::One => return None,
            Factor::Earlier(back) => match self.subject {
                Subject::Sequence => format!("a(n-{back})"),
                Subject::Half => format!("a(n-{})", 2 * back),
                Subject::Reciprocal => format!("b(k-{back})"),
            },
            Factor::Known { sequence, shift } => self.known(sequence, shift),
            Factor::Power(base) if base < 0 => self.power(&format!("({base})"), &self.index(0)),
            Factor::Power(base) => self.power(&base.to_string(), &self.index(0)),
        })
    }

    fn known(&self, sequence: KnownSequence, shift: i64) -> String {
        let n = self.index(shift);
        let operand = if shift == 0 {
            n.clone()
        } else {
            format!("({n})")
        };
        let is_plain = self.dialect == Dialect::Plain;
        let named = |name: &str| match self.dialect {
            Dialect::Plain => format!("{name}({n})"),
            Dialect::Latex => format!(r"\mathrm{{{name}}}({n})"),
        };
        match sequence {
            KnownSequence::Fibonacci => named("Fibonacci"),
            KnownSequence::Catalan => named("Catalan"),
            KnownSequence::Involutions => named("involutions"),
            KnownSequence::Motzkin => named("Motzkin"),
            KnownSequence::Schroeder => named("Schroeder"),
            KnownSequence::Baxter => named("Baxter"),
            KnownSequence::Factorial => format!("{operand}!"),
            KnownSequence::DoubleFactorial => format!("{operand}!!"),
            KnownSequence::PowersOfTwo if is_plain => self.power("2", &operand),
            KnownSequence::PowersOfTwo => self.power("2", &n),
            KnownSequence::CentralBinomial if is_plain => format!("binomial(2*{operand}, {n})"),
            KnownSequence::CentralBinomial => format!(r"{{2{operand} \choose {n}}}"),
            KnownSequence::MiddleBinomial if is_plain => {
                format!("binomial({n}, floor({operand}/2))")
            }
            KnownSequence::MiddleBinomial => {
                format!(r"{{{n} \choose \lfloor {operand}/2 \rfloor}}")
            }
            KnownSequence::FactorialsOfHalves if is_plain => {
                format!("floor({operand}/2)! * ceiling({operand}/2)!")
            }
            KnownSequence::FactorialsOfHalves => {
                format!(r"\lfloor {operand}/2 \rfloor!\,\lceil {operand}/2 \rceil!")
            }
        }
    }

    /// The subject's variable plus a constant, as in `n`, `n+2` or `m-1`.
    fn index(&self, shift: i64) -> String {
        let variable = match self.subject {
            Subject::Sequence => "n",
            Subject::Half => "m",
            Subject::Reciprocal => "k",
        };
        match shift {
            0 => variable.to_owned(),
            _ => format!("{variable}{shift:+}"),
        }
    }

    fn power(&self, base: &str, exponent: &str) -> String {
        match self.dialect {
            Dialect::Plain => format!("{base}^{exponent}"),
            Dialect::Latex => format!("{base}^{{{exponent}}}"),
        }
    }

    fn product(&self, multiplier: &str, factor: &str) -> String {
        let starts_with_digit = factor.starts_with(|sign: char| sign.is_ascii_digit());
        match self.dialect {
            _ if multiplier == "1" => factor.to_owned(),
            Dialect::Plain => format!("{multiplier}*{factor}"),
            Dialect::Latex if starts_with_digit => format!(r"{multiplier} \cdot {factor}"),
            Dialect::Latex => format!("{multiplier}{factor}"),
        }
    }
}

fn sum(terms: &[SumTerm]) -> String {
    let Some((first, rest)) = terms.split_first() else {
        return "0".to_owned();
    };
    let mut text = String::from(if first.is_negative { "-" } else { "" });
    text += &first.text;
    for term in rest {
        text += if term.is_negative { " - " } else { " + " };
        text += &term.text;
    }
    text
}

/// The sum, in brackets if it has several terms.
fn bracketed(terms: &[SumTerm]) -> String {
    if terms.len() > 1 {
        format!("({})", sum(terms))
    } else {
        sum(terms)
    }
}
