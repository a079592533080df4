//! The WebAssembly module that `static/worker.js` runs.

use queens_worker::Request;
use wasm_bindgen::prelude::*;

/// Turns an encoded request into its encoded reply.
#[wasm_bindgen]
pub fn answer(message: &[u8]) -> Option<Vec<u8>> {
    let request: Request = postcard::from_bytes(message).ok()?;
    postcard::to_allocvec(&request.answer()).ok()
}

fn main() {}
