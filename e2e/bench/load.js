import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../support/chromium.js";
import { firstLoadBytes, freePort, serve } from "../support/server.js";
import { median, report } from "./report.js";

const SLOW_4G = { latencyMs: 150, bytesPerMs: 200 };

/** Milliseconds from a navigation until the board takes moves. */
async function firstMove(context, url) {
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.waitForFunction(
    () => document.querySelector("[role=gridcell]") && performance.now(),
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return time.jsonValue().finally(() => page.close());
}

/** The server is what is slow, so that the service worker's requests are too. */
async function visits(browser) {
  const [site, context] = [await serve({ gzip: true, link: SLOW_4G }), await browser.newContext()];
  const times = [await firstMove(context, site.url), await firstMove(context, site.url)];
  await context.close();
  site.close();
  return times;
}

export async function load({ browser, site }) {
  report("all that the first move needs, gzipped", firstLoadBytes() / 1000, "KB", "400 KB");
  const runs = [];
  while (runs.length < 5) runs.push(await visits(browser));
  const [cold, repeat] = [0, 1].map((visit) => median(runs.map((times) => times[visit])));
  report("first possible move on slow 4G, cold, median of 5", cold, "ms", "2,500 ms");
  report("the same on a repeat visit", repeat, "ms", "500 ms");

  const port = await freePort();
  const audited = await chromium.launch({
    ...launchOptions,
    args: [`--remote-debugging-port=${port}`],
  });
  const { lhr } = await lighthouse(site.url, { port });
  for (const { title, score } of Object.values(lhr.categories))
    report(`Lighthouse, mobile: ${title}`, score * 100, "points", "95");
  report(
    "layout shift × 1,000",
    lhr.audits["cumulative-layout-shift"].numericValue * 1000,
    "",
    "0",
  );
  await audited.close();
}
