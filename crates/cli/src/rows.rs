//! A game as rows of cards, marked as the game's authors mark them: a line under each card that moves,
//! and a caret under the pivot.

use anstyle::{AnsiColor, Style};
use seesaw_swap::{Hand, Move};

use crate::failure::Outcome;
use crate::output::Output;

/// The most cards that are printed as rows.
pub const MAX_CARDS: usize = 20;

/// Prints a hand, with the move that is played in it and some words about that move.
pub fn print(hand: &Hand, played: Option<(&Move, String)>, out: &mut Output) -> Outcome<()> {
    let width = hand.len().to_string().len();
    let (mut row, mut marks) = (Vec::new(), Vec::new());
    for (card, place) in hand.cards().zip(1..) {
        let laid = played.as_ref().and_then(|(played, _)| {
            played
                .positions()
                .zip(played.cards())
                .find_map(|(at, laid)| (at == place).then_some(laid))
        });
        let (style, mark) = match laid {
            None => (Style::new(), String::new()),
            Some(laid) if laid == card => (AnsiColor::Yellow.on_default().bold(), "^".to_owned()),
            Some(_) => (
                AnsiColor::Cyan.on_default().bold(),
                "-".repeat(card.to_string().len()),
            ),
        };
        let style = out.style(style);
        row.push(format!("{style}{card:>width$}{style:#}"));
        marks.push(format!("{mark:>width$}"));
    }
    match played {
        Some((_, words)) => writeln!(
            out,
            "{}   {words}\n{}",
            row.join(" "),
            marks.join(" ").trim_end()
        ),
        None if hand.is_empty() => writeln!(out, "{hand}"),
        None => writeln!(out, "{}", row.join(" ")),
    }
}
