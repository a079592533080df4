//! The keys of the ARIA grid pattern, and the few that act on a square.

use queens_engine::board::{Size, Square};
use yew::{Callback, KeyboardEvent, NodeRef};

use super::cells;
use crate::model::intent::Intent;

enum Key {
    Go(Square),
    Act(Intent),
}

/// Acts at once, not by a message: on a busy page the next key can arrive before the next render.
pub fn press(
    event: &KeyboardEvent,
    grid: &NodeRef,
    size: Size,
    on_intent: Option<&Callback<Intent>>,
) {
    match (cells::square_of(event).and_then(|square| read(event, square, size)), on_intent) {
        (Some(Key::Go(square)), _) => cells::focus(grid, size, square),
        (Some(Key::Act(intent)), Some(on_intent)) => on_intent.emit(intent),
        _ => return,
    }
    event.prevent_default();
}

/// What a key pressed on `square` means.
fn read(event: &KeyboardEvent, square: Square, size: Size) -> Option<Key> {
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
        ("x" | "X", _) => Some(Key::Act(Intent::Cross(square.into()))),
        _ => None,
    }
}
