/* global probe */
import { completion } from "../support/completion.js";
import { median, percentile, report } from "./report.js";

const TECHNIQUES = [
  "only-square",
  "region-in-line",
  "line-in-region",
  "squeeze",
  "regions-in-lines",
  "lines-in-regions",
  "what-if",
];

/** Runs in the page. It adds to `probe.trips` the time from each message to a worker until its last reply. */
function timeWorkers() {
  const post = Worker.prototype.postMessage;
  probe.trips = [];
  Worker.prototype.postMessage = function (...message) {
    const trip = { start: performance.now(), milliseconds: 0 };
    probe.trips.push(trip);
    this.onmessage = () => (trip.milliseconds = performance.now() - trip.start);
    post.apply(this, message);
  };
}

/** Three solves: with mistakes and thinks, with every other square crossed out by itself, and with queens alone. */
function logs(squares, solution) {
  const wrong = squares.filter((square) => !solution.includes(square));
  const moves = [
    ...wrong.slice(0, 3).flatMap((square) => [
      [1, `${square}/`],
      [90, `${square}/`],
    ]),
    ...wrong.slice(0, 60).map((square) => [1, `/${square}`]),
    ...solution.map((square, index) => [index % 4 ? 2 : 100, `${square}/`]),
  ];
  const quick = [
    ...wrong.map((square) => [1, `/${square}`]),
    ...solution.map((square) => [2, `${square}/`]),
  ];
  const written = (list, seconds = 0) =>
    list.map(([more, change]) => `${1000 * (seconds += more)}/m/${change}`).join(" ");
  return [written(moves), written(quick), written(quick.slice(-solution.length))];
}

export async function review({ open }) {
  const page = await open("#/puzzles?kind=regions&n=11&grade=expert");
  await page.evaluate(timeWorkers);
  const times = [];
  for (let count = 0; count < 20; count++) {
    await page.evaluate(() => (location.hash = "#/puzzles?kind=regions&n=11&grade=expert&new=yes"));
    await page.getByRole("timer").waitFor();
    await page.evaluate(() => probe.rest());
    const labels = await page
      .getByRole("gridcell")
      .evaluateAll((all) => all.map((it) => it.ariaLabel));
    for (const log of logs(
      labels.map((label) => label.split(",")[0]),
      completion(labels),
    )) {
      times.push(await page.evaluate(timeReview, [log, times.length]));
    }
  }
  report(`11×11 expert: the worker's answer, median of ${times.length}`, median(times), "ms");
  report("11×11 expert: the slowest", Math.max(...times), "ms", "200 ms");
  await page.close();
}

/** Runs in the page. It saves `log` as a solve of the latest puzzle, as another tab would, and reviews it. */
async function timeReview([log, id]) {
  const { origin, game } = JSON.parse(localStorage["eight-queens/more-puzzles"]).data.at(-1);
  const win = { id, origin, seconds: 1, assisted: false };
  const data = [{ win, won_at: id, is_replay: false, puzzle: game.start.position, log }];
  const [key, newValue] = ["eight-queens/solves", JSON.stringify({ version: 1, data })];
  dispatchEvent(new StorageEvent("storage", { key, newValue, storageArea: localStorage }));
  location.hash = "#/journey";
  await probe.rest();
  await probe.time(
    () => (location.hash = `#/review?id=${id}&seconds=1`),
    () => probe.button("Step back"),
  );
  return probe.trips.at(-1).milliseconds;
}

/** The exercise after the one on show is made ahead, so this is the wait of someone who answers at once. */
export async function practice({ open }) {
  const page = await open("#/practice");
  const byTechnique = [];
  for (const technique of TECHNIQUES) {
    const timeAll = async (technique) => {
      const [times, isReady] = [[], () => !probe.status().matches(".busy") && probe.button("Hint")];
      for (let count = 0; count < 100; count++) {
        await probe.time(
          () => (location.hash = "#/journey"),
          () => !probe.button("Hint"),
        );
        await probe.rest();
        times.push(
          await probe.time(() => (location.hash = `#/practice?technique=${technique}`), isReady),
        );
        // Leaving while the next is being made would end the worker, and time a new one's start.
        await new Promise((done) => setTimeout(done, 150));
      }
      return times;
    };
    byTechnique.push(await page.evaluate(timeAll, technique));
  }
  const slowest = Math.max(...byTechnique.map((times) => percentile(times, 0.99)));
  report(
    `link to exercise, median of ${byTechnique.flat().length}`,
    median(byTechnique.flat()),
    "ms",
  );
  report("99th percentile of the slowest technique", slowest, "ms", "300 ms");
  await page.close();
}
