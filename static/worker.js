// A Web Worker. To each task it says "started", then sends the bytes of its replies, or null if it failed.

import init, { answer } from "./solver.js";

/** @type {Promise<unknown> | undefined} */
let ready;

/** @param {MessageEvent<Uint8Array>} request */
self.onmessage = async (request) => {
  try {
    await (ready ??= init());
    postMessage("started");
    answer(request.data);
  } catch {
    postMessage(null);
  }
};
