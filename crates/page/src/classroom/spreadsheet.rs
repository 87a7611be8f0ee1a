//! A class's marks as CSV, with a row for each pupil.

use itertools::Itertools;
use seesaw_swap::text::kept_as_text;

use super::marks;
use crate::request::FiledSlip;
use crate::slip::{Mark, Slip};

const PUPIL_COLUMNS: [&str; 6] = [
    "name",
    "done",
    "at par",
    "hints",
    "wrong claims",
    "help open",
];
/// Each hand has these, after "hand 1" or the like.
const HAND_COLUMNS: [&str; 5] = ["result", "moves", "par", "hints", "claimed"];
const LAST_COLUMNS: [&str; 2] = ["handed in", "time"];

pub(super) struct MarkedSlip<'a> {
    pub(super) filed: &'a FiledSlip,
    pub(super) slip: Slip,
    pub(super) marks: Vec<Mark>,
}

pub(super) fn csv(hands: usize, marked: &[MarkedSlip]) -> String {
    let mut header = PUPIL_COLUMNS.map(str::to_owned).to_vec();
    for number in 1..=hands {
        header.extend(HAND_COLUMNS.map(|column| format!("hand {number} {column}")));
    }
    header.extend(LAST_COLUMNS.map(str::to_owned));
    let mut rows = vec![header];
    rows.extend(marked.iter().map(row));

    let mut writer = csv::Writer::from_writer(Vec::new());
    for cells in rows {
        writer
            .write_record(cells)
            .expect("all rows are as long as the header");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn row(MarkedSlip { filed, slip, marks }: &MarkedSlip) -> Vec<String> {
    let number_of = |is_counted: fn(Mark) -> bool| {
        let counted = marks.iter().filter(|&&mark| is_counted(mark));
        counted.count().to_string()
    };
    let hints: u64 = marks.iter().map(|mark| u64::from(mark.hints)).sum();
    let mut cells = vec![
        text_cell(&filed.name),
        number_of(Mark::is_done),
        number_of(Mark::made_par),
        hints.to_string(),
        number_of(Mark::has_wrong_claim),
        yes_or_no(slip.had_help),
    ];
    for mark in marks {
        cells.extend([
            marks::outcome(mark.outcome).to_owned(),
            mark.moves.to_string(),
            mark.par.map(|par| par.to_string()).unwrap_or_default(),
            mark.hints.to_string(),
            yes_or_no(mark.claimed),
        ]);
    }
    cells.extend([yes_or_no(slip.handed_in), text_cell(&filed.time)]);
    cells
}

/// In much of Europe a spreadsheet also begins a cell at each semicolon.
fn text_cell(text: &str) -> String {
    text.split(';').map(kept_as_text).join(";")
}

fn yes_or_no(is_so: bool) -> String {
    let word = if is_so { "yes" } else { "no" };
    word.to_owned()
}
