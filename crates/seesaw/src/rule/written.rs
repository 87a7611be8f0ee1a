//! One pattern as it was written.
//!
//! Papers mark the neighbouring cards of a vincular pattern in three ways. `13-2`, `13\cdots 2` and
//! `\underline{13}2` all mean the same, and each is turned into the first before it is checked.

use std::ops::Range;

use itertools::Itertools;

use super::definition::Rule;
use super::error::{RuleError, RuleErrorKind};
use super::part::Part;
use super::pattern::Pattern;
use super::tokens::{Kind, Token};
use crate::Hand;

/// A pattern that has been read.
pub(super) struct WrittenPattern {
    /// Its places are glued wherever it has no dash, whatever setting the rule goes on to name.
    pub(super) pattern: Pattern,
    /// Its digits or letters as they were written, with dashes for its gaps.
    pub(super) dashed: String,
    /// Its digits or letters, in the order of the alphabet.
    pub(super) symbols: Vec<char>,
    pub(super) span: Range<usize>,
}

/// How many of `tokens` make up the pattern that they begin with, which may be none.
pub(super) fn extent(tokens: &[Token]) -> usize {
    let mut follows_a_word = false;
    for (count, token) in tokens.iter().enumerate() {
        match &token.kind {
            Kind::Word(word) if follows_a_word || (count > 0 && word == "and") => return count,
            Kind::Word(_) => follows_a_word = true,
            Kind::Gap | Kind::Underlined(_) => follows_a_word = false,
            Kind::Join | Kind::Comparison(_) | Kind::Comma | Kind::Bracket(_) | Kind::End => {
                return count;
            }
        }
    }
    tokens.len()
}

/// The pattern of these tokens in dashes, where cards are neighbours unless a gap parts them.
///
/// Dots at both ends, as in `\cdots acb \cdots`, only stand for the rest of the hand. Dots at one
/// end alone would tie the pattern to the other end of the hand, which no rule here can say.
pub(super) fn from_gaps(tokens: &[Token]) -> Result<String, RuleError> {
    let is_gap = |token: &Token| token.kind == Kind::Gap;
    let inner = match tokens {
        [first, inner @ .., last] if is_gap(first) && is_gap(last) => inner,
        [first, .., last] if is_gap(first) || is_gap(last) => {
            let reason = "dots must stand between two cards, or at both ends of a pattern";
            return Err(RuleError::new(RuleErrorKind::MisplacedDash, reason));
        }
        _ => tokens,
    };
    Ok(inner
        .iter()
        .map(|token| token.word().unwrap_or("-"))
        .collect())
}

/// The pattern of these tokens in dashes, where only the cards of one underline are neighbours.
pub(super) fn from_underlines(tokens: &[Token]) -> Result<String, RuleError> {
    let mut runs = Vec::new();
    for token in tokens {
        match &token.kind {
            Kind::Underlined(cards) => runs.push(cards.clone()),
            Kind::Word(cards) if !cards.contains('-') => {
                runs.extend(cards.chars().map(String::from))
            }
            _ => {
                let reason =
                    "a rule marks its neighbours with underlines or with dashes, but not with both";
                return Err(RuleError::new(RuleErrorKind::MisplacedDash, reason));
            }
        }
    }
    Ok(runs.join("-"))
}

impl WrittenPattern {
    /// Reads digits or letters with dashes between them, which were written at `span`. Letters rise as they
    /// do in `chain`, or else in the alphabet.
    pub(super) fn new(
        dashed: String,
        chain: Option<&[char]>,
        span: Range<usize>,
    ) -> Result<Self, RuleError> {
        if dashed.split('-').any(str::is_empty) {
            return Err(Part::stray_dash());
        }
        let mut names = Rule::NAMED.iter().chain(Rule::ALIASES);
        if names.any(|(name, _)| dashed == *name) {
            let reason = "a named rule stands alone; spell it out to join it with another";
            return Err(RuleError::new(RuleErrorKind::Syntax, reason));
        }
        let written: Vec<char> = dashed.chars().filter(|&c| c != '-').collect();
        let mut symbols = written.clone();
        symbols.sort_unstable();
        refuse_dash_as_join(&dashed)?;
        check_permutation(&written, &symbols)?;
        let cards = match chain {
            Some(chain) if written[0].is_ascii_alphabetic() => {
                Hand::standardise(&renamed_by(chain, &written)?)
            }
            _ => Hand::standardise(&written),
        };

        let mut dashes = Vec::new();
        for (earlier_dashes, (at, _)) in dashed.match_indices('-').enumerate() {
            dashes.push(at - earlier_dashes);
        }
        Ok(Self {
            pattern: Pattern::vincular(cards, &dashes),
            dashed,
            symbols,
            span,
        })
    }

    /// Checks that this pattern can stand in one part with `first`. Both were read from `text`.
    pub(super) fn check_beside(&self, first: &Self, text: &str) -> Result<(), RuleError> {
        let from = &text[first.span.clone()];
        let to = &text[self.span.clone()];
        if self.pattern.len() != first.pattern.len() {
            let reason = format!(
                "a move cannot change the number of cards, but {from} has {} and {to} has {}",
                first.pattern.len(),
                self.pattern.len()
            );
            return Err(RuleError::new(RuleErrorKind::UnequalLengths, reason));
        }
        if self.symbols != first.symbols {
            let reason = format!("{to} must use the same digits or letters as {from}");
            return Err(RuleError::new(RuleErrorKind::DifferentSymbols, reason));
        }
        if self.pattern.dashes() != first.pattern.dashes() {
            let reason = format!("{to} must have its dashes in the same places as {from}");
            return Err(RuleError::new(RuleErrorKind::MisplacedDash, reason));
        }
        Ok(())
    }

    pub(super) fn is_in_letters(&self) -> bool {
        self.symbols[0].is_ascii_alphabetic()
    }
}

/// Refuses `123-321`, in which the same cards stand on both sides of a dash.
fn refuse_dash_as_join(dashed: &str) -> Result<(), RuleError> {
    let Some((first, rest)) = dashed.split_once('-') else {
        return Ok(());
    };
    let has_same_cards =
        |run: &str| run.len() == first.len() && first.chars().all(|c| run.contains(c));
    if first.len() > 1 && rest.split('-').all(has_same_cards) {
        let joined = dashed.replace('-', "=");
        let reason =
            format!("a dash is a gap within one pattern; join patterns with =, as in {joined}");
        return Err(RuleError::new(RuleErrorKind::MisplacedDash, reason));
    }
    Ok(())
}

/// The letters, renamed so that they rise in the alphabet as they do in `chain`.
fn renamed_by(chain: &[char], letters: &[char]) -> Result<Vec<char>, RuleError> {
    let mut ranks = Vec::new();
    for letter in letters {
        let Some((_, rank)) = chain.iter().zip('a'..).find(|(link, _)| *link == letter) else {
            let reason = format!(
                "{letter} is not in the chain {}; if it is a card add it there, and if it is a word of \
                 any length write a dash for it, as in ac-b=ca-b",
                chain.iter().join("<")
            );
            return Err(RuleError::new(RuleErrorKind::Ambiguous, reason));
        };
        ranks.push(rank);
    }
    Ok(ranks)
}

/// Checks that `written`, which is `symbols` once sorted, is a permutation that a rule can hold.
fn check_permutation(written: &[char], symbols: &[char]) -> Result<(), RuleError> {
    let refuse = |reason: String| Err(RuleError::new(RuleErrorKind::NotAPermutation, reason));
    let cards = written.len();
    let digits = written.iter().filter(|c| c.is_ascii_digit()).count();
    if digits != 0 && digits != cards {
        return refuse("a pattern is all digits or all letters".to_owned());
    }
    let most = Rule::MAX_PATTERN_CARDS;
    if !(2..=most).contains(&cards) {
        let reason = format!("a pattern has 2 to {most} cards, written without spaces or commas");
        return Err(RuleError::new(RuleErrorKind::PatternLength, reason));
    }
    if let Some(twice) = written.iter().duplicates().next() {
        return refuse(format!("{twice} comes twice in this pattern"));
    }
    // Permuta counts from 0.
    let lowest = symbols[0].min('1');
    if digits == cards && !symbols.iter().copied().eq((lowest..).take(cards)) {
        return refuse(format!(
            "a pattern of {cards} cards must use the digits 1 to {cards}, or 0 to {}",
            cards - 1
        ));
    }
    Ok(())
}
