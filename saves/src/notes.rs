//! What the releases do not know of a puzzle in hand: when each move was made, the help, and a time to beat.

use std::rc::Rc;

use queens_engine::review::Log;
use serde::{Deserialize, Serialize};

use crate::{Attempt, Origin, format::Saved};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub log: Log,
    pub help: Help,
    /// Whether the player has solved this puzzle before.
    pub is_replay: bool,
    /// A friend's time, in seconds.
    pub beat: Option<u32>,
}

/// It is stored as three numbers, since every win with help keeps one for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u32; 3]", into = "[u32; 3]")]
pub struct Help {
    /// The boards on which a hint was asked for.
    pub hints: u32,
    pub applied: u32,
    /// Whether there was help that is not counted: the solver's, or any in an earlier release.
    pub has_more: bool,
}

impl From<[u32; 3]> for Help {
    fn from([hints, applied, more]: [u32; 3]) -> Self {
        Self { hints, applied, has_more: more > 0 }
    }
}

impl From<Help> for [u32; 3] {
    fn from(help: Help) -> Self {
        [help.hints, help.applied, help.has_more.into()]
    }
}

/// The notes of each puzzle that has any, by its origin and its id, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NotesList(pub(crate) Vec<(Origin, u32, Rc<Notes>)>);

impl Saved for NotesList {}

impl NotesList {
    const MOST: usize = 60;

    pub fn get(&self, attempt: &Attempt) -> Rc<Notes> {
        let found = self.place(attempt).map(|index| self.0[index].2.clone());
        found.unwrap_or_default()
    }

    fn place(&self, attempt: &Attempt) -> Option<usize> {
        let id = attempt.id();
        self.0.iter().position(|kept| (kept.0, kept.1) == (attempt.origin, id))
    }

    /// Of a puzzle that is won only the time to beat is kept here: the rest has gone to its result.
    pub fn set(&mut self, attempt: &Attempt, mut notes: Rc<Notes>) {
        if attempt.won {
            notes = Notes { beat: notes.beat, ..Notes::default() }.into();
        }
        if let Some(index) = self.place(attempt) {
            self.0.remove(index);
        }
        if *notes != Notes::default() {
            if self.0.len() >= Self::MOST {
                let unplayed = self.0.iter().position(|kept| kept.2.log.entries().is_empty());
                self.0.remove(unplayed.unwrap_or(0));
            }
            self.0.push((attempt.origin, attempt.id(), notes));
        }
    }

    /// Takes another device's notes where they are of the copy that now stands, and counts the help of both.
    pub(crate) fn merge<'a>(
        &mut self,
        other: &Self,
        attempts: impl Iterator<Item = &'a Rc<Attempt>>,
    ) {
        for attempt in
            attempts.filter(|attempt| other.0.iter().any(|kept| kept.0 == attempt.origin))
        {
            let (ours, theirs) = (self.get(attempt), other.get(attempt));
            let board = (attempt.game.position().queens(), attempt.game.crosses());
            let fit = |notes: &Notes| (notes.log.board() == board, notes.log.entries().len());
            let (a, b) = (ours.help, theirs.help);
            let merged = Notes {
                log: if fit(&theirs) > fit(&ours) { &theirs } else { &ours }.log.clone(),
                help: Help {
                    hints: a.hints.max(b.hints),
                    applied: a.applied.max(b.applied),
                    has_more: a.has_more || b.has_more,
                },
                is_replay: ours.is_replay || theirs.is_replay,
                beat: ours.beat.or(theirs.beat),
            };
            if merged != *ours {
                self.set(attempt, merged.into());
            }
        }
    }
}
