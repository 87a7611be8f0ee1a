//! Every strategy on the same hands.

use serde::Serialize;

use super::{STRATEGIES, Strategy, require_cards};
use crate::game::deal::{Dice, shuffled};
use crate::hand::rank::factorial;
use crate::solve::Solver;
use crate::{Error, Hand, Job, Result, Rule};

/// The most cards for which every hand can be played.
pub const MAX_CARDS_FOR_ALL: usize = 10;
/// The most hands in a sample.
const MAX_SAMPLE: u64 = 10_000_000;

/// Perfect play gives up on a proof after this many hands, the same on every machine.
const SEARCH_NODES: u64 = 2_000_000;

/// How each strategy did on the same hands.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The number of cards.
    pub n: usize,
    /// The number of hands played.
    pub hands: u64,
    /// Whether they are a sample, and not every hand once.
    pub sampled: bool,
    /// The seed of the sample, and of the strategies that move at random.
    pub seed: u64,
    /// The hands for which perfect play has a game that is not proved shortest.
    pub unproved: u64,
    /// The most moves that count as winning briskly: 20, or twice the cards if that is more.
    pub brisk_moves: usize,
    /// Perfect play, and then each rule of thumb.
    pub strategies: Vec<Scorecard>,
}

/// How one strategy did. It loses by a loop, by a dead end, or by playing 2,000 moves.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scorecard {
    /// A short name.
    pub name: &'static str,
    /// What it does.
    pub description: &'static str,
    /// The hands that it won.
    pub won: u64,
    /// The hands that it won within [`Comparison::brisk_moves`].
    pub won_briskly: u64,
    /// The hands that it won in no more moves than perfect play.
    pub won_perfectly: u64,
    /// The mean length of its wins.
    pub mean: Option<f64>,
    /// The length of its longest win.
    pub worst: Option<usize>,
    #[serde(skip)]
    moves: u64,
}

impl Scorecard {
    fn record(&mut self, length: Option<usize>, perfect: Option<usize>, brisk_moves: usize) {
        let Some(moves) = length else { return };
        self.won += 1;
        self.won_briskly += u64::from(moves <= brisk_moves);
        self.won_perfectly += u64::from(length <= perfect);
        self.moves += moves as u64;
        self.worst = self.worst.max(length);
        self.mean = Some(self.moves as f64 / self.won as f64);
    }
}

/// Plays every strategy on all hands of `n` cards, or on a `sample` of that many seeded deals.
///
/// ```
/// use seesaw_swap::{Job, game::strategy};
///
/// let six = strategy::compare(6, None, 1, &Job::new())?;
/// assert!(six.strategies.iter().any(|card| card.name == "table" && card.won == 720));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn compare(n: usize, sample: Option<u64>, seed: u64, job: &Job) -> Result<Comparison> {
    require_cards(n)?;
    let hands = match sample {
        Some(hands @ 1..=MAX_SAMPLE) => hands,
        Some(hands) => {
            return Err(Error::Limit(format!(
                "a sample has 1 to {MAX_SAMPLE} hands, not {hands}"
            )));
        }
        None if n <= MAX_CARDS_FOR_ALL => factorial(n),
        None => {
            let limit = format!(
                "all hands are played for up to {MAX_CARDS_FOR_ALL} cards; take a sample of {n}"
            );
            return Err(Error::Limit(limit));
        }
    };
    let strategies: Vec<&Strategy> = STRATEGIES
        .iter()
        .filter(|strategy| strategy.cards.contains(&n))
        .collect();
    let names = strategies
        .iter()
        .map(|strategy| (strategy.name, strategy.description));
    let cards = [("perfect", "a shortest game")].into_iter().chain(names);
    let cards = cards.map(|(name, description)| Scorecard {
        name,
        description,
        ..Scorecard::default()
    });
    let (sampled, brisk_moves) = (sample.is_some(), 20.max(2 * n));
    let mut total = Comparison {
        n,
        hands,
        sampled,
        seed,
        unproved: 0,
        brisk_moves,
        strategies: cards.collect(),
    };

    let (solver, share) = (
        Solver::new(&Rule::seesaw()),
        job.share().with_node_limit(SEARCH_NODES),
    );
    let play = |index: u64| {
        let hand = if sampled {
            shuffled(n, seed, index)
        } else {
            Hand::numbered(n, index)
        };
        let perfect = solver.solve(&hand, &share)?;
        // The complement keeps these dice apart from those that dealt the hand.
        let mut dice = Dice::new(!seed, index);
        let lengths = strategies
            .iter()
            .map(|strategy| strategy.thumb.play(hand.zero_based(), &mut dice));
        let lengths: Vec<Option<usize>> = [perfect.length].into_iter().chain(lengths).collect();
        Ok((lengths, perfect.length.is_some() && !perfect.optimal))
    };
    const ROUND: usize = 512;
    for first in (0..hands).step_by(ROUND) {
        job.step("playing", first, hands);
        let round = 0..(hands - first).min(ROUND as u64) as usize;
        for (lengths, unproved) in job.map(round, |offset| play(first + offset as u64))? {
            total.unproved += u64::from(unproved);
            for (card, &length) in total.strategies.iter_mut().zip(&lengths) {
                card.record(length, lengths[0], brisk_moves);
            }
        }
    }
    Ok(total)
}
