//! Rewriting a hand of any size to its normal form.
//!
//! Short patterns are quick to find, so a pattern is sought only when the hand avoids all that come
//! before it in the claim. Each is sought by backtracking from left to right.

use std::ops::Range;

use smallvec::SmallVec;

use super::claim::SystemClaim;
use super::reduction::Reduction;
use super::sought::{Letter, Sought};
use crate::job::RunningJob;
use crate::{Hand, Move, Result};

/// The clock is looked at after this many places have been tried.
const TRIES_BETWEEN_CHECKS: usize = 1 << 16;

/// Something for each card of a pattern.
type Few<T> = SmallVec<[T; 8]>;

/// One of the rule's moves, as it is made in rewriting.
pub(super) struct Step {
    pub(super) played: Move,
    /// The move that takes it back.
    pub(super) undoing: Move,
}

/// The normal form of `hand`, by the reductions of a claim that has been checked. Each of the
/// rule's moves on the way is handed to `take`.
pub(super) fn rewrite(
    hand: &Hand,
    claim: &SystemClaim,
    reductions: &[Reduction],
    job: &RunningJob,
    mut take: impl FnMut(Step) -> Result<()>,
) -> Result<Hand> {
    let sought: Vec<_> = reductions
        .iter()
        .map(|reduction| Sought::new(reduction, claim.order))
        .collect();
    let mut rewriter = Rewriter {
        cards: hand.zero_based().to_vec(),
        place_of: hand.inverse().zero_based().to_vec(),
        needs_adjacent_values: claim.rule.needs_adjacent_values(),
        places: Vec::new(),
        tries: 0,
        job,
    };
    let mut number = 0;
    while number < reductions.len() {
        let mut is_changed = false;
        let pattern = &sought[number];
        let mut is_found = rewriter.find(&pattern.letters, 0)?;
        while is_found {
            rewriter.improve(pattern);
            for played in &claim.reductions[number].moves {
                take(rewriter.play(played))?;
            }
            is_changed = true;
            is_found = rewriter.find_next(pattern)?;
        }
        number = if is_changed { 0 } else { number + 1 };
    }
    Ok(Hand::from_zero_based(&rewriter.cards))
}

/// A hand that is being rewritten. Cards and places count from 0.
struct Rewriter<'a> {
    cards: Vec<u32>,
    /// The place of each card.
    place_of: Vec<u32>,
    needs_adjacent_values: bool,
    /// The places of the occurrence that was found last.
    places: Vec<usize>,
    /// The places that have been tried since the clock was looked at.
    tries: usize,
    job: &'a RunningJob<'a>,
}

impl Rewriter<'_> {
    /// Finds an occurrence that begins at `start` or later, and returns whether there is one.
    fn find(&mut self, pattern: &[Letter], start: usize) -> Result<bool> {
        self.places.clear();
        if !self.needs_adjacent_values {
            return self.extend(pattern, start);
        }
        self.count_tries(self.cards.len() - start)?;
        let mut first_places = start..self.cards.len();
        Ok(first_places.any(|first| self.has_consecutive_ranks_from(pattern, first)))
    }

    /// Finds an occurrence near the one that has just been rewritten, or else further right. It may
    /// miss some, so only a search of the whole hand shows that none is left.
    fn find_next(&mut self, pattern: &Sought) -> Result<bool> {
        let start = self.places[0];
        if !self.needs_adjacent_values && pattern.unmoved > 0 {
            let next_place = self.places[pattern.unmoved];
            self.places.truncate(pattern.unmoved);
            if self.extend(&pattern.letters, next_place)? {
                return Ok(true);
            }
        }
        // A run of neighbours that begins a little earlier has changed too. Without a step back, a card
        // would go only one place to the left in each search of the whole hand.
        let later_letters = pattern.letters[1..].iter();
        let glued = later_letters.take_while(|letter| letter.is_glued).count();
        self.find(&pattern.letters, start.saturating_sub(glued))
    }

    /// Changes the occurrence that was found, so that rewriting it gains the most. Under `132 -> 123`
    /// it takes the lowest card that can play the 2.
    fn improve(&mut self, pattern: &Sought) {
        let Some(gain) = &pattern.gain else {
            return;
        };
        let letter = gain.letter;
        let first_place = letter
            .checked_sub(1)
            .map_or(0, |before| self.places[before] + 1);
        let end = self
            .places
            .get(letter + 1)
            .copied()
            .unwrap_or(self.cards.len());
        let card_of = |other: usize| self.cards[self.places[other]];
        let lowest = gain.next_lower.map_or(0, |lower| card_of(lower) + 1);
        let too_high = gain.next_higher.map_or(u32::MAX, card_of);
        let fitting =
            (first_place..end).filter(|&place| (lowest..too_high).contains(&self.cards[place]));
        if let Some(best) = fitting.min_by_key(|&place| self.cards[place]) {
            self.places[letter] = best;
        }
    }

    fn count_tries(&mut self, tries: usize) -> Result<()> {
        self.tries += tries;
        if self.tries >= TRIES_BETWEEN_CHECKS {
            self.tries = 0;
            self.job.check()?;
        }
        Ok(())
    }

    /// Whether the pattern occurs in consecutive ranks with its first card at `first`. That card
    /// decides all the others.
    fn has_consecutive_ranks_from(&mut self, pattern: &[Letter], first: usize) -> bool {
        let Some(lowest) = self.cards[first].checked_sub(pattern[0].rank) else {
            return false;
        };
        self.places.clear();
        for letter in pattern {
            let Some(&place) = self.place_of.get((lowest + letter.rank) as usize) else {
                return false;
            };
            let place = place as usize;
            if let Some(&previous) = self.places.last()
                && (place < previous || (letter.is_glued && place != previous + 1))
            {
                return false;
            }
            self.places.push(place);
        }
        true
    }

    /// Extends the places found so far to a whole occurrence, from the place `start` on.
    fn extend(&mut self, pattern: &[Letter], mut start: usize) -> Result<bool> {
        let found = self.places.len();
        let Some(letter) = pattern.get(found) else {
            return Ok(true);
        };
        let card_of = |earlier: usize| self.cards[self.places[earlier]];
        let mut lowest = letter.lower.map_or(0, |lower| card_of(lower) + 1);
        let mut too_high = letter.higher.map_or(self.cards.len() as u32, card_of);
        let mut end = (self.cards.len() + found + 1).saturating_sub(pattern.len());
        if letter.is_glued {
            end = end.min(start + 1);
        }
        if letter.is_bystander {
            let place = self.any_place(start..end, lowest..too_high)?;
            self.places.extend(place);
            return Ok(place.is_some());
        }
        let next_is_glued = pattern.get(found + 1).is_some_and(|next| next.is_glued);
        while let Some(place) = self.first_place(start..end, lowest..too_high)? {
            start = place + 1;
            let card = self.cards[place];
            self.places.push(place);
            if self.extend(pattern, place + 1)? {
                return Ok(true);
            }
            self.places.pop();

            // A card further right leaves fewer places for the rest, so it can only do better than this
            // one by leaving more ranks. In 1-2-3, a later 1 is worth trying only if it is lower.
            if !next_is_glued && !letter.bounds_from_above {
                too_high = card;
            }
            if !next_is_glued && !letter.bounds_from_below {
                lowest = card + 1;
            }
        }
        Ok(false)
    }

    /// The first of `places` that holds one of `cards`.
    ///
    /// It tries only as many places as there are such cards, and then looks those cards up. So two close
    /// cards with none between them cost little, however long the hand is.
    #[inline]
    fn first_place(&mut self, places: Range<usize>, cards: Range<u32>) -> Result<Option<usize>> {
        let tried_end = places.end.min(places.start + cards.len());
        for place in places.start..tried_end {
            if cards.contains(&self.cards[place]) {
                self.count_tries(place + 1 - places.start)?;
                return Ok(Some(place));
            }
        }
        self.count_tries(tried_end.saturating_sub(places.start))?;
        if tried_end >= places.end {
            return Ok(None);
        }
        let their_places = cards.map(|card| self.place_of[card as usize] as usize);
        Ok(their_places.filter(|place| places.contains(place)).min())
    }

    /// Any of `places` that holds one of `cards`. It goes through whichever are fewer.
    #[inline]
    fn any_place(&mut self, places: Range<usize>, cards: Range<u32>) -> Result<Option<usize>> {
        if places.len() <= cards.len() {
            return self.first_place(places, cards);
        }
        for (tried, card) in cards.clone().enumerate() {
            let place = self.place_of[card as usize] as usize;
            if places.contains(&place) {
                self.count_tries(tried + 1)?;
                return Ok(Some(place));
            }
        }
        self.count_tries(cards.len())?;
        Ok(None)
    }

    /// Makes a move of a derivation, within the occurrence that was found last.
    fn play(&mut self, within: &Move) -> Step {
        let mut rising: Few<u32> = self.places.iter().map(|&place| self.cards[place]).collect();
        rising.sort_unstable();
        let mut places = Few::new();
        let mut before = Few::new();
        let mut after = Few::new();
        for (at, letter) in within.zero_based() {
            places.push(self.places[at]);
            before.push(self.cards[self.places[at]]);
            after.push(rising[letter as usize]);
        }
        for (&place, &card) in places.iter().zip(&after) {
            self.cards[place] = card;
            self.place_of[card as usize] = place as u32;
        }
        Step {
            played: Move::from_zero_based(&places, &after),
            undoing: Move::from_zero_based(&places, &before),
        }
    }
}
