//! Reading a rule.
//!
//! ```text
//! rule  = (name | parts | "{" parts "}") [","] [setting | "(" setting ")"]
//! parts = part {["," | "and"] part}             only braces may go without the comma
//! part  = pattern {"=" pattern} | "{" pattern {"," pattern} "}" | "cyclic(" pattern ")" | "one-first(" k ")"
//! ```
//!
//! Chains such as `where a<b<c` are taken out first, wherever they stand.

use std::ops::Range;

use itertools::Itertools;

use super::chain::Chains;
use super::definition::Rule;
use super::error::{RuleError, RuleErrorKind};
use super::names::spelling_of;
use super::part::Part;
use super::pattern::Pattern;
use super::setting::Setting;
use super::tokens::{self, Kind, Token};
use super::word_letters;
use super::written::{self, WrittenPattern};
use crate::Hand;

type Result<T> = std::result::Result<T, RuleError>;

const MAX_BYTES: usize = 100_000;

/// As in "the dual Knuth equivalence relation".
const MOST_WORDS_IN_A_NAME: usize = 5;

/// A rule that has been read.
pub(super) struct Reading {
    pub(super) rule: Rule,
    /// Whether the text gave no setting, name or dash, so that the rule is `anywhere` by default.
    pub(super) has_default_setting: bool,
}

pub(super) fn read(text: &str) -> Result<Reading> {
    if text.len() > MAX_BYTES {
        let reason = format!("a rule may be at most {MAX_BYTES} bytes long");
        return Err(RuleError::new(RuleErrorKind::TooLarge, reason).at(text, &(0..0)));
    }
    let mut tokens = tokens::split(text)?;
    let chains = Chains::take(&mut tokens, text)?;
    let setting = take_setting(&mut tokens);
    let mut parser = Parser {
        text,
        underlines: tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Underlined(_))),
        gaps: tokens.iter().any(|token| token.kind == Kind::Gap),
        tokens,
        next: 0,
        chains,
        braces: false,
        letters: false,
        patterns: 0,
    };
    let reading = parser.rule(setting);
    reading.map_err(|error| parser.unknown_latex().unwrap_or(error))
}

/// A setting that the text names.
struct NamedSetting {
    setting: Setting,
    span: Range<usize>,
}

/// Takes the setting off the end of the tokens, if there is one, with any comma and parentheses.
fn take_setting(tokens: &mut Vec<Token>) -> Option<NamedSetting> {
    let (_end, rest) = tokens.split_last()?;
    let inside_brackets = without_last(rest, &Kind::Bracket(')'));
    let (mut rest, named) = split_off_setting(inside_brackets.unwrap_or(rest))?;
    if inside_brackets.is_some() {
        rest = without_last(rest, &Kind::Bracket('('))?;
    }
    let kept = without_last(rest, &Kind::Comma).unwrap_or(rest).len();
    // The end keeps the span of the first token that is cut off, so that errors can point there.
    tokens.truncate(kept + 1);
    tokens[kept].kind = Kind::End;
    Some(named)
}

/// All but the last token, if that is of this kind.
fn without_last<'t>(tokens: &'t [Token], kind: &Kind) -> Option<&'t [Token]> {
    match tokens {
        [rest @ .., last] if last.kind == *kind => Some(rest),
        _ => None,
    }
}

/// The setting that the last words name, and the tokens before it.
fn split_off_setting(tokens: &[Token]) -> Option<(&[Token], NamedSetting)> {
    for length in (1..=Setting::MOST_WORDS).rev() {
        let Some(start) = tokens.len().checked_sub(length) else {
            continue;
        };
        let (rest, name) = tokens.split_at(start);
        let words: Option<Vec<&str>> = name.iter().map(Token::word).collect();
        if let Some(words) = words
            && let Some(setting) = Setting::called(&words.join(" "))
        {
            let span = name[0].span.start..name[length - 1].span.end;
            return Some((rest, NamedSetting { setting, span }));
        }
    }
    None
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    chains: Chains,
    /// The number of tokens read so far.
    next: usize,
    /// Whether the text has an underline. Then no other cards need be neighbours, in any part.
    underlines: bool,
    /// Whether the text has dots or a LaTeX hyphen.
    gaps: bool,
    /// Whether a part in braces has been read.
    braces: bool,
    /// Whether a pattern in letters has been read.
    letters: bool,
    /// The number of patterns read so far.
    patterns: usize,
}

impl Parser<'_> {
    fn peek(&self, ahead: usize) -> &Token {
        &self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    /// An error that points at the next token.
    fn error(&self, kind: RuleErrorKind, reason: impl Into<String>) -> RuleError {
        RuleError::new(kind, reason).at(self.text, &self.peek(0).span)
    }

    /// Reads the next token if it is of this kind, and says whether it was.
    fn eat(&mut self, kind: &Kind) -> bool {
        let found = self.peek(0).kind == *kind;
        if found {
            self.next += 1;
        }
        found
    }

    fn close(&mut self, bracket: char) -> Result<()> {
        if self.eat(&Kind::Bracket(bracket)) {
            Ok(())
        } else {
            Err(self.error(RuleErrorKind::Syntax, format!("expected {bracket} here")))
        }
    }

    /// The first LaTeX command that was taken for a word. It explains a failure better than any
    /// complaint about that word as a pattern.
    fn unknown_latex(&self) -> Option<RuleError> {
        let command = self.tokens.iter().find(|token| {
            token
                .word()
                .is_some_and(|word| word.starts_with(char::is_alphabetic))
                && self.text[..token.span.start].ends_with('\\')
        })?;
        let span = command.span.start - 1..command.span.end;
        let reason = "this LaTeX command has no meaning in a rule";
        Some(RuleError::new(RuleErrorKind::Syntax, reason).at(self.text, &span))
    }

    fn rule(&mut self, named: Option<NamedSetting>) -> Result<Reading> {
        let known = self.name()?;
        let parts = match &known {
            Some(rule) => rule.parts().to_vec(),
            None => self.parts()?,
        };
        let has_dashes =
            self.underlines || self.gaps || parts.iter().any(|part| !part.dashes().is_empty());
        // The setting that holds unless the text names another.
        let implied = match known {
            Some(rule) => Some(rule.setting()),
            None if has_dashes => Some(Setting::Dashed),
            None => None,
        };
        let has_default_setting = named.is_none() && implied.is_none();
        let setting = match (named, implied) {
            (Some(named), Some(Setting::Dashed)) => self.setting_beside_dashes(named, &parts)?,
            (Some(named), _) if named.setting.has_dashes() => {
                let reason = "a vincular rule needs its dashes, as in 13-2=31-2";
                return Err(RuleError::new(RuleErrorKind::ConflictingSetting, reason)
                    .at(self.text, &named.span));
            }
            (Some(named), _) => named.setting,
            (None, Some(implied)) => implied,
            (None, None) if self.braces => return Err(self.missing_setting("braces")),
            (None, None) if self.letters => return Err(self.missing_setting("letters")),
            (None, None) => Setting::Anywhere,
        };
        Ok(Reading {
            rule: Rule::from_parts(parts, setting),
            has_default_setting,
        })
    }

    fn missing_setting(&self, notation: &str) -> RuleError {
        let reason = format!(
            "a rule in {notation} needs its setting, since some papers mean neighbouring cards and others \
             mean any cards: add one of {}",
            Setting::choices()
        );
        self.error(RuleErrorKind::MissingSetting, reason)
    }

    /// A setting may follow dashes, dots or underlines only where they agree, as in `1-2=2-1 anywhere`.
    fn setting_beside_dashes(&self, named: NamedSetting, parts: &[Part]) -> Result<Setting> {
        let says_the_same = |part: &Part| {
            let pattern = named.setting.glue(part.first());
            let has_no_dash = part.first().has_adjacent_places();
            pattern.dashes() == part.dashes() && (has_no_dash || pattern.has_free_ranks())
        };
        let agrees = parts.iter().all(says_the_same);
        if !agrees {
            let reason = "dashes already say which cards are neighbours, so give no setting";
            return Err(RuleError::new(RuleErrorKind::ConflictingSetting, reason)
                .at(self.text, &named.span));
        }
        Ok(named.setting)
    }

    /// The named rule, if the text is only words and so can hold no part.
    fn name(&mut self) -> Result<Option<Rule>> {
        let words: Vec<&str> = self.tokens.iter().map_while(Token::word).collect();
        let only_words = words.len() + 1 == self.tokens.len();
        let begins_with_letter = words
            .first()
            .is_some_and(|word| word.starts_with(char::is_alphabetic));
        if !only_words || !begins_with_letter || self.at_setting() {
            return Ok(None);
        }
        if let Some(spelling) = spelling_of(&words) {
            return Ok(Some(read(spelling)?.rule));
        }
        if let Some(length) = (1..=words.len().min(MOST_WORDS_IN_A_NAME))
            .rfind(|&length| spelling_of(&words[..length]).is_some())
        {
            self.next += length;
            return Err(self.expected_a_setting());
        }
        let names = Rule::NAMED.iter().map(|(name, _)| name).join(", ");
        let reason =
            format!("no rule has this name; spell one out, as 123=321, or use one of {names}");
        Err(self.error(RuleErrorKind::UnknownName, reason))
    }

    /// Whether the next words name a setting.
    fn at_setting(&self) -> bool {
        let mut words = Vec::new();
        for token in self.tokens[self.next..].iter().take(Setting::MOST_WORDS) {
            let Some(word) = token.word() else { break };
            words.push(word);
            if Setting::called(&words.join(" ")).is_some() {
                return true;
            }
        }
        false
    }

    /// The error for a word that stands where only the final setting could.
    fn expected_a_setting(&self) -> RuleError {
        if self.at_setting() {
            return self.error(
                RuleErrorKind::Syntax,
                "a rule has one setting, which comes at the end",
            );
        }
        let reason = format!(
            "expected a setting, at the end: one of {}",
            Setting::choices()
        );
        self.error(RuleErrorKind::UnknownName, reason)
    }

    fn parts(&mut self) -> Result<Vec<Part>> {
        let brace = Kind::Bracket('{');
        let outer_braces = self.peek(0).kind == brace && self.peek(1).kind == brace;
        if outer_braces {
            self.next += 1;
        }
        let mut parts = vec![self.part()?];
        loop {
            let comma = self.eat(&Kind::Comma);
            let and = self.eat(&Kind::Word("and".into()));
            if !comma && !and && self.peek(0).kind != brace {
                break;
            }
            parts.push(self.part()?);
        }
        if outer_braces {
            self.close('}')?;
        }
        match &self.peek(0).kind {
            Kind::End => Ok(parts),
            Kind::Word(word)
                if word.starts_with(char::is_alphabetic) && self.peek(1).kind != Kind::Join =>
            {
                Err(self.expected_a_setting())
            }
            _ => {
                let reason = "expected = before another pattern, or a comma before a part";
                Err(self.error(RuleErrorKind::Syntax, reason))
            }
        }
    }

    fn part(&mut self) -> Result<Part> {
        if self.at_setting() {
            return Err(self.expected_a_setting());
        }
        let start = self.peek(0).span.start;
        let part = if self.peek(0).word().is_some() && self.peek(1).kind == Kind::Bracket('(') {
            self.family()?
        } else {
            self.listed()?
        };
        let span = start..self.tokens[self.next - 1].span.end;
        if part.patterns.iter().all_equal() {
            return Err(Part::too_few_patterns().at(self.text, &span));
        }
        self.patterns += part.patterns.len();
        Rule::require_patterns(self.patterns).map_err(|error| error.at(self.text, &span))?;
        Ok(part)
    }

    /// Patterns joined by `=`, or in braces.
    fn listed(&mut self) -> Result<Part> {
        let braces = self.eat(&Kind::Bracket('{'));
        self.braces |= braces;
        let separator = if braces { Kind::Comma } else { Kind::Join };
        let mut patterns = vec![self.pattern()?];
        while self.eat(&separator) {
            let next = self.pattern()?;
            next.check_beside(&patterns[0], self.text)
                .map_err(|error| error.at(self.text, &next.span))?;
            patterns.push(next);
        }
        if braces {
            self.close('}')?;
        }
        let first = &patterns[0];
        if first.is_in_letters() && self.chains.letters_for(first.span.start).is_none() {
            word_letters::require_cards(&patterns)
                .map_err(|error| error.at(self.text, &first.span))?;
        }
        Ok(Part {
            patterns: patterns
                .into_iter()
                .map(|written| written.pattern)
                .collect(),
        })
    }

    fn family(&mut self) -> Result<Part> {
        let read_argument = match self.peek(0).word() {
            Some("cyclic") => Self::cyclic_shifts,
            Some("one-first") => Self::patterns_from_one,
            _ => {
                let reason = "the families are written cyclic(1234) and one-first(4)";
                return Err(self.error(RuleErrorKind::UnknownName, reason));
            }
        };
        // The name and its opening bracket.
        self.next += 2;
        let part = read_argument(self)?;
        self.close(')')?;
        Ok(part)
    }

    /// Reads a pattern, and gives all its cyclic shifts.
    fn cyclic_shifts(&mut self) -> Result<Part> {
        let pattern = self.pattern()?.pattern;
        let mut cards = pattern.zero_based().to_vec();
        let mut patterns = Vec::new();
        for _ in 0..cards.len() {
            patterns.push(pattern.with_cards(Hand::from_zero_based(&cards)));
            cards.rotate_left(1);
        }
        Ok(Part { patterns })
    }

    /// Reads a length, and gives all the patterns of that length that begin with 1.
    fn patterns_from_one(&mut self) -> Result<Part> {
        let most = Rule::MAX_PATTERN_CARDS;
        let word = self.peek(0).word().unwrap_or_default();
        let Ok(cards @ 3..=Rule::MAX_PATTERN_CARDS) = word.parse() else {
            let reason = format!("expected a length, from 3 to {most}");
            return Err(self.error(RuleErrorKind::PatternLength, reason));
        };
        self.next += 1;
        let patterns = Hand::all(cards).take_while(|pattern| pattern.zero_based()[0] == 0);
        let glued = if self.underlines {
            Pattern::classical
        } else {
            Pattern::consecutive
        };
        Ok(Part {
            patterns: patterns.map(glued).collect(),
        })
    }

    fn pattern(&mut self) -> Result<WrittenPattern> {
        let rest = &self.tokens[self.next..];
        let tokens = &rest[..written::extent(rest)];
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
            let reason = "expected a pattern here, as in the rule 123=321";
            return Err(self.error(RuleErrorKind::Syntax, reason));
        };
        let span = first.span.start..last.span.end;
        let locate = |error: RuleError| error.at(self.text, &span);
        let dashed = if self.underlines {
            written::from_underlines(tokens).map_err(locate)?
        } else {
            written::from_gaps(tokens).map_err(locate)?
        };
        let chain = self.chains.letters_for(span.start);
        let pattern = WrittenPattern::new(dashed, chain, span.clone()).map_err(locate)?;
        self.next += tokens.len();
        self.letters |= pattern.is_in_letters();
        Ok(pattern)
    }
}
