//! Which puzzles the home lists as unfinished.

use std::rc::Rc;

use queens_engine::puzzle::Date;
use queens_saves::{Attempt, Store, Win};

/// Earlier ones are found in the calendar.
const DAILIES_LISTED: usize = 5;

/// Those to list, and how many dailies that leaves out. Today's have cards of their own.
pub fn listed(store: &Store, today: Date) -> (Vec<Rc<Attempt>>, usize) {
    let (records, replaced) = (store.records(), store.unfinished.get());
    let is_open = |attempt: &Rc<Attempt>| {
        attempt.is_unfinished()
            && attempt.origin.date() != Some(today)
            && records.standing(&Win::of(attempt)).is_none()
    };
    let all = store.attempts().into_iter().chain(replaced.latest_first().cloned()).filter(is_open);
    // The latest daily comes first, and the puzzles with no date last.
    let mut attempts: Vec<Rc<Attempt>> = vec![];
    for attempt in all {
        attempts.insert(
            attempts.partition_point(|it| it.origin.date() >= attempt.origin.date()),
            attempt,
        );
    }
    let dailies = attempts.partition_point(|attempt| attempt.origin.date().is_some());
    let left_out = attempts.drain(DAILIES_LISTED.min(dailies)..dailies).len();
    (attempts, left_out)
}
