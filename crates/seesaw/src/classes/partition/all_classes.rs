//! All the classes of n cards, by name.

use std::fmt;
use std::sync::Arc;

use crate::classes::class::Class;
use crate::classes::count::Count;
use crate::classes::planner::Driver;
use crate::classes::question::{Goal, Question};
use crate::classes::tables::{Labelling, Members};
use crate::job::{PIECE, RunningJob};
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
pub struct Partition(Arc<Labelling>);

/// The tables behind a [`Partition`].
pub(in crate::classes) fn labelling(n: usize, rule: &Rule, job: &RunningJob) -> Result<Labelling> {
    let mut driver = Driver::new(Question::new(Goal::Partition, n, rule, &[]), job)?;
    Ok(driver.run(n, |method, context, job| method.label(context, job))??)
}

impl Partition {
    /// Finds the classes, by induction where that is sound and by a sweep elsewhere.
    pub fn new(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        Ok(Self(Arc::new(labelling(n, rule, &job.start())?)))
    }

    /// The figures of these classes, which are those of `rule`.
    pub(in crate::classes) fn count(&self, rule: &Rule, with_sizes: bool) -> Count {
        self.0.top().count(rule, self.0.method, with_sizes)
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
        if hand.len() != self.n() {
            return Err(Error::Invalid(format!(
                "these are the classes of {} cards, not {}",
                self.n(),
                hand.len()
            )));
        }
        Ok(self.0.label(hand))
    }

    /// The class with this label.
    pub fn class(&self, label: usize) -> Option<Class> {
        if label >= self.len() {
            return None;
        }
        Some(self.0.class(label))
    }

    /// Every class, in the order of the labels.
    pub fn classes(&self) -> impl ExactSizeIterator<Item = Class> + Send + Sync + use<> {
        let labelling = Arc::clone(&self.0);
        (0..self.len()).map(move |label| labelling.class(label))
    }

    /// The classes of `min_size` hands or more, with their labels. It reports its progress, and gives an
    /// error once the job is cancelled or out of time.
    pub(crate) fn classes_of_at_least<'a>(
        &self,
        min_size: u64,
        job: &'a Job,
    ) -> impl Iterator<Item = Result<(usize, Class)>> + use<'a> {
        let job = job.start();
        let n = self.n();
        let total = self.len();
        self.classes()
            .enumerate()
            .filter_map(move |(label, class)| {
                if label.is_multiple_of(PIECE) {
                    job.report(n, "classes", label, total);
                    if let Err(error) = job.check() {
                        return Some(Err(error));
                    }
                }
                if class.has_at_least(min_size) {
                    Some(Ok((label, class)))
                } else {
                    None
                }
            })
    }

    /// The hands of the class with this label, in lexicographic order.
    pub fn members(&self, label: usize, job: &Job) -> Result<Members> {
        Members::of(&self.0, label, &job.start())
    }
}

impl fmt::Debug for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Partition")
            .field("n", &self.n())
            .field("classes", &self.len())
            .finish_non_exhaustive()
    }
}
