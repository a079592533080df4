// Versions of the site, and the service worker that keeps them.

import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeFolder, DIST } from "./server.js";

export const NEXT = "code-next";

export const versionOf = (tab) =>
  tab.page.evaluate(() => /code-\w+/.exec(document.querySelector("script").src)[0]);

export const installed = (tab) =>
  tab.page.waitForFunction(() => navigator.serviceWorker.controller);

/** Has the browser look for a new service worker, and waits until that is in charge or has failed. */
export const takeUpdate = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting)
      await new Promise((done) => setTimeout(done, 50));
  });

/** Deploys the same site as another version, with none of the first one's code left on the host. */
export function deployNext(site, root) {
  cpSync(DIST, root, { recursive: true });
  renameSync(join(root, codeFolder()), join(root, NEXT));
  for (const name of [
    "index.html",
    "service-worker.js",
    `${NEXT}/page.html`,
    `${NEXT}/files.txt`,
  ]) {
    const file = join(root, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(codeFolder(), NEXT));
  }
  site.root = root;
}
