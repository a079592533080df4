//! The keys of the ARIA grid pattern, and the few that act on a square.

use queens_engine::board::{Size, Square};
use yew::KeyboardEvent;

use crate::browser::keys;

#[derive(Clone, Copy)]
pub enum Key {
    Go(Square),
    Tap(Square),
    Cross(Square),
}

/// Which keys act on a square.
#[derive(Clone, Copy)]
pub struct Enabled {
    pub tap: bool,
    pub cross: bool,
}

/// What a key pressed on `square` means.
pub fn read(event: &KeyboardEvent, square: Square, size: Size, enabled: Enabled) -> Option<Key> {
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
        ("Enter" | " ", _) if enabled.tap => Some(Key::Tap(square)),
        _ if enabled.cross && keys::latin(event) == "x" => Some(Key::Cross(square)),
        _ => None,
    }
}
