//! Scoring rules as games.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::batch::{self, RuleResult};
use super::stop::Stop;
use super::symmetry_types::{Symmetries, symmetry_types};
use crate::hand::lex::{factorial, from_lex_index, lex_index};
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Result, Rule};

/// The most cards with which a rule is scored.
const MAX_CARDS: usize = 10;

/// The mean par that suits a person.
const GOOD_PAR: RangeInclusive<f64> = 4.0..=8.0;

/// The mean number of choices that suits a person.
const GOOD_CHOICES: RangeInclusive<f64> = 3.0..=10.0;

/// The hands that are played between two looks at the clock.
const HANDS_PER_CHECK: usize = 256;

/// How a rule plays. Each mean is over the hands that can be won and are not yet sorted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameScore {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The rules of the family that play the same, by a symmetry.
    pub symmetric: Vec<Rule>,
    /// The share of all hands that can be won.
    pub winnable: f64,
    /// The mean length of a shortest game.
    pub par: f64,
    /// The longest optimal game.
    pub longest: usize,
    /// The mean number of hands that one move can give.
    pub choices: f64,
    /// How often a move that leaves the most cards at home, chosen at random among such, is in no shortest game.
    pub greedy_wrong: f64,
    /// Whether every move swaps just two cards.
    pub swaps: bool,
    /// From 0 to 100, and a matter of taste: `winnable` times `greedy_wrong`, marked down in proportion as
    /// `par` lies outside 4 to 8 and `choices` outside 3 to 10.
    pub score: f64,
    /// Why there are no figures, if the rule ran out of memory or time.
    pub stopped: Option<Stop>,
}

impl GameScore {
    /// Scores one rule, by playing every winnable hand of `n` cards, up to 10.
    ///
    /// ```
    /// use seesaw_swap::explore::survey::GameScore;
    /// use seesaw_swap::{Job, Rule};
    ///
    /// let game = GameScore::new(6, &Rule::seesaw(), &Job::new())?;
    /// assert_eq!((game.winnable, game.longest), (1.0, 9));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn new(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        require_cards(n)?;
        let hands = factorial(n);
        let needs = DistanceTable::BYTES_PER_HAND * hands;
        job.require_memory(needs, || format!("scoring a rule with {n} cards"))?;
        let totals = play_every_winnable_hand(n, rule, job)?;

        let unsorted_hands = (totals.winnable_hands - 1).max(1) as f64;
        let winnable = totals.winnable_hands as f64 / hands as f64;
        let par = totals.par as f64 / unsorted_hands;
        let choices = totals.choices as f64 / unsorted_hands;
        let greedy_wrong = totals.greedy_wrong / unsorted_hands;
        let score = 100.0
            * winnable
            * greedy_wrong
            * suitability(par, GOOD_PAR)
            * suitability(choices, GOOD_CHOICES);
        Ok(Self {
            winnable,
            par,
            longest: totals.longest,
            choices,
            greedy_wrong,
            score,
            ..Self::unplayed(n, rule)
        })
    }

    /// The score of a rule, or the reason that it has none if it runs out of memory or time.
    fn new_or_stopped(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        match Self::new(n, rule, job) {
            Ok(score) => Ok(score),
            Err(error) => Ok(Self {
                stopped: Some(Stop::from_error(error, job)?),
                ..Self::unplayed(n, rule)
            }),
        }
    }

    /// What is known of a rule before any hand is played. The figures are zero.
    fn unplayed(n: usize, rule: &Rule) -> Self {
        Self {
            n,
            rule: rule.clone(),
            symmetric: Vec::new(),
            winnable: 0.0,
            par: 0.0,
            longest: 0,
            choices: 0.0,
            greedy_wrong: 0.0,
            swaps: every_move_is_a_swap(rule),
            score: 0.0,
            stopped: None,
        }
    }
}

impl RuleResult for GameScore {
    fn stopped(&self) -> Option<&Stop> {
        self.stopped.as_ref()
    }
}

/// Scores one rule of each symmetry type with `n` cards, and puts the best first.
pub fn games(n: usize, rules: &[Rule], job: &Job) -> Result<Vec<GameScore>> {
    require_cards(n)?;
    let types = symmetry_types(rules, Symmetries::KeepingSorted);
    let representatives: Vec<Rule> = types
        .iter()
        .map(|rules| rules.representative.clone())
        .collect();
    let what = format!("games of {n} cards");
    let mut games = batch::run(&representatives, &what, job, |rule, job| {
        GameScore::new_or_stopped(n, rule, job)
    })?;
    for (game, rules) in games.iter_mut().zip(types) {
        game.symmetric = rules.others;
    }
    games.sort_by(|a, b| b.score.total_cmp(&a.score));
    Ok(games)
}

fn require_cards(n: usize) -> Result<()> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "rules are scored as games with at most {MAX_CARDS} cards, not {n}"
        )));
    }
    Ok(())
}

/// 1 for a value in the `good` range, and less in proportion as it lies outside. For the range 4 to 8,
/// both 2 and 16 give a half.
fn suitability(value: f64, good: RangeInclusive<f64>) -> f64 {
    if value < *good.start() {
        value / good.start()
    } else if value > *good.end() {
        good.end() / value
    } else {
        1.0
    }
}

fn every_move_is_a_swap(rule: &Rule) -> bool {
    for part in rule.parts() {
        for from in part.patterns() {
            if part
                .patterns()
                .iter()
                .any(|to| cards_moved(from.cards(), to.cards()) > 2)
            {
                return false;
            }
        }
    }
    true
}

fn cards_moved(from: &Hand, to: &Hand) -> usize {
    from.cards().zip(to.cards()).filter(|(a, b)| a != b).count()
}

/// A hand that one move gives. The greatest of these are the greedy choices.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    cards_at_home: usize,
    /// The hand's lexicographic index.
    hand: usize,
}

impl Choice {
    fn new(cards: &[u8]) -> Self {
        let at_home = cards
            .iter()
            .zip(0..)
            .filter(|&(&card, place)| card == place);
        Self {
            cards_at_home: at_home.count(),
            hand: lex_index(cards) as usize,
        }
    }
}

/// Sums over the winnable hands. The sorted hand adds only to their number.
#[derive(Default)]
struct Totals {
    winnable_hands: usize,
    par: usize,
    longest: usize,
    choices: usize,
    greedy_wrong: f64,
}

impl Totals {
    /// Adds a hand whose `choices` are in order. The `table` must hold every hand nearer to sorted.
    fn add(&mut self, distance: usize, choices: &[Choice], table: &DistanceTable) {
        self.winnable_hands += 1;
        if distance == 0 {
            return;
        }
        self.par += distance;
        self.longest = self.longest.max(distance);
        self.choices += choices.len();

        let mut by_cards_at_home = choices.chunk_by(|a, b| a.cards_at_home == b.cards_at_home);
        if let Some(greedy) = by_cards_at_home.next_back() {
            let is_wrong = |choice: &&Choice| table.distance(choice.hand) != Some(distance - 1);
            let wrong = greedy.iter().filter(is_wrong).count();
            self.greedy_wrong += wrong as f64 / greedy.len() as f64;
        }
    }
}

/// Searches outwards from the sorted hand, and adds up each hand as it is reached.
fn play_every_winnable_hand(n: usize, rule: &Rule, job: &Job) -> Result<Totals> {
    let running = job.start();
    let mut totals = Totals::default();
    let mut cards = vec![0; n];
    let mut choices = Vec::new();
    DistanceTable::for_cards(n).search(0, |table, hand, neighbours| {
        if totals.winnable_hands.is_multiple_of(HANDS_PER_CHECK) {
            running.check()?;
        }
        from_lex_index(hand as u64, &mut cards);
        choices.clear();
        rule.for_each_neighbour(&cards, |next| choices.push(Choice::new(next)));
        choices.sort_unstable();
        choices.dedup();
        // The order in which hands are reached decides the last digits of `greedy_wrong`.
        neighbours.extend(choices.iter().map(|choice| choice.hand));
        let distance = table
            .distance(hand)
            .expect("the search has reached this hand");
        totals.add(distance, &choices, table);
        Ok(())
    })?;
    Ok(totals)
}
