/* global probe */

import { seeded } from "../support/boards.js";
import { report, reportLongTasks } from "./report.js";

/** Plays flat out until the search ends or passes a step, and returns the milliseconds. */
async function flatOut(steps) {
  const timeline = document.querySelector("[aria-label=Timeline]");
  const ended = () => probe.button("Skip to end").ariaDisabled;
  probe.slide("Speed", 99);
  await probe.rest();
  probe.longTasks.length = 0;
  const time = await probe.time(
    () => probe.button("Play").click(),
    () => ended() || timeline.valueAsNumber >= steps,
  );
  probe.button("Pause")?.click();
  return time;
}

export async function watch({ open }) {
  let page = await open("#/watch?n=22&order=rows&panel=tree");
  const time = await page.evaluate(flatOut, Infinity);
  const tests = await page.locator(".figures dd").first().innerText();
  report(`22×22 by rows, flat out (${tests} tests)`, time, "ms", "5,000 ms");
  await reportLongTasks(page, "meanwhile");
  await page.close();

  page = await open("#/watch?n=22&race=columns,rows,forward,fewest");
  report(
    "the race of four on 22×22, flat out",
    await page.evaluate(flatOut, Infinity),
    "ms",
    "5,000 ms",
  );
  await reportLongTasks(page, "meanwhile");
  await page.close();

  page = await open("#/watch?n=16&order=rows&goal=all&panel=tree");
  await page.evaluate(flatOut, 1e8);
  const random = seeded(4);
  const seeks = await page.evaluate(
    async (steps) => {
      const times = [];
      for (const step of steps) {
        await probe.rest();
        times.push(
          await probe.time(
            () => probe.slide("Timeline", step),
            () => true,
          ),
        );
      }
      return times;
    },
    Array.from({ length: 200 }, () => random(1e8)),
  );
  report(
    "slowest of 200 seeks in 10⁸ steps, redrawing included",
    Math.max(...seeks),
    "ms",
    "50 ms",
  );
  await page.evaluate(flatOut, 1e9);
  report(
    "all of the page's WebAssembly memory at 10⁹ steps",
    await page.evaluate(() => probe.megabytes()),
    "MB",
    "16 MB",
  );
  await page.close();
}
