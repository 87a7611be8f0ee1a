//! The class of the sorted or the reversed hand, for more and more cards.

use num_bigint::BigUint;

use super::closure::ClassDiagram;
use super::sets::Node;
use crate::Rule;
use crate::classes::quantity::Quantity;
use crate::job::{RunningJob, Stop};
use crate::rule::{Setting, Symmetry};

/// The steps of the trial of each symmetric rule.
const TRIAL_STEPS: u64 = 50_000;

/// The diagram of the class, under whichever symmetric rule seems to keep it smallest. That matters: the
/// nodes of `123=132 adjacent` grow by a factor for each card, and those of `123=213` only as a power.
pub(in crate::classes) struct MonotoneClass {
    diagram: ClassDiagram,
    /// Whether the hand is the reversed one under the diagram's own rule.
    is_reversed: bool,
    /// The classes of 0, 1, 2, … cards.
    roots: Vec<Node>,
}

impl MonotoneClass {
    /// The class that `quantity` names, which will be asked about up to `last` cards.
    pub(in crate::classes) fn new(
        rule: &Rule,
        quantity: Quantity,
        last: usize,
        job: &RunningJob,
    ) -> Result<Self, Stop> {
        let mut best: Option<Self> = None;
        for (image, is_reversed) in images(rule, quantity) {
            let mut class = Self {
                diagram: ClassDiagram::new(image),
                is_reversed,
                roots: vec![Node::END],
            };
            let trial = job.piece();
            trial.limit_steps(TRIAL_STEPS);
            match class.grow(last, &trial) {
                Ok(()) => return Ok(class),
                Err(Stop::Steps | Stop::Memory) => {}
                Err(stop) => return Err(stop),
            }
            let reach = class.roots.len();
            if best.as_ref().is_none_or(|best| reach > best.roots.len()) {
                best = Some(class);
            }
        }
        Ok(best.expect("some image has a diagram"))
    }

    pub(in crate::classes) fn bytes(&self) -> u64 {
        self.diagram.bytes()
    }

    /// Finds the classes of up to `n` cards.
    pub(in crate::classes) fn grow(&mut self, n: usize, job: &RunningJob) -> Result<(), Stop> {
        while self.diagram.cards < n {
            let label = if self.is_reversed {
                self.diagram.cards
            } else {
                0
            };
            self.diagram.prepend(label, job)?;
            self.roots.push(self.diagram.root);
        }
        Ok(())
    }

    /// The size of the class of `n` cards, to which it must have grown.
    pub(in crate::classes) fn size(&self, n: usize) -> BigUint {
        self.diagram.sets.size(self.roots[n])
    }
}

/// The symmetric rules that a diagram can take, each with whether the hand becomes the reversed one.
fn images(rule: &Rule, quantity: Quantity) -> Vec<(Rule, bool)> {
    let mut images = Vec::new();
    for symmetry in Symmetry::all() {
        let Some(image) = symmetry.of_rule(rule) else {
            continue;
        };
        let is_reversed = if symmetry.keeps_sorted() {
            quantity == Quantity::Reversed
        } else {
            quantity == Quantity::Identity
        };
        // Where labels are the cards themselves, only the reversed hand ends with that of fewer cards.
        let is_possible = match image.setting() {
            Setting::Adjacent => true,
            Setting::DoublyAdjacent => is_reversed,
            _ => false,
        };
        let image = (image, is_reversed);
        if is_possible && !images.contains(&image) {
            images.push(image);
        }
    }
    images
}
