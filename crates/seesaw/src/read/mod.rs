//! Files of hands and of rules, as people and programs save them.
//!
//! [`HandFile`] reads hands as they are asked for, [`TypedHands`] reads a few at once, and [`RuleFile`]
//! reads rules. All three take the same steps, so they accept the same files:
//!
//! 1. `lines` turns bytes into numbered lines of text.
//! 2. `records` drops comments and joins what was wrapped. Under a header, `table` splits each record
//!    into cells with the csv crate.
//! 3. `hands` or `rules` makes values of the records.
//!
//! [`read_certificate`] and [`GivenTerms`] take the first step, and read the text as JSON or as numbers.
//!
//! What may have been meant is never passed over in silence. It is an error, or it gets a note.

mod certificate;
mod comments;
mod hands;
mod limits;
mod lines;
mod notes;
mod records;
mod rules;
mod sequence;
mod table;
mod titles;

pub use certificate::{read_certificate, read_certificate_within};
pub use hands::{Entry, HandFile, Terms, TypedHands};
pub use rules::RuleFile;
pub use sequence::GivenTerms;
