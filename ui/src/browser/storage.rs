//! Local storage, which may be blocked or full.

use gloo::{events::EventListener, utils::window};
use js_sys::{JsString, Reflect};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{PageTransitionEvent, Storage, StorageEvent};

/// Longer text would take session storage a noticeable time, and most of its room.
const LONGEST_STORED: u32 = 2_000_000;

#[wasm_bindgen]
extern "C" {
    /// `web_sys` would copy the text into the module and out again.
    #[wasm_bindgen(catch, js_namespace = sessionStorage, js_name = setItem)]
    fn store_for_tab(key: &str, text: &JsString) -> Result<(), wasm_bindgen::JsValue>;
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Returns whether it worked.
pub fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}

/// Reads what lasts through a reload, but no longer than the tab.
pub fn read_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn write_for_tab(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(key, text);
    }
}

/// Asks the browser not to clear the saves when it is short of room. Plain http cannot ask.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        let _ = manager.persist();
    }
}

/// Keeps text where both apps find it, until the page is reloaded.
pub fn write_on_window(key: &str, text: &JsString) {
    let _ = Reflect::set(&window(), &key.into(), text);
}

pub fn read_from_window(key: &str) -> Option<JsString> {
    Reflect::get(&window(), &key.into()).ok()?.dyn_into().ok()
}

/// Keeps text of any length on the window, and also through a reload if it fits.
pub fn hold(key: &str, text: &JsString) {
    write_on_window(key, text);
    if text.length() > LONGEST_STORED || store_for_tab(key, text).is_err() {
        // A reload must not bring back an older text.
        write_for_tab(key, "");
    }
}

pub fn held(key: &str) -> Option<JsString> {
    read_from_window(key).or_else(|| read_for_tab(key).map(JsString::from))
}

/// Calls back with each key that another tab writes, and its text.
pub fn on_change(callback: impl Fn(&str, &str) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if let Some((key, text)) = event.key().zip(event.new_value()) {
            callback(&key, &text);
        }
    })
}

/// Calls back when the page returns from the back/forward cache, where it hears of no change.
pub fn on_missed_changes(callback: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "pageshow", move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            callback();
        }
    })
}
