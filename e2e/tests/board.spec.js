import { expect, test } from "../support/app.js";
import { crossedSquares } from "../support/floor.js";
import { centre, drag, finger, mouse } from "../support/touch.js";

const expectCrosses = (app, ...squares) =>
  expect.poll(() => app.squares("marked")).toEqual(squares);

/** The squares on which the paths that match have a shape, sorted. */
const drawn = (page, selector) =>
  page.locator(`.board ${selector}`).evaluateAll((paths) =>
    paths
      .flatMap((path) => [...path.getAttribute("d").matchAll(/M(\d+) -(\d+)/g)])
      .map(([, x, y]) => String.fromCharCode(97 + Math.floor(x / 100)) + Math.ceil(y / 100))
      .sort(),
  );

test("labels after any moves are those of the same position opened afresh", async ({
  app,
  secondTab,
}) => {
  await app.open("#/play?n=6&given=f1");
  await app.click("a1", "c3", "e5", "c1", "c3", "b6");
  await app.cell("e5").dragTo(app.cell("c4"));
  await app.expectQueens("a1", "b6", "c1", "c4");
  const played = await app.labels();
  await secondTab.open("#/play?n=6&given=f1&queens=a1,b6,c1,c4");
  await secondTab.expectLabels(played);
});

test.describe("with a mouse", () => {
  test("pointing shows what a queen would take, or who attacks", async ({ app, page }) => {
    await app.open("#/play?n=4&queens=a1");
    await app.cell("b3").hover();
    await expect(page.locator(".quiet .ghost")).toHaveCount(1);
    expect(await drawn(page, ".hollow")).toEqual(["b4", "c2", "c4", "d3"]);
    await app.cell("d4").hover();
    await expect(page.locator(".danger .rays")).toHaveCount(1);
    await expect(page.locator(".rays")).toHaveCount(1);
  });

  test("a fast drag with the right button crosses out its way, as one step", async ({
    app,
    page,
  }) => {
    await app.open("#/play?queens=c2&blocked=e2");
    const right = mouse(page, "right");
    await drag(app, right, "a2", "f2", "h4");
    const way = ["a2", "b2", "d2", "f2", "g3", "h4"];
    await expect.poll(() => crossedSquares(page)).toEqual(way);
    await expectCrosses(app);
    await right.up();
    await expectCrosses(app, ...way);
    await app.press("Undo");
    await expectCrosses(app);
    await app.expectQueens("c2");
  });

  test("a drag keeps the crosses that it meets, and erases if it starts on one", async ({
    app,
    page,
  }) => {
    await app.open();
    await app.press("Mark");
    await app.click("c1");
    const left = mouse(page);
    await drag(app, left, "a1", "e1", "d1");
    await left.up();
    await expectCrosses(app, "a1", "b1", "c1", "d1", "e1");
    await drag(app, left, "c1", "h1");
    await left.up();
    await expectCrosses(app, "a1", "b1");
    await app.expectQueens();
  });

  test("a drag that ends off the board counts, and so does the next click", async ({
    app,
    page,
  }) => {
    await app.open();
    const right = mouse(page, "right");
    await drag(app, right, "b7");
    await right.move({ ...(await centre(app, "b7")), y: 1 });
    await right.up();
    await expectCrosses(app, "b7", "b8");
    await app.click("d4");
    await app.expectQueens("d4");
  });
});

test.describe("with a finger", () => {
  // So low that the page can scroll.
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 480 } });

  async function openTall(app, fragment) {
    await app.open(fragment);
    await app.page.addStyleTag({ content: "body { min-height: 200vh }" });
    return finger(app.page);
  }

  test("a drag in Mark mode crosses out its way and does not scroll", async ({ app, page }) => {
    const touch = await openTall(app);
    await app.button("Mark").tap();
    await page.evaluate(() => window.scrollTo(0, 0));
    // Any sooner, and it would be the second half of a double press.
    await page.waitForTimeout(400);
    await drag(app, touch, "c3", "c4", "c8");
    await touch.up();
    await expectCrosses(app, "c3", "c4", "c5", "c6", "c7", "c8");
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
    await app.cell("c5").tap();
    await expectCrosses(app, "c3", "c4", "c6", "c7", "c8");
  });

  test("any other drag scrolls the page and changes nothing", async ({ app, page }) => {
    const touch = await openTall(app);
    await drag(app, touch, "c3", "c4", "c8");
    await touch.up();
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
    await expectCrosses(app);
    await app.expectQueens();
  });

  test("a drag that the system interrupts leaves no cross", async ({ app, page }) => {
    const touch = await openTall(app);
    await app.button("Mark").tap();
    await page.evaluate(() => window.scrollTo(0, 0));
    await drag(app, touch, "a6", "c6");
    await expect.poll(() => crossedSquares(page)).toEqual(["a6", "b6", "c6"]);
    await touch.cancel();
    await expect.poll(() => crossedSquares(page)).toEqual([]);
    await expectCrosses(app);
  });

  test("a long press crosses out once, and a queen follows the finger", async ({ app, page }) => {
    const touch = await openTall(app, "#/play?queens=b4");
    await drag(app, touch, "c6");
    await expectCrosses(app, "c6");
    // Android also reports a long press like this.
    await app.cell("c6").dispatchEvent("contextmenu");
    await touch.up();
    await drag(app, touch, "b4", "b5", "e8");
    await expect(page.locator(".piece.carried")).toHaveCount(1);
    await touch.up();
    await app.expectQueens("e8");
    await expectCrosses(app, "c6");
  });

  test("a zoomed board scrolls to a hint's squares, and the page stays", async ({ app, page }) => {
    await app.open(`#/play?n=16&blocked=${[..."abcdefghijklmno"].map((file) => `${file}1`)}`);
    await app.press("Zoom");
    await page.evaluate(() => window.scrollTo(0, 0));
    const inBoard = async () => {
      const [cell, board] = [await centre(app, "p1"), await page.locator(".board").boundingBox()];
      return cell.x < board.x + board.width && cell.y < board.y + board.height;
    };
    expect(await inBoard()).toBe(false);
    await page.keyboard.press("h");
    await page.keyboard.press("h");
    await expect.poll(inBoard).toBe(true);
    expect(await drawn(page, ".spotlight")).toContain("p1");
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
  });
});

test.describe("with keys", () => {
  test("the Menu key toggles a cross each time, also after a right click", async ({
    app,
    page,
  }) => {
    await app.open();
    await app.cell("d4").click({ button: "right" });
    await expectCrosses(app, "d4");
    for (const crosses of [[], ["d4"], []]) {
      await page.keyboard.press("ContextMenu");
      await expectCrosses(app, ...crosses);
    }
  });

  test("X works on any layout", async ({ app, page }) => {
    await app.open();
    const session = await page.context().newCDPSession(page);
    for (const [square, key, code] of [
      ["a1", "ч", "KeyX"],
      ["b1", "χ", "KeyX"],
      // Dvorak has its own X, and a Q in the usual place.
      ["c1", "q", "KeyX"],
      ["d1", "x", "KeyB"],
    ]) {
      await app.cell(square).focus();
      for (const type of ["keyDown", "keyUp"])
        await session.send("Input.dispatchKeyEvent", { type, key, code });
    }
    await expectCrosses(app, "a1", "b1", "d1");
  });
});
