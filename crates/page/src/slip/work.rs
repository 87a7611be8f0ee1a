//! A pupil's work on a set.

use seesaw_swap::game::play::Link;
use seesaw_swap::{Error, Hand, Result, Rule};

/// The most characters in a pupil's name.
const MAX_NAME: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Slip {
    pub(crate) name: String,
    /// The title of the set, which may be empty.
    pub(crate) title: String,
    /// When the slip was made, in seconds since 1970. A code of version 1 does not say.
    pub(crate) made: Option<u64>,
    /// Whether the pupil handed the work in. Otherwise a shared device kept it as it was left.
    pub(crate) handed_in: bool,
    /// Whether any work was done with hints on, or after a view that gives answers was open.
    pub(crate) had_help: bool,
    pub(crate) rule: Rule,
    /// One for each hand of the set, in order.
    pub(crate) attempts: Vec<Attempt>,
}

/// The work on one hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// The deal, and then the hand after each move: of the shortest win, or else of the game as it stands.
    pub(crate) hands: Vec<Hand>,
    /// Whether any move was made, even one that was taken back.
    pub(crate) has_moved: bool,
    pub(crate) hints: u32,
    /// Whether the pupil claimed that the hand cannot be won.
    pub(crate) claimed: bool,
    /// Whether the page said that the hand cannot be won, as it does when hints are on.
    pub(crate) told: bool,
}

impl Slip {
    /// This slip, if its name and its title can each be shown on one line and its hands make a set.
    pub(crate) fn checked(mut self) -> Result<Self> {
        self.name = checked_name(&self.name)?;
        self.title = Link::checked_title(&self.title)?;
        self.set()?;
        Ok(self)
    }

    /// The hands and the rule, as a link without hints or a title.
    pub(crate) fn set(&self) -> Result<Link> {
        let deals = self.attempts.iter().map(|attempt| attempt.hands[0].clone());
        Link::new(deals.collect(), &self.rule, false)
    }
}

pub(super) fn checked_name(name: &str) -> Result<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        return Err(Error::Invalid("type your name first".to_owned()));
    }
    if name.chars().count() > MAX_NAME || name.contains(char::is_control) {
        return Err(Error::Invalid(format!(
            "a name is one line of at most {MAX_NAME} characters"
        )));
    }
    Ok(name)
}
