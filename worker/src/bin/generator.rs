//! The module that `static/worker.js` loads for the making of puzzles. It is small, so that a link to one opens quickly.

use queens_worker::wire;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<(), JsError> {
    wire::answer(request, wire::generator)
}

fn main() {}
