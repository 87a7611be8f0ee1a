//! The talk's questions.
