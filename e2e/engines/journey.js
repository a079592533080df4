// The main journey in real Firefox and WebKit. It leaves a picture of each screen in target/engines.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { findBrowser } from "../support/chromium.js";
import { completion } from "../support/completion.js";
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
  test(`every screen works in ${engine}`, async (t) => {
    const site = await serve();
    t.after(site.close);
    const browser = await launch(t, command, capabilities);
    t.diagnostic(`${engine} ${browser.version}`);

    // Labels and tools follow a paint, and a screen may have to wait for its module.
    const settle = () =>
      eventually(async () => {
        await browser.run(
          "return new Promise((done) => requestAnimationFrame(() => setTimeout(done)))",
        );
        assert(await browser.run("return !document.querySelector('#app[aria-busy]')"));
      });
    const click = (xpath) => settle().then(() => browser.click(xpath));
    const press = async (...names) => {
      for (const name of names)
        await click(`//*[self::button or self::a][normalize-space()="${name}"]`);
    };
    const place = (square) => click(`//*[starts-with(@aria-label, "${square},")]`);
    const see = (xpath, pattern) =>
      eventually(async () => assert.match(await browser.text(xpath), pattern));
    const status = (pattern) => see('//*[@role="status"]', pattern);
    const figure = (name, pattern) => see(`//dt[.="${name}"]/../dd`, pattern);
    const open = (link) => browser.run(`location.hash = "${link}"`).then(settle);
    const tab = (name) => click(`//*[@role="tab"][normalize-space()="${name}"]`);
    const all = (selector, value) =>
      browser.run(`return [...document.querySelectorAll("${selector}")].map((one) => ${value})`);
    const drawn = (selector) =>
      eventually(async () =>
        assert((await all(selector, "one.getBoundingClientRect().width")).some(Boolean), selector),
      );
    const picture = async (name) => {
      mkdirSync("target/engines", { recursive: true });
      writeFileSync(`target/engines/${engine}-${name}.png`, await browser.screenshot(), "base64");
    };

    await browser.go(site.url);
    await status(/Place 8 queens/);
    await eventually(() => assert(site.requests.includes("service-worker.js")));
    const firstLoad = site.requests.slice(0, site.requests.indexOf("service-worker.js"));
    assert.equal(firstLoad.filter((file) => file.endsWith("eight-queens_bg.wasm")).length, 1);
    await browser.run(
      "window.errors = []; addEventListener('error', (event) => errors.push(event.message))",
    );
    await place("a8");
    await place("c7");
    await press("Hint", "Hint");
    await status(/cannot be finished/);
    await picture("play");
    // The middle of a1 is in the shade.
    const shade =
      "const it = document.querySelector('canvas'); return it.getContext('2d').getImageData(it.width / 16, it.height * 15 / 16, 1, 1).data[0]";
    assert.equal(await browser.run(shade), 63);
    await press("Apply hint", "Solve");
    await status(/Solved/);

    await press("Watch", "Next backtrack");
    await figure("Backtracks", /^1$/);
    await picture("watch");
    await press("Skip to end");
    await figure("Squares tested", /^876$/);
    await open("#/watch?n=6&order=forward&step=12");
    for (const [panel, part] of Object.entries({
      Code: ".variables dd",
      Stack: "[role=tabpanel] li",
      Tree: ".node",
      Options: "[role=tabpanel] *",
      Compare: ".chart polyline",
    })) {
      await tab(panel);
      await drawn(part);
      await picture(`watch-${panel.toLowerCase()}`);
    }
    await see('//*[@class="verdict"]', /Plain backtracking wins.*171 checks/);

    await open("#/local?n=8&method=sideways&seed=7");
    await press("Step");
    await drawn(".scores text");
    await picture("local");
    await press("More", "Run trials");
    await figure("Trials", /^1,000$/);
    await picture("trials");

    await open("#/local?n=1000000&method=conflicts&seed=1");
    await press("Solve");
    await status(/Solved/);
    await figure("Attacking pairs", /^0$/);
    await figure("Repairs", /^52$/);
    await drawn("canvas");
    await picture("million");

    await open("#/check");
    await browser.type("//textarea", "[1, 3, 0, 2]\n[0, 1, 2, 3]");
    await press("Check");
    await status(/1 board is wrong/);
    await figure("Missing", /^1$/);
    await picture("check");

    await press("Puzzles");
    await status(/streak/);
    await picture("home");
    await open("#/journey?level=6");
    await status(/fits only in/);
    await press("Skip");
    await picture("regions");
    for (const square of ["b4", "d3", "a2", "c1"]) await place(square);
    await status(/Solved in/);
    await press("More", "Help");
    await see("//dialog", /Diagonals run/);
    await browser.run("history.back()");
    await eventually(async () =>
      assert.equal(await browser.run("return document.querySelector('dialog')"), null),
    );

    await open("#/puzzles?kind=regions&n=7&grade=easy");
    await drawn("[aria-label*='region G']");
    await press("Hint", "Hint", "Apply hint");
    await picture("regions-7");
    await settle();
    for (const square of completion(await all("[role=gridcell]", "one.getAttribute('aria-label')")))
      await place(square);
    await status(/Solved in/);

    await open("#/solutions?n=15");
    await press("Reveal all", "Count");
    await figure("Solutions", /^2,279,184$/);
    await figure("Families", /^285,053$/);
    await picture("solutions");

    await press("Play");
    assert.deepEqual(await browser.run("return window.errors"), []);
    await eventually(async () =>
      assert(await browser.run("return !!navigator.serviceWorker.controller")),
    );
    // The next visit is offline. It is no reload, since Firefox's driver bypasses the cache for those.
    site.close();
    await browser.go("about:blank");
    await browser.go(site.url);
    await status(/Solved/);
    await press("Undo");
    await status(/1 of 8 queens/);
  });
}
