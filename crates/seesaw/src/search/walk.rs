//! The moves that a search follows, and the number of hands at which it stops.

use crate::Rule;
use crate::job::{RunningJob, Stop};
use crate::rule::Pattern;

/// What a search may do.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'a> {
    rule: &'a Rule,
    inside: Option<&'a Pattern>,
    /// With more hands than this, the search ends with [`Stop::Memory`].
    pub(super) most_hands: usize,
}

impl<'a> Walk<'a> {
    /// A search by all the moves of `rule`, which holds at most so many hands.
    pub(crate) fn new(rule: &'a Rule, most_hands: usize) -> Self {
        Self {
            rule,
            inside: None,
            most_hands,
        }
    }

    /// The same search among the cards of a pattern, by the moves that stay legal whatever lies in its gaps.
    pub(crate) fn inside(self, pattern: &'a Pattern) -> Self {
        Self {
            inside: Some(pattern),
            ..self
        }
    }

    /// Calls `visit(places, laid)` for each move from `cards`, as [`Rule::try_for_each_rewrite`] does.
    #[inline]
    pub(super) fn for_each_move<C: Copy + Ord + Into<u32>>(
        &self,
        cards: &[C],
        mut visit: impl FnMut(&[usize], &[C]) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for part in self.rule.parts() {
            self.rule.try_for_each_rewrite_by(
                part,
                cards,
                &mut |places, laid| match self.inside {
                    Some(row) if spans_a_gap(part.first(), places, row) => Ok(()),
                    _ => visit(places, laid),
                },
            )?;
        }
        Ok(())
    }

    /// Counts a hand whose moves are about to be listed.
    #[inline]
    pub(super) fn begin_hand(&self, cards: usize, job: &mut RunningJob) -> Result<(), Stop> {
        /// With more cards than this, listing the moves of one hand may take a second.
        const MOST_QUICK_CARDS: usize = 64;
        if cards > MOST_QUICK_CARDS {
            job.check_clock()?;
        }
        job.tick()
    }
}

/// Whether a pattern that lies in these places of `row` needs two cards to be neighbours that `row` does not glue.
fn spans_a_gap(pattern: &Pattern, places: &[usize], row: &Pattern) -> bool {
    let mut letters = places.iter().enumerate();
    letters.any(|(letter, &place)| pattern.is_glued_at(letter) && !row.is_glued_at(place))
}
