// The game as a player meets it: by roles and names.

import { test as base, expect } from "@playwright/test";
import { completion } from "./completion.js";
import { serve } from "./server.js";

export { expect };

/** The first solution by rows, [0, 4, 7, 5, 2, 6, 1, 3]. */
export const SOLUTION = ["a8", "e7", "h6", "f5", "c4", "g3", "b2", "d1"];

/** Every cell's label: the size, the queens, the blocked squares and the crosses. */
export const labelsOf = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

export class App {
  constructor(page, url) {
    Object.assign(this, { page, url });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.ready();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await expect(this.status).toBeAttached();
    await expect(this.status).not.toContainText("Making a puzzle");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  cell = (square) => this.page.locator(`[role=gridcell][aria-label^="${square},"]`);
  figure = (name) => this.page.locator(`dt:text-is("${name}") + dd`);
  field = (name) => this.page.getByLabel(name, { exact: true });
  follow = (name) => this.page.getByRole("link", { name, exact: true }).click();

  /** A control, with "More" opened if it is behind that. */
  async reach(control) {
    const hidden = control.and(this.page.locator(".menu[hidden] *"));
    await expect(control.first()).toBeAttached();
    if ((await hidden.count()) === (await control.count())) await this.button("More").click();
    return control.filter({ visible: true });
  }

  async press(...names) {
    for (const name of names) {
      const anywhere = this.page.getByRole("button", { name, exact: true, includeHidden: true });
      await (await this.reach(anywhere)).click();
    }
  }

  /** Turns on or off the setting whose label starts so. */
  async set(label, isOn) {
    const box = this.page.getByLabel(label);
    await this.reach(box);
    await box.setChecked(isOn);
  }

  async click(...squares) {
    for (const square of squares) await this.cell(square).click();
  }

  /** The squares whose state starts with `state`, sorted. */
  squares(state) {
    const cells = this.page.locator(`[role=gridcell][aria-label*=", ${state}"]`);
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]).sort());
  }

  expectQueens = (...squares) => expect.poll(() => this.squares("queen")).toEqual(squares.sort());
  expectCell = (label) =>
    expect(this.cell(label.split(",")[0])).toHaveAttribute("aria-label", label);

  labels = () => labelsOf(this.page);
  expectLabels = (labels) => expect.poll(this.labels).toEqual(labels);

  /** Places one queen of a solution, and returns the board. */
  async move() {
    const [square] = completion(await this.labels());
    await this.click(square);
    await expect(this.cell(square)).toHaveAttribute("aria-label", /, queen/);
    return this.labels();
  }

  /** Lifts the player's queens, and wins by moves. */
  async win() {
    await this.click(...(await this.squares("queen")));
    await this.click(...completion(await this.labels()));
    await expect(this.status).toContainText("Solved");
  }

  /** Checks the figures on the puzzles' home, in a tab of its own. */
  async expectResults(figures) {
    const home = await new App(await this.page.context().newPage(), this.url).open("#/today");
    for (const [name, value] of Object.entries(figures))
      await expect(home.figure(name)).toHaveText(String(value));
    await home.page.close();
  }

  /** Follows hints to a win, and returns what they said. */
  async followHints() {
    const said = [];
    while (!(await this.status.innerText()).includes("Solved")) {
      await this.press("Hint", "Hint", "Hint");
      await this.button("Apply hint").waitFor();
      said.push(await this.status.innerText());
      await this.press("Apply hint");
    }
    return said;
  }
}

/** Every test also fails on an error in the console or a request to another origin. */
export const test = base.extend({
  expectedErrors: [/$^/, { option: true }],

  // eslint-disable-next-line no-empty-pattern
  async site({}, use) {
    const site = await serve();
    await use(site);
    site.close();
  },

  async app({ context, page, site, expectedErrors }, use) {
    const [errors, foreign] = [[], []];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => {
      if (new URL(request.url()).hostname !== "127.0.0.1") foreign.push(request.url());
    });
    await use(new App(page, site.url));
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
    expect(foreign).toEqual([]);
  },

  async secondTab({ context, site }, use) {
    await use(new App(await context.newPage(), site.url));
  },
});
