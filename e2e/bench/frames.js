/* global probe */
// Whatever moves on the board must hold 60 frames a second.

import { percentile, report, reportLongTasks } from "./report.js";

const RACE = "race=columns,rows,forward,fewest";

/** Each with its link, the key that sets it going, and any key before that. */
const RUNS = [
  ["Solve", "#/play?n=8", "s"],
  ["Watch, 60 steps a second", "#/watch?n=8&order=rows&speed=60", "k"],
  ["the race of four on 8×8, 1,000 checks a second", `#/watch?n=8&${RACE}&speed=1000`, "k"],
  ["the race of four on 22×22, 10,000 checks a second", `#/watch?n=22&${RACE}`, "k"],
  ["annealing, 30 steps a second", "#/local?n=8&method=anneal", "k"],
  ["the tree growing in its panel", "#/watch?n=8&goal=all&step=15000&speed=1000&panel=tree", "k"],
  [
    "the tree growing on the whole screen",
    "#/watch?n=8&goal=all&step=15000&speed=1000&panel=tree",
    "f",
    "k",
  ],
];

/** Runs in the page, and returns the milliseconds from frame to frame until nothing is left to pause. */
async function framesToTheEnd() {
  const times = [await new Promise(requestAnimationFrame)];
  probe.longTasks.length = 0;
  while (probe.button("Pause") && times.length < 600)
    times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

export async function frames({ open }) {
  for (const [name, link, ...keys] of RUNS) {
    const page = await open(link);
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForFunction(() => probe.button("Pause"));
    const gaps = await page.evaluate(framesToTheEnd);
    const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    report(`${name}: mean of ${gaps.length} frames`, mean, "ms", "17 ms");
    report("the same at the 95th percentile", percentile(gaps, 0.95), "ms");
    await reportLongTasks(page, "meanwhile");
    await page.close();
  }
}
