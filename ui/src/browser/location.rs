//! The address bar. All of the app's state there is in the fragment.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::history;

/// The fragment, with its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of this page with another fragment, and without the query that a referrer added.
pub fn link_to(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split(['?', '#']).next().unwrap_or_default())
}

/// Navigates, as following a link does. From a dialog, one Back then leads to the screen under it.
pub fn go(fragment: &str) {
    let location = window().location();
    let _ = if history::is_overlaid() {
        location.replace(fragment)
    } else {
        location.set_hash(fragment)
    };
}

/// Rewrites the address without navigating. Browsers refuse when it is done too often.
pub fn replace(fragment: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or(JsValue::NULL);
        let _ = history.replace_state_with_url(&state, "", Some(fragment));
    }
}

/// Calls back on each navigation, before the next screen is drawn.
pub fn on_change(callback: Callback<()>) -> EventListener {
    // It comes before `hashchange`, on which `static/boot.js` draws that screen.
    EventListener::new(&window(), "popstate", move |_| callback.emit(()))
}
