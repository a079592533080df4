// A Web Worker. To each request it says "started", then sends the reply's bytes, or null if it failed.

import init, { answer } from "./solver.js";

/** @type {Promise<unknown> | undefined} */
let ready;

/** @param {MessageEvent<Uint8Array>} request */
self.onmessage = async (request) => {
  try {
    await (ready ??= init());
    postMessage("started");
    postMessage(answer(request.data) ?? null);
  } catch {
    postMessage(null);
  }
};
