//! The avoiders of one set of patterns, by the counter and in the direction that suit them.

use num_bigint::BigUint;

use super::automaton::Automaton;
use super::card_table::CardTable;
use super::direction::Direction;
use crate::growth::Growth;
use crate::job::{Fit, RunningJob, TooLarge, WORTH_A_NOTE};
use crate::rule::Pattern;
use crate::{Error, Result, text};

/// A table that grows by less than this factor a card is not announced term after term.
const GROWTH_WORTH_A_NOTE: f64 = 1.2;

/// Up to this many cards any direction will do, and little can be told of which is best.
const FEW_CARDS: usize = 9;

/// A direction leaves the trial when it has taken this many steps, which is some hundredths of a second.
const TRIAL_STEPS: u64 = 1_000_000;

/// Past a few cards, it also leaves when it has taken this many times the steps of the best.
const MOST_TIMES_THE_BEST: u64 = 3;

/// Counts the avoiders of one set of patterns, for one number of cards after another.
pub(crate) struct AvoiderTable {
    counter: Counter,
    /// The number of avoiders of each number of cards so far.
    terms: Vec<BigUint>,
    /// The work that they have taken.
    steps: u64,
    bytes_before_last_term: u64,
    growth: Growth,
}

enum Counter {
    Slots(Box<Automaton>),
    Cards(CardTable),
}

impl AvoiderTable {
    /// A table for up to about `last` cards.
    ///
    /// All the directions count side by side until one is left, or until they have come half way.
    pub(crate) fn new(patterns: &[Pattern], last: usize, job: &RunningJob) -> Result<Self> {
        let mut tables: Vec<Self> = counters(patterns).into_iter().map(Self::of).collect();
        let share = job.within(job.memory() / (2 * tables.len() as u64));
        let mut n = 0;
        while tables.len() > 1 && last > FEW_CARDS && n < FEW_CARDS.max(last / 2) {
            n += 1;
            for table in &mut tables {
                if table.count(n, &share)?.is_err() {
                    table.steps += TRIAL_STEPS;
                }
            }
            tables.sort_by_key(|table| table.steps);
            let mut most_steps = TRIAL_STEPS;
            if n >= FEW_CARDS {
                most_steps = most_steps.min(MOST_TIMES_THE_BEST * tables[0].steps);
            }
            let staying = tables.partition_point(|table| table.steps < most_steps);
            tables.truncate(staying.max(1));
        }
        Ok(tables.swap_remove(0))
    }

    fn of(counter: Counter) -> Self {
        Self {
            counter,
            terms: vec![1u32.into()],
            steps: 0,
            bytes_before_last_term: 0,
            growth: Growth::of_memory(),
        }
    }

    /// The memory in use.
    pub(crate) fn bytes(&self) -> u64 {
        match &self.counter {
            Counter::Slots(automaton) => automaton.bytes(),
            Counter::Cards(table) => table.bytes(),
        }
    }

    /// The number of avoiders of `n` cards, unless the table outgrows the job's memory or is forecast
    /// to. It can then go on from where it was, in more memory.
    pub(crate) fn count(&mut self, n: usize, job: &RunningJob) -> Result<Fit<BigUint>> {
        while self.terms.len() <= n {
            if let Some(forecast) = self.growth.forecast(n)
                && let Err(refusal) = forecast.require_memory(job.memory(), &counting(n))
            {
                return Ok(Err(TooLarge(refusal)));
            }
            self.announce_next_term(job);
            self.bytes_before_last_term = self.bytes();
            let piece = job.piece();
            let term = match &mut self.counter {
                Counter::Slots(automaton) => automaton.next_term(&piece)?,
                Counter::Cards(table) => table.next_term(&piece)?,
            };
            self.steps += piece.steps();
            match term {
                Some(term) => self.terms.push(term),
                None => return Ok(Err(self.refusal(job))),
            }
            self.growth.record(self.terms.len() - 1, self.bytes());
        }
        Ok(Ok(self.terms[n].clone()))
    }

    /// Tells the user what the next term will need if that is much, supposing that the table grows by
    /// the same factor as it did for the last.
    fn announce_next_term(&self, job: &RunningJob) {
        let bytes = self.bytes() as f64;
        let growth = bytes / self.bytes_before_last_term.max(1) as f64;
        let needs = (bytes * growth) as u64;
        if needs >= WORTH_A_NOTE && growth >= GROWTH_WORTH_A_NOTE && needs <= job.memory() {
            let counting = counting(self.terms.len());
            let note = format!("{counting} needs about {} of memory", text::size(needs));
            job.original().note(&note);
        }
    }

    /// What to say when the table has outgrown the memory.
    fn refusal(&self, job: &RunningJob) -> TooLarge {
        // How many more states there are cannot be known without finding them.
        let states = text::grouped(match &self.counter {
            Counter::Slots(automaton) => automaton.states(),
            Counter::Cards(table) => table.states(),
        });
        let counting = counting(self.terms.len());
        let what = format!("{counting} takes over {states} states; a table of twice as many");
        TooLarge(Error::outgrown(what, job.memory()))
    }
}

/// The work on `n` cards, for a message.
fn counting(n: usize) -> String {
    format!("counting {} by avoiders", text::count(n, "card"))
}

/// A counter for each direction that is worth a trial.
fn counters(patterns: &[Pattern]) -> Vec<Counter> {
    let images = Direction::images(patterns);
    let mut counters = Vec::new();
    if !patterns.iter().all(Pattern::is_classical) {
        for (_, image) in &images {
            if image.iter().all(Pattern::has_free_ranks) {
                counters.push(Counter::Cards(CardTable::new(image)));
            }
        }
    }
    if counters.is_empty() {
        for (_, image) in &images {
            counters.push(Counter::Slots(Box::new(Automaton::new(image))));
        }
    }
    counters
}
