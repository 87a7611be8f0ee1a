//! Printing counts, each as soon as it is known.

use std::ops::RangeInclusive;

use itertools::Itertools;
use seesaw_swap::Job;
use seesaw_swap::classes::{BigUint, Count, Quantity, Request};
use seesaw_swap::explore::guess::{Leads, leads};
use serde::Serialize;

use super::{Args, Format};

use crate::failure::{Failure, Outcome};
use crate::output::{Output, cell, grouped};
use crate::progress;

/// The OEIS takes no longer term in a b-file.
const BFILE_DIGITS: usize = 1000;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    count: &'a Count,
    /// On the last term of a range.
    #[serde(flatten)]
    sequence: Option<Sequence>,
}

#[derive(Serialize)]
struct Sequence {
    quantity: Quantity,
    #[serde(flatten)]
    leads: Leads,
}

struct Printer<'a> {
    args: &'a Args,
    cards: RangeInclusive<usize>,
    /// The terms of the chosen quantity so far.
    terms: Vec<BigUint>,
    last: Option<Count>,
}

pub fn print(
    out: &mut Output,
    cards: RangeInclusive<usize>,
    args: &Args,
    job: &Job,
) -> Outcome<()> {
    let request = Request::new(cards.clone(), &args.rule.rule).method(args.method);
    let mut printer = Printer {
        args,
        cards,
        terms: Vec::new(),
        last: None,
    };
    let outcome = request
        .quantity(args.quantity)
        .sizes(args.sizes)
        .for_each(job, |count| {
            printer.terms.extend(count.get(args.quantity).cloned());
            match args.format {
                Format::Text => printer.text(out, &count)?,
                Format::Json => {
                    let sequence = (count.n == *printer.cards.end())
                        .then(|| printer.sequence())
                        .flatten();
                    out.json(&Json {
                        count: &count,
                        sequence,
                    })?;
                }
                Format::Csv => printer.csv(out, &count)?,
                Format::Bfile => printer.bfile(out, &count)?,
            }
            printer.last = Some(count);
            out.flush()
        });
    if let Some(Sequence { leads, .. }) = printer.sequence().filter(|_| args.format == Format::Text)
    {
        writeln!(out, "\nWith a(n) as {}:", args.quantity.meaning())?;
        leads
            .guesses
            .iter()
            .try_for_each(|guess| writeln!(out, "  Guess: {guess}"))?;
        if leads.guesses.is_empty() {
            writeln!(out, "  No guess fits.")?;
        }
        writeln!(out, "  Search: {}", leads.oeis)?;
    }
    outcome
}

impl Printer<'_> {
    fn sequence(&self) -> Option<Sequence> {
        let leads = leads(&self.args.rule.rule, *self.cards.start(), &self.terms)?;
        Some(Sequence {
            quantity: self.args.quantity,
            leads,
        })
    }

    fn text(&self, out: &mut Output, count: &Count) -> Outcome<()> {
        let columns = match self.args.quantity {
            one @ (Quantity::Identity | Quantity::Reversed) => vec![one],
            other => [
                Quantity::Classes,
                Quantity::Nontrivial,
                other,
                Quantity::Identity,
            ]
            .into_iter()
            .unique()
            .collect(),
        };
        let width = if *self.cards.end() <= 12 { 11 } else { 17 };
        let line = |out: &mut Output, n: &str, cells: Vec<String>, method: &str| {
            writeln!(
                out,
                "{n:>4}{}  {method}",
                cells
                    .iter()
                    .map(|cell| format!("  {cell:>width$}"))
                    .join("")
            )
        };
        if self.last.is_none() {
            writeln!(out, "Classes under {}\n", count.rule)?;
        }
        if self.last.is_none() || count.sizes.is_some() {
            if self.last.is_some() {
                writeln!(out)?;
            }
            line(
                out,
                "n",
                columns.iter().map(Quantity::to_string).collect(),
                "method",
            )?;
        }
        let cells = columns
            .iter()
            .map(|&column| count.get(column).map_or("-".to_owned(), grouped));
        line(
            out,
            &count.n.to_string(),
            cells.collect(),
            count.method.name(),
        )?;
        if let Some(sizes) = &count.sizes {
            writeln!(out, "\n      {:>width$}  {:>width$}", "size", "classes")?;
            for row in sizes {
                writeln!(
                    out,
                    "      {:>width$}  {:>width$}",
                    grouped(&row.size),
                    grouped(&row.classes)
                )?;
            }
        }
        Ok(())
    }

    fn csv(&self, out: &mut Output, count: &Count) -> Outcome<()> {
        let row = |out: &mut Output, names: &[&str], cells: Vec<String>, first: bool| {
            if first && self.last.is_none() {
                out.csv([&["n", "rule"], names, &["method"]].concat())?;
            }
            out.csv(
                [count.n.to_string(), count.rule.to_string()]
                    .into_iter()
                    .chain(cells)
                    .chain([count.method.to_string()]),
            )
        };
        let Some(sizes) = &count.sizes else {
            let cells = Quantity::ALL
                .iter()
                .map(|&quantity| cell(count.get(quantity)))
                .collect();
            let names = Quantity::ALL
                .iter()
                .map(|quantity| quantity.name())
                .collect_vec();
            return row(out, &names, cells, true);
        };
        sizes.iter().enumerate().try_for_each(|(index, size)| {
            row(
                out,
                &["size", "classes"],
                vec![size.size.to_string(), size.classes.to_string()],
                index == 0,
            )
        })
    }

    /// Comments come only at the top, so a later change of method is told on standard error.
    fn bfile(&self, out: &mut Output, count: &Count) -> Outcome<()> {
        let (
            Count {
                n, rule, method, ..
            },
            Args { quantity, .. },
        ) = (count, self.args);
        let term = self
            .terms
            .last()
            .map(BigUint::to_string)
            .unwrap_or_default();
        if term.len() > BFILE_DIGITS {
            let reason = format!(
                "the term for {n} cards has over {BFILE_DIGITS} digits, the most in a b-file"
            );
            return Err(Failure::invalid(format!("{reason}; use --format csv")));
        }
        if self.last.is_none() {
            let forced = self
                .args
                .method
                .map(|method| format!(" --method {method}"))
                .unwrap_or_default();
            let (first, last) = (self.cards.start(), self.cards.end());
            let meaning = format!(
                "a(n) is {} for n cards, under the rule {rule}.",
                quantity.meaning()
            );
            let command = format!(
                "seesaw classes {first}..{last} --rule '{rule}' --quantity {quantity}{forced} --format bfile"
            );
            out.bfile_comment(&meaning)?;
            out.bfile_comment(&command)?;
        }
        if self.last.as_ref().is_none_or(|last| last.method != *method) {
            progress::note(format_args!("method from n = {n}: {method}"));
        }
        writeln!(out, "{n} {term}")
    }
}
