import { expect, SOLUTION, test } from "../support/app.js";

test("a link is one undo step, and a reload keeps the moves made since", async ({ app }) => {
  await app.open();
  await app.click("h1");
  await app.open("#/play?n=6&queens=b4&given=a2&blocked=c3");
  await app.click("f5", "a2", "c3");
  await app.reload();
  await app.expectQueens("b4", "f5");
  await app.press("Clear");
  expect([await app.squares("given"), await app.squares("blocked")]).toEqual([["a2"], ["c3"]]);
  await app.press("Plain board");
  expect(await app.squares("safe")).toHaveLength(36);
  await app.press("Undo", "Undo", "Undo", "Undo");
  await app.expectQueens("h1");
});

test("Back and Forward move between screens without reopening a link", async ({ app, page }) => {
  await app.open("#/play?queens=b4");
  await app.click("d5");
  await app.follow("Watch");
  await app.button("Step").waitFor();
  await page.goBack();
  await app.expectQueens("b4", "d5");
  await page.goForward();
  await expect(app.button("Step")).toBeVisible();
});

test("a bad link names its cause as text and leaves the game alone", async ({ app, page }) => {
  await app.open("#/play?queens=b4");
  for (const [link, cause] of [
    ["#/play?n=27", "1 to 26"],
    ["#/play?queens=<img>", "“<img>” is not a square"],
    ["#/nowhere", "no screen called"],
  ]) {
    await app.open(link);
    await expect(app.alert).toContainText(cause);
    await app.expectQueens("b4");
  }
  await expect(page.locator("img")).toHaveCount(0);
  await app.press("Dismiss");
  await expect(app.alert).toHaveCount(0);
});

test("Share copies a link, and each notation imports as the same board", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#/play?queens=${SOLUTION}`);
  await app.press("Share");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${app.url}#/play?n=8&queens=${SOLUTION.toSorted()}`,
  );
  const [, ...notations] = await page
    .getByRole("textbox")
    .evaluateAll((all) => all.map((box) => box.value));
  expect(notations).toHaveLength(4);
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();
  for (const text of notations) {
    await app.field("Board size").selectOption("5");
    await app.press("Import");
    await app.field("Position").fill(text);
    await app.press("Load");
    await app.expectQueens(...SOLUTION);
  }
});

test("with no clipboard Share offers text, and only what loses nothing", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("#/play?n=4&queens=b4&blocked=a1");
  await app.press("Share");
  await expect(page.getByText("No clipboard")).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("heading", { level: 3 })).toHaveText([
    "Link",
    "Grid",
  ]);
  await expect(app.field("Link")).toHaveValue(/n=4&queens=b4&blocked=a1$/);
});
