//! Files that the player saves and opens.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{BlobPropertyBag, HtmlElement};

/// Safari asks before it downloads, and needs the address until it has an answer.
const KEEP_MS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    offer(name, Blob::new_with_options(text, Some(media_type)));
}

/// A long text, which the browser keeps as it grows, outside of the page's memory.
#[derive(Default)]
pub struct LongFile(Vec<web_sys::Blob>);

impl LongFile {
    pub fn append(&mut self, text: &str) {
        self.0.push(Blob::new(text).into());
    }

    pub fn download(self, name: &str, media_type: &str) {
        let (parts, options) = (Array::from_iter(self.0), BlobPropertyBag::new());
        options.set_type(media_type);
        if let Ok(file) = web_sys::Blob::new_with_blob_sequence_and_options(&parts, &options) {
            offer(name, file.into());
        }
    }
}

fn offer(name: &str, file: Blob) {
    let address = ObjectUrl::from(file);
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", &address);
        let _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    Timeout::new(KEEP_MS, move || drop(address)).forget();
}
