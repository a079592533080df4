//! The verdict on several boards in one line, which Import shares.

use queens_engine::check::Tally;

use crate::words::{count, joined, number};

pub const FROM_IMPORT: &str = "Check my program";

pub fn one_line(&Tally { size, read, correct, wrong, repeated, missing, .. }: &Tally) -> String {
    if read > 1 && wrong + repeated + missing == 0 {
        return format!("All {} of {size}, each once.", count(correct, "solution"));
    }
    let faults = [(wrong, "wrong"), (repeated, "repeated"), (missing, "missing")];
    let parts = [(correct, "correct")].into_iter().chain(faults.into_iter().filter(|it| it.0 > 0));
    let parts = parts.map(|(boards, kind)| format!("{} {kind}", number(boards))).collect();
    format!("{} of {size}: {}.", count(read, "board"), joined(parts, "and"))
}
