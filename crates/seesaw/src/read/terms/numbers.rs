//! The whole numbers in some text.

use itertools::Itertools;
use num_bigint::BigInt;

use crate::hand::cards::is_rounded;
use crate::hand::wrapping::without_prompt;

/// The most terms.
pub(super) const MAX_TERMS: usize = 1_000_000;

/// The most digits in a term. A b-file's have at most 1,000, and Python converts 4,300.
const MAX_DIGITS: usize = 4_000;

/// The most characters of a faulty word that an error repeats.
const MAX_QUOTED: usize = 30;

/// The terms of one list, without its name and brackets, if `text` has either.
///
/// The name may be a prompt such as `%1 =`, a variable, or a number of the OEIS.
pub(super) fn inside_list(text: &str) -> Option<&str> {
    let text = without_prompt(text.trim()).trim_start();
    if let Some((name, terms)) = text.split_once(" ,")
        && name
            .strip_prefix('A')
            .is_some_and(|number| number.parse::<u32>().is_ok())
    {
        return Some(terms);
    }
    let (name, rest) = text
        .split_once(['[', '{'])
        .or_else(|| Some(("", text.strip_prefix('(')?)))?;
    if !name.is_empty() && !name.trim_end().ends_with(['=', '(']) {
        return None;
    }
    let terms = match rest.rsplit_once([']', '}']) {
        Some((terms, after))
            if !after
                .split([' ', ',', '\n'])
                .any(|word| number(word).is_ok()) =>
        {
            terms
        }
        _ => rest.trim_end_matches([')', ';', ' ']),
    };
    Some(terms)
}

/// Without the dots that end a list which goes on.
pub(super) fn without_last_dots(text: &str) -> &str {
    text.trim_end().trim_end_matches(['.', '…'])
}

/// The numbers in `text`, which commas, semicolons or spaces part.
pub(super) fn numbers_in(text: &str) -> Result<Vec<BigInt>, String> {
    // A spreadsheet quotes a cell in which it has marked the thousands.
    let mut text = text
        .split('"')
        .enumerate()
        .map(|(at, piece)| match at % 2 {
            1 => without_thousands_marks(piece),
            _ => piece.to_owned(),
        })
        .join("");
    if !text.contains(", ") {
        text = text.split(',').map(str::trim_start).join(",");
    }
    let text = text
        .trim_start()
        .trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    // In `429, 1 430` and in `429 1,430`, the odd mark may part two terms or the thousands of one.
    for separators in [[',', ';', '\t'], [' ', ';', '\t']] {
        if text.contains(separators)
            && let mut pieces = text.lines().flat_map(|line| line.split(separators))
            && let Some(piece) = pieces.find(|piece| has_thousands(piece))
        {
            return Err(one_or_several(piece));
        }
    }
    if !text.is_empty() && text.split([',', ';']).any(|cell| cell.trim().is_empty()) {
        return Err("a term is missing between two commas, or before the first".to_owned());
    }
    let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let words = words.filter(|word| !word.is_empty());
    words.take(MAX_TERMS + 1).map(number).collect()
}

/// Whether `text` could be one number with marks between its thousands.
pub(super) fn has_thousands(text: &str) -> bool {
    let number = text
        .trim()
        .trim_end_matches(',')
        .trim_start_matches(['-', '−']);
    let Some((first, rest)) = number.split_once(is_thousands_mark) else {
        return false;
    };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = rest.split(is_thousands_mark);
    (1..=3).contains(&first.len())
        && is_digits(first)
        && first != "0"
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

fn is_thousands_mark(c: char) -> bool {
    matches!(c, ',' | ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}')
}

/// The text of one cell, in which a comma or a space can only mark the thousands.
pub(super) fn without_thousands_marks(cell: &str) -> String {
    if has_thousands(cell) {
        cell.replace(is_thousands_mark, "")
    } else {
        cell.to_owned()
    }
}

pub(super) fn one_or_several(text: &str) -> String {
    let text = text.trim().trim_end_matches(',');
    format!(
        "'{text:.MAX_QUOTED$}' may be one term or several; write each term as digits alone, \
         and part all the terms in one way"
    )
}

pub(super) fn number(word: &str) -> Result<BigInt, String> {
    let plain = word.trim_matches('\'').replace('−', "-");
    // NumPy, pandas and spreadsheets may write whole numbers so.
    let plain = match plain.split_once('.') {
        Some((whole, "" | "0" | "00")) => whole,
        _ => &plain,
    };
    let digits = plain.strip_prefix(['-', '+']).unwrap_or(plain);
    if word.contains("..") || word.contains('…') {
        return Err(format!(
            "'{word:.MAX_QUOTED$}' stands for terms that were left out; give only those before it"
        ));
    }
    if digits.contains("e+") || digits.contains("E+") {
        // NumPy's `savetxt` writes every digit of a number that a float holds exactly.
        if let Ok(value) = plain.parse::<f64>()
            && value.fract() == 0.0
            && value.abs() < 2f64.powi(f64::MANTISSA_DIGITS as i32)
            && !is_rounded(digits)
        {
            return Ok(BigInt::from(value as i64));
        }
        return Err(format!(
            "'{word:.MAX_QUOTED$}' may have been rounded; write out all its digits"
        ));
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("'{word:.MAX_QUOTED$}' is not a whole number"));
    }
    if digits.len() > MAX_DIGITS {
        return Err(format!("a term may have at most {MAX_DIGITS} digits"));
    }
    if digits.len() > 1 && digits.starts_with('0') {
        return Err(format!(
            "'{word:.MAX_QUOTED$}' starts with 0, so it may be part of a longer term"
        ));
    }
    plain.parse().map_err(|error| format!("{error}"))
}
