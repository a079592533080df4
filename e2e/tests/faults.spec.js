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
  let filler = "";
  for (let step = 2 ** 23; step >= 1; step /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(step));
      filler += "x".repeat(step);
    } catch {
      // Half as much may fit.
    }
  }
}

const freeStorage = () => localStorage.removeItem("filler");

async function expectOneFailure(app) {
  await expect(app.alert).toHaveText([/The solver .*could not load/]);
  await expect(app.page.getByText(/still searching|is loading|Making a puzzle/)).toHaveCount(0);
}

for (const { name, link, game, ask, retry, answered } of SCREENS) {
  test.describe(`on ${name},`, () => {
    const begin = async (app) => (await app.open(game)).move();
    async function expectGame(app, labels) {
      await load(app, game);
      await app.expectLabels(labels);
    }

    for (const [what, fault] of Object.entries(WORKER_FAULTS)) {
      test(`a worker that ${what} gives one alert, and a retry the answer`, async ({
        app,
        site,
      }) => {
        const labels = await begin(app);
        breakWorkers(site, fault);
        await load(app, link);
        await ask(app);
        await expectOneFailure(app);
        site.intercept = undefined;
        await app.press(retry);
        await answered(app);
        await expect(app.alert).toHaveCount(0);
        await expectGame(app, labels);
      });
    }

    test("storage that fills gives a warning until saving works again", async ({ app, page }) => {
      await begin(app);
      await page.evaluate(fillStorage);
      await app.move();
      await expect(app.alert).toHaveText([/cannot save/]);
      await ask(await app.open(link));
      await answered(app);
      await expect(app.alert).toHaveText([/cannot save/]);
      await page.evaluate(freeStorage);
      const labels = await begin(app);
      await expect(app.alert).toHaveCount(0);
      await expectGame(app, labels);
    });

    test("code that a new version has replaced asks for a reload", async ({ app, site }, info) => {
      const labels = await begin(app);
      breakWorkers(site, WORKER_FAULTS["never starts"]);
      await load(app, game);
      await app.ready();
      deployNext(site, info.outputPath("next"));
      site.intercept = undefined;
      await app.page.goto(app.url + link);
      // The annex is gone too, so on its screens there is nothing to ask.
      if (!app.page.url().match(/#\/(watch|local|check)/)) await ask(app);
      await expect(app.alert).toHaveText([/reload/]);
      await app.reload();
      await ask(app);
      await answered(app);
      await expectGame(app, labels);
    });

    test.describe("with the service worker,", () => {
      test.use({ serviceWorkers: "allow" });

      test("a new version leaves the tab whole", async ({ app, secondTab, site }, info) => {
        await begin(app);
        await installed(app);
        deployNext(site, info.outputPath("next"));
        await takeUpdate(await secondTab.open("#/solutions?n=4"));
        await ask(await app.open(link));
        await answered(app);
        const labels = await begin(app);
        expect(await versionOf(app)).toBe(codeFolder());
        await expectGame(app, labels);
        expect(await versionOf(app)).toBe(NEXT);
      });
    });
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
    if (link.includes("journey")) await app.press("Got it");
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
