import { expect, test } from "../support/app.js";

test("a lesson waits for the player's move, has no clock, and leads on", async ({ app, page }) => {
  await app.open("#/journey?level=6");
  await expect(app.status).toContainText(/fits only in.*Cross out/s);
  await expect(page.locator(".canvas .band").first()).toBeAttached();
  await expect(page.getByRole("timer")).toHaveCount(0);
  const targets = /Cross out (.*)\./.exec(await app.status.innerText())[1].match(/[a-d]\d/g);
  await app.click("a1");
  await expect(app.status).toContainText(/Not that.*Cross out/s);
  for (const square of targets) await app.cell(square).click({ button: "right" });
  await expect(app.status).toContainText("That’s it");
  expect(await app.squares("marked")).toEqual(expect.arrayContaining(targets));

  const mine = await app.move();
  await app.press("See the lesson");
  await expect(app.status).toContainText("fits only in");
  await app.press("Skip");
  await app.expectLabels(mine);
  await app.win();
  await expect(app.status).toContainText("No help");
  await app.follow("Next level");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Journey, level 7");
  await app.open("#/journey");
  await expect(app.status).toHaveText("1 of 40 solved");
  await expect(page.getByRole("link", { name: "Level 6, solved" })).toBeVisible();
});

test("the first level teaches the goal, the diagonals and the holes", async ({ app }) => {
  await app.open("#/journey?level=1");
  for (const rule of ["The goal", "all the way to the edge", "Holes"]) {
    await expect(app.status).toContainText(rule);
    await app.press("Next");
  }
  await expect(app.status).toContainText("Its queen goes there");
  await app.click("a3");
  await app.expectQueens("a3");
});
