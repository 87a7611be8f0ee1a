//! How many hands lie at each distance.
