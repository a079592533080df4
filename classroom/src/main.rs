//! The classroom: Watch, local search and Check.
//!
//! Each folder but `common` has the same parts: `link`, `model`, `words`, `view` and `styles`.

mod app;
mod check;
mod common;
mod local;
mod route;
mod watch;

use wasm_bindgen::prelude::*;
use yew::html;

/// Called by `static/boot.js` on each navigation to one of this app's screens, and on leaving them.
#[wasm_bindgen]
pub fn render(root: &web_sys::Element, is_shown: bool) -> js_sys::Promise {
    queens_shell::render(|visit| html! { <app::App {visit} /> }, root, is_shown)
}

fn main() {}
