//! The pieces of a written hand: its bracketed groups, and the words in a group.

use super::error::HandError;
use super::permutation::Hand;

/// No notation nests its brackets more deeply.
const MAX_DEPTH: usize = 4;

/// The text inside a pair of brackets that holds no others, or some cards outside any such pair.
/// `314(10)2` has three groups, and `[(1, 2), (3,)]` has two.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub(super) text: &'a str,
    /// The bracket that opens it, if it is the whole of the text in a pair.
    pub(super) bracket: Option<u8>,
    /// How many pairs of brackets it lies in.
    pub(super) depth: u32,
    /// Whether a comma stands between it and the group before it.
    pub(super) after_comma: bool,
}

/// Splits `text` at its brackets, which must match.
pub(super) fn groups(text: &str) -> Result<Vec<Group<'_>>, HandError> {
    let mut groups = Vec::new();
    let mut open = Vec::new();
    // The text since the last bracket begins at `start`. If that bracket opened a pair, it is `opened_by`.
    let mut start = 0;
    let mut opened_by = None;
    let mut after_comma = false;
    for (at, byte) in text.bytes().enumerate() {
        let closes = match byte {
            b'(' | b'[' | b'{' => None,
            b')' => Some(b'('),
            b']' => Some(b'['),
            b'}' => Some(b'{'),
            _ => continue,
        };
        let piece = &text[start..at];
        let bracket = if closes.is_some() { opened_by } else { None };
        if bracket.is_some() || has_words(piece) {
            let depth = open.len() as u32;
            groups.push(Group {
                text: piece,
                bracket,
                depth,
                after_comma,
            });
            after_comma = false;
        } else if piece.contains(',') {
            after_comma = true;
        }
        start = at + 1;
        opened_by = None;
        if closes.is_none() {
            open.push(byte);
            opened_by = Some(byte);
        } else if open.pop() != closes {
            let fault = format!("its {} closes no bracket of that kind", byte as char);
            return Err(HandError::new(fault));
        }
        if open.len() > MAX_DEPTH {
            return Err(HandError::new("its brackets are nested too deeply"));
        }
        if groups.len() > Hand::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
    }
    if let Some(&bracket) = open.last() {
        let fault = format!("its {} is never closed", bracket as char);
        return Err(HandError::new(fault));
    }
    let text = &text[start..];
    if has_words(text) {
        groups.push(Group {
            text,
            bracket: None,
            depth: 0,
            after_comma,
        });
    }
    Ok(groups)
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'|' | b'"' | b'\'')
}

/// Whether the dash at `at` is the sign of a number, as in `3 -1`, and not a separator, as in `3-1`.
fn is_sign(bytes: &[u8], at: usize) -> bool {
    let before_digit = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
    let after_word = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
    before_digit && !after_word
}

/// The words of a group. A dash parts two words, unless it is the sign of a number.
#[inline]
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let bytes = text.as_bytes();
    let ends_word = move |at: usize| is_separator(bytes[at]) || bytes[at] == b'-';
    let starts_word = move |at: usize| !ends_word(at) || bytes[at] == b'-' && is_sign(bytes, at);
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..bytes.len()).find(|&at| starts_word(at))?;
        end = start + 1;
        while end < bytes.len() && !ends_word(end) {
            end += 1;
        }
        Some(&text[start..end])
    })
}

fn has_words(text: &str) -> bool {
    words(text).next().is_some()
}

/// The only word of a group, if it has exactly one.
pub(crate) fn only_word(text: &str) -> Option<&str> {
    let mut words = words(text);
    let first = words.next()?;
    if words.next().is_some() {
        return None;
    }
    Some(first)
}

/// Whether two commas, with cards on both sides, have nothing between them, as in `3,1,,2`.
pub(super) fn has_empty_cell(text: &str) -> bool {
    let inner = text.trim_matches(|c: char| c.is_ascii() && is_separator(c as u8));
    inner.contains(',') && (inner.contains(",,") || inner.contains(", ,"))
}

/// The rest of `text`, if its first or last word is set apart from three or more that are all parted alike.
pub(super) fn without_odd_word(text: &str) -> Option<&str> {
    let is_word = |c: char| c.is_ascii_alphanumeric();
    let text = text.trim_matches(|c: char| !is_word(c));
    let mut gaps = text.split(is_word).filter(|gap| !gap.is_empty());
    let (first, usual, last) = (gaps.next()?, gaps.next()?, gaps.next_back()?);
    // Decimal points and the dots of a range set nothing apart.
    if [first, last]
        .iter()
        .any(|gap| *gap == "." || gap.contains(".."))
    {
        return None;
    }
    // Cards that are set in columns have a space more or less between them.
    let is_odd =
        |gap: &str| gap.trim_matches(' ') != usual.trim_matches(' ') || gap.len() > usual.len() + 1;
    let rest = match (is_odd(first), is_odd(last)) {
        (true, false) => text.split_once(first)?.1,
        (false, true) => text.rsplit_once(last)?.0,
        _ => return None,
    };
    if gaps.any(is_odd) { None } else { Some(rest) }
}
