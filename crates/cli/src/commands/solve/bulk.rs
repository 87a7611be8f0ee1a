//! Solving a file: one thread reads batches, the job's threads solve them, and this thread prints.
//!
//! Each stage waits for the next, so memory holds a few batches however long the file is.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use seesaw_swap::read::{Entry, Goal};
use seesaw_swap::report::Solutions;
use seesaw_swap::solve::{Solution, Solver};
use seesaw_swap::{Error, Hand, Job};

use super::repeats::{KeptAnswers, Repeats, SmallHand};
use crate::failure::{Outcome, Status, despite_closed_pipe};
use crate::flags::solver_for;
use crate::hands::{self, Input};
use crate::output::Results;
use crate::{files, progress};

/// A batch ends when it has this many cards.
const BATCH_CARDS: usize = 1 << 16;
/// It also ends at so many hands for each thread, whose answers then stay in the cache until they are printed.
const BATCH_HANDS_PER_THREAD: usize = 1024;
/// Hands are solved in pieces that take about this long, so that slow answers appear as they come.
const PIECE_TIME: Duration = Duration::from_millis(250);

/// What came of one hand of the file. Solutions are boxed, so that a repeated hand takes little room.
enum Answer {
    Solved(Box<Solution>),
    /// A small hand, whose printed answer is to be kept.
    Kept(SmallHand, Box<Solution>),
    /// A small hand that has been answered before.
    Repeated(SmallHand),
    Failed {
        line: usize,
        error: Error,
    },
}

/// Prints the answer for each hand of `input`. With `with_games`, text shows each game in full.
pub fn solve(
    input: Input,
    path: &Path,
    quick: bool,
    job: &Job,
    with_games: bool,
    printer: &mut Results,
) -> Outcome {
    // A table has its header even if no hand can be read.
    printer.print(&Solutions::new(&[], with_games))?;

    let (to_solver, batches) = mpsc::sync_channel(1);
    let (to_printer, pieces) = mpsc::sync_channel(1);
    // The threads are not scoped, since a reader that waits for input must not hold up an early end.
    let reading = start({
        let most_hands = BATCH_HANDS_PER_THREAD * job.threads();
        move || read_batches(input, most_hands, &to_solver)
    })?;
    let solving = start({
        let quiet_job = job.clone().with_progress(|_| ());
        move || solve_batches(&batches, quick, &quiet_job, &to_printer)
    })?;

    let mut status = Status::Done;
    let mut kept = KeptAnswers::default();
    let mut answered = 0;
    for piece in pieces {
        answered += piece.len() as u64;
        let printed = print(piece, with_games, &mut kept, &mut status, printer);
        if printed.is_err() {
            despite_closed_pipe(printed)?;
            return Ok(status);
        }
        progress::step("hands", answered, 0);
    }

    finish(solving);
    finish(reading).map_err(|error| files::unreadable(path, error))?;
    if answered == 0 {
        return Err(files::unreadable(path, "there is no hand in it"));
    }
    Ok(status)
}

fn start<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Outcome<JoinHandle<T>> {
    let refused = |error| Error::Limit(format!("the system refused a thread: {error}"));
    Ok(thread::Builder::new().spawn(work).map_err(refused)?)
}

fn finish<T>(thread: JoinHandle<T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// A send fails only when the printer has stopped, and has said why.
fn read_batches(
    mut input: Input,
    most_hands: usize,
    batches: &SyncSender<Vec<Entry>>,
) -> io::Result<()> {
    let mut batch = Vec::new();
    let mut cards = 0;
    let ending = loop {
        let next = input.next();
        hands::print_notes(&mut input);
        let entry = match next {
            Some(Ok(entry)) => entry,
            Some(Err(error)) => break Err(error),
            None => break Ok(()),
        };
        // A bad line and an empty hand take room too.
        cards += 1 + entry.hand.as_ref().map_or(0, Hand::len);
        batch.push(entry);
        if cards >= BATCH_CARDS || batch.len() >= most_hands || input.may_wait() {
            if batches.send(batch).is_err() {
                return Ok(());
            }
            batch = Vec::new();
            cards = 0;
        }
    };
    batches.send(batch).ok();
    ending
}

/// Solves each batch in pieces, which grow while they are quick and shrink when they are slow.
fn solve_batches(
    batches: &Receiver<Vec<Entry>>,
    quick: bool,
    job: &Job,
    pieces: &SyncSender<Vec<Answer>>,
) {
    let fewest_hands = 8 * job.threads();
    let mut piece_hands = fewest_hands;
    let mut usual = Usual::new(Arc::default(), quick, job);
    for batch in batches {
        let mut unsolved = batch.as_slice();
        while !unsolved.is_empty() {
            let (piece, rest) = unsolved.split_at(piece_hands.min(unsolved.len()));
            unsolved = rest;

            if piece.iter().all(|entry| entry.goal != usual.goal) {
                usual = Usual::new(Arc::clone(&piece[0].goal), quick, job);
            }
            let start = Instant::now();
            let answers = solve_piece(piece, &mut usual, quick, job);
            let fitting = if start.elapsed() < PIECE_TIME {
                BATCH_CARDS.min(2 * piece_hands)
            } else {
                piece.len() / 2
            };
            piece_hands = fitting.max(fewest_hands);

            if pieces.send(answers).is_err() {
                return;
            }
        }
    }
}

/// The goal that the hands have had of late, with what is kept from one of its hands to the next. Any other
/// goal gets a new solver for each hand, so that the tables of many goals never fill the memory.
struct Usual {
    goal: Arc<Goal>,
    solver: Solver,
    repeats: Repeats,
}

impl Usual {
    fn new(goal: Arc<Goal>, quick: bool, job: &Job) -> Self {
        let solver = solver_for(&goal).quick(quick);
        let repeats = Repeats::new(solver.rule(), job);
        Self {
            goal,
            solver,
            repeats,
        }
    }
}

/// A hand that is yet to be solved.
struct Task<'a> {
    /// Its place in the piece.
    place: usize,
    hand: &'a Hand,
    /// Its solver, unless it has the usual goal.
    own_solver: Option<Solver>,
}

fn solve_piece(piece: &[Entry], usual: &mut Usual, quick: bool, job: &Job) -> Vec<Answer> {
    let mut answers = Vec::with_capacity(piece.len());
    let mut tasks = Vec::new();
    for (place, entry) in piece.iter().enumerate() {
        let hand = match &entry.hand {
            Ok(hand) => hand,
            Err(fault) => {
                let error = fault.clone().into();
                let line = entry.line;
                answers.push(Some(Answer::Failed { line, error }));
                continue;
            }
        };
        let is_usual = entry.goal == usual.goal;
        if is_usual && let Some(small) = usual.repeats.find(hand) {
            answers.push(Some(Answer::Repeated(small)));
            continue;
        }
        let own_solver = (!is_usual).then(|| solver_for(&entry.goal).quick(quick));
        tasks.push(Task {
            place,
            hand,
            own_solver,
        });
        answers.push(None);
    }

    let mut pairs = Vec::with_capacity(tasks.len());
    for task in &tasks {
        pairs.push((task.own_solver.as_ref().unwrap_or(&usual.solver), task.hand));
    }
    for (task, solution) in tasks.iter().zip(Solver::solve_each(&pairs, job)) {
        let line = piece[task.place].line;
        let answer = match solution {
            Ok(solution) if task.own_solver.is_some() => Answer::Solved(Box::new(solution)),
            Ok(solution) => match usual.repeats.keep(&solution) {
                Some(small) => Answer::Kept(small, Box::new(solution)),
                None => Answer::Solved(Box::new(solution)),
            },
            Err(error) => Answer::Failed { line, error },
        };
        answers[task.place] = Some(answer);
    }
    answers.into_iter().flatten().collect()
}

/// Prints each run of solutions at once, and the other answers between the runs. It raises `status` as it
/// goes, so that this stands even if the printing fails.
fn print(
    answers: Vec<Answer>,
    with_games: bool,
    kept: &mut KeptAnswers,
    status: &mut Status,
    printer: &mut Results,
) -> Outcome<()> {
    let mut run = Vec::new();
    for answer in answers {
        let ends_run = !matches!(answer, Answer::Solved(_));
        if ends_run && !run.is_empty() {
            printer.print(&Solutions::new(&run, with_games))?;
            run.clear();
        }
        match answer {
            Answer::Solved(solution) => {
                *status = Status::of_solution(&solution).max(*status);
                run.push(*solution);
            }
            Answer::Kept(small, solution) => {
                *status = Status::of_solution(&solution).max(*status);
                let rendered = printer.render(&Solutions::new(&[*solution], with_games))?;
                printer.print_rendered(&rendered)?;
                kept.insert(small, rendered);
            }
            Answer::Repeated(small) => printer.print_rendered(kept.get(small))?,
            Answer::Failed { line, error } => {
                report_failure(line, error, printer)?;
                *status = Status::BadInput;
            }
        }
    }
    printer.print(&Solutions::new(&run, with_games))?;
    Ok(printer.flush()?)
}

fn report_failure(line: usize, error: Error, printer: &mut Results) -> Outcome<()> {
    let message = match error {
        Error::Cancelled => return Err(Error::Cancelled.into()),
        Error::Hand(fault) => hands::explain(&fault),
        error => error.to_string(),
    };
    // On a terminal the message then stands between the right answers.
    despite_closed_pipe(printer.flush())?;
    progress::error(format_args!("line {line}: {message}"));
    Ok(())
}
