//! The words and signs of a rule's text, which may be plain text or LaTeX.

use std::cmp::Ordering;
use std::ops::Range;

use super::error::{RuleError, RuleErrorKind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Kind {
    /// A pattern, a name or a setting: in lower case, with every kind of dash as `-`.
    Word(String),
    /// The cards in an `\underline{…}`, in lower case.
    Underlined(String),
    /// Dots or a LaTeX hyphen, which stand for any number of other cards.
    Gap,
    /// `=` in any of its spellings.
    Join,
    /// `<` or `>` in any of their spellings. No two cards are equal, so `≤` is `<`.
    Comparison(Ordering),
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

impl Token {
    /// The text of a [`Kind::Word`].
    pub(super) fn word(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }
}

const JOINS: &[&str] = &[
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
    r"\longleftrightarrow",
    r"\Leftrightarrow",
    r"\Longleftrightarrow",
    r"\equiv",
    r"\sim",
];
const ARROWS: &[&str] = &["->", "=>", "<-", "→", "←"];
const LESS: &[&str] = &["<", "<=", "≤", "⩽", r"\lt", r"\le", r"\leq", r"\leqslant"];
const GREATER: &[&str] = &[">", ">=", "≥", "⩾", r"\gt", r"\ge", r"\geq", r"\geqslant"];
const GAPS: &[&str] = &[
    "...",
    "…",
    "⋯",
    "···",
    "· · ·",
    ". . .",
    r"\cdots",
    r"\ldots",
    r"\dots",
    r"\text{-}",
    r"\textrm{-}",
    r"\mbox{-}",
    "{-}",
];
/// The kinds of dots in amsmath. With a letter after it, `\dotsb` is `\dots` and two cards.
const AMS_DOTS: &[&str] = &[r"\dotsb", r"\dotsc", r"\dotsi", r"\dotsm", r"\dotso"];
const UNDERLINES: &[&str] = &[r"\underline", r"\underbracket"];
const DASHES: [char; 6] = ['-', '_', '‐', '‑', '–', '−'];

/// LaTeX that only sets spaces or displays a formula.
const LATEX_BLANKS: &[&str] = &[r"\!", r"\:", r"\quad", r"\qquad", r"\[", r"\]"];
/// These are spaces beside a join, a gap or an underline. Elsewhere they part two patterns.
const LATEX_COMMAS: &[&str] = &[r"\,", r"\;"];

/// Spaces, and what comes along with a rule copied from a paper: `$`, the `\` of `\{`, invisible marks.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '$' | '\\' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}'
        )
}

/// The length of the longest of `signs` that `text` begins with.
fn leading(text: &str, signs: &[&str]) -> Option<usize> {
    let found = signs.iter().filter(|&sign| text.starts_with(sign));
    found.map(|sign| sign.len()).max()
}

/// The length of the word that `text` begins with, which may be 0.
fn word_length(text: &str) -> usize {
    for (offset, c) in text.char_indices() {
        let is_dash = DASHES.contains(&c) && !text[offset..].starts_with("->");
        if !c.is_ascii_alphanumeric() && !is_dash {
            return offset;
        }
    }
    text.len()
}

/// Like [`leading`], but a LaTeX command counts only where no letter follows it.
fn leading_whole(text: &str, signs: &[&str]) -> Option<usize> {
    let length = leading(text, signs)?;
    let letter_follows = text[length..].starts_with(|c: char| c.is_ascii_alphabetic());
    if text.starts_with('\\') && letter_follows {
        return None;
    }
    Some(length)
}

/// The length of the gap that `text` begins with.
fn gap_length(text: &str) -> Option<usize> {
    leading_whole(text, AMS_DOTS).or_else(|| leading(text, GAPS))
}

/// The tokens of `text`, the last of which is [`Kind::End`].
pub(super) fn split(text: &str) -> Result<Vec<Token>, RuleError> {
    let mut lexer = Lexer {
        text,
        at: 0,
        tokens: Vec::new(),
        in_formula: false,
    };
    while let Some(first) = lexer.rest().chars().next() {
        lexer.step(first)?;
    }
    lexer.push(Kind::End, 0);
    Ok(lexer.tokens)
}

struct Lexer<'a> {
    text: &'a str,
    /// The bytes read so far.
    at: usize,
    tokens: Vec<Token>,
    /// Whether a LaTeX `\(` is open.
    in_formula: bool,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn error(&self, length: usize, reason: impl Into<String>) -> RuleError {
        RuleError::new(RuleErrorKind::Syntax, reason).at(self.text, &(self.at..self.at + length))
    }

    /// Reads one token or one blank, which begins with the character `first`.
    fn step(&mut self, first: char) -> Result<(), RuleError> {
        let rest = self.rest();
        let join = leading(rest, JOINS);
        // The longer sign wins: `<->` is a join and not `<-`, and `=>` is an arrow and not `=`.
        if let Some(arrow) = leading(rest, ARROWS)
            && arrow > join.unwrap_or(0)
        {
            return Err(self.error(arrow, "moves go both ways, so join patterns with = or <->"));
        }
        if let Some(length) = join {
            self.push_after_spaces(Kind::Join, length);
        } else if let Some(length) = leading_whole(rest, LESS) {
            self.push_after_spaces(Kind::Comparison(Ordering::Less), length);
        } else if let Some(length) = leading_whole(rest, GREATER) {
            self.push_after_spaces(Kind::Comparison(Ordering::Greater), length);
        } else if let Some(length) = gap_length(rest) {
            self.push_after_spaces(Kind::Gap, length);
        } else if let Some(length) = leading(rest, UNDERLINES) {
            self.underline(length)?;
        } else if let Some(length) = leading(rest, LATEX_COMMAS) {
            self.latex_comma(length);
        } else if let Some(length) = leading(rest, LATEX_BLANKS) {
            self.at += length;
        } else if self.at_formula_bracket() {
            self.in_formula = !self.in_formula;
            self.at += r"\(".len();
        } else if is_blank(first) {
            self.at += first.len_utf8();
        } else if ",;".contains(first) {
            self.push(Kind::Comma, 1);
        } else if "{}()".contains(first) {
            self.push(Kind::Bracket(first), 1);
        } else if let length @ 1.. = word_length(rest) {
            let word = rest[..length].replace(DASHES, "-").to_ascii_lowercase();
            self.push(Kind::Word(word), length);
        } else {
            return Err(self.error(
                first.len_utf8(),
                format!("{first:?} has no meaning in a rule"),
            ));
        }
        Ok(())
    }

    fn push(&mut self, kind: Kind, length: usize) {
        let span = self.at..self.at + length;
        self.at = span.end;
        self.tokens.push(Token { kind, span });
    }

    /// Pushes a token before which any [`LATEX_COMMAS`] were only spaces.
    fn push_after_spaces(&mut self, kind: Kind, length: usize) {
        while let Some(last) = self.tokens.last()
            && last.kind == Kind::Comma
            && self.text[..last.span.start].ends_with('\\')
        {
            self.tokens.pop();
        }
        self.push(kind, length);
    }

    fn latex_comma(&mut self, length: usize) {
        let previous = self.tokens.last().map(|token| &token.kind);
        if let Some(
            Kind::Join | Kind::Comparison(_) | Kind::Gap | Kind::Underlined(_) | Kind::Comma,
        ) = previous
        {
            self.at += length;
        } else {
            self.at += length - 1;
            self.push(Kind::Comma, 1);
        }
    }

    /// Whether a `\(` or `\)` comes next that encloses a formula, unlike those of `cyclic\(123\)`.
    fn at_formula_bracket(&self) -> bool {
        if self.in_formula {
            return self.rest().starts_with(r"\)");
        }
        let previous_word = self.tokens.last().and_then(Token::word);
        self.rest().starts_with(r"\(") && !matches!(previous_word, Some("cyclic" | "one-first"))
    }

    /// Reads an underline, whose command is `length` bytes long, with the cards in its braces.
    fn underline(&mut self, length: usize) -> Result<(), RuleError> {
        let rest = self.rest();
        let malformed = || {
            self.error(
                length,
                r"underline neighbouring cards in braces, as in \underline{13}2",
            )
        };
        let opened = rest[length..]
            .trim_start()
            .strip_prefix('{')
            .ok_or_else(malformed)?;
        let (inside, after) = opened.split_once('}').ok_or_else(malformed)?;
        let mut cards = inside.to_ascii_lowercase();
        for space in LATEX_COMMAS.iter().chain(LATEX_BLANKS) {
            cards = cards.replace(space, "");
        }
        cards.retain(|c| !c.is_whitespace());
        if cards.is_empty() || !cards.chars().all(|c| c.is_ascii_alphanumeric()) {
            return Err(malformed());
        }
        self.push_after_spaces(Kind::Underlined(cards), rest.len() - after.len());
        Ok(())
    }
}
