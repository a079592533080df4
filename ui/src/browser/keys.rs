//! Keyboard shortcuts for a whole screen.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};
use yew::{Callback, TargetCast};

/// Offers each key press that no field, dialog or other handler has a use for, in lower case and
/// as in `ctrl+shift+z`. The callback says whether it used the key.
pub fn on_shortcut(callback: Callback<String, bool>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let modifiers = match (event.ctrl_key() || event.meta_key(), event.shift_key()) {
            (true, true) => "ctrl+shift+",
            (true, false) => "ctrl+",
            (false, _) => "",
        };
        let key = format!("{modifiers}{}", latin(event));
        let is_taken = event.target_dyn_into().is_some_and(|focused| takes(&focused, &key));
        if !(event.default_prevented() || event.alt_key() || is_taken) && callback.emit(key) {
            event.prevent_default();
        }
    })
}

/// The key in lower case. A letter of another script counts as the Latin one in its place.
pub fn latin(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(&key).to_ascii_lowercase()
}

/// Whether a shortcut is a single character, which speech input can type by accident.
pub fn is_character(key: &str) -> bool {
    key.chars().count() == 1 && key != " "
}

/// Whether the focused element has its own use for a key.
fn takes(focused: &Element, key: &str) -> bool {
    let moves =
        key.starts_with("arrow") || key.starts_with("page") || matches!(key, "home" | "end");
    let input = focused.dyn_ref().map(HtmlInputElement::type_);
    match input.unwrap_or_else(|| focused.local_name()).as_str() {
        _ if matches!(focused.closest("dialog"), Ok(Some(_))) => true,
        "select" => moves || key == " " || picks_an_option(focused, key),
        "range" | "radio" => moves,
        "button" | "summary" | "checkbox" => key == " ",
        "text" | "number" | "textarea" => true,
        _ => false,
    }
}

/// Typing in a select goes to the option that starts so.
fn picks_an_option(select: &Element, key: &str) -> bool {
    let options =
        std::iter::successors(select.first_element_child(), Element::next_element_sibling);
    options
        .filter_map(|option| option.text_content())
        .any(|name| name.to_ascii_lowercase().starts_with(key))
}
