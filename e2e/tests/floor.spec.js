// What is painted under the queens.

import { expect, SOLUTION, test } from "../support/app.js";
import { darkSquares, dimSquares, floorColours, litSquares, luminance } from "../support/floor.js";

const expectLit = (page, squares) => expect.poll(() => litSquares(page)).toEqual(squares);

test("just the safe squares stay lit, and empty and solved boards are bright", async ({
  app,
  page,
}) => {
  await app.open("#/play?blocked=c1");
  expect(await darkSquares(page)).toEqual(["c1"]);
  for (const square of SOLUTION.slice(0, 7)) {
    await app.click(square);
    await expectLit(page, await app.squares("safe"));
  }
  await app.click(SOLUTION[7]);
  await expect.poll(() => darkSquares(page)).toEqual(["c1"]);
});

test("the shade spreads out from a new queen, and a win has a flourish", async ({ app, page }) => {
  await app.open("#/play?queens=h7");
  await page.evaluate(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillRect = function (x, y, side, height) {
      window.painted.push(Math.round(Math.max(x, y) / side));
      fillRect.call(this, x, y, side, height);
    };
  });
  await app.click("a8");
  await expectLit(page, await app.squares("safe"));
  // The nearest squares are the first to be painted.
  const distances = [...new Set(await page.evaluate(() => window.painted))];
  expect(distances).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);

  await app.open(`#/play?queens=${SOLUTION.slice(1)}`);
  await app.click("a8");
  const animations = () => document.getAnimations().map((it) => it.animationName);
  await page.waitForFunction(`(${animations})().includes("cheer")`);
});

test("a pencilled queen dims the squares that only she rules out", async ({ app, page }) => {
  await app.open("#/puzzles?classic=nauck");
  const before = await app.squares("safe");
  await app.press("Pencil");
  await app.click("c1");
  const after = await app.squares("safe");
  await expectLit(page, after);
  await expect
    .poll(() => dimSquares(page))
    .toEqual(before.filter((square) => !after.includes(square)));
});

test("regions sink too, and one with nothing left is flagged", async ({ app, page }) => {
  await app.open("#/play?n=4&regions=AABBAABBCCDDCCDD&queens=a4,d3");
  await expectLit(page, await app.squares("safe"));
  await expect(page.locator(".letter")).toHaveCount(0);
  await app.click("b2");
  await expect(page.locator(".letter.dead")).toHaveCount(1);
});

const STRIPES = [..."ABCDEFGHIJK"].map((letter) => letter.repeat(11)).join("");

test("any open square has a contrast of 3:1 with any that is ruled out, in both themes", async ({
  app,
  page,
}) => {
  for (const link of [`regions=${STRIPES}&queens=f6`, "n=8&blocked=b3&queens=d4"]) {
    await app.open(`#/play?${link}`);
    await app.cell("b7").click({ button: "right" });
    const labels = await app.labels();
    const open = labels
      .filter((label) => /safe(?!, marked)/.test(label))
      .map((label) => label.split(",")[0]);
    let before;
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await expect.poll(() => floorColours(page)).not.toEqual(before);
      await app.settle();
      before = await floorColours(page);
      const lights = (isOpen) =>
        Object.entries(before)
          .filter(([square]) => open.includes(square) === isOpen)
          .map(([, colour]) => luminance(colour) + 0.05);
      expect(open.length).toBeGreaterThan(20);
      expect(Math.min(...lights(true)) / Math.max(...lights(false))).toBeGreaterThanOrEqual(3);
    }
  }
});

test.describe("on a screen of an odd pixel ratio", () => {
  test.use({
    deviceScaleFactor: 2.625,
    isMobile: true,
    hasTouch: true,
    viewport: { width: 411, height: 800 },
  });

  test("the canvas has the screen's own pixels, resized, zoomed and pinched", async ({
    app,
    page,
  }) => {
    const surplus = () =>
      page
        .locator(".board canvas")
        .evaluate((canvas) =>
          Math.abs(
            canvas.width / visualViewport.scale -
              canvas.getBoundingClientRect().width * devicePixelRatio,
          ),
        );
    const expectSharp = () => expect.poll(surplus).toBeLessThan(1.5);
    await app.open("#/play?n=12&queens=d4");
    await expectSharp();
    await page.setViewportSize({ width: 333, height: 700 });
    await expectSharp();
    await app.press("Zoom");
    await expectSharp();
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBe(2);
    await expectSharp();
    await expectLit(page, await app.squares("safe"));
  });
});
