/** What wasm-bindgen generates for the game, and likewise for the other modules. */
export default function init(source: { module_or_path: Response }): Promise<unknown>;
export function render(root: Element, isShown: boolean): Promise<void>;
