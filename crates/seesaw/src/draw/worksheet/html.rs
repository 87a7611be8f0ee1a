//! Worksheets as HTML. Only numbers, our own words and a rule's canonical spelling go in, so nothing needs escaping.

use itertools::Itertools;

use super::Worksheet;
use crate::explain::hint::island;
use crate::explain::variations::VARIATIONS;
use crate::explain::words::{self, count};
use crate::solve::Solution;
use crate::{Hand, Move, Rule};

/// Blank rows beyond par, for games that are not the shortest.
const SPARE_ROWS: usize = 3;
/// The fewest and the most blank rows under a hand. The most fill a page.
const ROWS: (usize, usize) = (5, 24);
/// A page of cards to cut out holds this many.
const CARDS_TO_A_PAGE: usize = 24;

pub(super) fn worksheet(sheet: &Worksheet) -> String {
    let Worksheet { rule, answers, .. } = sheet;
    let cards = answers
        .iter()
        .map(|answer| answer.hand.len())
        .max()
        .unwrap_or(1);
    let numbered = || answers.iter().zip(1..);
    // Beside a lost hand, a par or the room that is left would give the others away.
    let has_lost = answers.iter().any(|answer| answer.length.is_none());
    let longest = answers
        .iter()
        .filter_map(|answer| answer.length)
        .max()
        .unwrap_or(0);
    let set = |(answer, number): (&Solution, usize)| match answer.length {
        Some(par) if !has_lost => problem(&answer.hand, number, &format!("Par {par}"), par),
        _ => problem(&answer.hand, number, "Can it be done?", longest),
    };
    let problems = numbered().map(set).join("");
    let key = numbered()
        .map(|(answer, number)| solution(answer, number))
        .join("");
    let task = format!(
        "<b>Your task.</b> Put each row in order, from 1 up. Write the new row after each move. {}",
        if has_lost {
            "Not every row can be sorted."
        } else {
            "<i>Par</i> is the fewest moves that can do it."
        }
    );
    document(&[
        page(
            "Sort the row",
            true,
            &format!(
                "{}<p>{task}</p><div class=problems>{problems}</div>",
                said(rule)
            ),
        ),
        cut_outs(cards),
        page(
            "Answer key",
            false,
            &format!(
                "<p>One shortest game for each hand; any other of the same length is just as right. \
                 Dark cards move next, and a ringed card lets them.</p><div class=key>{key}</div>"
            ),
        ),
    ])
}

pub(super) fn islands(rule: &Rule, islands: &[Vec<Hand>]) -> String {
    let tiles = Hand::all(4)
        .map(|hand| format!("<div>{}</div>", row(&hand, None)))
        .join("");
    let task = format!(
        "{}<p><b>Your task.</b> Here are all 24 hands of four cards. Cut them out. When one move turns a hand \
         into another, put the two side by side and draw a bridge. Hands joined by bridges make an \
         <i>island</i>.</p><div class='cut tiles'>{tiles}</div><ol class=questions>\
         <li>How many islands are there?<li>Which hands are on the island of 1 2 3 4?\
         <li>Which hands have no move at all?</ol>",
        said(rule)
    );
    let draw = |island: &Vec<Hand>| {
        let bridges = island
            .iter()
            .array_combinations()
            .filter(|[a, b]| rule.move_between(a, b).is_some());
        let bridges = bridges.map(|[a, b]| format!("{a}–{b}")).join(", ");
        format!(
            "<section class=island><h2>{}{}</h2>{}<p>{}</p></section>",
            count(island.len(), "hand"),
            if island[0].is_sorted() {
                ": these can be won"
            } else {
                ""
            },
            island.iter().map(|hand| row(hand, None)).join(""),
            if bridges.is_empty() {
                "No move.".to_owned()
            } else {
                format!("Bridges: {bridges}")
            }
        )
    };
    let key = format!(
        "<p>The 24 hands make {}. You can win only if you start on the island of 1 2 3 4.</p>\
         <div class=key>{}</div>",
        count(islands.len(), "island"),
        islands
            .iter()
            .sorted_by_key(|island| std::cmp::Reverse(island.len()))
            .map(draw)
            .join("")
    );
    document(&[
        page("Map the islands", true, &task),
        cut_outs(4),
        page("Answer key", false, &key),
    ])
}

fn document(pages: &[String]) -> String {
    format!(
        "<!doctype html>\n<html lang=en><head><meta charset=utf-8><title>See-Saw Swap Solitaire: worksheet\
         </title><style>{}</style></head><body><main>{}</main></body></html>\n",
        include_str!("sheet.css"),
        pages.concat()
    )
}

fn page(title: &str, named: bool, body: &str) -> String {
    let name = if named { "<p class=name>Name</p>" } else { "" };
    format!(
        "\n<article><header><div><h1>{title}</h1><p class=credit>See-Saw Swap Solitaire, a game by Steve \
         Linton, Jim Propp, Tom Roby and Julian West</p></div>{name}</header>{body}</article>"
    )
}

/// The rule in words, beside an example.
fn said(rule: &Rule) -> String {
    let words = if rule.is_seesaw() {
        "You may swap two cards if a card that lies somewhere between them is also between them in size. \
         That card is the <i>pivot</i>."
            .to_owned()
    } else if let Some((_, _, line)) = VARIATIONS
        .iter()
        .find(|(_, text, _)| *text == rule.to_string())
    {
        (*line).to_owned()
    } else {
        format!(
            "<b>{rule}</b>. Find cards in the same order as one pattern, and rearrange them into another."
        )
    };
    let cards = rule.longest_pattern() + usize::from(rule.is_seesaw());
    let first_move = |hand: Hand| rule.moves(&hand).pop().map(|played| (hand, played));
    // The see-saw's example wins, so that it shows the goal too and gives away no island.
    let fit = |(hand, played): &(Hand, Move)| !rule.is_seesaw() || hand.after(played).is_sorted();
    let example = Hand::all(cards).filter_map(first_move).find(fit);
    let example = example
        .map(|(hand, played)| row(&hand, Some(&played)) + "→" + &row(&hand.after(&played), None));
    format!(
        "<div class=rule><p><b>The rule.</b> {words}</p>{}</div>",
        example.unwrap_or_default()
    )
}

/// A hand under its `label`, with room for a game of so many `moves`.
fn problem(hand: &Hand, number: usize, label: &str, moves: usize) -> String {
    let blank = format!(
        "<div class='row blank'>{}</div>",
        "<i></i>".repeat(hand.len())
    );
    format!(
        "<section class='{}'><h2>Hand {number} <small>{label}</small></h2>{}{}</section>",
        if hand.len() > 8 { "wide" } else { "narrow" },
        row(hand, None),
        blank.repeat((moves + SPARE_ROWS).clamp(ROWS.0, ROWS.1))
    )
}

fn solution(answer: &Solution, number: usize) -> String {
    let line = |(index, hand): (usize, Hand)| {
        let played = answer.moves.get(index);
        let words = played.map(|played| words::describe(&hand, played, &answer.rule));
        format!(
            "<div class=line>{}{}</div>",
            row(&hand, played),
            words.unwrap_or_default()
        )
    };
    format!(
        "<section><h2>Hand {number} <small>{}</small></h2>{}{}</section>",
        answer
            .length
            .map_or("It cannot be done".to_owned(), |par| count(par, "move")),
        answer.hands().enumerate().map(line).join(""),
        island(answer)
            .map(|reason| format!("<p>{reason}</p>"))
            .unwrap_or_default()
    )
}

fn cut_outs(cards: usize) -> String {
    let card = |card: usize| {
        // Upside down, a 6 is a 9.
        let line = if cards >= 9 && [6, 9].contains(&card) {
            " class=lined"
        } else {
            ""
        };
        format!(
            "<div><b{line}>{card}</b><span>{}</span></div>",
            "●".repeat(card)
        )
    };
    let sets = CARDS_TO_A_PAGE / cards;
    let body = format!(
        "<p>{} of the cards 1 to {cards}. Cut along the dashed lines.</p><div class='cut cards'>{}</div>",
        count(sets, "set"),
        (1..=cards).map(card).join("").repeat(sets)
    );
    page("Cards to cut out", false, &body)
}

/// A hand, with the cards of a move marked.
fn row(hand: &Hand, played: Option<&Move>) -> String {
    let card = |(card, place): (u32, usize)| {
        let laid = played.and_then(|played| {
            played
                .positions()
                .zip(played.cards())
                .find(|at| at.0 == place)
        });
        let class = laid.map_or("", |(_, laid)| {
            if laid == card {
                " class=pivot"
            } else {
                " class=moves"
            }
        });
        format!("<i{class}>{card}</i>")
    };
    format!(
        "<div class=row>{}</div>",
        hand.cards().zip(1..).map(card).join("")
    )
}
