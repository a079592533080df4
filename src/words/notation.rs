//! Positions as text: Share and Import.

use queens_engine::{
    board::Position,
    notation::{Format, HashMark, ReadError, Shape, Unread, Way},
};

use super::{capitalised, count, names, number, shared};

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

pub fn one_of(number: usize, total: usize) -> String {
    format!("{number} of {total}")
}

pub const NO_POSITION_IN_LINK: &str =
    "That link holds no position. To follow it, paste it into the address bar.";

/// `92 lists, one entry a row, counted from 1`.
pub fn how_read(way: &Way, boards: usize) -> String {
    let some = |noun| if boards == 1 { format!("a {noun}") } else { count(boards as u64, noun) };
    let base = u8::from(way.counted_from_one);
    match way.shape {
        Shape::Squares => some("list") + " of squares",
        Shape::Fen => some("FEN"),
        Shape::Lists => {
            let list = if way.numbered { "numbered list" } else { "list" };
            let slot = if way.has_unused_slot { ", with slot 0 unused" } else { "" };
            format!("{}, {}, counted from {base}{slot}", some(list), order(way))
        }
        Shape::Pairs => format!("{} of {} pairs, counted from {base}", some("set"), order(way)),
        Shape::Grids => match way.hash {
            Some(hash) => format!("{}, with `#` as {}", some("grid"), meaning(hash)),
            None => some("grid"),
        },
        _ => "a count".into(),
    }
}

const fn order(way: &Way) -> &'static str {
    match (way.shape, way.by_columns) {
        (Shape::Pairs, false) => "(row, column)",
        (Shape::Pairs, true) => "(column, row)",
        (_, false) => "one entry a row",
        (_, true) => "one entry a column",
    }
}

const fn meaning(hash: HashMark) -> &'static str {
    match hash {
        HashMark::Blocked => "a blocked square",
        HashMark::Queen => "a queen",
        _ => "an empty square",
    }
}

/// The label of the button that leads from the `current` reading to an `other`.
pub fn other_way(current: &Way, other: &Way) -> String {
    match (other.size, other.hash) {
        _ if other.shape != current.shape => {
            String::from("Read as ")
                + match other.shape {
                    Shape::Squares => "squares",
                    Shape::Fen => "FEN",
                    Shape::Lists if current.shape == Shape::Count => "a board",
                    Shape::Lists => "lists",
                    Shape::Pairs => "pairs",
                    Shape::Grids => "grids",
                    _ => "a count",
                }
        }
        _ if other.numbered != current.numbered => {
            format!(
                "Read the first number as {}",
                if other.numbered { "numbering" } else { "a queen" }
            )
        }
        _ if other.has_unused_slot != current.has_unused_slot => {
            format!(
                "Read the first entry as {}",
                if other.has_unused_slot { "unused" } else { "a row" }
            )
        }
        _ if other.counted_from_one != current.counted_from_one => {
            format!("Count from {}", u8::from(other.counted_from_one))
        }
        (_, Some(hash)) if other.hash != current.hash => format!("Read # as {}", meaning(hash)),
        (Some(size), _) if other.size != current.size => format!("Use the {size} board"),
        _ => format!("Read as {}", order(other)),
    }
}

pub fn read_as(way: &Way, boards: usize) -> String {
    format!("Read as {}.", how_read(way, boards))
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
