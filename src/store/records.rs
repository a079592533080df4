use std::collections::HashSet;

use queens_engine::puzzle::{self, Date, Level};
use serde::{Deserialize, Serialize};

use super::format::Saved;
use crate::origin::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    /// Drawn at random, so that merging two tabs' records can tell wins apart.
    pub id: u32,
    pub origin: Origin,
    pub seconds: u32,
    pub assisted: bool,
}

impl Win {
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
