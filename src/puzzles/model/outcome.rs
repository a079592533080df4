//! A win, with all that is known of it.

use std::rc::Rc;

use queens_saves::{Attempt, Help, Origin, Solve, Store, Win};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub win: Win,
    pub help: Help,
    pub is_replay: bool,
    /// Its moves and their times, if they are kept.
    pub solve: Option<Rc<Solve>>,
}

impl Outcome {
    /// The win that is on the board, and else the one that stands for the puzzle.
    pub fn of(attempt: &Attempt, store: &Store) -> Option<Self> {
        let own = Win::of(attempt);
        let standing = store.records().standing(&own).copied();
        let win = if attempt.is_finished() { own } else { standing? };
        let solve = store.solves.get().get(win.id, win.seconds).cloned();
        let is_other = standing.is_some_and(|first| first.rank() != win.rank());
        let is_replay =
            solve.as_ref().map_or(is_other, |solve| solve.is_replay && attempt.is_finished());
        Some(Self { win, help: store.help_counts.get().of(&win), is_replay, solve })
    }
}

/// The result that stands for a puzzle, with its help.
pub fn standing(origin: Origin, store: &Store) -> Option<(Win, Help)> {
    store.records().of(origin).map(|win| (*win, store.help_counts.get().of(win)))
}
