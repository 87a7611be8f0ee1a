//! How large one record may be. Each piece costs tens of bytes, so bytes alone would not bound the memory.

/// The longest line, or bracketed list over several lines, in bytes. The JSON of a game of ten million
/// cards is a little shorter.
pub(super) const MAX_BYTES: usize = 1 << 30;

/// The most cells in a row, items in a list, and lines that a list is wrapped over.
pub(super) const MAX_PIECES: usize = 20_000_000;

/// The most cards, over all their hands, in one record or in one game. A few bytes can name millions.
pub(super) const MAX_CARDS: usize = 100_000_000;

/// Whether `text` holds `separator` more than `most` times.
pub(super) fn has_more(text: &str, separator: u8, most: usize) -> bool {
    text.len() > most && text.bytes().filter(|&byte| byte == separator).count() > most
}
