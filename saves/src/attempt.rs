use std::rc::Rc;

use queens_engine::{
    board::Position,
    game::{Game, Move},
    puzzle::Date,
};
use serde::{Deserialize, Serialize};

use crate::Origin;

/// A puzzle as far as it has been played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub origin: Origin,
    pub game: Game,
    pub milliseconds: u32,
    /// It outlasts Clear: what a hint showed is still known.
    pub assisted: bool,
    /// It outlasts Undo, so that winning again counts once.
    pub won: bool,
    /// A daily that was begun after its day, and so does not count for the streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Attempt {
    pub fn new(origin: Origin, puzzle: Position) -> Self {
        Self {
            origin,
            game: Game::new(puzzle),
            milliseconds: 0,
            assisted: false,
            won: false,
            late: false,
        }
    }

    pub fn shared(puzzle: Position) -> Self {
        let attempt = Self::new(Origin::Shared(0), puzzle);
        Self { origin: Origin::Shared(attempt.id()), ..attempt }
    }

    /// The attempt as it is when the player opens it. A past daily with no move yet is late, unless
    /// it was won on its day. The first release leaves a cleared win, which is a replay.
    pub fn opened_on(self, today: Date, won_on_time: bool) -> Self {
        let is_cleared = self.game.last_move() == Some(&Move::Clear) && !self.origin.is_graded();
        let attempt = self.replayed().filter(|_| is_cleared).unwrap_or(self);
        let is_past = attempt.origin.date().is_some_and(|date| date < today);
        Self { late: attempt.late || (is_past && !attempt.is_begun() && !won_on_time), ..attempt }
    }

    /// A fresh start on a puzzle that is won.
    pub fn replayed(&self) -> Option<Self> {
        let fresh = Self { late: self.late, ..Self::new(self.origin, self.puzzle()) };
        self.won.then_some(fresh)
    }

    pub fn puzzle(&self) -> Position {
        self.game.position().cleared()
    }

    /// A hash (FNV-1a) of the puzzle, so that two tabs or devices agree on it.
    pub fn id(&self) -> u32 {
        let puzzle = serde_json::to_vec(&self.puzzle()).unwrap_or_default();
        let mix = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
        puzzle.iter().fold(0x811c_9dc5, mix)
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        self.origin == other.origin && self.puzzle() == other.puzzle()
    }

    /// Whether the win is on the board.
    pub fn is_finished(&self) -> bool {
        self.won && self.game.position().is_solved()
    }

    pub const fn is_begun(&self) -> bool {
        self.game.is_begun()
    }

    pub const fn is_unfinished(&self) -> bool {
        self.is_begun() && !self.won
    }

    /// Unfinished, or played on from a win.
    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && !self.is_finished()
    }

    /// Whether `other` is this attempt with more moves made.
    pub(crate) fn is_behind(&self, other: &Self) -> bool {
        other.game.follows(&self.game) && !self.game.follows(&other.game)
    }

    /// Whether `other` is this attempt with more time on a clock that still runs.
    pub fn lags(&self, other: &Self) -> bool {
        self.is_same_puzzle(other)
            && !(self.won || other.won)
            && self.milliseconds < other.milliseconds
    }
}

/// Moves on the clock of whichever of `saved` lags behind `attempt`.
pub(crate) fn catch_up(saved: &mut [Rc<Attempt>], attempt: &Attempt) {
    for saved in saved.iter_mut().filter(|saved| saved.lags(attempt)) {
        Rc::make_mut(saved).milliseconds = attempt.milliseconds;
    }
}
