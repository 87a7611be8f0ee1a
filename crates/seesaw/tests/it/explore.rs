//! Tests of `explore`.
