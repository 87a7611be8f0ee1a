//! The teacher's side: the slips of one class, replayed and marked.

use seesaw_swap::game::play::Game;
use seesaw_swap::{Error, Hand, Job, Result, Rule};
use serde::Serialize;

use super::marks;
use super::spreadsheet::{self, MarkedSlip};
use crate::json;
use crate::request::FiledSlip;
use crate::slip::{Attempt, Outcome, Slip, find_slips, pars_of};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClassTable {
    rule: Rule,
    hands: Vec<HandColumn>,
    /// In the order of the request.
    pupils: Vec<PupilRow>,
    csv: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HandColumn {
    hand: Hand,
    /// There is none for a lost hand.
    par: Option<usize>,
    /// The number of pupils who won it, found it lost or were told so.
    done: usize,
    /// The number who won it at par without a hint.
    at_par: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PupilRow {
    handed_in: bool,
    had_help: bool,
    /// The number of hands that were won, found lost or said to be lost.
    done: usize,
    cells: Vec<MarkCell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MarkCell {
    outcome: Outcome,
    /// The outcome in a word or two.
    words: &'static str,
    moves: usize,
    over_par: Option<usize>,
    /// The hints and a wrong claim.
    remarks: Vec<String>,
    /// The saved game to replay, if a move was made.
    game: Option<String>,
}

/// Marks some slips, which must all be of one set.
pub(crate) fn class_table(filed: &[FiledSlip], job: &Job) -> Result<ClassTable> {
    let slips: Vec<Slip> = filed.iter().map(read).collect::<Result<_>>()?;
    let Some(first) = slips.first() else {
        return Err(Error::Invalid("the class has no slips".to_owned()));
    };
    let set = first.set()?;
    let pars = pars_of(&set, job)?;
    let mut marked = Vec::new();
    for (filed, slip) in filed.iter().zip(slips) {
        if slip.set()? != set {
            return Err(Error::Invalid(format!(
                "the slip of “{}” is for other hands",
                filed.name
            )));
        }
        let marks = slip.marks(&pars);
        marked.push(MarkedSlip { filed, slip, marks });
    }

    let mut hands = Vec::new();
    for (index, hand) in set.hands.iter().enumerate() {
        let column = marked.iter().map(|pupil| pupil.marks[index]);
        hands.push(HandColumn {
            hand: hand.clone(),
            par: pars[index],
            done: column.clone().filter(|mark| mark.is_done()).count(),
            at_par: column.filter(|mark| mark.made_par()).count(),
        });
    }
    Ok(ClassTable {
        csv: spreadsheet::csv(set.hands.len(), &marked),
        rule: set.rule,
        hands,
        pupils: marked.iter().map(row).collect::<Result<_>>()?,
    })
}

fn read(filed: &FiledSlip) -> Result<Slip> {
    match find_slips(&filed.code).pop() {
        Some(Ok(found)) => Ok(found.slip),
        _ => Err(Error::Invalid(format!(
            "the slip of “{}” cannot be read",
            filed.name
        ))),
    }
}

fn row(MarkedSlip { slip, marks, .. }: &MarkedSlip) -> Result<PupilRow> {
    let mut cells = Vec::new();
    for (attempt, &mark) in slip.attempts.iter().zip(marks) {
        cells.push(MarkCell {
            outcome: mark.outcome,
            words: marks::outcome(mark.outcome),
            moves: mark.moves,
            over_par: mark.over_par(),
            remarks: marks::remarks(mark),
            game: saved_game(attempt, &slip.rule)?,
        });
    }
    Ok(PupilRow {
        handed_in: slip.handed_in,
        had_help: slip.had_help,
        done: marks.iter().filter(|mark| mark.is_done()).count(),
        cells,
    })
}

fn saved_game(attempt: &Attempt, rule: &Rule) -> Result<Option<String>> {
    let mut game = Game::new(attempt.hands[0].clone(), rule)?;
    for next in &attempt.hands[1..] {
        game.play(next.clone())?;
    }
    if game.moves_made() == 0 {
        return Ok(None);
    }
    Ok(Some(json::save(&game)?))
}
