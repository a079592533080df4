//! The player's settings, as the table needs them.

use queens_saves::{FirstTap, PuzzleSettings};
use queens_shell::{store, use_saved};
use queens_ui::board::model::Gestures;
use yew::prelude::*;

use crate::table::model::Look;

#[hook]
pub fn use_look() -> Look {
    use_saved(|store| Look {
        threats: store.settings.get().threats,
        lettered: store.puzzle_settings.get().letters,
    })
}

pub const fn gestures(settings: PuzzleSettings, is_free: bool, is_marking: bool) -> Gestures {
    match settings.first_tap {
        _ if is_marking => Gestures::Marking,
        _ if is_free => Gestures::Play,
        FirstTap::Automatic => Gestures::Automatic,
        FirstTap::Cross => Gestures::CrossFirst,
        FirstTap::Queen => Gestures::QueenFirst,
    }
}

/// A callback that changes one of the settings for puzzles.
pub fn edit<V: 'static>(change: fn(&mut PuzzleSettings, V)) -> Callback<V> {
    Callback::from(move |value| store().puzzle_settings.update(|settings| change(settings, value)))
}
