//! The hands and moves of a small game, as data and as pictures.
//!
//! ```
//! use seesaw_swap::explore::graph::Graph;
//! use seesaw_swap::{Job, Rule};
//!
//! let graph = Graph::of_game(5, &Rule::seesaw(), &Job::new())?;
//! assert_eq!(graph.classes().iter().map(Vec::len).collect::<Vec<_>>(), [24, 16, 80]);
//! assert!(graph.dot().contains(r#""12345" -- "32145""#));
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

use itertools::Itertools;
use serde::Serialize;

use crate::hand::lex::factorial;
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Result, Rule, classes};

/// Hands, and the moves between them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Graph {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The hands, in lexicographic order.
    pub nodes: Vec<Node>,
    /// Each move once, as two indices into `nodes`, the lower first.
    pub edges: Vec<[usize; 2]>,
}

/// A hand of a [`Graph`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// The hand.
    pub hand: Hand,
    /// Its class, numbered from 0 in the order of the graph's least members.
    pub class: usize,
    /// The length of its shortest game, if it can be won.
    pub distance: Option<usize>,
}

impl Graph {
    /// The most hands in a graph: those of eight cards.
    const MAX_HANDS: usize = 40_320;
    /// The most moves in a graph.
    const MAX_MOVES: usize = 2_000_000;
    /// The most cards in a graph's hands.
    const MAX_CARDS: usize = 32;

    /// All the hands of `n` cards, up to 8.
    pub fn of_game(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        if factorial(n) > Self::MAX_HANDS as u64 {
            return Err(Error::Limit(format!(
                "a whole game is graphed for at most 8 cards, not {n}; graph one class"
            )));
        }
        Self::of_hands(n, Hand::all(n).collect(), rule, job)
    }

    /// The hands that `hand` can reach.
    pub fn of_class(hand: &Hand, rule: &Rule, job: &Job) -> Result<Self> {
        if hand.len() > Self::MAX_CARDS {
            return Err(Error::Limit(format!(
                "a graph's hands have at most {} cards",
                Self::MAX_CARDS
            )));
        }
        let hands = classes::members_within(hand, rule, Self::MAX_HANDS, job)?;
        let too_many = || {
            Error::Limit(format!(
                "this class has over {} hands, the most in a graph",
                Self::MAX_HANDS
            ))
        };
        Self::of_hands(hand.len(), hands.ok_or_else(too_many)?, rule, job)
    }

    /// `hands` are whole classes, in order.
    fn of_hands(n: usize, hands: Vec<Hand>, rule: &Rule, job: &Job) -> Result<Self> {
        let (deadline, mut edges) = (job.deadline(), Vec::new());
        for (from, hand) in hands.iter().enumerate() {
            deadline.check()?;
            let moves = rule.moves(hand);
            let reached = moves
                .iter()
                .filter_map(|played| hands.binary_search(&hand.after(played)).ok());
            edges.extend(
                reached
                    .filter(|&to| to > from)
                    .sorted()
                    .map(|to| [from, to]),
            );
            if edges.len() > Self::MAX_MOVES {
                return Err(Error::Limit(format!(
                    "there are over {} moves, the most in a graph",
                    Self::MAX_MOVES
                )));
            }
        }
        let neighbours = neighbours(hands.len(), &edges);
        let mut nodes = hands
            .into_iter()
            .map(|hand| Node {
                hand,
                class: 0,
                distance: None,
            })
            .collect_vec();
        let mut table = DistanceTable::new(nodes.len());
        let mut class = 0;
        for least in 0..nodes.len() {
            if table.distance(least).is_some() {
                continue;
            }
            let is_winnable = nodes[least].hand.is_sorted();
            for member in table.search_by_lists(least, &neighbours) {
                nodes[member].class = class;
                if is_winnable {
                    nodes[member].distance = table.distance(member);
                }
            }
            class += 1;
        }
        Ok(Self {
            n,
            rule: rule.clone(),
            nodes,
            edges,
        })
    }

    /// The indices of each class's nodes.
    pub fn classes(&self) -> Vec<Vec<usize>> {
        let mut classes = vec![
            Vec::new();
            self.nodes
                .iter()
                .map(|node| node.class + 1)
                .max()
                .unwrap_or(0)
        ];
        self.nodes
            .iter()
            .enumerate()
            .for_each(|(index, node)| classes[node.class].push(index));
        classes
    }
}

pub(crate) fn neighbours(nodes: usize, edges: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); nodes];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours
}
