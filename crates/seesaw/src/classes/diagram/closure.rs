//! The class of a hand, which grows by one card at the front at a time.
//!
//! A set is *closed* if no move leads out of it. To close a node, close each of its children, which accounts
//! for every move but those at the front. Make those, and close again the children that have grown.

use super::sets::{Node, Row, Sets, entry, entry_mut};
use crate::Rule;
use crate::classes::openings::{Cards, Opening, ranks_among_unlaid};
use crate::job::{RunningJob, Stop};
use crate::rule::Pattern;

const STEPS_BETWEEN_CHECKS: u64 = 1 << 12;

/// Progress is reported each time that so many more nodes have been closed.
const CLOSURES_BETWEEN_REPORTS: u64 = 1 << 12;

/// The class of a hand, under an `adjacent` or a `doubly-adjacent` rule.
pub(super) struct ClassDiagram {
    rule: Rule,
    openings: Opening,
    pub(super) sets: Sets,
    /// For each node, the least closed set that holds it, or the empty set until that is known.
    closures: Vec<Node>,
    pub(super) root: Node,
    pub(super) cards: usize,
}

impl ClassDiagram {
    /// The class of the hand of no cards.
    pub(super) fn new(rule: Rule) -> Self {
        Self {
            openings: Opening::of(&rule),
            rule,
            sets: Sets::new(),
            closures: Vec::new(),
            root: Node::END,
            cards: 0,
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.sets.bytes()
    }

    /// Puts a card with this label before the hand. A step is a look at the first cards of some hands.
    pub(super) fn prepend(&mut self, label: usize, job: &RunningJob) -> Result<(), Stop> {
        let start = self.sets.prefixed(label, self.root);
        let mut closer = Closer {
            rule: &self.rule,
            openings: &self.openings,
            sets: &mut self.sets,
            closures: &mut self.closures,
            n: self.cards + 1,
            closed: 0,
            job,
        };
        self.root = closer.close(start, Node::EMPTY)?;
        self.cards += 1;
        Ok(())
    }
}

struct Closer<'a> {
    rule: &'a Rule,
    openings: &'a Opening,
    sets: &'a mut Sets,
    closures: &'a mut Vec<Node>,
    /// The number of cards, and of the nodes that have been closed, for reports of progress.
    n: usize,
    closed: u64,
    job: &'a RunningJob<'a>,
}

/// Some hands that a move gives: their first labels, and their endings.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Addition {
    labels: Cards,
    endings: Node,
}

/// A search for the moves at the front of some hands.
struct Walk<'a> {
    /// The set that the hands belong to.
    row: &'a [Node],
    /// The cards that the search has laid, in rising order.
    laid: Cards,
    /// What the moves add to that set.
    additions: Vec<Addition>,
    steps: u64,
}

impl Closer<'_> {
    /// The least closed set that holds `node`. `done` is a closed part of it, whose moves need not be made.
    fn close(&mut self, node: Node, done: Node) -> Result<Node, Stop> {
        if node == Node::END {
            return Ok(node);
        }
        let known = entry(self.closures, node.index());
        if known != Node::EMPTY {
            return Ok(known);
        }
        let mut row = Row::from_slice(self.sets.row(node));
        let mut done_row = Row::from_slice(self.sets.row(done));
        // Taking one child at a time, and always the highest, makes far fewer nodes than taking them in rounds.
        while let Some(label) = (0..row.len()).rfind(|&label| row[label] != entry(&done_row, label))
        {
            let done_child = entry(&done_row, label);
            row[label] = self.close(row[label], done_child)?;
            *entry_mut(&mut done_row, label) = row[label];
            let additions = self.moves_from(&row, label, done_child)?;
            self.add(&mut row, &additions, 0);
        }
        let closure = self.sets.node(&row);
        self.closures.resize(self.sets.len(), Node::EMPTY);
        self.closures[node.index()] = closure;
        self.closures[closure.index()] = closure;
        self.closed += 1;
        if self.closed.is_multiple_of(CLOSURES_BETWEEN_REPORTS) {
            self.job.report(self.n, "nodes made", self.sets.len(), 0);
        }
        Ok(closure)
    }

    /// What one move at the front adds to `row`, from the hands that begin with `label` and do not end in
    /// `done`. The additions are in order.
    fn moves_from(
        &mut self,
        row: &[Node],
        label: usize,
        done: Node,
    ) -> Result<Vec<Addition>, Stop> {
        let mut walk = Walk {
            row,
            laid: Cards::from_slice(&[label]),
            additions: Vec::new(),
            steps: 1,
        };
        let one_card = &self.openings.continuations()[0].opening;
        self.walk(&mut walk, one_card, row[label], done)?;
        self.check_limits(&mut walk)?;
        walk.additions.sort_unstable();
        Ok(walk.additions)
    }

    /// Charges a walk's steps to the job, and stops it if the nodes and its additions do not fit.
    fn check_limits(&self, walk: &mut Walk) -> Result<(), Stop> {
        self.job.spend(walk.steps)?;
        walk.steps = 0;
        if self.sets.is_full() {
            return Err(Stop::Memory);
        }
        let additions = walk.additions.capacity() * size_of::<Addition>();
        self.job.hold(self.sets.bytes() + additions as u64)
    }

    /// Finds the moves of the hands that begin with `opening`, and end in `endings` but not in `done`.
    fn walk(
        &mut self,
        walk: &mut Walk,
        opening: &Opening,
        endings: Node,
        done: Node,
    ) -> Result<(), Stop> {
        walk.steps += 1;
        if walk.steps == STEPS_BETWEEN_CHECKS {
            self.check_limits(walk)?;
        }
        for index in &opening.patterns {
            let patterns = self.rule.parts()[index.part].patterns();
            for (other, pattern) in patterns.iter().enumerate() {
                if other != index.pattern {
                    self.make_move(walk, pattern, endings);
                }
            }
        }
        for next in opening.continuations() {
            // A label is its card, less the lower cards that are laid: after 0 and 5, the card 3 has the label 2.
            // Under `doubly-adjacent` nothing is taken off.
            let lower_laid = if self.rule.needs_adjacent_values() {
                0
            } else {
                next.lower
            };
            let end = self.sets.row(endings).len() + lower_laid;
            for card in next.cards(&walk.laid, end) {
                let child = self.sets.child(endings, card - lower_laid);
                let done_child = self.sets.child(done, card - lower_laid);
                if child != done_child {
                    walk.laid.insert(next.lower, card);
                    self.walk(walk, &next.opening, child, done_child)?;
                    walk.laid.remove(next.lower);
                }
            }
        }
        Ok(())
    }

    /// Notes the hands that have the laid cards in `pattern` and then `endings`, unless none is new or the
    /// cards' ranks forbid it.
    fn make_move(&mut self, walk: &mut Walk, pattern: &Pattern, endings: Node) {
        let laid = &walk.laid;
        let labels = if !self.rule.needs_adjacent_values() {
            ranks_among_unlaid(pattern, laid)
        } else if laid[laid.len() - 1] - laid[0] < laid.len() {
            let card = |&letter: &u32| laid[letter as usize];
            pattern.zero_based().iter().map(card).collect()
        } else {
            return;
        };
        let present = self.sets.after(entry(walk.row, labels[0]), &labels[1..]);
        if self.sets.union(present, endings) != present {
            walk.additions.push(Addition { labels, endings });
        }
    }

    /// Adds to `row` some additions that are in order, and agree in their labels before `place`.
    fn add(&mut self, row: &mut Row, additions: &[Addition], place: usize) {
        for group in additions.chunk_by(|a, b| a.labels[place] == b.labels[place]) {
            let child = entry_mut(row, group[0].labels[place]);
            let shortest = group.partition_point(|addition| addition.labels.len() == place + 1);
            let (ending_here, longer) = group.split_at(shortest);
            for addition in ending_here {
                *child = self.sets.union(*child, addition.endings);
            }
            if !longer.is_empty() {
                let mut child_row = Row::from_slice(self.sets.row(*child));
                self.add(&mut child_row, longer, place + 1);
                *child = self.sets.node(&child_row);
            }
        }
    }
}
