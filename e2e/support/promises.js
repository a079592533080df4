// For the tests of what the release promised. `old` is a tab on it, and `app` one on the current build.

import { test as base, expect } from "./app.js";
import { completion } from "./completion.js";
import { ReleasedApp, releasedSite } from "./release.js";

export const TODAY = "2026-12-22";
export const YESTERDAY = "2026-12-21";
const RECORDS = ["Puzzles solved", "Assisted", "Daily streak"];

export const test = base.extend({
  timezoneId: "UTC",
  async old({ context, site }, use) {
    site.root = releasedSite();
    await use(new ReleasedApp(await context.newPage(), site.url));
  },
});

export const setDay = (tab, day) => tab.page.clock.setFixedTime(new Date(`${day}T12:00:00Z`));

export const expectBoard = (tab, labels) => expect.poll(() => tab.labels()).toEqual(labels);

export async function figures(tab, names) {
  const texts = await Promise.all(names.map((name) => tab.figure(name).textContent()));
  return texts.map((text) => parseInt(text.replaceAll(",", "")));
}
export const expectFigures = (tab, names, values) =>
  expect.poll(() => figures(tab, names)).toEqual(values);

/** The release shows them under every puzzle. */
export async function expectRecords(tab, values) {
  if (!(tab instanceof ReleasedApp)) await tab.open("#/today");
  await expectFigures(tab, RECORDS, values);
}

/** Places one queen of a solution, and returns the board. */
export async function move(tab) {
  await tab.click(completion(await tab.labels())[0]);
  return tab.labels();
}

export async function win(tab) {
  await tab.click(...completion(await tab.labels()));
  await expect(tab.status).toContainText("Solved");
  return tab.labels();
}

export async function expectNothingSetAside(tab) {
  await expect(tab.alert).toHaveCount(0);
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes("/kept-"))).toEqual([]);
}

/** Checks that each link shows its board. */
export async function expectBoards(tab, boards) {
  for (const [link, labels] of Object.entries(boards)) {
    await tab.open(link);
    await expectBoard(tab, labels);
  }
}

export async function expectCollection(tab, n, found) {
  await tab.open(`#/solutions?n=${n}`);
  await expect(tab.page.getByText(found)).toBeVisible();
}
