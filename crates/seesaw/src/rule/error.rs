//! Why something is not a rule, or not a move.

use std::ops::Range;

/// Why some text or some patterns are not a rule. It prints as the reason, and then any text with
/// the fault underlined.
///
/// ```
/// use seesaw_swap::rule::RuleErrorKind;
///
/// let error = "123=12".parse::<seesaw_swap::Rule>().unwrap_err();
/// assert_eq!(error.kind(), RuleErrorKind::UnequalLengths);
/// assert!(error.reason().contains("cannot change the number of cards"));
/// assert_eq!(error.span(), 4..6);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{reason}{excerpt}")]
pub struct RuleError {
    kind: RuleErrorKind,
    reason: String,
    span: Range<usize>,
    excerpt: String,
}

/// The kind of fault that a [`RuleError`] reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleErrorKind {
    /// The text does not follow the grammar of rules.
    Syntax,
    /// No rule, family or setting has a name that the text uses.
    UnknownName,
    /// The digits or letters of a pattern do not form a permutation.
    NotAPermutation,
    /// A pattern has fewer than 2 cards, or more than 8.
    PatternLength,
    /// The patterns of one part differ in length.
    UnequalLengths,
    /// The patterns of one part are written with different digits or letters.
    DifferentSymbols,
    /// A dash does not stand between two cards, or the patterns of one part differ in their dashes.
    MisplacedDash,
    /// A part has fewer than two different patterns.
    TooFewPatterns,
    /// The rule has no part.
    NoParts,
    /// The rule has too many patterns, or its text is too long.
    TooLarge,
    /// A rule in braces or in letters does not give its setting.
    MissingSetting,
    /// The setting contradicts the dashes.
    ConflictingSetting,
    /// A letter may be one card, or a word of any length.
    Ambiguous,
}

impl RuleError {
    /// The characters that the excerpt shows on each side of the fault's start.
    const CONTEXT: usize = 40;

    /// A fault that points at no text.
    pub(super) fn new(kind: RuleErrorKind, reason: impl Into<String>) -> Self {
        Self {
            kind,
            reason: reason.into(),
            span: 0..0,
            excerpt: String::new(),
        }
    }

    /// The same fault, pointing at the bytes `span` of `text`.
    pub(super) fn at(self, text: &str, span: &Range<usize>) -> Self {
        Self {
            span: span.clone(),
            excerpt: Self::excerpt(text, span),
            ..self
        }
    }

    /// Two lines: the text around `span`, and marks under that span.
    fn excerpt(text: &str, span: &Range<usize>) -> String {
        if text.is_empty() {
            return String::new();
        }
        let characters_before = text[..span.start].chars().count();
        let indent = characters_before.min(Self::CONTEXT);
        let line: String = text
            .chars()
            .skip(characters_before - indent)
            .take(indent + Self::CONTEXT)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let marks = text[span.clone()].chars().count().clamp(1, Self::CONTEXT);
        format!("\n  {line}\n  {}{}", " ".repeat(indent), "^".repeat(marks))
    }

    /// The kind of fault.
    pub fn kind(&self) -> RuleErrorKind {
        self.kind
    }

    /// What is wrong, in one line.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The bytes of the text that are at fault, or `0..0` if the rule was not read from text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// Why some positions and cards are not a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// There are more positions than cards, or fewer.
    #[error("a move needs one card for each position")]
    UnequalLengths,
    /// There are fewer than 2 positions, or more than 8.
    #[error("a move has 2 to 8 positions")]
    Length,
    /// A position or a card is 0, or too large for any hand.
    #[error("positions and cards run from 1 to {}", u32::MAX)]
    OutOfRange,
    /// The positions are not in strictly increasing order.
    #[error("the positions of a move must rise")]
    PositionsOutOfOrder,
    /// This card is laid in two places.
    #[error("card {0} comes twice in this move")]
    RepeatedCard(u32),
}
