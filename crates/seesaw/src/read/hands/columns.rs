//! Finding the hand among the other columns of a table.

use itertools::Itertools;

use super::goal::TARGET_HEADINGS;
use super::titles::is_long_hand;
use crate::read::row::Row;
use crate::read::rule_cells::RuleCells;
use crate::read::table::{Header, column_headed};

/// Headings of the column that holds the hand, the likeliest first.
pub(super) const HAND_HEADINGS: &[&str] = &[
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
/// Headings of a column that is the target if it holds a hand, and may as well hold a time or a place.
const NEAR_TARGET_HEADINGS: &[&str] = &["end", "finish", "final", "final hand", "destination"];
/// Headings of a column whose cells may list any number of hands.
const LIST_HEADINGS: [&str; 2] = ["hands", "members"];
/// Headings of a first column that holds no card.
const LABEL_HEADINGS: [&str; 8] = ["#", "id", "index", "no", "number", "row", "name", "label"];

/// Where the hand lies in each row. Columns count from 0.
pub(super) struct HandColumns {
    /// One column of whole hands, or a column for each card.
    pub(super) hand: Vec<usize>,
    /// Whether the columns of the cards are in their order.
    pub(super) is_in_order: bool,
    /// Other columns whose headings could be the hand's, until the first row decides.
    second_choice: Vec<usize>,
    /// Whether a cell may list hands, parted by semicolons.
    pub(super) has_lists: bool,
    /// The number of columns, up to the last that has a heading.
    pub(super) width: usize,
    /// The column in which `solve` writes the game.
    pub(super) moves: Option<usize>,
    pub(super) rule: RuleCells,
    pub(super) target: Option<usize>,
    /// A column whose heading could be the target's, until the first row decides.
    near_target: Option<usize>,
}

impl HandColumns {
    pub(super) fn find(header: &Header) -> Result<Option<Self>, String> {
        let headings = &header.headings[..];
        let last = headings.iter().rposition(|heading| !heading.is_empty());
        let width = last.map_or(0, |last| last + 1);
        let cards = numbered_columns(headings)?;
        if width < 2 || cards.len() < 3 && headings.iter().any(|heading| is_long_hand(heading)) {
            return Ok(None);
        }
        let rule = RuleCells::find(headings)?;
        let target = column_headed(TARGET_HEADINGS, headings)?;

        let mut choices = named_columns(headings)?;
        // Beside a column of hands, "round 1" and "round 2" are not the cards of another.
        if cards.len() > 2 {
            choices.insert(choices.len().min(1), cards);
        } else if choices.is_empty() && (cards.len() == 2 || headings == ["", "0"]) {
            choices.push(cards);
        } else if choices.is_empty() && is_label(&headings[0]) && header.has_cells_below {
            // After a label, columns of any names may hold the hand, but two are likelier to be scores.
            let known = [rule.rule, rule.setting, target];
            let others = (1..width)
                .filter(|&column| !known.contains(&Some(column)))
                .collect_vec();
            if others.len() > 2 || others.len() == 1 && headings[0] != "#" {
                choices.push(others);
            }
        }
        let mut choices = choices.into_iter();
        let Some(hand) = choices.next() else {
            return Ok(None);
        };
        Ok(Some(Self {
            has_lists: LIST_HEADINGS.contains(&without_number_sign(&headings[hand[0]])),
            is_in_order: hand.is_sorted(),
            hand,
            second_choice: choices.next().unwrap_or_default(),
            width,
            moves: headings.iter().position(|heading| heading == "moves"),
            rule,
            target,
            near_target: headings
                .iter()
                .position(|name| NEAR_TARGET_HEADINGS.contains(&name.as_str())),
        }))
    }

    /// Settles what the header left open, if this is the first row. Under `Hand,Cards`, the row `1,312`
    /// has a serial number in its first column.
    pub(super) fn choose(&mut self, row: &Row) {
        let other = std::mem::take(&mut self.second_choice);
        if let [first, ..] = other[..] {
            let is_serial = row.cell(self.hand[0]).matches(char::is_numeric).count() < 3;
            let is_hand = is_long_hand(row.cell(self.hand[0]));
            if is_serial && !is_hand && (other.len() > 1 || is_long_hand(row.cell(first))) {
                self.has_lists = false;
                self.is_in_order = other.is_sorted();
                self.hand = other;
            }
        }
        if let Some(column) = self.near_target.take()
            && is_long_hand(row.cell(column))
        {
            self.target.get_or_insert(column);
        }
    }
}

/// Each column whose heading names a hand, the likeliest first.
fn named_columns(headings: &[String]) -> Result<Vec<Vec<usize>>, String> {
    let mut named = Vec::new();
    for name in HAND_HEADINGS {
        // `Hand #` stands for `Hand` only where there is no such column.
        let numbered = headings
            .iter()
            .position(|heading| without_number_sign(heading) == *name);
        if let Some(column) = column_headed(&[name], headings)?.or(numbered) {
            named.push(vec![column]);
        }
    }
    Ok(named)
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
fn numbered_columns(headings: &[String]) -> Result<Vec<usize>, String> {
    let mut numbered = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        if let Ok(number) = heading[stem.len()..].parse::<usize>() {
            numbered.push((stem, number, column));
        }
    }
    numbered.sort_unstable();
    let sets = numbered.chunk_by(|(stem, ..), (next, ..)| stem == next);
    let Some(set @ &[(stem, first @ (0 | 1), start), ..]) =
        sets.clone().max_by_key(|set| set.len())
    else {
        return Ok(Vec::new());
    };
    if set.len() > 2 && sets.filter(|other| other.len() == set.len()).count() > 1 {
        return Err(
            "the cards may be in either of two sets of numbered columns; put the hand in one \
             column headed \"hand\", and any target in one headed \"target\""
                .to_owned(),
        );
    }
    let columns = set.iter().map(|&(.., column)| column).collect_vec();
    let counts_up = set
        .iter()
        .zip(first..)
        .all(|(&(_, number, _), due)| number == due);
    // Bare numbers are the cards of a hand if they are out of order, or follow a name as in `Ada,1,2,3`.
    let follows_name = start > 0 && !headings[0].is_empty() && !is_label(&headings[0]);
    let are_cards = stem.is_empty() && (!columns.is_sorted() || follows_name);
    if counts_up && !are_cards {
        Ok(columns)
    } else {
        Ok(Vec::new())
    }
}
