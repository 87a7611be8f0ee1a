//! The prompt: reading a player's commands, and showing the cards.

use std::io::{BufRead, Read};

use anstyle::AnsiColor;
use itertools::Itertools;
use seesaw_swap::explain::hint::hint;
use seesaw_swap::explain::review::review;
use seesaw_swap::explain::variations::rule_in_words;
use seesaw_swap::explain::words::{self, count};
use seesaw_swap::game::play::Game;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Error, Hand, Job};

use super::deck::Deck;
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;
use crate::progress;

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
  review    mark the moves that cost; after a win, show better ones too
  solution  show a shortest game from the deal
  quit";

pub(super) struct Prompt<'a> {
    game: Game,
    solver: Solver,
    deck: Deck,
    /// The steps already given of the hint for the hand on the table.
    hint_steps: usize,
    job: Job,
    out: &'a mut Output,
}

impl<'a> Prompt<'a> {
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
        match rule_in_words(self.game.rule()) {
            Some(line) => writeln!(self.out, "{line}")?,
            None => writeln!(self.out, "The rule is {}.", self.game.rule())?,
        }
        writeln!(
            self.out,
            "Sort the row. Type two cards to move, or: hint, undo, review, help, quit."
        )?;
        self.show()?;
        loop {
            write!(self.out, "> ")?;
            self.out.flush()?;
            progress::pause();
            let Some(line) = read_line()? else {
                writeln!(self.out)?;
                return Ok(Status::Done);
            };
            let line = line.trim();
            if matches!(line.to_lowercase().as_str(), "q" | "quit" | "exit") {
                return Ok(Status::Done);
            }
            match self.obey(line) {
                Ok(()) => {}
                Err(Failure::Library(error)) if error != Error::Cancelled => {
                    writeln!(self.out, "No: {error}.")?;
                }
                Err(failure) => return Err(failure),
            }
        }
    }

    /// Carries out one command.
    fn obey(&mut self, line: &str) -> Outcome<()> {
        match line.to_lowercase().as_str() {
            "?" | "help" => writeln!(self.out, "{COMMANDS}"),
            "h" | "hint" => self.hint(),
            "m" | "moves" => self.list_moves(),
            "review" => self.review(),
            "solution" => self.show_solution(),
            "u" | "undo" => self.undo(),
            "r" | "redo" => self.redo(),
            "" => self.show(),
            "restart" => {
                self.game.restart();
                self.show()
            }
            "n" | "new" => {
                let hand = self.deck.next(&self.job)?;
                self.game.deal(hand, self.solver.rule())?;
                self.show()
            }
            _ if line.contains(|letter: char| letter.is_ascii_digit()) => self.make_move(line),
            _ => writeln!(
                self.out,
                "{line:?} is not a command; type help for the list."
            ),
        }
    }

    /// Shows the hand on the table, and says so if the game is won or cannot be.
    fn show(&mut self) -> Outcome<()> {
        self.hint_steps = 0;
        let par = self.deck.grade(&self.game.hands()[0], &self.job)?.par;
        let moves_made = self.game.moves_made();
        let cards = self.row_of_cards();
        let moves = count(moves_made, "move");
        let goal = match par {
            Some(par) => format!("par {par}"),
            None => "no way to win".to_owned(),
        };
        writeln!(self.out, "\n  {cards}     {moves}, {goal}\n")?;

        match par {
            None if moves_made == 0 => {
                let why_lost = hint(self.game.hand(), &self.solver, &self.job)?;
                writeln!(self.out, "{}", why_lost.steps[0])
            }
            Some(par) if self.game.won() => writeln!(self.out, "{}", praise(moves_made, par)),
            _ => Ok(()),
        }
    }

    /// The cards, with those that are home in brackets.
    fn row_of_cards(&self) -> String {
        let green = self.out.style(AnsiColor::Green.on_default().bold());
        let mut cards = Vec::new();
        for (place, card) in (1..).zip(self.game.hand().cards()) {
            if card == place {
                cards.push(format!("{green}[{card}]{green:#}"));
            } else {
                cards.push(format!(" {card} "));
            }
        }
        cards.join(" ")
    }

    /// The step that led to the hand on the table, in words.
    fn last_step(&self) -> String {
        let rule = self.game.rule();
        if let [.., before, after] = self.game.hands()
            && let Ok(played) = words::step(before, after, rule)
        {
            return words::describe(before, &played, rule);
        }
        format!("lay out {}", self.game.hand())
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
                let from = place_of(carried, &before)?;
                let to = place_of(displaced, &before)?;
                let moves = self.game.moves_carrying(from, to)?;
                let [only] = moves.as_slice() else {
                    let hands = moves.iter().map(|played| before.after(played)).join(" or ");
                    return writeln!(self.out, "More than one move does that. Type {hands}.");
                };
                before.after(only)
            }
            None => line.parse().map_err(Error::from)?,
        };
        let played = self.game.play(next)?;
        let words = words::describe(&before, &played, self.game.rule());
        writeln!(self.out, "You {words}.")?;
        self.show()
    }

    /// Gives the next step of the hint, or its last step again.
    fn hint(&mut self) -> Outcome<()> {
        let steps = hint(self.game.hand(), &self.solver, &self.job)?.steps;
        if self.hint_steps == 0 {
            self.game.count_hint();
        }
        if self.hint_steps < steps.len() {
            self.hint_steps += 1;
        }
        writeln!(self.out, "{}", steps[self.hint_steps - 1])
    }

    fn list_moves(&mut self) -> Outcome<()> {
        let hand = self.game.hand();
        let rule = self.game.rule();
        let moves = rule.moves(hand);
        if moves.is_empty() {
            return writeln!(self.out, "There is no legal move.");
        }
        for played in &moves {
            let words = words::describe(hand, played, rule);
            writeln!(self.out, "  {}  {words}", hand.after(played))?;
        }
        Ok(())
    }

    /// Marks each move so far. Until the game is won, it names no move that was not played.
    fn review(&mut self) -> Outcome<()> {
        let hands = self.game.hands();
        let rule = self.game.rule();
        let review = review(hands, &self.solver, &self.job)?;
        for (number, step) in (1..).zip(&review.steps) {
            let verdict = match (step.cost, &step.better) {
                (Some(0), _) => ": best".to_owned(),
                (Some(cost), Some(better)) if self.game.won() => {
                    let better = words::describe(&step.hand, better, rule);
                    format!(": cost {cost}; better to {better}")
                }
                (Some(cost), _) => format!(": cost {cost}"),
                (None, _) => String::new(),
            };
            writeln!(
                self.out,
                "{number:>3}. {}  {}{verdict}",
                step.hand, step.words
            )?;
        }

        if self.game.won() {
            return self.show_solution();
        }
        if review.steps.is_empty() {
            writeln!(self.out, "No move has been made.")?;
        }
        writeln!(self.out, "To be shown a shortest game, type solution.")
    }

    fn show_solution(&mut self) -> Outcome<()> {
        let best = self.solver.solve(&self.game.hands()[0], &self.job)?;
        writeln!(self.out, "From the deal: {}.", words::verdict(&best))?;
        let steps = best.hands().zip(words::narrate(&best));
        for (number, (hand, words)) in (1..).zip(steps) {
            writeln!(self.out, "{number:>3}. {hand}  {words}")?;
        }
        Ok(())
    }
}

/// What to say of a game that is won.
fn praise(moves_made: usize, par: usize) -> String {
    if moves_made == 0 {
        "This hand is already sorted. Type new for another.".to_owned()
    } else if moves_made == par {
        "Sorted at par! Type new for another hand.".to_owned()
    } else {
        let over = moves_made - par;
        format!("Sorted, {over} over par. Type review to see where, or new.")
    }
}

/// The place of a card, from 1.
fn place_of(card: u32, hand: &Hand) -> Outcome<usize> {
    match hand.cards().position(|held| held == card) {
        Some(index) => Ok(index + 1),
        None => Err(Failure::invalid(format!("there is no card {card}"))),
    }
}

/// The two cards in `3 6`, `3-6`, `swap 3 and 6` or `36`.
fn two_cards(line: &str) -> Option<(u32, u32)> {
    let numbers = line
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|number| !number.is_empty());
    if let Some((first, second)) = numbers.collect_tuple() {
        return Some((first.parse().ok()?, second.parse().ok()?));
    }
    let (first, second) = line.chars().collect_tuple()?;
    Some((first.to_digit(10)?, second.to_digit(10)?))
}

/// The start of the next line, or `None` at the end of the input.
fn read_line() -> Outcome<Option<String>> {
    let unreadable = |error| Failure::file("standard input", error);
    let mut input = std::io::stdin().lock();
    let mut line = Vec::new();
    (&mut input)
        .take(MAX_LINE)
        .read_until(b'\n', &mut line)
        .map_err(unreadable)?;
    if line.is_empty() {
        return Ok(None);
    }
    let is_cut_short = line.len() as u64 == MAX_LINE && !line.ends_with(b"\n");
    if is_cut_short {
        input.skip_until(b'\n').map_err(unreadable)?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
