//! What has had to make way for something else, kept so that the player can have it back.

use std::rc::Rc;

use queens_engine::{board::Position, game::Game};
use serde::{Deserialize, Serialize};

use crate::{
    attempt::{self, Attempt},
    format::Saved,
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

    pub(crate) fn latest_first(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.0.iter().rev()
    }

    pub fn push(&mut self, game: Rc<Game>) {
        push_within(&mut self.0, game, Self::MOST);
    }

    pub fn pop(&mut self) -> Option<Rc<Game>> {
        self.0.pop()
    }

    pub(crate) fn absorb<'a>(&mut self, games: impl Iterator<Item = &'a Rc<Game>>) {
        fill(&mut self.0, games, Self::MOST, |ours, theirs| ours.follows(theirs));
    }
}

impl Saved for SetAside {}

/// A game of free play that has regions somewhere in its history, which the first release would drop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regional {
    pub game: Rc<Game>,
    /// The game under the old key at the time. If that has changed, it is the later of the two.
    pub over: Rc<Game>,
}

impl Saved for Option<Regional> {}

/// Puzzles in progress that a new one took the place of, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfinished(Vec<Rc<Attempt>>);

impl Unfinished {
    pub(crate) const MOST: usize = 20;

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

    pub(crate) fn advance(&mut self, attempt: &Rc<Attempt>) {
        attempt::advance(&mut self.0, attempt);
    }

    pub(crate) fn catch_up(&mut self, attempt: &Attempt) {
        attempt::catch_up(&mut self.0, attempt);
    }

    pub(crate) fn absorb<'a>(&mut self, attempts: impl Iterator<Item = &'a Rc<Attempt>>) {
        fill(&mut self.0, attempts, Self::MOST, |ours, theirs| ours.is_same_puzzle(theirs));
    }
}

impl Saved for Unfinished {}

/// For each puzzle on which the pencil is in hand, the game as it was when that was picked up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pencils(Vec<Rc<Game>>);

impl Pencils {
    const MOST: usize = 40;

    pub fn get(&self, puzzle: &Position) -> Option<&Rc<Game>> {
        self.0.iter().find(|base| base.position().cleared() == *puzzle)
    }

    pub fn set(&mut self, puzzle: &Position, base: Option<Rc<Game>>) {
        self.0.retain(|base| base.position().cleared() != *puzzle);
        base.into_iter().for_each(|base| push_within(&mut self.0, base, Self::MOST));
    }

    pub(crate) fn absorb(&mut self, other: &Self, applies: impl Fn(&Game) -> bool) {
        let bases = other.0.iter().take(Self::MOST).filter(|base| applies(base));
        fill(&mut self.0, bases, Self::MOST, |ours, theirs| {
            ours.position().cleared() == theirs.position().cleared()
        });
    }
}

impl Saved for Pencils {}

fn push_within<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}

/// Adds `others` as the oldest while there is room, but for those that one of `items` `covers`.
fn fill<'a, T: 'a>(
    items: &mut Vec<Rc<T>>,
    others: impl Iterator<Item = &'a Rc<T>>,
    most: usize,
    covers: fn(&T, &T) -> bool,
) {
    for other in others {
        if items.len() < most && !items.iter().any(|item| covers(item, other)) {
            items.insert(0, other.clone());
        }
    }
}
