//! Rules of thumb.
