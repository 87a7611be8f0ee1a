//! Tests of `classes`.
