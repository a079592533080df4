//! The module of Check.

use wasm_bindgen::prelude::*;
use yew::html;

/// Called by `static/boot.js` on each navigation to one of this module's screens, and on leaving them.
#[wasm_bindgen]
pub fn render(root: &web_sys::Element, is_shown: bool) -> js_sys::Promise {
    queens_shell::render(|visit| html! { <queens_classroom::CheckApp {visit} /> }, root, is_shown)
}

fn main() {}
