// Nothing that a player made is lost.

import { expect, test } from "../support/app.js";

const cross = (app, square) => app.cell(square).click({ button: "right" });

for (const [arrival, arrive] of Object.entries({
  "a link": (app) => app.open("#/play?n=6&queens=b4"),
  "an import": async (app) => {
    await app.press("Import");
    await app.field("Position").fill("6x6: b4");
    await app.press("Load");
  },
})) {
  test(`after ${arrival}, moves and a reload, one press brings my game back`, async ({
    app,
    page,
  }) => {
    await app.open();
    await app.click("a1", "c2");
    await cross(app, "h7");
    await app.expectNo(app.button("Back to my game"));
    await arrive(app);
    await expect(page.getByText("replaced your game")).toBeVisible();
    await app.click("f5", "a2", "a2");
    await app.reload();
    await app.expectQueens("b4", "f5");
    await app.press("Back to my game");
    await app.expectQueens("a1", "c2");
    await app.expectCell("h7, attacked by c2, marked");
    await app.expectNo(app.button("Back to my game"));
  });
}

test("the last twenty unfinished puzzles can be resumed", async ({ app, page }) => {
  test.slow();
  await app.open("#/puzzles?n=10&grade=easy");
  const left = [];
  while (left.length < 21) {
    const [blocked, [square]] = [await app.squares("blocked"), await app.squares("safe")];
    await app.click(square);
    left.push({ blocked, square });
    await app.press("New puzzle");
    await app.ready();
  }
  await app.reload();
  await app.follow("All puzzles");
  const resume = page.getByRole("link", { name: /^Blocks 10×10 easy/ });
  await expect(resume).toHaveCount(20);
  await resume.last().click();
  await app.expectQueens(left[1].square);
  expect(await app.squares("blocked")).toEqual(left[1].blocked);
});

test("a solution that was shown is no win, and the game goes on", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/daily");
  await app.press("Show the solution", "Show it");
  await expect(app.status).toContainText("not a win");
  await app.press("Undo");
  const [square] = await app.squares("safe");
  await app.click(square);
  await page.clock.fastForward("02:00");
  await app.reload();
  await app.expectQueens(square);
  await expect(page.getByRole("timer")).toHaveText(/^2:/);
  await app.expectResults({ "Daily streak": 0 });
  await app.win();
  await app.expectResults({ Assisted: 1 });
});

for (const [reach, button] of [
  ["a few queens", "Next backtrack"],
  ["the solution", "Skip to end"],
]) {
  test(`taking over ${reach} from Watch leads back to the daily`, async ({ app, page }) => {
    await page.clock.setFixedTime(new Date("2026-12-25T12:00:00"));
    await app.open("#/daily");
    await cross(app, "h7");
    await app.press("Watch the search from here", "Watch it", button);
    await expect(page).toHaveURL(/step=[1-9]/);
    await app.reload();
    const queens = await app.squares("queen");
    expect(queens).not.toEqual([]);
    await app.press("Take over");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("25 Dec");
    await app.expectQueens(...queens);
    await expect(app.cell("h7")).toHaveAttribute("aria-label", /, marked$/);
    await app.expectResults({ "Puzzles solved": 0 });
    await app.press("Undo");
    await app.win();
    await app.expectResults({ Assisted: 1 });
  });
}

test("a puzzle in two visible windows counts its time once", async ({ app, page, secondTab }) => {
  await page.clock.install();
  await app.open("#/puzzles?classic=nauck");
  await secondTab.open("#/puzzles?classic=nauck");
  for (const [tab, square] of [
    [app, "a6"],
    [secondTab, "c1"],
    [app, "e8"],
    [secondTab, "f2"],
  ]) {
    await page.clock.fastForward("10:00");
    await tab.click(square);
    for (const each of [app, secondTab]) await each.expectCell(`${square}, queen`);
  }
  await app.reload();
  for (const tab of [app, secondTab])
    await expect(tab.page.getByRole("timer")).toHaveText(/^4[01]:/);
});
