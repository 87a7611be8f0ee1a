//! The one function that the page calls: over HTTP under `seesaw serve`, and in a worker on the static site.
//!
//! It keeps no state. The page holds the saved game as text and hands it back with each action. Later
//! releases may add questions and fields, and take none away.

mod coach;
mod explore;
mod menu;
mod table;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::draw::worksheet::{self, Worksheet};
use crate::game::deal::{
    self, Date, Dealer, Pick, deserialize_rule, playable_hand, require_playable,
};
use crate::game::play::{self, Link};
use crate::solve::Solver;
use crate::{Error, Hand, Job, Result, Rule};

/// The most bytes in a request.
pub const MAX_BYTES: usize = 1 << 20;
/// The most search nodes for one hand. No hand that the page can hold is known to need as many.
const MAX_NODES: u64 = 20_000_000;
/// The most memory for one request.
const MAX_MEMORY: u64 = 128 << 20;

/// A rule that is small enough to play by; the see-saw rule if none is given.
#[derive(Deserialize)]
struct Played(#[serde(deserialize_with = "deserialize_rule")] Rule);

impl Default for Played {
    fn default() -> Self {
        Self(Rule::seesaw())
    }
}

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    rule: Played,
    #[serde(flatten)]
    question: Question,
}

/// Hands and seeds come as text, just as people typed them.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Question {
    Menu,
    Deal {
        cards: usize,
        pick: Pick,
        seed: String,
    },
    Daily {
        date: Date,
    },
    Grade {
        hand: String,
    },
    Link {
        link: String,
    },
    Play {
        game: Option<String>,
        action: table::Action,
    },
    Hint {
        hand: Hand,
    },
    Review {
        game: String,
    },
    Advice {
        game: String,
    },
    Bet {
        hand: String,
    },
    Odds,
    Map,
    Pars {
        cards: usize,
    },
    Classes,
    Worksheet {
        cards: usize,
        count: usize,
        seed: String,
        hands: String,
        hints: bool,
    },
    Islands,
}

/// Answers a JSON request with `{"ok": …}`, or with `{"error": "a message for the user"}`.
///
/// Any text at all may be passed. The work is bounded by the limits on cards and rules, and by the job.
///
/// ```
/// use seesaw_swap::{Job, request};
///
/// let reply = request::answer(r#"{"ask": "grade", "hand": "314652"}"#, &Job::new());
/// assert!(reply.contains(r#""par":6"#));
/// ```
pub fn answer(request: &str, job: &Job) -> String {
    let job = job
        .inner()
        .with_node_limit(MAX_NODES)
        .with_memory(job.memory().min(MAX_MEMORY));
    match read::<Request>(request)
        .and_then(|request| reply(request.question, &request.rule.0, &job))
    {
        Ok(reply) => json!({ "ok": reply }),
        Err(Error::Cancelled | Error::TimedOut) => {
            json!({ "error": "that took too long to work out" })
        }
        Err(error) => json!({ "error": error.to_string() }),
    }
    .to_string()
}

fn reply(question: Question, rule: &Rule, job: &Job) -> Result<Value> {
    match question {
        Question::Menu => Ok(menu::menu()),
        Question::Deal { cards, pick, seed } => {
            require_playable(cards, rule)?;
            value(Dealer::new(cards, rule, job)?.deal(pick, read_seed(&seed)?, 0, job)?)
        }
        Question::Daily { date } => value(deal::daily(date, job)?),
        Question::Grade { hand } => coach::grade(playable_hand(&hand, rule)?, rule, job),
        Question::Link { link } => value(link.parse::<Link>()?),
        Question::Play { game, action } => table::act(game.as_deref(), action, rule),
        Question::Hint { hand } => {
            require_playable(hand.len(), rule)?;
            let hint = play::hint(&hand, &Solver::new(rule), job)?;
            let swing = hint
                .played
                .as_ref()
                .map(|played| table::Swing::new(&hand, played, rule));
            Ok(json!({ "steps": hint.steps, "card": hint.card, "swing": swing }))
        }
        Question::Review { game } => coach::review(&read(&game)?, job),
        Question::Advice { game } => coach::advice(&read(&game)?),
        Question::Bet { hand } => coach::bet(&playable_hand(&hand, &Rule::seesaw())?, job),
        Question::Odds => value(crate::game::bet::bet(job)?),
        Question::Map => explore::map(rule, job),
        Question::Pars { cards } => explore::pars(cards, rule, job),
        Question::Classes => explore::classes(rule, job),
        Question::Worksheet {
            cards,
            count,
            seed,
            hands,
            hints,
        } => {
            let lines = hands
                .lines()
                .map(|line| line.split('#').next().unwrap_or(line));
            let lines = lines.zip(1..).filter(|(line, _)| !line.trim().is_empty());
            let own = lines.take(Link::MAX_HANDS + 1).map(|(line, number)| {
                playable_hand(line, rule)
                    .map_err(|error| Error::Invalid(format!("line {number}: {error}")))
            });
            let sheet = match own.collect::<Result<Vec<_>>>()? {
                own if own.is_empty() => {
                    Worksheet::graded(cards, count, rule, read_seed(&seed)?, job)?
                }
                own => Worksheet::of(own, rule, job)?,
            };
            let link = Link::new(
                sheet
                    .answers
                    .iter()
                    .map(|answer| answer.hand.clone())
                    .collect(),
                rule,
                hints,
            )?;
            Ok(
                json!({ "html": sheet.html(), "link": link.to_string(), "count": sheet.answers.len() }),
            )
        }
        Question::Islands => Ok(json!({ "html": worksheet::islands_html(rule) })),
    }
}

/// Reads a request or a saved game.
fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    if text.len() > MAX_BYTES {
        return Err(Error::Limit(format!(
            "a request has at most {MAX_BYTES} bytes"
        )));
    }
    serde_json::from_str(text).map_err(|error| {
        // The place in the JSON means nothing to someone who mistyped a rule.
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        Error::Invalid(
            message
                .strip_suffix(&place)
                .filter(|_| error.is_data())
                .unwrap_or(&message)
                .to_owned(),
        )
    })
}

fn read_seed(text: &str) -> Result<u64> {
    text.trim()
        .parse()
        .map_err(|_| Error::Invalid("a seed is a whole number, such as 2012".to_owned()))
}

fn value(reply: impl Serialize) -> Result<Value> {
    serde_json::to_value(reply).map_err(|error| Error::Invalid(error.to_string()))
}
