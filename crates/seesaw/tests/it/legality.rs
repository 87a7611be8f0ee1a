//! The reasons for an illegal move, as values and in words.

use itertools::Itertools;
use seesaw_swap::game::legality::{IllegalMove, Too, legal_move, moves_carrying};
use seesaw_swap::{Error, Hand, Rule};

use crate::plain::{hand, rule};

fn reason(from: &str, to: &str, rule_text: &str) -> IllegalMove {
    legal_move(&hand(from), &hand(to), &rule(rule_text)).unwrap_err()
}

#[test]
fn each_reason_has_its_kind_and_its_words() {
    let cases = [
        (
            reason("1", "12", "seesaw"),
            IllegalMove::DifferentSizes { from: 1, to: 2 },
            "the hand goes from 1 card to 2",
        ),
        (
            reason("312", "312", "seesaw"),
            IllegalMove::NoCardMoves,
            "no card moves",
        ),
        (
            reason("312", "123", "seesaw"),
            IllegalMove::NotASwap {
                moved: vec![3, 1, 2],
            },
            "a move swaps two cards, but 3, 1 and 2 all change places",
        ),
        (
            reason("312", "213", "seesaw"),
            IllegalMove::NeighboursInRank { left: 3, right: 2 },
            "3 and 2 are next to each other in rank, so no card can be their pivot",
        ),
        (
            reason("312", "132", "seesaw"),
            IllegalMove::SideBySide { left: 3, right: 1 },
            "3 and 1 lie side by side, so there is no pivot between them",
        ),
        (
            reason("312", "123", "12=21"),
            IllegalMove::TooManyCards {
                moved: vec![3, 1, 2],
                most: 2,
            },
            "a move rearranges at most 2 cards, but 3, 1 and 2 all change places",
        ),
        (
            reason("312", "213", "12=21 adjacent"),
            IllegalMove::NoPattern {
                moved: vec![3, 2],
                rule: rule("12=21 adjacent"),
            },
            "no pattern of the rule 12=21 adjacent lets 3 and 2 change places like that",
        ),
    ];
    for (found, expected, words) in cases {
        assert_eq!(found, expected);
        assert!(found.would_be_pivots().is_empty());
        assert_eq!(Error::from(found), Error::Invalid(words.to_owned()));
    }
}

#[test]
fn each_would_be_pivot_is_too_low_or_too_high() {
    let reason = reason("516234", "216534", "seesaw");
    assert!(matches!(
        reason,
        IllegalMove::NoPivot {
            left: 5,
            right: 2,
            ..
        }
    ));
    let pivots = reason.would_be_pivots().iter();
    let misses = pivots.map(|pivot| (pivot.card, pivot.too)).collect_vec();
    assert_eq!(misses, [(1, Too::Low), (6, Too::High)]);
    assert_eq!(
        reason.to_string(),
        "5 and 2 need the 3 or the 4 between them, but only 1 and 6 lie there"
    );
}

#[test]
fn long_ranges_and_long_lists_are_cut_short() {
    assert_eq!(
        reason("165234", "561234", "seesaw").to_string(),
        "1 and 5 need a card from 2 to 4 between them, but only 6 lies there"
    );
    assert_eq!(
        reason("12345678", "23456781", "seesaw").to_string(),
        "a move swaps two cards, but 1, 2, 3, 4, 5, 6, 7 and 8 all change places"
    );
    assert_eq!(
        reason("123456789", "234567891", "seesaw").to_string(),
        "a move swaps two cards, but 1, 2, 3, 4, 5, 6, 7 and 2 more all change places"
    );
}

#[test]
fn carrying_a_see_saw_card_is_swapping_it() {
    let seesaw = Rule::seesaw();
    for hand in Hand::all(5) {
        for (from, to) in (1..=5).cartesian_product(1..=5) {
            let mut cards = hand.cards().collect_vec();
            cards.swap(from - 1, to - 1);
            let swap = legal_move(&hand, &Hand::new(cards).unwrap(), &seesaw);
            let carried = moves_carrying(&hand, from, to, &seesaw);
            assert_eq!(carried, swap.map(|played| vec![played]));
        }
    }
}

#[test]
fn a_card_is_carried_only_where_a_move_takes_it() {
    let neighbours = rule("12=21 adjacent");
    let carry = |from, to| moves_carrying(&hand("312"), from, to, &neighbours);
    assert_eq!(hand("312").after(&carry(1, 2).unwrap()[0]), hand("132"));
    assert_eq!(carry(2, 2), Err(IllegalMove::NoCardMoves));
    assert_eq!(carry(0, 2), Err(IllegalMove::NoSuchPlace { place: 0 }));
    assert_eq!(carry(1, 4).unwrap_err().to_string(), "there is no place 4");
    assert_eq!(
        carry(1, 3).unwrap_err().to_string(),
        "no move takes the 3 to where the 2 is"
    );
}
