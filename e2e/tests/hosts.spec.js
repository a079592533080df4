// What hosts and browsers do to a site that has a service worker.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test } from "../support/app.js";
import { codeFolder, serve } from "../support/server.js";
import { deployNext, installed, NEXT, takeUpdate, versionOf } from "../support/versions.js";

test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load resource/ });

/** The game, its extras, the worker and the classroom are all at hand. */
async function expectWhole(app) {
  await app.open("#/play?queens=a8,c7");
  await app.press("Hint");
  await expect(app.status).toContainText("cannot be finished");
  await app.follow("Solutions");
  await expect(app.button("Count")).toBeVisible();
  await app.follow("Watch");
  await expect(app.button("Step")).toBeVisible();
}

for (const status of [301, 302]) {
  test(`a site that moves with a ${status} takes its visitors and their links along`, async ({
    app,
    page,
    site,
  }) => {
    await installed(await app.open());
    const moved = await serve();
    try {
      site.intercept = (file, response) =>
        response.writeHead(status, { Location: moved.url + file }).end();
      await page.goto("about:blank");
      await app.open("#/play?queens=b4");
      expect(page.url()).toContain(moved.url);
      await app.expectQueens("b4");
    } finally {
      moved.close();
    }
  });
}

test("a page that has taken the game's place is shown", async ({ app, page, site }) => {
  await installed(await app.open());
  site.intercept = (file, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>We have moved</h1>");
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("We have moved");
});

test("a host that serves no folders gives updates and offline play", async ({
  page,
  site,
}, info) => {
  site.intercept = (file, response) => file === "" && response.writeHead(403).end();
  const app = await new App(page, `${site.url}index.html`).open();
  await installed(app);
  deployNext(site, info.outputPath("next"));
  await app.reload();
  await expect.poll(() => app.reload().then(() => versionOf(app))).toBe(NEXT);
  // Also with no cache to fall back on.
  await takeUpdate(app);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await app.reload();
  await expect.poll(() => page.evaluate(isCached, NEXT)).toBe(true);
  site.close();
  await app.reload();
  await expectWhole(app);
});

test("a host that strips .html from addresses gives offline play", async ({ app, site }) => {
  site.intercept = (file, response) => {
    if (file.endsWith(".html"))
      return response
        .writeHead(308, { Location: site.url + file.replace(/(index)?\.html$/, "") })
        .end();
    if (file.endsWith("/page"))
      return response
        .writeHead(200, { "Content-Type": "text/html" })
        .end(readFileSync(join(site.root, `${file}.html`)));
  };
  await installed(await app.open());
  await app.open("index.html");
  site.close();
  await app.reload();
  await expectWhole(app);
});

/** Runs in the page. */
async function isCached(code) {
  return Boolean(await caches.match(`${code}/page.html`));
}

test("a cache that the browser dropped is filled again by the next visit", async ({
  app,
  page,
  site,
}) => {
  await installed(await app.open());
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await app.reload();
  await expect.poll(() => page.evaluate(isCached, codeFolder())).toBe(true);
  site.close();
  await app.reload();
  await expectWhole(app);
});

const FAULTS = {
  "is missing": (response) => response.writeHead(404).end(),
  "is answered with a page": (response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Home</h1>"),
  "is half uploaded": (response, bytes) => response.end(bytes.subarray(0, bytes.length >> 1)),
  "breaks off": (response, bytes) => {
    response.write(bytes.subarray(0, 1000), () => response.destroy());
    return true;
  },
  "never comes": () => true,
};

for (const [name, fault] of [
  ...Object.keys(FAULTS).map((fault) => ["eight-queens_bg.wasm", fault]),
  ["eight-queens.js", "is half uploaded"],
  ["files.txt", "is half uploaded"],
  ["page.html", "is answered with a page"],
]) {
  test(`while ${name} of an update ${fault}, the cached version plays`, async ({
    app,
    site,
  }, info) => {
    await installed(await app.open("#/play?queens=b4"));
    deployNext(site, info.outputPath("next"));
    const held = [];
    site.intercept = (file, response) =>
      file === `${NEXT}/${name}` &&
      held.push(response) &&
      FAULTS[fault](response, readFileSync(join(site.root, file)));
    await app.reload();
    expect(await versionOf(app)).toBe(codeFolder());
    await app.expectQueens("b4");
    await expectWhole(app);
    expect(held, "the fault was met").not.toEqual([]);

    site.intercept = undefined;
    for (const response of held) response.destroy();
    await expect.poll(() => app.reload().then(() => versionOf(app))).toBe(NEXT);
    await expectWhole(app);
  });
}

test("a repeat visit asks the host for no code", async ({ app, site }) => {
  await installed(await app.open());
  site.requests.length = 0;
  await app.reload();
  await expectWhole(app);
  expect(site.requests.filter((file) => file.startsWith("code-"))).toEqual([]);
});
