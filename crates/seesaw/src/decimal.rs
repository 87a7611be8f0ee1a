//! Big numbers in JSON. They outgrow 2^53, so they are decimal strings.

use std::fmt::Display;

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Decimal(#[serde(with = "self")] BigUint);

pub(crate) fn serialize<S: Serializer>(count: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(count)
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

/// A sequence of numbers, with or without signs, as a list of decimal strings.
pub(crate) mod list {
    use std::str::FromStr;

    use super::*;

    pub(crate) fn serialize<N: Display, S: Serializer>(
        numbers: &[N],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(numbers.iter().map(N::to_string))
    }

    pub(crate) fn deserialize<'de, N: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<N>, D::Error> {
        let mut numbers = Vec::new();
        for digits in Vec::<String>::deserialize(from)? {
            numbers.push(digits.parse().map_err(serde::de::Error::custom)?);
        }
        Ok(numbers)
    }
}
