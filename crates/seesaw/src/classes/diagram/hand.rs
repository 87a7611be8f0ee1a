//! The class of a given hand.

use std::iter::successors;

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::closure::ClassDiagram;
use super::sets::{Node, Row, Sets};
use crate::classes::class::Class;
use crate::classes::tables::Members;
use crate::job::{RunningJob, Stop};
use crate::rule::Setting;
use crate::{Hand, Result, Rule};

/// The diagram of the class of some last cards of a hand, and in the end of all of them.
pub(in crate::classes) struct HandClass {
    diagram: ClassDiagram,
    /// The setting of the rule that was given. Under `adjacent-values` the diagram holds the inverse hands.
    setting: Setting,
    labels: Vec<usize>,
}

impl HandClass {
    pub(in crate::classes) fn new(hand: &Hand, rule: &Rule) -> Self {
        let setting = rule.setting();
        Self {
            diagram: ClassDiagram::new(rule.with_free_ranks()),
            setting,
            labels: labels_of(hand, setting),
        }
    }

    pub(in crate::classes) fn bytes(&self) -> u64 {
        self.diagram.bytes()
    }

    /// Finds the class of the last `n` cards. The other methods need that for all the cards.
    pub(in crate::classes) fn grow(&mut self, n: usize, job: &RunningJob) -> Result<(), Stop> {
        while self.diagram.cards < n {
            let place = self.labels.len() - 1 - self.diagram.cards;
            self.diagram.prepend(self.labels[place], job)?;
        }
        Ok(())
    }

    pub(in crate::classes) fn contains(&self, hand: &Hand) -> bool {
        let labels = labels_of(hand, self.setting);
        self.diagram.sets.after(self.diagram.root, &labels) == Node::END
    }

    pub(in crate::classes) fn class(&mut self, job: &RunningJob) -> Result<Class, Stop> {
        let ClassDiagram { sets, root, .. } = &mut self.diagram;
        let least = match self.setting {
            Setting::AdjacentValues => least_inverse(sets, *root, job)?,
            setting => hand_of(&sets.first_path(*root), setting),
        };
        let size = sets.size(*root);
        Ok(Class { least, size })
    }

    pub(in crate::classes) fn into_members(self, job: &RunningJob) -> Result<Members> {
        let ClassDiagram {
            sets, root, cards, ..
        } = self.diagram;
        let count = sets.size(root).to_u64().unwrap_or(u64::MAX);
        let bytes_held = sets.bytes();
        let first = sets.first_path(root);
        let paths = successors(Some(first), move |path| sets.next_path(root, path));
        let hands = paths.map(move |path| hand_of(&path, self.setting));
        match self.setting {
            Setting::AdjacentValues => Members::sorted(hands, cards, count, bytes_held, job),
            _ => Ok(Members::in_order(hands)),
        }
    }
}

fn labels_of(hand: &Hand, setting: Setting) -> Vec<usize> {
    match setting {
        Setting::DoublyAdjacent => hand
            .zero_based()
            .iter()
            .map(|&card| card as usize)
            .collect(),
        Setting::AdjacentValues => hand.inverse().lehmer_code(),
        _ => hand.lehmer_code(),
    }
}

fn hand_of(labels: &[usize], setting: Setting) -> Hand {
    match setting {
        Setting::DoublyAdjacent => Hand::standardise(labels),
        Setting::AdjacentValues => hand_of(labels, Setting::Adjacent).inverse(),
        _ => Hand::from_lehmer_code(labels.iter().copied()),
    }
}

/// The least of the inverses of some hands. An inverse lists the place of each card. So this takes the
/// earliest place that the lowest card can have, takes that card out, and goes on with the others.
fn least_inverse(sets: &mut Sets, mut hands: Node, job: &RunningJob) -> Result<Hand, Stop> {
    let mut places_among_the_rest = Vec::new();
    while hands != Node::END {
        for place in 0.. {
            job.check_clock()?;
            job.hold(sets.bytes())?;
            let others = without_lowest(sets, hands, place, &mut FxHashMap::default());
            if others != Node::EMPTY {
                places_among_the_rest.push(place);
                hands = others;
                break;
            }
        }
    }
    Ok(Hand::from_lehmer_code(places_among_the_rest.into_iter()))
}

/// The other cards of those `hands` that have their lowest card at `place`.
fn without_lowest(
    sets: &mut Sets,
    hands: Node,
    place: usize,
    known: &mut FxHashMap<Node, Node>,
) -> Node {
    if place == 0 {
        return sets.child(hands, 0);
    }
    if let Some(&others) = known.get(&hands) {
        return others;
    }
    // Each card before the lowest has one lower card fewer after it.
    let mut row = Row::new();
    for label in 1..sets.row(hands).len() {
        row.push(without_lowest(
            sets,
            sets.child(hands, label),
            place - 1,
            known,
        ));
    }
    let others = sets.node(&row);
    known.insert(hands, others);
    others
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Job;
    use crate::game::deal::shuffled;
    use crate::search::whole_class;

    /// A seeded rule of one or two pairs, on two to four cards.
    fn seeded_rule(seed: u64, setting: &str) -> Option<Rule> {
        let pair = |part: u64| {
            let cards = [3, 3, 4, 3, 2, 4, 3][(seed + 3 * part) as usize % 7];
            let first = shuffled(cards, seed, 2 * part);
            format!("{first}={}", shuffled(cards, seed, 2 * part + 1))
        };
        let parts = Vec::from_iter((0..=seed % 2).map(pair));
        format!("{} {setting}", parts.join(",")).parse().ok()
    }

    #[test]
    fn a_diagram_holds_just_the_hands_that_a_search_finds() {
        let job = Job::new();
        let job = &job.start();
        let mut hands_compared = 0;
        for setting in ["adjacent", "adjacent-values", "doubly-adjacent"] {
            for seed in 0..60 {
                let Some(rule) = seeded_rule(seed, setting) else {
                    continue;
                };
                let n = 7 - seed as usize % 3;
                for hand in [shuffled(n, seed, 9), Hand::sorted(n), Hand::sorted(0)] {
                    let ball = whole_class(&hand, &rule, usize::MAX, job).unwrap().unwrap();
                    let mut expected = Vec::from_iter(ball.into_hands());
                    expected.sort();
                    let mut diagram = HandClass::new(&hand, &rule);
                    diagram.grow(hand.len(), job).unwrap();
                    for other in Hand::all(hand.len()).step_by(13) {
                        let is_member = expected.binary_search(&other).is_ok();
                        assert_eq!(diagram.contains(&other), is_member, "{rule} on {hand}");
                    }
                    let class = diagram.class(job).unwrap();
                    assert_eq!(class.least, expected[0], "{rule} on {hand}");
                    assert_eq!(class.size, expected.len().into(), "{rule} on {hand}");
                    let members = Vec::from_iter(diagram.into_members(job).unwrap());
                    assert_eq!(members, expected, "{rule} on {hand}");
                    hands_compared += members.len();
                }
            }
        }
        assert!(hands_compared > 10_000, "{hands_compared}");
    }
}
