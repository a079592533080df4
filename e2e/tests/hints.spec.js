import { expect, test } from "../support/app.js";
import { ENDLESS } from "../support/boards.js";

test("the ladder nudges, explains, applies, and ends with the next move", async ({ app, page }) => {
  await app.open("#/play?queens=a8,c7,e6,g5,d3");
  await app.press("Hint");
  await expect(app.status).toContainText("cannot be finished");
  await expect(app.status).not.toContainText("a8");
  await app.press("Hint");
  await expect(app.status).toContainText("row 1 has no safe square left. Lift a8");
  await expect(page.locator(".canvas .band")).toHaveCount(1);
  await app.press("Hint", "Apply hint");
  await app.expectQueens("c7", "e6", "g5", "d3");
  await expect(page.locator(".canvas .band")).toHaveCount(0);
  await expect(app.button("Hint")).toBeFocused();
});

for (const [position, said] of [
  ["queens=a1,d4", /a1 and d4 share a diagonal\. Lift (a1|d4)/],
  ["queens=a8,c7,e6,b5,d2", /3 queens, the fewest/],
  ["queens=a8,c7", /search ruled out every way/],
  ["queens=a8,e7,h6,f5,c4,g3,b2", /d1 is the only open square/],
  ["n=8", /No short deduction applies/],
  ["given=a8,c7&queens=h1", /no solution/],
]) {
  test(`the hint for ${position} gives its reason`, async ({ app }) => {
    await app.open(`#/play?${position}`);
    await app.press("Hint", "Hint");
    await expect(app.status).toContainText(said);
  });
}

test("a cross that rules out every completion is pointed out", async ({ app }) => {
  await app.open("#/play?queens=b4,d5");
  await app.cell("e8").click({ button: "right" });
  await app.press("Hint", "Hint", "Hint");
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
