// The released site, which `make released-site` builds, and a driver for it. The release never
// changes, so the driver shares no controls with app.js, which follows the current screens.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, labelsOf } from "./app.js";

export function releasedSite() {
  const folder = fileURLToPath(new URL("../../target/released-site", import.meta.url));
  if (!existsSync(folder)) throw new Error("The release is not built. Run: make released-site");
  return folder;
}

export class ReleasedApp {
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
    await expect(this.status).toBeAttached();
    // A change of fragment is drawn by the next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(this.page.locator(".status.busy")).toHaveCount(0);
    return this;
  }

  labels = () => labelsOf(this.page);
  figure = (name) => this.page.locator(`dt:text-is("${name}") + dd`);
  field = (name) => this.page.getByLabel(name);

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).click();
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
