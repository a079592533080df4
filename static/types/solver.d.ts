/** What wasm-bindgen generates from worker/src/main.rs. */
export default function init(): Promise<unknown>;
export function answer(message: Uint8Array): void;
