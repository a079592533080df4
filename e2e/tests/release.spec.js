// What worked with the release works now: its links, its saves, and a tab that still runs it.
// `old` is a tab on the release and `app` a tab on the current build.

import { test as base, expect, SOLUTION } from "../support/app.js";
import { completion } from "../support/completion.js";
import { ReleasedApp, releasedSite } from "../support/release.js";
import { codeFolder, DIST, serve } from "../support/server.js";

const TODAY = "2026-12-22";
const YESTERDAY = "2026-12-21";
const COUNTERS = ["Squares tested", "Queens placed", "Backtracks", "Solutions found"];
const RECORDS = ["Puzzles solved", "Assisted", "Daily streak"];

const test = base.extend({
  async old({ context, site }, use) {
    site.root = releasedSite();
    await use(new ReleasedApp(await context.newPage(), site.url));
  },
});

test.use({ timezoneId: "UTC" });

const setDay = (tab, day) => tab.page.clock.setFixedTime(new Date(`${day}T12:00:00Z`));

/** Every cell's label: the size, the queens, the blocked squares and the crosses. */
const board = (tab) =>
  tab.page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const expectBoard = (tab, labels) => expect.poll(() => board(tab)).toEqual(labels);

async function figures(tab, names) {
  const texts = await Promise.all(names.map((name) => tab.figure(name).textContent()));
  return texts.map((text) => parseInt(text.replaceAll(",", "")));
}
const expectFigures = (tab, names, values) =>
  expect.poll(() => figures(tab, names)).toEqual(values);

/** The release shows them under every puzzle. */
async function expectRecords(tab, values) {
  if (!(tab instanceof ReleasedApp)) await tab.open("#/today");
  await expectFigures(tab, RECORDS, values);
}

/** Places one queen of a solution, and returns the board. */
async function move(tab) {
  await tab.click(completion(await board(tab))[0]);
  return board(tab);
}

async function win(tab) {
  await tab.click(...completion(await board(tab)));
  await expect(tab.status).toContainText("Solved");
  return board(tab);
}

async function expectNothingSetAside(tab) {
  await expect(tab.alert).toHaveCount(0);
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes("/kept-"))).toEqual([]);
}

/** Checks that each link shows its board. */
async function expectBoards(tab, boards) {
  for (const [link, labels] of Object.entries(boards)) {
    await tab.open(link);
    await expectBoard(tab, labels);
  }
}

async function expectCollection(tab, n, found) {
  await tab.open(`#/solutions?n=${n}`);
  await expect(tab.page.getByText(found)).toBeVisible();
}

test.describe("a link opens what it opened in the release:", () => {
  // On an origin of its own, so that the current build cannot take the board from a save.
  const linkTest = base.extend({
    async old({ context }, use) {
      const site = await serve({ root: releasedSite() });
      await use(new ReleasedApp(await context.newPage(), site.url));
      site.close();
    },
  });
  linkTest.beforeEach(({ app }) => setDay(app, TODAY));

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
    linkTest(link || "none", async ({ app, old }) => {
      await expectBoard(await app.open(link), await board(await old.open(link)));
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
    linkTest(link, async ({ app, old }) => {
      await old.open(link);
      await app.open(link);
      await expect(app.field("Timeline")).toHaveValue(await old.field("Timeline").inputValue());
      await expectFigures(app, COUNTERS, await figures(old, COUNTERS));
      await expectBoard(app, await board(old));
    });
  }

  // With nothing saved these make a puzzle at random. The tests of saves follow them to a board.
  for (const link of ["#/puzzles", "#/puzzles?n=7", "#/puzzles?n=9&grade=hard"]) {
    linkTest(link, async ({ app, old }) => {
      const { length } = await board(await old.open(link));
      await app.open(link);
      await expect.poll(() => app.squares("blocked")).not.toEqual([]);
      expect(await board(app)).toHaveLength(length);
    });
  }

  for (const link of ["#/solutions", "#/solutions?n=6"]) {
    linkTest(link, async ({ app, old }) => {
      const totals = ["Solutions", "Families"];
      for (const tab of [old, app]) await (await tab.open(link)).press("Count");
      await expect(old.figure("Families")).toHaveText(/^[1-9]/);
      await expectFigures(app, totals, await figures(old, totals));
    });
  }

  linkTest("a daily that is not in progress", async ({ app, old }) => {
    const link = `#/daily?date=${YESTERDAY}`;
    await expectBoard(await app.open(link), await board(await old.open(link)));
  });

  linkTest("a position as one undo step, and a bad link as a message", async ({ app, old }) => {
    for (const tab of [old, app]) {
      await tab.open("#/play");
      await tab.click("a1");
      const before = await board(tab);
      await tab.open("#/play?n=4&queens=a2,b4");
      await expect.poll(() => board(tab)).toHaveLength(16);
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
});

test.describe("what was played on the release opens whole:", () => {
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
    const history = [await board(await old.open())];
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
      history.push(await board(old));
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
      const safe = (await board(old)).find((label) => label.endsWith(", safe"));
      await old.cross(safe.split(",")[0]);
      return board(old);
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
    const last = await board(old);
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
});

test.describe("through the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const versionOf = (tab) =>
    tab.page.evaluate(() => /code-\w+/.exec(document.querySelector("script").src)[0]);

  async function takeUpdate() {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting)
      await new Promise((done) => setTimeout(done, 50));
  }

  /** The last write wins, so a tab must have heard of the other's before it takes its turn. */
  async function expectInStep(tabs) {
    const saves = (tab) => tab.page.evaluate(() => ({ ...localStorage }));
    await expect(async () => expect(await saves(tabs[0])).toEqual(await saves(tabs[1]))).toPass();
  }

  /** Two tabs on one board: each sees the other's move before it makes its own. */
  async function playInTurn(link, tabs) {
    let labels = await board(await tabs[0].open(link));
    await expectInStep(tabs);
    await tabs[1].open(link);
    for (const [turn, square] of completion(labels).entries()) {
      const tab = tabs[turn % 2];
      await expectBoard(tab, labels);
      await tab.click(square);
      await expect.poll(() => board(tab)).not.toEqual(labels);
      labels = await board(tab);
    }
    for (const tab of tabs) {
      await expectBoard(tab, labels);
      await expect(tab.status).toContainText("Solved");
    }
    return labels;
  }

  test("the update arrives while a tab plays on, and no save is lost", async ({
    app,
    old,
    site,
  }) => {
    test.slow();
    const boards = {};
    await setDay(old, TODAY);
    boards["#/puzzles?classic=nauck"] = await win(await old.open("#/puzzles?classic=nauck"));
    boards["#/puzzles?n=9&grade=easy"] = await move(await old.open("#/puzzles?n=9&grade=easy"));
    const begun = await move(await old.open("#/play?n=5"));
    await old.page.waitForFunction(() => navigator.serviceWorker.controller);

    site.root = DIST;
    await app.open();
    await app.page.evaluate(takeUpdate);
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
    await move(await app.open("#/play?regions=AABBAABBCCDDCCDD"));
    const regional = await board(app);
    await expectInStep([old, app]);
    boards["#/puzzles?n=9&grade=easy"] = await move(await old.open("#/puzzles?n=9&grade=easy"));
    await old.open("#/play");
    await old.cross((await board(old)).find((label) => label.includes("attacked")).split(",")[0]);
    boards["#/play"] = await board(old);
    await expectBoard(app, boards["#/play"]);

    for (const tab of [old, app]) await expectNothingSetAside(tab);
    await app.reload();
    await expectBoards(app, newer);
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
  });
});
