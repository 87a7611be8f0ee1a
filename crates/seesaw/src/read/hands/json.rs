//! Hands in JSON objects, such as those that the command line prints.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::explain::printed::WrittenMove;
use crate::hand::{Hand, HandError};
use crate::read::limits::{MAX_CARDS, has_more};

/// What an object says.
pub(super) struct Contents {
    pub(super) hands: Vec<WrittenHand>,
    pub(super) moves: Vec<WrittenMove>,
    pub(super) rule: Option<String>,
    pub(super) target: Option<Hand>,
}

/// Whether `text` is a JSON object, and not Mathematica's list.
pub(super) fn is_object(text: &str) -> bool {
    let Some(fields) = text.trim_start().strip_prefix('{') else {
        return false;
    };
    fields.trim_start().starts_with('"') && fields.contains(':')
}

/// Reads an object. Its moves are passed over unless it is a game.
pub(super) fn read(text: &str, is_game: bool) -> Result<Contents, HandError> {
    if !is_game {
        return parse::<IgnoredAny>(text)?.contents(Vec::new());
    }
    let mut object = parse::<Vec<WrittenMove>>(text)?;
    let moves = object.moves.take().unwrap_or_default();
    object.contents(moves)
}

fn parse<M: DeserializeOwned>(text: &str) -> Result<Object<M>, HandError> {
    if has_more(text, b',', MAX_CARDS) {
        return Err(HandError::new(
            "a JSON object may hold at most 100 million values",
        ));
    }
    serde_json::from_str(text.trim_end().trim_end_matches(','))
        .map_err(|error| HandError::new(format!("the JSON cannot be read: {error} of the object")))
}

/// The fields that matter. `M` is what to make of the moves.
#[derive(Deserialize)]
struct Object<M> {
    #[serde(alias = "Hand", alias = "permutation", alias = "perm")]
    hand: Option<WrittenHand>,
    least: Option<WrittenHand>,
    hands: Option<HandList>,
    members: Option<HandList>,
    farthest: Option<HandList>,
    hopeless: Option<HandList>,
    between: Option<HandList>,
    samples: Option<HandList>,
    nodes: Option<HandList>,
    #[serde(alias = "steps")]
    moves: Option<M>,
    rule: Option<Term>,
    to: Option<Term>,
}

impl<M> Object<M> {
    /// The hands are those of the first list that has any, or else the one hand.
    fn contents(self, moves: Vec<WrittenMove>) -> Result<Contents, HandError> {
        let lists = [
            self.hands,
            self.members,
            self.farthest,
            self.hopeless,
            self.between,
            self.samples,
            self.nodes,
        ];
        let mut lists = lists.into_iter().flatten().map(HandList::into_hands);
        let hands = match (
            lists.find(|hands| !hands.is_empty()),
            self.hand.or(self.least),
        ) {
            (Some(hands), _) => hands,
            (None, Some(hand)) => vec![hand],
            (None, None) => {
                return Err(HandError::new(
                    "the JSON object has no \"hand\" or \"hands\"",
                ));
            }
        };
        let rule = match self.rule {
            Some(Term::Text(rule)) => Some(rule),
            _ => None,
        };
        let target = match self.to {
            Some(Term::Hand(target)) => Some(target),
            _ => None,
        };
        Ok(Contents {
            hands,
            moves,
            rule,
            target,
        })
    }
}

/// A rule or a target. Another program may use those names for anything.
#[derive(Deserialize)]
#[serde(untagged)]
enum Term {
    Text(String),
    Hand(Hand),
    Other(IgnoredAny),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a hand should be an array of cards, or text")]
pub(super) enum WrittenHand {
    Cards(Vec<i64>),
    Digits(u64),
    Text(String),
    Other(Vec<serde_json::Value>),
}

/// The shapes that a list of hands has in our results. In some, a field of the same name is a count.
#[derive(Deserialize)]
#[serde(untagged)]
enum HandList {
    Levels(Vec<Vec<Vec<i64>>>),
    Hands(Vec<WrittenHand>),
    Nodes(Vec<Node>),
    Other(IgnoredAny),
}

#[derive(Deserialize)]
struct Node {
    hand: WrittenHand,
}

impl HandList {
    fn into_hands(self) -> Vec<WrittenHand> {
        match self {
            Self::Levels(levels) => levels
                .into_iter()
                .flatten()
                .map(WrittenHand::Cards)
                .collect(),
            Self::Hands(hands) => hands,
            Self::Nodes(nodes) => nodes.into_iter().map(|node| node.hand).collect(),
            Self::Other(_) => Vec::new(),
        }
    }
}
