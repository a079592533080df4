// A Web Worker. To each task it says "started", then sends the bytes of its replies, or null if it failed.

/** @param {MessageEvent<[string, Uint8Array]>} request The name of a module, and a task for it. */
self.onmessage = async ({ data: [name, task] }) => {
  try {
    /** @type {typeof import("./solver.js")} */
    const module = await import(`./${name}.js`);
    await module.default();
    postMessage("started");
    module.answer(task);
  } catch {
    postMessage(null);
  }
};
