//! The sheet on which pupils map the hands of four cards.

use itertools::Itertools;
use maud::html;

use super::cards::row;
use super::options::SheetOptions;
use super::pages::Block;
use super::sheet::Sheet;
use crate::explore::graph::Graph;
use crate::text::count;
use crate::{Hand, Job, Result, Rule};

const CARDS: usize = 4;
/// The step of the page's lesson on which pupils build the same map, under the see-saw rule.
const LESSON_LINK: &str = "lesson/map";

// Heights are in millimetres.
const TILES_HEIGHT: f64 = 112.0;
const QUESTIONS_HEIGHT: f64 = 40.0;
const MAP_HEIGHT: f64 = 170.0;

const QUESTIONS: [&str; 3] = [
    "How many islands are there?",
    "Which hands are on the island of 1 2 3 4?",
    "Which hands have no move at all?",
];

/// The sheet on which a class maps the 24 hands of four cards, with its answer key, as an HTML document.
pub fn islands_sheet(rule: &Rule, options: &SheetOptions, job: &Job) -> Result<String> {
    let sheet = Sheet {
        title: "Map the islands",
        options,
        rule,
        link: rule.is_seesaw().then_some(LESSON_LINK),
        seed: None,
        task: task(),
        cards: CARDS,
        answer_key: answer_key(&Graph::of_game(CARDS, rule, job)?, job)?,
    };
    Ok(sheet.html())
}

fn task() -> Vec<Block> {
    let words = "Here are all 24 hands of four cards. Cut them out. When one move turns a hand into \
        another, put the two side by side and draw a bridge. Hands joined by bridges make an island.";
    let tiles = html! {
        div.cut.tiles {
            @for hand in Hand::all(CARDS) {
                div { (row(&hand, None)) }
            }
        }
    };
    let questions = html! {
        ol.questions { @for question in QUESTIONS { li { (question) } } }
    };
    // The questions come before the hands, so that they stay on the page when those are cut off.
    vec![
        Block::paragraph("Your task.", words),
        Block::wide(questions, QUESTIONS_HEIGHT),
        Block::wide(tiles, TILES_HEIGHT),
    ]
}

fn answer_key(graph: &Graph, job: &Job) -> Result<Vec<Block>> {
    let classes = graph.classes();
    let hand_at = |&node: &usize| &graph.nodes[node].hand;
    let winnable = classes[0].iter().map(hand_at).join(", ");
    let alone = classes.iter().filter(|class| class.len() == 1);
    let mut without_move = alone.flatten().map(hand_at).join(", ");
    if without_move.is_empty() {
        without_move = "none".to_owned();
    }
    let islands = count(classes.len(), "island");
    let map = html! { div.map { (graph.untitled_svg(job)?) } };
    Ok(vec![
        Block::paragraph("1.", &format!("The 24 hands make {islands}.")),
        Block::paragraph("2.", &format!("Only these can be won: {winnable}.")),
        Block::paragraph("3.", &format!("The hands with no move: {without_move}.")),
        Block::wide(map, MAP_HEIGHT),
    ])
}
