//! Printing each rule's sequence.

use std::ops::RangeInclusive;

use itertools::Itertools;
use seesaw_swap::classes::Quantity;
use seesaw_swap::explore::survey::Row;

use super::{Format, latex};
use crate::failure::Outcome;
use crate::output::{Output, cell};

pub(super) fn print(
    rows: &[Row],
    quantity: Quantity,
    cards: RangeInclusive<usize>,
    format: Format,
    out: &mut Output,
) -> Outcome<()> {
    let terms = |row: &Row| {
        (0..cards.clone().count())
            .map(|at| cell(row.terms.get(at)))
            .collect_vec()
    };
    match format {
        Format::Text => text(rows, quantity, cards, out),
        Format::Json => rows.iter().try_for_each(|row| out.json(row)),
        Format::Csv => {
            let names =
                ["group", "rule", "symmetric", "quantity", "guess", "stopped"].map(str::to_owned);
            out.csv(
                names
                    .into_iter()
                    .chain(cards.clone().map(|n| n.to_string())),
            )?;
            rows.iter().try_for_each(|row| {
                let cells = [
                    row.group.to_string(),
                    row.rule.to_string(),
                    row.symmetric.iter().join("; "),
                    row.quantity.to_string(),
                    cell(row.guess.as_ref()),
                    cell(row.stopped.as_ref()),
                ];
                out.csv(cells.into_iter().chain(terms(row)))
            })
        }
        Format::Latex => {
            let lines =
                groups(rows).map(|group| group.iter().map(|row| (&row.rule, terms(row))).collect());
            latex::print(
                cards.clone().map(|n| format!("${n}$")).collect(),
                lines.collect(),
                out,
            )
        }
    }
}

fn groups(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.group == b.group)
}

fn text(
    rows: &[Row],
    quantity: Quantity,
    cards: RangeInclusive<usize>,
    out: &mut Output,
) -> Outcome<()> {
    writeln!(
        out,
        "For n = {}..{}, {}",
        cards.start(),
        cards.end(),
        quantity.meaning()
    )?;
    let rules: usize = rows.iter().map(|row| 1 + row.symmetric.len()).sum();
    writeln!(
        out,
        "Rules: {rules}; symmetry types: {}; sequences: {}",
        rows.len(),
        groups(rows).count()
    )?;
    for group in groups(rows) {
        let Row {
            terms,
            guess,
            stopped,
            ..
        } = &group[0];
        writeln!(
            out,
            "\n{}",
            if terms.is_empty() {
                "no terms".to_owned()
            } else {
                terms.iter().join(", ")
            }
        )?;
        for Row {
            rule, symmetric, ..
        } in group
        {
            if symmetric.is_empty() {
                writeln!(out, "  {rule}")?;
            } else {
                writeln!(out, "  {rule}  (and {})", symmetric.iter().join("; "))?;
            }
        }
        if let Some(guess) = guess {
            writeln!(out, "  Guess: {guess}")?;
        }
        if let Some(stop) = stopped {
            writeln!(out, "  Stopped: {stop}")?;
        }
    }
    Ok(())
}
