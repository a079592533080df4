// The orders side by side on one clock, and the one unit of work that they are measured in.

import { expect, SOLUTION, test } from "../support/app.js";
import { choose, expectAccessible, expectStep, show, step } from "../support/watch.js";

const ALL = "race=columns,rows,forward,fewest";
const entrants = (app) => app.page.locator(".entrant");
const entrant = (app, name) => app.page.getByRole("link", { name });
const places = (app) =>
  entrants(app).evaluateAll((all) =>
    all.map((one) => one.querySelector("strong")?.innerText ?? ""),
  );
const expectPlaces = (app, expected) => expect.poll(() => places(app)).toEqual(expected);

test("plain backtracking wins on 8×8, and the bars say by how much", async ({ app, page }) => {
  await app.open("#/watch");
  await app.follow("Race");
  await expectPlaces(app, ["", "", "", ""]);
  await app.press("Next finish");
  await expectStep(app, 876);
  await expectPlaces(app, ["1st", "1st", "", ""]);
  await expect(app.status).toHaveText(
    /Plain backtracking wins.*876 checks.*Forward checking and Fewest options first are still/,
  );
  await app.press("Step back");
  await expectPlaces(app, ["", "", "", ""]);
  await app.field("Speed").fill("9");
  await app.press("Play");
  await expectPlaces(app, ["1st", "1st", "3rd", "4th"]);
  await expect(entrants(app)).toContainText(
    ["876", "876", "966", "4,260"].map((n) => `${n} checks`),
  );
  await expect(app.field("Timeline")).toHaveAttribute("aria-valuetext", "Check 4,260 of 4,260");
  await expect(page.locator(".entrant .piece")).toHaveCount(32);
  const shares = await page
    .locator(".work")
    .evaluateAll((bars) =>
      bars.map((bar) => parseFloat(getComputedStyle(bar, "::before").width) / bar.clientWidth),
    );
  for (const [index, checks] of [876, 876, 966, 4260].entries())
    expect(shares[index]).toBeCloseTo(checks / 4260, 1);
});

test("plain backtracking is left standing on 22×22", async ({ app }) => {
  await app.open("#/watch?n=22&race=rows,fewest&step=0");
  await app.press("Next finish");
  await expectPlaces(app, ["", "1st"]);
  const crowns = entrant(app, "Fewest").locator("svg + svg path").first();
  expect((await crowns.getAttribute("d")).match(/M/g)).toHaveLength(22);
  await expect(app.status).toHaveText(/Fewest options first wins.*17,336.*By rows is still/);
  await app.press("Skip to end");
  await expect(entrant(app, "By rows")).toContainText("38,217,905 checks", { timeout: 30_000 });
  await expectPlaces(app, ["2nd", "1st"]);
});

test("a race with no end in sight can be paused, and casts no shade", async ({ app, page }) => {
  await app.open(`#/watch?n=26&goal=all&${ALL}&step=${"9".repeat(30)}`);
  await expect.poll(() => step(app)).toBeGreaterThan(500_000);
  await app.press("Pause");
  const stopped = await step(app);
  await expect(page).toHaveURL(new RegExp(`step=${stopped}$`));
  await expect(page.locator(".entrant .thumbnail:not(.shaded)")).toHaveCount(4);
  await choose(app, "Board size", "6");
  await expectStep(app, 0);
});

test("a press on a board opens that order at that moment, and Back returns", async ({
  app,
  page,
}) => {
  await app.open(`#/watch?${ALL}&labels=index&step=499`);
  await page.keyboard.press("PageDown");
  await expectStep(app, 500);
  await entrant(app, "By rows").click();
  await expect(app.field("Order")).toHaveValue("rows");
  await expect(app.figure("Squares tested")).toHaveText("500");
  await expect(page.locator(".files")).toHaveText("01234567");
  await page.goBack();
  await expectStep(app, 500);
  const [, checks] = (await entrant(app, "Fewest").innerText()).match(/(\d+) checks/);
  await entrant(app, "Fewest").click();
  await expect(app.figure("Checks")).toHaveText(checks);
  await app.follow("Race");
  await app.press("Next finish");
  await app.reload();
  await entrant(app, "By rows").click();
  await app.expectQueens(...SOLUTION);
});

test("a slow press on a board works while the race runs", async ({ app, page }) => {
  await app.open(`#/watch?n=20&${ALL}&speed=1000`);
  const { x, y } = await entrant(app, "By rows").getByText("0 checks").boundingBox();
  await app.press("Play");
  await page.mouse.click(x + 10, y + 10, { delay: 200 });
  await expect(app.field("Order")).toHaveValue("rows");
  expect(await step(app)).toBeGreaterThan(0);
});

test("any two to four orders race, from any position and to either goal", async ({ app, page }) => {
  await app.open("#/watch?queens=b4,d5&blocked=a1&panel=compare");
  await app.follow("Watch them race");
  await expect(page.locator(".entrant .piece")).toHaveCount(8);
  for (const name of ["By columns", "Forward checking"])
    await page.getByRole("checkbox", { name }).click();
  await expect(entrants(app)).toContainText(["By rows", "Fewest options"]);
  await expect(page.getByRole("checkbox", { name: "By rows" })).toBeDisabled();
  await choose(app, "Goal", "all");
  await app.press("Skip to end");
  await expect(entrants(app)).toContainText(["2 found", "2 found"]);
  await expect(page).toHaveURL(/queens=b4,d5&blocked=a1&race=rows,fewest&goal=all/);
  await app.follow("Table and chart");
  await expect(page.locator(".chart polyline")).toHaveCount(3);
  await expect(page).toHaveURL(/queens=b4,d5.*panel=compare/);
});

test("a board with no solution, and a link with one order, each say so", async ({ app }) => {
  await app.open("#/watch?n=3&race=rows,forward&step=999");
  await expect(app.status).toContainText("no solution");
  await app.open("#/watch?race=rows");
  await expect(app.alert).toContainText("two to four");
});

test("Watch, its options and the table give the checks that the race does", async ({
  app,
  page,
}) => {
  for (const [order, tested, checks, row] of [
    ["forward", "966", "966", "Forward checking 966 966 88"],
    ["fewest", "484", "4,260", "Fewest options first 4,260 3,776"],
  ]) {
    await app.open(`#/watch?order=${order}&step=9999`);
    await expect(app.figure("Squares tested")).toHaveText(tested);
    await expect(app.figure("Checks")).toHaveText(checks);
    await expect(page.getByRole("tabpanel")).toContainText(`${checks} checks so far`);
    await show(app, "Compare");
    await app.press("Table");
    await expect(page.getByRole("row", { name: row })).toBeVisible();
  }
});

for (const [width, height, rows] of [
  [320, 553, 2],
  [360, 740, 2],
  [740, 360, 1],
  [1024, 768, 1],
  [1280, 720, 1],
]) {
  test(`at ${width}×${height} the race is seen whole`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(`#/watch?n=22&${ALL}&step=20000`);
    await expect(entrants(app)).toHaveCount(4);
    const { bottom, tops, scrollWidth } = await page.evaluate(() => ({
      bottom: document.querySelector(".deck").getBoundingClientRect().bottom,
      tops: [...document.querySelectorAll(".entrant")].map((one) => one.offsetTop),
      scrollWidth: document.documentElement.scrollWidth,
    }));
    expect([new Set(tops).size, scrollWidth]).toEqual([rows, width]);
    expect(bottom).toBeLessThanOrEqual(rows === 2 ? height - 48 : height);
    for (const one of await entrants(app).all()) await expect(one).toBeInViewport({ ratio: 0.99 });
  });
}

test("axe finds nothing in a race", async ({ app }) => {
  await app.open(`#/watch?${ALL}&step=1000`);
  await expectPlaces(app, ["1st", "1st", "3rd", ""]);
  await expectAccessible(app);
});
