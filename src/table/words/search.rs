//! What is said of a search: that it is under way, or that the board has no solution.

use queens_engine::{
    board::Position,
    reason::{Shortage, shortage},
};
use queens_ui::words::{count, joined, number};

use crate::table::model::shortage_of_board;

pub const LOADING: &str = "The solver is loading…";

pub const SEARCHING: &str = "The solver is still searching…";

/// For a search that has proved long. What is known already is said at once.
pub fn long_search(position: &Position) -> String {
    match shortage(position) {
        Some(count) => format!(
            "This cannot be finished: {}. The solver is still searching for what to lift…",
            too_few_diagonals(&count, position)
        ),
        None => SEARCHING.into(),
    }
}

pub fn positions_tried(tried: u64) -> String {
    format!("{} million positions tried so far", number(tried / 1_000_000))
}

pub fn insight_tried(tried: u64) -> String {
    format!("Insight: {} million tried", number(tried / 1_000_000))
}

pub fn no_solution(position: &Position) -> String {
    let size = position.size();
    if !size.is_solvable() {
        let n = size.get();
        return format!(
            "A {size} board has no solution: it is too small for {n} queens. Try 4×4 or larger."
        );
    }
    if let Some(count) = shortage_of_board(position) {
        let why = too_few_diagonals(&count, &position.cleared());
        return format!("This board has no solution, whatever you lift: {why}.");
    }
    let causes = [
        ("regions", position.regions().is_some()),
        ("given queens", !position.given().is_empty()),
        ("holes", !position.blocked().is_empty()),
    ];
    let causes =
        causes.into_iter().filter(|(_, is_there)| *is_there).map(|(cause, _)| cause.into());
    format!(
        "This board has no solution, whatever you lift: its {} rule out every one.",
        joined(causes.collect(), "and")
    )
}

pub(super) fn too_few_diagonals(
    Shortage { queens, rising, diagonals, .. }: &Shortage,
    board: &Position,
) -> String {
    format!(
        "going {} to the right, the open squares lie on only {}, and {queens} {}queens need {queens}",
        if *rising { "up" } else { "down" },
        count(diagonals.len() as u64, "diagonal"),
        if board.all_queens().is_empty() { "" } else { "more " },
    )
}
