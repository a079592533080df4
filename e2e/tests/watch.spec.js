import { expect, SOLUTION, test } from "../support/app.js";
import { choose, counters, expectAccessible, expectStep, show, step } from "../support/watch.js";

test("the sentence, the code, the stack and the board keep in step", async ({ app, page }) => {
  await app.open("#/watch?n=4&order=rows&step=2");
  await app.press("Step");
  await expect(app.status).toContainText(
    "Test a3: not safe, because it shares column a with the queen on a4",
  );
  await expect(page.locator("mark")).toContainText("if safe(row, col)");
  await expect(page.locator(".canvas .link[d]")).toHaveCount(1);
  await app.press("Next backtrack");
  await expectStep(app, 12);
  await expect(page.locator("mark")).toContainText("queens.pop()");
  await app.expectQueens("a4");
  await app.press("Step back");
  await expect(app.status).toContainText("Dead end");
  await show(app, "Stack");
  await expect(page.locator(".stack .doing")).toHaveText([
    "queen on a4",
    "queen on c3",
    "dead end",
  ]);
  await expect(page.locator(".stack li").nth(1).locator("text.untried")).toHaveText(["d"]);
  await show(app, "Tree");
  await expect(page.locator(".node.standing")).toHaveText(["a4", "c3"]);
});

test("the counters reach the known totals, and success is named", async ({ app }) => {
  await app.open("#/watch");
  await app.press("Skip to end");
  await expect.poll(() => counters(app)).toEqual(["876", "113", "105", "1"]);
  await expect(app.status).toContainText("past the last column, to column 9");
  await choose(app, "Goal", "all");
  await app.press("Skip to end");
  await expect.poll(() => counters(app)).toEqual(["15,720", "2,056", "2,056", "92"]);
  await show(app, "Solutions");
  await expect(app.page.locator(".found li")).toHaveCount(92);
  await app.press("[0, 4, 7, 5, 2, 6, 1, 3]");
  await app.expectQueens(...SOLUTION);
});

test("a search with no solution ends exhausted", async ({ app }) => {
  await app.open("#/watch?n=3&order=fewest&step=999");
  await expect(app.status).toContainText(/Every possibility is exhausted.*no solution/);
});

test("the address follows the step, and the keys and the scrubber move it", async ({
  app,
  page,
}) => {
  await app.open("#/watch?n=8&order=rows&goal=first&step=40");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/step=41$/);
  await app.field("Timeline").fill("7");
  await expect(page).toHaveURL(/step=7$/);
  await app.reload();
  await expectStep(app, 7);
  await page.keyboard.press("e");
  await app.expectQueens(...SOLUTION);
  await page.keyboard.press("r");
  await app.expectQueens();
});

test("playback is silent to a screen reader, and its speed changes mid-run", async ({ app }) => {
  await app.open("#/watch?n=10&goal=all");
  await app.press("Play");
  await expect.poll(() => step(app)).toBeGreaterThan(3);
  await expect(app.status).toHaveText("Playing.");
  await app.field("Speed").press("End");
  await expect(app.status).toContainText("724 solutions");
});

test("a long gap between frames brings no burst of steps", async ({ app, page }) => {
  await app.open("#/watch");
  await app.press("Play");
  await expect.poll(() => step(app)).toBeGreaterThan(0);
  const taken = await page.evaluate(async () => {
    const timeline = document.querySelector("[aria-label=Timeline]");
    const [before, until] = [timeline.valueAsNumber, performance.now() + 1500];
    while (performance.now() < until);
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    return timeline.valueAsNumber - before;
  });
  expect(taken).toBeLessThanOrEqual(4);
});

test("an absurd step shows progress, and a pause or a new size stops it", async ({ app, page }) => {
  await app.open(`#/watch?n=26&goal=all&step=${"9".repeat(30)}`);
  await expect(app.status).toContainText("still searching");
  await expect.poll(() => step(app)).toBeGreaterThan(5_000_000);
  await app.press("Pause");
  const stopped = await step(app);
  await page.waitForTimeout(300);
  await expectStep(app, stopped);
  await app.press("Skip to end");
  await app.field("Board size").selectOption("6");
  await page.waitForTimeout(300);
  await expectStep(app, 0);
});

test("Play links to Watch, and Take over is one undo step", async ({ app }) => {
  await app.open("#/play?queens=b4&given=d5&blocked=a8");
  await app.press("Watch the search from here", "Next solution");
  await app.expectCell("a8, blocked");
  await app.press("Take over");
  await expect(app.button("Undo")).toBeVisible();
  await expect(app.status).toContainText("Solved");
  await app.press("Undo");
  await app.expectQueens("b4");
});

test("a board with regions cannot be brought in", async ({ app }) => {
  for (const [board, enabled] of [
    ["queens=b4", true],
    ["regions=AABBAABBCCDDCCDD&queens=b4", false],
  ]) {
    await app.open(`#/play?n=4&${board}`);
    await app.follow("Watch");
    await app.press("More");
    await expect(app.button("Use my board")).toBeEnabled({ enabled });
  }
});

test("when the board in Play has changed, Watch offers the new one", async ({ app, page }) => {
  await app.open("#/play?queens=b4");
  await app.press("Watch the search from here");
  await expectStep(app, 0);
  await expect(app.button("Use my board")).toHaveCount(0);
  await app.follow("Play");
  await app.click("d5");
  await app.follow("Watch");
  await expect(app.button("Use my board")).toBeInViewport();
  await expectAccessible(app);
  await app.press("Use my board");
  await app.expectQueens("b4", "d5");
  await expect(page.locator(".noticed")).toHaveCount(0);
});
