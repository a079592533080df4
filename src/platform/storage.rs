//! Local storage, which may be blocked or full.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{PageTransitionEvent, Storage, StorageEvent};
use yew::Callback;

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

/// For as long as the page lives, calls back with the text that another tab writes under `key`.
pub fn on_change(key: &'static str, callback: Callback<String>) {
    // A page hears nothing while it waits in the back/forward cache.
    let on_return = callback.clone();
    EventListener::new(&window(), "pageshow", move |event| {
        let restored = event.unchecked_ref::<PageTransitionEvent>().persisted();
        if let Some(text) = read(key).filter(|_| restored) {
            on_return.emit(text);
        }
    })
    .forget();
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if let Some(text) = event.new_value().filter(|_| event.key().as_deref() == Some(key)) {
            callback.emit(text);
        }
    })
    .forget();
}
