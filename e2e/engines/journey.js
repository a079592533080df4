// The main journey in real Firefox and WebKit. It leaves a picture of each screen in target/engines.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { findBrowser } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { eventually, launch } from "./webdriver.js";

const ENGINES = {
  Firefox: [
    ["geckodriver"],
    { "moz:firefoxOptions": { args: ["-headless"], binary: findBrowser("firefox-esr") } },
  ],
  WebKit: [
    ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver"],
    {},
  ],
};

for (const [engine, [command, capabilities]] of Object.entries(ENGINES)) {
  test(`play, hint, solve, watch, count and reload in ${engine}`, async (t) => {
    const site = await serve();
    t.after(site.close);
    const browser = await launch(t, command, capabilities);
    t.diagnostic(`${engine} ${browser.version}`);

    const press = async (...names) => {
      for (const name of names)
        await browser.click(`//*[self::button or self::a][normalize-space()="${name}"]`);
    };
    const place = (square) => browser.click(`//*[starts-with(@aria-label, "${square},")]`);
    const see = (xpath, pattern) =>
      eventually(async () => assert.match(await browser.text(xpath), pattern));
    const status = (pattern) => see('//*[@role="status"]', pattern);
    const figure = (name, pattern) => see(`//dt[.="${name}"]/../dd`, pattern);
    const picture = async (name) => {
      mkdirSync("target/engines", { recursive: true });
      writeFileSync(`target/engines/${engine}-${name}.png`, await browser.screenshot(), "base64");
    };

    await browser.go(site.url);
    await status(/Place 8 queens/);
    await browser.run(
      "window.errors = []; addEventListener('error', (event) => errors.push(event.message))",
    );
    await place("a8");
    await place("c7");
    await press("Hint", "Hint", "Hint");
    await status(/cannot be finished/);
    await picture("play");
    await press("Apply hint", "Solve");
    await status(/Solved/);

    await press("Watch", "Next backtrack");
    await figure("Backtracks", /^1$/);
    await picture("watch");
    await press("Skip to end");
    await figure("Squares tested", /^876$/);

    await press("Puzzles");
    await status(/streak/);
    await picture("home");
    await browser.run("location.hash = '#/journey?level=6'");
    await press("Got it");
    await status(/Crossed out/);
    await picture("regions");
    for (const square of ["b4", "d3", "a2", "c1"]) await place(square);
    await status(/Solved in/);
    await press("More", "Help");
    await see("//dialog", /Diagonals run/);
    await browser.run("history.back()");
    await eventually(async () =>
      assert.equal(await browser.run("return document.querySelector('dialog')"), null),
    );

    await browser.run("location.hash = '#/solutions?n=15'");
    await press("Reveal all", "Count");
    await figure("Solutions", /^2,279,184$/);
    await figure("Families", /^285,053$/);
    await picture("solutions");

    await press("Play");
    assert.deepEqual(await browser.run("return window.errors"), []);
    await browser.reload();
    await status(/Solved/);
    await press("Undo");
    await status(/1 of 8 queens/);
  });
}
