//! What every method of finding classes offers to the planner.

use std::sync::Arc;

use super::context::Context;
use crate::classes::class::Class;
use crate::classes::count::Count;
use crate::classes::diagram::HandClass;
use crate::classes::tables::{Labelling, Members};
use crate::job::RunningJob;
use crate::search::Ball;
use crate::{Error, Result, Rule};

/// Which questions a method can answer, from the fewest to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::classes) enum Gives {
    /// One class, and so the quantities `identity` and `reversed`.
    OneClass,
    /// The numbers of classes: in all, with one hand, and with more.
    Counts,
    /// Every figure, and the distribution of sizes.
    Figures,
    /// Those, and each class by name.
    Everything,
}

/// When a method is chosen without being asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::classes) enum Role {
    /// Wherever it is sound.
    Usual,
    /// Before the usual methods, once it [suits the rule](Algorithm::suits_the_rule).
    Rival,
    /// Like a rival, but only where the method that it displaces is slow, and no figure that will be
    /// read is lost.
    ShortCut,
    /// Before all others, once it suits the rule, if the last term is far. Any term then takes it no time.
    Instant,
}

/// A method, with whatever it keeps from one number of cards to the next.
///
/// The driver asks for the numbers of cards in rising order. If the work fails for want of memory, or at
/// one of the method's limits, it goes on to the next method of the plan.
pub(in crate::classes) trait Algorithm {
    /// Why it is unsound for `rule`, in words that can follow its name, or `None` if it is sound.
    fn objection_to(&self, rule: &Rule) -> Option<&'static str>;

    fn gives(&self) -> Gives;

    fn role(&self) -> Role {
        Role::Usual
    }

    /// Whether a method that is not usual expects to do well from `n` cards on.
    fn suits_the_rule(&self, _n: usize, _context: &mut Context, _job: &RunningJob) -> Result<bool> {
        Ok(true)
    }

    /// Whether `n` cards will take only a fraction of a second.
    fn is_quick(&self, _n: usize, _context: &Context) -> bool {
        false
    }

    /// Whether the question's last term is sure not to fit in `bytes`, which the work itself might take
    /// minutes to find out. It is asked only where a theorem offers a lesser answer at once. It rests on
    /// lower bounds, except that a diagram also declines a hand that would take it more than a few seconds.
    fn is_hopeless(&self, _bytes: u64, _context: &mut Context, _job: &RunningJob) -> Result<bool> {
        Ok(false)
    }

    /// The memory that the latest number of cards took, from which the driver forecasts that of more. A
    /// method that gives 0 gets no forecast.
    fn bytes(&self) -> u64 {
        0
    }

    /// Whether it works out what the next number of cards needs before it begins, and says so itself.
    fn knows_its_next_need(&self) -> bool {
        false
    }

    /// Does the work on `n` cards that more cards or their forecast will need, where `n` itself was not
    /// asked about.
    fn prepare(&mut self, _n: usize, _context: &mut Context, _job: &RunningJob) -> Result<()> {
        Ok(())
    }

    /// The figures for `n` cards.
    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count>;

    /// Names every class of the question's cards. Only a method that gives everything is asked.
    fn label(&mut self, _context: &mut Context, _job: &RunningJob) -> Result<Labelling> {
        Err(Error::Invalid("this method names no classes".to_owned()))
    }

    /// The class of the question's hand.
    fn class_of(&mut self, context: &mut Context, job: &RunningJob) -> Result<FoundClass> {
        let labelling = Arc::new(self.label(context, job)?);
        let label = labelling.label(context.question.hands[0]);
        Ok(FoundClass::Labelled { labelling, label })
    }

    /// Whether the question's two hands are in one class.
    fn connects(&mut self, context: &mut Context, job: &RunningJob) -> Result<bool> {
        let labelling = self.label(context, job)?;
        let hands = context.question.hands;
        Ok(labelling.label(hands[0]) == labelling.label(hands[1]))
    }
}

/// The class of one hand, in the form in which a method found it.
pub(in crate::classes) enum FoundClass {
    Searched(Ball),
    Diagram {
        diagram: Box<HandClass>,
        class: Class,
    },
    Labelled {
        labelling: Arc<Labelling>,
        label: usize,
    },
}

impl FoundClass {
    pub(in crate::classes) fn class(&self) -> Class {
        match self {
            Self::Searched(ball) => Class::of(ball),
            Self::Diagram { class, .. } => class.clone(),
            Self::Labelled { labelling, label } => labelling.class(*label),
        }
    }

    pub(in crate::classes) fn into_members(self, job: &RunningJob) -> Result<Members> {
        match self {
            Self::Searched(ball) => {
                let n = ball.cards();
                let count = ball.len() as u64;
                Members::sorted(ball.into_hands(), n, count, 0, job)
            }
            Self::Diagram { diagram, .. } => diagram.into_members(job),
            Self::Labelled { labelling, label } => Members::of(&labelling, label, job),
        }
    }
}
