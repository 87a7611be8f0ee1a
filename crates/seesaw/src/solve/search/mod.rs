//! Shortest see-saw games, by the number of merges.
//!
//! A swap either splits a cycle of the hand or merges two, and the target has n cycles. So a game has
//! n − cycles moves, the cycle bound, plus two for each merge. The search asks for a game with as few
//! merges as the hand's [knots] force, and allows one more each time that it proves there is none.
//!
//! Where such a game exists there are usually very many, but one bad early swap can hide them all. So
//! the search makes many short [dives](dive), each in another order. They share their dead ends, and so
//! add up to one exhaustive search. Dives are measured in hands and not in time, which makes the game
//! found the same on every run.

mod cycles;
mod dive;
mod knots;

use self::cycles::{Cycles, Position};
use self::dive::{Diver, End};
use super::meter::Meter;
use super::{Finding, Proof, Solver};
use crate::rule::swap;
use crate::{Move, Result};

/// Searches for a shortest game from `cards` to `target`, which must be in one class.
///
/// `sure_win` gives a game to beat and to fall back on. It is not called if the first dive wins.
pub(super) fn shortest(
    cards: &[u32],
    target: &[u32],
    meter: &mut Meter,
    sure_win: impl FnOnce() -> Result<Option<Vec<Move>>>,
) -> Result<Finding> {
    let mut diver = Diver::new(Position::new(cards, target));
    let bound = diver.bound();
    let (splits, mut fewest) = (bound.splits, bound.merges());
    let mut finding = Finding::from(bound);
    let mut sure_win = Some(sure_win);
    for turn in 1u64.. {
        let best = finding.game.as_ref().map(|game| (game.len() - splits) / 2);
        if best == Some(fewest) || finding.ran_out.is_some() {
            break;
        }
        // One turn in four settles for beating the best game so far.
        let merges = best
            .filter(|_| turn % 4 == 0)
            .map_or(fewest, |best| best - 1);
        let nodes = luby(turn.div_ceil(4)) * NODES_A_CARD * cards.len() as u64;
        let end = diver.dive(merges, nodes, meter);
        match end {
            Ok(End::Won) => finding.game = Some(swap::game(cards, diver.game())),
            Ok(End::Dead) => {
                fewest = merges + 1;
                (finding.lower_bound, finding.proof) = (Some(splits + 2 * fewest), Proof::Search);
            }
            Ok(End::GaveUp) => {}
            Err(stop) => finding.ran_out = Some(stop.budget()?),
        }
        // The first sign that the hand is hard is the time for the steps that an easy one is spared.
        if let Some(sure_win) = sure_win.take_if(|_| !matches!(end, Ok(End::Won | End::Dead))) {
            let bound = diver.bound_with_long_blocks(meter);
            if bound.merges() > fewest {
                fewest = bound.merges();
                finding = Finding {
                    ran_out: finding.ran_out,
                    ..bound.into()
                };
            }
            finding.game = sure_win()?;
        }
    }
    Ok(finding)
}

/// The size of the shortest dive.
const NODES_A_CARD: u64 = 8;

/// The sequence 1, 1, 2, 1, 1, 2, 4, 1, …, from index 1, which spends equal time on dives of each size.
/// It is from Luby, Sinclair and Zuckerman's work on restarting Las Vegas algorithms.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

/// The lower bound that the search starts from: the cycle bound, and the merges that knots force.
pub(super) fn bound(cards: &[u32], target: &[u32]) -> Finding {
    Diver::new(Position::new(cards, target)).bound().into()
}

/// The lower bound that linear time gives: the cycle bound, and the merges that crowded cycles force.
pub(super) fn quick_bound(cards: &[u32], target: &[u32]) -> Finding {
    let (position, mut cycles) = (Position::new(cards, target), Cycles::default());
    cycles.read(&position);
    let crowded = || cycles.unsorted.iter().filter(|cycle| cycle.crowded);
    let stuck = crowded()
        .filter(|_| cards.len() <= Solver::MAX_SEARCH_CARDS)
        .map(|cycle| {
            let places = (cycle.first..=cycle.last)
                .filter(|&place| cycles.names[place] as usize == cycle.first);
            places.map(|place| cards[place] + 1).collect()
        });
    Bound {
        cards: cards.len(),
        splits: cycles.splits,
        knots: crowded().count(),
        stuck: stuck.collect(),
    }
    .into()
}

/// A lower bound from a hand's cycles.
struct Bound {
    cards: usize,
    /// The cycle bound.
    splits: usize,
    /// The number of disjoint knots.
    knots: usize,
    /// For each knot, the cards that splits cannot sort.
    stuck: Vec<Vec<u32>>,
}

impl Bound {
    fn merges(&self) -> usize {
        self.knots.div_ceil(2)
    }
}

impl From<Bound> for Finding {
    fn from(bound: Bound) -> Self {
        let (cycles, merges) = (bound.cards - bound.splits, bound.merges());
        let proof = match merges {
            0 => Proof::CycleBound { cycles },
            _ => Proof::ForcedMerges {
                cycles,
                merges,
                stuck: bound.stuck,
            },
        };
        Self {
            game: None,
            lower_bound: Some(bound.splits + 2 * merges),
            proof,
            ran_out: None,
            class: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::all_hands::AllHands;
    use crate::{Hand, Rule};

    /// Holds each bound against the exact distance of every hand, and counts the hands where the best is exact.
    fn check_bounds(target: &Hand) -> usize {
        let table = AllHands::build(&Rule::seesaw(), target, |_| Ok(())).unwrap();
        let is_exact = |hand: &Hand| {
            let (cards, aim) = (hand.zero_based(), target.zero_based());
            let exact = table.distance(&cards.iter().map(|&card| card as u8).collect::<Vec<_>>());
            let blocks = Diver::new(Position::new(cards, aim))
                .bound_with_long_blocks(&mut Meter::unlimited());
            let bounds = [quick_bound(cards, aim), bound(cards, aim), blocks.into()]
                .map(|found| found.lower_bound);
            assert!(
                bounds.is_sorted(),
                "each bound should include the one before, for {hand}: {bounds:?}"
            );
            assert!(
                exact.is_none() || bounds[2] <= exact,
                "{hand} to {target}: {bounds:?} against {exact:?}"
            );
            bounds[2] == exact
        };
        Hand::all(target.len()).filter(is_exact).count()
    }

    #[test]
    fn no_bound_passes_the_distance_of_any_hand_up_to_nine_cards() {
        let exact: Vec<usize> = (0..=9).map(|n| check_bounds(&Hand::sorted(n))).collect();
        assert!(exact[9] > 300_000, "the bounds have grown weak: {exact:?}");
    }

    #[test]
    fn no_bound_passes_a_distance_to_another_target() {
        let sevens = Hand::all(7).step_by(419);
        for target in Hand::all(6)
            .step_by(7)
            .chain(sevens)
            .chain(["21436587".parse().unwrap()])
        {
            assert!(check_bounds(&target) > 0);
        }
    }

    #[test]
    fn dives_grow_as_luby_says() {
        assert_eq!(
            (1..=15).map(luby).collect::<Vec<_>>(),
            [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]
        );
    }
}
