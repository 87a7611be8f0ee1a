//! The hands and moves of a small game.
//!
//! ```
//! use seesaw_swap::draw::{Picture, PictureOptions};
//! use seesaw_swap::explore::graph::Graph;
//! use seesaw_swap::{Job, Rule};
//!
//! let graph = Graph::of_game(5, &Rule::seesaw(), &Job::new())?;
//! assert_eq!(graph.classes().iter().map(Vec::len).collect::<Vec<_>>(), [24, 16, 80]);
//! assert!(graph.to_dot(PictureOptions::default())?.contains(r#""12345" -- "32145""#));
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

use serde::Serialize;

use crate::hand::lex::factorial;
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Move, Result, Rule, search};

/// The most cards in the graph of a whole game.
const MAX_CARDS_OF_GAME: usize = 8;

/// The most cards in the graph of one class.
const MAX_CARDS_OF_CLASS: usize = 32;

/// The most moves in a graph.
const MAX_MOVES: usize = 2_000_000;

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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Node {
    /// The hand.
    pub hand: Hand,
    /// Its class, numbered from 0 in the order of the graph's least members.
    pub class: usize,
    /// The length of its shortest game, if it can be won.
    pub distance: Option<usize>,
}

impl Graph {
    /// All the hands of `n` cards, up to 8.
    pub fn of_game(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        if n > MAX_CARDS_OF_GAME {
            return Err(Error::Limit(format!(
                "a whole game is graphed for at most {MAX_CARDS_OF_GAME} cards, not {n}; graph one class"
            )));
        }
        Self::of_hands(n, Hand::all(n).collect(), rule, job)
    }

    /// The hands that `hand` can reach.
    pub fn of_class(hand: &Hand, rule: &Rule, job: &Job) -> Result<Self> {
        if hand.len() > MAX_CARDS_OF_CLASS {
            return Err(Error::Limit(format!(
                "a graph's hands have at most {MAX_CARDS_OF_CLASS} cards"
            )));
        }
        let max_hands = factorial(MAX_CARDS_OF_GAME) as usize;
        let Some(class) = search::whole_class(hand, rule, max_hands, &job.start())? else {
            return Err(Error::Limit(format!(
                "this class has over {max_hands} hands, the most in a graph; try a shorter hand"
            )));
        };
        let mut hands: Vec<Hand> = class.into_hands().collect();
        hands.sort_unstable();
        Self::of_hands(hand.len(), hands, rule, job)
    }

    /// The graph of `hands`, which must be in lexicographic order and make up whole classes.
    fn of_hands(n: usize, hands: Vec<Hand>, rule: &Rule, job: &Job) -> Result<Self> {
        let edges = find_edges(&hands, rule, job)?;
        Ok(Self {
            n,
            rule: rule.clone(),
            nodes: label_nodes(hands, &edges),
            edges,
        })
    }

    /// For each edge in turn, the move that takes its first hand to its second.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let by_first_hand = self.edges.chunk_by(|a, b| a[0] == b[0]);
        by_first_hand.flat_map(|edges| {
            let hand = &self.nodes[edges[0][0]].hand;
            let mut moves = self.rule.moves(hand);
            moves.retain(|played| hand.after(played) > *hand);
            moves.sort_by_cached_key(|played| hand.after(played));
            moves
        })
    }

    /// The indices of each class's nodes.
    pub fn classes(&self) -> Vec<Vec<usize>> {
        let mut classes: Vec<Vec<usize>> = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            if node.class >= classes.len() {
                classes.resize(node.class + 1, Vec::new());
            }
            classes[node.class].push(index);
        }
        classes
    }
}

/// The moves among `hands`, in order, as [`Graph::edges`] holds them.
fn find_edges(hands: &[Hand], rule: &Rule, job: &Job) -> Result<Vec<[usize; 2]>> {
    let running = job.start();
    let mut edges = Vec::new();
    for (from, hand) in hands.iter().enumerate() {
        running.check()?;
        let first_new = edges.len();
        for played in rule.moves(hand) {
            if let Ok(to) = hands.binary_search(&hand.after(&played))
                && from < to
            {
                edges.push([from, to]);
            }
        }
        edges[first_new..].sort_unstable();
        if bytes_of_graph(hands, edges.len()) > job.memory() {
            let what = format!(
                "this graph has {} hands and at least {} moves; one twice as large",
                hands.len(),
                edges.len()
            );
            return Err(Error::outgrown(what, job.memory()));
        }
        if edges.len() > MAX_MOVES {
            return Err(Error::Limit(format!(
                "there are over {MAX_MOVES} moves, the most in a graph; try fewer cards, or one class"
            )));
        }
    }
    Ok(edges)
}

/// About the memory that a graph of these hands takes while it is made and printed.
fn bytes_of_graph(hands: &[Hand], edges: usize) -> u64 {
    /// An edge, and its two entries in the lists of neighbours, all of which may just have doubled.
    const EDGE_BYTES: usize = 4 * size_of::<[usize; 2]>();
    /// A node, its list of neighbours and its name, apart from their cards.
    const NODE_BYTES: usize = 200;
    let card_bytes = 2 * size_of::<u32>() * hands[0].len();
    (hands.len() * (NODE_BYTES + card_bytes) + edges * EDGE_BYTES) as u64
}

/// Gives each hand its class, and its distance if it can be won.
fn label_nodes(hands: Vec<Hand>, edges: &[[usize; 2]]) -> Vec<Node> {
    let neighbours = neighbours(hands.len(), edges);
    let unlabelled = |hand| Node {
        hand,
        class: 0,
        distance: None,
    };
    let mut nodes: Vec<Node> = hands.into_iter().map(unlabelled).collect();
    let mut table = DistanceTable::new(nodes.len());
    let mut class = 0;
    for least in 0..nodes.len() {
        if table.distance(least).is_some() {
            continue;
        }
        // The sorted hand is the least of its class, so a search of that class starts from it.
        let is_winnable = nodes[least].hand.is_sorted();
        for member in table.search_by_lists(least, &neighbours) {
            nodes[member].class = class;
            if is_winnable {
                nodes[member].distance = table.distance(member);
            }
        }
        class += 1;
    }
    nodes
}

/// For each of so many `nodes`, the nodes that an edge joins it to.
pub(crate) fn neighbours(nodes: usize, edges: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); nodes];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours
}
