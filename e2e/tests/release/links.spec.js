// A link opens what it opened in the release.

import { expect } from "../../support/app.js";
import {
  expectBoard,
  expectFigures,
  figures,
  setDay,
  test as promised,
  TODAY,
  YESTERDAY,
} from "../../support/promises.js";
import { ReleasedApp, releasedSite } from "../../support/release.js";
import { serve } from "../../support/server.js";

const COUNTERS = ["Squares tested", "Queens placed", "Backtracks", "Solutions found"];

// On an origin of its own, so that the current build cannot take the board from a save.
const test = promised.extend({
  async old({ context }, use) {
    const site = await serve({ root: releasedSite() });
    await use(new ReleasedApp(await context.newPage(), site.url));
    site.close();
  },
});
test.beforeEach(({ app }) => setDay(app, TODAY));

for (const link of [
  "",
  "#/play",
  "#/play?n=8&queens=b4,d5&given=a7&blocked=c3,e7",
  "#/play?queens=a1,d4,h8",
  "#/play?n=1",
  "#/play?n=26&queens=z26",
  "#/PLAY?N=5&Queens=A1,c2&unknown=1",
  "#/puzzles?classic=nauck",
  "#/puzzles?classic=corner",
  "#/puzzles?classic=half-turn",
  "#/puzzles?classic=diagonals",
  "#/puzzles?classic=Centre",
  "#/daily",
]) {
  test(link || "none", async ({ app, old }) => {
    await expectBoard(await app.open(link), await (await old.open(link)).labels());
    await expect(app.alert).toHaveCount(0);
  });
}

for (const link of [
  "#/watch",
  "#/watch?step=100",
  "#/watch?n=8&order=rows&goal=first&step=40",
  "#/watch?n=6&order=columns&goal=all&step=700",
  "#/watch?n=9&order=FEWEST&goal=All&step=300",
  "#/watch?n=8&queens=b4,d5&given=a7&blocked=c3,e7&order=rows&step=25",
  "#/watch?n=5&goal=all&step=999999",
]) {
  test(link, async ({ app, old }) => {
    await old.open(link);
    await app.open(link);
    await expect(app.field("Timeline")).toHaveValue(await old.field("Timeline").inputValue());
    await expectFigures(app, COUNTERS, await figures(old, COUNTERS));
    await expectBoard(app, await old.labels());
  });
}

// With nothing saved these make a puzzle at random. The tests of saves follow them to a board.
for (const link of ["#/puzzles", "#/puzzles?n=7", "#/puzzles?n=9&grade=hard"]) {
  test(link, async ({ app, old }) => {
    const { length } = await (await old.open(link)).labels();
    await app.open(link);
    await expect.poll(() => app.squares("blocked")).not.toEqual([]);
    expect(await app.labels()).toHaveLength(length);
  });
}

for (const link of ["#/solutions", "#/solutions?n=6"]) {
  test(link, async ({ app, old }) => {
    const totals = ["Solutions", "Families"];
    for (const tab of [old, app]) await (await tab.open(link)).press("Count");
    await expect(old.figure("Families")).toHaveText(/^[1-9]/);
    await expectFigures(app, totals, await figures(old, totals));
  });
}

test("a daily that is not in progress", async ({ app, old }) => {
  const link = `#/daily?date=${YESTERDAY}`;
  await expectBoard(await app.open(link), await (await old.open(link)).labels());
});

test("a position as one undo step, and a bad link as a message", async ({ app, old }) => {
  for (const tab of [old, app]) {
    await tab.open("#/play");
    await tab.click("a1");
    const before = await tab.labels();
    await tab.open("#/play?n=4&queens=a2,b4");
    await expect.poll(() => tab.labels()).toHaveLength(16);
    await tab.press("Undo");
    await expectBoard(tab, before);
    for (const link of ["#/play?n=27", "#/play?n=4&n=5"]) {
      await tab.page.goto("about:blank");
      await tab.open(link);
      await expect(tab.alert).toBeVisible();
      await expectBoard(tab, before);
    }
  }
});
