//! `seesaw play`: the game at a plain prompt.

mod table;

use seesaw_swap::game::deal::Dealer;
use seesaw_swap::game::play::Game;
use seesaw_swap::{Hand, Job};

use self::table::Table;
use crate::args::{Choice, Resources, RuleFlag};
use crate::failure::Outcome;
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
    choice: Choice,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (rule, job) = (&self.rule.rule, self.resources.job());
        let text = self.hand.join(" ");
        // No hand that can be played has fewer than three digits.
        let cards = text.parse().ok().filter(|_| text.len() < 3);
        let given = (!text.is_empty() && cards.is_none())
            .then(|| self.reading.hand(&text))
            .transpose()?;
        let dealer = Dealer::new(
            given
                .as_ref()
                .map(Hand::len)
                .or(cards)
                .unwrap_or(self.cards),
            rule,
            &job,
        )?;
        let mut deck = Deck {
            dealer,
            choice: self.choice,
            seed: None,
            dealt: 0,
        };
        let hand = given.map_or_else(|| deck.next(&job), Ok)?;
        Table::new(Game::new(hand, rule)?, deck, job, out).play()
    }
}

/// The deals of one seed, in turn.
struct Deck {
    dealer: Dealer,
    choice: Choice,
    /// Chosen at the first deal.
    seed: Option<u64>,
    dealt: u64,
}

impl Deck {
    fn next(&mut self, job: &Job) -> Outcome<Hand> {
        let seed = *self.seed.get_or_insert_with(|| self.choice.seed.or_new());
        let deal = self
            .dealer
            .deal(self.choice.pick(), seed, self.dealt, job)?;
        self.dealt += 1;
        Ok(deal.hand)
    }
}
