//! The classes of one number of cards, counted by a statistic of their least members.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_with::{As, DisplayFromStr, Same};

use super::all_classes::Partition;
use crate::hand::Statistic;
use crate::{Job, Result, Rule};

/// How many classes have each value of a statistic.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RefinedCount {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The number of all the classes, whatever their size.
    #[serde(with = "As::<DisplayFromStr>")]
    pub classes: u64,
    /// The statistic, which is taken of each class's lexicographically least member.
    pub statistic: Statistic,
    /// Classes with fewer hands than this are left out of `by`.
    pub min_size: u64,
    /// For each value that occurs, the number of classes.
    #[serde(with = "As::<BTreeMap<Same, DisplayFromStr>>")]
    pub by: BTreeMap<usize, u64>,
}

/// Counts the classes of at least `min_size` hands by a statistic. It looks at each class in turn.
///
/// ```
/// use seesaw_swap::hand::Statistic;
/// use seesaw_swap::{Job, classes};
///
/// let narayana = classes::count_by(4, &"sylvester".parse()?, Statistic::Descents, 1, &Job::new())?;
/// assert_eq!(Vec::from_iter(narayana.by), [(0, 1), (1, 6), (2, 6), (3, 1)]);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn count_by(
    n: usize,
    rule: &Rule,
    statistic: Statistic,
    min_size: u64,
    job: &Job,
) -> Result<RefinedCount> {
    Partition::new(n, rule, job)?.count_by(rule, statistic, min_size, job)
}

impl Partition {
    /// [`count_by`] for these classes, which are those of `rule`.
    pub(in crate::classes) fn count_by(
        &self,
        rule: &Rule,
        statistic: Statistic,
        min_size: u64,
        job: &Job,
    ) -> Result<RefinedCount> {
        let mut by = BTreeMap::new();
        for labelled in self.classes_of_at_least(min_size, job) {
            let (_, class) = labelled?;
            *by.entry(statistic.of(&class.least)).or_default() += 1;
        }
        Ok(RefinedCount {
            n: self.n(),
            rule: rule.clone(),
            classes: self.len() as u64,
            statistic,
            min_size,
            by,
        })
    }
}
