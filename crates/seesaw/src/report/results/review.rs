//! A game that was played, judged.

use itertools::Itertools;
use serde::Serialize;

use super::card_rows;
use crate::Rule;
use crate::explain::review::{Illegal, Review, Step};
use crate::explain::{printed, words};
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::text::count;

impl Report for Review {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(
            out,
            "{}\n",
            printed::goal_heading(&self.rule, self.to.as_ref())
        )?;
        if self.hand.len() <= card_rows::MAX_CARDS {
            let mut last = &self.hand;
            for step in &self.steps {
                card_rows::print_move(&step.hand, &step.played, &remark(step, &self.rule), out)?;
                last = &step.after;
            }
            card_rows::print_last(last, out)?;
        } else {
            writeln!(out, "{}", self.hand)?;
            for (number, step) in (1..).zip(&self.steps) {
                writeln!(out, "{number}. {}", remark(step, &self.rule))?;
            }
        }

        if let Some(Illegal {
            number,
            from,
            to,
            reason,
            ..
        }) = &self.illegal
        {
            return writeln!(
                out,
                "\nMove {number} is illegal, from {from} to {to}: {reason}."
            );
        }
        write!(out, "\n{}, {}.", count(self.length, "move"), outcome(self))?;
        let costly = costly_moves(self);
        if !costly.is_empty() {
            write!(out, " Moves that cost: {}.", costly.iter().join(", "))?;
        }
        writeln!(out)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let illegal = self.illegal.as_ref();
        let columns = Columns::of([self])
            .column("hand", |review| review.hand.to_string())
            .column("rule", |review| review.rule.to_string())
            .column("legal", |review| review.legal.to_string())
            .column("won", |review| review.won.to_string())
            .column("length", |review| review.length.to_string())
            .column("shortest", |review| or_empty(review.shortest))
            .column("costly_moves", |review| {
                costly_moves(review).iter().join(" ")
            })
            .column("illegal_move", move |_| {
                or_empty(illegal.map(|fault| fault.number))
            })
            .column("reason", move |_| {
                or_empty(illegal.map(|fault| &fault.reason))
            })
            .column("to", |review| or_empty(review.to.as_ref()));
        Some(columns.finish())
    }
}

/// A move in words, with what it cost and a better one.
fn remark(step: &Step, rule: &Rule) -> String {
    let Some(cost @ 1..) = step.cost else {
        return step.words.clone();
    };
    match &step.better {
        Some(better) => {
            let better = words::describe(&step.hand, better, rule);
            format!("{}   (costs {cost}; better: {better})", step.words)
        }
        None => format!("{}   (costs {cost}; the game was won)", step.words),
    }
}

/// How a legal game ended.
fn outcome(review: &Review) -> String {
    if review.won {
        return match review.shortest {
            Some(shortest) if shortest == review.length => "won: a shortest game".to_owned(),
            Some(shortest) => {
                let extra = review.length - shortest;
                format!("won: {extra} more than the shortest game, which has {shortest}")
            }
            None => "won; the shortest game was not found within the limits".to_owned(),
        };
    }
    if review.solvable == Some(false) {
        return "legal, but the hand is lost".to_owned();
    }
    let distance_left = match review.steps.last() {
        Some(step) => step.distance,
        None => review.shortest,
    };
    match (review.shortest, distance_left) {
        (Some(shortest), Some(left)) => {
            format!(
                "legal but not won: {left} to go, where the shortest game has {shortest} in all"
            )
        }
        _ => "legal but not won".to_owned(),
    }
}

/// The numbers, from 1, of the moves that are known to have cost something.
fn costly_moves(review: &Review) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (number, step) in (1..).zip(&review.steps) {
        if matches!(step.cost, Some(1..)) {
            numbers.push(number);
        }
    }
    numbers
}
