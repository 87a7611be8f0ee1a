//! The sheet of hands to sort.

use maud::{Markup, html};

use super::parts::{Sheet, row};
use crate::explain::hint::island;
use crate::explain::words;
use crate::solve::Solution;
use crate::text::count;
use crate::{Hand, Rule};

/// Blank rows beyond par, for games that are not the shortest.
const SPARE_ROWS: usize = 3;
/// The fewest blank rows under a hand.
const MIN_ROWS: usize = 5;
/// The most blank rows under a hand. They fill a page.
const MAX_ROWS: usize = 24;
/// The most cards in a hand that fits in half the width of a page.
const MAX_NARROW_CARDS: usize = 8;

/// The HTML document that sets these hands, with their answers in its key.
pub(super) fn sheet(rule: &Rule, answers: &[Solution]) -> String {
    let most_cards = answers.iter().map(|answer| answer.hand.len()).max();
    let sheet = Sheet {
        title: "Sort the row",
        rule,
        task: task(answers),
        cards: most_cards.unwrap_or(1),
        answer_key: answer_key(answers),
    };
    sheet.html()
}

fn task(answers: &[Solution]) -> Markup {
    // Beside a lost hand, a par or the room that is left would give the others away. So a sheet
    // that has one shows no par, and leaves the same room under every hand.
    let has_lost_hand = answers.iter().any(|answer| answer.length.is_none());
    let pars = answers.iter().filter_map(|answer| answer.length);
    let highest_par = pars.max().unwrap_or(0);
    html! {
        p {
            b { "Your task." }
            " Put each row in order, from 1 up. Write the new row after each move. "
            @if has_lost_hand {
                "Not every row can be sorted."
            } @else {
                i { "Par" } " is the fewest moves that can do it."
            }
        }
        div.problems {
            @for (answer, number) in answers.iter().zip(1..) {
                @match answer.length {
                    Some(par) if !has_lost_hand => {
                        (problem(&answer.hand, number, &format!("Par {par}"), par))
                    }
                    _ => (problem(&answer.hand, number, "Can it be done?", highest_par)),
                }
            }
        }
    }
}

/// A hand under its number and a note, with room for a game of so many moves.
fn problem(hand: &Hand, number: usize, note: &str, moves: usize) -> Markup {
    let blank_rows = (moves + SPARE_ROWS).clamp(MIN_ROWS, MAX_ROWS);
    let width = if hand.len() > MAX_NARROW_CARDS {
        "wide"
    } else {
        "narrow"
    };
    html! {
        section class=(width) {
            (hand_heading(number, note))
            (row(hand, None))
            @for _ in 0..blank_rows {
                div.row.blank {
                    @for _ in 0..hand.len() { i {} }
                }
            }
        }
    }
}

fn answer_key(answers: &[Solution]) -> Markup {
    html! {
        p {
            "One shortest game for each hand; any other of the same length is just as right. "
            "Dark cards move next, and a ringed card lets them."
        }
        div.key {
            @for (answer, number) in answers.iter().zip(1..) {
                (worked_answer(answer, number))
            }
        }
    }
}

/// A shortest game with a line for each hand, or the reason why there is none.
fn worked_answer(answer: &Solution, number: usize) -> Markup {
    let note = match answer.length {
        Some(par) => count(par, "move"),
        None => "It cannot be done".to_owned(),
    };
    html! {
        section {
            (hand_heading(number, &note))
            @for (moves_made, hand) in answer.hands().enumerate() {
                @let next_move = answer.moves.get(moves_made);
                div.line {
                    (row(&hand, next_move))
                    @if let Some(played) = next_move {
                        (words::describe(&hand, played, &answer.rule))
                    }
                }
            }
            @if let Some(reason) = island(answer) {
                p { (reason) }
            }
        }
    }
}

fn hand_heading(number: usize, note: &str) -> Markup {
    html! {
        h2 { "Hand " (number) " " small { (note) } }
    }
}
