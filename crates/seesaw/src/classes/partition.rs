//! All the classes of n cards, by name.

use std::sync::{Arc, OnceLock};

use super::effort::{Effort, PIECE, pieces};
use super::induction::Tower;
use super::level::{Level, Step};
use super::sweep::Sweep;
use super::table::Table;
use super::{Class, Members, Method, members, require_cards};
use crate::hand::lex;
use crate::rule::{Setting, Symmetry};
use crate::{Error, Hand, Job, Result, Rule};

/// The classes of n cards, labelled from 0 in the order of their least members. Clones share their tables.
///
/// ```
/// use seesaw_swap::classes::Partition;
/// use seesaw_swap::{Job, Rule};
///
/// let islands = Partition::new(5, &Rule::seesaw(), &Job::new())?;
/// let sizes: Vec<String> = islands.classes().map(|class| class.size.to_string()).collect();
/// assert_eq!(sizes, ["24", "16", "80"]);
/// assert_eq!(islands.label(&"54321".parse()?)?, 0);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Clone)]
pub struct Partition(pub(super) Arc<Tables>);

pub(super) struct Tables {
    pub(super) n: usize,
    /// The levels for 0 to n cards; or after a sweep the last alone, whose nodes are the hands' numbers.
    pub(super) levels: Vec<Level>,
    /// For each level, the least node of each class.
    pub(super) firsts: Vec<Vec<usize>>,
    /// For each level, the next node of each node's class, or 0. Only a listing of members needs them.
    pub(super) nexts: OnceLock<Vec<Table>>,
    /// Set when the levels are about inverse hands.
    pub(super) inverse: Option<Inverse>,
}

/// How the classes of inverse hands are labelled.
pub(super) struct Inverse {
    /// By label: the least member, and the class in the top level.
    pub(super) classes: Vec<(Hand, usize)>,
    labels: Vec<usize>,
}

impl Partition {
    /// Finds the classes, by induction where that is sound and by a sweep elsewhere.
    pub fn new(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        Self::with_effort(n, rule, Effort::new(job))
    }

    pub(super) fn with_effort(n: usize, rule: &Rule, effort: Effort) -> Result<Self> {
        require_cards(n)?;
        let inverse = Symmetry::Inverse
            .of_rule(rule)
            .filter(|_| rule.setting() == Setting::AdjacentValues);
        let levels = match rule.setting() {
            _ if n == 0 => vec![Level::ground()],
            Setting::DoublyAdjacent | Setting::Dashed => vec![Sweep::new(rule, n).level(effort)?],
            _ => climb(inverse.as_ref().unwrap_or(rule), n, effort)?,
        };
        let mut tables = Tables {
            n,
            levels,
            firsts: Vec::new(),
            nexts: OnceLock::new(),
            inverse: None,
        };
        effort.require(tables.bytes(), || {
            format!("naming the classes of {n} cards")
        })?;
        tables.firsts = tables
            .levels
            .iter()
            .map(|level| firsts(level, effort))
            .collect::<Result<_>>()?;
        if inverse.is_some() {
            tables.inverse = Some(Inverse::new(&tables, effort)?);
        }
        Ok(Self(Arc::new(tables)))
    }

    /// The number of cards.
    pub fn n(&self) -> usize {
        self.0.n
    }

    /// The number of classes.
    #[expect(clippy::len_without_is_empty, reason = "there is always a class")]
    pub fn len(&self) -> usize {
        self.0.top().classes
    }

    /// The label of a hand's class. That of the sorted hand is 0.
    pub fn label(&self, hand: &Hand) -> Result<usize> {
        if hand.len() != self.0.n {
            return Err(Error::Invalid(format!(
                "these are the classes of {} cards, not {}",
                self.0.n,
                hand.len()
            )));
        }
        Ok(match &self.0.inverse {
            Some(inverse) => inverse.labels[self.0.class_of(hand.inverse().zero_based())],
            None => self.0.class_of(hand.zero_based()),
        })
    }

    /// The labels of many hands, on all the job's threads.
    pub fn labels(&self, hands: &[Hand], job: &Job) -> Result<Vec<usize>> {
        let label_all = |hands: &[Hand]| {
            hands
                .iter()
                .map(|hand| self.label(hand))
                .collect::<Result<Vec<_>>>()
        };
        Ok(job.map(hands.chunks(PIECE), label_all)?.concat())
    }

    /// The class with this label.
    pub fn class(&self, label: usize) -> Option<Class> {
        (label < self.len()).then(|| self.at(label))
    }

    /// Every class, in the order of the labels.
    pub fn classes(&self) -> impl ExactSizeIterator<Item = Class> + Send + Sync + use<> {
        let own = self.clone();
        (0..self.len()).map(move |label| own.at(label))
    }

    /// The hands of the class with this label, in lexicographic order.
    pub fn members(&self, label: usize, job: &Job) -> Result<Members> {
        members::of(&self.0, label, Effort::new(job))
    }

    pub(super) fn at(&self, label: usize) -> Class {
        Class {
            least: self.least(label),
            size: self.0.top().sizes.get(self.0.class_with(label)),
        }
    }

    pub(super) fn least(&self, label: usize) -> Hand {
        match &self.0.inverse {
            Some(inverse) => inverse.classes[label].0.clone(),
            None if self.0.is_swept() => Hand::at_index(self.0.n, self.0.firsts[0][label] as u64),
            None => {
                let mut class = label;
                members::from_lower_counts(
                    self.0.levels.iter().zip(&self.0.firsts).skip(1).rev().map(
                        |(level, firsts)| {
                            let node = firsts[class];
                            class = node % level.below;
                            node / level.below
                        },
                    ),
                )
            }
        }
    }
}

impl Tables {
    pub(super) fn top(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    pub(super) fn is_swept(&self) -> bool {
        self.levels.len() <= self.n
    }

    pub(super) fn bytes(&self) -> u64 {
        self.levels
            .iter()
            .map(|level| level.bytes() + 8 * level.classes as u64)
            .sum()
    }

    /// The class in the top level that has this label.
    pub(super) fn class_with(&self, label: usize) -> usize {
        self.inverse
            .as_ref()
            .map_or(label, |inverse| inverse.classes[label].1)
    }

    /// Follows the tables from the last card to the first.
    fn class_of(&self, cards: &[u32]) -> usize {
        if self.is_swept() {
            return self.top().table.get(lex::lex_index(cards) as usize);
        }
        self.levels[1..].iter().fold(0, |class, level| {
            let tail = &cards[self.n - level.n..];
            level
                .table
                .get(level.start(0, tail.iter().filter(|&&card| card < tail[0]).count()) + class)
        })
    }
}

/// Every level up to `n`, by whichever induction is the quicker.
fn climb(rule: &Rule, n: usize, effort: Effort) -> Result<Vec<Level>> {
    let mut tower = Tower::new(rule.clone(), Method::Induction);
    while tower.top().n < n {
        if tower.is_better_from_the_ends() {
            tower.restart(Method::Ends);
        }
        tower.grow(None, effort)?;
    }
    Ok(tower.levels)
}

fn firsts(level: &Level, effort: Effort) -> Result<Vec<usize>> {
    let mut firsts = Vec::with_capacity(level.classes);
    for piece in pieces(level.n * level.below) {
        effort.check()?;
        for node in piece {
            if level.table.get(node) == firsts.len() {
                firsts.push(node);
            }
        }
    }
    Ok(firsts)
}

impl Inverse {
    /// A node here is the place of the lowest card and the class of the others, and putting that card in a
    /// given place keeps hands in order. So each level's least members follow from those below.
    fn new(tables: &Tables, effort: Effort) -> Result<Self> {
        let needs = tables.bytes() + 2 * tables.top().classes as u64 * (48 + 4 * tables.n as u64);
        effort.require(needs, || {
            format!("naming the classes of {} cards", tables.n)
        })?;
        let mut least = vec![Vec::<u32>::new()];
        for level in &tables.levels[1..] {
            let mut above = vec![Vec::new(); level.classes];
            for node in 0..level.n * level.below {
                if node.is_multiple_of(PIECE) {
                    effort.check()?;
                }
                let (left, right) = least[node % level.below].split_at(node / level.below);
                let hand = left
                    .iter()
                    .map(|card| card + 1)
                    .chain([0])
                    .chain(right.iter().map(|card| card + 1));
                let best = &mut above[level.table.get(node)];
                if best.is_empty() || hand.clone().lt(best.iter().copied()) {
                    *best = hand.collect();
                }
            }
            least = above;
        }
        let mut classes: Vec<_> = least
            .into_iter()
            .map(|cards| Hand::from_zero_based(&cards))
            .zip(0..)
            .collect();
        classes.sort_unstable();
        let mut labels = vec![0; classes.len()];
        classes
            .iter()
            .enumerate()
            .for_each(|(label, &(_, class))| labels[class] = label);
        Ok(Self { classes, labels })
    }
}
