//! What the releases do not know of a win: the moves of the latest ones, and the help of all.

use std::{collections::HashSet, rc::Rc};

use queens_engine::{board::Position, review::Log};
use serde::{Deserialize, Serialize};

use crate::{Help, Win, format::Saved};

/// A win that can be reviewed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub win: Win,
    /// In seconds since 1970. It puts the solves of two devices in order.
    pub won_at: u64,
    pub is_replay: bool,
    pub puzzle: Position,
    pub log: Log,
}

impl Solve {
    const fn order(&self) -> (u64, u32, u32) {
        (self.won_at, self.win.id, self.win.seconds)
    }
}

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Solves(pub(crate) Vec<Rc<Solve>>);

impl Solves {
    pub const MOST: usize = 40;

    pub fn latest_first(&self) -> impl Iterator<Item = &Rc<Solve>> {
        self.0.iter().rev()
    }

    /// The solve of the puzzle with this `id` that took so many `seconds`.
    pub fn get(&self, id: u32, seconds: u32) -> Option<&Rc<Solve>> {
        self.latest_first().find(|solve| (solve.win.id, solve.win.seconds) == (id, seconds))
    }

    /// Returns whether it is new, and late enough to be kept.
    pub(crate) fn add(&mut self, solve: Rc<Solve>) -> bool {
        let place = self.0.partition_point(|kept| kept.order() < solve.order());
        let is_known = self.0.iter().any(|kept| kept.order() == solve.order());
        let excess = (self.0.len() + 1).saturating_sub(Self::MOST);
        let is_kept = !is_known && place >= excess;
        if is_kept {
            self.0.insert(place, solve);
            self.0.drain(..excess);
        }
        is_kept
    }
}

impl Saved for Solves {
    fn take_in(&mut self, ours: &Self) -> bool {
        ours.0.iter().filter(|solve| self.add(Rc::clone(solve))).count() > 0
    }
}

/// The help of each win that had any, after the win's id and its seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HelpCounts(pub(crate) Vec<(u32, u32, Help)>);

impl HelpCounts {
    /// Help that an earlier release gave was not counted.
    pub fn of(&self, win: &Win) -> Help {
        let counted = self
            .0
            .iter()
            .rfind(|count| win.assisted && (count.0, count.1) == (win.id, win.seconds));
        counted.map_or(Help { has_more: win.assisted, ..Help::default() }, |count| count.2)
    }
}

impl Saved for HelpCounts {
    fn take_in(&mut self, ours: &Self) -> bool {
        let known: HashSet<_> = self.0.iter().map(|count| (count.0, count.1)).collect();
        let before = self.0.len();
        self.0.extend(ours.0.iter().filter(|count| !known.contains(&(count.0, count.1))));
        self.0.len() > before
    }
}
