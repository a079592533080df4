import { expect, SOLUTION, test } from "../support/app.js";

test("Solve shows tries and retreats on its way to a solution", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    window.seen = new Set();
    const look = () =>
      ["ghost", "link[d]", "cross"].forEach(
        (kind) => document.querySelector(`.canvas .${kind}`) && window.seen.add(kind),
      );
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  await app.press("Solve");
  await expect(app.status).toContainText("876 tests and 105 backtracks", { timeout: 60_000 });
  await app.expectQueens(...SOLUTION);
  expect(await page.evaluate(() => window.seen.size)).toBe(3);
});

test("Solve keeps the queens that it can, and says which it lifts", async ({ app }) => {
  await app.open("#/play?queens=a8,c7,e6,g5,d3");
  await app.press("Solve");
  await expect(app.status).toContainText("cannot be finished, so the solver first lifts a8");
  await app.press("Skip to end");
  await expect(app.status).toContainText("Solved");
  expect(await app.squares("queen")).toEqual(expect.arrayContaining(["c7", "e6", "g5", "d3"]));
  await app.press("Undo");
  await app.expectQueens("a8", "c7", "e6", "g5", "d3");
});

test("Pause holds the search still, and Stop gives the board back", async ({ app, page }) => {
  await app.open("#/play?n=22&queens=c4");
  await app.press("Solve", "Pause");
  const tally = await page.locator(".tally").innerText();
  await page.waitForTimeout(700);
  await expect(page.locator(".tally")).toHaveText(tally);
  await app.press("Resume");
  await expect(page.locator(".tally")).not.toHaveText(tally);
  await app.press("Stop");
  await app.expectQueens("c4");
  await expect(app.button("Solve")).toBeFocused();
});

test("a tap while Solve runs lands on the board that is seen", async ({ app }) => {
  await app.open();
  await app.press("Solve");
  await app.expectCell("a8, queen");
  await app.press("Pause");
  const seen = await app.squares("queen");
  await app.click("a8");
  await app.expectQueens(...seen.filter((square) => square !== "a8"));
  await expect(app.status).toContainText("Lifted a8");
});

test("a tap counts though Solve moves while the finger is down", async ({ app, page }) => {
  await app.open();
  await app.press("Solve");
  await app.expectCell("a8, queen");
  await app.cell("h1").hover();
  await page.mouse.down();
  const seen = await app.squares("queen");
  await expect.poll(() => app.squares("queen")).not.toEqual(seen);
  await page.mouse.up();
  await expect(app.button("Solve")).toBeVisible();
  await expect(app.status).toContainText("h1");
});

test("Solve resumes a paused search, and its last sentence goes with a move", async ({
  app,
  page,
}) => {
  const tried = async () => parseInt(await page.locator(".tally").innerText());
  await app.open();
  await app.press("Solve");
  await expect.poll(tried).toBeGreaterThan(4);
  await app.press("Pause");
  const before = await tried();
  await app.press("Solve", "Pause");
  expect(await tried()).toBeGreaterThanOrEqual(before);
  await app.press("Skip to end");
  await expect(app.status).toContainText("The solver got there");
  await app.click("a8");
  await expect(app.status).not.toContainText("The solver");
});

test("twenty restarts leave one animation, and any change leaves none", async ({ app, page }) => {
  /** How many frame callbacks the app asks for in one frame. */
  const loops = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      await new Promise(request);
      await new Promise(setTimeout);
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      await new Promise(request);
      window.requestAnimationFrame = request;
      return asked;
    });
  const endings = [
    () => app.click("h1"),
    () => app.field("Board size").selectOption("9"),
    () => app.follow("Solutions"),
  ];
  await app.open();
  await app.press(...Array(17).fill("Solve"));
  for (const end of endings) {
    await app.press("Solve");
    await app.button("Pause").waitFor();
    await expect.poll(loops).toBe(1);
    await end();
    await expect.poll(loops).toBe(0);
  }
});

test("Share during a pause shares the board on show", async ({ app }) => {
  await (await app.open()).press("Solve");
  await expect.poll(() => app.squares("queen")).not.toEqual([]);
  await app.press("Pause");
  const queens = await app.squares("queen");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(new RegExp(`queens=${queens.join(",")}$`));
});
