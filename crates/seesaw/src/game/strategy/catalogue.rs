//! The strategies that are compared: their names, their sizes and how each plays.

use super::player::{LearntGame, LookAhead, Player, Ties};
use super::score::Score;
use crate::{Error, Result};

/// The most cards that a rule of thumb is played with.
pub const MAX_CARDS: usize = 64;

/// A named way to play. A comparison lists them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Strategy {
    Perfect,
    MostHome,
    LowerScore,
    AfterOne,
    /// The advice for a person at a table.
    #[strum(serialize = "table")]
    Advice,
    WithinTwo,
    WithinTwoAndLine,
    AfterTwo,
    WithinThree,
}

/// The player who follows the advice.
pub(super) const ADVISED_PLAYER: Player = Player {
    score: Score::Advice,
    look_ahead: LookAhead::After(1),
    ties: Ties::Closest,
    learnt: None,
};

/// With this one game learnt, looking two moves ahead wins every hand of six cards.
const GAME_FROM_326154: LearntGame = LearntGame {
    hand: &[3, 2, 6, 1, 5, 4],
    swaps: &[
        [6, 4],
        [1, 6],
        [2, 6],
        [3, 5],
        [4, 1],
        [2, 4],
        [6, 2],
        [5, 3],
        [3, 1],
    ],
};

impl Strategy {
    /// Whether it is tried with `n` cards. Looking far ahead in a large hand takes too long.
    pub(super) fn is_tried_with(self, n: usize) -> bool {
        match self {
            Self::Perfect | Self::MostHome | Self::LowerScore | Self::AfterOne | Self::Advice => {
                true
            }
            Self::WithinTwo | Self::AfterTwo => n <= 26,
            Self::WithinThree => n <= 13,
            Self::WithinTwoAndLine => n == GAME_FROM_326154.hand.len(),
        }
    }

    /// What it does, in a few words.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Perfect => "a shortest game",
            Self::MostHome => "bring most cards home, else move at random",
            Self::LowerScore => "lower the simple score most, else move at random",
            Self::AfterOne => "the lowest simple score after one move",
            Self::Advice => "the five lines of advice, with no looking ahead",
            Self::WithinTwo => "the lowest simple score within two moves",
            Self::WithinTwoAndLine => "the same, with the game from 326154 learnt by heart",
            Self::AfterTwo => "the lowest simple score after exactly two moves",
            Self::WithinThree => "the lowest simple score within three moves",
        }
    }

    /// Who plays it. Perfect play has no such player: it is the solver's.
    pub(super) fn player(self) -> Option<Player> {
        let simple = |look_ahead| Player {
            score: Score::Simple,
            look_ahead,
            ties: Ties::Leftmost,
            learnt: None,
        };
        let with_dice = |score| Player {
            score,
            look_ahead: LookAhead::After(1),
            ties: Ties::Random,
            learnt: None,
        };
        match self {
            Self::Perfect => None,
            Self::MostHome => Some(with_dice(Score::Misplaced)),
            Self::LowerScore => Some(with_dice(Score::Simple)),
            Self::AfterOne => Some(simple(LookAhead::After(1))),
            Self::Advice => Some(ADVISED_PLAYER),
            Self::WithinTwo => Some(simple(LookAhead::Within(2))),
            Self::WithinTwoAndLine => Some(Player {
                learnt: Some(GAME_FROM_326154),
                ..simple(LookAhead::Within(2))
            }),
            Self::AfterTwo => Some(simple(LookAhead::After(2))),
            Self::WithinThree => Some(simple(LookAhead::Within(3))),
        }
    }
}

/// Refuses a hand that is too large for rules of thumb.
pub(super) fn require_cards(n: usize) -> Result<()> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "rules of thumb are played with up to {MAX_CARDS} cards, not {n}"
        )));
    }
    Ok(())
}
