//! How large one record may be. Each piece costs tens of bytes, so bytes alone would not bound the memory.

use crate::hand::HandError;

/// The longest line, or bracketed list over several lines, in bytes. The JSON of a game of ten million
/// cards is a little shorter.
pub(super) const MAX_BYTES: usize = 1 << 30;

/// The most cells in a row, items in a list, and lines that a list is wrapped over.
pub(super) const MAX_PIECES: usize = 20_000_000;

/// The most cards, over all their hands, in one record or in one game. A few bytes can name millions.
pub(super) const MAX_CARDS: usize = 100_000_000;

/// About the bytes that a hand of a list takes while it is read and waits its turn, apart from its cards.
pub(super) const BYTES_PER_HAND: u64 = 200;

/// Refuses a list of so many hands, if they are too many.
pub(super) fn require_few(hands: usize) -> Result<(), HandError> {
    if hands > MAX_PIECES {
        return Err(HandError::new("a list may have at most 20 million items"));
    }
    Ok(())
}

/// Whether a record can be taken apart in this much memory, going by its separators and its brackets.
pub(super) fn can_be_split(text: &str, memory: u64) -> bool {
    const BYTES_PER_VALUE: u64 = 56;
    if text.len() as u64 * BYTES_PER_HAND <= memory {
        return true;
    }
    let mut bytes = 0;
    for byte in text.bytes() {
        bytes += match byte {
            b',' | b';' | b' ' | b'\t' => BYTES_PER_VALUE,
            b']' | b')' | b'}' => BYTES_PER_HAND,
            _ => 1,
        };
    }
    bytes <= memory
}
