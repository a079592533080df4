//! Handing text to other programs: the clipboard, which plain http lacks, and the share sheet.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{DomException, ShareData};
use yew::{Callback, platform::spawn_local};

/// Copies `text`, then says whether that worked.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_null_or_undefined() {
        return done.emit(false);
    }
    let written = clipboard.write_text(text);
    spawn_local(async move { done.emit(written.await.is_ok()) });
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Offers `text` to the system's share sheet. Where there is none that works, it is copied.
pub fn share(text: &str, copied: Callback<bool>) {
    if !has_share_sheet() {
        return copy(text, copied);
    }
    let (data, text) = (ShareData::new(), text.to_owned());
    data.set_text(&text);
    let shared = window().navigator().share_with_data(&data);
    spawn_local(async move {
        let Err(refusal) = shared.await else { return };
        if refusal.dyn_ref::<DomException>().is_none_or(|error| error.name() != "AbortError") {
            copy(&text, copied);
        }
    });
}
