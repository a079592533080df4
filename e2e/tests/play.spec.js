import { darkSquares } from "../support/floor.js";
import { expect, SOLUTION, test } from "../support/app.js";

test("a game is won by mouse, also by placing one too many and lifting it", async ({ app }) => {
  await app.open();
  await expect(app.page.getByRole("gridcell")).toHaveCount(64);
  await app.click("a1", ...SOLUTION);
  await expect(app.status).toContainText("9 of 8 queens");
  await expect(app.status).not.toContainText("Solved");
  await app.click("a1");
  await expect(app.status).toContainText("Solved");
});

test("a game is won by keyboard alone, through one tab stop", async ({ app, page }) => {
  await app.open();
  for (let tabs = 0; tabs < 6; tabs++) await page.keyboard.press("Tab");
  await expect(app.cell("a8")).toBeFocused();
  for (const [row, column] of [0, 4, 7, 5, 2, 6, 1, 3].entries()) {
    await page.keyboard.press("Home");
    for (let step = 0; step < column; step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press(row % 2 ? "Enter" : "Space");
    await page.keyboard.press("ArrowDown");
  }
  await expect(app.status).toContainText("Solved");
  await page.keyboard.press("Control+End");
  await page.keyboard.press("x");
  await expect(app.cell("h1")).toHaveAttribute("aria-label", /, marked$/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("u");
  await app.expectQueens(...SOLUTION.slice(0, 7));
  await page.keyboard.press("Tab");
  await expect(app.button("Undo")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  async function touch(app, squares, holdMs = 0) {
    const session = await app.page.context().newCDPSession(app.page);
    for (const [index, square] of squares.entries()) {
      const { x, y, width } = await app.cell(square).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await app.page.waitForTimeout(holdMs);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a game is won by touch", async ({ app }) => {
    await app.open();
    for (const square of SOLUTION) await app.cell(square).tap();
    await expect(app.status).toContainText("Solved");
  });

  test("a long press crosses out, and a finger drags a queen", async ({ app }) => {
    await app.open("#/play?queens=a8");
    await touch(app, ["c3"], 1200);
    await app.expectCell("c3, safe, marked");
    await touch(app, ["a8", "b7", "d5"]);
    await app.expectQueens("d5");
  });

  test("a large board zooms to squares that a finger can hit", async ({ app }) => {
    await app.open("#/play?n=26");
    await app.button("Zoom").tap();
    expect((await app.cell("z1").boundingBox()).width).toBeGreaterThan(36);
    await app.cell("z1").tap();
    await app.expectQueens("z1");
  });
});

test("each cell names its state", async ({ app }) => {
  await app.open("#/play?queens=a1,d4,h8&given=g2&blocked=b4");
  await app.cell("c6").click({ button: "right" });
  await app.press("Mark");
  await app.click("e7");
  for (const label of [
    "a1, queen, in conflict with d4",
    "d4, queen, in conflict with a1 and h8",
    "g2, given queen",
    "b4, blocked",
    "a4, attacked by a1 and d4",
    "c6, attacked by g2, marked",
    "e7, safe, marked",
  ]) {
    await app.expectCell(label);
  }
  await expect(app.status).toContainText("4 of 8 queens · 2 conflicts");
});

test("a dragged queen moves in one step, and stays put if dropped elsewhere", async ({ app }) => {
  await app.open("#/play?queens=a1,c2");
  await app.cell("a1").dragTo(app.cell("e5"));
  await app.cell("e5").dragTo(app.cell("c2"));
  await app.cell("e5").dragTo(app.status);
  await app.expectQueens("c2", "e5");
  await app.press("Undo");
  await app.expectQueens("a1", "c2");
});

test("threats, previews and flags can be turned down to conflicts only", async ({ app, page }) => {
  await app.open("#/play?n=4&queens=a4,c3");
  await expect(page.locator(".margins .dead")).toHaveText(["2", "d"]);
  await app.cell("b1").hover();
  await expect(page.locator(".ghost")).toHaveCount(1);
  await app.set("Shade", false);
  await app.click("a1");
  await expect(page.locator(".dead, .ghost, .rays")).toHaveCount(0);
  expect(await darkSquares(page)).toEqual([]);
  await expect(page.locator(".canvas .link")).toHaveAttribute("d", /^(M[^M]+){2}$/);
});

test("undo and redo cover Clear, Solve and a change of size", async ({ app }) => {
  await app.open();
  await app.click("b4");
  await app.press("Clear", "Solve", "Skip to end");
  await app.field("Board size").selectOption("5");
  await expect(app.page.getByRole("gridcell")).toHaveCount(25);
  await app.press("Undo");
  await app.expectQueens(...SOLUTION);
  await expect(app.field("Board size")).toHaveValue("8");
  await app.press("Undo", "Undo");
  await app.expectQueens("b4");
  await app.press("Redo", "Redo", "Redo");
  await expect(app.field("Board size")).toHaveValue("5");
  await expect(app.button("Redo")).toBeDisabled();
});

test("the smallest boards say what they are", async ({ app }) => {
  await app.open();
  for (const size of ["2", "3"]) {
    await app.field("Board size").selectOption(size);
    await expect(app.status).toContainText(`${size}×${size} board has no solution`);
  }
  await app.field("Board size").selectOption("1");
  await app.click("a1");
  await expect(app.status).toContainText("Solved");
});
