//! Solving a file: one thread reads batches, the job's threads solve them, and this thread prints.
//!
//! Each stage waits for the next, so memory holds a few batches however long the file is.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use seesaw_swap::explain::words;
use seesaw_swap::hand::{Entry, Terms};
use seesaw_swap::solve::{Solution, Solver};
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::failure::{Outcome, Status};
use crate::hands::{self, Input};
use crate::output::{Format, Output};
use crate::{files, progress};

/// A batch ends when it has this many cards.
const BATCH_CARDS: usize = 1 << 16;
/// Hands are solved in pieces that take about this long, so that slow answers appear as they come.
const PIECE_TIME: Duration = Duration::from_millis(250);

/// Some lines of the file, each with its number and its answer.
type Answers = Vec<(usize, seesaw_swap::Result<Solution>)>;

/// How the answers are printed.
#[derive(Clone, Copy)]
pub struct Layout {
    pub format: Format,
    /// Whether text shows each game in full.
    pub games: bool,
}

pub fn solve(
    input: Input,
    path: &Path,
    solver: Solver,
    job: Job,
    layout: Layout,
    out: &mut Output,
) -> Outcome {
    let (to_solver, batches) = mpsc::sync_channel(1);
    let (to_printer, pieces) = mpsc::sync_channel(1);
    // The threads are not scoped, since a reader that waits for input must not hold up an early end.
    let terms = solver.clone();
    let reader = thread::spawn(move || read(input, &terms, &to_solver));
    let quiet = job.with_progress(|_| ());
    let worker = thread::spawn(move || answer(&batches, &solver, &quiet, &to_printer));

    let (mut status, mut lines) = (Status::Done, 0);
    for piece in pieces {
        lines += piece.len() as u64;
        for (line, answer) in piece {
            status = status.max(print(line, answer, layout, out)?);
        }
        out.flush()?;
        progress::step("hands", lines, 0);
    }
    let finished = worker.join().and_then(|()| reader.join());
    finished
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        .map_err(|error| files::unreadable(path, error))?;
    if lines == 0 {
        Err(files::unreadable(path, "there is no hand in it"))
    } else {
        Ok(status)
    }
}

fn read(mut input: Input, solver: &Solver, batches: &SyncSender<Vec<Entry>>) -> io::Result<()> {
    let (mut batch, mut cards, mut first) = (Vec::new(), 0, true);
    let ending = loop {
        let next = input.next();
        hands::print_notes(&mut input);
        let entry = match next {
            Some(Ok(entry)) => entry,
            Some(Err(error)) => break Err(error),
            None => break Ok(()),
        };
        if std::mem::take(&mut first) {
            note_other_terms(input.terms(), solver);
        }
        cards += entry.hand.as_ref().map_or(0, Hand::len) + 1;
        batch.push(entry);
        if cards >= BATCH_CARDS || input.may_wait() {
            cards = 0;
            if batches.send(std::mem::take(&mut batch)).is_err() {
                break Ok(());
            }
        }
    };
    // A send fails only when the printer has stopped, and has said why.
    batches.send(batch).ok();
    ending
}

/// Only the flags set the rule and the target, so say when the file was written for others.
fn note_other_terms(terms: &Terms, solver: &Solver) {
    let named = terms
        .rule
        .as_ref()
        .and_then(|text| text.parse::<Rule>().ok());
    if let Some(named) = named.filter(|named| named != solver.rule()) {
        progress::note(format_args!(
            "note: the file names {named}, but --rule is {}",
            solver.rule()
        ));
    }
    if let Some(named) = terms
        .to
        .as_ref()
        .filter(|&named| *named != solver.target(named.len()))
    {
        progress::note(format_args!(
            "note: the file names the target {named}, which --to does not"
        ));
    }
}

fn answer(
    batches: &Receiver<Vec<Entry>>,
    solver: &Solver,
    job: &Job,
    pieces: &SyncSender<Answers>,
) {
    let fewest = 8 * job.threads();
    let mut size = fewest;
    for batch in batches {
        let mut rest = &batch[..];
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(size.min(rest.len()));
            let start = Instant::now();
            let hands: Vec<Hand> = piece
                .iter()
                .filter_map(|entry| entry.hand.clone().ok())
                .collect();
            let mut solutions = solver.solve_all(&hands, job).into_iter();
            let answers = piece.iter().filter_map(|entry| match &entry.hand {
                Ok(_) => Some((entry.line, solutions.next()?)),
                Err(fault) => Some((entry.line, Err(fault.clone().into()))),
            });
            let fitting = if start.elapsed() < PIECE_TIME {
                BATCH_CARDS.min(2 * size)
            } else {
                piece.len() / 2
            };
            size = fitting.max(fewest);
            if pieces.send(answers.collect()).is_err() {
                return;
            }
        }
    }
}

fn print(
    line: usize,
    answer: seesaw_swap::Result<Solution>,
    layout: Layout,
    out: &mut Output,
) -> Outcome {
    let solution = match answer {
        Ok(solution) => solution,
        Err(Error::Cancelled) => return Err(Error::Cancelled.into()),
        Err(error) => {
            let message = if let Error::Hand(fault) = &error {
                hands::explain(fault)
            } else {
                error.to_string()
            };
            // On a terminal the message then stands between the right answers.
            out.flush()?;
            progress::error(format_args!("line {line}: {message}"));
            return Ok(Status::BadInput);
        }
    };
    match layout.format {
        // A hand this large comes in a file because it fits on no command line.
        Format::Text if layout.games || solution.hand.len() > Solver::MAX_SEARCH_CARDS => {
            super::print_game(&solution, out)?;
            writeln!(out)?;
        }
        Format::Text => writeln!(
            out,
            "{}  # {}: {}",
            solution.hand,
            solution.rule,
            words::verdict(&solution)
        )?,
        Format::Json => out.json(&solution)?,
        Format::Csv => super::print_csv(&solution, out)?,
    }
    Ok(super::status(solution.solvable))
}
