/** What wasm-bindgen generates for the game, and likewise for its extras and the classroom. */
export default function init(source: { module_or_path: Response }): Promise<unknown>;
export function render(root: Element, isShown: boolean): Promise<void>;
