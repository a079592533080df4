import { expect, test } from "../support/app.js";
import { copyTheStep, solutionOf } from "../support/solves.js";

test("each chapter of the journey leads to exercises that can be done", async ({ app, page }) => {
  test.slow();
  for (let chapter = 0; chapter < 7; chapter++) {
    await app.open("#/journey");
    const name = await page.getByRole("heading", { level: 2 }).nth(chapter).innerText();
    await page
      .getByRole("link", { name: /^Practise / })
      .nth(chapter)
      .click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await app.ready();
    expect(await copyTheStep(app)).toContain(name);
  }
});

test("five make a set, and another follows", async ({ app, page }) => {
  await app.open("#/practice?technique=only-square");
  const boards = new Set();
  for (let done = 1; done <= 5; done++) {
    await expect(page.getByText(`${done} of 5`, { exact: true })).toBeVisible();
    if (done === 3) {
      const before = await app.labels();
      await app.reload();
      await app.expectLabels(before);
    }
    boards.add(String(await app.labels()));
    await copyTheStep(app);
    if (done < 5) await app.press("Next");
  }
  expect(boards.size).toBe(5);
  await expect(app.status).toContainText("Set done: 0 of 5 at first try");
  await app.button("Another five").press("Enter");
  await expect(page.getByText("1 of 5", { exact: true })).toBeVisible();
  await expect(app.button("Hint")).toBeFocused();
  await app.expectResults({ "Puzzles solved": 0 });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a cross waits to be confirmed, and a wrong answer gets its reason", async ({ app }) => {
    await app.open("#/practice?technique=squeeze");
    const { queens } = await solutionOf(app);
    await app.cell(queens[0]).tap();
    await expect(app.cell(queens[0])).toHaveAttribute("aria-label", /, marked/);
    await expect(app.status).not.toContainText("Not that");
    await app.press("Check");
    await expect(app.status).toContainText(
      new RegExp(`Not that.*${queens[0]} leaves a lit square.*belongs there`, "s"),
    );
    await expect(app.cell(queens[0])).not.toHaveAttribute("aria-label", /, marked/);
  });

  test("the first of two taps for a queen is not judged", async ({ app }) => {
    await app.open("#/practice?technique=only-square");
    await app.press("Hint", "Show me");
    const [, queen] = /left, (\w\d)/.exec(await app.status.innerText());
    await app.cell(queen).tap();
    await expect(app.cell(queen)).toHaveAttribute("aria-label", /, marked/);
    await expect(app.status).not.toContainText("Not that");
    await app.cell(queen).tap();
    await expect(app.status).toContainText("Right");
  });
});
