//! The checker of claims. It uses nothing of the search that makes them. Beyond this folder it
//! trusts only what the claim means: the rule's parts, `Order::key` and `Setting::pattern`. Within it,
//! `finder` only saves time.
//!
//! It checks four things.
//!
//! 1. Each reduction makes its pattern smaller in the order. So it makes any hand smaller, and
//!    rewriting always ends, at a *normal form*: a hand that avoids all the patterns.
//! 2. Each reduction is a game under the rule. So rewriting stays within a class.
//! 3. The patterns of each part of the rule can be rewritten to one normal form.
//! 4. Wherever two patterns overlap, both ways of rewriting can be brought to one normal form. An
//!    overlap is *excused* if a third occurrence among its cards lacks a card that only the first
//!    pattern has, and lacks a card that only the second has.
//!
//! Then each hand has one normal form. If not, take the least hand with two. Each occurrence in it leads
//! to a smaller hand, and so to a single normal form. Of the pairs of occurrences that lead to different
//! ones, take a pair that covers the fewest cards. They share a card, or they could be rewritten in
//! either order. They are not excused, or the third would differ from one of them, and those two would
//! cover fewer cards. So check 4 has brought them together, which is a contradiction. By check 3 no move
//! changes a hand's normal form, so each class has exactly one, and it is the least member.

mod finder;
mod overlap;
mod row;
#[cfg(test)]
mod tests;

use std::iter::zip;

use finder::Finder;
use overlap::Overlap;
use row::Row;

use super::claim::{DerivedReduction, Flaw, SystemClaim};
use crate::job::RunningJob;
use crate::rule::{Pattern, spell_with_dashes};
use crate::{Hand, Move, Result, Rule};

/// The first flaw in a claim, if it has one.
pub(super) fn find_flaw(claim: &SystemClaim, job: &RunningJob) -> Result<Option<Flaw>> {
    let rule = &claim.rule;
    let mut checker = Checker {
        rule,
        rewrites: Vec::new(),
        finder: Finder::default(),
        job,
    };
    for (number, derived) in zip(1.., &claim.reductions) {
        job.check()?;
        let reduction = &derived.reduction;
        let is_gap =
            |dash| rule.setting().has_dashes() && (1..reduction.pattern.len()).contains(dash);
        if !reduction.dashes.iter().all(is_gap) {
            return Ok(Some(Flaw::StrayDash { reduction: number }));
        }
        // Check 1.
        if claim.order.key(&reduction.least) >= claim.order.key(&reduction.pattern) {
            return Ok(Some(Flaw::DoesNotDecrease { reduction: number }));
        }
        // Check 2.
        let cards = reduction.pattern.clone();
        let pattern = checker.row(&rule.setting().pattern(cards, &reduction.dashes));
        if let Some(flaw) = checker.replay(&pattern, derived, number) {
            return Ok(Some(flaw));
        }
        checker.add(pattern, reduction.least.zero_based());
    }
    // Check 3.
    for part in rule.parts() {
        for other in part.patterns() {
            if let Some(flaw) = checker.join(checker.row(part.first()), checker.row(other))? {
                return Ok(Some(flaw));
            }
        }
    }
    // Check 4, for each reduction with itself and with those before it.
    for (done, first) in checker.rewrites.iter().enumerate() {
        let total = checker.rewrites.len() as u64;
        job.original().step("checking overlaps", done as u64, total);
        let flaws = job
            .original()
            .map(checker.rewrites[..=done].iter(), |second| {
                let beginnings = Overlap::beginnings(&first.pattern, &second.pattern, job)?;
                checker.join_overlaps(beginnings, first, second)
            })?;
        if let Some(flaw) = flaws.into_iter().flatten().next() {
            return Ok(Some(flaw));
        }
    }
    Ok(None)
}

/// A reduction that has passed the first two checks.
struct Rewrite<'a> {
    pattern: Row,
    least: &'a [u32],
}

struct Checker<'a> {
    rule: &'a Rule,
    rewrites: Vec<Rewrite<'a>>,
    finder: Finder,
    job: &'a RunningJob<'a>,
}

impl<'a> Checker<'a> {
    fn add(&mut self, pattern: Row, least: &'a [u32]) {
        self.finder.insert(self.rewrites.len(), &pattern, 0);
        self.rewrites.push(Rewrite { pattern, least });
    }

    fn row(&self, pattern: &Pattern) -> Row {
        let adjacent_values = self.rule.needs_adjacent_values();
        Row::new(pattern.cards(), pattern.glued_places(), adjacent_values)
    }

    /// Plays the derivation of the reduction with this number.
    fn replay(&self, pattern: &Row, derived: &DerivedReduction, number: usize) -> Option<Flaw> {
        let mut row = pattern.clone();
        for (step, played) in zip(1.., &derived.moves) {
            let Some(next) = self.play(&row, played) else {
                return Some(Flaw::IllegalMove {
                    reduction: number,
                    step,
                });
            };
            row = next;
        }
        if row.cards[..] != *derived.reduction.least.zero_based() {
            return Some(Flaw::WrongEnd { reduction: number });
        }
        None
    }

    /// The row after a move, if the move turns one of the rule's patterns into one of the same part.
    fn play(&self, row: &Row, played: &Move) -> Option<Row> {
        let places: Vec<usize> = played.positions().map(|position| position - 1).collect();
        for part in self.rule.parts() {
            let lies_there = |pattern| row.holds_at(&self.row(pattern), &places);
            if !part.patterns().iter().any(lies_there) {
                continue;
            }
            for pattern in part.patterns() {
                let next = row.rearranged(&places, pattern.zero_based());
                if played
                    .cards()
                    .eq(places.iter().map(|&place| next.cards[place] + 1))
                {
                    return Some(next);
                }
            }
        }
        None
    }

    /// A reduction with an occurrence in `row` that `is_wanted`, and the places of that occurrence.
    fn find(
        &self,
        row: &Row,
        is_wanted: impl Fn(&[usize]) -> bool,
    ) -> Result<Option<(&Rewrite<'_>, Vec<usize>)>> {
        let is_confirmed = |number: usize, places: &[usize]| {
            is_wanted(places) && row.holds_at(&self.rewrites[number].pattern, places)
        };
        let mut places = Vec::with_capacity(row.len());
        let number = self
            .finder
            .find(row, &mut places, &is_confirmed, self.job)?;
        Ok(number.map(|number| (&self.rewrites[number], places)))
    }

    /// Rewrites two equivalent rows to normal forms. It is a flaw if those differ.
    fn join(&self, a: Row, b: Row) -> Result<Option<Flaw>> {
        let mut ends = [a, b];
        for row in &mut ends {
            while let Some((rewrite, places)) = self.find(row, |_| true)? {
                *row = row.rearranged(&places, rewrite.least);
            }
        }
        if ends[0].cards == ends[1].cards {
            return Ok(None);
        }
        let mut dashes = Vec::new();
        if self.rule.setting().has_dashes() {
            dashes.extend((1..ends[0].len()).filter(|&place| !ends[0].glued[place]));
        }
        let ends = ends.map(|end| spell_with_dashes(&Hand::from_zero_based(&end.cards), &dashes));
        Ok(Some(Flaw::TwoNormalForms { ends }))
    }

    /// Finishes these overlaps in every way, and rewrites each that is not excused by both reductions.
    fn join_overlaps(
        &self,
        mut waiting: Vec<Overlap>,
        first: &Rewrite,
        second: &Rewrite,
    ) -> Result<Option<Flaw>> {
        while let Some(overlap) = waiting.pop() {
            self.job.check()?;
            if self.is_excused(&overlap)? {
                continue;
            }
            if !overlap.is_finished() {
                waiting.extend(overlap.extensions(&second.pattern));
                continue;
            }
            let by_first = overlap.row.rearranged(&overlap.first, first.least);
            let by_second = overlap.row.rearranged(&overlap.laid(), second.least);
            if let Some(flaw) = self.join(by_first, by_second)? {
                return Ok(Some(flaw));
            }
        }
        Ok(None)
    }

    /// Whether this overlap is excused, however it is finished.
    fn is_excused(&self, overlap: &Overlap) -> Result<bool> {
        let is_finished = overlap.is_finished();
        // A later card can part no glued neighbours, but it could part two consecutive ranks.
        if !is_finished && overlap.row.has_adjacent_values {
            return Ok(false);
        }
        let second = overlap.laid();
        let excuses = |third: &[usize]| {
            let lacked = (0..overlap.row.len()).filter(|place| !third.contains(place));
            let lacks_one_of_first = lacked.clone().any(|place| !second.contains(&place));
            // A card that is not yet laid belongs to the second pattern alone, and the third lacks it.
            let lacks_one_of_second =
                !is_finished || lacked.clone().any(|place| !overlap.first.contains(&place));
            lacks_one_of_first && lacks_one_of_second
        };
        Ok(self.find(&overlap.row, excuses)?.is_some())
    }
}
