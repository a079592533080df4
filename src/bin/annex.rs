//! The annex's module. `platform/module.rs` is the page's side of it.

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn show(brief: Option<String>, ask: Function) {
    eight_queens::annex::show(brief.as_deref(), ask);
}

fn main() {}
