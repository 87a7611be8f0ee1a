//! Hands from arguments and from files.

use std::path::Path;

use seesaw_swap::Hand;
use seesaw_swap::hand::{HandError, HandFile, Notation, Reading, Remedy};

use crate::failure::{Failure, Outcome};
use crate::{files, progress};

/// A file of hands, or standard input.
pub type Input = HandFile<files::Source>;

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
        let hand = self
            .reading()
            .hand(text)
            .map_err(|fault| Failure::invalid(explain(&fault)))?;
        if let Some(degree) = self.degree.filter(|&degree| degree != hand.len()) {
            return Err(Failure::invalid(format!(
                "--degree is {degree}, but a row of {} cards was given",
                hand.len()
            )));
        }
        Ok(hand)
    }

    /// The same, for a command that also has `--file`.
    pub fn hand_not_file(&self, text: &str) -> Outcome<Hand> {
        self.hand(text)
            .map_err(|failure| match Path::new(text).is_file() {
                true => Failure::invalid(format!(
                    "{text:?} is a file, and not a hand; read it with --file"
                )),
                false => failure,
            })
    }

    /// Opens a file of hands; `-` is standard input.
    pub fn open(&self, path: &Path) -> Outcome<Input> {
        HandFile::new(files::open(path)?, self.reading())
            .map_err(|error| files::unreadable(path, error))
    }

    fn reading(&self) -> Reading {
        let notations = [
            (self.row, Notation::Row),
            (self.cycles, Notation::Cycles),
            (self.cycles_from_zero, Notation::CyclesFromZero),
        ];
        let notation = notations
            .into_iter()
            .find_map(|(chosen, notation)| chosen.then_some(notation));
        Reading::new()
            .notation(notation)
            .degree(self.degree)
            .relabel(self.relabel)
    }
}

/// A fault, with the flag that would mend it.
pub fn explain(fault: &HandError) -> String {
    let advice = match fault.remedy() {
        Some(Remedy::RowOrCycles) => "; choose with --row or --cycles",
        Some(Remedy::CyclesFromOneOrZero) => "; choose with --cycles or --cycles-from-zero",
        Some(Remedy::Relabel) => " (--relabel accepts cards with gaps)",
        Some(Remedy::Degree) => "; give it with --degree",
        _ => "",
    };
    format!("{fault}{advice}")
}

/// Says which lines have been passed over, in case one was meant as a hand.
pub fn print_notes(input: &mut Input) {
    input.take_notes().iter().for_each(progress::note);
}
