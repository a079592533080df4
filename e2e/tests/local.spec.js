// Local search up to 26×26: the five methods, the start, links, and the trials.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";
import { choose, expectStep, show, step } from "../support/watch.js";

const BOOK = ["a4", "b3", "c2", "d5", "e4", "f3", "g2", "h3"];
const FROZEN_RUNS = JSON.parse(
  readFileSync(new URL("../../engine/tests/engine/local-runs.json", import.meta.url), "utf8"),
);

const running = (app) => app.page.locator("code mark");
const ending = (labels, end) => labels.filter((label) => label.endsWith(end));
const nameOf = (label) => label.split(",")[0];

/** Attacking pairs, counted through other queens. */
function cost(queens) {
  const points = queens.map((name) => [name.charCodeAt(0), Number(name.slice(1))]);
  const attacks = ([x, y], [u, v]) => y === v || Math.abs(x - u) === Math.abs(y - v);
  return points.flatMap((a, index) => points.slice(0, index).filter((b) => attacks(a, b))).length;
}

async function enter(app, label, value) {
  await app.field(label).fill(value);
  await app.field(label).press("Enter");
}

test("the book's board costs 17, and steepest ascent takes one of its eight best moves", async ({
  app,
  page,
}) => {
  await app.open("#/local?n=12&method=climb");
  await app.press("Book’s board");
  await app.expectQueens(...BOOK);
  await expect(app.figure("Attacking pairs")).toHaveText("17");
  const best = ending(await app.labels(), ", cost 12")
    .map(nameOf)
    .sort();
  expect(best).toEqual(["b6", "b8", "e1", "e7", "f6", "f8", "g1", "g7"]);
  await expect(app.status).toContainText("b6, b8, e1, e7, f6, f8, g1 and g7");
  await app.expectCell("d5, queen, in conflict with b3, e4, f3 and g2");
  await expect(page.locator(".scores text")).toHaveCount(56);
  await expect(page.locator(".scores text.best")).toHaveText(Array(8).fill("12"));

  await app.press("Step");
  await expect(app.status).toContainText("from 17 to 12");
  await expect(running(app)).toContainText("board = best");
  expect(best).toContain((await app.squares("queen")).find((queen) => !BOOK.includes(queen)));
  await app.click("a8");
  await expect(app.status).toContainText("drag a queen, or press Restart");
  await app.press("Step back");
  await app.expectQueens(...BOOK);
});

test("a climb says that it is stuck, and restarts get it further", async ({ app }) => {
  await app.open("#/local?n=8&method=climb&seed=1");
  await app.press("Skip to end");
  await expect(app.status).toContainText("Stuck at a local minimum");
  await expect(running(app)).toContainText("return None");
  const stuck = await step(app);
  await app.set("Random restarts", true);
  await app.press(...Array(stuck).fill("Step"));
  await expect(app.status).toContainText("A restart follows");
  await app.press("Step");
  await expect(app.figure("Restarts")).toHaveText("1");
  await app.press("Skip to end");
  await expect(app.status).toContainText("Solved");
  expect(cost(await app.squares("queen"))).toBe(0);
});

test("each method shows what it weighs", async ({ app, page }) => {
  await app.open("#/local?method=sideways&seed=1&step=6");
  await expect(app.status).toContainText(/plateau.* 2 of 100/);
  await expect(app.figure("Sideways, of 100")).toHaveText("2");

  await app.open("#/local?method=conflicts&seed=1&step=3");
  await expect(app.status).toContainText("Choose c6, who has 3 conflicts");
  const column = (await app.labels()).filter((label) => /\d conflicts?$/.test(label));
  expect(column.map((label) => label[0])).toEqual(Array(8).fill("c"));

  await app.open("#/local?method=anneal&seed=1&step=300");
  await expect(app.status).toContainText(/worse by 2.*0\.661.*4\.8%.*not taken/);
  await expect(app.figure("Temperature")).toHaveText((2 ** (-299 / 500)).toFixed(3));
  await expect(page.getByRole("img", { name: /^Cost over time.* 300 steps/ })).toBeVisible();

  await app.open("#/local?method=genetic&seed=1&step=52");
  await expect(app.status).toContainText(/Cross boards 16 and 20, cut after column g; d2 mutates/);
  await expect(page.getByRole("img", { name: /^Board \d+, fitness \d+$/ })).toHaveCount(20);
  await expect(page.locator(".boards > div.chosen")).toHaveCount(2);
  await page.getByRole("button", { name: /^Child 3,/ }).click();
  await expectStep(app, 43);
});

test("links give the runs that the native engine gives, and each says why it ended", async ({
  app,
}) => {
  expect(FROZEN_RUNS).not.toEqual([]);
  for (const [n, method, seed, settings, steps, queens] of FROZEN_RUNS) {
    const tuning = settings.map(([name, value]) => `&${name.toLowerCase()}=${value}`).join("");
    await app.open(`#/local?n=${n}&method=${method}&seed=${seed}${tuning}&step=999999`);
    await expectStep(app, steps);
    await app.expectQueens(...queens.split(","));
    const pairs = cost(queens.split(","));
    await expect(app.figure("Attacking pairs")).toHaveText(String(pairs));
    await expect(app.status).toContainText(pairs ? /Stuck|Frozen|Stopped at the limit/ : "Solved");
  }
});

test("the start is chosen by drag, press or key, and stays one queen a column", async ({
  app,
  page,
}) => {
  await app.open(`#/local?queens=${BOOK}`);
  await app.cell("a4").dragTo(app.cell("a8"));
  await app.click("b1");
  await app.cell("c7").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  const start = ["a8", "b1", "c7", ...BOOK.slice(3)];
  await app.expectQueens(...start);
  await expect(app.figure("Attacking pairs")).toHaveText(String(cost(start)));

  await app.cell("a8").dragTo(app.cell("b8"));
  await expect(app.status).toContainText("Each column keeps exactly one queen");
  await choose(app, "Method", "anneal");
  await expect(app.status).toContainText("The start costs");
  await app.reload();
  await app.expectQueens(...start);
  await app.press("New start");
  await expect(page).toHaveURL(/method=anneal&seed=2&step=0$/);
});

test("settings change the run, and one out of range changes nothing", async ({ app, page }) => {
  await app.open("#/local?method=genetic&panel=settings&step=5");
  for (const wrong of ["101", "2.5", ""]) {
    await enter(app, "Population size", wrong);
    await expect(app.alert).toHaveText("Population size must be a whole number from 2 to 100.");
  }
  await expectStep(app, 5);
  await enter(app, "Population size", " 6 ");
  await enter(app, "Mutation rate", "0");
  await expect(app.alert).toHaveCount(0);
  await expect(page).toHaveURL(/population=6&mutation=0&panel=settings&step=0/);
  await show(app, "Population");
  await expect(page.getByRole("img", { name: /^Board / })).toHaveCount(6);

  await app.open("#/local?method=anneal&panel=settings");
  await enter(app, "Starting temperature", "4");
  await enter(app, "Halving time", "1");
  await choose(app, "Method", "climb");
  await app.reload();
  await choose(app, "Method", "anneal");
  await app.press("Skip to end");
  await expect(app.status).toContainText("Frozen after 8 steps");
});

test("a link that cannot be run names its cause", async ({ app }) => {
  for (const [query, cause] of [
    ["n=3", "3×3 has no solution"],
    ["n=4&queens=a1,a2,c3,d4", "one queen in each column"],
    ["method=genetic&population=0", "from 2 to 100"],
  ]) {
    await app.open(`#/local?${query}`);
    await expect(app.alert).toContainText(cause);
    await expect(app.field("Board size")).toHaveValue("8");
  }
});

test("it plays, scrubs and keeps its place among the modes", async ({ app, page }) => {
  await app.open("#/watch?step=40");
  await app.follow("Local search");
  await choose(app, "Method", "anneal");
  await app.press("Play");
  await expect.poll(() => step(app)).toBeGreaterThan(12);
  await app.press("Pause");
  await app.field("Timeline").fill("10");
  await page.keyboard.press("ArrowRight");
  await expectStep(app, 11);
  const labels = await app.labels();

  await app.follow("Backtracking");
  await expectStep(app, 40);
  await app.follow("Local search");
  await expectStep(app, 11);
  await app.follow("Play");
  await app.follow("Watch");
  await expectStep(app, 11);
  expect(await app.labels()).toEqual(labels);
  await choose(app, "Board size", "1000000");
  await expect(app.button("Solve")).toBeVisible();
  await page.goBack();
  await expectStep(app, 11);
});

test("trials stand beside the book's figures, and download as CSV", async ({ app, page }) => {
  await app.open("#/local?method=sideways&seed=7");
  await app.press("Run trials");
  await expect(app.figure("Trials")).toHaveText("1,000", { timeout: 30_000 });
  const solved = Number(await app.figure("Trials solved").innerText());
  expect(Math.abs(solved - 940)).toBeLessThan(30);
  await expect(page.getByRole("row", { name: /published/ })).toHaveText(/94%\s*21\s*64/);

  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  const [head, ...rows] = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(head).toBe("method,n,settings,seed,solved,ending,steps,attacking_pairs,link");
  const trials = rows.map((row) => row.split(","));
  expect(trials.map((trial) => Number(trial[3]))).toEqual(trials.map((_, index) => 7 + index));
  expect(trials.filter((trial) => trial[4] === "1")).toHaveLength(solved);
  await page.goto(trials[500][8]);
  await expect(page).toHaveURL(`${app.url}#/local?n=8&method=sideways&seed=507&step=0`);
  await app.press("Skip to end");
  await expectStep(app, trials[500][6]);
});

test("all five can be compared, and cancelled", async ({ app, page }) => {
  await app.open("#/local?n=26&panel=trials");
  await app.press("Compare all five");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(page.getByRole("tabpanel")).toContainText("cancelled");
  await expect(app.button("Run trials")).toBeFocused();

  await choose(app, "Board size", "5");
  await app.press("Compare all five");
  await show(app, "Code");
  await show(app, "Trials");
  await expect(app.figure("Trials")).toHaveText("5,000", { timeout: 30_000 });
  await expect(page.getByRole("rowheader")).toHaveCount(5);
});

test("trials say that they leave out a start made by hand, and outlast a visit", async ({
  app,
  page,
}) => {
  await app.open(`#/local?queens=${BOOK}&panel=trials`);
  await app.press("Run trials");
  await expect(app.figure("Trials")).toHaveText("1,000", { timeout: 30_000 });
  await expect(page.getByRole("tabpanel")).toContainText("leave out the start that you have made");
  const solved = await app.figure("Trials solved").innerText();
  await app.follow("Play");
  await app.follow("Watch");
  await expect(app.figure("Trials solved")).toHaveText(solved);
  await app.open("#/local?method=sideways&panel=trials");
  await expect(page.getByRole("tabpanel")).toHaveText(/How often does it work.*seed\s1\.$/);
});
