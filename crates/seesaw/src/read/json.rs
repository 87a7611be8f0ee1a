//! Hands in JSON objects, such as those that the command line prints.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::limits::{MAX_CARDS, has_more};
use crate::explain::printed::WrittenMove;
use crate::hand::{Hand, HandError, Reading};

/// The fields that hold hands. `M` is what to make of the moves.
#[derive(Deserialize)]
struct Object<M> {
    #[serde(alias = "Hand", alias = "permutation", alias = "perm")]
    hand: Option<Written>,
    hands: Option<Many>,
    members: Option<Many>,
    farthest: Option<Many>,
    hopeless: Option<Many>,
    between: Option<Many>,
    samples: Option<Many>,
    nodes: Option<Many>,
    least: Option<Written>,
    #[serde(alias = "steps")]
    moves: Option<M>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a hand should be an array of cards, or text")]
enum Written {
    Cards(Vec<i64>),
    Digits(u64),
    Text(String),
    Other(Vec<serde_json::Value>),
}

/// In some results a field of the same name holds a count.
#[derive(Deserialize)]
#[serde(untagged)]
enum Many {
    Levels(Vec<Vec<Vec<i64>>>),
    Hands(Vec<Written>),
    Nodes(Vec<Node>),
    Other(IgnoredAny),
}

#[derive(Deserialize)]
struct Node {
    hand: Written,
}

/// Whether `text` is a JSON object, and not Mathematica's list.
pub(super) fn is_object(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"') && rest.contains(':'))
}

/// The hands of an object.
pub(super) fn hands(
    text: &str,
    reading: Reading,
) -> Result<impl Iterator<Item = Result<Hand, HandError>>, HandError> {
    Ok(parse::<Object<IgnoredAny>>(text)?
        .hands()?
        .into_iter()
        .map(move |hand| hand.read(reading)))
}

/// The moves of an object, if it has any.
pub(super) fn moves(text: &str) -> Result<Vec<WrittenMove>, HandError> {
    Ok(parse::<Object<_>>(text)?.moves.unwrap_or_default())
}

/// The rule and the target of an object, if it names them as `solve` does.
pub(super) fn terms(text: &str) -> (Option<String>, Option<Hand>) {
    #[derive(Deserialize)]
    struct Terms {
        rule: Option<String>,
        to: Option<Hand>,
    }
    parse(text).map_or((None, None), |Terms { rule, to }| (rule, to))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, HandError> {
    if has_more(text, b',', MAX_CARDS) {
        return Err(HandError::new(
            "a JSON object may hold at most 100 million values",
        ));
    }
    serde_json::from_str(text.trim_end().trim_end_matches(','))
        .map_err(|error| HandError::new(format!("the JSON cannot be read: {error} of the object")))
}

impl<M> Object<M> {
    fn hands(self) -> Result<Vec<Written>, HandError> {
        let lists = [
            self.hands,
            self.members,
            self.farthest,
            self.hopeless,
            self.between,
            self.samples,
            self.nodes,
        ];
        let mut lists = lists.into_iter().filter_map(|list| match list? {
            Many::Levels(levels) => {
                Some(levels.into_iter().flatten().map(Written::Cards).collect())
            }
            Many::Hands(hands) => Some(hands),
            Many::Nodes(nodes) => Some(nodes.into_iter().map(|node| node.hand).collect()),
            Many::Other(_) => None,
        });
        let one = |hand: Option<Written>| hand.map(|hand| vec![hand]);
        (lists
            .find(|hands: &Vec<_>| !hands.is_empty())
            .or(one(self.hand))
            .or(one(self.least)))
        .ok_or_else(|| HandError::new("the JSON object has no \"hand\" or \"hands\""))
    }
}

impl Written {
    fn read(self, reading: Reading) -> Result<Hand, HandError> {
        match self {
            Self::Cards(cards) => reading.numbers(cards),
            Self::Digits(digits) => reading.hand(&digits.to_string()),
            Self::Text(text) => reading.hand(&text),
            Self::Other(cards) => reading.hand(&serde_json::Value::Array(cards).to_string()),
        }
    }
}
