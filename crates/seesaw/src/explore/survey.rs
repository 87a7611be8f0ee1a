//! Families of rules.
