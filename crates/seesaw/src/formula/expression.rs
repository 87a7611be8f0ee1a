//! A whole formula for a(n), which is made of one relation or two.

use num_bigint::BigInt;

use super::notation::{Dialect, Notation, Subject};
use super::relation::Relation;

/// What a(n) equals.
pub(super) enum Formula {
    Direct(Relation),
    /// Relations in m, for a(2m) and for a(2m + 1).
    ByParity {
        even: Relation,
        odd: Relation,
    },
    /// The exponential generating function is 1 over that of b, which has these first terms and then
    /// follows the relation.
    Reciprocal {
        initial: Vec<BigInt>,
        relation: Relation,
    },
}

impl Formula {
    pub fn written(&self, dialect: Dialect) -> String {
        let write = |relation, subject| Notation { dialect, subject }.relation(relation);
        match self {
            Self::Direct(relation) => write(relation, Subject::Sequence),
            Self::ByParity { even, odd } => {
                let even = write(even, Subject::Half);
                let odd = write(odd, Subject::Half);
                match dialect {
                    Dialect::Plain => format!("{even} if n = 2*m, and {odd} if n = 2*m + 1"),
                    Dialect::Latex => format!(
                        r"{even} \mbox{{ if }} n = 2m, \allowbreak\mbox{{ and }} {odd} \mbox{{ if }} n = 2m + 1"
                    ),
                }
            }
            Self::Reciprocal { initial, relation } => {
                let later = write(relation, Subject::Reciprocal);
                written_reciprocal(initial, &later, dialect)
            }
        }
    }
}

fn written_reciprocal(initial: &[BigInt], later: &str, dialect: Dialect) -> String {
    let mut definition = Vec::new();
    for (k, term) in initial.iter().enumerate() {
        definition.push(format!("b({k}) = {term}"));
    }
    definition.push(format!("b(k) = {later}"));
    match dialect {
        Dialect::Plain => format!(
            "n! * [x^n] 1/(Sum_k b(k)*x^k/k!) (where {})",
            definition.join(", ")
        ),
        Dialect::Latex => format!(
            r"n!\,[x^n]\,1/\sum_k b(k)x^k/k! \allowbreak\mbox{{ (where }} {})",
            definition.join(r", \allowbreak ")
        ),
    }
}
