// Whole presses, from the input to the frame that shows it, on a processor slowed four times.
// A bare page is pressed in turn with the game, so that both meet the same load on the machine.

import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../support/boards.js";
import { finger, mouse } from "../support/touch.js";
import { median, percentile, report } from "./report.js";

const PRESSES = 100;
const HOLD_MS = 50;
/** A quick player's pace. */
const BETWEEN_MS = 200;
/** The browser rounds to 8 ms, and does not report a press that took less than 16. */
const UNREPORTED_MS = 8;

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };
const DEVICES = {
  touch: { options: { ...PHONE, hasTouch: true, isMobile: true }, pointer: finger },
  mouse: { options: { viewport: { width: 1280, height: 720 } }, pointer: mouse },
};

/** As many cells as the board has, of which the pressed one changes colour. */
const bare = (n, width) => `
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <style>
    [role=grid] { display: grid; grid: repeat(${n}, 1fr) / repeat(${n}, 1fr); width: ${width}px;
      aspect-ratio: 1; -webkit-tap-highlight-color: transparent }
    .pressed { background: navy }
  </style>
  <div role="grid" onclick="event.target.classList.toggle('pressed')">
    ${"<div></div>".repeat(n * n)}
  </div>`;

/** Runs in the page. A press is several events, and takes as long as the slowest. */
function recordPresses() {
  window.presses = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) window.presses.set(id, Math.max(duration, window.presses.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold: 16 });
}

/** Games of up to N + 2 queens anywhere, each lifted again, so conflicts and history build up. */
function games(n) {
  const random = seeded(n);
  const game = () => [...new Set(Array.from({ length: n + 2 }, () => random(n * n)))];
  const count = Math.ceil(PRESSES / (2 * (n + 2)));
  return Array.from({ length: count }, game).map((queens) => [...queens, ...queens]);
}

async function subject(browser, device, n, load) {
  const page = await browser.newPage({ ...device.options, serviceWorkers: "block" });
  await load(page);
  const { x, y, width } = await page.getByRole("grid").boundingBox();
  const session = await page.context().newCDPSession(page);
  await page.evaluate(recordPresses);
  const pointer = await device.pointer(page);
  const along = (index) => ((index + 0.5) * width) / n;
  let count = 0;
  return {
    width,
    async play(cells) {
      // The slowing keeps a core busy, so only the page being pressed is slowed.
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (const cell of cells) {
        await pointer.down({ x: x + along(cell % n), y: y + along(Math.floor(cell / n)) });
        await pause(HOLD_MS);
        await pointer.up();
        await pause(BETWEEN_MS);
      }
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      count += cells.length;
    },
    async finish() {
      const reported = await page.evaluate(() => [...window.presses.values()]);
      await page.close();
      return Array.from({ length: count }, (_, index) => reported[index] ?? UNREPORTED_MS);
    },
  };
}

export async function press({ browser, site }) {
  for (const [n, target] of [
    [8, "16 ms"],
    [26, "32 ms"],
  ]) {
    for (const [by, device] of Object.entries(DEVICES)) {
      const game = await subject(browser, device, n, async (page) => {
        await page.goto(`${site.url}#/play?n=${n}`);
        await page.getByRole("grid").waitFor();
        await pause(1500);
      });
      const plain = await subject(browser, device, n, (page) =>
        page.setContent(bare(n, game.width)),
      );
      for (const cells of games(n)) for (const each of [game, plain]) await each.play(cells);

      const [ours, floor] = [await game.finish(), await plain.finish()];
      const [slow, slowFloor] = [ours, floor].map((times) => percentile(times, 0.95));
      const title = `${n}×${n} by ${by}`;
      report(`${title}: median of ${ours.length} presses`, median(ours), "ms");
      report(`${title}: 95th percentile`, slow, "ms");
      report(`${title}: 95th percentile of the bare page`, slowFloor, "ms");
      report(`${title}: more than the bare page`, slow - slowFloor, "ms", target);
    }
  }
}
