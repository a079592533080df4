/* global probe */

import { grids, lists, search } from "../support/outputs.js";
import { report } from "./report.js";
import { workerMegabytes } from "./workers.js";

/** As many whole lines or boards as fit, from the start again if they run out. */
function filled(text, separator, bytes) {
  const repeated = text.repeat(Math.ceil(bytes / text.length));
  return repeated.slice(0, repeated.lastIndexOf(separator, bytes - separator.length) + 1);
}

/** Pastes and checks the text. Returns the milliseconds to the verdict, and the longest freeze. */
async function pasteAndCheck(data) {
  await probe.rest();
  probe.longTasks.length = 0;
  const time = await probe.time(
    async () => {
      const paste = { data, inputType: "insertFromPaste", cancelable: true };
      document.querySelector("textarea").dispatchEvent(new InputEvent("beforeinput", paste));
      await probe.rest();
      probe.button("Check").click();
    },
    () => document.querySelector(".figures"),
  );
  await probe.rest();
  await probe.rest();
  return [time, Math.max(0, ...probe.longTasks.map((task) => task.duration))];
}

export async function check({ open }) {
  const twelve = search(12);
  for (const [name, n, text, separator] of [
    ["the solutions of 12×12 as grids", 12, grids(twelve.boards), "\n\n"],
    ["9×9 lists with no test of diagonals", 9, lists(search(9, (_, by) => !by).boards), "\n"],
    ["a correct search of 12×12", 12, twelve.moves.join("\n"), "\n"],
  ]) {
    for (const megabytes of [0.8, 8]) {
      const page = await open(`#/check?n=${n}`);
      const data = filled(text, separator, megabytes * 1e6);
      const [time, freeze] = await page.evaluate(pasteAndCheck, data);
      report(`${megabytes} MB, ${name}`, time, "ms", megabytes === 8 ? "2,000 ms" : "");
      report("  the worker's memory", await workerMegabytes(page), "MB");
      report("  the page's longest task, if over 50 ms", freeze, "ms");
      await page.close();
    }
  }
}
