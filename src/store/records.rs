use std::collections::HashSet;

use queens_engine::puzzle::{self, Date, Level};
use serde::{Deserialize, Serialize};

use super::{format::Saved, shelf::Attempt};
use crate::origin::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    /// Tells apart the graded puzzles of one level.
    pub id: u32,
    pub origin: Origin,
    pub seconds: u32,
    pub assisted: bool,
}

impl Win {
    /// Its id is a hash (FNV-1a) of the puzzle, so two tabs that win the same one agree on it.
    pub fn of(attempt: &Attempt) -> Self {
        let puzzle = serde_json::to_vec(&attempt.puzzle()).unwrap_or_default();
        let mix = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
        let Attempt { origin, milliseconds, assisted, .. } = *attempt;
        Self {
            id: puzzle.iter().fold(0x811c_9dc5, mix),
            origin,
            seconds: milliseconds / 1000,
            assisted,
        }
    }

    /// A daily or a classic is one puzzle, however often and in however many tabs it is won.
    fn puzzle(&self) -> (Origin, Option<u32>) {
        (self.origin, matches!(self.origin, Origin::Graded(_)).then_some(self.id))
    }
}

/// Every puzzle won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Records(Vec<Win>);

impl Records {
    pub fn add(&mut self, win: Win) {
        if !self.0.iter().any(|known| known.puzzle() == win.puzzle()) {
            self.0.push(win);
        }
    }

    pub fn wins(&self) -> &[Win] {
        &self.0
    }

    pub fn has_won(&self, origin: Origin) -> bool {
        self.0.iter().any(|win| win.origin == origin)
    }

    /// The quickest unassisted win, in seconds.
    pub fn best(&self, level: Level) -> Option<u32> {
        let counted =
            self.0.iter().filter(|win| !win.assisted && win.origin.level() == Some(level));
        counted.map(|win| win.seconds).min()
    }

    pub fn streak(&self, today: Date) -> u32 {
        let date = |win: &Win| if let Origin::Daily(date) = win.origin { Some(date) } else { None };
        puzzle::streak(&self.0.iter().filter_map(date).collect::<Vec<_>>(), today)
    }
}

impl Saved for Records {
    fn take_in(&mut self, ours: &Self) -> bool {
        let before = self.0.len();
        let mut known: HashSet<_> = self.0.iter().map(Win::puzzle).collect();
        self.0.extend(ours.0.iter().filter(|win| known.insert(win.puzzle())));
        self.0.len() > before
    }
}
