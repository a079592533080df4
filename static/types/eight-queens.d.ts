/** What wasm-bindgen generates for the app: this loads the module and runs `main`. */
export default function init(source: { module_or_path: Response }): Promise<unknown>;
