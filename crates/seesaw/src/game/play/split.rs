//! Taking a history apart, and joining two. The first release kept many deals in one, which the page now keeps apart.

use super::history::Game;
use super::round::Round;

impl Game {
    /// A game for each daily deal of the history, and one for all its other deals if it has any.
    pub fn split_by_day(&self) -> Vec<Self> {
        self.split(|one, other| one.daily == other.daily)
    }

    /// A game for each different deal of the history.
    pub fn split_by_deal(&self) -> Vec<Self> {
        self.split(Round::has_same_deal)
    }

    /// Each round that ends sorted, as a game of its own.
    pub fn wins(&self) -> Vec<Self> {
        let won = self.rounds.iter().filter(|round| round.ends_sorted());
        won.map(|round| Self::at_end_of(vec![round.clone()]))
            .collect()
    }

    /// This game, followed by the rounds of `other` that go further than any of its own.
    ///
    /// Both must be of one deal. No hint of either is forgotten.
    pub fn joined(mut self, other: &Self) -> Self {
        let hints = self.hints().max(other.hints());
        for round in &other.rounds {
            if !self.has_played(round) {
                self.rounds.push(round.clone());
                self = Self::at_end_of(self.rounds);
                self.drop_distant_past();
            }
        }
        self.rounds[self.round].hints = hints;
        self
    }

    /// This game as it stands, after those rounds of an `earlier` one that go further than any of its own.
    pub fn after(mut self, earlier: &Self) -> Self {
        let mut rounds = earlier.rounds.clone();
        rounds.retain(|round| !self.has_played(round));
        self.round += rounds.len();
        rounds.append(&mut self.rounds);
        self.rounds = rounds;
        self.drop_distant_past();
        self
    }

    fn has_played(&self, round: &Round) -> bool {
        let goes_as_far =
            |own: &Round| own.rule == round.rule && own.hands.starts_with(&round.hands);
        self.rounds.iter().any(goes_as_far)
    }

    fn split(&self, belong_together: fn(&Round, &Round) -> bool) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for round in &self.rounds {
            if !parts
                .iter()
                .any(|part| belong_together(&part.rounds[0], round))
            {
                parts.push(self.part(|other| belong_together(other, round)));
            }
        }
        parts
    }

    /// The game of some of the rounds, of which there must be at least one.
    ///
    /// The cursor stays where it is if that is among them, and otherwise goes to their end.
    fn part(&self, is_kept: impl Fn(&Round) -> bool) -> Self {
        let kept = self.rounds.iter().filter(|round| is_kept(round));
        let mut part = Self::at_end_of(kept.cloned().collect());
        if is_kept(&self.rounds[self.round]) {
            let earlier = self.rounds[..self.round].iter();
            part.round = earlier.filter(|round| is_kept(round)).count();
            part.moves = self.moves;
        }
        // A hint counts in every round of its deal, also where other deals lay between them.
        let present = &part.rounds[part.round];
        let of_this_deal = part
            .rounds
            .iter()
            .filter(|round| round.has_same_deal(present));
        let hints = of_this_deal.map(|round| round.hints).max();
        part.rounds[part.round].hints = hints.unwrap_or(0);
        part
    }

    fn at_end_of(rounds: Vec<Round>) -> Self {
        let round = rounds.len() - 1;
        let moves = rounds[round].moves();
        Self {
            rounds,
            round,
            moves,
        }
    }
}
