import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, expect, test } from "../support/app.js";
import { DIST, holdBack } from "../support/server.js";

for (const [link, own, other] of [
  ["", "eight-queens", "classroom"],
  ["#/daily", "eight-queens", "extras"],
  ["#/Practice", "extras", "eight-queens"],
  ["#/WATCH?n=6", "classroom", "check"],
  ["#/check", "check", "classroom"],
]) {
  test(`at "${link}" one app is downloaded, once`, async ({ app, site }) => {
    await app.open(link);
    const downloads = (name) => site.requests.filter((file) => file.endsWith(`${name}_bg.wasm`));
    expect([downloads(own).length, downloads(other).length]).toEqual([1, 0]);
  });
}

test("a puzzle does not wait for the solver", async ({ app, site }) => {
  site.intercept = (file) => file.endsWith("solver_bg.wasm");
  await app.open("#/daily?kind=regions");
  await app.move();
});

test("changing app shows no blank page, keeps the focus, and does not reload", async ({
  app,
  page,
}) => {
  const release = await holdBack(page, "classroom_bg.wasm");
  await app.open("#/play?queens=b4");
  await page.evaluate(() => {
    window.blanks = 0;
    (function look() {
      window.blanks += !document.querySelector("[role=grid]");
      requestAnimationFrame(look);
    })();
  });
  const tab = page.getByRole("link", { name: "Watch" });
  await tab.press("Enter");
  await expect(page.locator("#app[aria-busy]")).toBeAttached();
  await app.expectQueens("b4");
  release();
  await expect(app.button("Step")).toBeVisible();
  await expect(tab).toBeFocused();
  await page.goBack();
  await app.expectQueens("b4");
  expect(await page.evaluate(() => window.blanks)).toBe(0);
});

test("with storage blocked, a game goes to Watch and comes back", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  });
  await app.open();
  await app.click("b4");
  await app.press("Dismiss");
  await app.follow("Watch");
  await app.press("Use my board");
  await app.expectQueens("b4");
  await app.press("Skip to end", "Take over");
  await expect(app.status).toContainText("Solved");
  await app.press("Undo");
  await app.expectQueens("b4");
  await expect(app.alert).toHaveCount(0);
});

test.describe("the page says so", () => {
  test.use({ expectedErrors: /ERR_FAILED|unreachable|panicked|Content Security Policy/ });

  test("when WebAssembly is missing", async ({ app, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(app.url);
    await expect(app.alert).toContainText(/needs WebAssembly.*Lockdown Mode/);
  });

  test("when the module does not load", async ({ app, page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(app.url);
    await expect(app.alert).toContainText("could not load");
  });

  test("when a module never arrives, and starts it if it comes after all", async ({
    app,
    page,
  }) => {
    await page.clock.install();
    const release = await holdBack(page, "classroom_bg.wasm");
    await page.goto(`${app.url}#/watch`, { waitUntil: "commit" });
    await expect(page.locator("#app[aria-busy]")).toBeAttached();
    await page.clock.fastForward(15_000);
    await expect(app.alert).toContainText("could not load");
    await expect(app.button("Reload")).toBeVisible();
    release();
    await app.press("Step");
    await expect(app.alert).toHaveCount(0);
  });

  test("when Watch cannot load, and the game plays on", async ({ app, page }) => {
    await page.route("**/classroom_bg.wasm", (route) => route.abort());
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
    expect(policy).toContain("default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-");
    expect(/script-src[^;]*/.exec(policy)[0]).not.toMatch(/'unsafe-(inline|eval)'/);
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
      await app.open("#/solutions");
      await app.press("Count");
      await expect(app.figure("Solutions")).toHaveText("92");
    } finally {
      server.kill();
      rmSync(root, { recursive: true });
    }
  });
}
