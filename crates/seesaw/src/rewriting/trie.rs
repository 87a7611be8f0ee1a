//! Finding any of many patterns in a row, by walking a tree of their beginnings.

use super::row::{Bits, Row, below, bit};

/// A set of patterns, each with a number.
pub(super) struct Trie {
    /// The first node is the root.
    nodes: Vec<Node>,
}

/// The beginning of one or more patterns.
struct Node {
    /// The node for each way to add a card that must be the next in the row, by the number of earlier
    /// cards that are lower. The root stands for none, and the list is empty if there are none at all.
    glued_children: Vec<usize>,
    /// The same for a card that may lie anywhere further on.
    free_children: Vec<usize>,
    /// The number of the pattern that ends here.
    pattern: Option<usize>,
    /// The fewest further cards that complete a pattern.
    fewest_more: usize,
}

const ROOT: usize = 0;

impl Node {
    fn new() -> Self {
        Self {
            glued_children: Vec::new(),
            free_children: Vec::new(),
            pattern: None,
            fewest_more: usize::MAX,
        }
    }
}

/// A pattern in a row.
pub(super) struct Occurrence {
    /// The pattern's number.
    pub(super) pattern: usize,
    pub(super) places: Bits,
}

impl Trie {
    pub(super) fn new() -> Self {
        Self {
            nodes: vec![Node::new()],
        }
    }

    pub(super) fn insert(&mut self, pattern: &Row, number: usize) {
        let mut at = ROOT;
        for (place, card) in pattern.cards.iter().enumerate() {
            let unused = self.nodes.len();
            let node = &mut self.nodes[at];
            node.fewest_more = node.fewest_more.min(pattern.len() - place);
            let children = if pattern.is_glued_at(place) {
                &mut node.glued_children
            } else {
                &mut node.free_children
            };
            children.resize(place + 1, ROOT);
            let earlier = &pattern.cards[..place];
            let lower = earlier.iter().filter(|&other| other < card).count();
            if children[lower] == ROOT {
                children[lower] = unused;
            }
            at = children[lower];
            if at == unused {
                self.nodes.push(Node::new());
            }
        }
        self.nodes[at].pattern = Some(number);
        self.nodes[at].fewest_more = 0;
    }

    /// An occurrence in `row` whose places satisfy `is_wanted`. It relies on no two cards being
    /// neighbours unless the row glues them. The work is added to `steps`.
    pub(super) fn find(
        &self,
        row: &Row,
        is_wanted: impl Fn(Bits) -> bool,
        steps: &mut u64,
    ) -> Option<Occurrence> {
        let mut walk = Walk {
            nodes: &self.nodes,
            row,
            is_wanted,
            steps: 0,
        };
        let found = walk.extend(ROOT, 0, 0, 0);
        *steps += walk.steps;
        found
    }
}

/// One search through a row.
struct Walk<'a, F> {
    nodes: &'a [Node],
    row: &'a Row,
    is_wanted: F,
    steps: u64,
}

impl<F: Fn(Bits) -> bool> Walk<'_, F> {
    /// Tries to complete the beginning `at`, which has these `places` and `cards`, from the place `from` on.
    fn extend(&mut self, at: usize, from: usize, places: Bits, cards: Bits) -> Option<Occurrence> {
        let node = &self.nodes[at];
        if let Some(pattern) = node.pattern
            && (self.is_wanted)(places)
        {
            return Some(Occurrence { pattern, places });
        }
        let room = self.row.len() - from;
        if node.fewest_more > room {
            return None;
        }
        if !node.glued_children.is_empty() && self.row.is_glued_at(from) {
            let found = self.take(&node.glued_children, from, places, cards);
            if found.is_some() {
                return found;
            }
        }
        if !node.free_children.is_empty() {
            let end = self.row.len() + 1 - node.fewest_more.max(1);
            for place in from..end {
                let found = self.take(&node.free_children, place, places, cards);
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    /// Tries the card at `place` as the next of a pattern.
    #[inline(always)]
    fn take(
        &mut self,
        children: &[usize],
        place: usize,
        places: Bits,
        cards: Bits,
    ) -> Option<Occurrence> {
        self.steps += 1;
        let card = usize::from(self.row.cards[place]);
        let child = children[(cards & below(card)).count_ones() as usize];
        if child == ROOT {
            return None;
        }
        self.extend(child, place + 1, places | bit(place), cards | bit(card))
    }
}
