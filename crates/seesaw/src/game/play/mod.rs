//! A game in progress, for the terminal and the page alike.
//!
//! A [`Game`] is one line of history with a cursor in it. Deals and restarts are steps of that history,
//! just as moves are, so they too can be undone.

mod link;
mod saved;

use serde::{Deserialize, Serialize};

pub use crate::released::play::*;
pub use link::Link;

use super::deal::{Date, deserialize_rule, require_playable};
use super::legality::{legal_move, moves_carrying};
use crate::{Error, Hand, Move, Result, Rule};

/// One deal, and the hands that have been played from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Round {
    #[serde(deserialize_with = "deserialize_rule")]
    rule: Rule,
    /// The deal, then the hand after each move, undone moves included.
    hands: Vec<Hand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(default)]
    hints: u32,
}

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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved", into = "saved::Saved")]
pub struct Game {
    rounds: Vec<Round>,
    round: usize,
    moves: usize,
}

impl Game {
    /// The most hands in the history. Past this the oldest deals are forgotten.
    const MAX_HISTORY: usize = 10_000;

    /// A game that starts from `hand`.
    pub fn new(hand: Hand, rule: &Rule) -> Result<Self> {
        require_playable(hand.len(), rule)?;
        let round = Round {
            rule: rule.clone(),
            hands: vec![hand],
            daily: None,
            hints: 0,
        };
        Ok(Self {
            rounds: vec![round],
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

    pub(crate) fn daily(&self) -> Option<Date> {
        self.present().daily
    }

    pub(crate) fn mark_daily(&mut self, date: Date) {
        self.rounds[self.round].daily = Some(date);
    }

    /// Puts the daily deal of `date` on the table: as it was left, if the history has it.
    pub(crate) fn deal_daily(&mut self, hand: Hand, rule: &Rule, date: Date) -> Result<()> {
        let mut round = Self::new(hand, rule)?.rounds.remove(0);
        round.daily = Some(date);
        for earlier in &self.rounds {
            if (earlier.daily, &earlier.rule, &earlier.hands[0])
                == (round.daily, rule, &round.hands[0])
            {
                round = Round {
                    hints: earlier.hints.max(round.hints),
                    ..earlier.clone()
                };
            }
        }
        self.begin(round);
        self.moves = self.present().hands.len() - 1;
        Ok(())
    }

    /// Puts `hand` on the table: as it was last left, if the history has it unfinished.
    pub(crate) fn take_up(&mut self, hand: Hand, rule: &Rule) -> Result<()> {
        let fresh = Self::new(hand, rule)?.rounds.remove(0);
        self.drop_future();
        let last = self
            .rounds
            .iter()
            .rfind(|round| (&round.rule, &round.hands[0]) == (rule, &fresh.hands[0]));
        let unfinished =
            last.filter(|round| round.hands.last().is_some_and(|hand| !hand.is_sorted()));
        self.begin(unfinished.cloned().unwrap_or(fresh));
        self.moves = self.present().hands.len() - 1;
        Ok(())
    }

    /// The legal moves that carry the card at place `from` to place `to`, both counted from 1.
    ///
    /// Under the see-saw rule there is at most one. If there is none, the error says why.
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
        self.begin(Self::new(hand, rule)?.rounds.remove(0));
        Ok(())
    }

    /// Lays the present deal out again, unless no move has been made.
    pub fn restart(&mut self) {
        if self.moves > 0 {
            self.begin(Round {
                hands: self.hands()[..1].to_vec(),
                ..self.present().clone()
            });
        }
    }

    /// Whether there is a move, a deal or a restart to take back.
    pub fn can_undo(&self) -> bool {
        self.moves > 0 || self.round > 0
    }

    /// Whether something has been taken back, and nothing done since.
    pub fn can_redo(&self) -> bool {
        self.moves + 1 < self.present().hands.len() || self.round + 1 < self.rounds.len()
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if self.moves > 0 {
            self.moves -= 1;
        } else if possible {
            self.enter(self.round - 1);
            self.moves = self.present().hands.len() - 1;
        }
        possible
    }

    /// Makes the last undone step again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        if self.moves + 1 < self.present().hands.len() {
            self.moves += 1;
        } else if possible {
            self.enter(self.round + 1);
        }
        possible
    }

    fn present(&self) -> &Round {
        &self.rounds[self.round]
    }

    /// Moves to the start of a neighbouring round, and takes the hints along if it has the same deal.
    fn enter(&mut self, round: usize) {
        let (left, entered) = (self.present(), &self.rounds[round]);
        if (&left.rule, &left.hands[0]) == (&entered.rule, &entered.hands[0]) {
            self.rounds[round].hints = left.hints.max(entered.hints);
        }
        (self.round, self.moves) = (round, 0);
    }

    fn begin(&mut self, round: Round) {
        self.drop_future();
        self.rounds.push(round);
        self.enter(self.round + 1);
        self.drop_distant_past();
    }

    fn drop_future(&mut self) {
        self.rounds.truncate(self.round + 1);
        self.rounds[self.round].hands.truncate(self.moves + 1);
    }

    fn drop_distant_past(&mut self) {
        while self.history() > Self::MAX_HISTORY {
            self.rounds.remove(0);
            self.round -= 1;
        }
    }

    fn history(&self) -> usize {
        self.rounds.iter().map(|round| round.hands.len()).sum()
    }
}
