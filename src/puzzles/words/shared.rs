//! What is said of a board from a link, before its clock starts.

use queens_engine::board::Position;
use queens_ui::words::Message;

use crate::table::words::search::no_solution;

pub fn checking(has_failed: bool) -> Message {
    Message::new(if has_failed { "No puzzle yet" } else { "Making a puzzle of this board…" }, "")
}

/// For a board that is no proper puzzle.
pub fn fault(puzzle: &Position, solutions: u64) -> Message {
    match solutions {
        0 => Message::new("No solution", no_solution(puzzle)),
        1 => Message::new("Nothing to place", "All the queens of this board are given."),
        _ => Message::new(
            "Several solutions",
            "This board has several solutions, so reasoning alone may not finish it. Any of them wins.",
        ),
    }
}
