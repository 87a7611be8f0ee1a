//! Finding the hand among the other columns of a table.

use itertools::Itertools;

use super::titles::is_long_hand;
use crate::read::row::Row;
use crate::read::rule_cells::RuleCells;
use crate::read::table::{Columns, column_headed};

/// Headings of the column that holds each hand's target.
pub(super) const TARGET_HEADINGS: &[&str] = &[
    "target",
    "to",
    "goal",
    "target hand",
    "goal hand",
    "target permutation",
];
/// Headings of a column whose cells may list any number of hands.
const LIST_HEADINGS: [&str; 2] = ["hands", "members"];
/// Headings of a first column that holds no card.
const LABEL_HEADINGS: [&str; 8] = ["#", "id", "index", "no", "number", "row", "name", "label"];

/// Where the hand lies in each row. Columns count from 0.
pub(super) struct HandColumns {
    /// One column of whole hands, or a column for each card.
    pub(super) hand: Vec<usize>,
    /// Another column whose heading could be the hand's, until the first row decides.
    second_choice: Option<usize>,
    /// Whether a cell may list hands, parted by semicolons.
    pub(super) has_lists: bool,
    /// The number of columns, up to the last that has a heading.
    pub(super) width: usize,
    /// The column in which `solve` writes the game.
    pub(super) moves: Option<usize>,
    pub(super) rule: RuleCells,
    pub(super) target: Option<usize>,
}

impl Columns for HandColumns {
    const HEADINGS: &[&str] = &[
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

    fn find(headings: &[String]) -> Result<Option<Self>, String> {
        let width = headings
            .iter()
            .rposition(|heading| !heading.is_empty())
            .map_or(0, |last| last + 1);
        if width < 2 {
            return Ok(None);
        }
        let mut named = Vec::new();
        for name in Self::HEADINGS {
            // `Hand #` stands for `Hand` only where there is no such column.
            let numbered = headings
                .iter()
                .position(|heading| without_number_sign(heading) == *name);
            named.extend(column_headed(&[name], headings)?.or(numbered));
        }
        let rule = RuleCells::find(headings)?;
        let mut target = column_headed(TARGET_HEADINGS, headings)?;
        let hand = match (numbered_columns(headings), named.first()) {
            // Beside a column of hands, "round 1" and "round 2" are not the cards of another.
            (cards, _) if cards.len() > 2 => cards,
            _ if headings.iter().any(|heading| is_long_hand(heading)) => return Ok(None),
            (_, Some(&column)) => vec![column],
            // The header `,0` is that of pandas, over its index and one column.
            (cards, None) if cards.len() == 2 || cards == [1] && headings[..2] == ["", "0"] => {
                cards
            }
            _ if is_label(&headings[0]) && (headings[0] != "#" || width > 2) => {
                let others = [rule.rule, rule.setting, target];
                (1..width)
                    .filter(|&column| !others.contains(&Some(column)))
                    .collect()
            }
            _ => return Ok(None),
        };
        let Some(&first) = hand.first() else {
            return Ok(None);
        };
        if headings[first] == "start" && target.is_none() {
            target = column_headed(&["end", "finish"], headings)?;
        }
        Ok(Some(Self {
            has_lists: LIST_HEADINGS.contains(&without_number_sign(&headings[first])),
            hand,
            second_choice: named.get(1).copied(),
            width,
            moves: headings.iter().position(|heading| heading == "moves"),
            rule,
            target,
        }))
    }

    fn is_value(text: &str) -> bool {
        is_long_hand(text)
    }

    fn begins_with_label(&self) -> bool {
        self.hand[0] > 0
    }
}

impl HandColumns {
    /// Changes to the second choice if this is the first row, and only that column holds a hand: under
    /// `Hand,Cards`, the row `1,312` has a serial number in its first column.
    pub(super) fn choose(&mut self, row: &Row) {
        if let Some(other) = self.second_choice.take()
            && let [column] = self.hand[..]
            && row.cell(column).parse::<u32>().is_ok()
            && !is_long_hand(row.cell(column))
            && is_long_hand(row.cell(other))
        {
            self.hand = vec![other];
        }
    }
}

fn is_label(heading: &str) -> bool {
    LABEL_HEADINGS.contains(&without_number_sign(heading))
}

/// Turns `row #` and `no. #` into `row` and `no`. A lone `#` stays.
fn without_number_sign(heading: &str) -> &str {
    if heading == "#" {
        return heading;
    }
    heading.trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// The columns of the largest set of headings like `card 1, card 2, card 3`, in the order of their
/// numbers. There are none unless the numbers count up from 0 or 1.
fn numbered_columns(headings: &[String]) -> Vec<usize> {
    let mut numbered = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        if let Ok(number) = heading[stem.len()..].parse::<usize>() {
            numbered.push((stem, number, column));
        }
    }
    tiny_sort::stable::sort(&mut numbered);
    let sets = numbered.chunk_by(|(stem, ..), (next, ..)| stem == next);
    let Some(set @ &[(stem, first @ (0 | 1), start), ..]) = sets.max_by_key(|set| set.len()) else {
        return Vec::new();
    };
    let columns = set.iter().map(|&(.., column)| column).collect_vec();
    let counts_up = set
        .iter()
        .zip(first..)
        .all(|(&(_, number, _), due)| number == due);
    // Bare numbers are the cards of a hand if they are out of order, or follow a name as in `Ada,1,2,3`.
    let follows_name = start > 0 && !headings[0].is_empty() && !is_label(&headings[0]);
    let are_cards = stem.is_empty() && (!columns.is_sorted() || follows_name);
    if counts_up && !are_cards {
        columns
    } else {
        Vec::new()
    }
}
