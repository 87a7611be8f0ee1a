//! Carrying out a plan.
//!
//! The driver goes through every number of cards, whether or not it was asked about. So an induction
//! is begun with the smallest tables, and by the time that they grow large, the forecasts have its
//! figures to go by.

use super::plan::{Choice, Condition, plan};
use crate::classes::method::Method;
use crate::classes::methods::{Algorithm, Context};
use crate::classes::question::{FEW_CARDS, Question, require_cards};
use crate::growth::Growth;
use crate::job::{Fit, RunningJob, TooLarge, WORTH_A_NOTE};
use crate::rewriting::Theorem;
use crate::{Result, text};

/// The last cards of a hand may be harder than the others, so a forecast from them waits for more evidence.
const FEWEST_TELLING_BYTES_OF_A_HAND: u64 = 64_000_000;

/// A method that is at work, and how its memory has grown.
struct Working {
    method: Method,
    algorithm: Box<dyn Algorithm>,
    growth: Growth,
}

/// Answers one question, for one number of cards after another.
pub(in crate::classes) struct Driver<'a> {
    choices: Vec<Choice>,
    /// The methods that have not fitted, each with the memory that it had.
    too_large: Vec<(Method, u64)>,
    pub(in crate::classes) context: Context<'a>,
    job: &'a RunningJob<'a>,
    /// The method that is at work. Only it holds any tables.
    working: Option<Working>,
    /// The most cards that have been counted or prepared.
    reached: usize,
    /// The refusal to report if nothing fits, with the number of its choice.
    refusal: Option<(usize, TooLarge)>,
    /// The conditions that need not be looked at again.
    settled: Vec<(Condition, bool)>,
}

impl<'a> Driver<'a> {
    /// Plans the question. It is refused if it names a method that cannot answer it.
    pub(in crate::classes) fn new(question: Question<'a>, job: &'a RunningJob<'a>) -> Result<Self> {
        Ok(Self {
            choices: plan(&question, job.memory())?,
            too_large: Vec::new(),
            context: Context::new(question),
            job,
            working: None,
            reached: 0,
            refusal: None,
            settled: Vec::new(),
        })
    }

    /// Has `work` done on `n` cards by the best method that fits. `n` must rise from call to call.
    ///
    /// If none fits, the refusal says what the best of them needed, of those that had the most memory.
    pub(in crate::classes) fn run<T>(
        &mut self,
        n: usize,
        work: impl Fn(&mut dyn Algorithm, &mut Context, &RunningJob) -> Result<T>,
    ) -> Result<Fit<T>> {
        if let Err(refusal) = require_cards(n) {
            return Ok(Err(TooLarge(refusal)));
        }
        self.refusal = None;
        self.context.term = n;
        loop {
            while self.reached + 1 < n {
                self.reached += 1;
                let cards = self.reached;
                if let Some(choice) = self.choose(0, cards)? {
                    self.attempt(choice, cards, |method, context, job| {
                        method.prepare(cards, context, job)
                    })?;
                }
            }
            let Some(choice) = self.choose(0, n)? else {
                let (_, refusal) = self.refusal.take().expect("some choice has no conditions");
                return Ok(Err(refusal));
            };
            self.reached = n;
            if let Some(answer) = self.attempt(choice, n, &work)? {
                return Ok(Ok(answer));
            }
        }
    }

    /// What is left when nothing fits: a theorem by which to rewrite, or else the refusal.
    pub(in crate::classes) fn theorem_or(&mut self, refusal: TooLarge) -> Result<Theorem> {
        Ok(self.context.theorem(self.job)?.ok_or(refusal)?)
    }

    /// The result of `work` on `n` cards by the choice with this number. If it does not fit, the choice is
    /// dropped, since more cards would not fit either, and the next method begins from no cards.
    fn attempt<T>(
        &mut self,
        number: usize,
        n: usize,
        work: impl Fn(&mut dyn Algorithm, &mut Context, &RunningJob) -> Result<T>,
    ) -> Result<Option<T>> {
        self.job.check()?;
        let Choice { method, bytes, .. } = self.choices[number];
        let mut working = match self.working.take() {
            Some(working) if working.method == method => working,
            _ => Working {
                method,
                algorithm: method.algorithm(),
                growth: self.new_growth(),
            },
        };
        let term = self.context.term;
        let is_known = n == term && working.algorithm.knows_its_next_need();
        if !is_known && let Some(forecast) = working.growth.forecast(term) {
            let what = method.counting(term);
            if let Err(refusal) = forecast.require_memory(bytes, &what) {
                self.drop_choice(number, forecast.hopeless_limit(), TooLarge(refusal));
                return Ok(None);
            }
            if n == term && forecast.size >= WORTH_A_NOTE {
                let note = format!(
                    "{what} is forecast to need {} of memory, or more",
                    text::size(forecast.size)
                );
                self.job.original().note(&note);
            }
        }
        let algorithm = working.algorithm.as_mut();
        match self
            .job
            .attempt(bytes, |job| work(algorithm, &mut self.context, job))?
        {
            Ok(answer) => {
                working.growth.record(n, working.algorithm.bytes());
                self.working = Some(working);
                Ok(Some(answer))
            }
            Err(refusal) => {
                self.drop_choice(number, bytes, refusal);
                Ok(None)
            }
        }
    }

    fn new_growth(&self) -> Growth {
        if self.context.question.hands.is_empty() {
            Growth::of_memory()
        } else {
            Growth::new(FEWEST_TELLING_BYTES_OF_A_HAND)
        }
    }

    /// Notes that the method of the choice with this number does not fit in `too_little` bytes.
    fn drop_choice(&mut self, number: usize, too_little: u64, refusal: TooLarge) {
        let Choice { method, bytes, .. } = self.choices[number];
        let is_better = |&(kept, _): &(usize, TooLarge)| {
            let kept_bytes = self.choices[kept].bytes;
            bytes > kept_bytes || (bytes == kept_bytes && number < kept)
        };
        if self.refusal.as_ref().is_none_or(is_better) {
            self.refusal = Some((number, refusal));
        }
        self.too_large.push((method, too_little));
        self.reached = 0;
    }

    /// The number of the first choice, from `first` on, that may fit and whose conditions hold for `n` cards.
    fn choose(&mut self, first: usize, n: usize) -> Result<Option<usize>> {
        'choices: for number in first..self.choices.len() {
            let choice = self.choices[number].clone();
            let has_failed =
                |&(method, bytes): &(Method, u64)| method == choice.method && bytes >= choice.bytes;
            if self.too_large.iter().any(has_failed) {
                continue;
            }
            for condition in choice.conditions {
                if !self.holds(condition, number, n)? {
                    continue 'choices;
                }
            }
            return Ok(Some(number));
        }
        Ok(None)
    }

    /// Whether a condition of the choice with this number holds for `n` cards.
    fn holds(&mut self, condition: Condition, number: usize, n: usize) -> Result<bool> {
        if let Some(&(_, verdict)) = self.settled.iter().find(|(known, _)| *known == condition) {
            return Ok(verdict);
        }
        let job = self.job;
        let verdict = match condition {
            Condition::ManyCards => n > FEW_CARDS,
            Condition::TermsLeft(terms) => n + terms <= self.context.question.last,
            Condition::Suits(method) => {
                method
                    .algorithm()
                    .suits_the_rule(n, &mut self.context, job)?
            }
            Condition::Unsuited(method) => {
                return Ok(!self.settled.contains(&(Condition::Suits(method), true)));
            }
            Condition::NextIsSlow(_) => match self.choose(number + 1, n)? {
                Some(next) => !self.choices[next]
                    .method
                    .algorithm()
                    .is_quick(n, &self.context),
                None => true,
            },
            Condition::Hopeless(method, bytes) => {
                method
                    .algorithm()
                    .is_hopeless(bytes, &mut self.context, job)?
            }
            Condition::NoTheorem => self.context.theorem(job)?.is_none(),
            Condition::WorthTrying(method) => {
                let hopeless = Condition::Hopeless(method, job.memory());
                self.context.theorem(job)?.is_none() || !self.holds(hopeless, number, n)?
            }
        };
        // A forecast of the last term takes time, and more cards cannot change it.
        if verdict || matches!(condition, Condition::Hopeless(..)) {
            self.settled.push((condition, verdict));
        }
        Ok(verdict)
    }
}
