//! The hands that have been read and wait to be asked for, and what each is to be played by.

use std::collections::VecDeque;
use std::sync::Arc;

use super::goal::{Goal, WrittenGoal};
use crate::explain::printed::WrittenMove;
use crate::hand::{Hand, HandError, Reading};
use crate::read::limits::{BYTES_PER_HAND, MAX_CARDS, can_be_split};

/// A hand of a file, or the fault that stands in its place.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The hand.
    pub hand: Result<Hand, HandError>,
    /// Its rule and its target. Hands in a row that have the same ones share them.
    pub goal: Arc<Goal>,
}

/// The entries of a file, which every layout's reader adds to.
#[derive(Default)]
pub(super) struct Entries {
    pub(super) reading: Reading,
    /// What the caller has named, which overrides the file.
    pub(super) given: Goal,
    /// Whether the file is one game, whose moves are played.
    pub(super) is_game: bool,
    /// The most cards and the most bytes in one record, or in one game.
    pub(super) max_cards: usize,
    pub(super) memory: u64,
    pub(super) ready: VecDeque<Entry>,
    /// What the latest captions name, and whether a hand has followed them.
    captions: WrittenGoal<String>,
    captions_are_used: bool,
    /// The goal of the next hands, or its fault, and the text that it was read from.
    goal: Option<Result<Arc<Goal>, HandError>>,
    written_goal: WrittenGoal<String>,
    /// In a game, the hand that the next move is played in.
    position: Option<Hand>,
    /// The cards so far of this record, or of this game, and the memory that their entries take.
    cards: usize,
    bytes: u64,
}

impl Entries {
    pub(super) fn new(reading: Reading) -> Self {
        Self {
            reading,
            max_cards: MAX_CARDS,
            memory: u64::MAX,
            ..Self::default()
        }
    }

    /// Starts the limits afresh, unless the next record goes on with a game.
    pub(super) fn begin_record(&mut self) {
        if !self.is_game {
            self.cards = 0;
            self.bytes = 0;
        }
    }

    /// Whether a limit has ended this record, or this game.
    pub(super) fn is_full(&self) -> bool {
        self.cards > self.max_cards || self.bytes > self.memory
    }

    /// Refuses text that would not fit in the memory once it is taken apart.
    pub(super) fn require_room(&self, text: &str) -> Result<(), HandError> {
        if can_be_split(text, self.memory) {
            Ok(())
        } else {
            Err(beyond_memory())
        }
    }

    /// Obeys `line` from now on, if it is a caption, and says whether it is.
    pub(super) fn take_caption(&mut self, line: &str) -> bool {
        let Some(caption) = WrittenGoal::in_caption(line) else {
            return false;
        };
        // A new rule begins a new game, which has no target unless it names one.
        if self.captions_are_used && !caption.rule.is_empty() {
            self.captions = WrittenGoal::default();
        }
        self.captions = caption.or(self.captions.borrowed()).owned();
        self.captions_are_used = false;
        true
    }

    /// Sets the goal of the next hands to their `own`, or else to that of the captions.
    pub(super) fn aim(&mut self, own: WrittenGoal<&str>) {
        self.captions_are_used = true;
        let written = own.or(self.captions.borrowed());
        if self.goal.is_none() || !self.written_goal.is(written) {
            self.goal = Some(written.read(&self.given, self.reading).map(Arc::new));
            self.written_goal = written.owned();
        }
    }

    /// Adds the hand that `text` spells.
    pub(super) fn read(&mut self, line: usize, text: &str) {
        if self.is_full() {
            return;
        }
        let hand = self
            .require_room(text)
            .and_then(|()| self.reading.hand(text));
        self.push(line, hand);
    }

    /// In a game, adds the hands that `moves` lead to from the last one, up to the first fault.
    pub(super) fn play(
        &mut self,
        line: usize,
        moves: impl Iterator<Item = Result<WrittenMove, HandError>>,
    ) {
        for written in moves {
            let Some(position) = &self.position else {
                return;
            };
            self.push(
                line,
                written.and_then(|written| written.played_in(position)),
            );
        }
    }

    pub(super) fn position(&self) -> Option<&Hand> {
        self.position.as_ref()
    }

    /// Adds a hand or a fault, unless a limit has ended the record.
    pub(super) fn push(&mut self, line: usize, mut hand: Result<Hand, HandError>) {
        if self.is_full() {
            return;
        }
        let goal = match &self.goal {
            Some(Ok(named)) => Arc::clone(named),
            Some(Err(fault)) => {
                hand = hand.and(Err(fault.clone()));
                Arc::default()
            }
            None => Arc::default(),
        };
        let cards = hand.as_ref().map_or(0, Hand::len);
        self.cards += cards;
        self.bytes += BYTES_PER_HAND + (cards * size_of::<u32>()) as u64;
        if self.bytes > self.memory {
            hand = Err(beyond_memory());
        } else if self.is_full() {
            let millions = self.max_cards / 1_000_000;
            hand = Err(HandError::new(format!(
                "one list, or one game, may hold {millions} million cards in all, and the rest of it is not read"
            )));
        }
        if self.is_game {
            self.position = hand.as_ref().ok().cloned();
        }
        self.ready.push_back(Entry { line, hand, goal });
    }
}

fn beyond_memory() -> HandError {
    HandError::new(
        "the rest of this list or game is not read, since it does not fit in the memory allowed; a list takes least with a hand on each line",
    )
}
