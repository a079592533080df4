//! A puzzle and its result, as they are sent to a friend.

use queens_engine::puzzle::Date;
use queens_saves::{Attempt, Records};
use queens_shell::captions;
use queens_ui::browser::location;

use crate::puzzles::{link::PuzzlesLink, model::outcome::Outcome, words};

/// The whole address, with the `seconds` to beat.
pub fn link(attempt: &Attempt, seconds: Option<u32>) -> String {
    let link = PuzzlesLink::to_send(attempt, seconds);
    location::link_to(&format!("{link}{}", captions::of(attempt.origin)))
}

pub fn result(attempt: &Attempt, outcome: &Outcome, records: &Records, today: Date) -> String {
    let (title, link) =
        (captions::of(attempt.origin).title, link(attempt, Some(outcome.win.seconds)));
    words::result::to_send(outcome, records, today, &title, &link)
}
