// The update from the release comes through the service worker, while a tab on that plays on.

import { readdirSync } from "node:fs";
import { expect } from "../../support/app.js";
import { completion } from "../../support/completion.js";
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
} from "../../support/promises.js";
import { codeFolder, DIST } from "../../support/server.js";
import { installed, takeUpdate, versionOf } from "../../support/versions.js";

test.use({ serviceWorkers: "allow" });

const REPLACED = "#/puzzles?n=10&grade=easy";

/** Each key has a frozen sample, so a new one fails here until this test has written it. */
async function expectEveryKindOfSave(tab) {
  const samples = readdirSync(new URL("../../../src/store/samples/v1", import.meta.url));
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  expect(keys.sort()).toEqual(samples.map((file) => `eight-queens/${file.split(".")[0]}`).sort());
}

/** The last write wins, so a tab must have heard of the other's before it takes its turn. */
async function expectInStep(tabs) {
  const saves = (tab) => tab.page.evaluate(() => ({ ...localStorage }));
  await expect(async () => expect(await saves(tabs[0])).toEqual(await saves(tabs[1]))).toPass();
}

/** Two tabs on one board: each sees the other's move before it makes its own. */
async function playInTurn(link, tabs) {
  let labels = await (await tabs[0].open(link)).labels();
  await expectInStep(tabs);
  await tabs[1].open(link);
  for (const [turn, square] of completion(labels).entries()) {
    const tab = tabs[turn % 2];
    await expectBoard(tab, labels);
    await tab.click(square);
    await expect.poll(() => tab.labels()).not.toEqual(labels);
    labels = await tab.labels();
  }
  for (const tab of tabs) {
    await expectBoard(tab, labels);
    await expect(tab.status).toContainText("Solved");
  }
  return labels;
}

test("the update arrives while a tab plays on, and no save is lost", async ({ app, old, site }) => {
  test.slow();
  const boards = {};
  await setDay(old, TODAY);
  await (await old.open("#/puzzles?classic=nauck")).field("Show the timer").uncheck();
  boards["#/puzzles?classic=nauck"] = await win(await old.open("#/puzzles?classic=nauck"));
  boards["#/puzzles?n=9&grade=easy"] = await move(await old.open("#/puzzles?n=9&grade=easy"));
  const begun = await move(await old.open("#/play?n=5"));
  await installed(old);

  site.root = DIST;
  await app.open();
  await takeUpdate(app);
  // From here on, both versions can only come from the service worker.
  site.close();
  await app.reload();
  expect(await versionOf(app)).toBe(codeFolder());
  await expectBoard(app, begun);

  boards["#/play"] = await playInTurn("#/play", [old, app]);
  boards["#/daily"] = await playInTurn("#/daily", [old, app]);

  // Now each has a puzzle of its own, and both write to the same list of puzzles.
  const [graded, classic] = ["#/puzzles?n=6&grade=easy", "#/puzzles?classic=half-turn"];
  await app.open(classic);
  await app.expectCell("b5, given queen");
  await expectInStep([old, app]);
  await old.open(graded);
  for (const play of [move, move, win]) {
    for (const [tab, link] of [
      [app, classic],
      [old, graded],
    ]) {
      await expectInStep([old, app]);
      boards[link] = await play(tab);
    }
  }

  // What the release cannot hold survives all that it goes on writing.
  const newer = {};
  for (const link of [
    "#/puzzles?kind=regions&n=8",
    "#/puzzles?kind=regions&n=7",
    "#/archive?date=2026-03-02",
  ])
    newer[link] = await move(await app.open(link));
  await win(await app.open("#/daily?kind=regions"));
  await (await app.open("#/journey?level=6")).press("Got it");
  newer["#/journey?level=6"] = await move(app);
  await (await app.open("#/puzzles?classic=corner")).press("Pencil");
  newer["#/puzzles?classic=corner"] = await move(app);
  const unfinished = await move(await app.open(REPLACED));
  await app.press("New puzzle");
  await app.ready();
  await app.set("One-letter shortcuts", false);
  await move(await app.open("#/play?regions=AABBAABBCCDDCCDD"));
  const regional = await app.labels();
  await expectInStep([old, app]);
  await expectEveryKindOfSave(app);
  boards["#/puzzles?n=9&grade=easy"] = await move(await old.open("#/puzzles?n=9&grade=easy"));
  await old.open("#/play");
  await old.cross((await old.labels()).find((label) => label.includes("attacked")).split(",")[0]);
  boards["#/play"] = await old.labels();
  await expectBoard(app, boards["#/play"]);

  for (const tab of [old, app]) await expectNothingSetAside(tab);
  await app.reload();
  await expectBoards(app, newer);
  await (await app.open(REPLACED)).press("Back to the unfinished one");
  await expectBoard(app, unfinished);
  await expect(app.page.getByLabel("One-letter shortcuts")).not.toBeChecked();
  for (const tab of [old, app]) {
    await expectBoards(tab, boards);
    await expectRecords(tab, [tab === app ? 5 : 4, 0, 1]);
    await expectCollection(tab, 5, "1 of 10,");
    await expectCollection(tab, 6, "1 of 4,");
    await expectCollection(tab, 7, "1 of 40,");
    await expectCollection(tab, 8, "2 of 92,");
    await expectNothingSetAside(tab);
  }
  expect(await versionOf(old)).not.toBe(codeFolder());
  await app.open("#/play");
  await app.press("Back to my game");
  await expectBoard(app, regional);
  await app.press("Back to my game");
  await expect.poll(() => app.squares("queen")).toHaveLength(5);
});
