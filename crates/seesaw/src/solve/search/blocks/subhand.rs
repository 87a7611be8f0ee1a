//! A game with one merge for one or two blocks, by dives into those alone.
//!
//! Some blocks, such as 9 1 2 … 8, are best split until little is left of them, and merged only then.

use std::ops::Range;

use crate::Hand;
use crate::job::{RunningJob, Stop};
use crate::solve::search::cycles::Position;
use crate::solve::search::dive::{Diver, End, NODES_PER_CARD};

/// The cards at home that are taken in on each side of a block, as pivots and as partners for a merge.
const HOME_CARDS: usize = 2;

const DIVES: u64 = 8;

/// A longer block is not tried.
const MAX_BLOCK_CARDS: usize = 32;

/// Swaps with at most one merge that sort these blocks of `cards`, if a few short dives find them.
pub(super) fn sort_with_one_merge(
    cards: &[u32],
    blocks: &[Range<usize>],
    attempt: u64,
    job: &mut RunningJob,
) -> Result<Option<Vec<(usize, usize)>>, Stop> {
    if blocks.iter().any(|block| block.len() > MAX_BLOCK_CARDS) {
        return Ok(None);
    }
    let is_home = |&place: &usize| cards[place] as usize == place;
    let mut places = Vec::new();
    for block in blocks {
        places.extend((0..block.start).rev().filter(is_home).take(HOME_CARDS));
        places.extend(block.clone());
        places.extend((block.end..cards.len()).filter(is_home).take(HOME_CARDS));
    }
    places.sort_unstable();
    places.dedup();

    // These places hold their own cards, and a swap that is legal among them is legal in the hand.
    let held: Vec<u32> = places.iter().map(|&place| cards[place]).collect();
    let subhand = Hand::standardise(&held);
    let position = Position::towards_sorted(subhand.zero_based());
    let mut diver = Diver::new(position).seeded(DIVES * (attempt - 1));
    for _ in 0..DIVES {
        match diver.dive(1, NODES_PER_CARD * subhand.len() as u64, job)? {
            End::Won => {
                let swaps = diver
                    .game()
                    .map(|(left, right)| (places[left], places[right]));
                return Ok(Some(swaps.collect()));
            }
            End::Dead => break,
            End::GaveUp => {}
        }
    }
    Ok(None)
}
