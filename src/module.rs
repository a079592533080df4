//! A second WebAssembly module, from the same version's folder as this one.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Module;

    #[wasm_bindgen(js_name = import)]
    fn import(address: &str) -> Promise;

    #[wasm_bindgen(method, js_name = default)]
    fn start(this: &Module) -> Promise;

    #[wasm_bindgen(method)]
    pub fn show(this: &Module, brief: Option<String>, ask: &Function);
}

/// Loading one again gives the same module, as it was left.
pub async fn load(script: &str) -> Option<Module> {
    let module: Module = import(&format!("./{script}")).await.ok()?.unchecked_into();
    module.start().await.ok()?;
    Some(module)
}
