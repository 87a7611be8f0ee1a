//! Reading a rule.
//!
//! ```text
//! rule  = (name | parts | "{" parts "}") [","] [setting | "(" setting ")"]
//! parts = part {["," | "and"] part}             only braces may go without the comma
//! part  = pattern {"=" pattern} | "{" pattern {"," pattern} "}" | "cyclic(" pattern ")" | "one-first(" k ")"
//! ```

use std::ops::Range;

use itertools::Itertools;

use super::tokens::{self, Kind, Token};
use super::{Part, Rule, RuleError, Setting};
use crate::Hand;

type Result<T> = std::result::Result<T, RuleError>;

const MAX_BYTES: usize = 100_000;
const MAX_PATTERNS: usize = 5040;

pub(super) fn read(text: &str) -> Result<Rule> {
    if text.len() > MAX_BYTES {
        let start = &text[..text.char_indices().nth(40).map_or(0, |(at, _)| at)];
        return Err(RuleError::new(
            start,
            0..0,
            format!("a rule may be at most {MAX_BYTES} bytes long"),
        ));
    }
    let mut tokens = tokens::split(text)?;
    let setting = take_setting(&mut tokens);
    Parser {
        text,
        tokens,
        next: 0,
        braces: false,
        patterns: 0,
    }
    .rule(setting)
}

/// Takes the setting off the end of the tokens, if there is one.
fn take_setting(tokens: &mut Vec<Token>) -> Option<(Setting, Range<usize>)> {
    let is = |at: usize, kind| tokens.get(at).is_some_and(|token| token.kind == kind);
    let bracketed = usize::from(is(tokens.len().checked_sub(2)?, Kind::Bracket(')')));
    let end = tokens.len() - 1 - bracketed;
    let (start, setting) = [2, 1].into_iter().find_map(|words| {
        let start = end.checked_sub(words)?;
        let words: Option<Vec<&str>> = tokens[start..end].iter().map(word).collect();
        Some((start, words?.join("-").parse().ok()?))
    })?;
    if bracketed == 1 && !is(start.wrapping_sub(1), Kind::Bracket('(')) {
        return None;
    }
    let span = tokens[start].span.start..tokens[end - 1].span.end;
    let cut = start - bracketed - usize::from(is((start - bracketed).wrapping_sub(1), Kind::Comma));
    tokens.truncate(cut + 1);
    tokens[cut].kind = Kind::End;
    Some((setting, span))
}

fn word(token: &Token) -> Option<&str> {
    if let Kind::Word(word) = &token.kind {
        Some(word)
    } else {
        None
    }
}

/// A pattern as it was written.
struct Pattern {
    cards: Hand,
    glued: Vec<bool>,
    /// Its digits or letters, in rising order.
    symbols: Vec<char>,
    span: Range<usize>,
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    next: usize,
    braces: bool,
    patterns: usize,
}

impl Parser<'_> {
    fn fail<T>(&self, span: &Range<usize>, reason: impl Into<String>) -> Result<T> {
        Err(RuleError::new(self.text, span.clone(), reason))
    }

    fn peek(&self, ahead: usize) -> &Token {
        &self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    fn eat(&mut self, kind: &Kind) -> bool {
        let found = self.peek(0).kind == *kind;
        self.next += usize::from(found);
        found
    }

    fn close(&mut self, bracket: char) -> Result<()> {
        match self.eat(&Kind::Bracket(bracket)) {
            true => Ok(()),
            false => self.fail(&self.peek(0).span, format!("expected {bracket} here")),
        }
    }

    fn rule(mut self, setting: Option<(Setting, Range<usize>)>) -> Result<Rule> {
        let (mut parts, usual) = match self.name()? {
            Some(named) => (named.parts, named.setting),
            None => {
                let parts = self.parts()?;
                let dashed = parts.iter().any(|part| part.glued.contains(&false));
                (
                    parts,
                    if dashed {
                        Setting::Dashed
                    } else {
                        Setting::Anywhere
                    },
                )
            }
        };
        let all_dashes = parts.iter().all(|part| !part.glued.contains(&true));
        let setting = match setting {
            Some((Setting::Anywhere, _)) if all_dashes => Setting::Anywhere,
            Some((_, span)) if usual == Setting::Dashed => {
                return self.fail(
                    &span,
                    "dashes already say which cards are neighbours, so give no setting",
                );
            }
            Some((setting, _)) => setting,
            None if self.braces && usual != Setting::Dashed => {
                let reason =
                    "a rule in braces needs its setting, since papers differ on what it means";
                return self.fail(
                    &self.peek(0).span,
                    format!("{reason}: add one of {}", Setting::choices()),
                );
            }
            None => usual,
        };
        if setting != Setting::Dashed {
            let neighbours = matches!(setting, Setting::Adjacent | Setting::DoublyAdjacent);
            parts
                .iter_mut()
                .for_each(|part| part.glued.fill(neighbours));
        }
        Ok(Rule::from_parts(parts, setting))
    }

    /// The named rule, if the text begins with a word that can be no pattern.
    fn name(&mut self) -> Result<Option<Rule>> {
        let words: Vec<&str> = self.tokens.iter().map_while(word).collect();
        let alone = words.len() + 1 == self.tokens.len();
        if !alone
            || !words
                .first()
                .is_some_and(|first| first.starts_with(char::is_alphabetic))
        {
            return Ok(None);
        }
        let known = |words: &[&str]| {
            let name = words.concat().replace('-', "");
            Rule::NAMED
                .iter()
                .find(|(known, _)| known.replace('-', "") == name)
        };
        match known(&words) {
            Some((_, spelling)) => read(spelling).map(Some),
            None if known(&words[..1]).is_some() => self.no_setting(self.peek(1)),
            None => {
                let names = Rule::NAMED.iter().map(|(name, _)| name).join(", ");
                let reason = format!(
                    "no rule has this name; spell one out, as 123=321, or use one of {names}"
                );
                self.fail(&self.peek(0).span, reason)
            }
        }
    }

    fn no_setting<T>(&self, token: &Token) -> Result<T> {
        if word(token).is_some_and(|word| word.parse::<Setting>().is_ok()) {
            return self.fail(
                &token.span,
                "a rule has one setting, which comes at the end",
            );
        }
        self.fail(
            &token.span,
            format!(
                "expected a setting, at the end: one of {}",
                Setting::choices()
            ),
        )
    }

    fn parts(&mut self) -> Result<Vec<Part>> {
        let open = Kind::Bracket('{');
        let wrapped = self.peek(1).kind == open && self.eat(&open);
        let mut parts = vec![self.part()?];
        loop {
            let comma = self.eat(&Kind::Comma);
            if !(self.eat(&Kind::Word("and".into())) || comma || self.peek(0).kind == open) {
                break;
            }
            parts.push(self.part()?);
        }
        if wrapped {
            self.close('}')?;
        }
        match &self.peek(0).kind {
            Kind::End => Ok(parts),
            Kind::Word(word)
                if word.starts_with(char::is_alphabetic) && self.peek(1).kind != Kind::Join =>
            {
                self.no_setting(self.peek(0))
            }
            _ => self.fail(
                &self.peek(0).span,
                "expected = before another pattern, or a comma before a part",
            ),
        }
    }

    fn part(&mut self) -> Result<Part> {
        let start = self.peek(0).span.start;
        let part = if word(self.peek(0)).is_some() && self.peek(1).kind == Kind::Bracket('(') {
            self.family()?
        } else {
            self.listed()?
        };
        let span = start..self.tokens[self.next - 1].span.end;
        self.patterns += part.patterns.len();
        if part.patterns.iter().all_equal() {
            self.fail(
                &span,
                "a part needs two different patterns, as in 123=321 or {123,321}",
            )
        } else if self.patterns > MAX_PATTERNS {
            self.fail(
                &span,
                format!("a rule may have at most {MAX_PATTERNS} patterns"),
            )
        } else {
            Ok(part)
        }
    }

    /// Patterns joined by `=`, or in braces.
    fn listed(&mut self) -> Result<Part> {
        let braces = self.eat(&Kind::Bracket('{'));
        self.braces |= braces;
        let first = self.pattern()?;
        let mut patterns = vec![first.cards.clone()];
        while self.eat(if braces { &Kind::Comma } else { &Kind::Join }) {
            let next = self.pattern()?;
            let (from, to) = (
                &self.text[first.span.clone()],
                &self.text[next.span.clone()],
            );
            let fault = if next.cards.len() != first.cards.len() {
                let lengths = format!(
                    "{from} has {} and {to} has {}",
                    first.cards.len(),
                    next.cards.len()
                );
                format!("a move cannot change the number of cards, but {lengths}")
            } else if next.symbols != first.symbols {
                format!("{to} must use the same digits or letters as {from}")
            } else if next.glued != first.glued {
                format!("{to} must have its dashes in the same places as {from}")
            } else {
                patterns.push(next.cards);
                continue;
            };
            return self.fail(&next.span, fault);
        }
        if braces {
            self.close('}')?;
        }
        Ok(Part {
            patterns,
            glued: first.glued,
        })
    }

    fn family(&mut self) -> Result<Part> {
        let name = self.peek(0).clone();
        self.next += 2;
        let part = match word(&name) {
            Some("cyclic") => {
                let Pattern { cards, glued, .. } = self.pattern()?;
                let cards = cards.zero_based();
                let shift = |by| Hand::from_zero_based(&[&cards[by..], &cards[..by]].concat());
                Part {
                    patterns: (0..cards.len()).map(shift).collect(),
                    glued,
                }
            }
            Some("one-first") => {
                let most = Rule::MAX_PATTERN_CARDS;
                let Some(k) = word(self.peek(0))
                    .and_then(|k| k.parse().ok())
                    .filter(|k| (3..=most).contains(k))
                else {
                    return self.fail(
                        &self.peek(0).span,
                        format!("expected a length, from 3 to {most}"),
                    );
                };
                self.next += 1;
                let patterns = Hand::all(k)
                    .take_while(|pattern| pattern.zero_based()[0] == 0)
                    .collect();
                Part {
                    patterns,
                    glued: vec![true; k - 1],
                }
            }
            _ => {
                return self.fail(
                    &name.span,
                    "the families are written cyclic(1234) and one-first(4)",
                );
            }
        };
        self.close(')')?;
        Ok(part)
    }

    fn pattern(&mut self) -> Result<Pattern> {
        let span = self.peek(0).span.clone();
        let Some(word) = word(self.peek(0)) else {
            return self.fail(&span, "expected a pattern here, as in the rule 123=321");
        };
        let written: Vec<char> = word.chars().filter(|&c| c != '-').collect();
        let symbols: Vec<char> = written.iter().copied().sorted().collect();
        let (k, most) = (written.len(), Rule::MAX_PATTERN_CARDS);
        let digits = written.iter().filter(|c| c.is_ascii_digit()).count();
        let fault = if word.split('-').any(str::is_empty) {
            "a dash must stand between two cards".to_owned()
        } else if Rule::NAMED
            .iter()
            .any(|(name, _)| word.eq_ignore_ascii_case(name))
        {
            "a named rule stands alone; spell it out to join it with another".to_owned()
        } else if digits != 0 && digits != k {
            "a pattern is all digits or all letters".to_owned()
        } else if !(2..=most).contains(&k) {
            format!("a pattern has 2 to {most} cards, written without spaces or commas")
        } else if let Some(twice) = written.iter().duplicates().next() {
            format!("{twice} comes twice in this pattern")
        } else if digits == k && !symbols.iter().copied().eq(('1'..).take(k)) {
            format!("a pattern of {k} cards must use the digits 1 to {k}")
        } else {
            let gaps = word
                .chars()
                .tuple_windows()
                .filter(|&(card, _)| card != '-');
            let glued = gaps.map(|(_, next)| next != '-').collect();
            self.next += 1;
            return Ok(Pattern {
                cards: Hand::standardise(&written),
                glued,
                symbols,
                span,
            });
        };
        self.fail(&span, fault)
    }
}
