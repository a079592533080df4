import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../support/chromium.js";
import { firstLoadBytes, freePort } from "../support/server.js";
import { median, report } from "./report.js";

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Milliseconds from a cold navigation until the board takes moves. */
async function firstMove(browser, url) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.waitForFunction(
    () => document.querySelector("[role=gridcell]") && performance.now(),
  );
  return time.jsonValue().finally(() => page.close());
}

export async function load({ browser, site }) {
  report("all that the first move needs, gzipped", firstLoadBytes() / 1000, "KB", "180 KB");
  const times = [];
  while (times.length < 5) times.push(await firstMove(browser, site.url));
  report("first possible move on slow 4G, median of 5", median(times), "ms", "2,000 ms");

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
