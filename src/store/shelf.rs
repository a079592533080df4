use queens_engine::{board::Position, game::Game};
use serde::{Deserialize, Serialize};

use super::format::Saved;
use crate::origin::Origin;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub origin: Origin,
    pub game: Game,
    pub milliseconds: u32,
    /// Once true it stays true: what a hint showed is still known after Clear.
    pub assisted: bool,
    /// Likewise stays true, so that undoing a win and winning again counts once.
    pub won: bool,
}

impl Attempt {
    pub fn new(origin: Origin, puzzle: Position) -> Self {
        Self { origin, game: Game::new(puzzle), milliseconds: 0, assisted: false, won: false }
    }

    /// Takes the game as it now stands.
    pub fn record(&mut self, game: &Game) {
        self.game = game.clone();
        self.assisted |= game.had_help() && !self.won;
        if self.assisted {
            // So that the collection, too, marks a win after Clear as helped.
            self.game.note_help();
        }
    }

    pub const fn is_in_progress(&self) -> bool {
        !self.won && (self.game.can_undo() || self.game.can_redo())
    }
}

/// Puzzles that have been opened, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Shelf(Vec<Attempt>);

impl Shelf {
    pub fn get(&self, origin: Origin) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.origin == origin)
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Attempt> {
        self.0.iter().rev()
    }

    /// Stores an attempt as the latest. Old dailies go unless they are in progress; their results
    /// are in the records.
    pub fn put(&mut self, attempt: Attempt) {
        self.0.retain(|other| match (other.origin, attempt.origin) {
            (theirs, ours) if theirs == ours => false,
            (Origin::Daily(theirs), Origin::Daily(ours)) => {
                theirs >= ours.previous() || other.is_in_progress()
            }
            _ => true,
        });
        self.0.push(attempt);
    }
}

impl Saved for Shelf {}
