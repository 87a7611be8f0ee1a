//! Printing each rule's score as a game.

use itertools::Itertools;
use seesaw_swap::explore::survey::GameScore;

use super::{Format, latex};
use crate::failure::Outcome;
use crate::output::{Output, cell};

const NAMES: [&str; 6] = [
    "score",
    "winnable",
    "par",
    "longest",
    "choices",
    "greedy_wrong",
];

pub(super) fn print(
    games: &[GameScore],
    n: usize,
    format: Format,
    out: &mut Output,
) -> Outcome<()> {
    match format {
        Format::Text => text(games, n, out),
        Format::Json => games.iter().try_for_each(|game| out.json(game)),
        Format::Csv => {
            out.csv([&["n", "rule", "symmetric", "swaps", "stopped"][..], &NAMES].concat())?;
            games.iter().try_for_each(|game| {
                let (rule, symmetric) = (game.rule.to_string(), game.symmetric.iter().join("; "));
                let cells = [
                    n.to_string(),
                    rule,
                    symmetric,
                    game.swaps.to_string(),
                    cell(game.stopped.as_ref()),
                ];
                out.csv(cells.into_iter().chain(figures(game)))
            })
        }
        Format::Latex => {
            let lines = games
                .iter()
                .map(|game| (&game.rule, figures(game).into()))
                .collect();
            latex::print(
                NAMES.map(|name| name.replace('_', " ")).into(),
                vec![lines],
                out,
            )
        }
    }
}

/// The cells under [`NAMES`].
fn figures(game: &GameScore) -> [String; 6] {
    let GameScore {
        score,
        winnable,
        par,
        longest,
        choices,
        greedy_wrong,
        stopped: None,
        ..
    } = game
    else {
        return Default::default();
    };
    [
        format!("{score:.1}"),
        format!("{winnable:.3}"),
        format!("{par:.2}"),
        longest.to_string(),
        format!("{choices:.2}"),
        format!("{greedy_wrong:.3}"),
    ]
}

fn text(games: &[GameScore], n: usize, out: &mut Output) -> Outcome<()> {
    let line = |cells: [String; 6]| {
        cells
            .iter()
            .zip(NAMES)
            .map(|(cell, name)| format!("  {cell:>0$}", name.len().max(5)))
            .join("")
    };
    writeln!(out, "Rules as games for n = {n}, the best first\n")?;
    writeln!(out, "{}  rule", line(NAMES.map(str::to_owned)))?;
    games.iter().try_for_each(|game| {
        let stop = game
            .stopped
            .as_ref()
            .map(|stop| format!("  (stopped: {stop})"))
            .unwrap_or_default();
        writeln!(out, "{}  {}{stop}", line(figures(game)), game.rule)
    })
}
