//! Lines that are read as one hand each, but that have a second reading in a file.

use crate::hand::wrapping::unquoted;
use crate::hand::{Reading, cards};
use crate::read::lines::Line;
use crate::read::notes::Notes;
use crate::read::titles::is_hand;

#[derive(Default)]
pub(super) struct Doubts {
    /// The last line that held cycles as GAP prints them.
    last_cycles: Option<Line>,
}

impl Doubts {
    /// Notes the second reading, if there is one, of a line that has been read as a hand.
    pub(super) fn note(&mut self, record: Line, reading: Reading, notes: &mut Notes) {
        let text = unquoted(&record.text);
        let mut note = |what: &str| notes.taken_for(record.number, text, what);
        if let Some(digits) = cards::without_thousands_marks(text)
            && !record.text.contains('"')
            && let Some(part) = text
                .split([',', ' '])
                .find(|part| part.len() == 3 && is_hand(part))
        {
            note(&format!(
                "the hand {digits}; if it is the hand {part} beside a number, give the table a header"
            ));
        }
        if !text.starts_with(['[', '(']) {
            return;
        }
        // Only Sage writes a cycle of one card, as in `[(1, 2), (3,)]`.
        if text.contains("),") && !text.contains(",)") && !text.contains(char::is_alphabetic) {
            note(
                "the cycles of one hand, as in Sage; if they are GAP's generators, give each a line",
            );
        }
        if text.starts_with('(') && text.contains(',') {
            if let Some(last) = &self.last_cycles
                && last.number + last.text.lines().count() == record.number
                && reading.hand(&format!("{}{text}", last.text)).is_ok()
            {
                note("a hand by itself; if GAP wrapped one hand here, join it to the line above");
            }
            self.last_cycles = Some(record);
        }
    }
}
