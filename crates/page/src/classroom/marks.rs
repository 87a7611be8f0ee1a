//! A pupil's marks in words, for the slip and for the teacher's table.

use seesaw_swap::explain::words::count;

use crate::slip::{Flaw, FlawKind, Mark, Outcome};

/// The outcome in a word or two. A spreadsheet's formulas may depend on these.
pub(crate) fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::NotTried => "not tried",
        Outcome::Unfinished => "unfinished",
        Outcome::Won => "won",
        Outcome::FoundLost => "found lost",
        Outcome::GuessedLost => "guessed lost",
        Outcome::ToldLost => "told lost",
    }
}

/// The hints and a wrong claim, as far as there are any.
pub(crate) fn remarks(mark: Mark) -> Vec<String> {
    let mut remarks = Vec::new();
    if mark.hints > 0 {
        remarks.push(count(mark.hints as usize, "hint"));
    }
    if mark.has_wrong_claim() {
        remarks.push("wrong claim".to_owned());
    }
    remarks
}

/// A line of a pupil's slip. It gives par only for a hand that is won, so it tells the pupil nothing new.
pub(crate) fn slip_line(mark: Mark) -> String {
    let moves = count(mark.moves, "move");
    let result = match (mark.outcome, mark.par) {
        (Outcome::Won, Some(par)) => format!("won in {moves}, par {par}"),
        (Outcome::Unfinished, _) if mark.moves > 0 => format!("unfinished after {moves}"),
        (Outcome::FoundLost, _) => "rightly claimed that it cannot be won".to_owned(),
        (Outcome::GuessedLost, _) => "guessed that it cannot be won".to_owned(),
        (Outcome::ToldLost, _) => "was told that it cannot be won".to_owned(),
        (other, _) => outcome(other).to_owned(),
    };
    let mut parts = vec![result];
    parts.extend(remarks(mark));
    parts.join(", ")
}

/// Why a slip was left out.
pub(crate) fn flaw(flaw: &Flaw) -> String {
    let fault = match flaw.kind {
        FlawKind::NoCode => "came without its code. Ask for it again",
        FlawKind::OtherVersion => {
            "is from a later version of Seesaw. Reload the page, and add it again"
        }
        FlawKind::Damaged => "is cut off or mistyped. Ask for it again",
        FlawKind::NotLegal => "does not hold legal games",
    };
    match (&flaw.name, flaw.title.as_deref()) {
        (Some(name), None | Some("")) => format!("The slip of “{name}” {fault}."),
        (Some(name), Some(title)) => format!("The slip of “{name}” for “{title}” {fault}."),
        (None, _) => format!("A slip whose name cannot be read {fault}."),
    }
}
