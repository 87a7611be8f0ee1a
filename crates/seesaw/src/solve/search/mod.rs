//! Shortest see-saw games, by the number of merges.
//!
//! A swap either splits a cycle of the hand or merges two, and the target has n cycles. So a game
//! has n − cycles moves, the cycle bound, plus two for each merge. The search asks for a game with
//! as few merges as the hand's [knots] force, and allows one more each time that it proves there is
//! none.
//!
//! Where such a game exists there are usually very many, but one bad early swap can hide them all.
//! So the search makes many short [dives](dive), each in another order. They share their dead ends,
//! and so add up to one exhaustive search. Dives are measured in hands and not in time, which makes
//! the game found the same on every run.
//!
//! A hand that the first dive does not settle is also taken a [block](blocks) at a time, before each
//! round of dives, if its cycles are short and its target is the sorted hand.

mod blocks;
mod bound;
mod choices;
mod contraction;
mod cycles;
mod dive;
mod knots;
mod splits;
#[cfg(test)]
mod tests;

use self::blocks::{SplitSorter, pair_knots, proved_knots, sort_free_blocks};
use self::bound::Bound;
use self::cycles::Position;
use self::dive::{Diver, End, NODES_PER_CARD};
use super::finding::Finding;
use super::solution::{Budget, Proof};
use crate::job::{RunningJob, Stop};
use crate::rule::swap;
use crate::{Move, Result};

/// The most cards for which a shortest game is searched for.
pub(super) const MAX_CARDS: usize = 1000;

/// Dives come in rounds of this many, all of one size.
const DIVES_A_ROUND: u64 = 4;

/// With so few cards, one longer dive usually looks at every hand that matters, and that is quicker than
/// many short ones and the blocks between them.
const FEW_CARDS: usize = 16;
const NODES_PER_CARD_IF_FEW: u64 = 128;

/// In the shortest attempt, each test of a block may look at this many rows.
const NODES_PER_TEST: u64 = 100;

/// Each round takes the hand by blocks once for every so many cycles, since dives do worse among many.
const CYCLES_PER_ATTEMPT: usize = 4;

/// A hand with a longer cycle, as a large random one has, is left to the dives. Its block is never small.
const LONGEST_CYCLE_IN_BLOCKS: usize = 64;

/// A hand with more cycles than this is hard without a first dive to show it. A random one has a handful.
const MOST_CYCLES_IF_EASY: usize = 40;

/// Gives a game for a hand without a search, if there is a way to.
type SureWin<'a> = &'a dyn Fn(&[u32]) -> Result<Option<Vec<Move>>>;

/// Searches for a shortest game from `cards` to `target`, which must be in one class.
///
/// `sure_win` gives a game to beat and to fall back on. It is called only if the hand is hard.
pub(super) fn shortest(
    cards: &[u32],
    target: &[u32],
    job: &mut RunningJob,
    sure_win: SureWin,
) -> Result<Finding> {
    let mut search = Search::new(cards, target, sure_win);
    let mut outcome = search.settle_if_easy(job);
    if !search.is_settled() {
        search.finding.game = sure_win(cards)?;
        if outcome.is_ok() {
            outcome = search.settle(job);
        }
    }
    if let Err(stop) = outcome {
        search.finding.ran_out = Some(Budget::behind(stop)?);
    }
    Ok(search.finding)
}

/// The best game and the best bound so far, and the state that the methods keep.
struct Search<'a> {
    cards: &'a [u32],
    /// How often the hand is taken by blocks before each round of dives.
    attempts_a_round: usize,
    sure_win: SureWin<'a>,
    /// The cycle bound.
    splits: usize,
    /// No game has fewer merges.
    fewest_merges: usize,
    finding: Finding,
    diver: Diver,
    /// How many dives have been made.
    dives: u64,
    sorter: SplitSorter,
    /// The most disjoint knots that have been found in the blocks.
    knots: usize,
    remainder: Option<Remainder>,
}

/// The hand with the blocks that need no merge sorted, and the dives into it.
///
/// With 2m disjoint knots, a game of m merges touches one cycle of each knot and no other cycle. So a block
/// without a knot is sorted by splits, and its cards keep to its places. To any other swap it offers the
/// same pivots, sorted or not. Such a game therefore exists for the hand just when it does for this.
struct Remainder {
    /// The splits that lead to it.
    opening: Vec<(usize, usize)>,
    diver: Diver,
}

impl<'a> Search<'a> {
    fn new(cards: &'a [u32], target: &[u32], sure_win: SureWin<'a>) -> Self {
        let mut diver = Diver::new(Position::new(cards, target));
        let bound = diver.bound();
        let cycles = diver.unsorted_cycles();
        let mut attempts_a_round = 0;
        if target.is_sorted()
            && cycles
                .iter()
                .all(|cycle| cycle.len <= LONGEST_CYCLE_IN_BLOCKS)
        {
            attempts_a_round = cycles.len().div_ceil(CYCLES_PER_ATTEMPT);
        }
        Self {
            cards,
            attempts_a_round,
            sure_win,
            splits: bound.splits,
            fewest_merges: bound.merges(),
            finding: bound.into_finding(),
            diver,
            dives: 0,
            sorter: SplitSorter::default(),
            knots: 0,
            remainder: None,
        }
    }

    /// The merges in the best game so far.
    fn best_merges(&self) -> Option<usize> {
        let game = self.finding.game.as_ref()?;
        Some((game.len() - self.splits) / 2)
    }

    fn is_settled(&self) -> bool {
        self.best_merges() == Some(self.fewest_merges)
    }

    /// Makes short dives until one is cut short, which shows that the hand is hard.
    fn settle_if_easy(&mut self, job: &mut RunningJob) -> Result<(), Stop> {
        let suits_blocks = self.attempts_a_round > 0;
        if suits_blocks && self.diver.unsorted_cycles().len() > MOST_CYCLES_IF_EASY {
            return Ok(());
        }
        let mut end = End::Dead;
        while end == End::Dead {
            end = self.dive(job)?;
        }
        Ok(())
    }

    fn settle(&mut self, job: &mut RunningJob) -> Result<(), Stop> {
        let mut attempts = 0;
        while !self.is_settled() {
            for _ in 0..self.attempts_a_round {
                if !self.is_settled() {
                    attempts += 1;
                    self.take_by_blocks(attempts, job)?;
                }
            }
            for _ in 0..DIVES_A_ROUND {
                if !self.is_settled() {
                    self.dive(job)?;
                }
            }
        }
        Ok(())
    }

    /// Makes the next dive.
    fn dive(&mut self, job: &mut RunningJob) -> Result<End, Stop> {
        self.dives += 1;
        let merges = match self.best_merges() {
            // The last dive of each round settles for beating the best game so far.
            Some(best_merges) if self.dives.is_multiple_of(DIVES_A_ROUND) => best_merges - 1,
            _ => self.fewest_merges,
        };
        let round = self.dives.div_ceil(DIVES_A_ROUND);
        let nodes_per_card = if self.cards.len() <= FEW_CARDS {
            NODES_PER_CARD_IF_FEW
        } else {
            NODES_PER_CARD
        };
        let nodes = luby(round) * nodes_per_card * self.cards.len() as u64;
        let bytes = self.bytes();
        let pairs_every_knot = 2 * merges == self.knots;
        let (opening, diver) = match &mut self.remainder {
            Some(remainder) if pairs_every_knot => (&remainder.opening[..], &mut remainder.diver),
            _ => (&[][..], &mut self.diver),
        };
        job.set_aside(bytes - diver.bytes());
        let end = diver.dive(merges, nodes, job)?;
        match end {
            End::Won => {
                let swaps = opening.iter().copied().chain(diver.game());
                self.finding.game = Some(swap::game(self.cards, swaps));
            }
            End::Dead => {
                self.fewest_merges = merges + 1;
                self.finding.lower_bound = Some(self.splits + 2 * self.fewest_merges);
                self.finding.proof = Proof::Search;
            }
            End::GaveUp => {}
        }
        Ok(end)
    }

    /// Looks in the blocks for more knots, and then for a better game.
    fn take_by_blocks(&mut self, attempt: u64, job: &mut RunningJob) -> Result<(), Stop> {
        job.set_aside(self.bytes() - self.sorter.bytes());
        self.sorter
            .begin_attempt(attempt - 1, luby(attempt) * NODES_PER_TEST);
        self.find_more_knots(job)?;
        if !self.is_settled() {
            self.find_better_game(attempt, job)?;
        }
        if !self.is_settled() {
            self.renew_remainder(job)?;
        }
        Ok(())
    }

    fn find_more_knots(&mut self, job: &mut RunningJob) -> Result<(), Stop> {
        let knots = proved_knots(self.cards, &mut self.sorter, job)?;
        self.knots = self.knots.max(knots.len());
        let bound = Bound::from_places(self.cards, self.splits, &knots);
        if bound.merges() > self.fewest_merges {
            self.fewest_merges = bound.merges();
            let stronger = bound.into_finding();
            self.finding.lower_bound = stronger.lower_bound;
            self.finding.proof = stronger.proof;
        }
        Ok(())
    }

    /// Pairs the knots as far as that goes, and sorts what is left by the sure win.
    fn find_better_game(&mut self, attempt: u64, job: &mut RunningJob) -> Result<(), Stop> {
        let to_beat = self.best_merges().unwrap_or(self.cards.len());
        let mut left = self.cards.to_vec();
        let mut swaps = Vec::new();
        let outcome = pair_knots(
            &mut left,
            &mut swaps,
            to_beat,
            attempt,
            &mut self.sorter,
            job,
        );
        let mut game = swap::game(self.cards, swaps);
        if !left.is_sorted() {
            // The sure win fails only when the job is cancelled.
            match (self.sure_win)(&left).map_err(|_| Stop::Cancelled)? {
                Some(ending) => game.extend(ending),
                None => return outcome,
            }
        }
        if game.len() < self.splits + 2 * to_beat {
            self.finding.game = Some(game);
        }
        outcome
    }

    /// Starts the remainder afresh if more blocks have been found free. Otherwise its dives keep their dead ends.
    fn renew_remainder(&mut self, job: &mut RunningJob) -> Result<(), Stop> {
        let mut cards = self.cards.to_vec();
        let mut opening = Vec::new();
        sort_free_blocks(&mut cards, &mut opening, &mut self.sorter, job)?;
        let splits_before = self
            .remainder
            .as_ref()
            .map_or(0, |remainder| remainder.opening.len());
        if opening.len() > splits_before {
            let diver = Diver::new(Position::towards_sorted(&cards));
            self.remainder = Some(Remainder { opening, diver });
        }
        Ok(())
    }

    /// The memory that the two divers and the sorter hold.
    fn bytes(&self) -> u64 {
        let of_remainder = self
            .remainder
            .as_ref()
            .map_or(0, |remainder| remainder.diver.bytes());
        self.diver.bytes() + of_remainder + self.sorter.bytes()
    }
}

/// Term `index`, from 1, of the sequence 1, 1, 2, 1, 1, 2, 4, 1, …, which spends equal time on
/// dives of each size.
///
/// It is from Luby, Sinclair and Zuckerman's work on restarting Las Vegas algorithms.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

/// The lower bound that the search starts from: the cycle bound, and the merges that knots force.
pub(super) fn bound(cards: &[u32], target: &[u32]) -> Finding {
    let mut diver = Diver::new(Position::new(cards, target));
    diver.bound().into_finding()
}

/// The lower bound that linear time gives: the cycle bound, and the merges that crowded cycles force.
pub(super) fn quick_bound(cards: &[u32], target: &[u32]) -> Finding {
    let position = Position::new(cards, target);
    Bound::from_crowded_cycles(&position, MAX_CARDS).into_finding()
}
