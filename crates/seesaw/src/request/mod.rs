//! The one function that the page calls.
