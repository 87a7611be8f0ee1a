//! The figures of the page's Explore view.

use seesaw_swap::draw::Layout;
use seesaw_swap::explore::graph::{Graph, Node};
use seesaw_swap::game::deal::{
    Dealer, MAX_VARIATION_CARDS, require_cards, require_playable, shuffled,
};
use seesaw_swap::hand::factorial;
use seesaw_swap::{Job, Result, Rule, census, classes};
use serde::Serialize;

/// The most cards in a game that is mapped, and the usual number.
const MAX_MAPPED_CARDS: usize = 5;
/// The most cards whose hands are all counted. Larger games are sampled.
const MAX_COUNTED_CARDS: usize = 9;
/// The number of hands in a sample.
const SAMPLE_SIZE: u64 = 5000;
/// The sample is the same for everyone.
const SAMPLE_SEED: u64 = 0;

/// A small game, laid out as islands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct IslandMap {
    /// The hands, in lexicographic order.
    nodes: Vec<Node>,
    /// Each move once, as two indices into `nodes`.
    edges: Vec<[usize; 2]>,
    layout: Layout,
}

pub(crate) fn map(cards: Option<usize>, rule: &Rule, job: &Job) -> Result<IslandMap> {
    let cards = cards.unwrap_or(MAX_MAPPED_CARDS);
    require_cards(cards, MAX_MAPPED_CARDS)?;
    let graph = Graph::of_game(cards, rule, job)?;
    let layout = graph.layout(job)?;
    Ok(IslandMap {
        nodes: graph.nodes,
        edges: graph.edges,
        layout,
    })
}

/// The class counts for one number of cards.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClassRow {
    #[serde(flatten)]
    count: classes::Count,
    /// The number of hands.
    hands: u64,
}

/// A row for each number of cards up to the most that any rule is played with.
pub(crate) fn classes(rule: &Rule, job: &Job) -> Result<Vec<ClassRow>> {
    let mut rows = Vec::new();
    for count in classes::Request::new(1..=MAX_VARIATION_CARDS, rule).run(job)? {
        let hands = factorial(count.n);
        rows.push(ClassRow { count, hands });
    }
    Ok(rows)
}

/// How many hands have each par.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ParCounts {
    /// The number of hands of par 0, of par 1, and so on.
    counts: Vec<u64>,
    /// The number of hands that cannot be won.
    lost: u64,
    /// Whether the numbers are those of a random sample, and not of all the hands.
    sampled: bool,
}

pub(crate) fn pars(cards: usize, rule: &Rule, job: &Job) -> Result<ParCounts> {
    require_playable(cards, rule)?;
    if cards > MAX_COUNTED_CARDS {
        return sampled_pars(cards, rule, job);
    }
    let census = census::Request::new(cards, rule).run(job)?;
    Ok(ParCounts {
        counts: census.counts,
        lost: census.unreachable,
        sampled: false,
    })
}

fn sampled_pars(cards: usize, rule: &Rule, job: &Job) -> Result<ParCounts> {
    let dealer = Dealer::new(cards, rule, job)?;
    let mut counts = Vec::new();
    let mut lost = 0;
    for deal_number in 0..SAMPLE_SIZE {
        job.check()?;
        let hand = shuffled(cards, SAMPLE_SEED, deal_number);
        let Some(par) = dealer.grade(hand, job)?.par else {
            lost += 1;
            continue;
        };
        if counts.len() <= par {
            counts.resize(par + 1, 0);
        }
        counts[par] += 1;
    }
    Ok(ParCounts {
        counts,
        lost,
        sampled: true,
    })
}
