// What was played on the release opens whole.

import { expect, SOLUTION } from "../../support/app.js";
import {
  expectBoard,
  expectBoards,
  expectCollection,
  expectNothingSetAside,
  expectRecords,
  move,
  setDay,
  test,
  TODAY,
  win,
  YESTERDAY,
} from "../../support/promises.js";
import { DIST } from "../../support/server.js";

async function update(old, site) {
  // Leaving, as a player does, lets the page save its timer.
  await old.page.goto("about:blank");
  await old.page.close();
  site.root = DIST;
}

test.afterEach(({ app }) => expectNothingSetAside(app));

test("free play, with its crosses and all that can be undone or redone", async ({
  app,
  old,
  site,
}) => {
  const history = [await (await old.open()).labels()];
  for (const play of [
    () => old.click("a1"),
    () => old.press("Clear"),
    () => old.open("#/play?n=6&queens=b4&given=a2&blocked=c3"),
    () => old.cross("f1"),
    () => old.click("d5"),
    () => old.click("b4"),
    () => old.cross("e1"),
  ]) {
    await play();
    history.push(await old.labels());
  }
  await old.press("Undo", "Undo");
  await update(old, site);

  await expectBoard(await app.open(), history.at(-3));
  for (const labels of history.slice(-2)) {
    await app.press("Redo");
    await expectBoard(app, labels);
  }
  for (const labels of history.toReversed().slice(1)) {
    await app.press("Undo");
    await expectBoard(app, labels);
  }
});

test("graded puzzles, a classic and dailies", async ({ app, old, site }) => {
  const boards = {};
  async function begin(link) {
    await move(await old.open(link));
    const safe = (await old.labels()).find((label) => label.endsWith(", safe"));
    await old.cross(safe.split(",")[0]);
    return old.labels();
  }
  await setDay(old, YESTERDAY);
  boards[`#/daily?date=${YESTERDAY}`] = await begin("#/daily");
  await setDay(old, TODAY);
  for (const link of [
    "#/daily",
    "#/puzzles?n=8&grade=hard",
    "#/puzzles?classic=nauck",
    "#/puzzles?n=8&grade=easy",
  ]) {
    boards[link] = await begin(link);
  }
  const last = await old.labels();
  await update(old, site);

  await expectBoards(app, { "#/puzzles": last, ...boards });
});

test("a puzzle's time, and that it had help", async ({ app, old, site }) => {
  await old.page.clock.install();
  await old.open("#/puzzles?classic=nauck");
  await old.page.clock.fastForward("20:00");
  await old.press("Hint");
  const labels = await move(old);
  await update(old, site);

  await expectBoards(app, { "#/puzzles?classic=nauck": labels });
  await expect(app.page.getByRole("timer")).toHaveText(/^2\d:\d\d$/);
  await win(app);
  await expectRecords(app, [1, 1, 0]);
});

test("the records and the collection", async ({ app, old, site }) => {
  const boards = {};
  await setDay(old, TODAY);
  boards["#/daily"] = await win(await old.open("#/daily"));
  await old.open("#/puzzles?n=6&grade=easy");
  await old.press("Hint");
  boards["#/puzzles?n=6&grade=easy"] = await win(old);
  await old.open("#/play");
  await old.click(...SOLUTION);
  await update(old, site);

  await expectBoards(app, boards);
  await expectRecords(app, [2, 1, 1]);
  await expectCollection(app, 6, "1 of 4,");
  await expectCollection(app, 7, "1 of 40,");
  await expectCollection(app, 8, "1 of 92,");
});

test("the settings", async ({ app, old, site }) => {
  await old.open("#/play");
  await old.field("Show attacked").uncheck();
  await old.field("Insight").check();
  await old.open("#/puzzles?classic=nauck");
  await old.field("Show the timer").uncheck();
  await old.open("#/watch");
  await old.field("Speed").fill("8");
  const speed = await old.field("Speed").getAttribute("aria-valuetext");
  await update(old, site);

  await app.open("#/watch");
  await expect(app.field("Speed")).toHaveAttribute("aria-valuetext", speed);
  await app.open("#/puzzles?classic=nauck");
  await app.expectCell("b4, given queen");
  await expect(app.page.getByRole("timer")).toHaveCount(0);
  await app.open("#/play");
  await expect(app.page.getByLabel("Insight")).toBeChecked();
  await expect(app.page.getByLabel("Shade")).not.toBeChecked();
});
