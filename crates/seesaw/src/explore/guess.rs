//! Recognising sequences.
