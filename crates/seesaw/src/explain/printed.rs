//! The printed forms that are read back, each with its printer beside its parser.
//!
//! `seesaw check --file` reads a game as `seesaw solve` prints it, and `seesaw solve --file` reads the
//! hands that other commands list. Moves and verdicts are worded in [`words`](super::words), and the
//! tests here read back what it says.

use std::str::FromStr;

use itertools::Itertools;
use serde::Deserialize;

use crate::classes::{ClassSummary, NormalForm};
use crate::hand::HandError;
use crate::hand::error::quoted;
use crate::rule::Setting;
use crate::text::{grouped, push_numbers};
use crate::{Hand, Move, Rule};

const RULE: &str = "Rule: ";
const TARGET: &str = "Target: ";
const TO: &str = ", to ";
const UNDER: &str = "Under ";
const CLASS_OF: &str = ", the class of ";
const LEAST_MEMBER: &str = "Its least member is ";
const NORMAL_FORM: &str = "Its normal form in the ";

/// How the sentences that end a game begin, apart from those that begin with a number of moves.
const VERDICTS: [&str; 4] = ["No game has ", "Lost: ", "Unknown: ", "Can be won, but "];

/// No move has nearly so many places, so a longer list of numbers is not read to its end.
const MAX_PLACES: usize = 64;

/// The lines above a game, without the last line end: `Rule: 123=321 anywhere`, and perhaps `Target: 456123`.
pub fn goal_heading(rule: &Rule, target: Option<&Hand>) -> String {
    match target {
        Some(target) => format!("{RULE}{rule}\n{TARGET}{target}"),
        None => format!("{RULE}{rule}"),
    }
}

/// A hand on one line, with a comment that says `remark` of it under this rule and target:
/// `314652  # 123=321 anywhere, to 213654: 5 moves`.
pub fn hand_line(hand: &Hand, rule: &Rule, target: Option<&Hand>, remark: &str) -> String {
    match target {
        Some(target) => format!("{hand}  # {rule}{TO}{target}: {remark}"),
        None => format!("{hand}  # {rule}: {remark}"),
    }
}

/// The rule and the target in a comment that [`hand_line`] printed. The target may be empty.
pub(crate) fn goal_in_comment(comment: &str) -> Option<(&str, &str)> {
    let (goal, _remark) = comment.strip_prefix("# ")?.split_once(": ")?;
    let (rule, target) = goal.split_once(TO).unwrap_or((goal, ""));
    // We spell a rule in digits, with its setting or its dashes.
    let (patterns, setting) = rule.split_once(' ').unwrap_or((rule, ""));
    let is_in_digits = patterns
        .bytes()
        .all(|byte| byte.is_ascii_digit() || b"=,-".contains(&byte));
    let has_setting = Setting::NAMED.iter().any(|named| named.name() == setting);
    let has_dashes = setting.is_empty() && patterns.contains('-');
    (is_in_digits && patterns.contains('=') && (has_setting || has_dashes))
        .then_some((rule, target))
}

/// The lines that open the class of `hand`, without their line ends.
pub fn class_opening(hand: &Hand, rule: &Rule, class: &ClassSummary) -> Vec<String> {
    let size = match class.size.as_ref().map(grouped) {
        Some(size) if size == "1" => "1 hand".to_owned(),
        Some(size) => format!("{size} hands"),
        None => "an uncounted number of hands".to_owned(),
    };
    let mut lines = vec![format!("{UNDER}{rule}{CLASS_OF}{hand} has {size}.")];
    if let Some(least) = &class.least {
        lines.push(format!("{LEAST_MEMBER}{least}."));
    } else if let Some(NormalForm { normal_form, order }) = &class.rewritten {
        lines.push(format!("{NORMAL_FORM}{order} order is {normal_form}."));
    }
    lines
}

/// The moves of a game as one CSV cell. Each is its places, a colon, and the cards that lie there
/// afterwards: `1 3 4:6 4 3; 2 3 5:5 4 1`.
pub fn moves_cell(moves: &[Move]) -> String {
    // A file may hold millions of moves, for which `write!` would take longer than the solver.
    const USUAL_BYTES_PER_MOVE: usize = 16;
    let mut cell = String::with_capacity(moves.len() * USUAL_BYTES_PER_MOVE);
    for played in moves {
        if !cell.is_empty() {
            cell.push_str("; ");
        }
        push_numbers(
            &mut cell,
            played.positions().map(|place| place as u32),
            Some(' '),
        );
        cell.push(':');
        push_numbers(&mut cell, played.cards(), Some(' '));
    }
    cell
}

/// A line of printed results.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum PrintedLine<'a> {
    /// A line that names the rule, with the rule's text.
    Rule(&'a str),
    /// A line that names the target, with the target's text.
    Target(&'a str),
    /// A sentence that holds nothing to read, such as a verdict.
    Remark,
    /// A move in words with no hand before it, as in `12. swap 3 and 6 over 4`.
    Move(&'a str),
    /// Any other line, without the move in words that may end it.
    Other(&'a str),
}

impl<'a> PrintedLine<'a> {
    pub(crate) fn parse(line: &'a str) -> Self {
        if let Some(rule) = line.strip_prefix(RULE) {
            return Self::Rule(rule);
        }
        if let Some(target) = line.strip_prefix(TARGET) {
            return Self::Target(target);
        }
        if let Some(rest) = line.strip_prefix(UNDER)
            && let Some((rule, size)) = rest.split_once(CLASS_OF)
            && (size.trim_end().ends_with(" hand.") || size.trim_end().ends_with(" hands."))
        {
            return Self::Rule(rule);
        }
        if line.starts_with(LEAST_MEMBER) || line.starts_with(NORMAL_FORM) || is_verdict(line) {
            return Self::Remark;
        }
        let Some(start) = start_of_move(line) else {
            return Self::Other(line);
        };
        let before = line[..start].trim();
        let is_numbered = before
            .strip_suffix('.')
            .is_some_and(|number| number.parse::<usize>().is_ok());
        if before.is_empty() || is_numbered {
            Self::Move(line[start..].trim_end())
        } else {
            Self::Other(before)
        }
    }
}

/// Whether a line is one of the sentences that end a game, such as `6 moves, the shortest game.`
fn is_verdict(line: &str) -> bool {
    if VERDICTS.iter().any(|start| line.starts_with(start)) {
        return true;
    }
    let after_number = line.trim().trim_start_matches(|c: char| c.is_ascii_digit());
    let Some(rest) = after_number.strip_prefix(" move") else {
        return false;
    };
    let rest = rest.strip_prefix('s').unwrap_or(rest);
    rest.is_empty() || rest.starts_with([',', ';', '.']) || rest.starts_with(" from ")
}

/// Where a move in words begins in a line: at a verb that a card follows.
fn start_of_move(line: &str) -> Option<usize> {
    // Most lines are bare hands, and this test is far quicker than a search for a word.
    if !line.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return None;
    }
    for verb in ["swap ", "turn "] {
        if let Some((before, after)) = line.split_once(verb)
            && after.starts_with(|c: char| c.is_ascii_digit())
        {
            return Some(before.len());
        }
    }
    None
}

/// A move as it is written: these cards are laid in these places, all counted from 1. It need not be
/// legal, which is for a review to say.
#[derive(Debug, Deserialize)]
pub(crate) struct WrittenMove {
    positions: Vec<usize>,
    cards: Vec<u32>,
}

impl WrittenMove {
    /// The moves of a cell that [`moves_cell`] printed. A cell without a colon holds none.
    pub(crate) fn from_cell(cell: &str) -> impl Iterator<Item = Result<Self, HandError>> {
        let moves = if cell.contains(':') { cell } else { "" };
        let read = |text| Self::from_lists(text).ok_or_else(|| not_a_move(text));
        moves.split_terminator(';').map(read)
    }

    fn from_lists(text: &str) -> Option<Self> {
        let (positions, cards) = text.split_once(':')?;
        Some(Self {
            positions: numbers(positions)?,
            cards: numbers(cards)?,
        })
    }

    /// The move that `swap 3 and 6 over 4` or `turn 1 3 2 into 3 1 2` makes in `hand`.
    pub(crate) fn from_words(words: &str, hand: &Hand) -> Result<Self, HandError> {
        let (before, cards) = cards_before_and_after(words).ok_or_else(|| not_a_move(words))?;
        let mut positions = Vec::new();
        for card in before {
            let place = hand.cards().position(|held| held == card);
            positions.push(place.ok_or_else(|| not_a_move(words))? + 1);
        }
        Ok(Self { positions, cards })
    }

    /// The hand that this move makes of `hand`.
    pub(crate) fn played_in(&self, hand: &Hand) -> Result<Hand, HandError> {
        let misfit = || HandError::new("a move does not fit the hand that it is played in");
        if self.positions.len() != self.cards.len() {
            return Err(misfit());
        }
        let mut cards = hand.cards().collect_vec();
        for (&position, &card) in self.positions.iter().zip(&self.cards) {
            if position == 0 || position > cards.len() {
                return Err(misfit());
            }
            cards[position - 1] = card;
        }
        Hand::new(cards).map_err(|_| misfit())
    }
}

/// The cards that a move in words rearranges, in their order before it and after it.
fn cards_before_and_after(words: &str) -> Option<(Vec<u32>, Vec<u32>)> {
    if let Some(swap) = words.strip_prefix("swap ") {
        let pair = swap.split(" over ").next()?;
        let (left, right) = pair.split_once(" and ")?;
        let left = left.trim().parse().ok()?;
        let right = right.trim().parse().ok()?;
        return Some((vec![left, right], vec![right, left]));
    }
    // A review puts its remark on a move in brackets after it.
    let turn = words.strip_prefix("turn ")?.split('(').next()?;
    let (before, after) = turn.split_once(" into ")?;
    Some((numbers(before)?, numbers(after)?))
}

fn numbers<N: FromStr>(text: &str) -> Option<Vec<N>> {
    let words = text.split_whitespace().take(MAX_PLACES);
    words.map(|word| word.parse().ok()).collect()
}

fn not_a_move(text: &str) -> HandError {
    HandError::new(format!("{} is not a move in this hand", quoted(text)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Job;
    use crate::classes::summary_of;
    use crate::explain::words;
    use crate::solve::Solver;

    fn rules() -> [Rule; 2] {
        [Rule::seesaw(), "knuth".parse().unwrap()]
    }

    #[test]
    fn headings_read_back() {
        let hand: Hand = "31425".parse().unwrap();
        for rule in rules() {
            let spelt = rule.to_string();
            let names_the_rule = PrintedLine::Rule(&spelt);
            let heading = goal_heading(&rule, Some(&hand));
            let (first, second) = heading.lines().collect_tuple().unwrap();
            assert_eq!(PrintedLine::parse(first), names_the_rule);
            assert_eq!(PrintedLine::parse(second), PrintedLine::Target("31425"));

            let class = summary_of(&hand, &rule, &Job::new()).unwrap();
            let lines = class_opening(&hand, &rule, &class);
            let (first, second) = lines.into_iter().collect_tuple().unwrap();
            assert_eq!(PrintedLine::parse(&first), names_the_rule);
            assert_eq!(PrintedLine::parse(&second), PrintedLine::Remark);
        }
    }

    #[test]
    fn every_move_reads_back_from_its_words_and_from_its_cell() {
        for rule in rules() {
            for hand in Hand::all(5) {
                let moves = rule.moves(&hand);
                let from_cell = WrittenMove::from_cell(&moves_cell(&moves))
                    .map(Result::unwrap)
                    .collect_vec();
                assert_eq!(from_cell.len(), moves.len());
                for (played, written) in moves.iter().zip(from_cell) {
                    let after = Ok(hand.after(played));
                    assert_eq!(written.played_in(&hand), after);

                    let said = words::describe(&hand, played, &rule);
                    let numbered = format!("12. {said}");
                    assert_eq!(PrintedLine::parse(&numbered), PrintedLine::Move(&said));
                    let written = WrittenMove::from_words(&said, &hand).unwrap();
                    assert_eq!(written.played_in(&hand), after);
                }
            }
        }
    }

    #[test]
    fn every_verdict_is_a_remark() {
        let solver = Solver::new(&Rule::seesaw());
        for hand in Hand::all(5) {
            let solution = solver.solve(&hand, &Job::new()).unwrap();
            let mut verdict = words::verdict(&solution) + ".";
            verdict[..1].make_ascii_uppercase();
            assert_eq!(PrintedLine::parse(&verdict), PrintedLine::Remark);
            if let Some(proof) = words::proof(&solution) {
                assert_eq!(PrintedLine::parse(&proof), PrintedLine::Remark);
            }
        }
    }

    #[test]
    fn a_title_that_begins_like_a_class_names_no_rule() {
        let line = "Under 12s, the class of 2024";
        assert_eq!(PrintedLine::parse(line), PrintedLine::Other(line));
    }

    #[test]
    fn a_hand_with_a_word_after_it_is_no_verdict() {
        let line = "312 moved by Ada";
        assert_eq!(PrintedLine::parse(line), PrintedLine::Other(line));
    }
}
