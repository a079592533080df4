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

    /// The median seconds of the other unassisted wins like `win`, once there are three: for a daily those of
    /// its kind and weekday, and else those of its level.
    pub fn usual(&self, win: &Win) -> Option<u32> {
        let (level, weekday) = (win.origin.level()?, win.origin.date().map(Date::weekday));
        let is_alike = |other: &&Win| {
            other.origin.level() == Some(level)
                && (weekday.is_none() || other.origin.date().map(Date::weekday) == weekday)
        };
        let others = self
            .0
            .iter()
            .filter(is_alike)
            .filter(|other| !other.assisted && other.puzzle() != win.puzzle());
        let times = in_order(others.map(|other| other.seconds.into()));
        let count = times.len();
        (count >= 3).then(|| ((times[(count - 1) / 2] + times[count / 2]) / 2) as u32)
    }

    pub fn streak(&self, today: Date) -> u32 {
        puzzle::streak(&self.days().collect::<Vec<_>>(), today)
    }

    pub fn longest_streak(&self) -> u32 {
        let Some(first) = self.days().next() else { return 0 };
        let days = in_order(self.days().map(|day| day.days_since(first)));
        let runs = days.chunk_by(|day, next| next - day <= 1);
        runs.map(|run| (run[run.len() - 1] - run[0]) as u32 + 1).fold(0, u32::max)
    }

    /// Those that count for a streak.
    fn days(&self) -> impl Iterator<Item = Date> {
        self.0.iter().filter(|win| !win.late).filter_map(|win| win.origin.date())
    }

    pub(crate) fn only(&self, keep: impl Fn(&Win) -> bool) -> Self {
        self.0.iter().copied().filter(keep).collect()
    }
}

/// By insertion, since the library's sort would add kilobytes to the game's download.
fn in_order(numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut ordered = vec![];
    for number in numbers {
        ordered.insert(ordered.partition_point(|&other| other <= number), number);
    }
    ordered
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
