//! From numbers to a hand, naming the card that is repeated or missing.

use smallvec::{SmallVec, smallvec};

use super::{Hand, HandError, Remedy};

/// The hand whose cards are `first`, `first + 1` and so on, in the order of `cards`.
pub(crate) fn exact(mut cards: Vec<u32>, first: u32) -> Result<Hand, HandError> {
    if cards.len() > Hand::MAX_CARDS {
        return Err(HandError::too_many_cards());
    }
    if !is_permutation(&cards, first) {
        return Err(diagnose(&cards, first));
    }
    cards.iter_mut().for_each(|card| *card -= first);
    Ok(Hand(cards))
}

/// The hand with these cards, which count from 0 if there is a 0 and otherwise from 1.
pub(crate) fn row(cards: Vec<u32>, relabel: bool) -> Result<Hand, HandError> {
    let first = u32::from(!cards.contains(&0));
    if !relabel || cards.len() > Hand::MAX_CARDS {
        return exact(cards, first);
    }
    repeat(&cards).map_or_else(
        || Ok(Hand::standardise(&cards)),
        |fault| Err(HandError::new(fault)),
    )
}

/// Cycles, laid end to end.
#[derive(Default)]
pub(crate) struct Cycles {
    pub(crate) cards: Vec<u32>,
    /// Where in `cards` each cycle ends.
    pub(crate) ends: Vec<usize>,
}

impl Cycles {
    /// The hand in which the place of each card of a cycle holds the next, as (1 3 2) gives 312. Cards
    /// that are not named stay home; there are `size` in all, or as few as can be.
    pub(crate) fn hand(&self, first: u32, size: Option<usize>) -> Result<Hand, HandError> {
        let named = self
            .cards
            .iter()
            .max()
            .map(|&highest| (highest - first) as usize + 1);
        let size = size.or(named).ok_or_else(|| {
            HandError::new("it names no card, so the number of cards is not known")
                .with_remedy(Remedy::Degree)
        })?;
        if size > Hand::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
        if let Some(named) = named.filter(|&named| named > size) {
            return Err(HandError::new(format!(
                "its cycles need {named} cards, and there are only {size}"
            )));
        }
        let (mut hand, mut seen, mut start) = (Hand::sorted(size), vec![false; size], 0);
        for &end in &self.ends {
            let cycle = &self.cards[start..end];
            for (&card, &next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                let place = (card - first) as usize;
                if std::mem::replace(&mut seen[place], true) {
                    return Err(HandError::new(format!(
                        "card {card} appears twice in its cycles"
                    )));
                }
                hand.0[place] = next - first;
            }
            start = end;
        }
        Ok(hand)
    }
}

pub(crate) fn is_permutation(cards: &[u32], first: u32) -> bool {
    let mut seen: SmallVec<[bool; 64]> = smallvec![false; cards.len()];
    cards.iter().all(|card| {
        seen.get_mut(card.wrapping_sub(first) as usize)
            .is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

/// Names the lowest card that appears more than once.
fn repeat(cards: &[u32]) -> Option<String> {
    let mut rising = cards.to_vec();
    rising.sort_unstable();
    let card = rising.windows(2).find(|pair| pair[0] == pair[1])?[0];
    let mut places = (1..)
        .zip(cards)
        .filter(|&(_, &held)| held == card)
        .map(|(place, _)| place);
    Some(format!(
        "card {card} is repeated, in places {} and {}",
        places.next()?,
        places.next()?
    ))
}

/// What is wrong with cards that are not a permutation. At least one card must then be missing.
fn diagnose(cards: &[u32], first: u32) -> HandError {
    let mut seen = vec![false; cards.len()];
    let mut stray = 0;
    for &card in cards {
        match seen.get_mut(card.wrapping_sub(first) as usize) {
            Some(seen) => *seen = true,
            None => stray = card,
        }
    }
    let missing = seen.iter().position(|seen| !seen).unwrap_or(0) as u32 + first;
    let last = cards.len() as u32 - 1 + first;
    match repeat(cards) {
        Some(fault) => HandError::new(format!("{fault}, and card {missing} is missing")),
        None if cards.len() == 1 => HandError::new(format!(
            "its only card is {stray}, and card {missing} is missing"
        ))
        .with_remedy(Remedy::Relabel),
        None => HandError::new(format!(
            "card {missing} is missing; the cards should be {first} to {last}, and one is {stray}"
        ))
        .with_remedy(Remedy::Relabel),
    }
}
