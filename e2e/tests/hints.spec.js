import { expect, test } from "../support/app.js";
import { band, ENDLESS, name, squaresOf } from "../support/boards.js";

test("the ladder nudges, explains, applies, and ends with the next move", async ({ app, page }) => {
  await app.open("#/play?queens=a8,c7,e6,g5,d3");
  await app.press("Hint");
  await expect(app.status).toContainText("cannot be finished");
  await expect(app.status).not.toContainText("a8");
  await app.press("Hint");
  await expect(app.status).toContainText("row 1 has no safe square left. Lift a8");
  await expect(page.locator(".canvas .band")).toHaveCount(1);
  await app.press("Apply hint");
  await app.expectQueens("c7", "e6", "g5", "d3");
  await expect(page.locator(".canvas .band")).toHaveCount(0);
  await expect(app.button("Hint")).toBeFocused();
});

test("each kind of hint gives its reason", async ({ app }) => {
  for (const [position, said] of [
    ["queens=a1,d4", /a1 and d4 share a diagonal\. Lift (a1|d4)/],
    ["queens=a8,c7,e6,b5,d2", /3 queens, the fewest/],
    ["n=14&queens=b13,e7,g11,h8,n10", /search ruled out every way/],
    ["queens=a1,b8,c5,d2", /2 lit squares left, and each leads to a dead end/],
    ["queens=a8,e7,h6,f5,c4,g3,b2", /has one lit square left, d1/],
    ["n=8", /No short deduction applies/],
    ["given=a8,c7&queens=h1", /no solution/],
  ]) {
    await app.open(`#/play?${position}`);
    await app.press("Hint", "Hint");
    await expect(app.status, position).toContainText(said);
  }
});

test("a cross that rules out every completion is pointed out", async ({ app }) => {
  await app.open("#/play?queens=b4,d5");
  await app.cell("e8").click({ button: "right" });
  await app.press("Hint", "Hint");
  await expect(app.status).toContainText("The cross on e8 rules out every way");
  await app.press("Apply hint");
  await app.expectCell("e8, safe");
});

test("following hints wins from a mess, and never lifts a given queen", async ({ app }) => {
  await app.open("#/play?n=10&queens=a1,b2,c3,a10,j5,e5&given=d7&blocked=f1,g9");
  await app.followHints();
  await app.expectCell("d7, given queen");
});

test("insight counts exactly where it can, and says when it cannot", async ({ app, page }) => {
  await app.open("#/play?queens=b4,d5");
  await expect(page.locator(".heat")).toHaveCount(0);
  await app.set("Insight", true);
  await expect(app.status).toContainText("2 solutions remain");
  await expect(page.locator(".heat", { hasText: "2" })).toHaveCount(1);
  await app.field("Board size").selectOption("20");
  await expect(app.status).toContainText(/more than [\d,]+ solutions/);
});

test("insight is exact for the empty board up to 13×13, and no further", async ({ app }) => {
  await app.open("#/play?n=13");
  await app.set("Insight", true);
  await expect(app.status).toContainText("73,712 solutions remain");
  await app.field("Board size").selectOption("14");
  await expect(app.status).toContainText(/more than [\d,]+ solutions/);
});

test("too few diagonals are counted and drawn, by Hint and by Solve", async ({ app, page }) => {
  for (const [button, queens] of [
    ["Hint", ""],
    ["Solve", "&queens=c1,m15"],
  ]) {
    await app.open(`#/play?${band(-12, 12)}${queens}`);
    await app.press(button);
    await expect(app.status).toContainText(/no solution.*only 25 diagonals, and 26 queens need 26/);
    await expect(page.locator(".marks .badge")).toHaveCount(25);
  }
});

test("a dead end with too few diagonals says so, and what to lift", async ({ app, page }) => {
  const spared = squaresOf(26).filter((square) => square.includes(24));
  await app.open(`#/play?${band(-12, 12, spared.map(name))}&queens=y25`);
  await app.press("Hint");
  await expect(app.status).toContainText(/cannot be finished.*count the diagonals/);
  await app.press("Hint");
  await expect(app.status).toContainText("only 24 diagonals, and 25 more queens need 25. Lift y25");
  await expect(page.locator(".marks .badge")).toHaveCount(24);
});

test("such a dead end is named even while the search for a cure goes on", async ({ app }) => {
  // With n2 lifted this is as hopeless as the endless board, and for the same reason.
  await app.open(`#/play?${band(-12, 12, ["n1"])}&queens=n2`);
  await app.press("Hint");
  await expect(app.status).toContainText(/cannot be finished.*diagonals.*still searching/);
});

test("a long search shows how far it has come, until it is stopped", async ({ app, page }) => {
  await app.open(`#/play?${ENDLESS}`);
  const progress = page.getByText(/million positions tried/);
  for (const button of ["Hint", "Solve"]) {
    await app.press(button);
    await expect(progress).not.toHaveText(await progress.textContent());
    await expect(app.status).not.toContainText("million");
    await app.press("Stop");
    await expect(progress).toHaveCount(0);
  }
});

test("Insight shows how far it has come", async ({ app, page }) => {
  await app.open("#/play?n=14");
  await page.evaluate(() =>
    new MutationObserver(
      () => (window.tally ??= document.querySelector(".message .tally")?.textContent),
    ).observe(document.body, { subtree: true, childList: true }),
  );
  await app.set("Insight", true);
  await expect(app.status).toContainText(/more than [\d,]+ solutions/);
  expect(await page.evaluate(() => window.tally)).toMatch(/Insight: \d million tried/);
  await expect(page.locator(".message .tally")).toHaveCount(0);
});

test("a long search says so, and stops when the position changes", async ({ app, page }) => {
  await app.open(`#/play?${ENDLESS}`);
  await app.press("Hint");
  await expect(app.status).toContainText("still searching");
  await app.button("Stop").waitFor();
  const busy = page.workers();
  await app.field("Board size").selectOption("8");
  await expect.poll(() => busy.some((worker) => !page.workers().includes(worker))).toBe(true);
  await expect(app.status).toContainText("Place 8 queens");
  await app.press("Hint");
  await expect(app.status).toContainText("can still be finished");
});

test.describe("a broken worker", () => {
  test.use({ expectedErrors: /ERR_FAILED|broken/ });

  for (const [fault, file, answer] of [
    ["has no script", "worker.js", (route) => route.abort()],
    ["has no module", "solver_bg.wasm", (route) => route.abort()],
    [
      "dies",
      "worker.js",
      (route) =>
        route.fulfill({
          contentType: "text/javascript",
          body: "onmessage = () => { throw Error('broken') }",
        }),
    ],
  ]) {
    test(`that ${fault} gives a message and a retry`, async ({ app, context }) => {
      await context.route(`**/${file}`, answer);
      await app.open();
      await app.press("Hint");
      await expect(app.alert).toContainText("stopped or could not load");
      await context.unrouteAll();
      await app.press("Retry");
      await expect(app.status).toContainText("can still be finished");
    });
  }
});
