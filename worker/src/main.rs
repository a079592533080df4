//! The WebAssembly module that `static/worker.js` runs.

use queens_worker::wire;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(reply: Vec<u8>);
}

/// Runs an encoded task and posts its encoded replies.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<(), JsError> {
    wire::serve(request, &mut post_message).map_err(|error| JsError::new(&error.to_string()))
}

fn main() {}
