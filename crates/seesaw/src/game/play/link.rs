//! Share links, which carry the hands themselves, or the date of a daily deal.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::Serialize;

use crate::game::deal::{Date, Deal, daily, playable_hand, playable_rule, require_playable};
use crate::{Error, Hand, Job, Result, Rule};

/// A link with a title is of version 2. Any other is of version 1, which every copy of the page reads.
const VERSION: &str = "1";
const TITLED_VERSION: &str = "2";

/// The part of the page's address after `#`: one hand, a teacher's set of hands, or a daily deal.
///
/// The version comes last, so that a link that was cut short is never taken for a smaller hand.
///
/// ```
/// use seesaw_swap::game::play::Link;
///
/// let link: Link = "hands=321.14325&hints=off&v=1".parse()?;
/// assert_eq!((link.hands.len(), link.hints), (2, false));
/// assert!("hands=321".parse::<Link>().is_err());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Link {
    /// The hands, in the order of play.
    pub hands: Vec<Hand>,
    /// The rule.
    pub rule: Rule,
    /// Whether the page offers hints and reviews.
    pub hints: bool,
    /// The title of a teacher's set, which may be empty. Hands that have one are always played as a set.
    pub title: Option<String>,
    /// The date, if the one hand is a daily deal.
    pub daily: Option<Date>,
}

impl Link {
    /// The most hands in a link.
    pub(crate) const MAX_HANDS: usize = 48;
    /// The most characters in a title. So many fit on two lines of a worksheet.
    const MAX_TITLE: usize = 60;
    /// The most bytes in a link.
    const MAX_BYTES: usize = 4096;

    /// A link to these hands, of which there may be 1 to 48.
    pub fn new(hands: Vec<Hand>, rule: &Rule, hints: bool) -> Result<Self> {
        Self::require_hands(hands.len())?;
        for hand in &hands {
            require_playable(hand.len(), rule)?;
        }
        Ok(Self {
            hands,
            rule: rule.clone(),
            hints,
            title: None,
            daily: None,
        })
    }

    /// The same hands as a teacher's set with this title, of up to 60 characters.
    pub fn titled(mut self, title: &str) -> Result<Self> {
        self.title = Some(Self::checked_title(title)?);
        Ok(self)
    }

    /// The title on one line, with single spaces.
    pub fn checked_title(title: &str) -> Result<String> {
        let words = title.split(|c: char| c.is_whitespace() || c.is_control());
        let title = words.filter(|word| !word.is_empty()).join(" ");
        let length = title.chars().count();
        if length > Self::MAX_TITLE {
            return Err(Error::Limit(format!(
                "a title has at most {} characters, not {length}",
                Self::MAX_TITLE
            )));
        }
        Ok(title)
    }

    /// A link to the daily deal of this date, which is `deal`. Its text names no card.
    pub fn to_daily(date: Date, deal: &Deal) -> Self {
        Self {
            hands: vec![deal.hand.clone()],
            rule: deal.rule.clone(),
            hints: true,
            title: None,
            daily: Some(date),
        }
    }

    pub(crate) fn require_hands(count: usize) -> Result<()> {
        if (1..=Self::MAX_HANDS).contains(&count) {
            return Ok(());
        }
        Err(Error::Limit(format!(
            "a set has 1 to {} hands, not {count}",
            Self::MAX_HANDS
        )))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(date) = self.daily {
            return write!(f, "daily={date}&v={VERSION}");
        }
        let without_spaces = |hand: &Hand| hand.to_string().replace(' ', "-");
        let hands = self.hands.iter().map(without_spaces).join(".");
        let mut fields = form_urlencoded::Serializer::new(String::new());
        fields.append_pair("hands", &hands);
        if !self.rule.is_seesaw() {
            fields.append_pair("rule", &self.rule.to_string());
        }
        if !self.hints {
            fields.append_pair("hints", "off");
        }
        if let Some(title) = &self.title {
            fields.append_pair("title", title);
            fields.append_pair("v", TITLED_VERSION);
        } else {
            fields.append_pair("v", VERSION);
        }
        f.write_str(&fields.finish())
    }
}

/// Reads a whole address, or the part after `#`. Fields that it does not know are ignored.
impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > Self::MAX_BYTES {
            return Err(Error::Limit(format!(
                "a link has at most {} bytes",
                Self::MAX_BYTES
            )));
        }
        let fragment = match text.split_once('#') {
            Some((_address, fragment)) => fragment,
            None => text,
        };
        // A link that is copied out of a web page's source has its ampersands escaped.
        let fragment = &fragment.replace("&amp;", "&");

        let daily_date = field(fragment, "daily");
        let has_title = match field(fragment, "v").as_deref().map(version) {
            Some(VERSION) => false,
            Some(TITLED_VERSION) if daily_date.is_none() => true,
            None | Some("") => return Err(broken("was cut short: it should end in v=1 or v=2")),
            Some(_) => return Err(broken("has a version that this release does not read")),
        };
        if let Some(date) = daily_date {
            // A daily deal has at most eight cards, and is dealt in a millisecond.
            let date = date.parse()?;
            return Ok(Self::to_daily(date, &daily(date, &Job::new())?));
        }
        let Some(listed_hands) = field(fragment, "hands") else {
            return Err(broken("names no hands"));
        };
        let rule = match field(fragment, "rule") {
            Some(text) => playable_rule(&text)?,
            None => Rule::seesaw(),
        };
        // Cycle notation can name millions of cards in a few bytes, so each hand is checked as it is read.
        let mut hands = Vec::new();
        for text in listed_hands.split('.') {
            hands.push(playable_hand(&text.replace('-', " "), &rule)?);
        }
        let hints = field(fragment, "hints").as_deref() != Some("off");
        let link = Self::new(hands, &rule, hints)?;
        if has_title {
            return link.titled(&field(fragment, "title").unwrap_or_default());
        }
        Ok(link)
    }
}

/// The version at the end of a link, without the punctuation or the words that a chat program took along.
fn version(value: &str) -> &str {
    let is_part_of_version = |c: char| c.is_ascii_alphanumeric() || c == '.';
    let first_word = value.split(|c| !is_part_of_version(c)).next();
    first_word.unwrap_or_default().trim_end_matches('.')
}

/// The value of the first field with this name.
fn field(fragment: &str, name: &str) -> Option<String> {
    let mut fields = form_urlencoded::parse(fragment.as_bytes());
    let (_, value) = fields.find(|(key, _)| key == name)?;
    Some(value.into_owned())
}

fn broken(how: &str) -> Error {
    Error::Invalid(format!("the link {how}"))
}
