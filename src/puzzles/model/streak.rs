//! How the streak stands on a given day.

use queens_engine::puzzle::Date;
use queens_saves::{Kind, Origin, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    pub days: u32,
    /// Whether there has ever been one.
    pub has_begun: bool,
    /// Yesterday's daily, if it was begun in time and finishing it would save a run of so many days.
    pub rescue: Option<(Origin, u32)>,
}

impl Streak {
    pub fn on(today: Date, store: &Store) -> Self {
        let (records, yesterday) = (store.records(), today.previous());
        let counted =
            || records.wins().iter().filter(|win| !win.late).filter_map(|win| win.origin.date());
        let counts = |day| counted().any(|date| date == day);
        let is_open = |&origin: &Origin| {
            store.attempt(origin).is_some_and(|attempt| attempt.is_unfinished() && !attempt.late)
        };
        let begun = Kind::ALL.map(|kind| Origin::daily(kind, yesterday)).into_iter().find(is_open);
        let rescue = begun.filter(|_| counts(yesterday.previous()) && !counts(yesterday));
        Self {
            days: records.streak(today),
            has_begun: counted().next().is_some(),
            rescue: rescue.map(|origin| (origin, records.streak(yesterday.previous()))),
        }
    }
}
