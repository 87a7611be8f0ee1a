//! A game in which each merge undoes two knots, where it can.
//!
//! The blocks that splits can sort are sorted first. Then one knot is taken, and merges with its neighbours
//! are tried until one leaves two knots fewer, or failing that one fewer. This is repeated, and never taken
//! back, so it proves nothing. Each attempt makes other choices.

use std::ops::Range;

use itertools::iproduct;

use super::excerpt::blocks;
use super::sorter::{SplitSorter, Verdict};
use super::subhand::sort_with_one_merge;
use super::survey::{Knot, knots_in, renumbered};
use crate::hand::cycles::cycles;
use crate::job::{RunningJob, Stop};
use crate::rule::swap::pivot;
use crate::solve::search::choices::{Noise, cost};

/// An attempt fails when it finds no merge for so many knots in turn.
const KNOTS_TRIED: usize = 4;

/// A knot is paired with one of so many others, the nearest first.
const PARTNERS: usize = 3;

/// The merges that are tried for each partner.
const MERGES_TRIED: usize = 24;

/// A knot with no partner is merged with a card at most this far from it.
const REACH: usize = 6;

type Swap = (usize, usize);

/// Sorts `cards` as far as this attempt can with fewer than `merges_to_beat` merges.
///
/// Each swap is added to `swaps` as it is made, so they are of use even if the time runs out.
pub(in crate::solve::search) fn pair_knots(
    cards: &mut [u32],
    swaps: &mut Vec<Swap>,
    merges_to_beat: usize,
    attempt: u64,
    sorter: &mut SplitSorter,
    job: &mut RunningJob,
) -> Result<(), Stop> {
    let mut game = Game {
        cards,
        swaps,
        attempt,
        noise: Noise::new(1, attempt),
        sorter,
        job,
    };
    for merges in 0..merges_to_beat {
        game.sort_free_blocks()?;
        let knots = game.knots_in(0..game.cards.len())?;
        if knots.is_empty() {
            break;
        }
        let proved = knots.iter().filter(|knot| knot.is_proved).count();
        if merges + proved.div_ceil(2) >= merges_to_beat {
            break;
        }
        let Some(swaps) = game.choose_merge(&knots)? else {
            break;
        };
        for (left, right) in swaps {
            game.cards.swap(left, right);
            game.swaps.push((left, right));
        }
    }
    // The last look at a block went on from the one before, and may have found how to sort it.
    game.sort_free_blocks()
}

/// Sorts each block that splits are found to sort, and adds the swaps to `swaps`.
pub(in crate::solve::search) fn sort_free_blocks(
    cards: &mut [u32],
    swaps: &mut Vec<Swap>,
    sorter: &mut SplitSorter,
    job: &mut RunningJob,
) -> Result<(), Stop> {
    for block in blocks(cards).collect::<Vec<_>>() {
        let mut row = renumbered(cards, block.clone());
        if sorter.test(&row, job)? != Verdict::Sortable {
            continue;
        }
        for (left, right) in sorter.sort(&mut row) {
            cards.swap(block.start + left, block.start + right);
            swaps.push((block.start + left, block.start + right));
        }
    }
    Ok(())
}

struct Game<'a, 'm> {
    cards: &'a mut [u32],
    swaps: &'a mut Vec<Swap>,
    attempt: u64,
    noise: Noise,
    sorter: &'a mut SplitSorter,
    job: &'a mut RunningJob<'m>,
}

impl Game<'_, '_> {
    fn sort_free_blocks(&mut self) -> Result<(), Stop> {
        sort_free_blocks(self.cards, self.swaps, self.sorter, self.job)
    }

    fn knots_in(&mut self, run: Range<usize>) -> Result<Vec<Knot>, Stop> {
        knots_in(self.cards, run, self.sorter, self.job)
    }

    /// Swaps with one merge among them that undo two knots, or else one.
    fn choose_merge(&mut self, knots: &[Knot]) -> Result<Option<Vec<Swap>>, Stop> {
        for _ in 0..KNOTS_TRIED {
            let chosen = self.noise.next() as usize % knots.len();
            if let Some(merge) = self.merge_of(chosen, knots)? {
                return Ok(Some(merge));
            }
        }
        Ok(None)
    }

    fn merge_of(&mut self, chosen: usize, knots: &[Knot]) -> Result<Option<Vec<Swap>>, Stop> {
        let own = &knots[chosen].places;
        let mut partners: Vec<usize> = (0..knots.len()).filter(|&other| other != chosen).collect();
        partners.sort_by_key(|other| other.abs_diff(chosen));
        let own_block = self.blocks_around(own);
        for &partner in partners.iter().take(PARTNERS) {
            let others = &knots[partner].places;
            if let Some(merge) = self.merge_undoing(2, own, others, knots)? {
                return Ok(Some(vec![merge]));
            }
            let blocks = [own_block.clone(), self.blocks_around(others)];
            if let Some(swaps) = sort_with_one_merge(self.cards, &blocks, self.attempt, self.job)? {
                return Ok(Some(swaps));
            }
        }
        let end = self.cards.len().min(own[own.len() - 1] + 1 + REACH);
        let nearby: Vec<usize> = (own[0].saturating_sub(REACH)..end).collect();
        if let Some(merge) = self.merge_undoing(1, own, &nearby, knots)? {
            return Ok(Some(vec![merge]));
        }
        sort_with_one_merge(self.cards, &[own_block], self.attempt, self.job)
    }

    /// A merge of a card at one of the places `own` with one at `others` that leaves `undone` fewer knots.
    fn merge_undoing(
        &mut self,
        undone: usize,
        own: &[usize],
        others: &[usize],
        knots: &[Knot],
    ) -> Result<Option<Swap>, Stop> {
        let run = self.blocks_around(&[own, others].concat());
        let knots_before = knots
            .iter()
            .filter(|knot| run.contains(&knot.places[0]))
            .count();
        for (left, right) in self.some_merges(own, others)? {
            self.cards.swap(left, right);
            let knots_after = self.knots_in(run.clone());
            self.cards.swap(left, right);
            // A block that is not decided may hide any number of knots, so a merge must not leave a new one.
            let knots_after = knots_after?;
            if knots_after.len() + undone <= knots_before
                && knots_after
                    .iter()
                    .all(|knot| is_proved_or_among(knot, knots))
            {
                return Ok(Some((left, right)));
            }
        }
        Ok(None)
    }

    /// A few of the legal merges of a card at `own` with one at `others`, the most promising first.
    fn some_merges(&mut self, own: &[usize], others: &[usize]) -> Result<Vec<Swap>, Stop> {
        let mut cycle_of = vec![0; self.cards.len()];
        for (number, cycle) in cycles(self.cards).enumerate() {
            for place in cycle {
                cycle_of[place] = number;
            }
        }
        let mut merges = Vec::new();
        for (&one, &other) in iproduct!(own, others) {
            if other == others[0] {
                self.job.tick()?;
            }
            let left = one.min(other);
            let right = one.max(other);
            if cycle_of[left] != cycle_of[right] && pivot(self.cards, left, right).is_some() {
                let homes = [self.cards[left] as usize, self.cards[right] as usize];
                merges.push((cost([left, right], homes) + self.noise.next(), left, right));
            }
        }
        merges.sort_unstable();
        let best = merges.into_iter().take(MERGES_TRIED);
        Ok(best.map(|(_, left, right)| (left, right)).collect())
    }

    /// The least run of whole blocks that holds these places.
    fn blocks_around(&self, places: &[usize]) -> Range<usize> {
        let mut run = places[0]..places[0];
        for &place in places {
            run = run.start.min(place)..run.end.max(place + 1);
        }
        for block in blocks(self.cards) {
            if block.start < run.end && run.start < block.end {
                run = run.start.min(block.start)..run.end.max(block.end);
            }
        }
        run
    }
}

/// Whether a knot is proved, or is one of these.
fn is_proved_or_among(knot: &Knot, knots: &[Knot]) -> bool {
    knot.is_proved || knots.iter().any(|other| other.places == knot.places)
}
