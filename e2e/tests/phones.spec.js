// What real phones and particular browsers do.

import { App, expect, test } from "../support/app.js";

const SAFARI = "AppleWebKit/605.1.15 Version/17.0 Safari/604.1";
const NAUCK = "#/puzzles?classic=nauck";

/** Counts the requests for lasting storage in `window.asked`. */
const countRequests = (page) =>
  page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });

for (const [device, tips] of [
  ["iPhone", 1],
  ["Macintosh", 0],
]) {
  test.describe(`in Safari on ${device}`, () => {
    test.use({ userAgent: `Mozilla/5.0 (${device}) ${SAFARI}` });

    test(`the first win asks for lasting storage, with ${tips} tip`, async ({ app, page }) => {
      await countRequests(page);
      for (const [classic, count] of [
        ["nauck", tips],
        ["corner", 0],
      ]) {
        await (await app.open(`#/puzzles?classic=${classic}`)).win();
        await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
        await expect(page.getByText(/first press Export.*home screen/)).toHaveCount(count);
      }
    });
  });
}

test.describe("in Safari", () => {
  test.use({ userAgent: `Mozilla/5.0 (iPhone) ${SAFARI}` });

  test("another site's frame says that saves may go, and offers a way out", async ({
    app,
    page,
    site,
  }) => {
    await page.setContent(`<iframe src="${site.url}${NAUCK}" width="400" height="700"></iframe>`);
    const link = page.frameLocator("iframe").getByRole("link", { name: "Open the game by itself" });
    const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
    await new App(opened, app.url).expectCell("b4, given queen");
    await expect(opened.getByText("another site")).toHaveCount(0);
  });
});

test.describe("in Firefox", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux) Gecko/20100101 Firefox/140.0" });

  test("the question about storage is explained before it comes", async ({ app, page }) => {
    await countRequests(page);
    await (await app.open(NAUCK)).win();
    await expect(page.getByText("persistent storage")).toBeVisible();
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await app.press("Keep my saves");
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
});

test("with no clipboard, Share result shows its text", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await (await app.open(NAUCK)).win();
  await app.press("Share result");
  await expect(page.getByRole("textbox", { name: "Share result" })).toHaveValue(/^Eight Queens/);
});

test("the theme can be chosen in either app, and holds from the first paint", async ({
  app,
  page,
}) => {
  const paper = { dark: "rgb(20, 22, 38)", light: "rgb(246, 244, 239)" };
  const expectTheme = (theme) =>
    expect(page.locator("body")).toHaveCSS("background-color", paper[theme]);
  const choose = async (theme) => (await app.reach(app.field("Theme"))).selectOption(theme);
  const floor = () => page.locator(".floor canvas").evaluate((canvas) => canvas.toDataURL());
  await app.open();
  const lightFloor = await floor();
  await choose("dark");
  await expectTheme("dark");
  await expect.poll(floor).not.toBe(lightFloor);

  await page.route("**/boot.js", (route) => route.fulfill({ contentType: "text/javascript" }), {
    times: 1,
  });
  await page.reload();
  await expectTheme("dark");
  await app.reload();
  await app.follow("Watch");
  await page.emulateMedia({ colorScheme: "dark" });
  await choose("light");
  await expectTheme("light");
  await choose("system");
  await expectTheme("dark");
});

test("a puzzle prints as its board and its rules, on white", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#/daily?kind=regions");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("color", "rgb(28, 32, 51)");
  expect(await page.locator("main").innerText()).toMatch(/One in each row[^\n]*$/);
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});

test.describe("under a finger", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  /** Two taps as iOS reports them, each with a `detail` of 1. They are one task, so no load parts them. */
  const doubleTap = (control) =>
    control.evaluate(async (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = {
        clientX: x + width / 2,
        clientY: y + height / 2,
        bubbles: true,
        cancelable: true,
      };
      const taps = [1, 2].map(() => [
        new PointerEvent("pointerdown", { ...at, isPrimary: true, pointerType: "touch" }),
        new MouseEvent("click", { ...at, detail: 1 }),
      ]);
      taps[0].forEach((event) => element.dispatchEvent(event));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      // Wherever the layout puts it, the second tap lands on what would do most harm.
      const show = [...document.querySelectorAll("button")].find(
        (it) => it.innerText === "Show it",
      );
      taps[1].forEach((event) =>
        (show ?? document.querySelector("[data-square]")).dispatchEvent(event),
      );
    });

  test("a double tap neither confirms a question nor makes a move", async ({ app, page }) => {
    await app.open(NAUCK);
    await doubleTap(await app.reach(app.button("Show the solution")));
    await expect(page.getByRole("dialog")).toBeVisible();
    await app.press("Keep trying");
    await app.open("#/play?queens=c3");
    await doubleTap(await app.reach(app.button("Clear")));
    await expect(app.status).toContainText("Cleared");
    await app.expectQueens();
  });

  test("the tabs and the tools keep clear of the home indicator", async ({ app, page }) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34 } });
    for (const [link, lowest] of [
      ["#/play", page.getByRole("link", { name: "Watch" })],
      [NAUCK, app.button("More")],
    ]) {
      await app.open(link);
      const { y, height } = await lowest.boundingBox();
      expect(y + height).toBeLessThanOrEqual(667 - 34);
    }
  });

  test("every button is 44 px each way, and no screen is too wide", async ({ app, page }) => {
    for (const link of [
      "#/play?n=12&queens=a1",
      NAUCK,
      "#/today",
      "#/archive",
      "#/solutions",
      "#/watch",
      "#/local",
      "#/check",
    ]) {
      await app.open(link);
      const small = await page
        .locator("button:visible, .button:visible")
        .evaluateAll((all) =>
          all
            .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map((it) => `${it.textContent} ${it.offsetWidth}×${it.offsetHeight}`),
        );
      expect.soft(small, link).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(375);
    }
  });

  /** Each brings about a state, and names the buttons to press next. */
  const STATES = {
    "a win": async (app) => {
      await (await app.open("#/daily")).followHints();
      return ["Share result"];
    },
    "a game that a link replaced": async (app) => {
      await app.open("#/play?queens=a1");
      await app.open("#/play?queens=b4,c5");
      return ["Back to my game", "More"];
    },
    "a lesson": async (app) => {
      await app.open("#/journey?level=1");
      return ["Next"];
    },
    "a hint in steps": async (app) => {
      await (await app.open("#/play?queens=a1,b8,c5,d2")).press("Hint", "Hint");
      return ["Then…", "Apply hint", "Hint"];
    },
    "the solver": async (app) => {
      await (await app.open("#/play")).press("Solve", "Pause");
      return ["Resume", "Stop"];
    },
    "the pencil": async (app) => {
      await (await app.open(NAUCK)).press("Pencil");
      await app.move();
      return ["Keep", "Wipe", "Undo"];
    },
  };

  /** Whether a part is whole and uncovered from its top to `depth` pixels down, or to its end. */
  const isInView = (part, depth) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const points = [y + 2, y + Math.min(height, depth) - 2];
    return points.every((at) => part.contains(document.elementFromPoint(x + width / 2, at)));
  };

  for (const [state, bringAbout] of Object.entries(STATES)) {
    test(`in ${state}, what comes next is in view at any height`, async ({ app, page }) => {
      const buttons = await bringAbout(app);
      for (const name of buttons) await app.button(name).click({ trial: true });
      for (const height of [553, 600, 640, 667, 700, 720, 750, 812, 844, 932]) {
        await page.setViewportSize({ width: height < 700 ? 375 : 390, height });
        await page.evaluate(() => scrollTo(0, 0));
        for (const name of buttons)
          expect
            .soft(await app.button(name).evaluate(isInView, 99), `${name} at ${height}`)
            .toBe(true);
        // A long hint may go on under the tools, after two lines of it.
        const depth = state.includes("hint") || state.includes("link") ? 40 : 999;
        const isRead = await page.locator(".message-detail").evaluate(isInView, depth);
        expect.soft(isRead, `the text at ${height}`).toBe(true);
      }
    });
  }
});

test("the best times fit a phone with large text", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await (await app.open("#/puzzles?kind=regions&n=7&grade=easy")).win();
  await app.open("#/today");
  await page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  await expect(page.getByRole("table")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
