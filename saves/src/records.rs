use std::collections::{HashMap, hash_map::Entry};

use queens_engine::puzzle::{self, Date};
use serde::{Deserialize, Serialize};

use crate::{Kind, Level, Origin, attempt::Attempt, format::Saved};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    /// Tells apart the graded puzzles of one level.
    pub id: u32,
    pub origin: Origin,
    pub seconds: u32,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Win {
    pub fn of(attempt: &Attempt) -> Self {
        let Attempt { origin, milliseconds, assisted, late, .. } = *attempt;
        Self { id: attempt.id(), origin, seconds: milliseconds / 1000, assisted, late }
    }

    /// Any other origin is one puzzle, however often and wherever it is won.
    fn puzzle(&self) -> (Origin, Option<u32>) {
        (self.origin, self.origin.is_graded().then_some(self.id))
    }

    /// The less, the better.
    pub const fn rank(&self) -> (bool, bool, u32) {
        (self.late, self.assisted, self.seconds)
    }
}

/// Puzzles won, each with one result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Records(Vec<Win>);

impl Records {
    pub fn wins(&self) -> &[Win] {
        &self.0
    }

    /// The result that stands for the same puzzle as `win`.
    pub fn standing(&self, win: &Win) -> Option<&Win> {
        self.0.iter().find(|known| known.puzzle() == win.puzzle())
    }

    pub fn of(&self, origin: Origin) -> Option<&Win> {
        self.0.iter().find(|win| win.origin == origin)
    }

    /// The better of a day's two results.
    pub fn on(&self, date: Date) -> Option<&Win> {
        self.0.iter().filter(|win| win.origin.date() == Some(date)).min_by_key(|win| win.rank())
    }

    /// The first kind of a day's puzzles that is still to be solved.
    pub fn left_on(&self, date: Date) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| self.of(Origin::daily(kind, date)).is_none())
    }

    /// The quickest unassisted win, in seconds.
    pub fn best(&self, level: Level) -> Option<u32> {
        let counted =
            self.0.iter().filter(|win| !win.assisted && win.origin.level() == Some(level));
        counted.map(|win| win.seconds).min()
    }

    pub fn streak(&self, today: Date) -> u32 {
        let days = self.0.iter().filter(|win| !win.late).filter_map(|win| win.origin.date());
        puzzle::streak(&days.collect::<Vec<_>>(), today)
    }
}

impl FromIterator<Win> for Records {
    fn from_iter<I: IntoIterator<Item = Win>>(wins: I) -> Self {
        Self(wins.into_iter().collect())
    }
}

impl Saved for Records {
    fn take_in(&mut self, ours: &Self) -> bool {
        let mut places: HashMap<_, _> = self.0.iter().map(Win::puzzle).zip(0..).collect();
        let mut changed = false;
        for &win in &ours.0 {
            match places.entry(win.puzzle()) {
                Entry::Vacant(place) => {
                    place.insert(self.0.len());
                    self.0.push(win);
                }
                Entry::Occupied(place) if win.rank() < self.0[*place.get()].rank() => {
                    self.0[*place.get()] = win
                }
                Entry::Occupied(_) => continue,
            }
            changed = true;
        }
        changed
    }
}
