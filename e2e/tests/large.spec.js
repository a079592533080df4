import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { solveLarge } from "../bench/large-baseline.js";
import { expect, test } from "../support/app.js";
import { codeFolder, DIST } from "../support/server.js";
import { finger, mouse } from "../support/touch.js";
import { expectAccessible } from "../support/watch.js";

const link = (n, seed = 1) => `#/local?n=${n}&method=conflicts&seed=${seed}`;
const checksum = (columns) => columns.reduce((sum, column) => (sum * 31 + column) % 2 ** 32, 0);
const picture = (app) => app.page.getByRole("img", { name: /^The solved board/ });
const caption = (app) => app.page.locator(".bearings p");
const whole = (text) => Number(text.replaceAll(",", ""));
const span = async (app) => whole((await caption(app).innerText()).split(" ")[0]);

async function solve(app, fragment) {
  if (fragment) await app.open(fragment);
  await app.press("Solve");
  await expect(app.status).toContainText("Solved", { timeout: 30_000 });
}

async function download(app) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press("Download")]);
  const text = await readFile(await file.path(), "utf8");
  return text.trimEnd().split("\n").map(Number);
}

/** The row and the column that the caption names. */
async function nearest(app) {
  const [, ...place] = (await caption(app).innerText()).match(/row\s([\d,]+), column\s([\d,]+)/);
  return place.map(whole);
}

/** Runs `code` in each worker, ahead of its own. */
async function tamper(context, code) {
  const body = `${code};\n${await readFile(join(DIST, codeFolder(), "worker.js"))}`;
  await context.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
}

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

test("a million queens are solved, and the file is the native engine's board", async ({ app }) => {
  await solve(app, link(1_000_000));
  await expect(app.status).toContainText("separate check");
  await expect(app.figure("Attacking pairs")).toHaveText("0");
  await expect(app.figure("Repairs")).toHaveText("52");
  await expect(app.page.getByRole("img", { name: /pairs.*from 15 to 0/ })).toBeVisible();
  await expect(app.page.getByText("38,217,905")).toBeVisible();

  const columns = await download(app);
  for (const slope of [0, 1, -1])
    expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(1_000_000);
  expect(checksum(columns)).toBe(2722242228);
});

test("the fields set the board and the link; the benchmark's baseline agrees", async ({ app }) => {
  await app.open(link(27));
  await app.field("Board size").fill("12 345");
  await app.field("Seed").fill("9");
  await solve(app);
  await expect(app.page).toHaveURL(app.url + link(12345, 9));
  const { columns, repairs } = solveLarge(12345, 9);
  expect((await download(app)).join()).toBe(columns.join());

  await app.reload();
  await expect(app.field("Board size")).toHaveValue("12,345");
  await app.field("Seed").press("Enter");
  await expect(app.figure("Repairs")).toHaveText(String(repairs));

  await app.field("Seed").fill("10");
  await app.field("Seed").blur();
  await expect(app.button("Download")).toBeDisabled();
  await expect(app.page).toHaveURL(app.url + link(12345, 10));

  await app.field("Board size").fill("26");
  await app.press("Solve");
  await expect(app.page).toHaveURL(/#\/local\?n=26&method=conflicts&seed=10/);
});

test("a wrong size or seed is refused, and the solution stays", async ({ app }) => {
  await solve(app, link(100));
  for (const [name, wrong, right, message] of [
    ["Board size", "3,000,001", "100", "4 to 3,000,000"],
    ["Board size", "3", "100", "4 to 3,000,000"],
    ["Seed", "-4", "1", "seed"],
  ]) {
    await app.field(name).fill(wrong);
    await app.press("Solve");
    await expect(app.alert).toContainText(message);
    await expect(app.field(name)).toHaveValue(wrong);
    await expect(picture(app)).toBeVisible();
    await app.field(name).fill(right);
  }
  await solve(app);
  await expect(app.alert).toHaveCount(0);
  await app.follow("Watch it try");
  await expect(app.field("Board size")).toHaveValue("22");
});

test("progress is shown, and Cancel ends the worker", async ({ app, context, page }) => {
  // The one long reply never arrives.
  const withhold = `const post = postMessage;
    self.postMessage = (reply) => reply?.length > 1e6 ? (self.isHeld = true) : post(reply)`;
  await tamper(context, withhold);
  await app.open(link(1_000_000));
  await app.press("Solve");
  await expect(app.figure("Repairs")).toHaveText("51", { timeout: 30_000 });
  await expect(app.figure("Attacking pairs")).toHaveText(/^[1-9]$/);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "1000000");
  await expect(app.button("Solve")).toBeDisabled();
  const held = () =>
    Promise.all(page.workers().map((w) => w.evaluate("self.isHeld").catch(() => {})));
  await expect.poll(held).toContain(true);

  await app.press("Cancel");
  await expect(app.status).toContainText("Cancelled");
  await expect.poll(held).not.toContain(true);
  await app.field("Board size").fill("500");
  await solve(app);
});

test("the worker that has grown is not kept", async ({ app, page }) => {
  await app.open(link(100_000));
  const ended = [];
  const watch = (worker) => worker.on("close", () => ended.push(worker));
  page.on("worker", watch).workers().forEach(watch);
  await solve(app);
  await expect.poll(() => ended.length).toBeGreaterThan(0);
});

test.describe("running out of memory is a message", () => {
  // Leaves the worker's memory only 100 pages to grow by. Untouched pages cost nothing.
  const limitMemory = `WebAssembly.instantiateStreaming = async (response, imports) => {
    const wasm = await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
    const { memory } = wasm.instance.exports;
    memory.grow(65536 - 100 - memory.buffer.byteLength / 65536);
    return wasm;
  }`;

  test("when the search is refused its memory", async ({ app, context }) => {
    await tamper(context, limitMemory);
    await app.open(link(3_000_000));
    await app.press("Solve");
    await expect(app.alert).toContainText("not enough memory");
    await app.field("Board size").fill("1000");
    await solve(app);
  });

  test("when the worker dies", async ({ app, context }) => {
    await tamper(context, "self.postMessage = () => reportError(new RangeError('no memory'))");
    await app.open(link(1000));
    await app.press("Solve");
    await expect(app.alert).toContainText("memory");
    await context.unrouteAll();
    await solve(app);
  });

  test.use({ expectedErrors: /no memory/ });
});

test("buttons and keys zoom from the whole board to one queen", async ({ app, page }) => {
  await solve(app, link(20_000));
  const columns = await download(app);
  const isLit = (canvas) =>
    canvas
      .getContext("2d")
      .getImageData(0, 0, 99, 99)
      .data.some((value, at) => at % 4 === 3 && value);
  await expect.poll(() => page.locator("canvas").evaluate(isLit)).toBe(true);
  await expect(app.button("Zoom out")).toBeDisabled();
  await app.press("Zoom in");
  await expect(caption(app)).toContainText("5,000 × 5,000");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.press("One queen");
  await expect(caption(app)).toContainText("9 × 9");
  const [row, column] = await nearest(app);
  expect(columns[row]).toBe(column);
  const crown = (x) =>
    picture(app).locator(`use[transform="translate(${x}.0 500.0) scale(1.111)"]`);
  await expect(crown(500)).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await picture(app).press("ArrowRight");
  await expect(crown(300)).toBeVisible();
  await app.press("Look left", "Look left");
  await expect(crown(700)).toBeVisible();
  await picture(app).press("-");
  await expect(caption(app)).toContainText("36 × 36");
  await picture(app).press("Home");
  await expect(caption(app)).toContainText("20,000 × 20,000");
});

test("the wheel and a pinch zoom, and a drag pans", async ({ app, page }) => {
  await solve(app, link(20_000));
  const box = await picture(app).boundingBox();
  const at = (right) => ({ x: box.x + box.width / 2 + right, y: box.y + box.height / 2 });
  const [pointer, fingers] = [mouse(page), await finger(page)];
  await pointer.move(at(0));
  await page.mouse.wheel(0, -200);
  await expect.poll(() => span(app)).toBe(7358);

  const [, before] = await nearest(app);
  await pointer.down(at(0));
  await pointer.move(at(-box.width / 4));
  await pointer.up();
  await expect.poll(async () => (await nearest(app))[1] - before).toBeGreaterThan(1500);

  await fingers.down(at(-40), at(40));
  await fingers.move(at(-80), at(80));
  await fingers.up();
  await expect.poll(() => span(app)).toBeLessThan(2000);
});

test("a solution outlasts a visit to another screen, and arrows move its picture", async ({
  app,
  page,
}) => {
  await solve(app, link(20_000));
  const said = await app.status.textContent();
  await app.follow("Play");
  await app.follow("Watch");
  await expect(app.status).toHaveText(said);
  await app.follow("Watch it try");
  await page.goBack();
  expect((await download(app)).join()).toBe(solveLarge(20_000, 1).columns.join());

  await app.press("Zoom in");
  const [row] = await nearest(app);
  await app.press("Look down");
  await expect.poll(async () => (await nearest(app))[0] - row).toBeGreaterThan(700);
  await expectAccessible(app);
});
