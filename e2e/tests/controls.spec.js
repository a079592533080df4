// Presses, keys, dialogs and small screens.

import { expect, SOLUTION, test } from "../support/app.js";

const TOOLS = ["Undo", "Redo", "Mark", "Hint", "Solve", "More"];

async function centre(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the first screen is a board, one sentence and one row of tools", async ({ app, page }) => {
  await app.open();
  await expect(app.status).toHaveText(/^Place 8 queensNo two may share [^.]+\.$/);
  await expect(page.getByRole("button")).toHaveText(TOOLS);
  await app.click("d5", "g2");
  await expect(app.status).toContainText(/d5 and g2 share a diagonal.*Move or lift one/);
});

test("a hint is headed by its technique, and a win offers another", async ({ app, page }) => {
  await app.open(`#/play?queens=${SOLUTION.slice(1)}`);
  await app.press("Hint");
  await expect(page.locator(".headline")).toHaveText("Only square");
  await app.press("Hint", "Hint", "Apply hint");
  await expect(app.status).toContainText("new: 1 of 92");
  await app.press("Find another");
  await app.expectQueens();
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 1280, height: 720 },
]) {
  test.describe(`no control changes under a finger at ${viewport.width} px:`, () => {
    test.use({ viewport, hasTouch: true });

    test("Apply hint", async ({ app, page }) => {
      await app.open(`#/play?queens=${SOLUTION.slice(1)}`);
      const hint = await app.button("Hint").boundingBox();
      await app.press("Hint", "Hint");
      const place = await centre(app.button("Apply hint"));
      expect(await app.button("Hint").boundingBox()).toEqual(hint);
      await page.mouse.dblclick(...place, { delay: 30 });
      await expect(app.status).toContainText("Solved");
      await app.expectQueens(...SOLUTION);
    });

    test("Count", async ({ app, page }) => {
      await app.open("#/solutions?n=17");
      const place = await centre(app.button("Count"));
      for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...place);
      await expect(app.figure("Solutions")).toHaveText("95,815,104", { timeout: 60_000 });
    });

    test("an item of More", async ({ app, page }) => {
      await app.open("#/play?queens=a8");
      await app.press("More");
      await page.mouse.dblclick(...(await centre(app.button("Clear"))), { delay: 30 });
      await expect(app.status).toContainText("Cleared");
      await app.expectQueens();
    });
  });
}

for (const [width, height, text] of [
  [320, 553, "100%"],
  [375, 553, "100%"],
  [360, 640, "200%"],
]) {
  test(`a long hint is whole and the tools in reach at ${width}×${height}, ${text}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open("#/play?queens=a8,c7,e6,b5,d2");
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
    const inReach = async () => {
      for (const tool of TOOLS) await expect(app.button(tool)).toBeInViewport({ ratio: 0.99 });
    };
    await inReach();
    await app.press("Hint", "Hint");
    await app.button("Apply hint").waitFor();
    await inReach();
    await page.evaluate(() => scrollTo(0, 9999));
    const [message, tools] = await Promise.all(
      [".message", ".tools"].map((part) => page.locator(part).boundingBox()),
    );
    expect(message.y + message.height).toBeLessThanOrEqual(tools.y + 1);
    expect(await app.status.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await app.press("Help");
    await expect(page.getByRole("dialog")).toContainText("Diagonals run the whole way");
  });
}

test("board, message and tools fit 360×640 with no scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const link of ["#/play?queens=b4,d5,g7", "#/daily?kind=regions"]) {
    await app.open(link);
    await app.press("Hint");
    await expect(page.locator(".offer p")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  }
});

test.describe("keys", () => {
  test("A answers before the third H, and P pauses Solve", async ({ app, page }) => {
    await app.open("#/play?queens=b4,d5,g7");
    await page.keyboard.press("a");
    await expect(app.status).toContainText("no hint to apply yet");
    await page.keyboard.press("h");
    await expect(app.status).toContainText("Look at row 6");
    await page.keyboard.press("a");
    await expect(app.button("Apply hint")).toBeVisible();
    await app.open("#/play?n=9");
    await page.keyboard.press("s");
    await app.button("Pause").waitFor();
    await page.keyboard.press("p");
    await expect(app.status).toContainText("Paused");
    await page.keyboard.press("p");
    await expect(app.status).toContainText("Solving");
  });

  test("work from a select, which keeps its own", async ({ app, page }) => {
    await app.open();
    await app.field("Board size").press("ArrowUp");
    await expect(page.getByRole("gridcell")).toHaveCount(49);
    await page.keyboard.press("h");
    await expect(app.status).toContainText("can still be finished");
  });

  for (const [layout, key] of Object.entries({ Cyrillic: "р", Greek: "η" })) {
    test(`work on a ${layout} layout`, async ({ app, page }) => {
      await app.open();
      await page.locator("body").dispatchEvent("keydown", { key, code: "KeyH" });
      await expect(app.status).toContainText("can still be finished");
    });
  }

  test("of one letter can be turned off, and stay off", async ({ app, page }) => {
    await app.open("#/puzzles?classic=nauck");
    await app.set("One-letter shortcuts", false);
    await app.reload();
    await app.click("a6", "c1");
    for (const key of ["h", "u", "ArrowRight", "x", "Control+z"]) await page.keyboard.press(key);
    await expect(app.status).toContainText("Undid placing a queen on c1");
    expect(await app.squares("marked")).toEqual([]);
  });

  test("open More, and Escape puts it away", async ({ app, page }) => {
    await app.open();
    await app.button("More").press("Enter");
    await page.keyboard.press("Tab");
    await expect(app.button("Clear")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(app.button("More")).toBeFocused();
    await expect(app.button("Clear")).toBeHidden();
  });
});

test("a dialog closes on its backdrop and on Back, and leaves the history as it was", async ({
  app,
  page,
}) => {
  await app.open("#/solutions");
  await app.follow("Play");
  const dialog = page.getByRole("dialog");
  for (const close of [
    () => page.mouse.click(5, 5),
    () => page.goBack(),
    () => app.press("Close"),
  ]) {
    await app.press("Help");
    await dialog.getByRole("heading", { name: "Keys" }).click();
    await expect(dialog).toBeVisible();
    await close();
    await expect(dialog).toHaveCount(0);
    await page.waitForFunction(() => history.state === null);
    await expect(page).toHaveURL(/#\/play$/);
  }
  await page.goBack();
  await expect(page).toHaveURL(/#\/solutions$/);
});

test("Back closes a dialog also after a reload with one open", async ({ app, page }) => {
  await app.open();
  await app.press("Help");
  await app.reload();
  await app.press("Help");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Back from a solution returns to the same place in the gallery", async ({ app, page }) => {
  await app.open("#/solutions?n=9");
  await app.press("Reveal all", "Next page", "Later families");
  await expect(page.locator(".family h3").first()).toHaveText("Family 25");
  await page.locator(".member").last().click();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(1000);
  await app.follow("Open in Play");
  await expect(app.status).toContainText("Solved");
  await page.goBack();
  await expect(page.locator(".family h3").first()).toHaveText("Family 25");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

test("Solutions says what a family is, and never 0 of 0", async ({ app, page }) => {
  await app.open("#/solutions");
  await expect(page.getByText("A family is")).toBeVisible();
  await app.field("Board size").selectOption("3");
  await expect(page.getByText("nothing to collect")).toBeVisible();
  await expect(page.getByText("0 of 0")).toHaveCount(0);
});
