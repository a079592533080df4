import { expect, test } from "../support/app.js";
import { sample } from "../support/samples.js";

const KEY = "eight-queens/play";

/** Puts saves in place before the app first starts. */
function plant(app, saves) {
  return app.page.addInitScript(
    (saves) => localStorage.length || Object.assign(localStorage, saves),
    saves,
  );
}

const fillStorage = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
};

test("the game, its history and the settings survive a reload", async ({ app }) => {
  await app.open();
  await app.click("a1", "c2", "e3");
  await app.press("Undo");
  await app.set("Shade", false);
  await app.reload();
  await app.expectQueens("a1", "c2");
  await app.expectSetting("Shade", false);
  await app.press("Redo");
  await app.expectQueens("a1", "c2", "e3");
});

test("the frozen saves of version 1 open", async ({ app }) => {
  const keys = ["settings", "play", "puzzles", "dailies", "records", "collection"];
  const saves = keys.map((key) => [`eight-queens/${key}`, sample(`v1/${key}.json`)]);
  await plant(app, Object.fromEntries(saves));
  await app.open();
  await app.expectQueens("c2", "d5");
  await app.follow("Puzzles");
  await app.expectQueens("a6");
  await app.expectResults({ "Puzzles solved": 3 });
  await app.open("#/solutions");
  await expect(app.page.getByText("1 of 92, 1 of 12 families")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

for (const [fault, text] of Object.entries({
  truncated: sample("v1/play.json").slice(0, 90),
  "out of range": sample("v1/play.json").replace('"size":4', '"size":99'),
  newer: '{"version":2,"data":{"board":[]}}',
})) {
  test(`a save that is ${fault} is kept aside`, async ({ app, page }) => {
    await plant(app, { [KEY]: text, [`${KEY}/kept-1`]: "earlier" });
    await app.open();
    await expect(app.alert).toContainText("kept aside");
    await app.click("a1");
    await app.reload();
    await app.expectQueens("a1");
    await expect(app.alert).toHaveCount(0);
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect([stored[`${KEY}/kept-1`], stored[`${KEY}/kept-2`]]).toEqual(["earlier", text]);
  });
}

for (const [fault, cause] of Object.entries({
  full: fillStorage,
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
})) {
  test(`with storage ${fault} the game plays, and says once that it cannot save`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(cause);
    await app.open();
    await app.click("a1");
    await expect(app.alert).toContainText("cannot save");
    await app.press("Dismiss");
    await app.click("c2");
    await app.follow("Watch");
    await app.follow("Play");
    await app.expectQueens("a1", "c2");
    await expect(app.alert).toHaveCount(0);
  });
}

test("two tabs share one game, and neither overwrites a newer version's", async ({
  app,
  secondTab,
}) => {
  await app.open();
  await secondTab.open();
  await app.click("a1");
  await secondTab.expectQueens("a1");
  await secondTab.click("c2");
  await app.expectQueens("a1", "c2");

  await secondTab.page.evaluate((key) => localStorage.setItem(key, '{"version":2}'), KEY);
  await expect(app.alert).toContainText("Reload");
  await app.click("e3");
  expect(await app.page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":2}');
});

test("a page back from the browser's cache takes up what was saved meanwhile", async ({ app }) => {
  await app.open("#/play?queens=a1");
  await app.page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    },
    [KEY, sample("v1/play.json")],
  );
  await app.expectQueens("c2", "d5");
});

test("insight turned off in one tab goes off in the other", async ({ app, secondTab }) => {
  await app.open();
  await app.set("Insight", true);
  await secondTab.open();
  await secondTab.set("Insight", false);
  await app.expectSetting("Insight", false);
});
