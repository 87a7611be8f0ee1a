//! Rules of thumb.

use itertools::Itertools;
use seesaw_swap::game::strategy::{Comparison, Scorecard, advice, card_scores, compare};
use seesaw_swap::{Error, Hand, Job, Move, Rule};

use crate::plain::{self, PlainRule, hand};

fn card<'a>(comparison: &'a Comparison, name: &str) -> &'a Scorecard {
    comparison
        .strategies
        .iter()
        .find(|card| card.name == name)
        .unwrap()
}

/// The share won in whole per cent, and the mean in tenths of a move.
fn rounded(comparison: &Comparison, name: &str) -> (u64, u64) {
    let card = card(comparison, name);
    let share = card.won as f64 / comparison.hands as f64;
    let per_cent = (100.0 * share).round() as u64;
    let tenths = (10.0 * card.mean.unwrap()).round() as u64;
    (per_cent, tenths)
}

/// The game that the advice plays.
fn advised(start: &Hand) -> Vec<Move> {
    let mut hand = start.clone();
    let mut game = Vec::new();
    while let Some(played) = advice(&hand, game.last()).unwrap() {
        hand = hand.after(&played);
        game.push(played);
        assert!(game.len() < 100, "the advice loops from {start}");
    }
    game
}

#[test]
fn the_known_figures() {
    let [six, seven] = [6, 7].map(|n| compare(n, None, 1, &Job::new()).unwrap());
    let known = [
        ("perfect", (100, 57), (100, 57)),
        ("within-two", (79, 61), (89, 64)),
        ("within-three", (83, 57), (100, 60)),
    ];
    for (name, with_six, with_seven) in known {
        assert_eq!(
            (rounded(&six, name), rounded(&seven, name)),
            (with_six, with_seven),
            "{name}"
        );
    }
    assert_eq!(card(&six, "within-two-and-line").won, 720);
    assert_eq!(
        (card(&six, "table").won, card(&seven, "table").won),
        (720, 5040)
    );
    assert!(card(&seven, "most-home").won_briskly < card(&seven, "lower-score").won_briskly / 3);
}

#[test]
fn the_advice_wins_every_hand_of_six_as_its_scorecard_says() {
    let plain = PlainRule::new(&Rule::seesaw());
    let mut lengths = Vec::new();
    for hand in Hand::all(6) {
        let game = advised(&hand);
        assert!(plain.replay(&hand, &game).is_sorted());
        lengths.push(game.len());
    }
    let six = compare(6, None, 1, &Job::new()).unwrap();
    let scorecard = card(&six, "table");
    assert_eq!(scorecard.worst, lengths.iter().copied().max());
    let total: usize = lengths.iter().sum();
    assert_eq!(scorecard.mean, Some(total as f64 / 720.0));
}

#[test]
fn the_advice_is_what_its_five_lines_say() {
    assert_eq!(card_scores(&hand("21376548")), [6, 5, 0, 2, 6, 6, 2, 0]);
    assert_eq!(card_scores(&hand("2341")), [5, 5, 4, 2]);
    let plain = PlainRule::new(&Rule::seesaw());
    for start in Hand::all(7).skip(1).step_by(11) {
        let cards = plain::cards(&start);
        let preference = |next: &Hand| {
            let changed = next.cards().zip(&cards).positions(|(new, &old)| new != old);
            let (left, right) = changed.collect_tuple().unwrap();
            let score: u32 = card_scores(next).iter().sum();
            (score, right - left, left)
        };
        let neighbours = plain.neighbours(&cards).into_iter();
        let best = neighbours
            .map(|next| Hand::new(next).unwrap())
            .min_by_key(preference);
        let played = advice(&start, None).unwrap();
        assert_eq!(played.map(|played| start.after(&played)), best);
    }
}

#[test]
fn a_sample_depends_on_its_seed_alone() {
    let sample =
        |seed, threads| compare(9, Some(40), seed, &Job::new().with_threads(threads)).unwrap();
    assert_eq!(sample(5, 1), sample(5, 3));
    assert_ne!(sample(5, 1).strategies, sample(6, 1).strategies);
}

#[test]
fn small_and_large_sizes() {
    let job = Job::new();
    let won = (0..=5).map(|n| card(&compare(n, None, 1, &job).unwrap(), "perfect").won);
    assert!(won.eq([1, 1, 1, 2, 4, 24]));
    for (n, sample) in [(65, Some(1)), (11, None), (6, Some(0))] {
        assert!(matches!(compare(n, sample, 1, &job), Err(Error::Limit(_))));
    }
}
