/* global probe */

import { cpus } from "node:os";
import { readFileSync } from "node:fs";
import { median, report, reportLongTasks } from "./report.js";
import { inWorker, workerMegabytes } from "./workers.js";

const BASELINE = readFileSync(new URL("baseline.js", import.meta.url), "utf8");

/** The baseline runs in a worker too, warmed up as the counter's are. */
async function timeBaseline(browser, n, runs) {
  const program = `${BASELINE.replace("export ", "")}
    countSolutions(12);
    postMessage(Array.from({ length: ${runs} }, () => {
      const start = performance.now();
      return { total: countSolutions(${n}), time: performance.now() - start };
    }));`;
  return inWorker(browser, program);
}

function timeCount(page, runs) {
  return page.evaluate(async (runs) => {
    const results = [];
    const total = () => document.querySelector("dd")?.textContent.replaceAll(",", "");
    probe.longTasks.length = 0;
    while (results.length < runs) {
      const time = await probe.time(() => probe.button("Count").click(), total);
      results.push({ time, total: Number(total()) });
      await new Promise((done) => setTimeout(done, 200));
    }
    return results;
  }, runs);
}

export async function counter({ browser, open }) {
  for (const n of [14, 15, 16, 17]) {
    const baseline = await timeBaseline(browser, n, 3);
    const slow = median(baseline.map(({ time }) => time));
    report(`N = ${n}: baseline, median of 3`, slow, "ms");
    for (const cores of new Set([1, cpus().length])) {
      const page = await open(`#/solutions?n=${n}`, cores);
      const results = await timeCount(page, 7);
      if (results.some(({ total }) => total !== baseline[0].total))
        throw new Error("the totals differ");
      const time = median(results.map(({ time }) => time));
      report(`N = ${n}: press to total on ${cores} worker(s), median of 7`, time, "ms");
      report("  against the baseline", slow / time, "×", n === 16 && cores === 1 ? "40 ×" : "");
      await page.close();
    }
  }
  const page = await open("#/solutions?n=18");
  const [{ time, total }] = await timeCount(page, 1);
  report(`N = 18 on all cores, one run (${total.toLocaleString("en")})`, time, "ms");
  await reportLongTasks(page, "meanwhile");
  await page.close();
  await largest(await open("#/solutions?n=20"));
}

/** The batches come in a mixed order, so the first tenth of the count speaks for the whole. */
async function largest(page) {
  const start = performance.now();
  await page.evaluate(() => probe.button("Count").click());
  const isFarEnough = () => document.querySelector(".counter progress")?.position >= 0.1;
  await page.waitForFunction(isFarEnough, null, { polling: 100, timeout: 0 });
  report("N = 20 on all cores, ten times its first tenth", (performance.now() - start) / 100, "s");
  report("the largest worker's memory by then", await workerMegabytes(page), "MB", "64 MB");
  await page.close();
}
