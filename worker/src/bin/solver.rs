//! The module that `static/worker.js` loads for all tasks but the making of puzzles.

use queens_worker::wire;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<(), JsError> {
    wire::answer(request, wire::solver)
}

fn main() {}
