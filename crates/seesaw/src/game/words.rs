//! Moves and verdicts in words.
