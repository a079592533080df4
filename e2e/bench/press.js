// Whole presses, from the input to the frame that shows it, on a processor slowed four times.
// A plain board is pressed in turn with the game, so that both meet the same load on the machine.

import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../support/boards.js";
import { finger, mouse } from "../support/touch.js";
import { plainBoard } from "./plain-board.js";
import { percentile, report } from "./report.js";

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

/** Runs in the page. It gives the saves a year of both dailies, of which one a week is unfinished. */
function addYearOfSaves() {
  const save = (key, data) =>
    localStorage.setItem(`eight-queens/${key}`, JSON.stringify({ version: 1, data }));
  const days = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.now() - (day + 1) * 864e5).toISOString().slice(0, 10),
  );
  const wins = (kind) =>
    days.map((day, id) => ({ id, origin: { [kind]: day }, seconds: 200, assisted: false }));
  const [attempt] = JSON.parse(localStorage.getItem("eight-queens/more-puzzles")).data;
  const left = days
    .filter((_, index) => index % 7 === 0)
    .map((day) => ({ ...attempt, origin: { "daily-regions": day } }));
  save("records", wins("daily"));
  save("more-records", wins("daily-regions"));
  save("more-puzzles", [...left, attempt]);
}

async function openPuzzle(page, url) {
  await page.goto(`${url}#/puzzles?kind=regions&n=11&grade=easy`);
  await page.getByRole("timer").waitFor();
  for (const index of [3, 40, 75, 111]) await page.getByRole("gridcell").nth(index).click();
  await pause(200);
  await page.evaluate(addYearOfSaves);
  await page.reload();
}

const BOARDS = [
  ["8×8", 8, (page, url) => page.goto(`${url}#/play?n=8`)],
  ["26×26", 26, (page, url) => page.goto(`${url}#/play?n=26`)],
  ["11×11 regions, a year of saves,", 11, openPuzzle],
];

export async function press({ browser, site }) {
  for (const [name, n, open] of BOARDS) {
    for (const [by, device] of Object.entries(DEVICES)) {
      const game = await subject(browser, device, n, async (page) => {
        await open(page, site.url);
        await page.getByRole("grid").waitFor();
        await pause(1500);
      });
      const plain = await subject(browser, device, n, (page) =>
        page.setContent(plainBoard(n, game.width)),
      );
      for (const cells of games(n)) for (const each of [game, plain]) await each.play(cells);
      const times = [await game.finish(), await plain.finish()];
      for (const [figure, share, allowed] of [
        ["median", 0.5, 0],
        ["95th percentile", 0.95, 16],
      ]) {
        const [ours, theirs] = times.map((all) => percentile(all, share));
        report(
          `${name} by ${by}: ${figure}`,
          ours,
          "ms",
          `the plain board's ${theirs} + ${allowed} ms`,
        );
      }
    }
  }
}
