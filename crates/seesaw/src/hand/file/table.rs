//! Tables: finding the hand among other columns, from the header.

use std::ops::Range;

use itertools::Itertools;

/// Headings of a column of whole hands, the likeliest first.
const HAND_HEADINGS: [&str; 9] =
    ["hand", "hands", "permutation", "permutations", "perm", "least", "deal", "start", "cards"];
/// Headings of a first column that holds no card.
const LABEL_HEADINGS: [&str; 7] = ["id", "index", "no", "number", "row", "name", "label"];

/// Where the hand lies in each row.
pub(super) struct Table {
    delimiter: u8,
    width: usize,
    /// One column of whole hands, or several of a card each.
    hand: Range<usize>,
    /// The column in which `solve` writes the game.
    moves: Option<usize>,
}

/// The parts of a row that matter.
pub(super) struct Row {
    pub(super) hand: String,
    pub(super) moves: String,
}

impl Table {
    /// The table that `header` begins, if it has several columns and says which hold the hand.
    pub(super) fn headed(header: &str) -> Option<Self> {
        b"\t;,|".iter().find_map(|&delimiter| {
            let mut headings = cells(header, delimiter).iter().map(|cell| tidy(cell)).collect_vec();
            headings.truncate(headings.iter().rposition(|heading| !heading.is_empty())? + 1);
            let width = Some(headings.len()).filter(|&width| width > 1)?;
            let column = |name: &str| headings.iter().position(|heading| heading == name);
            let named = |names: &[&str]| names.iter().find_map(|name| column(name)).map(|at| at..at + 1);
            let after_label = || LABEL_HEADINGS.contains(&headings[0].as_str()).then_some(1..width);
            let hand = numbered(&headings).or_else(|| named(&HAND_HEADINGS)).or_else(after_label)?;
            Some(Self { delimiter, width, hand, moves: column("moves") })
        })
    }

    /// The table that pandas writes with its index, whose header is `,0,1,2`.
    pub(super) fn indexed(header: &str) -> Option<Self> {
        let delimiter = header.bytes().next().filter(|byte| b"\t;,".contains(byte))?;
        let mut headings = header.trim_end().split(delimiter as char).skip(1).enumerate();
        let counted = headings.all(|(at, heading)| heading.parse() == Ok(at));
        let width = header.bytes().filter(|&byte| byte == delimiter).count() + 1;
        counted.then_some(Self { delimiter, width, hand: 1..width, moves: None })
    }

    /// Picks a row apart, or says why it does not fit the header.
    pub(super) fn row(&self, text: &str) -> Result<Row, String> {
        let cells = cells(text, self.delimiter);
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        // Cards may run on to the right, past the last heading.
        let open_ended = self.hand.end == self.width;
        if filled > self.width && !open_ended {
            return Err(format!(
                "the row has {filled} cells and the header has {}; a cell that holds a {:?} needs quotes",
                self.width, self.delimiter as char
            ));
        }
        let end = if open_ended { cells.len() } else { self.hand.end.min(cells.len()) };
        let mut hand = cells.get(self.hand.start..end).unwrap_or_default().join(" ");
        hand.truncate(hand.find(" #").unwrap_or(hand.len()));
        if hand.trim().is_empty() {
            return Err(format!("the hand should be in column {}, which is empty", self.hand.start + 1));
        }
        Ok(Row { hand, moves: self.moves.and_then(|at| cells.get(at).cloned()).unwrap_or_default() })
    }
}

fn cells(text: &str, delimiter: u8) -> Vec<String> {
    // Setting up the CSV reader costs more than reading a row, so it is kept for rows that need it.
    if !text.contains('"') {
        return text.split(delimiter as char).map(str::to_owned).collect();
    }
    // People type a space between a comma and a quote, which CSV would take as part of a cell.
    let text = text.replace(&format!("{} \"", delimiter as char), &format!("{}\"", delimiter as char));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter).buffer_capacity(1024);
    let record = reader.from_reader(text.trim_start_matches(' ').as_bytes()).into_records().next();
    record.and_then(Result::ok).iter().flatten().map(str::to_owned).collect()
}

/// Whether a line is no more than the heading of a column of hands.
pub(super) fn is_heading(text: &str) -> bool {
    HAND_HEADINGS.contains(&tidy(text).as_str())
}

fn tidy(heading: &str) -> String {
    heading.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

/// The longest run of headings that count up, as `card 1, card 2, card 3` do, if it takes in every heading
/// of its kind. It must be longer than two where another column is headed as the hand.
fn numbered(headings: &[String]) -> Option<Range<usize>> {
    fn split(heading: &str) -> Option<(&str, u64)> {
        let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem, heading[stem.len()..].parse::<u32>().ok()?.into()))
    }
    let follows =
        |a: &String, b: &String| split(a).is_some_and(|(stem, at)| split(b) == Some((stem, at + 1)));
    let runs = headings.chunk_by(follows).scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    });
    let run = runs.max_by_key(Range::len)?;
    let (stem, first) = split(&headings[run.start])?;
    let of_its_kind =
        headings.iter().filter_map(|heading| split(heading)).filter(|&(other, _)| other == stem);
    let shortest = if headings.iter().any(|heading| is_heading(heading)) { 3 } else { 2 };
    (first <= 1 && run.len() >= shortest && of_its_kind.count() == run.len()).then_some(run)
}
