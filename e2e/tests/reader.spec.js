// A game as a screen reader announces it.

import { createRequire } from "node:module";
import { expect, test } from "../support/app.js";

const READER = createRequire(import.meta.url).resolve("@guidepup/virtual-screen-reader/browser.js");

test("a whole game can be followed by ear", async ({ app, page }) => {
  await page.route("**/reader.js", (route) => route.fulfill({ path: READER }));
  await app.open("#/play?n=4");
  await page.evaluate(async () => {
    window.reader = (await import(new URL("reader.js", location.href))).virtual;
    await window.reader.start({ container: document.body });
  });
  const heard = () => page.evaluate(async () => (await window.reader.spokenPhraseLog()).join("\n"));
  await app.cell("a4").focus();
  for (const [keys, announcement] of [
    ["ArrowRight", /gridcell, b4, safe/],
    ["Enter", /polite: .*Queen on b4/],
    ["ArrowDown", /gridcell, b3, attacked by b4/],
    ["Enter", /polite: .*b3 and b4 share column b/],
    ["u", /polite: .*Undid placing a queen on b3/],
    ["x", /polite: .*Crossed out b3/],
    ["u", /polite: .*Undid crossing out b3/],
    ["h", /polite: .*Look at row 3/],
    ["h", /polite: .*Row 3 has one lit square left, d3/],
    ["a", /polite: .*Queen on d3/],
    ["ArrowDown Home Enter", /polite: .*3 of 4 queens/],
    ["Control+End ArrowLeft Enter", /polite: .*Solved, and new: 1 of 2/],
  ]) {
    await page.evaluate(() => window.reader.clearSpokenPhraseLog());
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect.poll(heard).toMatch(announcement);
  }
});
