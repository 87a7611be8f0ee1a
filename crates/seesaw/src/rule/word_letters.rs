//! Letters that may stand for a whole word, as the u of `acub=caub` does in most papers.

use itertools::Itertools;

use super::error::{RuleError, RuleErrorKind};
use super::written::WrittenPattern;

/// The letters that papers use for words, even beside the cards x, y and z.
const USUAL_WORDS: [char; 3] = ['u', 'v', 'w'];

/// Refuses the `patterns` of a part, whose letters have no chain, if one of those may be a word.
pub(super) fn require_cards(patterns: &[WrittenPattern]) -> Result<(), RuleError> {
    let words = possible_words(patterns);
    let Some(word) = words.first() else {
        return Ok(());
    };
    let spell = |pattern: &WrittenPattern| {
        let runs = pattern.dashed.split(|c| c == '-' || words.contains(&c));
        runs.filter(|run| !run.is_empty()).join("-")
    };
    let mut with_words = patterns.iter().map(spell).join("=");
    if !with_words.contains('-') {
        with_words += " adjacent";
    }
    let chain = patterns[0].symbols.iter().join("<");
    let reason = format!(
        "{word} may be a word of any length, or one card; for a word write {with_words}, \
         and for a card add \"where {chain}\""
    );
    Err(RuleError::new(RuleErrorKind::Ambiguous, reason))
}

/// The letters that no move shifts, and that lie apart from the others in the alphabet.
fn possible_words(patterns: &[WrittenPattern]) -> Vec<char> {
    let letters = &patterns[0].symbols;
    let is_shifted = |&letter: &char| {
        let mut places = patterns.iter().map(|pattern| pattern.dashed.find(letter));
        !places.all_equal()
    };
    let shifted: Vec<char> = letters.iter().copied().filter(is_shifted).collect();
    let (Some(lowest), Some(highest)) = (shifted.first(), shifted.last()) else {
        return Vec::new();
    };
    let mut words = Vec::new();
    for run in letters.chunk_by(|&a, &b| u32::from(a) + 1 == u32::from(b)) {
        let is_run_of_cards = run.iter().any(is_shifted);
        for letter in run {
            let is_outside = letter < lowest || letter > highest;
            if !is_run_of_cards || is_outside && USUAL_WORDS.contains(letter) {
                words.push(*letter);
            }
        }
    }
    words
}
