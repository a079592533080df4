/* global probe */

import { readFileSync } from "node:fs";
import { median, report, reportLongTasks } from "./report.js";
import { inWorker } from "./workers.js";

const BASELINE = readFileSync(new URL("large-baseline.js", import.meta.url), "utf8");
const SEEDS = [1, 2, 3, 4, 5, 6, 7];
const MILLION = 1_000_000;

const link = (n) => `#/local?n=${n}&method=conflicts&seed=1`;

/** In a worker of its own, and after a first run that warms it up. */
async function timeBaseline(browser, n) {
  const program = `${BASELINE.replace("export ", "")}
    solveLarge(${n}, 0);
    postMessage([${SEEDS}].map((seed) => {
      const start = performance.now();
      return { repairs: solveLarge(${n}, seed).repairs, time: performance.now() - start };
    }));`;
  return inWorker(browser, program);
}

async function timeSolves(page) {
  const results = [];
  await page.evaluate(() => (probe.longTasks.length = 0));
  for (const seed of SEEDS) {
    await page.getByLabel("Seed").fill(String(seed));
    await page.getByLabel("Seed").blur();
    await page.waitForTimeout(1000);
    const time = await page.evaluate(() =>
      probe.time(
        () => probe.button("Solve").click(),
        () => probe.status().textContent.includes("Solved"),
      ),
    );
    results.push({ time, repairs: Number(await page.locator("dd").last().innerText()) });
    await page.waitForTimeout(300);
  }
  return results;
}

/** Presses a button of the picture, and returns the milliseconds from frame to frame after it. */
async function flight(name) {
  probe.button(name).click();
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < 2500; frames++) await new Promise(requestAnimationFrame);
  return (performance.now() - start) / frames;
}

/** Runs in a worker: its memory never shrinks, so its size at the last reply is its peak. */
async function tellMemory() {
  const { memory } = await (await import("./solver.js")).default();
  const [post, channel] = [self.postMessage, new BroadcastChannel("memory")];
  self.postMessage = (reply) => {
    // A reply is copied out of the module, and again on its way to the page.
    channel.postMessage(memory.buffer.byteLength + 2 * reply.length);
    post(reply);
  };
}

/** All the WebAssembly memory of the page and the worker, the messages and the canvas. */
async function bytesAQueen(open, n) {
  const page = await open(link(n));
  await page.evaluate(() => {
    probe.channel = new BroadcastChannel("memory");
    probe.channel.onmessage = ({ data }) => (probe.worker = Math.max(probe.worker ?? 0, data));
  });
  for (const worker of page.workers()) await worker.evaluate(tellMemory);
  await page.getByRole("button", { name: "Solve" }).click();
  await page.getByRole("status").getByText("Solved").waitFor();
  await page.waitForTimeout(500);
  const bytes = await page.evaluate(
    () => probe.worker + probe.megabytes() * 1e6 + 4 * document.querySelector("canvas").width ** 2,
  );
  await page.close();
  return bytes / n;
}

export async function large({ browser, open }) {
  for (const n of [100_000, 300_000, MILLION, 3 * MILLION]) {
    const page = await open(link(n));
    const results = await timeSolves(page);
    const time = median(results.map(({ time }) => time));
    report(`${n.toLocaleString("en")} queens: press to "Solved", median of 7 seeds`, time, "ms");
    report("  for each queen", (time * 1e6) / n, "ns");
    if (n >= MILLION) {
      report(
        "  zooming down to one queen, mean frame",
        await page.evaluate(flight, "One queen"),
        "ms",
      );
      await page.evaluate(flight, "Whole board");
      const press = page.getByRole("button", { name: "Download" }).click();
      await Promise.all([page.waitForEvent("download"), press]);
      await reportLongTasks(page, "in solving, zooming and downloading");
    }
    await page.close();
    if (n >= MILLION) report("  memory for each queen", await bytesAQueen(open, n), "bytes", "32");
    if (n === MILLION) {
      const baseline = await timeBaseline(browser, n);
      if (baseline.some(({ repairs }, run) => repairs !== results[run].repairs))
        throw new Error("the searches differ");
      const slow = median(baseline.map(({ time }) => time));
      report("  the same searches in plain JavaScript", slow, "ms");
      report("  against that baseline", slow / time, "×", "3 ×");
    }
  }
}
