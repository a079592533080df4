//! Keyboard shortcuts for a whole screen.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::{Callback, TargetCast};

/// Offers each key press that no field, dialog or other handler has a use for, in lower case and
/// as in `ctrl+shift+z`. The callback says whether it used the key.
pub fn on_shortcut(callback: Callback<String, bool>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let key = event.key().to_ascii_lowercase();
        let is_taken = event.target_dyn_into().is_some_and(|focused| takes(&focused, &key));
        if event.default_prevented() || event.alt_key() || is_taken {
            return;
        }
        let modifiers = match (event.ctrl_key() || event.meta_key(), event.shift_key()) {
            (true, true) => "ctrl+shift+",
            (true, false) => "ctrl+",
            (false, _) => "",
        };
        if callback.emit(format!("{modifiers}{key}")) {
            event.prevent_default();
        }
    })
}

/// Whether the focused element has its own use for a key.
fn takes(focused: &Element, key: &str) -> bool {
    match focused.local_name().as_str() {
        _ if matches!(focused.closest("dialog"), Ok(Some(_))) => true,
        "select" => true,
        "input" => key == " " || key.starts_with("arrow"),
        "button" | "summary" => key == " ",
        _ => false,
    }
}
