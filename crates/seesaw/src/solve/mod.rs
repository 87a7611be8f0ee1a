//! Shortest games and sure wins.
