import { expect, test } from "../support/app.js";
import { codeFolder } from "../support/server.js";
import { deployNext, installed, NEXT, takeUpdate, versionOf } from "../support/versions.js";

test.use({ serviceWorkers: "allow" });

const cachedVersions = (app) =>
  app.page.evaluate(async () => (await caches.keys()).map((name) => /code-\w+/.exec(name)[0]));

/** Counting 15×15 starts workers of its own, so it shows that their files are at hand. */
async function count(app) {
  await app.open("#/solutions?n=15");
  await app.press("Count");
  await expect(app.figure("Solutions")).toHaveText("2,279,184");
}

test("after one visit every screen works offline", async ({ app, site }) => {
  await installed(await app.open("#/play?queens=a8,c7"));
  site.close();
  await app.reload();
  await app.press("Hint");
  await expect(app.status).toContainText("cannot be finished");
  await app.follow("Watch");
  await app.press("Skip to end");
  await expect(app.figure("Squares tested")).toHaveText("876");
  await app.open("#/daily");
  await expect.poll(() => app.squares("blocked")).not.toEqual([]);
  await count(app);
});

test("a new version arrives whole, and a tab on the old one plays on", async ({
  app,
  secondTab,
  site,
}, info) => {
  await installed(await app.open("#/play?queens=b4"));
  deployNext(site, info.outputPath("next"));
  await secondTab.open();
  expect(await versionOf(secondTab)).toBe(NEXT);
  await takeUpdate(secondTab);
  site.close();

  await secondTab.reload();
  expect(await versionOf(secondTab)).toBe(NEXT);
  await secondTab.expectQueens("b4");
  await count(secondTab);

  await app.click("d5");
  await count(app);
  expect(await versionOf(app)).toBe(codeFolder());

  await app.page.close();
  await expect.poll(() => secondTab.reload().then(() => cachedVersions(secondTab))).toEqual([NEXT]);
  await secondTab.follow("Play");
  await secondTab.expectQueens("b4", "d5");
});

test("the manifest and its icons make the game installable", async ({ app, page, context }) => {
  await installed(await app.open());
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = JSON.parse(data).icons.map((icon) => icon.src);
  expect(icons).not.toEqual([]);
  for (const path of [...icons, "icons/preview.png"]) {
    await expect(await page.request.get(app.url + path)).toBeOK();
  }
});
