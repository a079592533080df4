use std::rc::Rc;

use queens_engine::{board::Position, game::Game};
use serde::{Deserialize, Serialize};

use super::format::Saved;
use crate::origin::Origin;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub origin: Origin,
    pub game: Game,
    pub milliseconds: u32,
    /// It outlasts Clear: what a hint showed is still known.
    pub assisted: bool,
    /// It outlasts Undo, so that winning again counts once.
    pub won: bool,
}

impl Attempt {
    pub fn new(origin: Origin, puzzle: Position) -> Self {
        Self { origin, game: Game::new(puzzle), milliseconds: 0, assisted: false, won: false }
    }

    pub fn puzzle(&self) -> Position {
        self.game.position().cleared()
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        self.origin == other.origin && self.puzzle() == other.puzzle()
    }

    /// Whether the win is on the board.
    pub fn is_finished(&self) -> bool {
        self.won && self.game.position().is_solved()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.is_finished() && (self.game.can_undo() || self.game.can_redo())
    }

    /// Whether `other` is this attempt with more time on a clock that still runs.
    pub fn lags(&self, other: &Self) -> bool {
        self.is_same_puzzle(other)
            && !(self.won || other.won)
            && self.milliseconds < other.milliseconds
    }
}

/// Puzzles that have been opened, one for each origin, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Shelf(Vec<Rc<Attempt>>);

impl Shelf {
    pub fn get(&self, origin: Origin) -> Option<&Rc<Attempt>> {
        self.0.iter().find(|attempt| attempt.origin == origin)
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.0.iter().rev()
    }

    /// Stores an attempt as the latest. Old dailies go unless they are in progress; their results
    /// are in the records.
    pub(super) fn put(&mut self, attempt: Rc<Attempt>) {
        self.0.retain(|other| match (other.origin, attempt.origin) {
            (theirs, ours) if theirs == ours => false,
            (Origin::Daily(theirs), Origin::Daily(ours)) => {
                theirs >= ours.previous() || other.is_in_progress()
            }
            _ => true,
        });
        self.0.push(attempt);
    }

    pub(super) fn catch_up(&mut self, attempt: &Attempt) {
        catch_up(&mut self.0, attempt);
    }
}

/// When two tabs save at once, each writes an old copy of the other's puzzle beside its own.
impl Saved for Shelf {
    fn take_in(&mut self, ours: &Self) -> bool {
        let their_own = self.0.last().map(|attempt| attempt.origin);
        let is_lost = |ours: &&Rc<Attempt>| match self.get(ours.origin) {
            None => ours.is_in_progress() || !matches!(ours.origin, Origin::Daily(_)),
            Some(theirs) => {
                let is_older = ours.game.follows(&theirs.game) && !theirs.game.follows(&ours.game);
                is_older && Some(ours.origin) != their_own
            }
        };
        let lost: Vec<_> = ours.0.iter().filter(is_lost).cloned().collect();
        lost.iter().for_each(|attempt| self.put(attempt.clone()));
        !lost.is_empty()
    }
}

/// Moves on the clock of whichever of `saved` lags behind `attempt`.
pub(super) fn catch_up(saved: &mut [Rc<Attempt>], attempt: &Attempt) {
    for saved in saved.iter_mut().filter(|saved| saved.lags(attempt)) {
        Rc::make_mut(saved).milliseconds = attempt.milliseconds;
    }
}
