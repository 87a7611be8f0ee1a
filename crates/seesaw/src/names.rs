//! Reading the name of a setting, a method or any other choice.

use std::fmt::Display;

use itertools::Itertools;

use crate::{Error, Result};

/// The one of `all` that prints as `text`, in any case. `kinds` is what they are called, for the error.
pub(crate) fn named<T: Copy + Display>(text: &str, kinds: &str, all: &[T]) -> Result<T> {
    for one in all {
        if one.to_string().eq_ignore_ascii_case(text) {
            return Ok(*one);
        }
    }
    let names = all.iter().join(", ");
    Err(Error::Invalid(format!("the {kinds} are {names}")))
}
