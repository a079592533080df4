// A Web Worker. To each request it says "started", then sends the reply's bytes, or null if it failed.

import init, { answer } from "./solver.js";

const ready = init();

/** @param {MessageEvent<Uint8Array>} request */
self.onmessage = async (request) => {
  try {
    await ready;
    postMessage("started");
    postMessage(answer(request.data) ?? null);
  } catch {
    postMessage(null);
  }
};
