//! Hands from arguments and from files.

use std::path::Path;

use seesaw_swap::hand::{HandError, Notation, Reading, Remedy};
use seesaw_swap::read::HandFile;
use seesaw_swap::{Hand, Job};

use crate::failure::{Failure, Outcome};
use crate::{files, progress};

/// A file of hands, or standard input.
pub type Input = HandFile<'static>;

/// The flags that say how to read a hand.
#[derive(clap::Args, Clone, Copy)]
pub struct ReadingFlags {
    /// Read (3,1,2) as the cards from left to right
    #[arg(long, group = "notation", help_heading = HEADING)]
    row: bool,
    /// Read (3,1,2) as a cycle
    #[arg(long, group = "notation", help_heading = HEADING)]
    cycles: bool,
    /// Read (3,1,2) as a cycle of cards that count from 0, as SymPy's do
    #[arg(long, group = "notation", help_heading = HEADING)]
    cycles_from_zero: bool,
    /// How many cards a hand written as cycles has [default: the highest that it names]
    #[arg(long, value_name = "N", help_heading = HEADING)]
    degree: Option<usize>,
    /// Accept cards with gaps, and renumber them: 5 9 2 is 231
    #[arg(long, help_heading = HEADING)]
    relabel: bool,
}

const HEADING: &str = "Reading hands";

impl ReadingFlags {
    /// The hand that an argument spells.
    pub fn hand(&self, text: &str) -> Outcome<Hand> {
        let hand = match self.reading().hand(text) {
            Ok(hand) => hand,
            Err(fault) => return Err(Failure::invalid(explain(&fault))),
        };
        if let Some(degree) = self.degree
            && degree != hand.len()
        {
            return Err(Failure::invalid(format!(
                "--degree is {degree}, but a row of {} cards was given",
                hand.len()
            )));
        }
        Ok(hand)
    }

    /// The hand that an argument spells, in a command that also has `--file`. If the argument names a
    /// file instead, the failure points to that flag.
    pub fn hand_not_file(&self, text: &str) -> Outcome<Hand> {
        let hand = self.hand(text);
        if hand.is_err() && Path::new(text).is_file() {
            return Err(Failure::invalid(format!(
                "{text:?} is a file, and not a hand; read it with --file"
            )));
        }
        hand
    }

    /// Opens a file of hands; `-` is standard input.
    pub fn open(&self, path: &Path, job: &Job) -> Outcome<Input> {
        let source = files::open(path)?;
        let file = HandFile::new(source, self.reading())
            .map_err(|error| files::unreadable(path, error))?;
        Ok(file.within(job.memory()))
    }

    fn reading(&self) -> Reading {
        Reading::new()
            .notation(self.notation())
            .degree(self.degree)
            .relabel(self.relabel)
    }

    fn notation(&self) -> Option<Notation> {
        if self.row {
            Some(Notation::Row)
        } else if self.cycles {
            Some(Notation::Cycles)
        } else if self.cycles_from_zero {
            Some(Notation::CyclesFromZero)
        } else {
            None
        }
    }
}

/// A fault, with the flag that would mend it.
pub fn explain(fault: &HandError) -> String {
    let advice = match fault.remedy() {
        Some(Remedy::RowOrCycles) => "; choose with --row or --cycles",
        Some(Remedy::CyclesFromOneOrZero) => "; choose with --cycles or --cycles-from-zero",
        Some(Remedy::Relabel) => " (--relabel accepts cards with gaps)",
        Some(Remedy::Degree) => "; give it with --degree",
        Some(Remedy::Layout) => "; choose the first with --layout lines",
        _ => "",
    };
    format!("{fault}{advice}")
}

/// Says which lines have been passed over as titles.
pub fn print_notes(input: &mut Input) {
    for note in input.take_notes() {
        progress::note(note);
    }
}
