//! What the browser's history holds besides addresses.

use gloo::{events::EventListener, utils::window};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::Callback;

/// The state of an [`Overlay`]'s entry. It is not JSON, so nothing is recalled from it.
const OVERLAY: &str = "overlay";

fn history() -> Option<History> {
    window().history().ok()
}

fn state() -> Option<String> {
    history()?.state().ok()?.as_string()
}

/// Whether the current entry is an [`Overlay`]'s.
pub fn is_overlaid() -> bool {
    state().as_deref() == Some(OVERLAY)
}

/// Keeps a value with the current entry, for when Back or a reload returns to it.
pub fn remember(value: &impl Serialize) {
    if let (Some(history), Ok(text)) = (history(), serde_json::to_string(value)) {
        let _ = history.replace_state(&text.into(), "");
    }
}

pub fn recall<T: DeserializeOwned>() -> Option<T> {
    serde_json::from_str(&state()?).ok()
}

/// An entry for something that lies over the screen, so that Back closes that and no more.
pub struct Overlay {
    _back: EventListener,
}

impl Overlay {
    pub fn open(on_back: Callback<()>) -> Self {
        if let Some(history) = history() {
            let _ = history.push_state(&JsValue::from(OVERLAY), "");
        }
        let on_traversal = move |_: &_| {
            if !is_overlaid() {
                on_back.emit(());
            }
        };
        Self { _back: EventListener::new(&window(), "popstate", on_traversal) }
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        if let Some(history) = history().filter(|_| is_overlaid()) {
            let _ = history.back();
        }
    }
}
