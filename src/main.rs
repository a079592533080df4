//! The game: Play, the puzzles with their review and practice, and the solutions.
//!
//! Each folder here has some of the same parts: `link`, `model`, `words`, `view` and `styles`.

mod app;
#[cfg(test)]
mod architecture;
mod play;
mod practice;
mod puzzles;
mod review;
mod route;
mod solutions;
mod table;

use wasm_bindgen::prelude::*;
use yew::html;

/// Called by `static/boot.js` on each navigation to one of this app's screens, and on leaving them.
#[wasm_bindgen]
pub fn render(root: &web_sys::Element, is_shown: bool) -> js_sys::Promise {
    queens_shell::render(|visit| html! { <app::App {visit} /> }, root, is_shown)
}

fn main() {}
