//! A pattern as text: `2-41-3`, `1-3-2 in consecutive values` or `3-1-4-2 in values 1-23-4`.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::pattern::{Pattern, dashes_of};
use crate::hand::error::{HandError, quoted};
use crate::{Error, Hand, Result};

/// Follows the cards if all their ranks are glued.
const CONSECUTIVE_VALUES: &str = " in consecutive values";

/// Follows the cards if some of their ranks are glued, and comes before the ranks with their dashes.
const VALUES: &str = " in values ";

/// A pattern as text, with a dash after each of the places `dashes`, which count from 1. From ten cards
/// up, a space parts the cards that no dash does.
pub(crate) fn spell_with_dashes(pattern: &Hand, dashes: &[usize]) -> String {
    let mut text = String::new();
    for (place, card) in (1..).zip(pattern.cards()) {
        text += &card.to_string();
        if dashes.contains(&place) {
            text.push('-');
        } else if place < pattern.len() {
            text += pattern.separator();
        }
    }
    text
}

/// Reads what [`spell_with_dashes`] writes.
fn read_with_dashes(text: &str) -> Result<Pattern> {
    let is_in_a_run = |c: char| c.is_ascii_digit() || c.is_whitespace();
    let is_run = |run: &str| !run.trim().is_empty() && run.chars().all(is_in_a_run);
    if !text.split('-').all(is_run) {
        let reason = format!(
            "{} is not a pattern: write its cards in digits, and a dash only between two",
            quoted(text)
        );
        return Err(HandError::new(reason).into());
    }
    let is_run_together = text.chars().filter(char::is_ascii_digit).count() < 10;
    let mut cards: Vec<String> = Vec::new();
    let mut dashes = Vec::new();
    for run in text.split('-') {
        for word in run.split_whitespace() {
            if is_run_together {
                cards.extend(word.chars().map(String::from));
            } else {
                cards.push(word.to_owned());
            }
        }
        dashes.push(cards.len());
    }
    // The last run has no dash after it.
    dashes.pop();
    Pattern::new(cards.iter().join(" ").parse()?, dashes)
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = spell_with_dashes(&self.cards, &self.dashes());
        if self.has_free_ranks() {
            return f.pad(&places);
        }
        if self.has_adjacent_values() {
            return f.pad(&format!("{places}{CONSECUTIVE_VALUES}"));
        }
        let ranks = spell_with_dashes(&Hand::sorted(self.len()), &dashes_of(&self.glued_ranks));
        f.pad(&format!("{places}{VALUES}{ranks}"))
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({self})")
    }
}

/// Reads what a pattern prints. Cards with no dash between them are glued, so `132` is consecutive.
impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some(places) = text.strip_suffix(CONSECUTIVE_VALUES) {
            return Ok(read_with_dashes(places)?.in_consecutive_values());
        }
        let Some((places, ranks)) = text.split_once(VALUES) else {
            return read_with_dashes(text);
        };
        let mut pattern = read_with_dashes(places)?;
        let ranks = read_with_dashes(ranks)?;
        if ranks.cards != Hand::sorted(pattern.len()) {
            return Err(Error::Invalid(format!(
                "the values of a pattern of {} cards rise from 1 to {0}, as in 1-23-4",
                pattern.len()
            )));
        }
        pattern.glued_ranks = ranks.glued_places;
        Ok(pattern)
    }
}
