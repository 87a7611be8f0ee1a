//! The words and signs of a rule's text, and errors that point at them.

use std::fmt;
use std::ops::Range;

/// Why some text is not a rule. It prints as the reason, then the text with the fault underlined.
///
/// ```
/// let error = "123=12".parse::<seesaw_swap::Rule>().unwrap_err();
/// assert!(error.reason().contains("cannot change the number of cards"));
/// assert_eq!(error.span(), 4..6);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct RuleError {
    reason: String,
    span: Range<usize>,
    excerpt: String,
}

impl RuleError {
    /// The characters that the excerpt shows on each side of the fault's start.
    const CONTEXT: usize = 40;

    pub(super) fn new(text: &str, span: Range<usize>, reason: impl Into<String>) -> Self {
        let shown = |c: char| if c.is_control() { ' ' } else { c };
        let before: Vec<char> = text[..span.start]
            .chars()
            .rev()
            .take(Self::CONTEXT)
            .map(shown)
            .collect();
        let after = text[span.start..].chars().take(Self::CONTEXT).map(shown);
        let line: String = before.iter().rev().copied().chain(after).collect();
        let marks = "^".repeat(
            text[span.clone()]
                .chars()
                .take(Self::CONTEXT)
                .count()
                .max(1),
        );
        let excerpt = format!("\n  {line}\n  {}{marks}", " ".repeat(before.len()));
        Self {
            reason: reason.into(),
            span,
            excerpt: if text.is_empty() {
                String::new()
            } else {
                excerpt
            },
        }
    }

    /// What is wrong, in one line.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.reason, self.excerpt)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Kind {
    /// A pattern, a name or a setting: in lower case, with every kind of dash as `-`.
    Word(String),
    /// `=` in any of its spellings.
    Join,
    /// `,` or `;`.
    Comma,
    /// One of `{}()`.
    Bracket(char),
    End,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
}

const JOINS: [&str; 14] = [
    "<-->",
    "<->",
    "<=>",
    "==",
    "=",
    "~",
    "↔",
    "⟷",
    "⇔",
    "≡",
    "∼",
    r"\leftrightarrow",
    r"\equiv",
    r"\sim",
];
const ARROWS: [&str; 5] = ["->", "=>", "<-", "→", "←"];
const DASHES: [char; 6] = ['-', '_', '‐', '‑', '–', '−'];

/// Spaces, and what comes along with a rule copied from a paper: `$`, the `\` of `\{`, invisible marks.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '$' | '\\' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}'
        )
}

/// The tokens of `text`, the last of which is [`Kind::End`].
pub(super) fn split(text: &str) -> Result<Vec<Token>, RuleError> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let sign = |signs: &[&str]| {
            signs
                .iter()
                .find(|&sign| rest.starts_with(sign))
                .map(|sign| sign.len())
        };
        let in_word = |(offset, c): (usize, char)| {
            c.is_ascii_alphanumeric() || DASHES.contains(&c) && !rest[offset..].starts_with("->")
        };
        let (kind, length) =
            if let Some(length) = sign(&ARROWS).filter(|&arrow| Some(arrow) > sign(&JOINS)) {
                let reason = "moves go both ways, so join patterns with = or <->";
                return Err(RuleError::new(text, at..at + length, reason));
            } else if let Some(length) = sign(&JOINS) {
                (Kind::Join, length)
            } else if is_blank(first) {
                at += first.len_utf8();
                continue;
            } else if ",;".contains(first) {
                (Kind::Comma, 1)
            } else if "{}()".contains(first) {
                (Kind::Bracket(first), 1)
            } else if in_word((0, first)) {
                let length = rest
                    .char_indices()
                    .find(|&c| !in_word(c))
                    .map_or(rest.len(), |(offset, _)| offset);
                (
                    Kind::Word(rest[..length].replace(DASHES, "-").to_ascii_lowercase()),
                    length,
                )
            } else {
                let reason = format!("{first:?} has no meaning in a rule");
                return Err(RuleError::new(text, at..at + first.len_utf8(), reason));
            };
        tokens.push(Token {
            kind,
            span: at..at + length,
        });
        at += length;
    }
    tokens.push(Token {
        kind: Kind::End,
        span: at..at,
    });
    Ok(tokens)
}
