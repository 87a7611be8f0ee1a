//! The tests of intervals and of congruence, each a pass over every hand.
//!
//! Lexicographic order extends the weak order. So if a class has a least member at all, that is its
//! lexicographically first, which is here called its *bottom*. Its last is its *top*.

use rustc_hash::FxHashSet;

use super::counterexample::{NotAnInterval, NotCompatible, Operation};
use super::inversions::Inversions;
use crate::classes::Partition;
use crate::hand::lex::{factorial, from_lex_index, lex_index};
use crate::job::RunningJob;
use crate::{Hand, Job, Result, Rule};

/// The hands that are looked at between two reports of progress.
const HANDS_PER_STEP: usize = 4096;

/// A hand, by its index, with its inversions.
#[derive(Clone, Copy)]
struct Vertex {
    index: usize,
    inversions: Inversions,
}

#[derive(Clone, Copy)]
struct Ends {
    bottom: Vertex,
    top: Vertex,
}

/// A way through the hands in lexicographic order.
#[derive(Clone, Copy)]
enum Direction {
    Rising,
    Falling,
}

/// A test of one hand, given with its cards, against the ends of its class.
type FindFlaw<Order> = fn(&Order, Vertex, &[u8]) -> Option<NotAnInterval>;

/// The hands of `n` cards, each with the label of its class.
pub(super) struct LabelledOrder<'a> {
    pub partition: Partition,
    /// The label of each hand, by its index.
    labels: Vec<u32>,
    /// The ends of each class, by its label.
    ends: Vec<Ends>,
    running: RunningJob<'a>,
}

impl<'a> LabelledOrder<'a> {
    pub fn new(n: usize, rule: &Rule, job: &'a Job) -> Result<Self> {
        let running = job.start();
        let partition = Partition::new(n, rule, job)?;
        let hands = factorial(n) as usize;
        let classes = partition.len();
        let needs = hands * size_of::<u32>() + classes * size_of::<Ends>();
        job.require_memory(needs as u64, || format!("the poset of {n} cards"))?;

        let mut order = Self {
            partition,
            labels: Vec::new(),
            ends: Vec::new(),
            running,
        };
        let mut labels = Vec::with_capacity(hands);
        let mut ends: Vec<Ends> = Vec::with_capacity(classes);
        order.for_each_hand("labels", Direction::Rising, |vertex, cards| {
            let label = order.partition.label(&Hand::from_zero_based(cards))?;
            labels.push(label as u32);
            // Labels are in the order of the bottoms, so a new one is always the next.
            match ends.get_mut(label) {
                Some(ends) => ends.top = vertex,
                None => ends.push(Ends {
                    bottom: vertex,
                    top: vertex,
                }),
            }
            Ok(())
        })?;
        order.labels = labels;
        order.ends = ends;
        Ok(order)
    }

    pub fn classes(&self) -> usize {
        self.ends.len()
    }

    /// How many classes are not intervals, and why the first of them is not.
    pub fn non_intervals(&self) -> Result<(usize, Option<NotAnInterval>)> {
        let mut is_flawed = vec![false; self.classes()];
        let mut first: Option<(usize, NotAnInterval)> = None;
        // A gap is looked for only in a class whose ends are its least and greatest members.
        let passes: [(Direction, FindFlaw<Self>); 3] = [
            (Direction::Rising, Self::second_minimum),
            (Direction::Falling, Self::second_maximum),
            (Direction::Rising, Self::gap_above),
        ];
        for (direction, find_flaw) in passes {
            self.for_each_hand("intervals", direction, |vertex, cards| {
                let label = self.label(vertex);
                if is_flawed[label] {
                    return Ok(());
                }
                if let Some(flaw) = find_flaw(self, vertex, cards) {
                    is_flawed[label] = true;
                    if first.as_ref().is_none_or(|(earliest, _)| label < *earliest) {
                        first = Some((label, flaw));
                    }
                }
                Ok(())
            })?;
        }
        let count = is_flawed.iter().filter(|&&is_flawed| is_flawed).count();
        Ok((count, first.map(|(_, flaw)| flaw)))
    }

    /// The first member that is not above the bottom is minimal: a member below it would come earlier,
    /// and would not be above the bottom either.
    fn second_minimum(&self, vertex: Vertex, _cards: &[u8]) -> Option<NotAnInterval> {
        let bottom = self.ends[self.label(vertex)].bottom;
        if bottom.inversions.is_below(vertex.inversions) {
            return None;
        }
        let hands = self.hands([bottom, vertex]);
        Some(NotAnInterval::TwoMinima { hands })
    }

    /// The last member that is not below the top is maximal, in the same way. This needs the hands in
    /// falling order.
    fn second_maximum(&self, vertex: Vertex, _cards: &[u8]) -> Option<NotAnInterval> {
        let top = self.ends[self.label(vertex)].top;
        if vertex.inversions.is_below(top.inversions) {
            return None;
        }
        let hands = self.hands([vertex, top]);
        Some(NotAnInterval::TwoMaxima { hands })
    }

    /// Covers lead from the bottom to every hand of the interval, so if it has a gap, one of them leaves
    /// the class while it stays below the top.
    fn gap_above(&self, vertex: Vertex, cards: &[u8]) -> Option<NotAnInterval> {
        let label = self.label(vertex);
        let Ends { bottom, top } = self.ends[label];
        let outside = covers(vertex, cards).find(|&cover| {
            cover.inversions.is_below(top.inversions) && self.label(cover) != label
        })?;
        Some(NotAnInterval::Gap {
            hands: self.hands([bottom, top]),
            outside: self.hand(outside),
        })
    }

    /// Why classes that are all intervals are still no congruence, if they are not.
    ///
    /// They are one exactly when taking bottoms keeps the order, and so does taking tops. It is enough to
    /// look at covers.
    pub fn incompatibility_of_intervals(&self) -> Result<Option<NotCompatible>> {
        let mut found = None;
        self.for_each_hand("congruence", Direction::Rising, |vertex, cards| {
            if found.is_none() {
                found = covers(vertex, cards).find_map(|cover| self.incompatibility(vertex, cover));
            }
            Ok(())
        })?;
        Ok(found)
    }

    fn incompatibility(&self, lower: Vertex, upper: Vertex) -> Option<NotCompatible> {
        let below = self.ends[self.label(lower)];
        let above = self.ends[self.label(upper)];
        if !below.bottom.inversions.is_below(above.bottom.inversions) {
            // One meet is the lower bottom, and the other lies under it.
            let hands = self.hands([above.bottom, upper]);
            return Some(NotCompatible::new(
                &hands,
                Operation::Meet,
                &self.hand(below.bottom),
            ));
        }
        if !below.top.inversions.is_below(above.top.inversions) {
            let hands = self.hands([lower, below.top]);
            return Some(NotCompatible::new(
                &hands,
                Operation::Join,
                &self.hand(above.top),
            ));
        }
        None
    }

    /// For each class, the other classes that hold a cover of one of its hands, in order.
    pub fn covers_between_classes(&self) -> Result<Vec<Vec<usize>>> {
        let mut above = vec![FxHashSet::default(); self.classes()];
        self.for_each_hand("covers", Direction::Rising, |vertex, cards| {
            let label = self.label(vertex);
            for cover in covers(vertex, cards) {
                if self.label(cover) != label {
                    above[label].insert(self.label(cover));
                }
            }
            Ok(())
        })?;
        Ok(above
            .into_iter()
            .map(|labels| itertools::sorted(labels).collect())
            .collect())
    }

    /// Visits every hand, with its cards counted from 0.
    fn for_each_hand(
        &self,
        stage: &str,
        direction: Direction,
        mut visit: impl FnMut(Vertex, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let n = self.partition.n();
        let hands = factorial(n) as usize;
        let mut cards = vec![0; n];
        for done in 0..hands {
            if done % HANDS_PER_STEP == 0 {
                self.running.check()?;
                self.running
                    .original()
                    .step(stage, done as u64, hands as u64);
            }
            let index = match direction {
                Direction::Rising => done,
                Direction::Falling => hands - 1 - done,
            };
            from_lex_index(index as u64, &mut cards);
            let inversions = Inversions::of(&cards);
            visit(Vertex { index, inversions }, &cards)?;
        }
        Ok(())
    }

    fn label(&self, vertex: Vertex) -> usize {
        self.labels[vertex.index] as usize
    }

    fn hand(&self, vertex: Vertex) -> Hand {
        Hand::at_index(self.partition.n(), vertex.index as u64)
    }

    fn hands(&self, vertices: [Vertex; 2]) -> [Hand; 2] {
        vertices.map(|vertex| self.hand(vertex))
    }
}

/// The hands that cover the one with these cards.
fn covers(vertex: Vertex, cards: &[u8]) -> impl Iterator<Item = Vertex> {
    let mut row = cards.to_vec();
    let rises = (1..cards.len()).filter(|&place| cards[place - 1] < cards[place]);
    rises.map(move |place| {
        row.swap(place - 1, place);
        let index = lex_index(&row) as usize;
        row.swap(place - 1, place);
        Vertex {
            index,
            inversions: vertex.inversions.with(cards[place - 1], cards[place]),
        }
    })
}
