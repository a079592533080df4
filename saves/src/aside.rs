//! What is kept beside the lists of puzzles: those that a new one replaced, and the pencils.

use std::rc::Rc;

use queens_engine::{board::Position, game::Game};
use serde::{Deserialize, Serialize};

use crate::{
    attempt::{self, Attempt},
    format::Saved,
};

/// Puzzles in progress that a new one took the place of, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfinished(pub(crate) Vec<Rc<Attempt>>);

impl Unfinished {
    pub const MOST: usize = 20;

    pub fn latest_first(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.0.iter().rev()
    }

    pub fn holds(&self, attempt: &Attempt) -> bool {
        self.0.iter().any(|kept| kept.is_same_puzzle(attempt))
    }

    /// Gives up the puzzle that is `taken`, and keeps the one that is `left`. Returns one that the limit
    /// has pushed out.
    pub(crate) fn exchange(
        &mut self,
        taken: &Attempt,
        left: Option<Rc<Attempt>>,
    ) -> Option<Rc<Attempt>> {
        let most = Self::MOST.max(self.0.len());
        self.0.retain(|kept| !kept.is_same_puzzle(taken));
        push_within(&mut self.0, left?, most)
    }

    pub(crate) fn catch_up(&mut self, attempt: &Attempt) {
        attempt::catch_up(&mut self.0, attempt);
    }
}

impl Saved for Unfinished {}

/// For each puzzle on which the pencil is in hand, the game as it was when that was picked up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pencils(pub(crate) Vec<Rc<Game>>);

impl Pencils {
    pub fn get(&self, puzzle: &Position) -> Option<&Rc<Game>> {
        self.0.iter().find(|base| base.position().cleared() == *puzzle)
    }

    pub fn set(&mut self, puzzle: &Position, base: Option<Rc<Game>>) {
        self.0.retain(|base| base.position().cleared() != *puzzle);
        self.0.extend(base);
    }
}

impl Saved for Pencils {}

/// Returns the oldest item if it had to go. An import may have filled the list beyond `most`, and then
/// it keeps its length.
pub fn push_within<T>(items: &mut Vec<T>, item: T, most: usize) -> Option<T> {
    items.push(item);
    (items.len() > most).then(|| items.remove(0))
}
