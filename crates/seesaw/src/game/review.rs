//! Judging moves and whole games.
