//! Whether a move is legal, and why not.

use std::fmt;

use serde::Serialize;

use crate::rule::swap;
use crate::text::count;
use crate::{Error, Hand, Move, Rule};

/// Why the rule does not allow a move. Cards and places count from 1.
///
/// `Display` gives the reason as a clause for a player. As an [`Error`] it is an [`Error::Invalid`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The two hands have different numbers of cards.
    DifferentSizes {
        /// The number before.
        from: usize,
        /// The number after.
        to: usize,
    },
    /// The two hands are the same.
    NoCardMoves,
    /// Under the see-saw rule, more than two cards change places.
    NotASwap {
        /// Those cards, from left to right in the first hand.
        moved: Vec<u32>,
    },
    /// Under the see-saw rule, no rank lies between those of the two cards.
    NeighboursInRank {
        /// The card on the left.
        left: u32,
        /// The card on the right.
        right: u32,
    },
    /// Under the see-saw rule, no place lies between those of the two cards.
    SideBySide {
        /// The card on the left.
        left: u32,
        /// The card on the right.
        right: u32,
    },
    /// Under the see-saw rule, each card between the two is too low or too high to be their pivot.
    NoPivot {
        /// The card on the left.
        left: u32,
        /// The card on the right.
        right: u32,
        /// The cards between them, from left to right.
        between: Vec<WouldBePivot>,
    },
    /// Under another rule, more cards change places than the longest pattern has.
    TooManyCards {
        /// Those cards, from left to right in the first hand.
        moved: Vec<u32>,
        /// The number of cards in the longest pattern.
        most: usize,
    },
    /// Under another rule, no pattern rearranges the cards in that way.
    NoPattern {
        /// The cards that change places, from left to right in the first hand.
        moved: Vec<u32>,
        /// The rule.
        rule: Rule,
    },
    /// A card was to be carried from or to a place that the hand does not have.
    NoSuchPlace {
        /// That place.
        place: usize,
    },
    /// Under a rule other than the see-saw, no move carries one card to the place of another.
    CannotCarry {
        /// The card that was to be carried.
        carried: u32,
        /// The card whose place it was to take.
        displaced: u32,
    },
}

/// A card that lies between two others, and cannot be their pivot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WouldBePivot {
    /// The card.
    pub card: u32,
    /// What is wrong with its rank.
    pub too: Too,
}

/// The side on which a card's rank misses the ranks that a pivot needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Too {
    /// It is lower than both cards of the swap.
    Low,
    /// It is higher than both.
    High,
}

impl IllegalMove {
    /// The cards that fail as pivots. There are none unless the reason is [`Self::NoPivot`].
    pub fn would_be_pivots(&self) -> &[WouldBePivot] {
        match self {
            Self::NoPivot { between, .. } => between,
            _ => &[],
        }
    }
}

/// The move that turns `from` into `to`, or the reason why no move does.
///
/// A see-saw swap is made over its leftmost pivot.
///
/// ```
/// use seesaw_swap::Rule;
/// use seesaw_swap::game::legality::{IllegalMove, Too, legal_move};
///
/// let hand = "314652".parse()?;
/// assert!(legal_move(&hand, &"614352".parse()?, &Rule::seesaw()).is_ok());
///
/// let reason = legal_move(&hand, &"312654".parse()?, &Rule::seesaw()).unwrap_err();
/// assert!(matches!(reason, IllegalMove::NoPivot { left: 4, right: 2, .. }));
/// assert!(reason.would_be_pivots().iter().all(|pivot| pivot.too == Too::High));
/// assert_eq!(reason.to_string(), "4 and 2 need the 3 between them, but only 6 and 5 lie there");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn legal_move(from: &Hand, to: &Hand, rule: &Rule) -> Result<Move, IllegalMove> {
    if from.len() != to.len() {
        return Err(IllegalMove::DifferentSizes {
            from: from.len(),
            to: to.len(),
        });
    }
    let before = from.zero_based();
    let after = to.zero_based();
    let changed: Vec<usize> = (0..before.len())
        .filter(|&place| before[place] != after[place])
        .collect();
    if changed.is_empty() {
        return Err(IllegalMove::NoCardMoves);
    }
    let moved = changed.iter().map(|&place| before[place] + 1).collect();

    if rule.is_seesaw() {
        let [left, right] = changed[..] else {
            return Err(IllegalMove::NotASwap { moved });
        };
        return legal_swap(before, left, right);
    }
    let most = rule.longest_pattern();
    if changed.len() > most {
        return Err(IllegalMove::TooManyCards { moved, most });
    }
    match rule.move_between(from, to) {
        Some(played) => Ok(played),
        None => Err(IllegalMove::NoPattern {
            moved,
            rule: rule.clone(),
        }),
    }
}

/// The legal moves that carry the card at place `from` to place `to`, or the reason why none does.
///
/// Places count from 1. Under the see-saw rule there is at most one such move.
pub fn moves_carrying(
    hand: &Hand,
    from: usize,
    to: usize,
    rule: &Rule,
) -> Result<Vec<Move>, IllegalMove> {
    for place in [from, to] {
        if !(1..=hand.len()).contains(&place) {
            return Err(IllegalMove::NoSuchPlace { place });
        }
    }
    if from == to {
        return Err(IllegalMove::NoCardMoves);
    }
    let cards = hand.zero_based();
    let from = from - 1;
    let to = to - 1;
    if rule.is_seesaw() {
        return Ok(vec![legal_swap(cards, from.min(to), from.max(to))?]);
    }
    let mut moves = rule.moves(hand);
    moves.retain(|played| played.zero_based().any(|laid| laid == (to, cards[from])));
    if moves.is_empty() {
        return Err(IllegalMove::CannotCarry {
            carried: cards[from] + 1,
            displaced: cards[to] + 1,
        });
    }
    Ok(moves)
}

/// The see-saw swap of the cards at two places. The arguments count cards and places from 0.
fn legal_swap(cards: &[u32], left_place: usize, right_place: usize) -> Result<Move, IllegalMove> {
    if let Some(pivot) = swap::pivot(cards, left_place, right_place) {
        let places = [left_place, pivot, right_place];
        let laid = [cards[right_place], cards[pivot], cards[left_place]];
        return Ok(Move::from_zero_based(&places, &laid));
    }
    let left = cards[left_place] + 1;
    let right = cards[right_place] + 1;
    if left.abs_diff(right) == 1 {
        return Err(IllegalMove::NeighboursInRank { left, right });
    }
    if left_place + 1 == right_place {
        return Err(IllegalMove::SideBySide { left, right });
    }
    let mut between = Vec::new();
    for zero_based in &cards[left_place + 1..right_place] {
        let card = zero_based + 1;
        let too = if card < left { Too::Low } else { Too::High };
        between.push(WouldBePivot { card, too });
    }
    Err(IllegalMove::NoPivot {
        left,
        right,
        between,
    })
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DifferentSizes { from, to } => {
                write!(f, "the hand goes from {} to {to}", count(*from, "card"))
            }
            Self::NoCardMoves => write!(f, "no card moves"),
            Self::NotASwap { moved } => {
                let moved = list(moved);
                write!(f, "a move swaps two cards, but {moved} all change places")
            }
            Self::NeighboursInRank { left, right } => write!(
                f,
                "{left} and {right} are next to each other in rank, so no card can be their pivot"
            ),
            Self::SideBySide { left, right } => write!(
                f,
                "{left} and {right} lie side by side, so there is no pivot between them"
            ),
            Self::NoPivot {
                left,
                right,
                between,
            } => {
                let needed = possible_pivots(*left, *right);
                let cards: Vec<u32> = between.iter().map(|pivot| pivot.card).collect();
                let lie = if cards.len() == 1 { "lies" } else { "lie" };
                let cards = list(&cards);
                write!(
                    f,
                    "{left} and {right} need {needed} between them, but only {cards} {lie} there"
                )
            }
            Self::TooManyCards { moved, most } => write!(
                f,
                "a move rearranges at most {most} cards, but {} all change places",
                list(moved)
            ),
            Self::NoPattern { moved, rule } => write!(
                f,
                "no pattern of the rule {rule} lets {} change places like that",
                list(moved)
            ),
            Self::NoSuchPlace { place } => write!(f, "there is no place {place}"),
            Self::CannotCarry { carried, displaced } => {
                write!(f, "no move takes the {carried} to where the {displaced} is")
            }
        }
    }
}

impl std::error::Error for IllegalMove {}

impl From<IllegalMove> for Error {
    fn from(reason: IllegalMove) -> Self {
        Self::Invalid(reason.to_string())
    }
}

/// Names the ranks between those of two cards: "the 3", "the 3 or the 4", "a card from 3 to 5".
fn possible_pivots(one: u32, other: u32) -> String {
    let lowest = one.min(other).saturating_add(1);
    let highest = one.max(other).saturating_sub(1);
    match highest.saturating_sub(lowest) {
        0 => format!("the {lowest}"),
        1 => format!("the {lowest} or the {highest}"),
        _ => format!("a card from {lowest} to {highest}"),
    }
}

/// Names some cards: "4", "4 and 2", "1, 2 and 3", or the first few and how many more.
fn list(cards: &[u32]) -> String {
    const MOST_ITEMS: usize = 8;
    let mut items: Vec<String> = cards.iter().take(MOST_ITEMS).map(u32::to_string).collect();
    if cards.len() > MOST_ITEMS {
        items.pop();
        items.push(format!("{} more", cards.len() - items.len()));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} and {last}", items.join(", "))
}
