//! What the browser's history holds besides addresses.

use gloo::{events::EventListener, utils::window};
use js_sys::Math;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::Callback;

/// An [`Overlay`]'s state is a line that starts so, and then the state of the entry under it.
const OVERLAY: &str = "overlay";

fn history() -> Option<History> {
    window().history().ok()
}

fn state() -> Option<String> {
    history()?.state().ok()?.as_string()
}

/// Whether the current entry is an [`Overlay`]'s.
pub fn is_overlaid() -> bool {
    state().is_some_and(|state| state.starts_with(OVERLAY))
}

/// Keeps a value with the current entry, for when Back or a reload returns to it.
pub fn remember(value: &impl Serialize) {
    if let (Some(history), Ok(text)) = (history(), serde_json::to_string(value)) {
        let _ = history.replace_state(&text.into(), "");
    }
}

pub fn recall<T: DeserializeOwned>() -> Option<T> {
    serde_json::from_str(state()?.lines().last()?).ok()
}

/// An entry for something that lies over the screen, so that Back closes that and no more.
pub struct Overlay {
    /// Unlike that of any entry that a reload or Forward has left behind.
    state: String,
    _back: EventListener,
}

impl Overlay {
    pub fn open(on_back: Callback<()>) -> Self {
        let own =
            format!("{OVERLAY} {}\n{}", (Math::random() * 1e9) as u32, state().unwrap_or_default());
        if let Some(history) = history() {
            let _ = history.push_state(&JsValue::from(&own), "");
        }
        let on_traversal = {
            let own = own.clone();
            move |_: &_| {
                if state().as_ref() != Some(&own) {
                    on_back.emit(());
                }
            }
        };
        Self { state: own, _back: EventListener::new(&window(), "popstate", on_traversal) }
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        if let Some(history) = history().filter(|_| state().as_ref() == Some(&self.state)) {
            let _ = history.back();
        }
    }
}
