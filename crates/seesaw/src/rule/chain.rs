//! Chains such as `where a<b<c`, which give the letters of a rule their ranks.

use std::cmp::Ordering;

use itertools::Itertools;

use super::error::{RuleError, RuleErrorKind};
use super::tokens::{Kind, Token};

/// The words that may lead up to a chain.
const CONNECTIVES: [&str; 7] = ["where", "with", "for", "all", "if", "when", "whenever"];

/// The chains of one rule.
pub(super) struct Chains {
    /// In the order of the text.
    chains: Vec<Chain>,
    /// Whether each stands before its patterns, and not after them.
    come_first: bool,
}

struct Chain {
    /// From the lowest to the highest.
    letters: Vec<char>,
    /// Where in the text it begins.
    start: usize,
}

impl Chains {
    /// Takes each chain out of the `tokens` of `text`, with the words, brackets and comma that set it apart.
    pub(super) fn take(tokens: &mut Vec<Token>, text: &str) -> Result<Self, RuleError> {
        let mut chains = Vec::new();
        let mut kept = Vec::new();
        let mut kept_before_last_chain = None;
        let mut come_first = false;
        let mut rest = tokens.as_slice();
        while let Some(first) = rest.first() {
            let (links, after) = rest.split_at(length_of_chain(rest));
            if links.is_empty() {
                kept.push(first.clone());
                rest = &rest[1..];
                continue;
            }
            let span = first.span.start..links[links.len() - 1].span.end;
            let refuse =
                |reason: &str| RuleError::new(RuleErrorKind::Syntax, reason).at(text, &span);
            let Some(letters) = rising_letters(links) else {
                return Err(refuse(
                    "a chain has different letters, which all rise or all fall, as in a<b<c",
                ));
            };
            rest = without_surroundings(&mut kept, after);
            if kept_before_last_chain == Some(kept.len()) {
                return Err(refuse(
                    "rank all the letters of a pattern in one chain, as in a<b<c",
                ));
            }
            come_first |= kept.is_empty();
            if come_first
                && !chains.is_empty()
                && !rest.iter().any(|token| token.kind == Kind::Join)
            {
                return Err(refuse(
                    "put every chain before its patterns, or every chain after them",
                ));
            }
            kept_before_last_chain = Some(kept.len());
            let start = span.start;
            chains.push(Chain { letters, start });
        }
        *tokens = kept;
        Ok(Self { chains, come_first })
    }

    /// The letters, from the lowest, for a pattern that is written at `position`.
    pub(super) fn letters_for(&self, position: usize) -> Option<&[char]> {
        let before = self.chains.iter().rfind(|chain| chain.start < position);
        let after = self.chains.iter().find(|chain| chain.start > position);
        let chain = if self.come_first {
            before
        } else {
            after.or(before)
        };
        Some(&chain?.letters)
    }
}

/// How many of `tokens` make up the chain that they begin with, which may be none.
fn length_of_chain(tokens: &[Token]) -> usize {
    let mut length = 1;
    while let [sign, _, ..] = &tokens[length..]
        && matches!(sign.kind, Kind::Comparison(_))
    {
        length += 2;
    }
    if length == 1 { 0 } else { length }
}

/// The letters of a chain from the lowest, unless it is malformed.
fn rising_letters(links: &[Token]) -> Option<Vec<char>> {
    let mut letters = Vec::new();
    for token in links.iter().step_by(2) {
        let letter: char = token.word()?.parse().ok()?;
        if !letter.is_ascii_alphabetic() || letters.contains(&letter) {
            return None;
        }
        letters.push(letter);
    }
    let signs = links[1..].iter().step_by(2).map(|token| &token.kind);
    if *signs.dedup().exactly_one().ok()? == Kind::Comparison(Ordering::Greater) {
        letters.reverse();
    }
    Some(letters)
}

/// Drops what sets a chain apart from the end of the tokens `before` it, and gives those `after` it.
fn without_surroundings<'t>(before: &mut Vec<Token>, mut after: &'t [Token]) -> &'t [Token] {
    let next_is = |tokens: &[Token], kind| tokens.first().is_some_and(|next| next.kind == kind);
    while let Some(last) = before.last() {
        if last.kind == Kind::Bracket('(') && next_is(after, Kind::Bracket(')')) {
            after = &after[1..];
        } else if !last.word().is_some_and(|word| CONNECTIVES.contains(&word)) {
            break;
        }
        before.pop();
    }
    before.pop_if(|last| last.kind == Kind::Comma);
    if before.is_empty() && next_is(after, Kind::Comma) {
        after = &after[1..];
    }
    after
}
