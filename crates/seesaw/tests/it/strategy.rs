//! Tests of `strategy`.
