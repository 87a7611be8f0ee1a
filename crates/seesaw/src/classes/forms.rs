//! Normal forms: the patterns that least members avoid, and whether the rule's own moves find them.
//!
//! Putting an equivalent, smaller pattern in place of one that a hand holds gives an equivalent, smaller
//! hand. So a hand is the least of its class just when it avoids every pattern that is not, and the minimal
//! such patterns describe the least members completely.

use serde::Serialize;

use super::confluence::{DownwardMoves, Fork};
use super::interval_system::IntervalSystem;
use super::limit::require_cards;
use super::minimal_patterns::{Removable, minimal_patterns};
use super::order::{Order, OrderChoice};
use super::reduction::{Reduction, longest_pattern, sort_by_length};
use super::rewriting::{OrderSearch, Settled, StepLimits, Theorem, prove};
use super::running::{RunningJob, is_too_large};
use crate::rule::Setting;
use crate::{Job, Result, Rule};

/// Where confluence can only be checked by trying every hand, it is tried up to this many cards.
const MOST_CARDS_TRIED: usize = 8;

/// What is known about the least members of the classes, up to n cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forms {
    /// The results hold at least up to this many cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The order in which the members are least.
    pub order: Order,
    /// The patterns that least members avoid, in the rule's setting, shortest first. Without dashes they
    /// are the minimal such patterns.
    pub avoided: Vec<Reduction>,
    /// Whether it is proved that no longer pattern joins them, so that these results hold for every n.
    pub complete: bool,
    /// Whether moves that make a hand smaller always end at the least of its class.
    pub confluent: bool,
    /// Set if `confluent` is known only up to this many cards, although the other results go further.
    /// That can happen only with dashes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confluent_up_to: Option<usize>,
    /// If not, a hand from which they can end in two ways. No such hand has fewer cards.
    pub counterexample: Option<Fork>,
    /// The proof, just when the results are complete.
    #[serde(skip)]
    pub theorem: Option<Theorem>,
}

impl Forms {
    fn new(
        n: usize,
        moves: DownwardMoves,
        avoided: Vec<Reduction>,
        theorem: Option<Theorem>,
        counterexample: Option<Fork>,
    ) -> Self {
        Self {
            n,
            rule: moves.rule.clone(),
            order: moves.order,
            avoided,
            complete: theorem.is_some(),
            confluent: counterexample.is_none(),
            confluent_up_to: None,
            counterexample,
            theorem,
        }
    }
}

/// Finds the patterns of up to `n` cards that the lexicographically least members avoid, and checks
/// confluence.
///
/// With dashes the patterns are the rule's own, and then those in neighbouring places that its own do not
/// account for. [`forms_in_order`] can also add patterns that have dashes.
///
/// ```
/// use seesaw_swap::{Job, classes};
///
/// let forms = classes::forms(20, &"123=321 doubly-adjacent".parse()?, &Job::new())?;
/// let avoided: Vec<String> = forms.avoided.iter().map(|reduction| reduction.to_string()).collect();
/// assert_eq!(avoided, ["321 -> 123", "4123 -> 2341"]);
/// assert!(forms.complete);
/// assert_eq!(forms.counterexample.unwrap().hand.to_string(), "4321");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn forms(n: usize, rule: &Rule, job: &Job) -> Result<Forms> {
    require_cards(n)?;
    let job = RunningJob::start(job);
    let order = Order::Lexicographic;
    let moves = DownwardMoves { rule, order };
    let mut theorem =
        OrderSearch::new(rule, order.into()).find_theorem(n, StepLimits::BRIEF, job)?;
    if rule.setting().has_dashes() {
        theorem.take_if(|theorem| !are_own_patterns(theorem.reductions(), moves));
    }
    let mut avoided = match &theorem {
        Some(_) if rule.setting().has_dashes() => moves.reductions(n),
        Some(theorem) => theorem.reductions().cloned().collect(),
        None => patterns_from_tables(n, moves, job)?,
    };
    sort_by_length(&mut avoided);
    avoided.dedup_by(|later, first| later.pattern == first.pattern && later.dashes == first.dashes);

    if theorem.is_none() && has_seen_every_overlap(n, rule, &avoided) {
        theorem = match prove(rule, order, &avoided, job) {
            Err(error) if is_too_large(&error) => None,
            outcome => Some(outcome?),
        };
    }
    let counterexample = moves.fork_from(&avoided, job)?;
    Ok(Forms::new(n, moves, avoided, theorem, counterexample))
}

/// Finds, by completion, the patterns of up to `n` cards that the least members in an order avoid.
///
/// The proof that there are no more may look at hands of more than `n` cards, within a bounded effort.
/// [`OrderChoice::Auto`] takes the order with the smallest complete system. If it finds none, it takes the
/// one that came nearest to `n` cards within that effort, and [`Forms::n`] says how near.
///
/// [`Theorem`] has an example.
pub fn forms_in_order(n: usize, rule: &Rule, choice: OrderChoice, job: &Job) -> Result<Forms> {
    require_cards(n)?;
    let job = RunningJob::start(job);
    let mut search = OrderSearch::new(rule, choice);
    if choice != OrderChoice::Auto {
        search.settle(n, StepLimits::UNBOUNDED, job)?;
    }
    let theorem = search.find_theorem(n, StepLimits::THOROUGH, job)?;
    let Settled {
        n,
        order,
        reductions: avoided,
    } = search.furthest(n);
    let moves = DownwardMoves { rule, order };
    if !rule.setting().has_dashes() {
        let counterexample = moves.fork_from(&avoided, job)?;
        return Ok(Forms::new(n, moves, avoided, theorem, counterexample));
    }
    if are_own_patterns(avoided.iter(), moves) {
        return Ok(Forms::new(n, moves, avoided, theorem, None));
    }

    // An added pattern does not show that the moves can get stuck, since the cards in its gaps may
    // allow one.
    let reach = if theorem.is_some() { usize::MAX } else { n };
    let counterexample = moves.fork_among_all_hands(reach.min(MOST_CARDS_TRIED), job)?;
    let mut forms = Forms::new(n, moves, avoided, theorem, counterexample);
    if forms.confluent && reach > MOST_CARDS_TRIED {
        forms.confluent_up_to = Some(MOST_CARDS_TRIED);
    }
    Ok(forms)
}

/// Whether each of these patterns, with its dashes, is one that the rule's own moves make smaller.
fn are_own_patterns<'a>(
    mut reductions: impl Iterator<Item = &'a Reduction>,
    moves: DownwardMoves,
) -> bool {
    let own = moves.reductions(usize::MAX);
    reductions.all(|reduction| {
        own.iter()
            .any(|own| own.pattern == reduction.pattern && own.dashes == reduction.dashes)
    })
}

/// The patterns of up to `n` cards in lexicographic order, by the method that copes best with very many.
fn patterns_from_tables(n: usize, moves: DownwardMoves, job: RunningJob) -> Result<Vec<Reduction>> {
    let rule = moves.rule;
    match rule.setting() {
        Setting::Anywhere => minimal_patterns(n, rule, Removable::AnyCard, job),
        Setting::Adjacent => minimal_patterns(n, rule, Removable::FirstOrLast, job),
        Setting::AdjacentValues => minimal_patterns(n, rule, Removable::LowestOrHighest, job),
        Setting::DoublyAdjacent => {
            let mut system = IntervalSystem::new(rule.clone());
            system.settle(n, job)?;
            Ok(system.listed())
        }
        Setting::Dashed => {
            let mut avoided = minimal_patterns(n, rule, Removable::FirstOrLast, job)?;
            // One that a move makes smaller holds one of the rule's own patterns, which accounts for it.
            avoided.retain(|reduction| moves.is_irreducible(&reduction.pattern));
            avoided.extend(moves.reductions(n));
            Ok(avoided)
        }
    }
}

/// Whether the hands of up to `n` cards include each of the rule's patterns, and each overlap of two
/// avoided ones. With dashes that proves nothing, since other cards may lie in the gaps.
fn has_seen_every_overlap(n: usize, rule: &Rule, avoided: &[Reduction]) -> bool {
    !rule.setting().has_dashes()
        && n >= rule.longest_pattern()
        && n + 1 >= 2 * longest_pattern(avoided)
}
