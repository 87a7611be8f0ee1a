//! The sheet on which pupils map the hands of four cards.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use super::parts::{Sheet, row};
use crate::solve::distances::DistanceTable;
use crate::text::count;
use crate::{Hand, Rule};

const CARDS: usize = 4;

/// The sheet on which a class maps the 24 hands of four cards, with its answer key, as an HTML document.
pub fn islands_html(rule: &Rule) -> String {
    let sheet = Sheet {
        title: "Map the islands",
        rule,
        task: task(),
        cards: CARDS,
        answer_key: answer_key(rule),
    };
    sheet.html()
}

fn task() -> Markup {
    html! {
        p {
            b { "Your task." }
            " Here are all 24 hands of four cards. Cut them out. When one move turns a hand into "
            "another, put the two side by side and draw a bridge. Hands joined by bridges make an "
            i { "island" } "."
        }
        div.cut.tiles {
            @for hand in Hand::all(CARDS) {
                div { (row(&hand, None)) }
            }
        }
        ol.questions {
            li { "How many islands are there?" }
            li { "Which hands are on the island of 1 2 3 4?" }
            li { "Which hands have no move at all?" }
        }
    }
}

fn answer_key(rule: &Rule) -> Markup {
    let mut islands = find_islands(rule);
    islands.sort_by_key(|island| Reverse(island.len()));
    html! {
        p {
            "The 24 hands make " (count(islands.len(), "island")) ". "
            "You can win only if you start on the island of 1 2 3 4."
        }
        div.key {
            @for island in &islands {
                (island_section(island, rule))
            }
        }
    }
}

/// The hands of each island, in the order in which a search from its least hand reaches them.
fn find_islands(rule: &Rule) -> Vec<Vec<Hand>> {
    let hands: Vec<Hand> = Hand::all(CARDS).collect();
    let mut neighbours = Vec::new();
    for from in &hands {
        let is_neighbour = |&to: &usize| rule.move_between(from, &hands[to]).is_some();
        neighbours.push((0..hands.len()).filter(is_neighbour).collect());
    }
    let mut table = DistanceTable::new(hands.len());
    let mut islands = Vec::new();
    for least in 0..hands.len() {
        if table.distance(least).is_none() {
            let members = table.search_by_lists(least, &neighbours);
            islands.push(members.iter().map(|&index| hands[index].clone()).collect());
        }
    }
    islands
}

fn island_section(island: &[Hand], rule: &Rule) -> Markup {
    let mut bridges = Vec::new();
    for [from, to] in island.iter().array_combinations() {
        if rule.move_between(from, to).is_some() {
            bridges.push(format!("{from}–{to}"));
        }
    }
    html! {
        section.island {
            h2 {
                (count(island.len(), "hand"))
                @if island[0].is_sorted() { ": these can be won" }
            }
            @for hand in island {
                (row(hand, None))
            }
            @if bridges.is_empty() {
                p { "No move." }
            } @else {
                p { "Bridges: " (bridges.join(", ")) }
            }
        }
    }
}
