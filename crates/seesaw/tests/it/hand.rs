//! Tests of `hand`.
