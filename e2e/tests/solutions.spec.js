import { expect, SOLUTION, test } from "../support/app.js";

test("the gallery hides what is unfound, then shows 92 in 12 families", async ({ app, page }) => {
  await app.open("#/solutions?n=8");
  await expect(page.locator(".face-down")).toHaveCount(92);
  await expect(page.locator(".member")).toHaveCount(0);
  await app.press("Reveal all");
  expect(new Set(await page.locator(".member").allTextContents()).size).toBe(92);
  await expect(page.locator(".family")).toHaveCount(12);
  await expect(page.locator(".family", { hasText: "0 of 4 found" })).toHaveCount(1);
  await app.press("[0, 4, 7, 5, 2, 6, 1, 3]", "Mirror");
  await expect(page.getByRole("dialog")).toContainText("[7, 3, 0, 2, 5, 1, 6, 4]");
  await app.press("Mirror");
  await app.follow("Open in Play");
  await app.expectQueens(...SOLUTION);
});

test("large boards page lazily, to the last family", async ({ app, page }) => {
  await app.open("#/solutions?n=9");
  await app.press("Next page", "Next page", "Next page");
  await expect(page.locator(".family h3").last()).toHaveText("Family 46");
  await expect(app.button("Next page")).toBeDisabled();
  await app.field("Board size").selectOption("26");
  await app.press("Next page", "Next page", "Previous page");
  await expect(page.locator(".family h3").first()).toHaveText("Family 13");
  await expect(page.locator(".family")).toHaveCount(12);
});

test("a win is new, a relative or a repeat, and help is marked", async ({ app, page }) => {
  await app.open("#/play?n=4");
  await app.click("a2", "b4", "c1", "d3");
  await expect(app.status).toContainText(/new: 1 of 2.*A new solution/);
  await app.click("d3", "d3");
  await expect(app.status).toContainText("A repeat");
  await app.press("Clear");
  await app.click("a3");
  await app.followHints();
  await expect(app.status).toContainText(/new: 2 of 2.*A turn or mirror/);
  await app.open("#/solutions?n=4");
  await expect(page.locator(".tag")).toHaveText(["Found", "With help"]);
});

test("solutions that the player did not make do not count", async ({ app, page }) => {
  await app.open(`#/play?queens=${SOLUTION}`);
  await app.click("a8", "a8");
  await app.press("Clear", "Solve", "Skip to end", "Undo", "Redo");
  await app.follow("Watch");
  await app.press("Skip to end", "Take over");
  await app.follow("Solutions");
  await expect(page.getByText("0 of 92, 0 of 12 families")).toBeVisible();
});

test("finds merge even when another tab's save knew nothing of ours", async ({
  app,
  secondTab,
}) => {
  await app.open("#/play?n=4");
  await app.click("a2", "b4", "c1", "d3");
  await secondTab.open("#/solutions?n=4");
  await secondTab.page.evaluate(() => {
    const data = [{ solution: [2, 0, 3, 1], helped: false }];
    localStorage.setItem("eight-queens/collection", JSON.stringify({ version: 1, data }));
  });
  await app.press("More");
  await expect(app.page.getByRole("link", { name: "2 of 2" })).toBeVisible();
  await secondTab.reload();
  await expect(secondTab.page.getByText("2 of 2, 1 of 1 family")).toBeVisible();
});

test("the counter computes the published totals up to 14", async ({ app }) => {
  const solutions = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
  const families = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
  await app.open("#/solutions");
  for (const [index, total] of solutions.entries()) {
    await app.field("Board size").selectOption(String(index + 1));
    await expect(app.figure("Solutions")).toHaveCount(0);
    await app.press("Count");
    await expect(app.figure("Solutions")).toHaveText(total.toLocaleString("en"));
    await expect(app.figure("Families")).toHaveText(families[index].toLocaleString("en"));
  }
});

test("totals past 20 are labelled as published", async ({ app, page }) => {
  await app.open("#/solutions?n=21");
  await expect(app.figure("Solutions")).toHaveText("314,666,222,712");
  await app.field("Board size").selectOption("26");
  await expect(app.status).toContainText("published figures, not computed");
  await expect(app.figure("Solutions")).toHaveText("22,317,699,616,364,044");
  await expect(page.getByRole("link", { name: "A000170" })).toBeVisible();
  await expect(app.button("Count")).toHaveCount(0);
});

test.describe("with four cores", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 })),
  );

  test("a count shows progress, and Cancel or leaving ends its workers", async ({ app, page }) => {
    await app.open("#/solutions?n=20");
    await expect(app.status).toContainText("a few minutes");
    for (const end of [() => app.press("Cancel"), () => app.follow("Play")]) {
      await app.press("Count");
      await expect(page.getByText(/% · about \d+ (s|min) left · .* a second/)).toBeVisible();
      await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(4);
      const counting = page.workers();
      await end();
      const left = () => page.workers().filter((worker) => counting.includes(worker)).length;
      await expect.poll(left).toBeLessThanOrEqual(1);
      await expect(app.figure("Solutions")).toHaveCount(0);
    }
  });

  test("a short count starts no more workers", async ({ app, page }) => {
    await app.open("#/solutions?n=14");
    await app.press("Count");
    await expect(app.status).toContainText("on 1 worker: 365,596 solutions");
    await expect.poll(() => page.workers().length).toBe(1);
  });

  test("a count does not wait for workers that are slow to start", async ({ app, page }) => {
    await app.open("#/solutions?n=17");
    await expect(page.locator(".family")).toHaveCount(12);
    await page.evaluate(() => {
      window.Worker = class extends Worker {
        postMessage() {
          window.recruited = true;
        }
      };
    });
    await app.press("Count");
    await expect(app.figure("Solutions")).toHaveText("95,815,104", { timeout: 14_000 });
    expect(await page.evaluate(() => window.recruited)).toBe(true);
  });

  test("a batch whose worker dies is retried, and the total is right", async ({ app, page }) => {
    await app.open("#/solutions?n=16");
    await expect(page.locator(".family")).toHaveCount(12);
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      window.posts = 0;
      Worker.prototype.postMessage = function (message) {
        if (++window.posts % 7) return post.call(this, message);
        this.terminate();
        setTimeout(() => this.dispatchEvent(new Event("error")));
      };
    });
    await app.press("Count");
    await expect(app.figure("Solutions")).toHaveText("14,772,512");
    await expect(app.figure("Families")).toHaveText("1,846,955");
    expect(await page.evaluate(() => window.posts)).toBeGreaterThan(16);
  });

  test("workers that keep failing give an error and no total", async ({ app, context }) => {
    await context.route("**/worker.js", (route) => route.abort());
    await app.open("#/solutions?n=15");
    await app.press("Count");
    await expect(app.status).toContainText("did not finish");
    await expect(app.figure("Solutions")).toHaveCount(0);
  });
});

test("the tab opens on the size last won, and a count says how it ended", async ({ app }) => {
  await (await app.open("#/play?n=6")).win();
  await app.follow("Solutions");
  await expect(app.page.getByText("1 of 4,")).toBeVisible();
  await app.field("Board size").selectOption("19");
  await app.press("Count", "Cancel");
  await expect(app.button("Count")).toBeFocused();
  await app.press("Count");
  await app.follow("Play");
  await app.follow("Solutions");
  await expect(app.status.first()).toContainText("The count of 19×19 stopped when you left it");
});
