//! The solver's answers: one game in full, or a line for each hand of a file.

use serde::Serialize;

use super::card_rows;
use crate::explain::{printed, words};
use crate::report::error::PrintError;
use crate::report::paper::{PaperRow, PaperTable, Piece, caption_under};
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::{Report, View};
use crate::solve::{Solution, Solver};

impl Report for Solution {
    const VIEWS: &[View] = &[View::Text, View::Objects, View::Table, View::PaperTable];

    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(
            out,
            "{}\n",
            printed::goal_heading(&self.rule, self.to.as_ref())
        )?;
        print_game(self, out)?;

        let mut verdict = words::verdict(self);
        verdict[..1].make_ascii_uppercase();
        writeln!(out, "\n{verdict}.")?;
        if let Some(proof) = words::proof(self) {
            writeln!(out, "{proof}")?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        Some(columns(std::slice::from_ref(self)).finish())
    }

    fn paper_table(&self) -> Option<PaperTable> {
        let mut rows = Vec::new();
        let mut moves = words::narrate(self);
        for (number, hand) in self.hands().enumerate() {
            let mut row = PaperRow::new(Piece::number(number));
            row.set(Piece::words("hand"), Piece::code(hand));
            if let Some(words) = moves.next() {
                row.set(Piece::words("next move"), Piece::Words(words));
            }
            rows.push(row);
        }
        let caption = if self.optimal {
            caption_under("A shortest game", &self.rule, ".")
        } else {
            caption_under(
                "A game",
                &self.rule,
                &format!(": {}.", words::verdict(self)),
            )
        };
        Some(PaperTable {
            caption,
            label_heading: Piece::words("moves"),
            rows,
        })
    }
}

/// The answers for some hands of a file.
#[derive(Debug)]
pub struct Solutions<'a> {
    solutions: &'a [Solution],
    with_games: bool,
}

impl<'a> Solutions<'a> {
    /// Text gives each answer one line, unless `with_games` asks for each game in full.
    pub fn new(solutions: &'a [Solution], with_games: bool) -> Self {
        Self {
            solutions,
            with_games,
        }
    }
}

impl Report for Solutions<'_> {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        for solution in self.solutions {
            // So large a hand fits on no command line, so a file is the only way to see its game.
            let is_large = solution.hand.len() > Solver::MAX_SEARCH_CARDS;
            if self.with_games || is_large {
                solution.text(out)?;
                writeln!(out)?;
            } else {
                let Solution { hand, rule, to, .. } = solution;
                let verdict = words::verdict(solution);
                writeln!(
                    out,
                    "{}",
                    printed::hand_line(hand, rule, to.as_ref(), &verdict)
                )?;
            }
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.solutions
    }

    fn table(&self) -> Option<Table<'_>> {
        Some(columns(self.solutions).finish())
    }
}

/// The game as rows of cards or, for a large hand, as its first hand and its numbered moves.
fn print_game(solution: &Solution, out: &mut Text) -> Result<(), PrintError> {
    if solution.hand.len() > card_rows::MAX_CARDS {
        writeln!(out, "{}", solution.hand)?;
        for (number, words) in (1..).zip(words::narrate(solution)) {
            writeln!(out, "{number}. {words}")?;
        }
        return Ok(());
    }
    let mut hand = solution.hand.clone();
    for (played, words) in solution.moves.iter().zip(words::narrate(solution)) {
        card_rows::print_move(&hand, played, &words, out)?;
        hand = hand.after(played);
    }
    card_rows::print_last(&hand, out)
}

pub(super) fn columns(solutions: &[Solution]) -> Columns<'_, &Solution> {
    // The hands of most files all have one rule, which is spelt once.
    let first_rule = solutions
        .first()
        .map(|first| (&first.rule, first.rule.to_string()));
    let spelt_rule = move |solution: &&Solution| match &first_rule {
        Some((rule, text)) if **rule == solution.rule => text.clone(),
        _ => solution.rule.to_string(),
    };
    Columns::of(solutions)
        .column("hand", |solution| solution.hand.to_string())
        .column("rule", spelt_rule)
        .column("solvable", |solution| or_empty(solution.solvable))
        .column("length", |solution| or_empty(solution.length))
        .column("optimal", |solution| solution.optimal.to_string())
        .column("lower_bound", |solution| or_empty(solution.lower_bound))
        .column("moves", |solution| printed::moves_cell(&solution.moves))
        .column("to", |solution| or_empty(solution.to.as_ref()))
}
