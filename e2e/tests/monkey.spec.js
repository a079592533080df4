import { App, expect, test } from "../support/app.js";
import { seeded } from "../support/boards.js";
import { SCREENS } from "../support/screens.js";

const KEYS = [
  "h",
  "a",
  "s",
  "u",
  "r",
  "x",
  "b",
  "e",
  "t",
  "]",
  " ",
  "Enter",
  "Escape",
  "ArrowRight",
  "ArrowDown",
];
const TEXTS = ["b4 d5", "[1,3,0,2]", ".Q\n..", "z26", "♛♛", "8/8", "5", "4000"];

/** One action of a user's, chosen by three random numbers. Runs in the page. */
async function act({ rolls: [kind, which, what], keys, texts }) {
  const pick = (list, roll) => list[roll % list.length];
  const scope = document.querySelector("dialog[open]") ?? document;
  const selectors = [
    "[role=gridcell]",
    "[role=gridcell]",
    "button",
    "button",
    "button",
    "input, select, textarea",
    "a[href^='#']",
    null,
  ];
  const selector = pick(selectors, kind);
  const target = selector && pick([...scope.querySelectorAll(selector)], which);
  if (!target) {
    const key = pick(keys, what);
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
    );
  } else if (target.matches("select, textarea, [type=range]")) {
    target.value = target.options
      ? pick(target.options, what).value
      : target.max
        ? what % (+target.max + 1)
        : pick(texts, what);
    for (const type of ["input", "change"])
      target.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    target.focus();
    target.click();
  }
  await new Promise((done) => setTimeout(done, what % 20));
}

const actAtRandom = (tab, random) =>
  tab.page.evaluate(act, {
    rolls: [random(1e6), random(1e6), random(1e6)],
    keys: KEYS,
    texts: TEXTS,
  });

/** What a tab holds in memory, as its screens show it. Only the first `open` loads the page. */
async function holdings(tab) {
  await tab.open("#/play");
  await expect(tab.page.getByRole("heading", { level: 1 })).toHaveText("Eight Queens");
  await expect(tab.alert).toHaveCount(0);
  const board = await tab.labels();
  const history = [await tab.button("Undo").isEnabled(), await tab.button("Redo").isEnabled()];
  await tab.open("#/today");
  const wins = await tab.figure("Puzzles solved").innerText();
  const unfinished = await tab.page.locator(".unfinished li").allInnerTexts();
  return { board, history, wins, unfinished };
}

for (const [seed, { name, link, prepare }] of SCREENS.entries()) {
  test(`random actions in two tabs on ${name} leave one sound game`, async ({ app, secondTab }) => {
    const [random, tabs] = [seeded(seed + 1), [app, secondTab]];
    for (const { page } of tabs) await page.emulateMedia({ reducedMotion: "reduce" });
    await prepare(app);
    // Links lead away, so both tabs are brought back now and then.
    for (let round = 0; round < 5; round++) {
      for (const tab of tabs) await tab.open(link);
      for (let done = 0; done < 20; done++) await actAtRandom(tabs[random(2)], random);
    }
    // Leaving its screen ends whatever a tab was doing, such as Solve.
    for (const tab of tabs) await tab.open("#/today");
    const newcomer = new App(await app.page.context().newPage(), app.url);
    const saved = await holdings(newcomer);
    for (const tab of tabs) expect(await holdings(tab)).toEqual(saved);
  });
}

test("a thousand random actions leave no error, stray worker or leak", async ({
  app,
  page,
  context,
}) => {
  test.setTimeout(300_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...parts) => {
      const wasm = await instantiate(...parts);
      window.memories.push(wasm.instance.exports.memory);
      return wasm;
    };
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  });
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  const random = seeded(8);

  /** Plays on every screen, comes back to an empty board, and weighs the page there. */
  async function play(actions) {
    for (const { link } of SCREENS) {
      await app.open(link);
      for (let done = 0; done < actions / SCREENS.length; done++) await actAtRandom(app, random);
    }
    await page.evaluate(() => (location.hash = "#/play?n=8"));
    await page.waitForTimeout(1000);
    await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const wasm = await page.evaluate(() =>
      window.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    );
    const attached = await page.evaluate(
      () => document.evaluate("count(//node())", document).numberValue,
    );
    return {
      wasm,
      attached,
      ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
    };
  }

  await app.open();
  const early = await play(300);
  const late = await play(700);
  await expect(page.locator(".fatal")).toHaveCount(0);
  expect(page.workers().length).toBeLessThanOrEqual(2);
  expect(late.JSEventListeners).toBeLessThanOrEqual(early.JSEventListeners + 10);
  expect(late.Nodes - late.attached).toBeLessThanOrEqual(early.Nodes - early.attached + 100);
  expect(late.JSHeapUsedSize).toBeLessThanOrEqual(early.JSHeapUsedSize + 1e6);
  expect(late.wasm).toBeGreaterThan(0);
  // WebAssembly memory never shrinks, so it shows the peak: at most one full timeline's worth.
  expect(late.wasm).toBeLessThanOrEqual(24e6);
});
