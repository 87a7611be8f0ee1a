//! Threats, and what laying a card does to them.
//!
//! The cards are laid from the left. All that matters of those laid is the *threats*: the occurrences
//! that have begun, each with the ranks among the unlaid cards that could finish it. So the number of
//! ways to go on depends only on a *state*, which is the number of unlaid cards and the set of threats.
//! For example, a hand that must avoid 1-3-2 and begins with the card 4 of 9 has one threat: a falling
//! pair among the five highest of the eight unlaid cards.
//!
//! A threat is stored as a few words: the number of its [`Rest`], and then a [`Ranks`] for each letter of
//! that rest, from the lowest letter up. A state is its threats end to end, in rising order.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::Hand;
use crate::rule::Pattern;

pub(super) type Word = u32;

/// The part of a pattern that is still to come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rest {
    letters: usize,
    /// The number of its letters that are lower than the first.
    first: usize,
    /// Whether its first letter must be the very next card.
    is_glued: bool,
    /// The number of the rest that follows the first letter, unless that is the last.
    then: Option<Word>,
}

/// The unlaid cards that could play a letter, by their ranks among the unlaid cards, from 0.
#[derive(Clone, Copy)]
struct Ranks {
    start: u16,
    end: u16,
}

impl Ranks {
    fn unpack(word: Word) -> Self {
        Self {
            start: (word >> 16) as u16,
            end: !word as u16,
        }
    }

    /// The end is stored inverted, so that a range sorts before those that it includes.
    fn pack(self) -> Word {
        Word::from(self.start) << 16 | Word::from(!self.end)
    }

    fn contains(self, card: u16) -> bool {
        self.start <= card && card < self.end
    }

    fn includes(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// The ranks of the same cards once `card` has been laid.
    fn without(self, card: u16) -> Self {
        Self {
            start: self.start - u16::from(self.start > card),
            end: self.end - u16::from(self.end > card),
        }
    }
}

/// The rests of some patterns.
pub(super) struct Threats {
    rests: Vec<Rest>,
    /// For each rest, whether it is a whole pattern. That threatens everywhere, so no state stores it.
    is_whole: Vec<bool>,
}

/// The lists that a thread reuses from one card to the next.
#[derive(Default)]
pub(super) struct Scratch {
    /// The threats that a card leaves, in the order found.
    words: Vec<Word>,
    /// Where each of them lies in `words`.
    spans: Vec<Range<usize>>,
    /// The state that they make.
    state: Vec<Word>,
}

impl Threats {
    pub(super) fn new(patterns: &[Pattern]) -> Self {
        let mut threats = Self {
            rests: Vec::new(),
            is_whole: Vec::new(),
        };
        let mut numbers = FxHashMap::<Rest, Word>::default();
        for pattern in patterns {
            let cards = pattern.zero_based();
            let mut then = None;
            for place in (0..cards.len()).rev() {
                let rest = Rest {
                    letters: cards.len() - place,
                    first: Hand::standardise(&cards[place..]).zero_based()[0] as usize,
                    is_glued: pattern.is_glued_at(place),
                    then,
                };
                let number = *numbers.entry(rest).or_insert_with(|| {
                    threats.rests.push(rest);
                    threats.is_whole.push(false);
                    threats.rests.len() as Word - 1
                });
                threats.is_whole[number as usize] |= place == 0;
                then = Some(number);
            }
        }
        threats
    }

    /// The threats of the whole patterns, in the form of a state with this many unlaid cards.
    pub(super) fn whole_patterns(&self, unlaid: usize) -> Vec<Word> {
        let any_card = Ranks {
            start: 0,
            end: unlaid as u16,
        };
        let mut words = Vec::new();
        for (number, rest) in self.rests.iter().enumerate() {
            if self.is_whole[number] && rest.letters <= unlaid {
                words.push(number as Word);
                words.extend(std::iter::repeat_n(any_card.pack(), rest.letters));
            }
        }
        words
    }

    /// The state that follows when the unlaid card of rank `card` is laid, or `None` if a pattern
    /// must then occur. `whole_patterns` is for the number of cards that were unlaid before.
    pub(super) fn after<'s>(
        &self,
        state: &[Word],
        whole_patterns: &[Word],
        card: u16,
        scratch: &'s mut Scratch,
    ) -> Option<&'s [Word]> {
        scratch.words.clear();
        scratch.spans.clear();

        // The card may play the first letter of a threat.
        for threat in self.split(state).chain(self.split(whole_patterns)) {
            let first = threat.rest.first;
            if !Ranks::unpack(threat.ranks[first]).contains(card) {
                continue;
            }
            // With no letter after this one, the pattern has occurred.
            let then = threat.rest.then?;
            let is_alive = scratch.push(then, narrowed(threat.ranks, first, card), card);
            // If any later card in a range would finish the pattern, one of them will.
            let then = &self.rests[then as usize];
            if is_alive && then.letters == 1 && !then.is_glued {
                return None;
            }
        }
        // A threat that is not glued may also wait for a later card.
        for threat in self.split(state) {
            if !threat.rest.is_glued {
                let ranks = threat.ranks.iter().copied().map(Ranks::unpack);
                scratch.push(threat.number, ranks, card);
            }
        }
        Some(scratch.gather(&self.is_whole))
    }

    /// The threats of a state.
    fn split<'a>(&'a self, mut words: &'a [Word]) -> impl Iterator<Item = Threat<'a>> {
        std::iter::from_fn(move || {
            let (&number, later) = words.split_first()?;
            let rest = &self.rests[number as usize];
            let (ranks, later) = later.split_at(rest.letters);
            words = later;
            Some(Threat {
                number,
                rest,
                ranks,
            })
        })
    }
}

struct Threat<'a> {
    /// The number of its rest.
    number: Word,
    rest: &'a Rest,
    ranks: &'a [Word],
}

/// The ranks for the other letters, once `card` plays the letter `first`.
fn narrowed(ranks: &[Word], first: usize, card: u16) -> impl Iterator<Item = Ranks> {
    let lower = ranks[..first].iter().map(move |&word| {
        let mut ranks = Ranks::unpack(word);
        ranks.end = ranks.end.min(card);
        ranks
    });
    let higher = ranks[first + 1..].iter().map(move |&word| {
        let mut ranks = Ranks::unpack(word);
        ranks.start = ranks.start.max(card + 1);
        ranks
    });
    lower.chain(higher)
}

impl Scratch {
    /// Adds a threat as it stands once `card` is laid, unless too few cards are left to carry it out.
    /// Returns whether it was added.
    #[inline]
    fn push(&mut self, rest: Word, ranks: impl Iterator<Item = Ranks>, card: u16) -> bool {
        let begin = self.words.len();
        self.words.push(rest);
        // Each letter needs a higher card than the letter below it. Narrowing the ranks to say so
        // gives equal threats equal words.
        let mut least_start = 0;
        for ranks in ranks {
            let mut ranks = ranks.without(card);
            ranks.start = ranks.start.max(least_start);
            if ranks.start >= ranks.end {
                self.words.truncate(begin);
                return false;
            }
            least_start = ranks.start + 1;
            self.words.push(ranks.pack());
        }
        let mut greatest_end = u16::MAX;
        for word in self.words[begin + 1..].iter_mut().rev() {
            let mut ranks = Ranks::unpack(*word);
            ranks.end = ranks.end.min(greatest_end);
            greatest_end = ranks.end - 1;
            *word = ranks.pack();
        }
        self.spans.push(begin..self.words.len());
        true
    }

    /// The state of the threats that have been added, less those that another covers.
    fn gather(&mut self, is_whole: &[bool]) -> &[Word] {
        let threat = |span: &Range<usize>| &self.words[span.clone()];
        self.spans.sort_unstable_by(|a, b| threat(a).cmp(threat(b)));
        self.state.clear();
        // A threat sorts before those that it covers, so it need only be compared with the threats of
        // its own rest that have been kept. They lie in the state from this word on.
        let mut same_rest_start = 0;
        for span in &self.spans {
            let threat = threat(span);
            if is_whole[threat[0] as usize] {
                continue;
            }
            if self.state.get(same_rest_start) != Some(&threat[0]) {
                same_rest_start = self.state.len();
            }
            let mut kept = self.state[same_rest_start..].rchunks_exact(threat.len());
            if !kept.any(|other| covers(other, threat)) {
                self.state.extend(threat.iter().copied());
            }
        }
        &self.state
    }
}

/// Whether any cards that carry out the threat `narrow` also carry out `wide`, which has the same rest.
fn covers(wide: &[Word], narrow: &[Word]) -> bool {
    let mut letters = wide[1..].iter().zip(&narrow[1..]);
    letters.all(|(&wide, &narrow)| Ranks::unpack(wide).includes(Ranks::unpack(narrow)))
}
