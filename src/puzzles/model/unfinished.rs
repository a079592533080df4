//! Which puzzles the home lists as unfinished.

use std::{cmp::Reverse, rc::Rc};

use queens_engine::puzzle::Date;
use queens_saves::{Attempt, Store, Win};

/// Earlier ones are found in the calendar.
pub const DAILIES_LISTED: usize = 5;

/// Those to list, and how many dailies that leaves out. Today's have cards of their own.
pub fn listed(store: &Store, today: Date) -> (Vec<Rc<Attempt>>, usize) {
    let (records, replaced) = (store.records(), store.unfinished.get());
    let is_open = |attempt: &Rc<Attempt>| {
        attempt.is_unfinished()
            && attempt.origin.date() != Some(today)
            && records.standing(&Win::of(attempt)).is_none()
    };
    let all = store.attempts().into_iter().chain(replaced.latest_first().cloned()).filter(is_open);
    let (mut attempts, others): (Vec<_>, Vec<_>) =
        all.partition(|attempt| attempt.origin.date().is_some());
    attempts.sort_by_key(|attempt| Reverse(attempt.origin.date()));
    let left_out = attempts.len().saturating_sub(DAILIES_LISTED);
    attempts.truncate(DAILIES_LISTED);
    attempts.extend(others);
    (attempts, left_out)
}
