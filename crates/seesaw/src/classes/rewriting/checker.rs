//! The checker of certificates. It shares no code with the search that makes them.
//!
//! It checks four things.
//!
//! 1. Each reduction makes its pattern smaller in the order. So it makes any hand smaller, and
//!    rewriting always ends, at a *normal form*: a hand that avoids all the patterns.
//! 2. Each reduction is a game under the rule. So rewriting stays within a class.
//! 3. The patterns of each part of the rule can be rewritten to one normal form.
//! 4. Wherever two patterns overlap, both ways of rewriting can be brought to one normal form. An
//!    overlap is *excused* if a third occurrence in it lacks a card that only the first pattern has,
//!    and a card that only the second has.
//!
//! Then each hand has one normal form. If not, take the least hand with two. Each occurrence in it leads
//! to a smaller hand, and so to a single normal form. Of the pairs of occurrences that lead to different
//! ones, take a pair that covers the fewest cards. They share a card, or they could be rewritten in
//! either order. They are not excused, or the third would differ from one of them, and those two would
//! cover fewer cards. So check 4 has brought them together, which is a contradiction. By check 3 no move
//! changes a hand's normal form, so each class has exactly one, and it is the least member.

use std::iter::zip;

use super::certificate::{Certificate, DerivedReduction, Flaw};
use crate::classes::running::RunningJob;
use crate::rule::{Part, spell_with_dashes};
use crate::{Hand, Move, Result, Rule};

/// The first flaw in a certificate, if it has one.
pub(super) fn find_flaw(certificate: &Certificate, job: RunningJob) -> Result<Option<Flaw>> {
    let rule = &certificate.rule;
    let mut checker = Checker {
        rule,
        reductions: Vec::new(),
        job,
    };
    for (number, derived) in zip(1.., &certificate.reductions) {
        job.check()?;
        let reduction = &derived.reduction;
        let is_gap =
            |dash| rule.setting().has_dashes() && (1..reduction.pattern.len()).contains(dash);
        if !reduction.dashes.iter().all(is_gap) {
            return Ok(Some(Flaw::StrayDash { reduction: number }));
        }
        if certificate.order.key(&reduction.least) >= certificate.order.key(&reduction.pattern) {
            return Ok(Some(Flaw::DoesNotDecrease { reduction: number }));
        }
        let pattern = Row::new(&reduction.pattern, &reduction.glued(rule.setting()));
        if let Some(flaw) = checker.replay(&pattern, derived, number) {
            return Ok(Some(flaw));
        }
        let least = reduction.least.zero_based();
        checker.reductions.push(Rewrite { pattern, least });
    }
    for part in rule.parts() {
        let row = |pattern| Row::new(pattern, &part.glued);
        for other in part.patterns() {
            if let Some(flaw) = checker.join(row(&part.patterns()[0]), row(other))? {
                return Ok(Some(flaw));
            }
        }
    }
    for (done, first) in checker.reductions.iter().enumerate() {
        job.report_stage("checking overlaps", done, checker.reductions.len());
        let check_pair = |second| {
            let pair = Pair { first, second };
            checker.share_cards(pair, &mut Vec::new())
        };
        let flaws = job
            .original()
            .map(checker.reductions[..=done].iter(), check_pair)?;
        if let Some(flaw) = flaws.into_iter().flatten().next() {
            return Ok(Some(flaw));
        }
    }
    Ok(None)
}

/// Some cards as they may lie in a larger hand. Cards and places count from 0.
#[derive(Clone)]
struct Row {
    cards: Vec<u32>,
    /// For each place, whether its card follows the one before at once. Otherwise any cards at all
    /// may lie between them, and nothing may rely on their being neighbours.
    glued: Vec<bool>,
}

impl Row {
    /// `gaps` says for each card but the first whether it is glued.
    fn new(pattern: &Hand, gaps: &[bool]) -> Self {
        Self {
            cards: pattern.zero_based().to_vec(),
            glued: [&[false], gaps].concat(),
        }
    }

    fn is_glued_at(&self, place: usize) -> bool {
        self.glued.get(place) == Some(&true)
    }

    /// This row with the cards in `places` rearranged to form `pattern`.
    fn rearranged(&self, places: &[usize], pattern: &[u32]) -> Self {
        let mut rising: Vec<u32> = places.iter().map(|&place| self.cards[place]).collect();
        rising.sort_unstable();
        let mut row = self.clone();
        for (&place, &letter) in zip(places, pattern) {
            row.cards[place] = rising[letter as usize];
        }
        row
    }
}

struct Rewrite<'a> {
    pattern: Row,
    least: &'a [u32],
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    first: &'a Rewrite<'a>,
    second: &'a Rewrite<'a>,
}

/// A row that holds all of one pattern, and some or all of a second.
#[derive(Clone)]
struct Overlap {
    row: Row,
    /// The place of each card of the first pattern.
    first: Vec<usize>,
    /// The place of each card of the second, once it has one.
    second: Vec<Option<usize>>,
}

struct Checker<'a> {
    rule: &'a Rule,
    reductions: Vec<Rewrite<'a>>,
    job: RunningJob<'a>,
}

impl Checker<'_> {
    /// Check 2, for the reduction with this number.
    fn replay(&self, pattern: &Row, derived: &DerivedReduction, number: usize) -> Option<Flaw> {
        let mut row = pattern.clone();
        for (step, played) in zip(1.., &derived.moves) {
            let mut parts = self.rule.parts().iter();
            let Some(next) = parts.find_map(|part| self.play(&row, played, part)) else {
                return Some(Flaw::IllegalMove {
                    reduction: number,
                    step,
                });
            };
            row = next;
        }
        if row.cards != derived.reduction.least.zero_based() {
            return Some(Flaw::WrongEnd { reduction: number });
        }
        None
    }

    /// The row after a move, if the move turns one pattern of `part` into one of the same part.
    fn play(&self, row: &Row, played: &Move, part: &Part) -> Option<Row> {
        let places: Vec<usize> = played.positions().map(|position| position - 1).collect();
        let lies_there = |pattern| {
            let pattern = Row::new(pattern, &part.glued);
            self.find(&pattern, row, &mut Vec::new(), &|found| found == places)
        };
        if !part.patterns().iter().any(lies_there) {
            return None;
        }
        let patterns = part.patterns().iter();
        let mut outcomes = patterns.map(|pattern| row.rearranged(&places, pattern.zero_based()));
        outcomes.find(|next| {
            zip(&places, played.cards()).all(|(&place, card)| next.cards[place] + 1 == card)
        })
    }

    /// Extends `places`, from left to right, to an occurrence of `pattern` in `row` that `is_wanted`.
    /// Returns whether there is one.
    fn find(
        &self,
        pattern: &Row,
        row: &Row,
        places: &mut Vec<usize>,
        is_wanted: &impl Fn(&[usize]) -> bool,
    ) -> bool {
        let letter = places.len();
        if letter == pattern.cards.len() {
            return self.ranks_fit(row, places, letter) && is_wanted(places);
        }
        let start = places.last().map_or(0, |last| last + 1);
        let end = (row.cards.len() + letter + 1).saturating_sub(pattern.cards.len());
        for place in start..end {
            if pattern.glued[letter] && (place != start || !row.glued[place]) {
                break;
            }
            let is_in_order = zip(&*places, &pattern.cards).all(|(&earlier, &its_letter)| {
                (row.cards[earlier] < row.cards[place]) == (its_letter < pattern.cards[letter])
            });
            if is_in_order {
                places.push(place);
                if self.find(pattern, row, places, is_wanted) {
                    return true;
                }
                places.pop();
            }
        }
        false
    }

    /// Whether the cards in `places` lie within `count` consecutive ranks, if the setting needs that.
    fn ranks_fit(&self, row: &Row, places: &[usize], count: usize) -> bool {
        if !self.rule.setting().needs_adjacent_values() {
            return true;
        }
        let are_close = |a: usize, b: usize| (row.cards[a].abs_diff(row.cards[b]) as usize) < count;
        places
            .iter()
            .all(|&a| places.iter().all(|&b| are_close(a, b)))
    }

    fn normal_form(&self, mut row: Row) -> Result<Row> {
        loop {
            self.job.check()?;
            let mut places = Vec::new();
            let occurs =
                |rewrite: &&Rewrite| self.find(&rewrite.pattern, &row, &mut places, &|_| true);
            match self.reductions.iter().find(occurs) {
                Some(rewrite) => row = row.rearranged(&places, rewrite.least),
                None => return Ok(row),
            }
        }
    }

    /// Rewrites two equivalent rows. It is a flaw if they end differently.
    fn join(&self, a: Row, b: Row) -> Result<Option<Flaw>> {
        let ends = [self.normal_form(a)?, self.normal_form(b)?];
        if ends[0].cards == ends[1].cards {
            return Ok(None);
        }
        let mut dashes = Vec::new();
        if self.rule.setting().has_dashes() {
            dashes.extend((1..ends[0].cards.len()).filter(|&place| !ends[0].glued[place]));
        }
        let ends = ends.map(|end| spell_with_dashes(&Hand::from_zero_based(&end.cards), &dashes));
        Ok(Some(Flaw::TwoNormalForms { ends }))
    }

    /// Check 4, first half. Decides in every way, for each card of the second pattern in turn, which
    /// place of the first pattern it shares, if any.
    fn share_cards(&self, pair: Pair, shared: &mut Vec<Option<usize>>) -> Result<Option<Flaw>> {
        let first = &pair.first.pattern;
        let second = &pair.second.pattern;
        let letter = shared.len();
        if letter == second.cards.len() {
            if shared.iter().all(Option::is_none) {
                return Ok(None);
            }
            let overlap = Overlap {
                row: first.clone(),
                first: (0..first.cards.len()).collect(),
                second: shared.clone(),
            };
            return self.lay_other_cards(pair, overlap);
        }
        let start = shared.iter().flatten().last().map_or(0, |last| last + 1);
        for choice in (start..first.cards.len()).map(Some).chain([None]) {
            // Where both patterns glue a neighbour to a shared card, they share that neighbour too.
            let parts_neighbours = second.glued[letter]
                && match (shared[letter - 1], choice) {
                    (Some(previous), None) => first.is_glued_at(previous + 1),
                    (None, Some(place)) => first.is_glued_at(place),
                    (Some(previous), Some(place)) => place != previous + 1,
                    (None, None) => false,
                };
            let is_out_of_order = zip(&*shared, &second.cards).any(|(&earlier, &its_letter)| {
                earlier.zip(choice).is_some_and(|(earlier, place)| {
                    (first.cards[earlier] < first.cards[place])
                        != (its_letter < second.cards[letter])
                })
            });
            if parts_neighbours || is_out_of_order {
                continue;
            }
            shared.push(choice);
            if let Some(flaw) = self.share_cards(pair, shared)? {
                return Ok(Some(flaw));
            }
            shared.pop();
        }
        Ok(None)
    }

    /// Check 4, second half. Puts the second pattern's other cards into the row, one at a time and in
    /// every way, and rewrites each finished overlap by both reductions.
    fn lay_other_cards(&self, pair: Pair, mut overlap: Overlap) -> Result<Option<Flaw>> {
        self.job.check()?;
        let pattern = &pair.second.pattern;
        let laid: Vec<usize> = overlap.second.iter().flatten().copied().collect();
        let is_possible = overlap.glue_second(pattern)
            && self.ranks_fit(&overlap.row, &overlap.first, overlap.first.len())
            && self.ranks_fit(&overlap.row, &laid, overlap.second.len());
        if !is_possible || self.is_excused(&overlap, &laid) {
            return Ok(None);
        }
        let row = &overlap.row;
        let Some(letter) = overlap.second.iter().position(Option::is_none) else {
            let by_first = row.rearranged(&overlap.first, pair.first.least);
            return self.join(by_first, row.rearranged(&laid, pair.second.least));
        };

        // The new card must stand to each laid card as their letters do, in place and in rank.
        let mut places = 0..row.cards.len() + 1;
        let mut ranks = 0..row.cards.len() as u32 + 1;
        for (other, &place) in overlap.second.iter().enumerate() {
            let Some(place) = place else { continue };
            if other < letter {
                places.start = places.start.max(place + 1);
            } else {
                places.end = places.end.min(place + 1);
            }
            if pattern.cards[other] < pattern.cards[letter] {
                ranks.start = ranks.start.max(row.cards[place] + 1);
            } else {
                ranks.end = ranks.end.min(row.cards[place] + 1);
            }
        }
        for place in places.filter(|&place| !row.is_glued_at(place)) {
            for rank in ranks.clone() {
                let grown = overlap.with_card(letter, place, rank);
                if let Some(flaw) = self.lay_other_cards(pair, grown)? {
                    return Ok(Some(flaw));
                }
            }
        }
        Ok(None)
    }

    /// Whether this overlap is excused, however it is finished. `laid` is the second pattern's places.
    fn is_excused(&self, overlap: &Overlap, laid: &[usize]) -> bool {
        let is_finished = laid.len() == overlap.second.len();
        // A later card can part no glued neighbours, but it could part two consecutive ranks.
        if !is_finished && self.rule.setting().needs_adjacent_values() {
            return false;
        }
        let excuses = |third: &[usize]| {
            let lacks_one_outside = |other: &[usize]| {
                (0..overlap.row.cards.len())
                    .any(|place| !third.contains(&place) && !other.contains(&place))
            };
            lacks_one_outside(laid) && (!is_finished || lacks_one_outside(&overlap.first))
        };
        let mut places = Vec::new();
        let mut patterns = self.reductions.iter().map(|rewrite| &rewrite.pattern);
        patterns.any(|pattern| self.find(pattern, &overlap.row, &mut places, &excuses))
    }
}

impl Overlap {
    /// Glues the laid cards that the second pattern glues. Returns false if two of them lie apart.
    fn glue_second(&mut self, pattern: &Row) -> bool {
        for letter in 1..self.second.len() {
            if pattern.glued[letter]
                && let Some(previous) = self.second[letter - 1]
                && let Some(place) = self.second[letter]
            {
                if place != previous + 1 {
                    return false;
                }
                self.row.glued[place] = true;
            }
        }
        true
    }

    /// This overlap with a new card for `letter` of the second pattern. Later places and higher ranks
    /// move up to make room.
    fn with_card(&self, letter: usize, place: usize, rank: u32) -> Self {
        let mut grown = self.clone();
        for card in &mut grown.row.cards {
            if *card >= rank {
                *card += 1;
            }
        }
        for other in grown
            .first
            .iter_mut()
            .chain(grown.second.iter_mut().flatten())
        {
            if *other >= place {
                *other += 1;
            }
        }
        grown.row.cards.insert(place, rank);
        grown.row.glued.insert(place, false);
        grown.second[letter] = Some(place);
        grown
    }
}
