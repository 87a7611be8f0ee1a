//! Why something is not a hand.

use std::fmt::Display;

/// The most characters of a user's text that a message shows.
pub(super) const SHOWN: usize = 48;

/// Why some text or some numbers are not a hand. The `Display` text names the cause and the place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct HandError {
    message: String,
    remedy: Option<Remedy>,
    /// Whether the fault is a word that is no card, as in a title.
    pub(crate) unknown_word: bool,
}

/// The choice, most often part of a [`Reading`](super::Reading), that would mend a fault. The command line
/// words it as a flag, and Python as a keyword.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Choosing between a row and cycles.
    RowOrCycles,
    /// Choosing between cycles counted from 1 and from 0.
    CyclesFromOneOrZero,
    /// Accepting cards with gaps.
    Relabel,
    /// Giving the number of cards.
    Degree,
    /// Naming the layout of a file, so that each line is one hand.
    Layout,
}

impl HandError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            remedy: None,
            unknown_word: false,
        }
    }

    pub(crate) fn not_a_card(word: &str) -> Self {
        Self {
            unknown_word: true,
            ..Self::new(format!("{} is not a card", quoted(word)))
        }
    }

    pub(crate) fn negative(number: impl Display) -> Self {
        Self::new(format!("{number} is negative, and no card is"))
    }

    pub(crate) fn too_large(number: impl Display) -> Self {
        Self::new(format!("{number} is too large for a card"))
    }

    pub(crate) fn several_hands(hands: usize) -> Self {
        Self::new(format!("it is {hands} hands, where one is expected"))
    }

    pub(crate) fn too_many_cards() -> Self {
        Self::new("the limit is ten million cards")
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedy = Some(remedy);
        self
    }

    /// The same fault, with `start` before its message.
    pub(crate) fn prefixed(mut self, start: &str) -> Self {
        self.message.insert_str(0, start);
        self
    }

    /// The same fault, with `end` after its message.
    pub(crate) fn suffixed(mut self, end: &str) -> Self {
        self.message.push_str(end);
        self
    }

    /// What would let the text be read, if anything would.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }
}

/// The start of a user's text in quotes, with control characters made harmless.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text.trim()))
}

/// The start of a long text.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
