//! The module of Review, Practice, the editor and the solutions.

use wasm_bindgen::prelude::*;
use yew::html;

/// Called by `static/boot.js` on each navigation to one of this module's screens, and on leaving them.
#[wasm_bindgen]
pub fn render(root: &web_sys::Element, is_shown: bool) -> js_sys::Promise {
    queens_shell::render(|visit| html! { <eight_queens::Extras {visit} /> }, root, is_shown)
}

fn main() {}
