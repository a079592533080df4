import { readFileSync } from "node:fs";
import axe from "axe-core";
import { App, expect, test } from "../support/app.js";
import { coloured, draw, DRAWINGS } from "../support/drawings.js";
import { drag, finger, mouse } from "../support/touch.js";

const ROWS = "AAAAABBBBBCCCCCDDDDDEEEEE";
const STRIPES = `#/make?regions=${[..."ABCDEFG"].map((letter) => letter.repeat(7)).join("")}`;
const EASY = "#/make?regions=ABBBCCCABBACCCAAAACCCAAAADCCEEEEDDCEEEFFGGEEEGGGG";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const paints = async (app) =>
  (await app.labels()).map((label) => label.split(", ").slice(2, 4).join());
const differing = (a, b) => a.filter((paint, index) => paint !== b[index]).length;

async function makeUnique(app) {
  await app.press("Make it unique");
  await expect(app.figure("Solutions")).toHaveText("1");
}

async function paste(app, text) {
  await app.field("Grid").fill(text);
  await app.press("Load");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [name, drawing] of Object.entries(DRAWINGS)) {
    test(`a ${name} is drawn by touch, finished by the engine, and arrives as it was drawn`, async ({
      app,
      page,
      browser,
    }) => {
      await app.open(`#/make?n=${drawing.n}`);
      await draw(app, await finger(page), drawing);
      const drawn = await coloured(app, drawing.colour);
      expect(drawn.length).toBeGreaterThan(15);
      await app.press("Lock");
      await app.click(drawn[0]);
      await makeUnique(app);
      await app.press("Share");
      const link = await app.field("Link").inputValue();

      const friend = await new App(await browser.newPage(PHONE), link).open();
      await expect(friend.page.getByRole("timer")).toBeVisible();
      expect(await coloured(friend, drawing.colour)).toEqual(drawn);
      await friend.win();
      await friend.page.close();
    });
  }
});

test("the verdict names the first thing that stands in the way", async ({ app }) => {
  for (const [regions, verdict, solutions] of [
    ["AA" + "-".repeat(23), /23 squares unpainted/],
    ["ABCDEF" + "-".repeat(19), /Too many regions.*needs 5 colours, and this has 6/],
    [ROWS.replaceAll("E", "D"), /Too few regions.*has 4/],
    ["AAAAABBBBBCCCCCDDDDDAEEEE", /two pieces.*a1/],
    ["ABCCCCCCCCCCCCCDDDDDEEEEE", /no solution.*leaves blue with no square/, "0"],
    [ROWS, /10 solutions.*One has queens on .* where another has/, "10"],
  ]) {
    await app.open(`#/make?regions=${regions}`);
    await expect(app.status).toContainText(verdict);
    await expect(app.figure("Solutions")).toHaveText(solutions ? [solutions] : []);
  }
  await makeUnique(app);
  await expect(app.status).toContainText(/One solution · .*It needs/);
  await app.expectQueens();
  await app.press("Show the solution");
  await expect.poll(async () => (await app.squares("queen")).length).toBe(5);
});

test("Make it unique shows what changed, is one step of Undo, and spares what is locked", async ({
  app,
}) => {
  await app.open(STRIPES);
  const before = await paints(app);
  await app.press("Lock");
  await app.click("a7");
  await app.expectCell("g7, safe, region A, " + before[0].split(",")[1] + ", locked");
  await makeUnique(app);
  const after = await paints(app);
  const marked = (await app.labels()).filter((label) => label.endsWith(", changed"));
  expect(marked.length).toBeGreaterThan(0);
  expect(marked).toHaveLength(differing(before, after));
  expect(after.slice(0, 7)).toEqual(before.slice(0, 7));
  await app.press("Undo");
  expect(await paints(app)).toEqual(before);

  await app.click("a6", "a5", "a4", "a3", "a2", "a1");
  await app.press("Make it unique");
  await expect(app.status).toContainText("cannot make it unique, so nothing has changed");
  expect(await paints(app)).toEqual(before);
});

test("Easier and Harder move by one grade", async ({ app }) => {
  await app.open(EASY);
  await expect(app.status).toContainText("One solution · easy");
  await expect(app.button("Easier")).toBeDisabled();
  for (const [button, grade] of [
    ["Harder", "medium"],
    ["Easier", "easy"],
  ]) {
    await app.press(button);
    await expect(app.status).toContainText(new RegExp(`One solution · ${grade}.*Repainted`));
  }
});

test("the keyboard paints, fills and undoes, and the status says what it did", async ({
  app,
  page,
}) => {
  await app.open("#/make?n=5");
  await app.cell("a5").focus();
  for (const key of ["ArrowRight", "2", "Enter"]) await page.keyboard.press(key);
  await app.expectCell("b5, safe, region B, blue");
  await expect(app.status).toContainText("b5 painted blue");
  for (const key of ["ArrowDown", "c", "f", "Space"]) await page.keyboard.press(key);
  expect(await coloured(app, "green")).toHaveLength(24);
  await page.keyboard.press("u");
  await app.expectCell("b4, safe, unpainted");
  // A screen reader clicks with no pointer.
  await app.cell("b5").dispatchEvent("click");
  expect(await coloured(app, "green")).toEqual(["b5"]);
});

test("a draft outlasts a reload, a link, a copy and a new size, and follows in a second tab", async ({
  app,
  page,
  secondTab,
}) => {
  await app.open("#/today");
  await app.follow("Make a puzzle");
  await drag(app, mouse(page), "a1", "c3");
  await page.mouse.up();
  const own = await app.labels();
  expect(await coloured(app, "red")).toHaveLength(5);
  await app.reload();
  await app.expectLabels(own);

  await app.open(`#/make?regions=${ROWS}`);
  await expect(app.status).toContainText("Your other draft is kept");
  await (await secondTab.open("#/make")).expectLabels(own);
  await app.click("a1");
  await app.reload();
  await secondTab.expectLabels(await app.labels());
  await app.press("Back to my draft");
  await app.expectLabels(own);

  await app.open("#/daily?kind=regions");
  const daily = await paints(app);
  await app.press("Edit a copy");
  await expect(app.figure("Solutions")).toHaveText("1");
  expect(await paints(app)).toEqual(daily);
  await app.field("Board size").selectOption("6");
  await app.press("Random board");
  await expect(app.figure("Solutions")).toBeVisible();
  await app.press("Earlier drafts");
  await expect(page.getByRole("listitem")).toHaveText([/^8×8/, /^5×5/]);
  await page.getByRole("button", { name: "8×8" }).click();
  await app.expectLabels(own);
});

test("a paste takes the place of a link's drawing, and a solution seen here is help", async ({
  app,
  page,
}) => {
  await (
    await app.open("#/daily?kind=regions")
  ).press("Edit a copy", "Show the solution", "Paste a grid");
  await paste(app, `${app.url}#/archive?kind=regions&date=2026-12-21`);
  await expect(app.alert).toContainText("This link holds no regions");
  await paste(app, `Stripes\n${ROWS}`);
  await expect(page).toHaveURL(/#\/make$/);
  await expect(app.figure("Solutions")).toHaveText("10");
  await expect(app.button("Undo")).toBeEnabled();
  await (await app.open("#/daily?kind=regions")).win();
  await expect(app.status).toContainText("With help");
});

test("a draft goes into export", async ({ app, page, browser }) => {
  await app.open("#/make");
  await app.click("d4");
  await app.open("#/today");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export")]);
  const other = await new App(await browser.newPage(), app.url).open("#/today");
  const buffer = readFileSync(await download.path());
  await other.page
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(other.page.getByText("1 draft to the editor")).toBeVisible();
  expect(await coloured(await other.open("#/make"), "red")).toEqual(["d4"]);
  await other.page.close();
});

test("a bad link or paste names its cause and changes nothing", async ({ app }) => {
  await app.open("#/make");
  await app.click("d4");
  const own = await app.labels();
  for (const [link, cause] of [
    ["n=12", "5×5 to 11×11"],
    [`regions=${ROWS}&colours=mauve`, "no colour called “mauve”"],
  ]) {
    await app.open(`#/make?${link}`);
    await expect(app.alert).toContainText(cause);
    await app.expectLabels(own);
  }
  await app.press("Dismiss", "Paste a grid");
  await paste(app, "1 1 1 1 1\n2 2 2 2\n3 3 3 3 3\n4 4 4 4 4\n5 5 5 5 5");
  await expect(app.alert).toContainText("Row 2 from the top has a length of 4");
  await paste(app, "1;1;1;1;1\n2;2;2;2;2\n3;3;3;3;3\n4;4;4;4;4\n5;5;5;5;5");
  await expect(app.figure("Solutions")).toHaveText("10");
  await app.press("Undo");
  await app.expectLabels(own);
});

test("a title stays text, and keeps to the puzzle with its colours", async ({ app, page }) => {
  const title = "<img src=x> `a` & 100% #1.";
  await app.open(`${EASY}&colours=white,pink`);
  await app.field("Title").fill(title);
  const colours = await paints(app);
  expect(colours[0]).toBe("region A,white");
  await app.press("Play it");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(page.getByRole("timer")).toBeVisible();
  await app.move();
  await app.open("#/today");
  await page.getByRole("link", { name: title }).click();
  await app.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  expect(await paints(app)).toEqual(colours);
  await app.win();
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/&colours=white,pink,.*&title=%3Cimg.*%2E$/);
  expect(await app.field("Your result").inputValue()).toContain(title);
  await app.press("Close", "Edit a copy");
  await expect(app.field("Title")).toHaveValue(title);
});

for (const [colorScheme, viewport] of [
  ["light", { width: 320, height: 568 }],
  ["dark", { width: 1280, height: 720 }],
]) {
  test(`axe finds nothing, ${colorScheme} at ${viewport.width} pixels`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await app.open("#/make");
    await app.click("d4");
    await app.open(STRIPES);
    await makeUnique(app);
    await page.evaluate(axe.source);
    for (const presses of [
      ["Show the solution"],
      ["Earlier drafts"],
      ["Close", "Paste a grid"],
      ["Close", "Help"],
    ]) {
      await app.press(...presses);
      expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
  });
}
