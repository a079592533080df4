//! A very large board.

use queens_engine::local::large::Tally;
use queens_ui::words::{count, number};

pub const READY: &str = "Min-conflicts from a greedy start";
pub const METHOD: &str = "Each queen starts on a safe square while there is one. Then attacked \
    queens move, one at a time, to the least attacked square of their column.";
pub const LOADING: &str = "Loading the solver…";
pub const PLACING: &str = "Placing the queens…";
pub const REPAIRING: &str = "Repairing…";
pub const CANCELLED: &str = "Cancelled";
pub const UNFINISHED: &str = "The search did not finish";

pub const WRONG_SIZE: &str = "The board size must be a whole number from 4 to 3,000,000.";
pub const WRONG_SEED: &str = "The seed must be a whole number from 0, of up to 19 digits.";
pub const OUT_OF_MEMORY: &str =
    "There is not enough memory for a board this large. Close some tabs, or try a smaller board.";
pub const LOST: &str = "The solver could not load, or stopped, perhaps for lack of memory. \
    Press Solve again, try a smaller board, or reload the page.";
pub const REFUTED: &str = "The separate check found a fault in the result, so it is not shown.";

pub const ZOOM_HINT: &str = "Zoom in to meet a queen";
pub const RIVAL_NEEDS: &str = "squares tested before its first solution, as published in the OEIS.";

pub fn title(size: u32) -> String {
    match size {
        1_000_000 => "A million queens".into(),
        _ => count(size.into(), "queen"),
    }
}

pub fn placed(queens: u32) -> String {
    format!("{} placed", count(queens.into(), "queen"))
}

pub fn solved(milliseconds: f64) -> String {
    let hundredths = (milliseconds / 10.0).round().max(1.0) as u64;
    format!("Solved in {}.{:02} seconds", hundredths / 100, hundredths % 100)
}

pub fn verified(Tally { placed, restarts, .. }: Tally) -> String {
    let check = format!(
        "Verified by a separate check, in one pass over all {}: no two share a row, a column or \
         a diagonal.",
        count(placed.into(), "queen")
    );
    match restarts {
        0 => check,
        _ => format!("It got stuck, and took {}. {check}", count(restarts.into(), "restart")),
    }
}

pub fn gave_up(Tally { repairs, restarts, .. }: Tally) -> String {
    let (repairs, restarts) = (count(repairs.into(), "repair"), count(restarts.into(), "restart"));
    format!("It reached its limit of {repairs}, with {restarts}. Try another seed.")
}

pub fn fall(first: u32, last: u32) -> String {
    format!("Chart of the attacking pairs, repair by repair: from {first} to {last}")
}

pub fn after_start(pairs: u32) -> String {
    format!("{} after the greedy start", count(pairs.into(), "pair"))
}

pub fn at_end(pairs: u32) -> String {
    format!("{pairs} at the end")
}

pub fn rival(size: u8) -> String {
    format!("Backtracking, on a mere {size}×{size}")
}

fn squares(side: u32) -> String {
    format!("{0} × {0}", number(side.into()))
}

pub fn blank(size: u32) -> String {
    format!("An empty board of {} squares", squares(size))
}

pub fn picture(size: u32) -> String {
    format!(
        "The solved board of {} squares, with one queen in each row and column. \
         Plus and minus zoom, and the arrows move the view.",
        squares(size)
    )
}

pub fn in_view(span: u32) -> String {
    format!("{} squares ", squares(span))
}

/// Counted from 0 at the top left, as in the download.
pub fn nearest(row: u32, column: u32) -> String {
    format!("Nearest queen: row\u{a0}{}, column\u{a0}{}", number(row.into()), number(column.into()))
}

pub fn file_name(size: u32, seed: u64) -> String {
    format!("queens-{size}-seed-{seed}.txt")
}
