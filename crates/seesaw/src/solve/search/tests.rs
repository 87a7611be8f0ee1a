//! The lower bounds, against the exact distance of every hand.

use super::{Diver, Meter, Position, bound, luby, quick_bound};
use crate::solve::all_hands::AllHands;
use crate::{Hand, Rule};

/// Checks each bound for every hand, and counts the hands for which the strongest is exact.
fn check_bounds(target: &Hand) -> usize {
    let table = AllHands::build(&Rule::seesaw(), target, |_| Ok(())).unwrap();
    let aim = target.zero_based();
    let mut exact_bounds = 0;
    for hand in Hand::all(target.len()) {
        let cards = hand.zero_based();
        let bytes: Vec<u8> = cards.iter().map(|&card| card as u8).collect();
        let distance = table.distance(&bytes);

        let mut diver = Diver::new(Position::new(cards, aim));
        let with_blocks = diver.bound_with_long_blocks(&mut Meter::unlimited());
        let strongest = with_blocks.into_finding().lower_bound;
        let bounds = [
            quick_bound(cards, aim).lower_bound,
            bound(cards, aim).lower_bound,
            strongest,
        ];
        assert!(
            bounds.is_sorted(),
            "each bound should include the one before, for {hand}: {bounds:?}"
        );
        assert!(
            distance.is_none() || strongest <= distance,
            "{hand} to {target}: {bounds:?} against {distance:?}"
        );
        if strongest == distance {
            exact_bounds += 1;
        }
    }
    exact_bounds
}

#[test]
fn no_bound_passes_the_distance_of_any_hand_up_to_nine_cards() {
    let exact: Vec<usize> = (0..=9).map(|n| check_bounds(&Hand::sorted(n))).collect();
    assert!(exact[9] > 300_000, "the bounds have grown weak: {exact:?}");
}

#[test]
fn no_bound_passes_a_distance_to_another_target() {
    let mut targets: Vec<Hand> = Hand::all(6).step_by(7).collect();
    targets.extend(Hand::all(7).step_by(419));
    targets.push("21436587".parse().unwrap());
    for target in &targets {
        assert!(check_bounds(target) > 0);
    }
}

#[test]
fn dives_grow_as_luby_says() {
    let sizes: Vec<u64> = (1..=15).map(luby).collect();
    assert_eq!(sizes, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
