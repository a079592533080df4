// A driver for the first release. A release never changes, so its driver is frozen too, and shares
// nothing with app.js, which follows the current screens.

import { expect } from "@playwright/test";

export class FirstRelease {
  static commit = "e34df9a";

  constructor(page, url) {
    Object.assign(this, { page, url });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
  }

  /** Loads the page only the first time, so that the tab stays on the release after an update. */
  async open(fragment = "") {
    if (this.page.url().startsWith(this.url)) {
      await this.page.evaluate((hash) => (location.hash = hash), fragment);
    } else {
      await this.page.goto(this.url + fragment);
    }
    return this.ready();
  }

  async ready() {
    // A change of fragment is drawn by the next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(this.status).toBeAttached();
    await expect(this.page.locator(".status.busy:visible")).toHaveCount(0);
    return this;
  }

  async labels() {
    await expect(this.page.getByRole("grid")).toBeAttached();
    const cells = this.page.locator("[role=gridcell]");
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  }

  figure = (name) => this.page.locator(`dt:text-is("${name}") + dd`);
  field = (name) => this.page.getByLabel(name);

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).click();
  }

  set(label, isOn) {
    return this.field(label === "Shade" ? "Show attacked" : label).setChecked(isOn);
  }

  async click(...squares) {
    for (const square of squares) {
      await this.page.locator(`[role=gridcell][aria-label^="${square},"]`).click();
    }
  }

  async cross(...squares) {
    await this.press("Mark");
    await this.click(...squares);
    await this.press("Mark");
  }
}
