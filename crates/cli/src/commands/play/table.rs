//! The prompt: reading a player's commands, and showing the cards.

use std::io::{BufRead, Read};

use anstyle::AnsiColor;
use itertools::Itertools;
use seesaw_swap::explain::review::review;
use seesaw_swap::explain::words::{self, count};
use seesaw_swap::game::play::{Game, hint};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Error, Job};

use super::Deck;
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;

/// The most bytes read as one command.
const MAX_LINE: u64 = 1024;

const COMMANDS: &str =
    "  3 6       swap the 3 and the 6 (under another rule: take the 3 to where the 6 is)
  614352    make the move that gives this hand
  hint      a card; again for the move; again for the reason
  moves     list the legal moves
  undo      take back a move, a restart or a new deal; redo makes it again
  restart   lay the deal out again
  new       deal another hand
  review    mark the moves that cost, and show a shortest game
  quit";

pub(super) struct Table<'a> {
    game: Game,
    solver: Solver,
    deck: Deck,
    /// The steps already given of the hint for the hand on the table.
    hint_steps: usize,
    job: Job,
    out: &'a mut Output,
}

impl<'a> Table<'a> {
    pub fn new(game: Game, deck: Deck, job: Job, out: &'a mut Output) -> Self {
        Self {
            solver: Solver::new(game.rule()),
            game,
            deck,
            hint_steps: 0,
            job,
            out,
        }
    }

    pub fn play(mut self) -> Outcome {
        if self.game.rule().is_seesaw() {
            writeln!(
                self.out,
                "Swap two cards if a card between them is also between them in size."
            )?;
        } else {
            writeln!(self.out, "The rule is {}.", self.game.rule())?;
        }
        writeln!(
            self.out,
            "Sort the row. Type two cards to move, or: hint, undo, review, help, quit."
        )?;
        self.show()?;
        loop {
            write!(self.out, "> ")?;
            self.out.flush()?;
            let Some(line) = read_line()? else {
                return writeln!(self.out).map(|()| Status::Done);
            };
            match self.obey(line.trim()) {
                Ok(true) => {}
                Ok(false) => return Ok(Status::Done),
                Err(Failure::Library(error)) if error != Error::Cancelled => {
                    writeln!(self.out, "No: {error}.")?
                }
                Err(failure) => return Err(failure),
            }
        }
    }

    /// Carries out one command, and says whether to go on.
    fn obey(&mut self, line: &str) -> Outcome<bool> {
        match line.to_lowercase().as_str() {
            "q" | "quit" | "exit" => return Ok(false),
            "?" | "help" => writeln!(self.out, "{COMMANDS}"),
            "h" | "hint" => self.hint(),
            "m" | "moves" => self.list_moves(),
            "review" => self.review(),
            "u" | "undo" => self.undo(),
            "r" | "redo" => self.redo(),
            "" => self.show(),
            "restart" => {
                self.game.restart();
                self.show()
            }
            "n" | "new" => {
                self.game
                    .deal(self.deck.next(&self.job)?, self.solver.rule())?;
                self.show()
            }
            _ if line.contains(|letter: char| letter.is_ascii_digit()) => self.make_move(line),
            _ => writeln!(
                self.out,
                "{line:?} is not a command; type help for the list."
            ),
        }
        .map(|()| true)
    }

    fn show(&mut self) -> Outcome<()> {
        self.hint_steps = 0;
        let deal = self
            .deck
            .dealer
            .grade(self.game.hands()[0].clone(), &self.job)?;
        let green = self.out.style(AnsiColor::Green.on_default().bold());
        let mut cards =
            self.game
                .hand()
                .cards()
                .zip(1..)
                .map(|(card, place)| match card == place {
                    true => format!("{green}[{card}]{green:#}"),
                    false => format!(" {card} "),
                });
        let (cards, moves) = (cards.join(" "), count(self.game.moves_made(), "move"));
        let par = deal
            .par
            .map_or("no way to win".to_owned(), |par| format!("par {par}"));
        writeln!(self.out, "\n  {cards}     {moves}, {par}\n")?;
        if deal.par.is_none() && self.game.moves_made() == 0 {
            writeln!(
                self.out,
                "{}",
                hint(self.game.hand(), &self.solver, &self.job)?.steps[0]
            )?;
        }
        match deal
            .par
            .filter(|_| self.game.won())
            .map(|par| self.game.moves_made() - par)
        {
            Some(0) if self.game.moves_made() == 0 => {
                writeln!(
                    self.out,
                    "This hand is already sorted. Type new for another."
                )
            }
            Some(0) => writeln!(self.out, "Sorted at par! Type new for another hand."),
            Some(over) => writeln!(
                self.out,
                "Sorted, {over} over par. Type review to see where, or new."
            ),
            None => Ok(()),
        }
    }

    /// The step that led to the hand on the table, in words.
    fn last_step(&self) -> String {
        let rule = self.game.rule();
        let swap = self.game.hands().last_chunk().and_then(|[before, after]| {
            words::step(before, after, rule)
                .ok()
                .map(|played| words::describe(before, &played, rule))
        });
        swap.unwrap_or_else(|| format!("lay out {}", self.game.hand()))
    }

    fn undo(&mut self) -> Outcome<()> {
        let step = self.last_step();
        if !self.game.undo() {
            return writeln!(self.out, "There is nothing to undo.");
        }
        writeln!(self.out, "Undone: {step}.")?;
        self.show()
    }

    fn redo(&mut self) -> Outcome<()> {
        if !self.game.redo() {
            return writeln!(self.out, "There is nothing to redo.");
        }
        let step = self.last_step();
        writeln!(self.out, "Redone: {step}.")?;
        self.show()
    }

    fn make_move(&mut self, line: &str) -> Outcome<()> {
        let before = self.game.hand().clone();
        let next = match two_cards(line) {
            Some((carried, displaced)) => {
                let place = |card| {
                    let found = before
                        .cards()
                        .position(|held| held == card)
                        .map(|place| place + 1);
                    found.ok_or_else(|| Failure::invalid(format!("there is no card {card}")))
                };
                match &self
                    .game
                    .moves_carrying(place(carried)?, place(displaced)?)?[..]
                {
                    [only] => before.after(only),
                    many => {
                        let hands = many.iter().map(|played| before.after(played)).join(" or ");
                        return writeln!(self.out, "More than one move does that. Type {hands}.");
                    }
                }
            }
            None => line.parse()?,
        };
        let played = self.game.play(next)?;
        writeln!(
            self.out,
            "You {}.",
            words::describe(&before, &played, self.game.rule())
        )?;
        self.show()
    }

    fn hint(&mut self) -> Outcome<()> {
        let steps = hint(self.game.hand(), &self.solver, &self.job)?.steps;
        if self.hint_steps == 0 {
            self.game.count_hint();
        }
        self.hint_steps = steps.len().min(self.hint_steps + 1);
        writeln!(self.out, "{}", steps[self.hint_steps - 1])
    }

    fn list_moves(&mut self) -> Outcome<()> {
        let (hand, rule) = (self.game.hand(), self.game.rule());
        let moves = rule.moves(hand);
        for played in &moves {
            writeln!(
                self.out,
                "  {}  {}",
                hand.after(played),
                words::describe(hand, played, rule)
            )?;
        }
        if moves.is_empty() {
            writeln!(self.out, "There is no legal move.")
        } else {
            Ok(())
        }
    }

    fn review(&mut self) -> Outcome<()> {
        let (hands, rule) = (self.game.hands(), self.game.rule());
        for (step, number) in review(hands, &self.solver, &self.job)?
            .steps
            .iter()
            .zip(1..)
        {
            let verdict = match (step.cost, &step.better) {
                (Some(0), _) => ": best".to_owned(),
                (Some(cost), Some(better)) => {
                    format!(
                        ": cost {cost}; better to {}",
                        words::describe(&step.hand, better, rule)
                    )
                }
                _ => String::new(),
            };
            writeln!(
                self.out,
                "{number:>3}. {}  {}{verdict}",
                step.hand, step.words
            )?;
        }
        let best = self.solver.solve(&hands[0], &self.job)?;
        writeln!(self.out, "From the deal: {}.", words::verdict(&best))?;
        for ((hand, played), number) in best.hands().zip(&best.moves).zip(1..) {
            writeln!(
                self.out,
                "{number:>3}. {hand}  {}",
                words::describe(&hand, played, rule)
            )?;
        }
        Ok(())
    }
}

/// The two cards in `3 6`, `3-6`, `swap 3 and 6` or `36`.
fn two_cards(line: &str) -> Option<(u32, u32)> {
    let numbers = line
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let apart = numbers.map(|number| number.parse().ok()).collect_tuple();
    let (first, second) =
        apart.or_else(|| line.chars().map(|digit| digit.to_digit(10)).collect_tuple())?;
    first.zip(second)
}

/// The start of the next line, or `None` at the end of the input.
fn read_line() -> Outcome<Option<String>> {
    let (mut input, mut line) = (std::io::stdin().lock(), Vec::new());
    let unreadable = |error| Failure::file("standard input", error);
    if (&mut input)
        .take(MAX_LINE)
        .read_until(b'\n', &mut line)
        .map_err(unreadable)? as u64
        == MAX_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n').map_err(unreadable)?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
