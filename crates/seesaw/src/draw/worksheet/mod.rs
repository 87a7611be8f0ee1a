//! Worksheets: graded hands with room to work, cards to cut out, and an answer key.
//!
//! The HTML is written with maud, which escapes every value that goes into it.

mod cards;
mod grading;
mod islands;
mod options;
mod pages;
mod rule_box;
mod shapes;
mod sheet;
mod sorting;

use serde::Serialize;

pub use islands::islands_sheet;
pub use options::SheetOptions;

use self::sheet::Sheet;
use crate::game::play::Link;
use crate::solve::{Solution, Solver};
use crate::{Error, Hand, Job, Result, Rule};

/// Some hands, with a shortest game for each.
///
/// ```
/// use seesaw_swap::draw::worksheet::Worksheet;
/// use seesaw_swap::{Job, Rule};
///
/// let sheet = Worksheet::graded(6, 4, &Rule::seesaw(), 1, &Job::new())?;
/// let pars: Vec<_> = sheet.answers.iter().filter_map(|answer| answer.length).collect();
/// assert_eq!(pars, [1, 2, 5, 9]);
/// assert!(sheet.html().contains("Answer key"));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Worksheet {
    /// The rule.
    pub rule: Rule,
    /// Each hand, with a shortest game or the island that it is lost on.
    pub answers: Vec<Solution>,
    /// The part of the page's address after `#` that opens these hands with hints off.
    pub link: String,
    /// The seed that the hands were dealt from, if they were.
    pub seed: Option<u64>,
    #[serde(skip)]
    set: Link,
    #[serde(skip)]
    options: SheetOptions,
}

impl Worksheet {
    /// Up to `count` different hands of `cards` cards, from the easiest to the hardest.
    ///
    /// A seed gives the same hands in every release. There are fewer only where fewer can be won.
    pub fn graded(cards: usize, count: usize, rule: &Rule, seed: u64, job: &Job) -> Result<Self> {
        let hands = grading::easiest_first(cards, count, rule, seed, job)?;
        let mut sheet = Self::of(hands, rule, job)?;
        sheet.seed = Some(seed);
        Ok(sheet)
    }

    /// A sheet of these hands, in this order. Lost hands are allowed.
    pub fn of(hands: Vec<Hand>, rule: &Rule, job: &Job) -> Result<Self> {
        let link = Link::new(hands, rule, false)?;
        let solutions = Solver::new(rule).solve_all(&link.hands, job);
        let answers: Vec<Solution> = solutions.into_iter().collect::<Result<_>>()?;
        // An answer key must not show a game that may not be a shortest one.
        let is_settled = |answer: &Solution| answer.optimal || answer.solvable == Some(false);
        if !answers.iter().all(is_settled) {
            return Err(Error::TimedOut);
        }
        Ok(Self {
            rule: rule.clone(),
            answers,
            link: link.to_string(),
            seed: None,
            set: link,
            options: SheetOptions::new(),
        })
    }

    /// The same hands, on a sheet with these options. Its link carries its title.
    pub fn with_options(mut self, options: SheetOptions) -> Self {
        self.options = options;
        self.relink()
    }

    /// The same sheet, whose link allows hints or not.
    pub fn with_hints(mut self, hints: bool) -> Self {
        self.set.hints = hints;
        self.relink()
    }

    fn relink(mut self) -> Self {
        self.set.title = self.options.title.clone();
        // Without a title, one hand with hints would be a link to Play, where nothing is handed in.
        if self.set.hints && self.set.hands.len() == 1 {
            self.set.title.get_or_insert_default();
        }
        self.link = self.set.to_string();
        self
    }

    /// The sheet as one HTML document that needs no other file, and prints on A4 and on Letter.
    pub fn html(&self) -> String {
        let most_cards = self.answers.iter().map(|answer| answer.hand.len()).max();
        let sheet = Sheet {
            title: "Sort the row",
            options: &self.options,
            rule: &self.rule,
            link: Some(&self.link),
            seed: self.seed,
            task: sorting::task(&self.answers),
            cards: most_cards.unwrap_or(1),
            answer_key: sorting::answer_key(&self.answers),
        };
        sheet.html()
    }
}
