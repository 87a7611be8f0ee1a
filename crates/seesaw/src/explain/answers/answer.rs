//! One question with its answer.

use serde::Serialize;
use strum::Display;

/// One question, with its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The question.
    pub question: &'static str,
    /// The answer, as paragraphs.
    pub answer: Vec<String>,
    /// How sure it is.
    pub standing: Standing,
    /// A command that shows more.
    pub command: &'static str,
}

/// How sure an answer is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Display)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It holds for every number of cards, by an argument whose cases were checked just now.
    Proved,
    /// It was worked out for the numbers of cards that it names.
    Computed,
}

impl Answer {
    /// An answer that was worked out for the numbers of cards that it names.
    pub(super) fn computed(
        question: &'static str,
        command: &'static str,
        paragraphs: Vec<String>,
    ) -> Self {
        Self {
            question,
            answer: paragraphs,
            standing: Standing::Computed,
            command,
        }
    }
}
