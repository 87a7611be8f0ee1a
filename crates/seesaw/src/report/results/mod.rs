//! The views of each result, one result to a file.
//!
//! Most results implement [`Report`](super::Report) themselves. A type here wraps one that needs
//! more than its own fields to be printed.

mod answers;
mod bet;
mod card_rows;
mod census;
mod class_counts;
mod class_lists;
mod deal;
mod diameter;
mod forms;
mod game_scores;
mod graph;
mod moves;
mod proof;
mod review;
mod solution;
mod strategies;
mod survey;
mod verification;
mod worksheet;

pub use census::CensusReport;
pub use class_counts::{ClassCounts, SequenceLeads};
pub use class_lists::{ClassOfHand, LeastMembers, ListedClass};
pub use game_scores::GameScores;
pub use proof::{ProofCases, ProofSummary};
pub use solution::Solutions;
pub use strategies::Advice;
pub use survey::SurveyRows;
pub use verification::Verification;
