//! A sequence as a b-file of the OEIS.

use std::io::Write;

use itertools::Itertools;

use crate::Error;
use crate::report::error::PrintError;
use crate::report::view::Sequence;

/// The OEIS takes no longer term, and no longer comment.
const MAX_CHARACTERS: usize = 1000;
const COMMENT_MARK: &str = "# ";

pub(super) fn print(
    sequence: &Sequence,
    with_description: bool,
    out: &mut impl Write,
) -> Result<(), PrintError> {
    let mut lines = Vec::new();
    for (n, term) in (sequence.offset..).zip(&sequence.terms) {
        let digits = term.to_string();
        if digits.len() > MAX_CHARACTERS {
            let reason = format!(
                "the term for {n} cards has over {MAX_CHARACTERS} digits, the most in a b-file; \
                 use --format csv"
            );
            return Err(Error::Invalid(reason).into());
        }
        lines.push(format!("{n} {digits}"));
    }
    if with_description {
        for comment in &sequence.description {
            for piece in &in_ascii(comment)
                .chars()
                .chunks(MAX_CHARACTERS - COMMENT_MARK.len())
            {
                writeln!(out, "{COMMENT_MARK}{}", piece.format(""))?;
            }
        }
    }
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// The OEIS takes only ASCII, so any other character is written as its code.
fn in_ascii(text: &str) -> String {
    let mut ascii = String::new();
    for c in text.chars() {
        if c.is_ascii() {
            ascii.push(c);
        } else {
            ascii.extend(c.escape_unicode());
        }
    }
    ascii
}
