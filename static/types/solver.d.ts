/** What wasm-bindgen generates for each module in worker/src/bin. */
export default function init(): Promise<unknown>;
export function answer(message: Uint8Array): void;
