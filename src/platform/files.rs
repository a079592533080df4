//! Files that the player saves and opens.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Safari asks before it downloads, and needs the address until it has an answer.
const KEEP_MS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", &address);
        let _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    Timeout::new(KEEP_MS, move || drop(address)).forget();
}
