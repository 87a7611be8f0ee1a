//! Games that are written as a hand and its moves, as `solve` writes them.
//!
//! Each move is only carried out here. Whether the rule allows it is for a review to say.

use itertools::Itertools;
use serde::Deserialize;

use super::limits::{MAX_PIECES, has_more};
use crate::hand::error::quoted;
use crate::hand::{Hand, HandError};

/// A move as it is written: these cards are laid in these places, all counted from 1.
#[derive(Deserialize)]
pub(super) struct Laid {
    positions: Vec<usize>,
    cards: Vec<u32>,
}

impl Laid {
    /// The moves of a CSV cell, `1 3 4:6 4 3; 2 3 5:5 4 1`. A cell without a colon holds none.
    pub(super) fn from_cell(cell: &str) -> Result<Vec<Self>, HandError> {
        let read = |text: &str| {
            let (positions, cards) = text.split_once(':')?;
            Some(Self {
                positions: numbers(positions)?,
                cards: numbers(cards)?,
            })
        };
        if !cell.contains(':') {
            return Ok(Vec::new());
        }
        if has_more(cell, b';', MAX_PIECES) {
            return Err(HandError::new("a game may have at most 20 million moves"));
        }
        let moves = cell.split(';');
        moves
            .map(|text| read(text).ok_or_else(|| not_a_move(text)))
            .collect()
    }

    /// The move that `swap 3 and 6 over 4` or `turn 1 3 2 into 3 1 2` makes in `hand`.
    pub(super) fn from_words(words: &str, hand: &Hand) -> Result<Self, HandError> {
        let read = || {
            let (before, cards): (Vec<u32>, _) = match words.strip_prefix("swap ") {
                Some(swap) => {
                    let (left, right) = swap.split(" over ").next()?.split_once(" and ")?;
                    let (left, right) = (left.trim().parse().ok()?, right.trim().parse().ok()?);
                    (vec![left, right], vec![right, left])
                }
                None => {
                    let (before, after) = words.strip_prefix("turn ")?.split_once(" into ")?;
                    (numbers(before)?, numbers(after)?)
                }
            };
            let place = |&card: &u32| Some(hand.cards().position(|held| held == card)? + 1);
            Some(Self {
                positions: before.iter().map(place).collect::<Option<_>>()?,
                cards,
            })
        };
        read().ok_or_else(|| not_a_move(words))
    }

    pub(super) fn after(&self, hand: &Hand) -> Result<Hand, HandError> {
        let mut cards = hand.cards().collect_vec();
        let mut fits = self.positions.len() == self.cards.len();
        for (&position, &card) in self.positions.iter().zip(&self.cards) {
            fits &= cards
                .get_mut(position.wrapping_sub(1))
                .map(|held| *held = card)
                .is_some();
        }
        let fault = || HandError::new("a move does not fit the hand that it is played in");
        Hand::new(cards).ok().filter(|_| fits).ok_or_else(fault)
    }
}

/// Splits a line of a printed game into its hand and its move in words, either of which may be empty.
/// A numbered move, `12. swap 3 and 6 over 4`, has no hand.
pub(super) fn split_words(line: &str) -> (&str, &str) {
    let starts_move = |at: &usize| line[at + 5..].starts_with(|c: char| c.is_ascii_digit());
    let Some(at) = ["swap ", "turn "]
        .iter()
        .filter_map(|verb| line.find(verb))
        .find(starts_move)
    else {
        return (line, "");
    };
    let numbered = line[..at]
        .trim()
        .strip_suffix('.')
        .is_some_and(|number| number.parse::<usize>().is_ok());
    (
        if numbered { "" } else { line[..at].trim() },
        line[at..].trim_end(),
    )
}

/// The hands of a game that is written on one line, as `14325 -> 12345`.
pub(super) fn hands_in_line(line: &str) -> Option<Vec<Hand>> {
    let words = line
        .split(|c: char| c.is_whitespace() || ",;->→\"".contains(c))
        .filter(|word| !word.is_empty());
    let read = |word: &str| {
        (word.len() > 2 && word.bytes().all(|b| b.is_ascii_digit())).then(|| word.parse().ok())?
    };
    let hands: Vec<Hand> = words
        .take(MAX_PIECES + 1)
        .map(read)
        .collect::<Option<_>>()?;
    (2..=MAX_PIECES).contains(&hands.len()).then_some(hands)
}

/// Whether a line is the verdict that ends a printed game, such as `6 moves`.
pub(super) fn is_verdict(line: &str) -> bool {
    let after_number = line
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_digit());
    after_number.starts_with(" move")
        || ["No game has ", "Rule: ", "Target: ", "Lost: ", "Unknown: "]
            .iter()
            .any(|start| line.starts_with(start))
}

fn numbers<N: std::str::FromStr>(text: &str) -> Option<Vec<N>> {
    // No move has nearly so many places.
    text.split_whitespace()
        .take(64)
        .map(|number| number.parse().ok())
        .collect()
}

fn not_a_move(text: &str) -> HandError {
    HandError::new(format!("{} is not a move in this hand", quoted(text)))
}
