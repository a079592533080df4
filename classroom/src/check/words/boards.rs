//! The lists of wrong and missing boards.

use queens_engine::{
    board::{Position, Square, Symmetry},
    check::{Defect, LARGEST_LISTED, Printed},
    notation::{Shape, Way},
};
use queens_ui::words::{count, number};

use super::names::OutputNames;

pub const WRONG: &str = "Wrong boards";

pub const MISSING: &str = "Missing solutions";

pub const OTHERS: &str = "The other solutions";

pub fn unlisted() -> String {
    format!(
        "Beyond {LARGEST_LISTED}×{LARGEST_LISTED}, “Missing” comes from the published total, and \
         the boards are not listed."
    )
}

pub fn line(line: u32) -> String {
    format!("Line {}", number(line.into()))
}

pub fn page(first: u64, last: u64, total: u64) -> String {
    format!("{} to {} of {}", number(first), number(last), number(total))
}

/// Why a board is wrong, given its first attacking pair.
pub fn fault(board: &Printed, attack: Option<[Square; 2]>, names: OutputNames) -> String {
    let (queens, needed) = (board.queens.len() as u64, u64::from(names.size.get()));
    let shape = match board.defect {
        Some(Defect::OffBoard(_)) => format!("A queen is off the {} board.", names.size),
        Some(Defect::SharedSquare) => "Two queens share a square.".into(),
        Some(_) => "Only a part of it could be read.".into(),
        None if queens == 0 => "It is empty.".into(),
        None if queens + 1 == needed => "It is one queen short.".into(),
        None if queens != needed => format!("It has {}, not {needed}.", count(queens, "queen")),
        None => String::new(),
    };
    let attack = attack.map(|pair| format!("{}. ", names.attack(pair)));
    format!("{}{shape}", attack.unwrap_or_default()).trim_end().into()
}

/// A solution as the program would print it.
pub fn index_list(position: &Position, way: Option<Way>) -> String {
    let base = u8::from(way.is_some_and(|way| way.counted_from_one));
    let by_columns = way.is_some_and(|way| way.by_columns && way.shape == Shape::Lists);
    let turn = if by_columns { Symmetry::MirrorFalling } else { Symmetry::Identity };
    let columns = position.solution().map(|it| Vec::from(it.transformed(turn))).unwrap_or_default();
    let entries: Vec<_> = columns.iter().map(|column| (column + base).to_string()).collect();
    format!("[{}]", entries.join(", "))
}
