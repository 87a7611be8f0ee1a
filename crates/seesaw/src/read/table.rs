//! Tables: finding the hand among other columns, from the header.

use itertools::Itertools;

use super::limits::{MAX_PIECES, has_more};
use crate::Hand;

/// Headings of a column of whole hands, the likeliest first.
const HAND_HEADINGS: [&str; 10] = [
    "hand",
    "hands",
    "members",
    "permutation",
    "permutations",
    "perm",
    "least",
    "deal",
    "start",
    "cards",
];
/// Headings of a column whose cells may list any number of hands.
const LIST_HEADINGS: [&str; 2] = ["hands", "members"];
/// Headings of a first column that holds no card.
const LABEL_HEADINGS: [&str; 8] = ["#", "id", "index", "no", "number", "row", "name", "label"];

/// Where the hand lies in each row.
pub(super) struct Table {
    pub(super) delimiter: u8,
    width: usize,
    /// One column of whole hands, or a column for each card.
    columns: Vec<usize>,
    /// Another column whose heading could be the hand's, until the first row decides.
    rival: Option<usize>,
    /// Whether a cell may list hands, parted by semicolons.
    lists: bool,
    /// The columns in which `solve` writes the game, its rule and its target.
    game: [Option<usize>; 3],
}

/// The parts of a row that matter.
pub(super) struct Row {
    pub(super) hands: Vec<String>,
    pub(super) moves: String,
    pub(super) rule: String,
    pub(super) to: String,
}

impl Table {
    /// The table that `header` begins, if it has several columns and says which hold the hand.
    pub(super) fn headed(header: &str) -> Option<Self> {
        b"\t;,|".iter().find_map(|&delimiter| {
            let mut headings = cells(header, delimiter)?
                .iter()
                .map(|cell| tidy(cell))
                .collect_vec();
            headings.truncate(headings.iter().rposition(|heading| !heading.is_empty())? + 1);
            let width = Some(headings.len()).filter(|&width| width > 1)?;
            let column = |name: &str| headings.iter().position(|heading| heading == name);
            let mut likely = HAND_HEADINGS.into_iter().filter_map(column);
            let (named, rival) = (likely.next(), likely.next());
            // Beside a column of hands, "round 1" and "round 2" are not the cards of another.
            let numbered = numbered(&headings)
                .filter(|cards| cards.len() > if named.is_some() { 2 } else { 1 });
            let after_label = || {
                LABEL_HEADINGS
                    .contains(&headings[0].as_str())
                    .then(|| (1..width).collect())
            };
            let columns = numbered.or(named.map(|at| vec![at])).or_else(after_label)?;
            let lists = LIST_HEADINGS.contains(&headings[columns[0]].as_str());
            Some(Self {
                delimiter,
                width,
                columns,
                rival,
                lists,
                game: ["moves", "rule", "to"].map(column),
            })
        })
    }

    /// Whether what looks like a `comment` at the end of a `line` is the rest of a header, as it is in
    /// `#,hand` and in `Hand #,Start`.
    pub(super) fn has_number_sign(line: &str, comment: &str) -> bool {
        let Some(rest) = comment
            .strip_prefix('#')
            .filter(|rest| rest.starts_with(['\t', ';', ',', '|']))
        else {
            return false;
        };
        // A comment may begin with a tab, and is then one cell.
        Self::headed(line).is_some_and(|table| table.width > 2 || is_heading(rest))
    }

    /// The table that pandas writes with its index, whose header is `,0,1,2`.
    pub(super) fn indexed(header: &str) -> Option<Self> {
        let delimiter = header
            .bytes()
            .next()
            .filter(|byte| b"\t;,".contains(byte))?;
        let mut headings = header
            .trim_end()
            .split(delimiter as char)
            .skip(1)
            .enumerate();
        let counted = headings.all(|(at, heading)| heading.parse() == Ok(at));
        let width = header.bytes().filter(|&byte| byte == delimiter).count() + 1;
        counted.then(|| Self {
            delimiter,
            width,
            columns: (1..width).collect(),
            rival: None,
            lists: false,
            game: [None; 3],
        })
    }

    /// Changes to the rival column if this is the first row, and only that column holds a hand: under
    /// `Hand,Cards`, the first column counts the hands.
    pub(super) fn settle(&mut self, text: &str) {
        let (Some(rival), &[column]) = (self.rival.take(), &self.columns[..]) else {
            return;
        };
        let cells = cells(text, self.delimiter).unwrap_or_default();
        let counts = cells
            .get(column)
            .is_some_and(|cell| cell.trim().parse::<u32>().is_ok() && !is_hand(cell));
        if counts && cells.get(rival).is_some_and(|cell| is_hand(cell)) {
            self.columns = vec![rival];
        }
    }

    /// Whether a line could be a row by itself, with a hand in its place.
    pub(super) fn fits(&self, text: &str) -> bool {
        text.contains(self.delimiter as char)
            && self
                .row(text)
                .is_ok_and(|row| row.hands.iter().any(|hand| is_hand(hand)))
    }

    /// Picks a row apart, or says why it does not fit the header.
    pub(super) fn row(&self, text: &str) -> Result<Row, String> {
        let cells = cells(text, self.delimiter).ok_or("a row may have at most 20 million cells")?;
        let cell = |at: usize| {
            cells
                .get(at)
                .and_then(|cell| cell.split(" #").next())
                .unwrap_or_default()
                .trim()
        };
        let filled = (0..cells.len())
            .rfind(|&at| !cell(at).is_empty())
            .map_or(0, |last| last + 1);
        // Cards in the last columns may run on past the header.
        if filled > self.width && self.columns.last() != Some(&(self.width - 1)) {
            return Err(format!(
                "the row has {filled} cells and the header has {}; a cell that holds a {:?} needs quotes",
                self.width, self.delimiter as char
            ));
        }
        let columns = self.columns.iter().copied().chain(self.width..filled);
        let mut from_gap = columns.clone().skip_while(|&at| !cell(at).is_empty());
        if let Some(gap) = from_gap.next()
            && (gap == self.columns[0] && !self.lists || from_gap.any(|at| !cell(at).is_empty()))
        {
            return Err(format!(
                "column {} is empty, where the hand should be",
                gap + 1
            ));
        }
        let hand = columns.map(cell).join(" ");
        if self.lists && has_more(&hand, b';', MAX_PIECES) {
            return Err("a list may have at most 20 million items".to_owned());
        }
        // 3;1;2 is one hand, and 312; 213 is two.
        let is_list =
            self.lists && (hand.is_empty() || hand.split(';').all(|piece| piece.trim().len() > 2));
        let hands = if is_list {
            hand.split_terminator(';').map(str::to_owned).collect()
        } else {
            vec![hand]
        };
        let [moves, rule, to] = self
            .game
            .map(|column| column.map(cell).unwrap_or_default().to_owned());
        Ok(Row {
            hands,
            moves,
            rule,
            to,
        })
    }
}

/// Whether some text is a hand, and too long to be one by chance.
pub(super) fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok_and(|hand| hand.len() > 2)
}

/// The cells of a row, unless they are past the limit.
fn cells(text: &str, delimiter: u8) -> Option<Vec<String>> {
    if has_more(text, delimiter, MAX_PIECES) {
        return None;
    }
    // Setting up the CSV reader costs more than reading a row, so it is kept for rows that need it.
    if !text.contains('"') {
        return Some(text.split(delimiter as char).map(str::to_owned).collect());
    }
    // People type a space between a comma and a quote, which CSV would take as part of a cell.
    let text = text.replace(
        &format!("{} \"", delimiter as char),
        &format!("{}\"", delimiter as char),
    );
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(1024);
    let record = reader
        .from_reader(text.trim_start_matches(' ').as_bytes())
        .into_records()
        .next();
    Some(
        record
            .and_then(Result::ok)
            .iter()
            .flatten()
            .map(str::to_owned)
            .collect(),
    )
}

/// Whether a line is no more than the heading of a column of hands.
pub(super) fn is_heading(text: &str) -> bool {
    HAND_HEADINGS.contains(&tidy(text).as_str())
}

fn tidy(heading: &str) -> String {
    let word = heading.trim_matches(|c: char| !c.is_alphanumeric());
    if word.is_empty() && heading.trim() == "#" {
        "#".to_owned()
    } else {
        word.to_lowercase()
    }
}

/// The columns of the largest set of headings like `card 1, card 2, card 3`, in the order of their numbers.
fn numbered(headings: &[String]) -> Option<Vec<usize>> {
    let split = headings.iter().enumerate().filter_map(|(column, heading)| {
        let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem, heading[stem.len()..].parse::<u32>().ok()?, column))
    });
    let sorted = split.sorted().collect_vec();
    let set = sorted
        .chunk_by(|a, b| a.0 == b.0)
        .max_by_key(|set| set.len())?;
    let counts_up = set[0].1 <= 1
        && set
            .iter()
            .zip(set[0].1..)
            .all(|(&(_, number, _), next)| number == next);
    // Bare numbers out of order are the cards of a hand, and no header.
    let is_row = set[0].0.is_empty() && !set.is_sorted_by_key(|&(.., column)| column);
    (counts_up && !is_row).then(|| set.iter().map(|&(.., column)| column).collect())
}
