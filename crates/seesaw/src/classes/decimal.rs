//! Big numbers in JSON. They outgrow 2^53, so they are decimal strings.

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Decimal(#[serde(with = "self")] BigUint);

pub(crate) fn serialize<S: Serializer>(number: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BigUint, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(serde::de::Error::custom)
}

/// A number that may be missing, as a decimal string or null.
pub(crate) mod option {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(
        number: &Option<BigUint>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        number.clone().map(Decimal).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<BigUint>, D::Error> {
        Ok(Option::deserialize(from)?.map(|Decimal(number)| number))
    }
}

/// A sequence of numbers, as a list of decimal strings.
pub(crate) mod list {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(numbers: &[BigUint], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(numbers.iter().cloned().map(Decimal))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<BigUint>, D::Error> {
        let numbers = Vec::<Decimal>::deserialize(from)?;
        Ok(numbers.into_iter().map(|Decimal(number)| number).collect())
    }
}
