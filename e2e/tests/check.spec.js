import axe from "axe-core";
import { expect, test } from "../support/app.js";
import { grids, lists, noRisingDiagonal, search } from "../support/outputs.js";

const FIGURES = ["Boards read", "Correct", "Wrong", "Repeated", "Missing"];
const EIGHT = search(8);

const output = (app) => app.page.getByRole("textbox", { name: "Output" });
const heading = (app, name) => app.page.getByRole("heading", { name });
const shelf = (app, name) => app.page.locator("section", { has: heading(app, name) });
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function check(app, text) {
  await output(app).fill(text);
  await app.press("Check");
}

async function expectFigures(app, ...figures) {
  for (const [index, name] of FIGURES.entries())
    await expect(app.figure(name)).toHaveText(figures[index].toLocaleString("en"));
}

test("the verdict is on every board, and one solution is a success", async ({ app }) => {
  await app.open("#/check");
  await check(app, "[1,3,0,2]\n[0,1,2,3]\n[1,3,0,2]");
  await expectFigures(app, 3, 1, 1, 1, 1);
  await expect(app.status).toContainText("1 board is wrong");
  await expect(app.page.getByText("Read as 3 lists")).toBeVisible();
  await expect(shelf(app, "Wrong boards")).toContainText(/Line 2a4.*and b3.*share a diagonal/);
  await expect(shelf(app, "Missing solutions")).toContainText("[2, 0, 3, 1]");

  await output(app).fill(grids(EIGHT.boards.slice(0, 1)));
  await expect(app.figure("Wrong")).toBeHidden();
  await output(app).press("Control+Enter");
  await expect(app.status).toContainText("a success for a program that seeks one");
  await check(app, lists(EIGHT.boards));
  await expect(app.status).toContainText("All 92 solutions of 8×8, each once");
  await expect(heading(app, "Likely")).toBeHidden();
});

test("a cause leads to its step in Watch, and the text waits for the way back", async ({ app }) => {
  const { page } = await app.open("#/check");
  const text = lists(search(6, noRisingDiagonal).boards);
  await check(app, text);
  await expect(heading(app, "one diagonal is missing")).toContainText("rising");
  await app.follow("Watch a diagonal rule a square out");
  await expect(app.status).toContainText(/\(2,\s1\).*\(1,\s2\)/);
  await page.goBack();
  await expectFigures(app, 83, 4, 79, 0, 0);
  await app.follow("Backtracking");
  await page.getByRole("link", { name: /^Check/ }).click();
  await expect(output(app)).toHaveValue(text);
  await app.reload();
  await expect(output(app)).toHaveValue(text);
  await expectFigures(app, 83, 4, 79, 0, 0);
});

test("wrong boards are paged, past the first batch and back", async ({ app }) => {
  await app.open("#/check");
  await check(app, "[0, 1, 2, 3]\n".repeat(125));
  const boards = shelf(app, "Wrong boards").getByRole("listitem");
  await expect(boards).toHaveCount(12);
  await app.press(...Array(10).fill("Later wrong boards"));
  await expect(boards).toHaveText([/Line 121/, /Line 122/, /Line 123/, /Line 124/, /Line 125/]);
  await expect(app.button("Later wrong boards")).toBeDisabled();
  await app.press("Earlier wrong boards");
  await expect(boards.first()).toContainText("Line 109");
  await check(app, lists(EIGHT.boards.slice(0, 46)));
  await expect(heading(app, "Symmetry")).toBeVisible();
  await app.press("Later solutions");
  await expect(shelf(app, "Missing solutions")).toContainText(lists([EIGHT.boards[58]]).trim());
});

test("it asks for the size of a count, and offers digits as a board too", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "92");
  await expect(app.status).toContainText("Which board size");
  await app.press("It is 8×8");
  await expect(app.status).toContainText("The count is correct");
  await expect(page).toHaveURL(/#\/check\?n=8$/);
  await app.field("Board size").selectOption("9");
  await expect(app.status).toContainText("9×9 has 352 solutions, not 92");
  await output(app).fill("No solution");
  await app.field("Board size").selectOption("6");
  await app.press("Check");
  await expect(heading(app, "never taken back")).toBeVisible();
  await expect(heading(app, "stops short")).toBeVisible();
  await expect(page.getByText("A replay of your search can tell them apart")).toBeVisible();

  await check(app, "2413");
  await expectFigures(app, 1, 1, 0, 0, 1);
  await app.press("Read as a count");
  await app.field("Board size").selectOption("8");
  await expect(app.status).toContainText("not 2,413");
});

test("a search plays with Watch's transport, up to its first mistake", async ({ app, page }) => {
  await app.open("#/check?n=6");
  await check(app, search(6, noRisingDiagonal).moves.join("\n"));
  await expect(app.status).toContainText("The first mistake is on line 4");
  await expect(heading(app, "one diagonal is missing")).toBeVisible();
  await app.press("Step", "Step");
  await app.expectQueens("a6", "c5");
  await app.press("Step back", "Play");
  await expect(app.button("Step")).toBeDisabled();
  await app.expectCell("b4, queen, in conflict with c5");
  await app.press("Restart", "Show the mistake");
  await app.expectQueens("a6", "c5", "b4");

  await check(app, search(6).moves.join("\n"));
  await expect(app.status).toContainText("cannot tell");
  await app.press("It is 6×6");
  await expect(app.status).toContainText("Your search is correct");
  await expect(page.getByRole("table").getByRole("row")).toHaveText([
    /Placed/,
    "Yours1521524",
    "Ours1521524",
  ]);
  await app.press("Next solution");
  await app.expectQueens("b6", "d5", "f4", "a3", "c2", "e1");
  await app.press("Next backtrack");
  await expect(page.getByText("removes the queen from e1")).toBeVisible();
  await app.press("Skip to end");
  await expect(app.figure("Solutions found")).toHaveText("4");
});

test("each block shows how it was read, and one press changes its role", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "Hello\nStart: [0, 1, 2, 3]\nResult: [1, 3, 0, 2]");
  await expect(app.status).toContainText("A correct solution, taking the board as 4×4");
  const lines = page.locator(".output-line");
  await expect(lines).toHaveClass([/^output-line$/, /as-working/, /as-answer/]);
  const answer = page
    .getByRole("group", { name: "block from line 2" })
    .getByRole("button", { name: "Answer" });
  await answer.click();
  await expect(app.status).toContainText("1 board is wrong");
  await expect(answer).toBeFocused();
  await expect(lines.nth(1)).toHaveClass(/as-answer proof/);
  await app.reload();
  await expectFigures(app, 2, 1, 1, 0, 1);
});

test("each size gets a verdict, and a text that does not decide says what to print", async ({
  app,
}) => {
  await app.open("#/check");
  await check(
    app,
    `n = 4\n${lists(search(4).boards)}n = 5\n${lists(search(5, noRisingDiagonal).boards)}`,
  );
  await expect(app.status).toContainText("13 boards are wrong at 5×5");
  await app.press("4×4: right");
  await expectFigures(app, 2, 2, 0, 0, 0);
  await check(app, "True");
  await expect(app.status).toContainText(/cannot tell.*Print each solution/);
});

test("a size goes with its text, and Import's comes along", async ({ app, page }) => {
  await app.open("#/check?n=4");
  await check(app, search(4).moves.join("\n"));
  await expect(app.status).toContainText("Your search is correct");
  await check(app, `${search(6).moves.join("\n")}\n4 solutions`);
  await expect(app.status).toContainText("The count is correct, taking the board as 6×6");
  await expect(page).toHaveURL(/#\/check$/);

  await app.open("#/play?n=6");
  await app.press("Import");
  await page.getByRole("textbox", { name: "Position" }).fill("One: a2 b4 c1 d3\nTwo: a3 b1 c4 d2");
  await page.getByRole("button", { name: /^Check/ }).click();
  await expect(app.status).toContainText("2 boards of 6×6");
  await expect(app.field("Board size")).toHaveValue("6");
});

test("Back from Watch returns to the page of boards and the step", async ({ app, page }) => {
  const faulty = search(6, noRisingDiagonal);
  await app.open("#/check");
  await check(app, `${faulty.moves.join("\n")}\n${lists(faulty.boards)}`);
  await app.press("Step", "Step", "Later wrong boards");
  await app.follow("Watch a diagonal rule a square out");
  await page.goBack();
  await expect(shelf(app, "Wrong boards")).toContainText("13 to 24 of 79");
  await app.expectQueens("a6", "c5");
});

test("the file of a million queens is verified", async ({ app }) => {
  // Every second column and then the others is a solution where n leaves 4 when divided by 6.
  const columns = Array.from({ length: 1e6 }, (_, row) =>
    row < 5e5 ? 2 * row + 1 : 2 * row - 1e6,
  );
  await app.open("#/check");
  await app.field("Open a file").setInputFiles(file("queens.txt", columns.join("\n")));
  await expect(app.status).toContainText("No two of its 1,000,000 queens", { timeout: 20_000 });
});

test("an empty box offers two examples", async ({ app }) => {
  await app.open("#/check?n=8");
  await app.press("Try a faulty output");
  await expectFigures(app, 7, 2, 5, 0, 0);
  await expect(app.status).toContainText("Likely cause: The test of one diagonal is missing");
  await output(app).clear();
  await app.press("Try a faulty search");
  await expect(app.status).toContainText("gives up a branch that still holds a solution");
  await expect(app.page.getByText("The last column is never used")).toBeVisible();
});

test("the two print lines come in four languages", async ({ app, page }) => {
  await app.open("#/check");
  const prints = { python: "print(", java: "println(", cpp: "cout", javascript: "console.log(" };
  for (const [language, print] of Object.entries(prints)) {
    await app.field("Language").selectOption(language);
    await expect(page.getByRole("region", { name: "The two lines" })).toContainText(print);
  }
});

test("a file is opened or dropped, and a long text stays out of the box", async ({ app, page }) => {
  await app.open("#/check");
  const long = grids(search(8, noRisingDiagonal).boards);
  await app.field("Open a file").setInputFiles(file("<b>out</b>.txt", long));
  await expectFigures(app, 2113, 92, 2021, 0, 0);
  await expect(page.getByText("<b>out</b>.txt, ")).toBeVisible();
  await expect(output(app)).toHaveValue("");
  await app.reload();
  await expectFigures(app, 2113, 92, 2021, 0, 0);
  await output(app).press("Enter");
  await output(app).press("x");
  await expectFigures(app, 2113, 92, 2021, 0, 0);
  await app.press("Clear");
  await expect(app.figure("Wrong")).toBeHidden();

  await output(app).fill(grids([EIGHT.boards[0]]));
  await page.keyboard.insertText(long);
  await expect(output(app)).toHaveValue("");
  await app.press("Check");
  await expectFigures(app, 2114, 92, 2021, 1, 0);

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["2 4 1 3\r\n3 1 4 2\r\n"], "out.txt"));
    return data;
  });
  await app.status.dispatchEvent("drop", { dataTransfer });
  await expectFigures(app, 2, 2, 0, 0, 0);
  await expect(output(app)).toHaveValue("2 4 1 3\n3 1 4 2\n");
});

test("what cannot be checked gets an alert, loses nothing and stays text", async ({ app }) => {
  const { page } = await app.open("#/check?n=4");
  await app.press("Check");
  await expect(app.alert).toContainText("nothing to check");
  await check(app, "hello");
  await expect(app.status).toContainText("cannot tell");
  const tooMuch = "[1, 3, 0, 2]\n".repeat(650_000);
  await app.field("Open a file").setInputFiles(file("big.txt", tooMuch));
  await expect(app.alert.first()).toContainText("“big.txt” is over the limit of 8 MB");
  await output(app).focus();
  await page.keyboard.insertText(tooMuch);
  await expect(app.alert.first()).toContainText("That text is over the limit of 8 MB");
  await expect(output(app)).toHaveValue("hello");

  await check(app, "place 0 0\nremove 1 1 <img src=x>");
  await expect(app.status).toContainText("removes a queen that is not there");
  await expect(page.locator(".quoted-line code")).toHaveText("remove 1 1 <img src=x>");
  expect(page.url()).not.toContain("place");
});

test("an error message is quoted beside the verdict, and source is refused", async ({ app }) => {
  const traceback = `Traceback (most recent call last):
  File "queens.py", line 9, in <module>
    solve([0, 0, 0, 0])
IndexError: list index out of range`;
  await app.open("#/check");
  await check(app, `[1, 3, 0, 2]\n${traceback}`);
  await expectFigures(app, 1, 1, 0, 0, 1);
  await expect(app.status).toContainText("goes wrong with an error");
  await expect(app.page.locator(".quoted-line")).toHaveText(/Line 5IndexError: list index/);
  await check(app, "[0, 1, 2, 3]\nTypeError: `x` is no list");
  await expect(app.alert).toContainText("Line 2 is an error message: “TypeError: `x` is no list”");
  await check(app, "def solve(board):\n    for column in [0, 1, 2, 3]:\n        print(board)");
  await expect(app.alert).toContainText("line 1 is source code");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`axe finds nothing, and all fits, at ${width} px`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await app.open("#/check?n=6");
    await page.evaluate(axe.source);
    const faulty = search(6, noRisingDiagonal);
    for (const text of [
      lists(faulty.boards.slice(9)),
      faulty.moves.join("\n"),
      "4 2\n5 10\n6 40",
    ]) {
      await check(app, text);
      await expect(heading(app, "Likely")).toBeVisible();
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
