// What a class sees: one numbering, returns, its own language, the tree, the quiz and the verdict.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";
import { choose, counters, expectStep, show, step } from "../support/watch.js";

test("one switch renames the edges, the sentence, the stack and the tree", async ({
  app,
  page,
}) => {
  await app.open("#/watch?n=4&order=rows&step=9&panel=stack");
  await expect(app.status).toContainText("Test c2: not safe, because it shares column c");
  await expect(page.locator(".stack code")).toHaveText([4, 3, 2].map((row) => `solve(row ${row})`));
  await app.press("More");
  await page.getByLabel("Count from 0").click();
  await expect(page.locator(".ranks")).toHaveText("0123");
  await expect(page.locator(".files")).toHaveText("0123");
  await expect(app.status).toContainText("Test (2, 2): not safe, because it shares column 2");
  await expect(page.locator(".stack code")).toHaveText(["solve(0)", "solve(1)", "solve(2)"]);
  await show(app, "Tree");
  await expect(page.locator(".node")).toHaveText(["0,0", "1,2"]);
  await show(app, "Code");
  await expect(page.locator(".variables dt")).toHaveText(["row", "col", "queens"]);
  await expect(page.locator(".variables dd")).toHaveText(["2", "2", "[(0, 0), (1, 2)]"]);
  await expect(page).toHaveURL(/labels=index/);
});

test("a return goes back to its caller at both base cases", async ({ app, page }) => {
  const returns = page.locator(".stack .returns");
  await app.open("#/watch?n=4&order=rows&step=11&panel=stack");
  await expect(page.locator(".stack .current .returns")).toHaveText("returns False");
  await app.press("Step");
  await expect(page.locator(".stack .current + .gone .returns")).toHaveText("returned False");
  await app.press("Skip to end");
  await expect(returns).toHaveText(Array(5).fill("returns True"));
  await expect(returns.first()).toBeVisible();
  expect([await step(app), ...(await counters(app))]).toEqual([43, "26", "8", "4", "1"]);
  await choose(app, "Goal", "all");
  await app.press("Next solution");
  await expect(returns).toHaveText(["returns 1"]);
  await app.press("Skip to end");
  await expect(returns).toHaveText(["returns 2"]);
});

for (const [language, file, starterFile, lift] of [
  ["python", "queens.py", "queens_starter.py", "queens.pop()"],
  ["java", "Queens.java", "QueensStarter.java", "queens.removeLast()"],
  ["cpp", "queens.cpp", "queens_starter.cpp", "queens.pop_back()"],
  ["javascript", "queens.js", "queens_starter.js", "queens.pop();"],
]) {
  test(`${language} is coloured, marked, copied and downloaded`, async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("#/watch?n=4&order=rows&step=12");
    await choose(app, "Language", language);
    await expect(page.locator("mark")).toContainText(lift);
    await expect(page.locator("mark .comment")).toContainText("backtrack");
    const takeHome = async (what) => {
      await app.press(`Copy ${what}`);
      await expect(page.getByText("Copied").first()).toBeVisible();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        app.press(`Download ${what}`),
      ]);
      expect(download.suggestedFilename()).toBe(what === "code" ? file : starterFile);
      expect(readFileSync(await download.path(), "utf8")).toBe(copied);
      return copied;
    };
    expect(await takeHome("code")).toBe(await page.locator("pre").textContent());
    const starter = await takeHome("starter");
    expect(starter).toMatch(/To do[^]*To do[^]*self-check/);
    expect(starter).not.toContain("solve(row + 1)");
  });
}

test("the tree grows, and a press on a node goes to its step", async ({ app, page }) => {
  const node = (name) => page.locator(".node", { hasText: name }).first();
  await app.open("#/watch?n=4&order=rows&panel=tree&step=6");
  await expect(page.locator(".node")).toHaveCount(2);
  await app.press("Skip to end");
  await expect(page.locator(".node")).toHaveCount(8);
  await expect(page.locator(".node.solved")).toHaveText(["c1"]);
  const stubs = (await page.locator(".stubs").getAttribute("d")).match(/M/g);
  expect(stubs).toHaveLength(26 - 8);
  await node("c3").click();
  await expectStep(app, 6);
  await node("b4").click();
  await app.expectQueens("b4");
});

test("the tree takes the whole screen, zooms and pans", async ({ app, page }) => {
  await app.open("#/watch?order=rows&goal=all&step=99999");
  await page.keyboard.press("f");
  const tree = page.getByRole("img", { name: "2,056 queens" });
  await expect.poll(async () => (await tree.boundingBox()).width).toBeGreaterThan(1200);
  await expect(page.locator(".node")).toHaveCount(0);
  await app.press(...Array(7).fill("Zoom in"));
  const names = () => page.locator(".node").allTextContents();
  await expect.poll(() => page.locator(".node").count()).toBeGreaterThan(30);
  const before = await names();
  await page.mouse.move(1000, 200);
  await page.mouse.down();
  await page.mouse.move(200, 200, { steps: 3 });
  await page.mouse.up();
  await expect.poll(names).not.toEqual(before);
  const dragged = await names();
  await app.press("Look left");
  await expect.poll(names).not.toEqual(dragged);
  await expectStep(app, 21889);
  await page.mouse.wheel(0, 100);
  await app.press("Reset the view");
  await expect(page.locator(".node")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(app.button("More")).toBeVisible();
});

test("a large board shows the tree around its path, whose nodes lead far back", async ({
  app,
  page,
}) => {
  await app.open("#/watch?n=10&order=rows&goal=all&step=20000&panel=tree");
  await page.keyboard.press("f");
  await expect(page.getByRole("img", { name: "around the current path" })).toBeVisible();
  await app.press(...Array(4).fill("Zoom out"));
  const root = page.locator(".node.standing", { hasText: "a10" });
  await root.click();
  await expectStep(app, 2);
});

test("forward checking shows what is left, and the wipe-out", async ({ app, page }) => {
  await app.open("#/watch?n=4&order=forward&step=1");
  await expect(page.getByRole("tabpanel")).toContainText("Forward checking.");
  await expect(page.locator(".left")).toHaveText(["", "2", "2", "2"]);
  await expect(page.locator(".remaining li").nth(1).locator("text.open")).toHaveText(["c", "d"]);
  await app.press("Step", "Step");
  await expect(app.status).toContainText("wipe-out: row 2 has no square left");
  await expect(page.locator(".wiped-out")).toContainText(["row 2"]);
  await choose(app, "Board size", "8");
  await app.press("Skip to end");
  await expect(app.figure("Queens placed")).toHaveText("88");
  await choose(app, "Order", "fewest");
  await expect(page.getByRole("tabpanel")).toContainText("Minimum remaining values.");
  await expect(page.locator(".left")).toHaveText(Array(16).fill("8"));
});

test("the comparison names a winner, with a chart and its table", async ({ app, page }) => {
  await app.open("#/watch?n=6&panel=compare");
  await expect(page.locator(".verdict")).toContainText(/Plain backtracking wins.*171 checks/);
  await expect(page.locator(".chart polyline")).toHaveCount(3);
  await choose(app, "Board size", "22");
  await expect(page.locator(".verdict")).toContainText("Fewest options first wins");
  await expect(page.getByRole("row", { name: "By rows 38,217,905" })).toBeVisible();
  await app.press("Table");
  await expect(page.getByRole("row", { name: /^20 3,992,510/ })).toBeAttached();
  await choose(app, "Goal", "all");
  await expect(page.locator(".verdict")).toContainText("No winner");
  await expect(page.getByText("(hit the budget)")).toHaveCount(4);
});

const PLAN = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
const linkAt = (minute) => PLAN.match(new RegExp(`^\\| ${minute} \\| \`(#/watch.*?)\``, "m"))[1];

test("every link of the lesson plan opens, and the searches keep one numbering", async ({
  app,
}) => {
  const links = PLAN.match(/#\/(watch|local)\?[^`)\s]*/g);
  expect(links.length).toBeGreaterThan(8);
  for (const link of links) {
    await app.open(link);
    await expect(app.alert, link).toHaveCount(0);
    if (link.includes("order=")) await expect(app.page.locator(".files"), link).toHaveText(/^012/);
  }
});

test("at minute 31 the whole-window tree shows the figures", async ({ app, page }) => {
  await app.open(linkAt(31));
  for (const key of ["f", "e"]) await page.keyboard.press(key);
  await expect(app.button("More")).toBeHidden();
  await expect.poll(() => counters(app)).toEqual(["876", "113", "105", "1"]);
  await expect(page.locator(".counters")).toBeInViewport({ ratio: 1 });
});

test("at minute 40 one line has the fewest squares, and it comes next", async ({ app, page }) => {
  await app.open(linkAt(40));
  const tightest = page.locator(".remaining li", {
    has: page.locator(".left", { hasText: /^[01]$/ }),
  });
  await expect(tightest.locator(".line")).toHaveText(["row 5"]);
  await app.press("Step");
  await expect(page.locator(".remaining .current .line")).toHaveText("row 5");
});
