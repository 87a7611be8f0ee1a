//! The greatest distance between two hands.
