// The Watch screen as a lecturer meets it.

import axe from "axe-core";
import { expect } from "./app.js";

const COUNTERS = ["Squares tested", "Queens placed", "Backtracks", "Solutions found"];

export const counters = (app) => Promise.all(COUNTERS.map((name) => app.figure(name).innerText()));
export const step = async (app) => Number(await app.field("Timeline").inputValue());
export const show = (app, name) => app.page.getByRole("tab", { name }).click();

export async function choose(app, name, value) {
  await (await app.reach(app.field(name))).selectOption(value);
}

export const expectStep = (app, step) => expect(app.field("Timeline")).toHaveValue(String(step));

/** Gives the screen as it stands to axe, on a laptop by day and on a phone by night. */
export async function expectAccessible({ page, settle }) {
  await page.evaluate(axe.source);
  for (const [width, height, colorScheme] of [
    [1280, 720, "light"],
    [360, 740, "dark"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await settle();
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.target)}`)).toEqual([]);
  }
}
