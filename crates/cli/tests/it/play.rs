//! Tests of `play`.
