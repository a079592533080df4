// The quiz, at the lectern and on a class's phones.

import { expect, test } from "../support/app.js";
import { expectAccessible, expectStep } from "../support/watch.js";

const QUIZ = "#/watch?n=6&order=rows&quiz=12";
const expectProgress = (app, words) => expect(app.page.locator(".quiz > p")).toHaveText(words);

test("a quiz gives reasons and a score, and its link opens it again", async ({
  app,
  page,
  context,
  secondTab,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/watch?n=4&order=rows");
  await app.press("Predict");
  await app.click("a4");
  await expect(app.status).toContainText("Right. The solver places a queen on a4");
  await app.click("b3");
  await expect(app.status).toContainText("b3 shares a diagonal with the queen on a4");
  await page.keyboard.press("ArrowRight");
  await app.expectQueens("a4", "c3");
  await app.press("Backtrack", "Backtrack");
  await expect(app.status).toContainText("Row 3 still had a safe square");
  await app.click("b2");
  await app.press("Backtrack", "Backtrack", "Backtrack");
  await app.click("b4", "d3", "a2", "c1");
  await expect(app.status).toContainText("Your score: 10 of 12");
  await app.press("Quiz link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await secondTab.open(new URL(link).hash);
  await secondTab.click("a4");
  await expect(secondTab.page.getByText("Question 2 of 12 · 1 right")).toBeVisible();
  await app.press("Try again");
  await app.expectQueens();
  await app.press("End quiz", "Step");
  await expectStep(app, 1);
});

test("after a press that ends a quiz, Space plays", async ({ app, page }) => {
  await app.open("#/watch?n=8&goal=all");
  await app.press("Predict", "Predict");
  await page.keyboard.press("Space");
  await expect(app.status).toHaveText("Playing.");
});

test("a quiz keeps its place through a reload and a visit to another screen", async ({
  app,
  page,
}) => {
  await app.open("#/watch?n=6&order=rows&quiz=12");
  await app.click("a6", "f5");
  const expectPlace = async () => {
    await expect(page.getByText("Question 3 of 12 · 1 right")).toBeVisible();
    await app.expectQueens("a6", "c5");
  };
  await expectPlace();
  await app.reload();
  await expectPlace();
  await app.follow("Play");
  await expect(page.getByRole("link", { name: "Watch" })).toHaveAttribute("href", /quiz/);
  await app.follow("Watch");
  await expectPlace();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("the whole board and the question show before any tap", async ({ app, page }) => {
    for (const [width, height] of [
      [320, 553],
      [360, 640],
      [390, 664],
      [412, 839],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await page.goto("about:blank");
      await app.open(QUIZ);
      for (const part of [page.getByRole("grid"), app.status, app.button("Backtrack")]) {
        const box = await part.boundingBox();
        expect(box.y, `${part} at ${width}`).toBeGreaterThanOrEqual(0);
        expect(box.y + box.height, `${part} at ${width}`).toBeLessThanOrEqual(
          width < height ? height - 48 : height,
        );
      }
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
    expect((await app.button("Predict").getByText("Predict").boundingBox()).width).toBeGreaterThan(
      30,
    );
  });

  test("the board stays in view from an answer to the score", async ({ app, page }) => {
    await app.open("#/watch?n=6&order=rows&quiz=1");
    for (const [button, then] of [
      ["Backtrack", "Your score: 0 of 1"],
      ["End quiz", "The quiz has ended"],
    ]) {
      // Playwright's own tap would scroll to the button first.
      const { x, y } = await app.button(button).boundingBox();
      await page.touchscreen.tap(x + 20, y + 20);
      await expect(app.status).toContainText(then);
      await app.settle();
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  });

  test("a double tap is one answer, and a later tap on that square another", async ({
    app,
    page,
  }) => {
    await app.open(QUIZ);
    await page.evaluate(() => (performance.now = () => window.time));
    for (const [time, progress] of [
      [9e6, "Question 2 of 12 · 1 right"],
      [9e6 + 120, "Question 2 of 12 · 1 right"],
      [9e6 + 900, "Question 3 of 12 · 1 right"],
    ]) {
      await page.evaluate((time) => (window.time = time), time);
      await app.cell("a6").tap();
      await app.settle();
      await expectProgress(app, progress);
    }
  });
});

test("a final score outlasts a reload and another link, until Try again", async ({ app, page }) => {
  await app.open("#/watch?n=6&order=rows&quiz=2");
  await app.click("a6", "f5");
  await app.reload();
  await expect(app.status).toContainText("Your score: 1 of 2");
  await app.open("#/watch?n=4");
  await page.goBack();
  await expectProgress(app, "1 of 2 right");
  await app.press("Try again");
  await app.reload();
  await expectProgress(app, "Question 1 of 2 · 0 right");
});

for (const button of ["End quiz", "Predict"]) {
  test(`the score stays after ${button}, and Predict carries on`, async ({ app }) => {
    await app.open(QUIZ);
    await app.click("a6", "c5", "f1");
    await app.press(button);
    await expect(app.status).toContainText(/Your score: 2 of 3.*question 4 of 12/);
    await app.press("Step");
    await expect(app.status).toContainText("Test");
    await app.reload();
    await expect(app.figure("Quiz score")).toHaveText("2 of 3");
    await app.press("Step back", "Predict");
    await expectProgress(app, "Question 4 of 12 · 2 right");
    await app.press("Restart quiz");
    await expectProgress(app, "Question 1 of 12 · 0 right");
  });
}

test("a search with few moves says how many questions it has", async ({ app }) => {
  await app.open("#/watch?n=3&order=rows&quiz=12");
  await expectProgress(app, "Question 1 of 10 · 0 right");
  await expectAccessible(app);
});

test("Space and a clicker neither answer nor scroll", async ({ app, page }) => {
  await app.open("#/watch?n=6&order=rows&quiz=4");
  for (const [act, progress] of [
    [() => {}, "Question 1 of 4 · 0 right"],
    [() => app.click("a6"), "Question 2 of 4 · 1 right"],
    [() => app.press("Backtrack"), "Question 3 of 4 · 1 right"],
    [() => app.press("Backtrack", "Backtrack"), "1 of 4 right"],
  ]) {
    await act();
    for (const key of ["Space", "PageDown"]) await page.keyboard.press(key);
    await app.settle();
    await expectProgress(app, progress);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
});

test("a keyboard can still answer with Space", async ({ app, page }) => {
  await app.open(QUIZ);
  await app.button("Backtrack").focus();
  await page.keyboard.press("Space");
  await expectProgress(app, "Question 2 of 12 · 0 right");
});
