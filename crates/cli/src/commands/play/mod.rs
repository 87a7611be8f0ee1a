//! `seesaw play`: the game at a plain prompt.

mod deck;
mod prompt;

use seesaw_swap::game::deal::Dealer;
use seesaw_swap::game::play::Game;

use self::deck::Deck;
use self::prompt::Prompt;
use crate::failure::Outcome;
use crate::flags::{DealFlags, Resources, RuleFlag};
use crate::hands::ReadingFlags;
use crate::output::Output;

/// Play at a prompt in the terminal, with undo, hints and a review
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw play
  seesaw play 314652
  seesaw play 9 --difficulty hard")]
pub struct Args {
    /// The hand to start with, or a number of cards to deal [default: a new deal]
    #[arg(conflicts_with = "cards")]
    hand: Vec<String>,
    /// The number of cards to deal
    #[arg(long, short = 'n', default_value_t = 7, value_name = "N")]
    cards: usize,
    #[command(flatten)]
    dealing: DealFlags,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let text = self.hand.join(" ");
        let mut cards = self.cards;
        let mut given_hand = None;
        // No hand that can be played has fewer than three digits, so a shorter number counts cards.
        if text.len() < 3
            && let Ok(number) = text.parse()
        {
            cards = number;
        } else if !text.is_empty() {
            let hand = self.reading.hand(&text)?;
            cards = hand.len();
            given_hand = Some(hand);
        }

        let rule = &self.rule.rule;
        let job = self.resources.job();
        let mut deck = Deck::new(Dealer::new(cards, rule, &job)?, self.dealing);
        let hand = match given_hand {
            Some(hand) => hand,
            None => deck.next(&job)?,
        };
        Prompt::new(Game::new(hand, rule)?, deck, job, out).play()
    }
}
