// Every screen, with something on it that needs a worker. A new screen is one more row.

import { expect } from "./app.js";

/** A table, on which a hint leads to a move that keeps it solvable. */
const table = (link) => ({
  link,
  game: link,
  ask: (app) => app.press("Hint"),
  async answered(app) {
    await expect(app.page.getByText(/Hint again/)).toBeVisible();
    await app.press("Hint");
    await expect(app.button("Apply hint")).toBeVisible();
    await expect(app.status).not.toContainText(/cannot be finished|no solution/);
  },
});

/**
 * `prepare` saves what the screen needs.
 * `ask` sets a worker going, if opening `link` does not. `answered` waits for the right answer.
 * `retry` names the button that asks again. `game` is the link of a game that the player has going meanwhile.
 */
export const SCREENS = Object.entries({
  Play: table("#/play"),
  "a blocks puzzle": table("#/puzzles?n=8&grade=easy"),
  "a regions puzzle": table("#/puzzles?kind=regions&n=7&grade=easy"),
  "a daily": table("#/daily"),
  "a shared puzzle": {
    link: "#/shared?n=4&regions=AAABAABBCAAACDDD",
    answered: (app) => expect(app.page.getByRole("timer")).toBeVisible(),
  },
  Practice: {
    link: "#/practice?technique=squeeze",
    answered: (app) => expect(app.status).toContainText("Cross out a square"),
  },
  "the editor": {
    link: "#/make?regions=AAAAABBBBBCCCCCDDDDDEEEEE",
    answered: (app) => expect(app.figure("Solutions")).toHaveText("10"),
  },
  Review: {
    link: "#/review",
    async prepare(app) {
      await app.open("#/puzzles?classic=nauck");
      await app.win();
    },
    answered: (app) => expect(app.button("Step back")).toBeVisible(),
  },
  "the puzzles' home": {
    link: "#/today",
    answered: (app) => expect(app.page.locator(".teaser .picture > *")).toHaveCount(3),
  },
  "the calendar": {
    link: "#/archive",
    answered: (app) => expect(app.page.locator(".teaser .picture > *")).toHaveCount(2),
  },
  Watch: {
    link: "#/watch?n=6&panel=compare",
    async answered(app) {
      await expect(app.page.locator(".verdict")).toContainText(
        /Plain backtracking wins.*171 checks/,
      );
      await expect(app.page.locator(".chart polyline")).toHaveCount(3);
    },
  },
  "Local search": {
    link: "#/local?n=8&method=sideways&seed=7",
    ask: (app) => app.press("Run trials"),
    async answered(app) {
      await expect(app.figure("Trials")).toHaveText("1,000");
      await expect(app.figure("Trials solved")).toHaveText(/^9[2-6]\d$/);
    },
  },
  "a very large board": {
    link: "#/local?n=5000&method=conflicts&seed=1",
    retry: "Solve",
    ask: (app) => app.press("Solve"),
    async answered(app) {
      await expect(app.status).toContainText("Solved");
      await expect(app.figure("Attacking pairs")).toHaveText("0");
    },
  },
  Check: {
    link: "#/check",
    async ask(app) {
      await app.field("Output").fill("[1, 3, 0, 2]\n[0, 1, 2, 3]");
      await app.press("Check");
    },
    async answered(app) {
      for (const figure of ["Correct", "Wrong", "Missing"])
        await expect(app.figure(figure)).toHaveText("1");
    },
  },
  Solutions: {
    link: "#/solutions?n=12",
    async ask(app) {
      await app.press("Count");
      await expect(app.status).toContainText(/did not finish|14,200/);
    },
    async answered(app) {
      await expect(app.figure("Solutions")).toHaveText("14,200");
      await expect(app.page.locator(".family")).toHaveCount(12);
    },
  },
}).map(([name, screen]) => ({
  name,
  game: "#/play",
  retry: "Retry",
  prepare() {},
  ask() {},
  ...screen,
}));
