//! The lower bounds, against the exact distance of every hand.

use super::{RunningJob, Search, SplitSorter, bound, luby, quick_bound};
use crate::solve::all_hands::AllHands;
use crate::{Hand, Rule};

/// Checks each bound for every hand, and counts the hands for which the strongest is exact.
fn check_bounds(target: &Hand) -> usize {
    let table = AllHands::build(&Rule::seesaw(), target, |_| Ok(())).unwrap();
    let aim = target.zero_based();
    let mut exact_bounds = 0;
    let mut sorter = SplitSorter::default();
    sorter.begin_attempt(0, 1000);
    for hand in Hand::all(target.len()) {
        let cards = hand.zero_based();
        let bytes: Vec<u8> = cards.iter().map(|&card| card as u8).collect();
        let distance = table.distance(&bytes);

        let mut search = Search::new(cards, aim, &|_| Ok(None));
        if target.is_sorted() {
            search.sorter = std::mem::take(&mut sorter);
            search
                .find_more_knots(&mut RunningJob::unlimited())
                .unwrap();
            sorter = search.sorter;
        }
        let strongest = search.finding.lower_bound;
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

/// This skips the first dive, which settles nearly every small hand, and so tries the methods for hard ones.
#[test]
fn the_methods_for_hard_hands_give_every_distance_at_eight_cards() {
    let sorted = Hand::sorted(8);
    let table = AllHands::build(&Rule::seesaw(), &sorted, |_| Ok(())).unwrap();
    for hand in Hand::all(8) {
        let mut search = Search::new(hand.zero_based(), sorted.zero_based(), &|_| Ok(None));
        search.settle(&mut RunningJob::unlimited()).unwrap();
        let game = search.finding.game.unwrap();
        assert_eq!(
            Some(game.len()),
            table.distance(hand.zero_based()),
            "{hand}"
        );
        assert!(
            game.iter()
                .fold(hand, |hand, played| hand.after(played))
                .is_sorted()
        );
    }
}

#[test]
fn no_bound_passes_the_distance_of_a_sample_of_the_census() {
    check_census_samples(10..=12);
}

#[test]
#[ignore = "long"]
fn no_bound_passes_the_distance_of_a_sample_of_thirteen_cards() {
    check_census_samples(13..=13);
}

fn check_census_samples(sizes: std::ops::RangeInclusive<usize>) {
    for n in sizes {
        let request = crate::census::Request::new(n, &Rule::seesaw()).sample(400);
        let samples = request.run(&crate::Job::new()).unwrap().samples;
        let sorted = Hand::sorted(n);
        for (distance, hands) in samples.iter().enumerate() {
            for hand in hands {
                let mut search = Search::new(hand.zero_based(), sorted.zero_based(), &|_| Ok(None));
                search.settle(&mut RunningJob::unlimited()).unwrap();
                assert_eq!(search.finding.lower_bound, Some(distance), "{hand}");
            }
        }
    }
}

#[test]
fn dives_grow_as_luby_says() {
    let sizes: Vec<u64> = (1..=15).map(luby).collect();
    assert_eq!(sizes, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
