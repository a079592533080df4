//! What has had to make way for something else, kept so that the player can have it back.

use std::rc::Rc;

use queens_engine::game::Game;
use serde::{Deserialize, Serialize};

use super::{
    format::Saved,
    shelf::{self, Attempt},
};

/// Games of free play that a link or an import took the place of, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SetAside(Vec<Rc<Game>>);

impl SetAside {
    const MOST: usize = 10;

    pub fn latest(&self) -> Option<&Rc<Game>> {
        self.0.last()
    }

    pub fn push(&mut self, game: Rc<Game>) {
        push_within(&mut self.0, game, Self::MOST);
    }

    pub fn pop(&mut self) -> Option<Rc<Game>> {
        self.0.pop()
    }
}

impl Saved for SetAside {}

/// Puzzles in progress that a new one took the place of, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfinished(Vec<Rc<Attempt>>);

impl Unfinished {
    pub const MOST: usize = 20;

    pub fn latest_first(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.0.iter().rev()
    }

    pub fn holds(&self, attempt: &Attempt) -> bool {
        self.0.iter().any(|kept| kept.is_same_puzzle(attempt))
    }

    /// Gives up the puzzle that is `taken`, and keeps the one that is `left`.
    pub fn exchange(&mut self, taken: &Attempt, left: Option<Rc<Attempt>>) {
        self.0.retain(|kept| !kept.is_same_puzzle(taken));
        left.into_iter().for_each(|left| push_within(&mut self.0, left, Self::MOST));
    }

    pub(super) fn catch_up(&mut self, attempt: &Attempt) {
        shelf::catch_up(&mut self.0, attempt);
    }
}

impl Saved for Unfinished {}

fn push_within<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}
