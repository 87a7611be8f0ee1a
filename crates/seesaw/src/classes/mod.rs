//! Which hands can reach each other.
