//! A game on one line.

use super::limits::MAX_PIECES;
use crate::Hand;

/// The hands of a game that is written on one line, as `14325 -> 12345`.
pub(super) fn hands_in_line(line: &str) -> Option<Vec<Hand>> {
    let words = line
        .split(|c: char| c.is_whitespace() || ",;->→\"".contains(c))
        .filter(|word| !word.is_empty());
    let read = |word: &str| {
        (word.len() > 2 && word.bytes().all(|b| b.is_ascii_digit())).then(|| word.parse().ok())?
    };
    let hands: Vec<Hand> = words
        .take(MAX_PIECES + 1)
        .map(read)
        .collect::<Option<_>>()?;
    (2..=MAX_PIECES).contains(&hands.len()).then_some(hands)
}
