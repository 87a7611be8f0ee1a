//! Every strategy on the same hands.

use serde::Serialize;
use strum::VariantArray;

use super::catalogue::{Strategy, require_cards};
use crate::game::deal::{Dice, shuffled};
use crate::hand::lex::factorial;
use crate::solve::Solver;
use crate::{Error, Hand, Job, Result, Rule};

/// The most cards for which every hand can be played.
pub const MAX_CARDS_FOR_ALL: usize = 10;
/// The most hands in a sample.
const MAX_SAMPLE: u64 = 10_000_000;

/// Perfect play gives up on a proof after this many hands, the same on every machine.
const SEARCH_NODES: u64 = 2_000_000;

/// The hands that are played between two reports of progress.
const BATCH: u64 = 512;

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
    /// The total length of its wins.
    #[serde(skip)]
    moves: u64,
}

impl Scorecard {
    /// Records a win in `moves` moves, on a hand that perfect play wins in `perfect_moves`.
    fn record_win(&mut self, moves: usize, perfect_moves: Option<usize>, brisk_moves: usize) {
        self.won += 1;
        if moves <= brisk_moves {
            self.won_briskly += 1;
        }
        if perfect_moves.is_some_and(|perfect_moves| moves <= perfect_moves) {
            self.won_perfectly += 1;
        }
        self.moves += moves as u64;
        self.worst = self.worst.max(Some(moves));
        self.mean = Some(self.moves as f64 / self.won as f64);
    }
}

/// How one hand went.
struct Outcome {
    /// The length of the solver's game, if the hand can be won.
    perfect_moves: Option<usize>,
    /// Whether the solver has a game that it could not prove shortest.
    is_unproved: bool,
    /// For each strategy, the length of its game if it won.
    lengths: Vec<Option<usize>>,
}

impl Comparison {
    fn record(&mut self, outcome: &Outcome) {
        if outcome.is_unproved {
            self.unproved += 1;
        }
        for (scorecard, &length) in self.strategies.iter_mut().zip(&outcome.lengths) {
            if let Some(moves) = length {
                scorecard.record_win(moves, outcome.perfect_moves, self.brisk_moves);
            }
        }
    }
}

/// Plays every strategy on all hands of `n` cards, or on a `sample` of that many seeded deals.
///
/// ```
/// use seesaw_swap::Job;
/// use seesaw_swap::game::strategy::compare;
///
/// let six = compare(6, None, 1, &Job::new())?;
/// assert!(six.strategies.iter().any(|card| card.name == "table" && card.won == 720));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn compare(n: usize, sample: Option<u64>, seed: u64, job: &Job) -> Result<Comparison> {
    require_cards(n)?;
    let hands = hands_to_play(n, sample)?;
    let mut strategies = Strategy::VARIANTS.to_vec();
    strategies.retain(|strategy| strategy.is_tried_with(n));
    let blank_scorecard = |&strategy: &Strategy| Scorecard {
        name: strategy.into(),
        description: strategy.description(),
        ..Scorecard::default()
    };
    let mut comparison = Comparison {
        n,
        hands,
        sampled: sample.is_some(),
        seed,
        unproved: 0,
        brisk_moves: 20.max(2 * n),
        strategies: strategies.iter().map(blank_scorecard).collect(),
    };

    let solver = Solver::new(&Rule::seesaw());
    let share = job.share().with_node_limit(SEARCH_NODES);
    for first in (0..hands).step_by(BATCH as usize) {
        job.step("playing", first, hands);
        let batch = BATCH.min(hands - first) as usize;
        let outcomes = job.map(0..batch, |offset| {
            let index = first + offset as u64;
            let hand = match sample {
                Some(_) => shuffled(n, seed, index),
                None => Hand::at_index(n, index),
            };
            // The complement of the seed keeps these dice apart from those that dealt the hand.
            let dice = Dice::new(!seed, index);
            play_hand(&hand, &strategies, dice, &solver, &share)
        })?;
        for outcome in &outcomes {
            comparison.record(outcome);
        }
    }
    Ok(comparison)
}

/// The number of hands in a comparison, if it is within the limits.
fn hands_to_play(n: usize, sample: Option<u64>) -> Result<u64> {
    match sample {
        Some(hands @ 1..=MAX_SAMPLE) => Ok(hands),
        Some(hands) => Err(Error::Limit(format!(
            "a sample has 1 to {MAX_SAMPLE} hands, not {hands}"
        ))),
        None if n <= MAX_CARDS_FOR_ALL => Ok(factorial(n)),
        None => Err(Error::Limit(format!(
            "all hands are played for up to {MAX_CARDS_FOR_ALL} cards; take a sample of {n}"
        ))),
    }
}

/// Plays one hand by each strategy in turn. Those that move at random share the dice.
fn play_hand(
    hand: &Hand,
    strategies: &[Strategy],
    mut dice: Dice,
    solver: &Solver,
    job: &Job,
) -> Result<Outcome> {
    let perfect = solver.solve(hand, job)?;
    let mut lengths = Vec::with_capacity(strategies.len());
    for strategy in strategies {
        lengths.push(match strategy.player() {
            Some(player) => player.play(hand.zero_based(), &mut dice),
            None => perfect.length,
        });
    }
    Ok(Outcome {
        perfect_moves: perfect.length,
        is_unproved: perfect.length.is_some() && !perfect.optimal,
        lengths,
    })
}

/// How many deals of `n` cards to play when no number is asked for, or `None` for every hand.
pub fn usual_sample(n: usize) -> Option<u64> {
    const MOST_CARDS_PLAYED_IN_FULL: usize = 8;
    const DEALS: u64 = 1000;
    if n > MOST_CARDS_PLAYED_IN_FULL {
        Some(DEALS)
    } else {
        None
    }
}
