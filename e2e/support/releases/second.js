// A frozen driver for the second release, which added the menu behind "More".

import { expect } from "@playwright/test";
import { FirstRelease } from "./first.js";

export class SecondRelease extends FirstRelease {
  static commit = "65541e9";

  /** All that it keeps in localStorage, after "eight-queens/". */
  static keys = [
    ...["settings", "play", "puzzles", "dailies", "records", "collection", "preferences"],
    ...["more-play", "more-puzzles", "more-records", "set-aside", "unfinished", "pencils"],
  ];

  field = (name) => this.page.getByLabel(name, { exact: true });

  async reach(control) {
    await expect(control.first()).toBeAttached();
    const hidden = control.and(this.page.locator(".menu[hidden] *"));
    if ((await hidden.count()) === (await control.count())) await this.press("More");
    return control.filter({ visible: true });
  }

  async press(...names) {
    for (const name of names) {
      const anywhere = this.page.getByRole("button", { name, exact: true, includeHidden: true });
      await (await this.reach(anywhere)).click();
    }
  }

  async set(label, isOn) {
    const box = this.page.getByLabel(label);
    await this.reach(box);
    await box.setChecked(isOn);
  }

  /** Returns the path of the file. */
  async export() {
    await this.open("#/today");
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press("Export")]);
    return file.path();
  }
}
