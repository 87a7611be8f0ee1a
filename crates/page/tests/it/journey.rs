//! The criteria by which the journey's hands were chosen, checked by a plain search.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use seesaw_swap::game::strategy::advice;
use seesaw_swap::{Hand, Job, Rule};
use serde_json::Value;

use crate::plain::{self, Cards, PlainRule};

fn chapters() -> Vec<Value> {
    let reply = seesaw_page::answer(r#"{"ask": "journey"}"#, &Job::new());
    let reply: Value = serde_json::from_str(&reply).unwrap();
    reply["ok"].as_array().unwrap().clone()
}

fn hands_in(chapter: &Value) -> Vec<Cards> {
    let texts = chapter["hands"].as_array().unwrap();
    let cards = |text: &Value| plain::cards(&plain::hand(text.as_str().unwrap()));
    texts.iter().map(cards).collect()
}

fn hands_of(idea: &str) -> Vec<Cards> {
    let all = chapters();
    hands_in(all.iter().find(|chapter| chapter["idea"] == idea).unwrap())
}

/// The hands one swap away. This is quicker than `PlainRule`, and as plain.
fn moves(hand: &[u32]) -> Vec<Cards> {
    let mut next = Vec::new();
    for [left, right] in (0..hand.len()).array_combinations() {
        let low = hand[left].min(hand[right]);
        let high = hand[left].max(hand[right]);
        if hand[left + 1..right]
            .iter()
            .any(|&card| low < card && card < high)
        {
            let mut swapped = hand.to_vec();
            swapped.swap(left, right);
            next.push(swapped);
        }
    }
    next
}

/// The cards that lie this many places from home.
fn cards_at(distance: u32, hand: &[u32]) -> BTreeSet<u32> {
    let mut cards = BTreeSet::new();
    for (&card, place) in hand.iter().zip(1..) {
        if card.abs_diff(place) == distance {
            cards.insert(card);
        }
    }
    cards
}

fn sends_home(before: &[u32], after: &[u32]) -> bool {
    !cards_at(0, after).is_subset(&cards_at(0, before))
}

fn puts_next_to_home(before: &[u32], after: &[u32]) -> bool {
    !cards_at(1, after).is_subset(&cards_at(1, before))
}

fn moves_home(hand: &[u32]) -> Vec<Cards> {
    let mut next = moves(hand);
    next.retain(|after| sends_home(hand, after));
    next
}

/// The hand after the card is swapped into its home, with or without a pivot.
fn with_card_home(hand: &[u32], card: u32) -> Cards {
    let place = hand.iter().position(|&held| held == card).unwrap();
    let mut after = hand.to_vec();
    after.swap(place, card as usize - 1);
    after
}

/// The number of cards, less the number of cycles.
fn swaps_without_pivots(hand: &[u32]) -> usize {
    let mut cards = hand.to_vec();
    let mut swaps = 0;
    for card in 1..=hand.len() as u32 {
        if !cards_at(0, &cards).contains(&card) {
            cards = with_card_home(&cards, card);
            swaps += 1;
        }
    }
    swaps
}

/// The par of every winnable hand of some sizes.
struct Pars(HashMap<Cards, usize>);

impl Pars {
    fn for_sizes_of(hands: &[Cards]) -> Self {
        let mut pars = HashMap::new();
        for size in hands.iter().map(Vec::len).unique() {
            let mut level = vec![plain::cards(&Hand::sorted(size))];
            pars.insert(level[0].clone(), 0);
            for par in 1.. {
                let mut next_level = Vec::new();
                for next in level.iter().flat_map(|hand| moves(hand)) {
                    if !pars.contains_key(&next) {
                        pars.insert(next.clone(), par);
                        next_level.push(next);
                    }
                }
                if next_level.is_empty() {
                    break;
                }
                level = next_level;
            }
        }
        Self(pars)
    }

    fn of(&self, hand: &[u32]) -> usize {
        self.0[hand]
    }

    fn best_moves(&self, hand: &[u32]) -> Vec<Cards> {
        let mut next = moves(hand);
        next.retain(|after| self.of(after) < self.of(hand));
        next
    }

    fn detours(&self, hand: &[u32]) -> usize {
        (self.of(hand) - swaps_without_pivots(hand)) / 2
    }

    /// Whether a player who always sends a card home makes par, whichever cards are chosen.
    fn sending_home_always_makes_par(&self, hand: &[u32]) -> bool {
        if self.of(hand) == 0 {
            return true;
        }
        let next = moves_home(hand);
        let keeps_par = |after: &Cards| {
            self.of(after) < self.of(hand) && self.sending_home_always_makes_par(after)
        };
        !next.is_empty() && next.iter().all(keeps_par)
    }

    /// Whether some shortest game sends a card home with every move.
    fn sending_home_can_make_par(&self, hand: &[u32]) -> bool {
        let keeps_par =
            |after: &Cards| sends_home(hand, after) && self.sending_home_can_make_par(after);
        self.of(hand) == 0 || self.best_moves(hand).iter().any(keeps_par)
    }
}

/// The hands of a chapter, and the pars of their sizes.
fn chapter(idea: &str) -> (Vec<Cards>, Pars) {
    let hands = hands_of(idea);
    let pars = Pars::for_sizes_of(&hands);
    (hands, pars)
}

#[test]
fn there_are_forty_different_hands_in_eight_chapters() {
    let all = chapters();
    let hands: BTreeSet<Cards> = all.iter().flat_map(hands_in).collect();
    assert_eq!(all.len(), 8);
    assert_eq!(hands.len(), 40);
    assert!(all.iter().all(|chapter| hands_in(chapter).len() == 5));
}

#[test]
fn a_picture_with_a_pivot_shows_a_legal_swap_over_it() {
    for chapter in chapters() {
        let picture = &chapter["picture"];
        let hand: Cards = serde_json::from_value(picture["hand"].clone()).unwrap();
        assert!(Hand::new(hand.clone()).is_ok());
        let Some(pivot) = picture["pivot"].as_u64() else {
            continue;
        };
        let [left, right]: [usize; 2] = serde_json::from_value(picture["arcs"][0].clone()).unwrap();
        let places = [left, pivot as usize, right];
        let cards = places.map(|place| hand[place - 1]);
        assert!(places.is_sorted(), "{picture}");
        assert!(
            cards.is_sorted() || cards.iter().rev().is_sorted(),
            "{picture}"
        );
    }
}

#[test]
fn in_the_first_chapter_cards_must_wait_for_a_pivot() {
    let (hands, pars) = chapter("pivot");
    for hand in hands {
        let is_waiting = |&&card: &&u32| {
            let after = with_card_home(&hand, card);
            after != hand && !moves(&hand).contains(&after)
        };
        assert!(hand.iter().filter(is_waiting).count() >= 2, "{hand:?}");
        assert!(pars.sending_home_always_makes_par(&hand), "{hand:?}");
    }
}

#[test]
fn in_the_second_only_the_few_moves_that_send_a_card_home_keep_par() {
    let (hands, pars) = chapter("home");
    for hand in hands {
        let best = pars.best_moves(&hand);
        assert_eq!(best, moves_home(&hand));
        assert!(2 * best.len() < moves(&hand).len(), "{hand:?}");
        assert!(pars.sending_home_always_makes_par(&hand), "{hand:?}");
    }
}

#[test]
fn in_the_third_a_cycle_must_be_split_with_no_card_going_home() {
    let (hands, pars) = chapter("cycles");
    for hand in hands {
        assert_eq!(pars.detours(&hand), 0, "{hand:?}");
        assert!(!pars.sending_home_can_make_par(&hand), "{hand:?}");
        // A swap within a cycle splits it, and any other joins two.
        let mut within_a_cycle = moves(&hand);
        within_a_cycle.retain(|after| swaps_without_pivots(after) < swaps_without_pivots(&hand));
        assert_eq!(pars.best_moves(&hand), within_a_cycle);
        assert!(within_a_cycle.len() < moves(&hand).len(), "{hand:?}");
        let cycles = hand.len() - swaps_without_pivots(&hand);
        assert_eq!(cycles - cards_at(0, &hand).len(), 2, "{hand:?}");
    }
}

#[test]
fn in_the_fourth_the_traps_are_the_moves_that_leave_a_card_next_to_home() {
    let (hands, pars) = chapter("nearly_home");
    for hand in hands {
        let best = pars.best_moves(&hand);
        let mut traps = moves_home(&hand);
        traps.retain(|after| !best.contains(after));
        assert!(!traps.is_empty(), "{hand:?}");
        assert!(traps.iter().all(|after| puts_next_to_home(&hand, after)));
        assert!(!best.iter().any(|after| puts_next_to_home(&hand, after)));

        let mut advised = Hand::new(hand.clone()).unwrap();
        let mut last = None;
        for _ in 0..pars.of(&hand) {
            last = advice(&advised, last.as_ref()).unwrap();
            advised = advised.after(last.as_ref().unwrap());
        }
        assert!(advised.is_sorted(), "{hand:?}");
    }
}

#[test]
fn in_the_fifth_every_best_first_move_takes_a_card_from_home() {
    let (hands, pars) = chapter("detour");
    for hand in hands {
        assert_eq!(pars.detours(&hand), 1, "{hand:?}");
        for after in pars.best_moves(&hand) {
            assert!(sends_home(&after, &hand), "{hand:?}");
        }
    }
}

#[test]
fn in_the_sixth_three_hands_are_lost_and_two_only_look_it() {
    let (hands, pars) = chapter("lost");
    let rule = PlainRule::new(&Rule::seesaw());
    let mut islands = BTreeSet::new();
    let mut winnable = 0;
    for hand in hands {
        assert!(!moves(&hand).is_empty(), "{hand:?}");
        if pars.0.contains_key(&hand) {
            assert!(moves_home(&hand).is_empty(), "{hand:?}");
            winnable += 1;
        } else {
            let island = rule.distances(&Hand::new(hand).unwrap());
            islands.insert(island.into_keys().min());
        }
    }
    assert_eq!((islands.len(), winnable), (3, 2));
}

#[test]
fn in_the_seventh_three_of_the_talks_games_can_be_beaten() {
    let (hands, pars) = chapter("talk");
    // The talk's games have 3, 5, 12, 11 and 2 + 11 moves.
    let shortest: Vec<usize> = hands.iter().map(|hand| pars.of(hand)).collect();
    assert_eq!(shortest, [3, 5, 6, 9, 9]);
}

#[test]
fn in_the_last_no_hand_of_the_same_size_has_a_higher_par() {
    let mut hands = hands_of("farthest");
    // Nine cards take too long for a plain search. By the theorem of docs/proof.md, this hand is a farthest one.
    assert_eq!(hands.pop().unwrap(), [2, 3, 4, 5, 6, 7, 8, 9, 1]);
    let pars = Pars::for_sizes_of(&hands);
    for hand in hands {
        for (other, &par) in &pars.0 {
            assert!(
                other.len() != hand.len() || par <= pars.of(&hand),
                "{hand:?}"
            );
        }
    }
}
