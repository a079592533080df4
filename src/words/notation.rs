//! Positions as text: Share and Import.

use queens_engine::{
    board::Position,
    notation::{Format, Reading},
};

use super::{capitalised, count, names, shared};

pub const EXAMPLES: &str = "Paste squares (`b4 d5`), a FEN, an index list (`[1, 3, 0, 2]`) or a \
    grid of `Q` and `.`, such as a program’s whole output.";

const fn name(format: Format) -> &'static str {
    match format {
        Format::Squares => "square list",
        Format::Fen => "FEN",
        Format::Indices => "index list",
        Format::Grid => "grid",
    }
}

fn full_name(format: Format, counted_from_one: bool) -> String {
    match format {
        Format::Indices => format!("{} (from {})", name(format), u8::from(counted_from_one)),
        _ => name(format).into(),
    }
}

pub fn heading(format: Format) -> String {
    capitalised(full_name(format, false))
}

pub fn copy(format: Format) -> String {
    format!("Copy {}", name(format))
}

pub fn one_of(number: usize, total: usize) -> String {
    format!("{number} of {total}")
}

/// How one `position` of a text was read, and whether it is a solution.
pub fn summary(reading: &Reading, position: &Position) -> String {
    let format = full_name(reading.format, reading.counted_from_one);
    let (queens, blocked) = (position.all_queens(), position.blocked());
    let mut text =
        format!("Read as {format}: {}, {}", position.size(), count(queens.len() as u64, "queen"));
    if !queens.is_empty() {
        text += &format!(" ({})", names(queens, "and"));
    }
    if !blocked.is_empty() {
        text += &format!(", {}", count(blocked.len() as u64, "blocked square"));
    }
    text + &match position.conflicts().first() {
        Some(&[a, b]) => {
            format!(". Not a solution: `{a}` and `{b}` share {}.", shared(position, a, b))
        }
        None if position.is_solved() => ". It is a correct solution.".into(),
        None => ". No conflicts.".into(),
    }
}
