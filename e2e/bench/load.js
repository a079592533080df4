import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../support/chromium.js";
import { freePort, serve } from "../support/server.js";
import { median, report } from "./report.js";

const RUNS = 5;
const SLOW_4G = { latencyMs: 150, bytesPerMs: 200 };

/** Each screen's link, and what is on the page once it can be used. */
const SCREENS = [
  ["Play", "", "[role=gridcell]"],
  ["the daily", "#/daily?kind=regions", "[role=gridcell][aria-label*=region]"],
  ["Watch", "#/watch", "[role=gridcell]"],
];

/** Runs in the page. It notes the first frame that has each of the elements. */
function noteArrivals(selectors) {
  const times = selectors.map(() => undefined);
  (function look() {
    selectors.forEach(
      (it, index) => (times[index] ??= document.querySelector(it) && performance.now()),
    );
    if (times.at(-1)) window.arrivals = times;
    else requestAnimationFrame(look);
  })();
}

/** Milliseconds from a navigation until the still takes a tap, and until the screen can be used. */
async function visit(context, url, usable) {
  const page = await context.newPage();
  await page.addInitScript(noteArrivals, ["#still.playable", usable]);
  await page.goto(url, { waitUntil: "commit" });
  const times = await (await page.waitForFunction(() => window.arrivals)).jsonValue();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return times;
}

/** The server is what is slow, so that the service worker's requests are too. */
async function visits(browser, link, usable) {
  const [site, context] = [await serve({ gzip: true, link: SLOW_4G }), await browser.newContext()];
  const [tap, cold] = await visit(context, site.url + link, usable);
  const [, repeat] = await visit(context, site.url + link, usable);
  await context.close();
  site.close();
  return { tap, cold, repeat };
}

async function audit(url, flags) {
  const port = await freePort();
  const browser = await chromium.launch({
    ...launchOptions,
    args: [`--remote-debugging-port=${port}`],
  });
  return (await lighthouse(url, { port, ...flags }).finally(() => browser.close())).lhr;
}

export async function load({ browser }) {
  for (const [name, link, usable] of SCREENS) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await visits(browser, link, usable));
    const usual = (figure) => median(runs.map((run) => run[figure]));
    if (!link) report("a first queen can stand, on slow 4G", usual("tap"), "ms", "800 ms");
    report(`${name} on slow 4G, cold, median of ${RUNS}`, usual("cold"), "ms", "2,800 ms");
    report("the same on a repeat visit", usual("repeat"), "ms", "500 ms");
  }
}

export async function audits({ site }) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(site.url));
  for (const { id, title } of Object.values(runs[0].categories)) {
    const scores = runs.map(({ categories }) => categories[id].score * 100);
    report(`Lighthouse, mobile: ${title}, lowest of ${RUNS}`, Math.min(...scores), "points", "95");
  }
  // By default Lighthouse loads at full speed, and then estimates what a slow phone would have seen.
  const slowed = [];
  while (slowed.length < RUNS)
    slowed.push(
      await audit(site.url, { throttlingMethod: "devtools", onlyCategories: ["performance"] }),
    );
  const score = (run) => run.categories.performance.score * 100;
  report("performance, highest", Math.max(...runs.map(score)), "points");
  report(
    `performance when really slowed, lowest of ${RUNS}`,
    Math.min(...slowed.map(score)),
    "points",
    "95",
  );
  report("  highest", Math.max(...slowed.map(score)), "points");
  report(
    "its rating of this processor, median",
    median(runs.map((run) => run.environment.benchmarkIndex)),
    "points",
  );
  const shifts = runs.map((run) => run.audits["cumulative-layout-shift"].numericValue * 1000);
  report("layout shift × 1,000, highest", Math.max(...shifts), "", "0");
}
