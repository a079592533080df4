//! The keys of the ARIA grid pattern, and the few that act on a square.

use queens_engine::board::{Size, Square};
use yew::KeyboardEvent;

use crate::{board::model::Intent, browser::keys};

pub enum Key {
    Go(Square),
    Act(Intent),
}

/// What a key pressed on `square` means.
pub fn read(event: &KeyboardEvent, square: Square, size: Size, letters: bool) -> Option<Key> {
    let (row, column, last) = (size.row_of(square), square.file(), size.get() - 1);
    let go = |row: u8, column: u8| Some(Key::Go(size.square(row.min(last), column.min(last))));
    if event.alt_key() {
        return None;
    }
    match (event.key().as_str(), event.ctrl_key() || event.meta_key()) {
        ("Home", true) => go(0, 0),
        ("End", true) => go(last, last),
        (_, true) => None,
        ("ArrowUp", _) => go(row.saturating_sub(1), column),
        ("ArrowDown", _) => go(row + 1, column),
        ("ArrowLeft", _) => go(row, column.saturating_sub(1)),
        ("ArrowRight", _) => go(row, column + 1),
        ("Home", _) => go(row, 0),
        ("End", _) => go(row, last),
        ("PageUp", _) => go(0, column),
        ("PageDown", _) => go(last, column),
        ("Enter" | " ", _) => Some(Key::Act(Intent::Toggle(square))),
        _ if letters && keys::latin(event) == "x" => Some(Key::Act(Intent::Cross(square.into()))),
        _ => None,
    }
}
