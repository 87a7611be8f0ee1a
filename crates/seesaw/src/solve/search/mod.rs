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

mod bound;
mod choices;
mod cycles;
mod dive;
mod knots;
mod splits;
#[cfg(test)]
mod tests;

use self::bound::Bound;
use self::cycles::Position;
use self::dive::{Diver, End};
use super::finding::Finding;
use super::meter::Meter;
use super::solution::Proof;
use crate::rule::swap;
use crate::{Move, Result};

/// The most cards for which a shortest game is searched for.
pub(super) const MAX_CARDS: usize = 1000;

/// The shortest dive looks at this many hands for each card.
const NODES_PER_CARD: u64 = 8;

/// Dives come in rounds of this many, all of one size.
const DIVES_A_ROUND: u64 = 4;

/// Searches for a shortest game from `cards` to `target`, which must be in one class.
///
/// `sure_win` gives a game to beat and to fall back on. It is called only if a dive is cut short.
pub(super) fn shortest(
    cards: &[u32],
    target: &[u32],
    meter: &mut Meter,
    sure_win: impl Fn() -> Result<Option<Vec<Move>>>,
) -> Result<Finding> {
    let mut diver = Diver::new(Position::new(cards, target));
    let bound = diver.bound();
    let splits = bound.splits;
    let mut fewest_merges = bound.merges();
    let mut finding = bound.into_finding();
    let mut is_hard = false;
    for dive in 1u64.. {
        let best_merges = finding.game.as_ref().map(|game| (game.len() - splits) / 2);
        if best_merges == Some(fewest_merges) || finding.ran_out.is_some() {
            break;
        }
        let merges = match best_merges {
            // The last dive of each round settles for beating the best game so far.
            Some(best_merges) if dive.is_multiple_of(DIVES_A_ROUND) => best_merges - 1,
            _ => fewest_merges,
        };
        let round = dive.div_ceil(DIVES_A_ROUND);
        let nodes = luby(round) * NODES_PER_CARD * cards.len() as u64;
        let end = diver.dive(merges, nodes, meter);
        match end {
            Ok(End::Won) => finding.game = Some(swap::game(cards, diver.game())),
            Ok(End::Dead) => {
                fewest_merges = merges + 1;
                finding.lower_bound = Some(splits + 2 * fewest_merges);
                finding.proof = Proof::Search;
            }
            Ok(End::GaveUp) => {}
            Err(stop) => finding.ran_out = Some(stop.budget()?),
        }

        // The first dive that is cut short shows that the hand is hard. Only then are a stronger
        // bound and the sure win worth their cost.
        let was_cut_short = !matches!(end, Ok(End::Won | End::Dead));
        if was_cut_short && !is_hard {
            is_hard = true;
            let bound = diver.bound_with_long_blocks(meter);
            if bound.merges() > fewest_merges {
                fewest_merges = bound.merges();
                let stronger = bound.into_finding();
                finding.lower_bound = stronger.lower_bound;
                finding.proof = stronger.proof;
            }
            finding.game = sure_win()?;
        }
    }
    Ok(finding)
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
