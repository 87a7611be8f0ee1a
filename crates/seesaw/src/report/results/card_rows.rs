//! A game as rows of cards, marked as the game's authors mark them: a line under each card that
//! moves, and a caret under the pivot.

use anstyle::{AnsiColor, Style};

use crate::report::error::PrintError;
use crate::report::text::Text;
use crate::{Hand, Move};

/// The most cards that are printed as rows. A larger game is its first hand and its numbered moves.
pub(super) const MAX_CARDS: usize = 20;

/// Prints a hand, the move that is played in it, and some words about that move.
pub(super) fn print_move(
    hand: &Hand,
    played: &Move,
    words: &str,
    out: &mut Text,
) -> Result<(), PrintError> {
    let width = card_width(hand);
    let mut cards = Vec::new();
    let mut marks = Vec::new();
    for (place, card) in (1..).zip(hand.cards()) {
        let (style, mark) = match played.card_laid_at(place) {
            None => (Style::new(), String::new()),
            Some(laid) if laid == card => (AnsiColor::Yellow.on_default().bold(), "^".to_owned()),
            Some(_) => (
                AnsiColor::Cyan.on_default().bold(),
                "-".repeat(card.to_string().len()),
            ),
        };
        let style = out.style(style);
        cards.push(format!("{style}{card:>width$}{style:#}"));
        marks.push(format!("{mark:>width$}"));
    }
    writeln!(out, "{}   {words}", cards.join(" "))?;
    writeln!(out, "{}", marks.join(" ").trim_end())
}

/// Prints the hand that a game ends at.
pub(super) fn print_last(hand: &Hand, out: &mut Text) -> Result<(), PrintError> {
    if hand.is_empty() {
        return writeln!(out, "{hand}");
    }
    let width = card_width(hand);
    let cards: Vec<String> = hand.cards().map(|card| format!("{card:>width$}")).collect();
    writeln!(out, "{}", cards.join(" "))
}

fn card_width(hand: &Hand) -> usize {
    hand.len().to_string().len()
}
