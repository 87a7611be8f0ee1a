//! The history of a game, and the cursor that undo and redo move along it.

use super::round::Round;
use crate::game::deal::Date;
use crate::game::legality::{legal_move, moves_carrying};
use crate::{Error, Hand, Move, Result, Rule};

/// The deals and moves so far. Its JSON is a saved game, which every later release reads.
///
/// Past 10,000 hands, the oldest deals are forgotten.
///
/// ```
/// use seesaw_swap::Rule;
/// use seesaw_swap::game::play::Game;
///
/// let mut game = Game::new("14325".parse()?, &Rule::seesaw())?;
/// game.play("12345".parse()?)?;
/// assert!(game.won());
/// game.deal("321".parse()?, &Rule::seesaw())?;
/// assert!(game.undo() && game.won());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(super) rounds: Vec<Round>,
    /// The round on the table, from 0.
    pub(super) round: usize,
    /// The moves of that round that have been made and not undone.
    pub(super) moves: usize,
}

impl Game {
    /// The most hands in the history. Past this the oldest deals are forgotten.
    pub const MAX_HISTORY: usize = 10_000;

    /// A game that starts from `hand`.
    pub fn new(hand: Hand, rule: &Rule) -> Result<Self> {
        Ok(Self {
            rounds: vec![Round::new(hand, rule)?],
            round: 0,
            moves: 0,
        })
    }

    /// The rule of the present deal.
    pub fn rule(&self) -> &Rule {
        &self.present().rule
    }

    /// The present deal, then the hand after each move made from it.
    pub fn hands(&self) -> &[Hand] {
        &self.present().hands[..=self.moves]
    }

    /// The cards on the table.
    pub fn hand(&self) -> &Hand {
        &self.present().hands[self.moves]
    }

    /// The number of moves made from the present deal.
    pub fn moves_made(&self) -> usize {
        self.moves
    }

    /// Whether the cards are sorted.
    pub fn won(&self) -> bool {
        self.hand().is_sorted()
    }

    /// The hints taken on this deal. Neither undo nor restart takes one back.
    pub fn hints(&self) -> u32 {
        self.present().hints
    }

    /// Counts a hint as taken.
    pub fn count_hint(&mut self) {
        self.rounds[self.round].hints = self.hints().saturating_add(1);
    }

    /// The date of the present deal, if it is a daily one.
    pub fn daily(&self) -> Option<Date> {
        self.present().daily
    }

    /// Records that the present deal is the daily one of `date`.
    pub fn mark_daily(&mut self, date: Date) {
        self.rounds[self.round].daily = Some(date);
    }

    /// Puts the daily deal of `date` on the table: as it was left, if the history has it.
    pub fn deal_daily(&mut self, hand: Hand, rule: &Rule, date: Date) -> Result<()> {
        let mut round = Round::new(hand, rule)?;
        round.daily = Some(date);
        for earlier in &self.rounds {
            if earlier.daily == round.daily && earlier.has_same_deal(&round) {
                round.hands = earlier.hands.clone();
                round.hints = round.hints.max(earlier.hints);
            }
        }
        self.resume(round);
        Ok(())
    }

    /// The legal moves that carry the card at place `from` to place `to`, both counted from 1.
    ///
    /// Under the see-saw rule there is at most one. If there is none, the error says why;
    /// [`moves_carrying`] gives the reason as a value to match on.
    pub fn moves_carrying(&self, from: usize, to: usize) -> Result<Vec<Move>> {
        Ok(moves_carrying(self.hand(), from, to, self.rule())?)
    }

    /// Makes the move that gives `next`. If there is none, the error says why.
    pub fn play(&mut self, next: Hand) -> Result<Move> {
        if self.won() {
            return Err(Error::Invalid("the cards are already sorted".to_owned()));
        }
        if self.moves + 1 >= Self::MAX_HISTORY {
            return Err(Error::Limit(format!(
                "a game ends after {} moves; restart it",
                self.moves
            )));
        }
        let played = legal_move(self.hand(), &next, self.rule())?;
        self.drop_future();
        self.rounds[self.round].hands.push(next);
        self.moves += 1;
        self.drop_distant_past();
        Ok(played)
    }

    /// Puts a new deal on the table.
    pub fn deal(&mut self, hand: Hand, rule: &Rule) -> Result<()> {
        self.begin(Round::new(hand, rule)?);
        Ok(())
    }

    /// Lays the present deal out again, unless no move has been made.
    pub fn restart(&mut self) {
        if self.moves == 0 {
            return;
        }
        let mut round = self.present().clone();
        round.hands.truncate(1);
        self.begin(round);
    }

    /// Whether there is a move, a deal or a restart to take back.
    pub fn can_undo(&self) -> bool {
        self.moves > 0 || self.round > 0
    }

    /// Whether something has been taken back, and nothing done since.
    pub fn can_redo(&self) -> bool {
        self.moves < self.present().moves() || self.round + 1 < self.rounds.len()
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        if self.moves > 0 {
            self.moves -= 1;
        } else {
            self.enter(self.round - 1);
            self.moves = self.present().moves();
        }
        true
    }

    /// Makes the last undone step again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        if !self.can_redo() {
            return false;
        }
        if self.moves < self.present().moves() {
            self.moves += 1;
        } else {
            self.enter(self.round + 1);
        }
        true
    }

    fn present(&self) -> &Round {
        &self.rounds[self.round]
    }

    /// Moves to the start of a neighbouring round, and takes the hints along if it has the same deal.
    fn enter(&mut self, round: usize) {
        if self.rounds[round].has_same_deal(self.present()) {
            self.rounds[round].hints = self.rounds[round].hints.max(self.hints());
        }
        self.round = round;
        self.moves = 0;
    }

    /// Makes `round` the next step of the history, with its deal on the table.
    fn begin(&mut self, round: Round) {
        self.drop_future();
        self.rounds.push(round);
        self.enter(self.round + 1);
        self.drop_distant_past();
    }

    /// Makes `round` the next step of the history, with its last hand on the table.
    fn resume(&mut self, round: Round) {
        self.begin(round);
        self.moves = self.present().moves();
    }

    /// Forgets the steps that have been undone.
    fn drop_future(&mut self) {
        self.rounds.truncate(self.round + 1);
        self.rounds[self.round].hands.truncate(self.moves + 1);
    }

    pub(super) fn drop_distant_past(&mut self) {
        while self.hands_in_history() > Self::MAX_HISTORY {
            self.rounds.remove(0);
            self.round -= 1;
        }
    }

    pub(super) fn hands_in_history(&self) -> usize {
        self.rounds.iter().map(|round| round.hands.len()).sum()
    }
}
