/* global probe */
import { seeded } from "../support/boards.js";
import { median, percentile, report } from "./report.js";

const DIVISIONS = 200;

/** N regions grown from N random squares: a random square beside any of them joins it, until none is left. */
function division(n, random) {
  const cells = Array(n * n).fill("");
  for (let region = 0; region < n;) {
    const at = random(n * n);
    if (!cells[at]) cells[at] = String.fromCharCode(65 + region++);
  }
  while (cells.includes("")) {
    const at = random(n * n);
    const beside = [at - n, at + n, at % n ? at - 1 : -1, (at + 1) % n ? at + 1 : -1][random(4)];
    cells[at] ||= cells[beside] ?? "";
  }
  return cells.join("");
}

/** Runs in the page. It makes a division unique, and times the verdicts on it before and after. */
async function measure(link) {
  const isIdle = () => probe.status() && !probe.status().matches(".busy");
  const marked = () => document.querySelectorAll("[aria-label$=', changed']").length;
  const solutions = () => document.querySelector("dd")?.textContent;
  const timed = async (act, done = isIdle) => {
    const milliseconds = await probe.time(act, done);
    await probe.rest();
    return milliseconds;
  };
  const old = probe.status();
  const verdicts = [
    await timed(
      () => (location.hash = link),
      () => probe.status() !== old && isIdle(),
    ),
  ];
  if (solutions() === "1") return { verdicts, milliseconds: 0, changes: 0 };
  const milliseconds = await timed(() => probe.button("Make it unique").click());
  if (solutions() !== "1") return { verdicts, milliseconds: Infinity };
  const changes = marked();
  for (const name of ["Undo", "Redo"]) verdicts.push(await timed(() => probe.button(name).click()));
  return { verdicts, milliseconds, changes };
}

export async function editor({ open }) {
  for (const n of [7, 9, 11]) {
    const [page, random, results] = [await open(`#/make?n=${n}`), seeded(n), []];
    for (let count = 0; count < DIVISIONS; count++) {
      results.push(await page.evaluate(measure, `#/make?regions=${division(n, random)}`));
    }
    const [size, made] = [`${n}×${n}`, results.filter((result) => result.milliseconds <= 2000)];
    const verdicts = results.flatMap((result) => result.verdicts);
    report(
      `${size}: change to verdict, 99th percentile of ${verdicts.length}`,
      percentile(verdicts, 0.99),
      "ms",
      "100 ms",
    );
    report(
      `${size}: made unique within 2 s, of ${DIVISIONS}`,
      (100 * made.length) / DIVISIONS,
      "%",
      "95 %",
    );
    report(
      `${size}: squares changed, median`,
      median(made.map((result) => result.changes)),
      "squares",
      "4",
    );
    report(
      `${size}: the slowest of those`,
      Math.max(...made.map((result) => result.milliseconds)),
      "ms",
    );
    await page.close();
  }
}
