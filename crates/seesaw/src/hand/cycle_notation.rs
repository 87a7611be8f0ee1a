//! Reading groups of cards as cycles.

use super::cards::{push_cards, run_together};
use super::error::{HandError, Remedy};
use super::permutation::Hand;
use super::syntax::{Group, only_word};

/// The hand in which the place of each card of a cycle holds the next, as (1 3 2) gives 312.
///
/// The cards count from `first`, or from 0 if there is a 0. Those that are not named stay home, and
/// there are `degree` in all, or else as few as can be.
pub(super) fn hand(
    groups: &[Group<'_>],
    first: u32,
    degree: Option<usize>,
) -> Result<Hand, HandError> {
    let products = count_products(groups);
    if products > 1 {
        return Err(HandError::several_hands(products));
    }
    let cycles = Cycles::read(groups, first)?;
    let first = if cycles.cards.contains(&0) { 0 } else { first };
    let hand = cycles.hand(first, degree)?;
    if groups
        .iter()
        .any(|group| group.bracket != groups[0].bracket)
    {
        return Err(not_all_round());
    }
    Ok(hand)
}

/// The fault of `[3,1](2,4)`, whose `[3,1]` sends 3 to 1 and 1 nowhere.
pub(super) fn not_all_round() -> HandError {
    HandError::new(
        "only round brackets make a cycle; in others, the cards may be a chain of a partial permutation",
    )
}

/// How many permutations the cycles make. Commas may part all the cycles of one, as in Sage's
/// `[(1, 2), (3, 4)]`. But where some cycles touch, as in GAP's `[ (1,2)(3,4), (5,6) ]`, each comma
/// begins another permutation.
fn count_products(groups: &[Group<'_>]) -> usize {
    let later = groups.get(1..).unwrap_or_default();
    let commas = later.iter().filter(|group| group.after_comma).count();
    if commas == later.len() { 1 } else { commas + 1 }
}

/// Cycles, laid end to end.
struct Cycles {
    cards: Vec<u32>,
    /// Where in `cards` each cycle ends.
    ends: Vec<usize>,
}

impl Cycles {
    fn read(groups: &[Group<'_>], first: u32) -> Result<Self, HandError> {
        // A textbook runs the cards of each cycle together, as in (132)(45).
        let is_compact = first == 1 && groups.iter().all(|group| only_word(group.text).is_some());
        let mut cards = Vec::new();
        let mut ends = Vec::new();
        for group in groups {
            match only_word(group.text) {
                Some(word) if is_compact && !word.contains('0') => {
                    cards.extend(run_together(word)?)
                }
                _ => push_cards(group.text, &mut cards)?,
            }
            ends.push(cards.len());
        }
        Ok(Self { cards, ends })
    }

    fn hand(&self, first: u32, degree: Option<usize>) -> Result<Hand, HandError> {
        let size = self.size(first, degree)?;
        let mut hand = Hand::sorted(size);
        let mut seen = vec![false; size];
        let mut start = 0;
        for &end in &self.ends {
            let cycle = &self.cards[start..end];
            for (at, &card) in cycle.iter().enumerate() {
                let place = (card - first) as usize;
                if seen[place] {
                    return Err(HandError::new(format!(
                        "card {card} appears twice in its cycles"
                    )));
                }
                seen[place] = true;
                let next = cycle.get(at + 1).unwrap_or(&cycle[0]);
                hand.0[place] = next - first;
            }
            start = end;
        }
        Ok(hand)
    }

    /// The number of cards in the hand.
    fn size(&self, first: u32, degree: Option<usize>) -> Result<usize, HandError> {
        let needed = match self.cards.iter().max() {
            Some(highest) => ((highest - first) as usize).saturating_add(1),
            None if degree.is_some() => 0,
            None => {
                let fault = HandError::new("it names no card, so the number of cards is not known");
                return Err(fault.with_remedy(Remedy::Degree));
            }
        };
        let size = degree.unwrap_or(needed);
        if size > Hand::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
        if needed > size {
            return Err(HandError::new(format!(
                "its cycles need {needed} cards, and the degree is only {size}"
            )));
        }
        Ok(size)
    }
}
