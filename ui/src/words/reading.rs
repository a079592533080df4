//! How a pasted text was read, which Import and Check say in the same words.

use queens_engine::{
    check::Tally,
    notation::{HashMark, ReadError, Shape, Way},
};

use super::{count, joined, number};

/// `92 lists, one entry a row, counted from 1`.
pub fn description(way: &Way, boards: usize) -> String {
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

pub fn one_line(&Tally { size, read, correct, wrong, repeated, missing, .. }: &Tally) -> String {
    if read > 1 && wrong + repeated + missing == 0 {
        return format!("All {} of {size}, each once.", count(correct, "solution"));
    }
    let faults = [(wrong, "wrong"), (repeated, "repeated"), (missing, "missing")];
    let parts = [(correct, "correct")].into_iter().chain(faults.into_iter().filter(|it| it.0 > 0));
    let parts = parts.map(|(boards, kind)| format!("{} {kind}", number(boards))).collect();
    format!("{} of {size}: {}.", count(read, "board"), joined(parts, "and"))
}

pub fn unreadable_text(error: &ReadError) -> String {
    format!("That cannot be read: {error}.")
}
