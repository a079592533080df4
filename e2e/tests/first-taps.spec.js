// The still of Play, before the game has loaded.

import { expect, test } from "../support/app.js";
import { name, squaresOf } from "../support/boards.js";
import { holdBack } from "../support/server.js";

async function openStill(app, link = "") {
  const release = await holdBack(app.page, "eight-queens_bg.wasm");
  await app.page.goto(app.url + link, { waitUntil: "domcontentloaded" });
  return release;
}

async function pointAt(page, square) {
  const { x, y, width } = await page.locator(".board").boundingBox();
  await page.mouse.move(
    x + ((square.charCodeAt(0) - 96.5) * width) / 8,
    y + ((8.5 - square[1]) * width) / 8,
  );
}

async function tap(page, ...squares) {
  for (const square of squares) {
    await pointAt(page, square);
    await page.mouse.down();
    await page.mouse.up();
  }
}

for (const viewport of [
  { width: 360, height: 740 },
  { width: 1280, height: 720 },
]) {
  test(`at ${viewport.width} px the game takes over its queens where they stand`, async ({
    app,
    page,
  }) => {
    const parts = [".board", ".message", ".tools", ".tabs", ".piece"];
    const boxes = () => Promise.all(parts.map((part) => page.locator(part).first().boundingBox()));
    await page.setViewportSize(viewport);
    const release = await openStill(app);
    await tap(page, "b4");
    const before = await boxes();
    expect(before).not.toContain(null);
    expect(page.workers()).toEqual([]);
    // Once a frame is painted, it has the queen and her shade.
    await page.evaluate(() => {
      const isWhole = () =>
        document.querySelector(".piece") &&
        (document.querySelector(".shaded") || document.querySelector("canvas").width !== 300);
      window.flickers = 0;
      (function look() {
        requestAnimationFrame(() => {
          const hadCanvas = Boolean(document.querySelector("canvas"));
          setTimeout(() => {
            window.flickers +=
              hadCanvas === Boolean(document.querySelector("canvas")) && !isWhole();
            look();
          });
        });
      })();
    });
    release();
    await app.ready();
    await app.expectQueens("b4");
    expect(await boxes()).toEqual(before);
    expect(await page.evaluate(() => window.flickers)).toBe(0);
  });
}

test("for a queen on any square, its shade is the engine's", async ({ app, page, secondTab }) => {
  await openStill(app);
  await secondTab.open();
  const squares = squaresOf(8).map(name);
  const lit = await page.locator(".board").evaluate((board, squares) => {
    const { left, bottom, width } = board.getBoundingClientRect();
    return squares.map((square) => {
      const at = {
        clientX: left + ((square.charCodeAt(0) - 96.5) * width) / 8,
        clientY: bottom - ((square[1] - 0.5) * width) / 8,
      };
      board.dispatchEvent(new MouseEvent("click", at));
      const tiles = [...board.querySelectorAll(".tile")].flatMap((path) => [
        ...path.getAttribute("d").matchAll(/M(\d+) -(\d+)/g),
      ]);
      board.dispatchEvent(new MouseEvent("click", at));
      return tiles.map(([, x, y]) => "abcdefgh"[Math.floor(x / 100)] + Math.ceil(y / 100)).sort();
    });
  }, squares);
  const safe = await secondTab.page.evaluate(async (squares) => {
    const all = [];
    for (const square of squares) {
      location.hash = `#/play?queens=${square}`;
      while (!document.querySelector(`[aria-label="${square}, queen"]`))
        await new Promise((done) => setTimeout(done));
      all.push(
        [...document.querySelectorAll("[aria-label$=safe]")]
          .map((cell) => cell.dataset.square)
          .sort(),
      );
    }
    return all;
  }, squares);
  expect(lit).toHaveLength(64);
  expect(lit).toEqual(safe);
});

test("its taps outlast a reload, are moves, and a press across the changeover counts once", async ({
  app,
  page,
}) => {
  const release = await openStill(app);
  await tap(page, "a1", "c2", "a1", "e3");
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator(".piece")).toHaveCount(2);
  await pointAt(page, "g4");
  await page.mouse.down();
  const loaded = page.waitForEvent("requestfinished", (request) =>
    request.url().endsWith("eight-queens_bg.wasm"),
  );
  release();
  await loaded;
  await page.waitForTimeout(500);
  await page.mouse.up();
  await app.expectQueens("c2", "e3", "g4");
  await app.press("Undo");
  await app.reload();
  await app.expectQueens("c2", "e3");
});

test("a link or a saved game gets a neutral frame", async ({ app, page }) => {
  await (await app.open()).click("d4");
  await app.expectQueens("d4");
  for (const [link, isSaved] of [
    ["", true],
    ["#/daily", false],
    ["#/play?n=5", false],
  ]) {
    if (!isSaved) await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await openStill(app, link);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.locator(".board")).toBeHidden();
  }
});
