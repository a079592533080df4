/** The smallest sample that at least `share` of them do not exceed. */
export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

export const median = (samples) => percentile(samples, 0.5);

export function report(name, value, unit, target = "") {
  const figure = `${Number(value.toFixed(1)).toLocaleString("en")} ${unit}`;
  console.log(
    `  ${name.padEnd(62)}${figure.padStart(12)}   ${target && `target ${target}`}`.trimEnd(),
  );
}

/** Reports the long tasks that the page's probe has seen since they were last cleared. */
export async function reportLongTasks(page, when) {
  const count = await page.evaluate(() => window.probe.longTasks.length);
  report(`tasks over 50 ms ${when}`, count, "tasks", "0");
}
