// Measures the release build in Chromium, through the same controls that a player uses.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { check } from "./check.js";
import { practice, review } from "./coach.js";
import { counter } from "./counter.js";
import { frames } from "./frames.js";
import { large } from "./large.js";
import { audits, load } from "./load.js";
import { editor } from "./make.js";
import { hints, puzzles } from "./play.js";
import { press } from "./press.js";
import { installProbe } from "./probe.js";
import { watch } from "./watch.js";

const SUITES = {
  load,
  audits,
  press,
  frames,
  hints,
  puzzles,
  review,
  practice,
  editor,
  watch,
  check,
  counter,
  large,
};
const chosen = process.argv[2]?.split(",") ?? Object.keys(SUITES);

const site = await serve({ gzip: true });
const browser = await chromium.launch(launchOptions);

/** A fresh page with the probe, on a device that claims this many `cores`. */
async function open(fragment, cores) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(installProbe, cores);
  await page.goto(site.url + fragment);
  await page.getByRole("status").waitFor();
  await page.waitForTimeout(1500);
  return page;
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await SUITES[name]({ browser, site, open });
}
await browser.close();
site.close();
