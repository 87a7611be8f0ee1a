//! A certificate that the checker has accepted, and what follows from it.

use std::sync::Arc;

use super::certificate::{Certificate, Flaw};
use super::{checker, normal_form, row};
use crate::classes::order::Order;
use crate::classes::reduction::Reduction;
use crate::classes::running::RunningJob;
use crate::{Error, Hand, Job, Move, Result, Rule};

/// The fact that, for every n, each class under a rule has exactly one hand that avoids some patterns.
/// That hand is the *normal form* of the class, and its least member in the theorem's [`Order`].
///
/// The only way to make one is to pass the checker. [`forms`](crate::classes::forms())
/// looks for one. Clones share their certificate.
///
/// ```
/// use seesaw_swap::classes::{self, OrderChoice};
/// use seesaw_swap::{Hand, Job};
///
/// let job = Job::new();
/// let forms = classes::forms(8, &"123=132 adjacent".parse()?, OrderChoice::Auto, &job)?;
/// let theorem = forms.theorem.expect("this rule has a complete system");
/// let basis: Vec<String> = theorem.reductions().map(|reduction| reduction.pattern.to_string()).collect();
/// assert_eq!(basis, ["123", "1324"]);
///
/// // There is a game between two hands just when they have the same normal form.
/// let normal_form = theorem.normal_form(&Hand::sorted(100), &job)?;
/// assert!(theorem.game(&normal_form, &Hand::sorted(100), &job)?.is_some());
/// assert!(theorem.game(&normal_form, &Hand::reversed(100), &job)?.is_none());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Theorem(Arc<Certificate>);

impl Theorem {
    /// The most cards in a pattern of a certificate.
    pub const MAX_PATTERN_CARDS: usize = row::MAX_CARDS;

    /// Runs the checker. The inner result is its verdict, and an outer error means that it gave none.
    pub fn check(certificate: Certificate, job: &Job) -> Result<Result<Self, Flaw>> {
        Self::check_within(certificate, RunningJob::start(job))
    }

    pub(super) fn check_within(
        certificate: Certificate,
        job: RunningJob,
    ) -> Result<Result<Self, Flaw>> {
        Certificate::require_version(certificate.version)?;
        for derived in &certificate.reductions {
            let cards = derived.reduction.pattern.len();
            if cards > Self::MAX_PATTERN_CARDS {
                return Err(Error::Limit(format!(
                    "a certificate's patterns have at most {} cards, not {cards}",
                    Self::MAX_PATTERN_CARDS
                )));
            }
        }
        match checker::find_flaw(&certificate, job)? {
            Some(flaw) => Ok(Err(flaw)),
            None => Ok(Ok(Self(Arc::new(certificate)))),
        }
    }

    /// The proof, for another program to check.
    pub fn certificate(&self) -> &Certificate {
        &self.0
    }

    /// The rule that it is about.
    pub fn rule(&self) -> &Rule {
        &self.0.rule
    }

    /// The order in which each normal form is the least of its class.
    pub fn order(&self) -> Order {
        self.0.order
    }

    /// The patterns that normal forms avoid, each with its replacement.
    pub fn reductions(&self) -> impl ExactSizeIterator<Item = &Reduction> + Clone {
        self.0.reductions.iter().map(|derived| &derived.reduction)
    }

    /// The one hand of this hand's class that avoids the patterns.
    pub fn normal_form(&self, hand: &Hand, job: &Job) -> Result<Hand> {
        self.normal_form_within(hand, RunningJob::start(job))
    }

    pub(in crate::classes) fn normal_form_within(
        &self,
        hand: &Hand,
        job: RunningJob,
    ) -> Result<Hand> {
        normal_form::rewrite(hand, &self.0, job, |_| Ok(()))
    }

    /// A game from one hand to the other, if there is one. It goes by way of their normal form, so it
    /// may be far from shortest.
    pub fn game(&self, from: &Hand, to: &Hand, job: &Job) -> Result<Option<Vec<Move>>> {
        if from == to {
            return Ok(Some(Vec::new()));
        }
        let job = RunningJob::start(job);
        if self.normal_form_within(from, job)? != self.normal_form_within(to, job)? {
            return Ok(None);
        }
        // A move of more than three cards keeps them on the heap, and a list may just have doubled.
        let move_bytes = 2 * size_of::<Move>() + self.rule().longest_pattern() * size_of::<u64>();
        let require_room = |moves: usize| {
            let needs = moves as u64 * move_bytes as u64;
            job.require(needs, || format!("a game of over {moves} moves"))
        };
        let mut game = Vec::new();
        normal_form::rewrite(from, &self.0, job, |step| {
            game.push(step.played);
            require_room(game.len())
        })?;
        let first_half = game.len();
        normal_form::rewrite(to, &self.0, job, |step| {
            game.push(step.undoing);
            require_room(game.len())
        })?;
        game[first_half..].reverse();
        Ok(Some(game))
    }
}
