// A puzzle's clock, its pencil, its hints and held keys.

import { expect, test } from "../support/app.js";
import { completion } from "../support/completion.js";

const NAUCK = "#/puzzles?classic=nauck";

test("a press on the clock hides the board and stops the time, as a dialog does", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(NAUCK);
  await app.click("a6");
  for (const [stop, start] of [
    ["Pause", "Resume"],
    ["Help", "Close"],
  ]) {
    await app.press(stop);
    await expect(
      stop === "Pause" ? page.locator(".cover") : page.getByRole("dialog"),
    ).toBeVisible();
    await expect(page.locator(".piece")).toHaveCount(stop === "Pause" ? 0 : 3);
    await page.clock.fastForward("10:00");
    await app.press(start);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await app.expectQueens("a6");
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("timer")).toHaveText(/^2:\d\d$/);
});

test("a running clock changes nothing but itself", async ({ app, page }) => {
  await app.open(NAUCK);
  await app.settle();
  const changed = await page.evaluate(
    () =>
      new Promise((done) => {
        const roles = [];
        new MutationObserver((changes) => {
          roles.push(...changes.map(({ target }) => target.closest("[role]")?.role));
          if (roles.length > 3) done([...new Set(roles)]);
        }).observe(document.querySelector("main"), {
          subtree: true,
          childList: true,
          attributes: true,
        });
      }),
  );
  expect(changed).toEqual(["timer"]);
});

test("a trial at a dead end offers its first queen's cross, and can be brought back", async ({
  app,
}) => {
  await app.open(NAUCK);
  await app.press("Pencil");
  await app.cell("g1").click({ button: "right" });
  await expect(app.status).toContainText("Pencilled out g1");
  expect(await app.squares("marked, pencilled")).toEqual(["g1"]);
  await app.click("h8", "a6", "c1");
  await app.press("Wipe, and cross out h8");
  await app.expectCell("h8, safe, marked");
  await app.expectQueens();
  await app.press("Undo");
  await expect.poll(() => app.squares("pencilled")).toEqual(["a6", "c1", "g1", "h8"]);
});

test("a held key acts once, but for the arrows and Undo", async ({ app, page }) => {
  const hold = async (key, times) => {
    for (let time = 0; time < times; time++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await app.open("#/play?queens=h1");
  await app.cell("a8").focus();
  await hold("Space", 2);
  await hold("ArrowRight", 3);
  await hold("Enter", 4);
  await app.expectQueens("a8", "d8", "h1");
  await hold("u", 2);
  await app.expectQueens("h1");
  await hold("h", 3);
  await expect(page.getByText("Hint again")).toBeVisible();
  await expect(app.button("Apply hint")).toHaveCount(0);
});

test("a mistake is first only said to be there, and then named with a way back", async ({
  app,
}) => {
  await app.open("#/journey?level=11");
  await app.press("Skip");
  const [first, second, third] = completion(await app.labels());
  await app.click(first);
  await app.press("Hint");
  await expect(app.status).toContainText("No mistakes so far");
  await app.cell(second).click({ button: "right" });
  await app.click(third);
  await app.press("Hint");
  await expect(app.status).toContainText("cannot be finished, because one of your moves is wrong");
  await app.press("Hint");
  await expect(app.status).toContainText(`The cross on ${second} is wrong`);
  await app.press("Apply hint");
  await app.expectQueens(first);
  expect(await app.squares("marked")).toEqual([]);
});

test("regions go by colour, or by letter if the player or the size asks", async ({ app, page }) => {
  await app.open("#/play?regions=AAABAABBCAAACDDD");
  await app.press("Hint");
  await expect(app.status.locator(".swatch")).toHaveText(/^[a-z]{3,}$/);
  await app.set("Letters on the colours", true);
  await expect(app.status).toContainText(/region [A-D]/);
  await expect(page.locator(".letter")).toHaveText(["A", "B", "C", "D"]);
  await app.set("Letters on the colours", false);
  await app.open(
    `#/play?regions=${[..."ABCDEFGHIJKL"].map((letter) => letter.repeat(12)).join("")}`,
  );
  await expect(page.locator(".letter")).toHaveCount(12);
});

test("a dead end's reason goes a queen at a time, under buttons that stay put", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/play?queens=a5,b2,g1,h6");
  await app.press("Hint", "Hint");
  await expect(app.status).toContainText("Dead end · 1 of");
  const place = await app.button("Then…").boundingBox();
  for (let tried = 0; await app.button("Then…").count();) {
    expect(await app.button("Then…").boundingBox()).toEqual(place);
    await app.press("Then…");
    const now = (await app.squares("supposed")).length;
    expect(now > 0 && now <= tried + 1).toBe(true);
    tried = now;
  }
  await expect(app.status).toContainText(/has no square left. So every way fails. Lift/);
  await app.press("Apply hint");
  expect(await app.squares("supposed")).toEqual([]);
});

test("a reload straight after a press keeps that press", async ({ app, page }) => {
  await app.open();
  // With no frame, nothing that waits for the paint can have run.
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await app.cell("d4").dispatchEvent("click");
  await expect(page.locator(".piece")).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem("eight-queens/play"))).toBeNull();
  await app.reload();
  await app.expectQueens("d4");
});
