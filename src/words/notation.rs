//! Positions as text: Share and Import.

use queens_engine::{
    board::Position,
    notation::{Format, ReadError, Unread, Way},
};
use queens_ui::words::{capitalised, count, names, number, reading, shared};

pub const EXAMPLES: &str = "Paste a link, squares (`b4 d5`), a FEN, an index list \
    (`[1, 3, 0, 2]`), pairs or a grid of `Q` and `.`, such as a program’s whole output.";

const fn name(format: Format) -> &'static str {
    match format {
        Format::Squares => "square list",
        Format::Fen => "FEN",
        Format::Indices => "index list",
        Format::Grid => "grid",
    }
}

pub fn heading(format: Format) -> String {
    let base = if format == Format::Indices { " (from 0)" } else { "" };
    capitalised(format!("{}{base}", name(format)))
}

pub fn copy(format: Format) -> String {
    format!("Copy {}", name(format))
}

pub const CHECK: &str = "Check my program";

pub fn one_of(number: usize, total: usize) -> String {
    format!("{number} of {total}")
}

pub const NO_POSITION_IN_LINK: &str =
    "That link holds no position. To follow it, paste it into the address bar.";

pub fn read_as(way: &Way, boards: usize) -> String {
    format!("Read as {}.", reading::description(way, boards))
}

pub fn read_as_links(links: usize) -> String {
    format!("Read from {}.", if links == 1 { "a link".into() } else { count(links as u64, "link") })
}

pub fn left_out(error: &ReadError) -> String {
    format!("Some of the text is left out: {error}.")
}

pub fn unread(Unread { line, text, lines, .. }: &Unread) -> String {
    let start = format!(
        "“{text}” on line {} looks like part of a board, but was not read",
        number(*line as u64)
    );
    match *lines as u64 - 1 {
        0 => start + ".",
        more => format!("{start}. The same goes for {}.", count(more, "more line")),
    }
}

/// What stands on one board, and whether it is a solution.
pub fn summary(position: &Position, is_one_of_several: bool) -> String {
    let (queens, size) = (position.all_queens(), position.size());
    let mut text = format!("{size}, {}", count(queens.len() as u64, "queen"));
    if !queens.is_empty() && !is_one_of_several {
        text += &format!(" ({})", names(queens, "and"));
    }
    if !position.given().is_empty() {
        text += &format!(", {} given", position.given().len());
    }
    if !position.blocked().is_empty() {
        text += &format!(", {}", count(position.blocked().len() as u64, "blocked square"));
    }
    if position.regions().is_some() {
        text += ", with regions";
    }
    let this = if is_one_of_several { "This one is" } else { "It is" };
    text + &match (position.conflicts().first(), usize::from(size).saturating_sub(queens.len())) {
        (Some(&[a, b]), _) => {
            format!(". Not a solution: `{a}` and `{b}` share {}.", shared(position, a, b))
        }
        (None, 0) => format!(". {this} a correct solution."),
        _ if position.queens().is_empty() => ".".into(),
        (None, 1) => ". No conflicts, but it is one queen short.".into(),
        (None, short) => format!(". No conflicts, but it is {short} queens short."),
    }
}
