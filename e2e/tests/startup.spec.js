import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, expect, test } from "../support/app.js";
import { DIST, firstLoadBytes } from "../support/server.js";

test("the first move needs at most 400 KB gzipped", () => {
  expect(firstLoadBytes()).toBeLessThanOrEqual(400_000);
});

test("the module is downloaded once", async ({ app, site }) => {
  await app.open();
  expect(site.requests.filter((file) => file.endsWith("eight-queens_bg.wasm"))).toHaveLength(1);
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 1280, height: 720 },
]) {
  test(`at ${viewport.width} px the HTML paints the board where the app puts it`, async ({
    app,
    page,
  }) => {
    const boxes = () =>
      Promise.all(
        [".board", ".say", ".tools", ".tabs"].map((part) => page.locator(part).boundingBox()),
      );
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/eight-queens_bg.wasm", (route) => held.then(() => route.continue()));
    await page.setViewportSize(viewport);
    await page.goto(app.url, { waitUntil: "domcontentloaded" });
    const before = await boxes();
    expect(page.workers()).toEqual([]);
    release();
    await app.ready();
    expect(await boxes()).toEqual(before);
  });
}

test.describe("the page says so", () => {
  test.use({ expectedErrors: /ERR_FAILED|unreachable|panicked|Content Security Policy/ });

  test("when WebAssembly is missing", async ({ app, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(app.url);
    await expect(app.alert).toContainText("needs WebAssembly");
  });

  test("when the module does not load", async ({ app, page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(app.url);
    await expect(app.alert).toContainText("could not load");
  });

  test("when Watch cannot load, and the game plays on", async ({ app, page }) => {
    await page.route("**/annex_bg.wasm", (route) => route.abort());
    await app.open("#/play?queens=b4");
    await app.follow("Watch");
    await expect(app.alert).toContainText("could not load");
    await app.follow("Play");
    await app.expectQueens("b4");
    await page.unrouteAll();
    await app.follow("Watch");
    await expect(app.button("Step")).toBeVisible();
  });

  test("when the app panics, and a reload brings the game back", async ({ app, page }) => {
    await app.open("#/play?queens=b4");
    // No calendar has this day, which the app does not expect of a browser.
    await page.evaluate(() => void (Date.prototype.getDate = () => 99));
    await expect(app.alert).toContainText("crashed");
    await app.press("Reload");
    await app.ready();
    await app.follow("Play");
    await app.expectQueens("b4");
  });

  test("and its policy stops inline scripts and eval", async ({ app, page }) => {
    await app.open();
    const policy = await page
      .locator("meta[http-equiv=Content-Security-Policy]")
      .getAttribute("content");
    expect(policy).toContain("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';");
    const ran = await page.evaluate(() => {
      document.body.appendChild(document.createElement("script")).text = "window.ran = true";
      return window.ran;
    });
    expect(ran).toBeUndefined();

    // What the test itself evaluates is exempt from the policy, so the page must load the attempt.
    const body = "try { window.verdict = eval('1') } catch (error) { window.verdict = error.name }";
    await page.route("**/attempt.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
    await page.addScriptTag({ url: "attempt.js" }).catch(() => {});
    await expect.poll(() => page.evaluate(() => window.verdict)).toBe("EvalError");
  });
});

for (const path of ["", "some/where/"]) {
  test(`the archive runs under Python's server at /${path}`, async ({ page }) => {
    const root = mkdtempSync(join(tmpdir(), "queens-"));
    mkdirSync(join(root, path), { recursive: true });
    spawnSync("tar", ["-xzf", join(DIST, "../eight-queens.tar.gz"), "-C", join(root, path)]);
    const server = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], {
      cwd: root,
    });
    try {
      const [, port] = /port (\d+)/.exec(await once(server.stdout, "data"));
      const app = await new App(page, `http://127.0.0.1:${port}/${path}`).open("#/daily");
      await app.win();
      await expect(app.status).toContainText("Solved");
      await app.follow("Solutions");
      await app.press("Count");
      await expect(app.figure("Solutions")).toHaveText("92");
    } finally {
      server.kill();
      rmSync(root, { recursive: true });
    }
  });
}
