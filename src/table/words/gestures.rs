//! How to make a move, with the pointer and the setting that the player has.

use queens_engine::reason::Deduction;
use queens_saves::FirstTap;
use queens_ui::board::model::Gestures;

pub const fn how_to_cross(gestures: Gestures, is_touched: bool) -> &'static str {
    match (gestures, is_touched) {
        (Gestures::Marking, _) => "Mark is on, so a press crosses out. Turn it off under More.",
        (Gestures::Automatic | Gestures::CrossFirst, true) => {
            "Tap to cross out, and tap again for a queen. Drag to cross out many."
        }
        (Gestures::CrossFirst, false) => {
            "Click to cross out, and click again for a queen. Drag to cross out many."
        }
        (_, true) => "Press and hold to cross out, or drag over several squares.",
        (_, false) => "To cross out, right-click, drag over several squares, or press X.",
    }
}

pub const fn how_to_answer(step: &Deduction, gestures: Gestures, is_touched: bool) -> &'static str {
    match (gestures, is_touched) {
        _ if step.queen().is_some() => how_to_place(gestures, is_touched),
        (Gestures::Automatic | Gestures::CrossFirst, true) => {
            "Tap a square to cross it out, or drag over several."
        }
        (Gestures::CrossFirst, false) => "Click a square to cross it out, or drag over several.",
        _ => how_to_cross(gestures, is_touched),
    }
}

const fn how_to_place(gestures: Gestures, is_touched: bool) -> &'static str {
    match (gestures, is_touched) {
        (Gestures::Marking, _) => how_to_cross(gestures, is_touched),
        (Gestures::Automatic | Gestures::CrossFirst, true) => {
            "Tap the square twice: first a cross, then a queen."
        }
        (Gestures::CrossFirst, false) => "Click the square twice: first a cross, then a queen.",
        (_, true) => "Tap the square to place her.",
        (_, false) => "Click the square to place her.",
    }
}

/// Each with its value in the page, and its name.
pub const FIRST_TAPS: [(FirstTap, &str, &str); 3] = [
    (FirstTap::Automatic, "automatic", "Automatic"),
    (FirstTap::Cross, "cross", "Cross first"),
    (FirstTap::Queen, "queen", "Queen first"),
];
