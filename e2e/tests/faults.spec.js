// On every screen, a fault gives a message or a retry and never a wrong answer, and loses nothing.

import { expect, test } from "../support/app.js";
import { SCREENS } from "../support/screens.js";
import { codeFolder } from "../support/server.js";
import { deployNext, installed, NEXT, takeUpdate, versionOf } from "../support/versions.js";

test.use({ expectedErrors: /Failed to load resource|broken/ });

const script = (body) => (response) =>
  response.writeHead(200, { "Content-Type": "text/javascript" }).end(body);

const WORKER_FAULTS = {
  "never starts": (response) => response.writeHead(404).end(),
  dies: script("onmessage = () => { postMessage('started'); throw Error('broken') }"),
};

function breakWorkers(site, fault) {
  site.intercept = (file, response) => file.endsWith("/worker.js") && fault(response);
}

/** Loads the page afresh, so that it has no worker yet. */
async function load(app, link) {
  await app.page.goto("about:blank");
  await app.page.goto(app.url + link);
}

/** Runs in the page, and leaves no room for one more character. */
function fillStorage() {
  // The keys take room too, so the last few characters go onto a key that is already there.
  localStorage.filler = "";
  for (let step = 2 ** 23; step >= 1; step /= 2) {
    const key = step > 4096 ? `filler-${step}` : "filler";
    try {
      localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(step));
    } catch {
      // Half as much may fit.
    }
  }
}

function freeStorage() {
  for (const key of Object.keys(localStorage))
    if (key.startsWith("filler")) localStorage.removeItem(key);
}

async function expectOneFailure(app) {
  await expect(app.alert).toHaveText([/The solver .*could not load/]);
  await expect(app.page.getByText(/still searching|is loading|Making a puzzle/)).toHaveCount(0);
}

/** Makes a move in the game that goes with a screen, and returns the board. */
async function begin(app, { prepare, game }) {
  await prepare(app);
  return (await app.open(game)).move();
}

async function expectGame(app, { game }, labels) {
  await load(app, game);
  await app.expectLabels(labels);
}

function brokenWorker(screen, [what, fault]) {
  test(`a worker that ${what} gives one alert, and a retry the answer`, async ({ app, site }) => {
    const labels = await begin(app, screen);
    breakWorkers(site, fault);
    await load(app, screen.link);
    await screen.ask(app);
    await expectOneFailure(app);
    site.intercept = undefined;
    await app.press(screen.retry);
    await screen.answered(app);
    await expect(app.alert).toHaveCount(0);
    await expectGame(app, screen, labels);
  });
}

function fullStorage(screen) {
  test("storage that fills gives a warning until saving works again", async ({ app, page }) => {
    await begin(app, screen);
    await page.evaluate(fillStorage);
    await app.move();
    await expect(app.alert).toHaveText([/cannot save/]);
    await screen.ask(await app.open(screen.link));
    await screen.answered(app);
    await expect(app.alert).toHaveText([/cannot save/]);
    await page.evaluate(freeStorage);
    const labels = await begin(app, screen);
    await expect(app.alert).toHaveCount(0);
    await expectGame(app, screen, labels);
  });
}

function replacedCode(screen) {
  test("code that a new version has replaced asks for a reload", async ({ app, site }, info) => {
    const labels = await begin(app, screen);
    breakWorkers(site, WORKER_FAULTS["never starts"]);
    await load(app, screen.game);
    await app.ready();
    deployNext(site, info.outputPath("next"));
    site.intercept = undefined;
    await app.page.goto(app.url + screen.link);
    // The classroom and the extras are gone too, so on their screens there is nothing to ask.
    if (!screen.link.match(/#\/(watch|local|check|review|practice|make|solutions)/))
      await screen.ask(app);
    await expect(app.alert).toHaveText([/reload/]);
    await app.reload();
    await screen.ask(app);
    await screen.answered(app);
    await expectGame(app, screen, labels);
  });
}

function newVersion(screen) {
  test.describe("with the service worker,", () => {
    test.use({ serviceWorkers: "allow" });

    test("a new version leaves the tab whole", async ({ app, secondTab, site }, info) => {
      await begin(app, screen);
      await installed(app);
      deployNext(site, info.outputPath("next"));
      await takeUpdate(await secondTab.open("#/solutions?n=4"));
      await screen.ask(await app.open(screen.link));
      await screen.answered(app);
      const labels = await begin(app, screen);
      expect(await versionOf(app)).toBe(codeFolder());
      await expectGame(app, screen, labels);
      expect(await versionOf(app)).toBe(NEXT);
    });
  });
}

// Each screen has its own way to retry, so each meets a broken worker. The other faults are handled
// by code that screens share, so they take turns. ALL_FAULTS=1 runs every fault on every screen.
for (const [index, screen] of SCREENS.entries()) {
  const inTurn = (faults) => (process.env.ALL_FAULTS ? faults : [faults[index % faults.length]]);
  test.describe(`on ${screen.name},`, () => {
    for (const fault of inTurn(Object.entries(WORKER_FAULTS))) brokenWorker(screen, fault);
    for (const declare of inTurn([fullStorage, replacedCode, newVersion])) declare(screen);
  });
}

for (const link of ["#/puzzles?n=8", "#/daily?kind=regions", "#/journey?level=6"]) {
  test(`a puzzle that cannot be made at ${link} is made by Retry`, async ({ app, site }) => {
    breakWorkers(site, WORKER_FAULTS.dies);
    await load(app, link);
    await expectOneFailure(app);
    site.intercept = undefined;
    await app.press("Retry");
    await app.ready();
    if (link.includes("journey")) await app.press("Skip");
    await app.win();
  });
}

test("a solver that has yet to arrive is loading, and is given up on in the end", async ({
  app,
  page,
  site,
}) => {
  await page.clock.install();
  site.intercept = (file) => file.endsWith("solver_bg.wasm");
  await app.open();
  await app.press("Hint");
  await expect(app.status).toContainText("The solver is loading");
  await page.clock.fastForward("00:20");
  await expectOneFailure(app);
  site.intercept = undefined;
  await app.press("Retry");
  await expect(app.status).toContainText("can still be finished");
});

for (const [chance, takeChance] of Object.entries({
  async "another save"(app) {
    await app.open("#/daily");
    await expect(app.alert).toHaveCount(0);
  },
  "leaving the page": () => {},
})) {
  test(`a move that found storage full is saved by ${chance}`, async ({ app, page }) => {
    await app.open("#/play?queens=b4");
    await page.evaluate(fillStorage);
    await app.click("d5");
    await expect(app.alert).toContainText("cannot save");
    await page.evaluate(freeStorage);
    await takeChance(app);
    await load(app, "#/play");
    await app.expectQueens("b4", "d5");
  });
}

test("a warning that was dismissed comes back when storage fills a second time", async ({
  app,
  page,
}) => {
  await app.open("#/play?queens=b4");
  for (let times = 0; times < 2; times++) {
    await page.evaluate(fillStorage);
    await app.move();
    await app.press("Dismiss");
    await page.evaluate(freeStorage);
    await app.move();
    await expect(app.alert).toHaveCount(0);
  }
});
