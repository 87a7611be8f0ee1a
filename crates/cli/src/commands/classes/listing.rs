//! Printing classes and their hands, without holding them all.

use std::ops::RangeInclusive;

use itertools::Itertools;
use seesaw_swap::classes::{self, Class, Members, Partition};
use seesaw_swap::{Hand, Job, Rule};

use crate::args;
use crate::failure::Outcome;
use crate::output::{Format, Output, grouped};

const COLUMNS: [&str; 5] = ["n", "rule", "least", "size", "hand"];

/// Every class of each number of cards.
pub fn all(
    out: &mut Output,
    cards: RangeInclusive<usize>,
    rule: &Rule,
    format: Format,
    job: &Job,
) -> Outcome<()> {
    let (first, spelt) = (*cards.start(), rule.to_string());
    for n in args::up_to(classes::MAX_CARDS, cards) {
        let partition = Partition::new(n, rule, job)?;
        match format {
            Format::Text => {
                let gap = if n == first { "" } else { "\n" };
                writeln!(
                    out,
                    "{gap}The classes for n = {n} under {rule}, each with its size\n"
                )?;
            }
            Format::Csv if n == first => out.csv(COLUMNS)?,
            _ => {}
        }
        for (label, class) in partition.classes().enumerate() {
            list(
                out,
                &class,
                None,
                partition.members(label, job)?,
                &spelt,
                format,
                job,
            )?;
        }
        out.flush()?;
    }
    Ok(())
}

/// The class of one hand.
pub fn one(
    out: &mut Output,
    hand: &Hand,
    rule: &Rule,
    members: bool,
    format: Format,
    job: &Job,
) -> Outcome<()> {
    let (class, spelt) = (classes::class_of(hand, rule, job)?, rule.to_string());
    let members = members
        .then(|| classes::members_of(hand, rule, job))
        .transpose()?;
    match format {
        Format::Text => {
            let hands = if class.size == 1u32.into() {
                "hand"
            } else {
                "hands"
            };
            writeln!(
                out,
                "Under {rule}, the class of {hand} has {} {hands}.",
                grouped(&class.size)
            )?;
            writeln!(out, "Its least member is {}.", class.least)?;
        }
        Format::Csv => out.csv(COLUMNS)?,
        Format::Json => {}
    }
    match (members, format) {
        (Some(mut members), Format::Text) => members.try_for_each(|hand| {
            job.check()?;
            writeln!(out, "  {hand}")
        }),
        (Some(members), _) => list(out, &class, Some(hand), members, &spelt, format, job),
        (None, Format::Text) => Ok(()),
        (None, Format::Json) => writeln!(out, "{}}}", open_json(&class, Some(hand), &spelt)),
        (None, Format::Csv) => csv(out, &class, hand, &spelt),
    }
}

fn list(
    out: &mut Output,
    class: &Class,
    of: Option<&Hand>,
    members: Members,
    rule: &str,
    format: Format,
    job: &Job,
) -> Outcome<()> {
    match format {
        Format::Text => write!(out, "{:>6}:", class.size)?,
        Format::Json => write!(out, "{},\"members\":[", open_json(class, of, rule))?,
        Format::Csv => {}
    }
    for (index, hand) in members.enumerate() {
        job.check()?;
        let comma = if index == 0 { "" } else { "," };
        match format {
            Format::Text => write!(out, "{comma} {hand}")?,
            Format::Json => write!(out, "{comma}[{}]", hand.cards().format(","))?,
            Format::Csv => csv(out, class, &hand, rule)?,
        }
    }
    match format {
        Format::Text => writeln!(out),
        Format::Json => writeln!(out, "]}}"),
        Format::Csv => Ok(()),
    }
}

/// A class's object, still open so that its members can be streamed into it. A rule needs no escapes.
fn open_json(Class { least, size, .. }: &Class, of: Option<&Hand>, rule: &str) -> String {
    let hand = of
        .map(|hand| format!(r#""hand":[{}],"#, hand.cards().format(",")))
        .unwrap_or_default();
    format!(
        r#"{{"n":{},"rule":"{rule}",{hand}"least":[{}],"size":"{size}""#,
        least.len(),
        least.cards().format(",")
    )
}

fn csv(out: &mut Output, class: &Class, hand: &Hand, rule: &str) -> Outcome<()> {
    out.csv([
        &hand.len() as &dyn std::fmt::Display,
        &rule,
        &class.least,
        &class.size,
        hand,
    ])
}
