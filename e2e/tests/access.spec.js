import axe from "axe-core";
import { floorColours } from "../support/floor.js";
import { expect, SOLUTION, test } from "../support/app.js";

const tab = (name) => (app) => app.page.getByRole("tab", { name }).click();
const pressing =
  (...names) =>
  (app) =>
    app.press(...names);

/** Every screen and dialog: a link, and what to do there. */
const VIEWS = [
  ["#/play?queens=a1,d4&given=g2&blocked=b4", pressing("Hint", "Hint")],
  ["#/play?n=12", pressing("Solve", "Pause")],
  [`#/play?queens=${SOLUTION}`, pressing("Share")],
  ["#/play?n=99", pressing()],
  ["#/make", async (app) => (await app.click("d4"), app.press("Paste a grid", "Load"))],
  [
    "#/make?regions=AAAAABBBBBCCCCCDDDDDEEEEE&title=Stripes",
    pressing("Make it unique", "Show the solution", "More"),
  ],
  ["#/watch?n=22&race=columns,rows,forward,fewest&step=20000", pressing("More")],
  ["#/play", pressing("Help")],
  [
    "#/play?n=5",
    async (app) => {
      await app.click("a1");
      await app.field("Board size").selectOption("6");
      await app.press("Earlier boards");
    },
  ],
  [
    "#/play?n=8",
    async (app) => (await app.press("Import"), app.field("Position").fill("[[1,3,0,2],[2,0,3,1]]")),
  ],
  ["#/watch?step=100", tab("Stack")],
  ["#/watch?n=6&order=fewest&goal=all&step=300", tab("Tree")],
  ["#/watch?goal=all&step=5000", tab("Solutions")],
  ["#/watch?order=rows&goal=all&lang=java&step=64", pressing("Next backtrack", "More")],
  ["#/watch?order=forward&step=6", pressing()],
  ["#/watch?n=4&step=43&panel=tree", pressing("Whole screen")],
  ["#/watch?n=4&quiz=2", (app) => app.click("a4", "b3")],
  ["#/watch?panel=compare", (app) => app.page.locator(".chart").waitFor()],
  ["#/local?step=1", pressing("More")],
  ["#/local?method=genetic&step=52", pressing()],
  ["#/local?method=anneal&step=9", tab("Settings")],
  [
    "#/local?method=sideways",
    async (app) => (await app.press("Run trials"), app.figure("Trials").waitFor()),
  ],
  ["#/local?n=1000000", pressing()],
  ["#/local?n=500", pressing("Solve", "One queen")],
  ["#/puzzles?n=8&grade=hard", pressing()],
  ["#/daily", (app) => app.win()],
  ["#/daily?kind=regions", pressing("Hint", "Hint", "Apply hint", "Pencil", "More")],
  ["#/puzzles?classic=corner", pressing("Show the solution")],
  ["#/journey?level=24", (app) => app.button("Skip").waitFor()],
  ["#/journey", pressing()],
  ["#/practice?technique=what-if", pressing("Hint", "Show me")],
  ["#/shared?n=6&beat=188", (app) => app.button("Start").waitFor()],
  ["#/shared?n=4&regions=AAABAABBCAAACDDD&beat=188", (app) => app.move()],
  ["#/puzzles?classic=nauck", async (app) => (await app.win(), app.press("Review", "Step back"))],
  ["#/puzzles?n=6&grade=easy", async (app) => (await app.win(), app.open("#/today"))],
  ["#/today", pressing("Export")],
  ["#/archive?date=2099-01-01", pressing()],
  ["#/solutions?n=6", pressing("Count", "Reveal all", "[1, 3, 5, 0, 2, 4]")],
  ["#/solutions?n=9", pressing("Count", "Reveal all")],
  ["#/solutions?n=26", pressing()],
];

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };
/** A small phone, a phone on its side, and a laptop at 200%. */
const CRAMPED = [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
  { width: 640, height: 360 },
];
const SIZES = [LAPTOP, PHONE, ...CRAMPED];

/** A theme changes only colours, so at each size one theme gets all the rules and the other these. */
const COLOURS = { runOnly: ["color-contrast", "link-in-text-block"] };
const AUDITS = [
  [LAPTOP, "light", {}],
  [LAPTOP, "dark", COLOURS],
  [PHONE, "dark", {}],
  [PHONE, "light", COLOURS],
];

/** Runs in the page. */
async function audit(options) {
  // Halfway through a change of theme, the colours are those of neither.
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  const { violations, passes } = await window.axe.run({ ...options, resultTypes: ["violations"] });
  return {
    violations: violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
    passes: passes.map(({ id }) => id),
  };
}

for (const [index, [link, act]] of VIEWS.entries()) {
  test(`axe finds nothing and nothing runs off the side, at ${link}`, async ({ app, page }) => {
    // The views take turns in the size at which they are opened and worked.
    await page.setViewportSize(SIZES[index % SIZES.length]);
    await act(await app.open(link));
    await app.settle();
    await expect(page.locator(".busy")).toHaveCount(0);

    for (const size of CRAMPED) {
      await page.setViewportSize(size);
      await app.settle();
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }

    await page.evaluate(axe.source);
    for (const [size, colorScheme, options] of AUDITS) {
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      await app.settle();
      const { violations, passes } = await page.evaluate(audit, options);
      expect.soft(violations, `${colorScheme}, ${size.width} px`).toEqual([]);
      // On a phone, axe cannot tell what is behind the text of a dialog.
      if (size === LAPTOP) expect(passes).toContain("color-contrast");
    }
  });
}

for (const viewport of [PHONE, LAPTOP]) {
  test(`the board and the main controls fit ${viewport.width}×${viewport.height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const [link, parts] of [
      ["#/play?n=26", ".tabs, .heading, .board, .tray, .message, .tools, .today"],
      ["#/puzzles?n=12&grade=hard", ".heading, .board, .tray, .message, .tools"],
      [
        "#/watch?order=fewest&step=99&panel=code",
        `.tabs, .narration, .board, .figures, .deck, ${viewport === PHONE ? "[role=tablist]" : "mark"}`,
      ],
      ["#/local?method=anneal&step=300", "nav, .narration, .board, .figures, .deck, .costs, mark"],
    ]) {
      await page.goto("about:blank");
      await app.open(link);
      for (const selector of parts.split(", ")) {
        const matches = page.locator(selector);
        await expect(matches, `${selector} at ${link}`).not.toHaveCount(0);
        for (const part of await matches.all()) await expect(part).toBeInViewport({ ratio: 0.97 });
      }
    }
  });
}

test("with reduced motion nothing on the board moves", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(`#/play?queens=${SOLUTION.slice(1)}`);
  await app.click("a8");
  await app.expectCell("a8, queen");
  const durations = () => document.getAnimations().map((each) => each.effect.getTiming().duration);
  expect((await page.evaluate(durations)).filter(Boolean)).toEqual([]);
});

test("in forced colours the board keeps its own", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("#/play?queens=b4");
  expect((await floorColours(page)).d4).toEqual([63, 72, 134]);
  await expect(page.locator(".piece")).toHaveCSS("fill", "rgb(248, 200, 80)");
});
