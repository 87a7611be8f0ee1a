//! One term, as a file gives it.

use num_bigint::BigInt;

pub(super) struct Term {
    /// Its line and its n, if the file gives an n.
    pub(super) place: Option<(usize, BigInt)>,
    pub(super) value: BigInt,
}

impl Term {
    pub(super) fn unnumbered(value: BigInt) -> Self {
        Self { place: None, value }
    }
}
