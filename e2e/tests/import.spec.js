import { expect, test } from "../support/app.js";

const paste = async (app, text) => {
  await app.open();
  await app.press("Import");
  await app.field("Position").fill(text);
  return app.page.getByRole("dialog");
};

test("Import previews a program's output and lets the player pick", async ({ app, page }) => {
  await app.open("#/play?queens=h1");
  await app.press("Import");
  await page.keyboard.insertText("Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nTotal: 2");
  await expect(page.getByRole("dialog")).toContainText(
    "Read as 2 lists, one entry a row, counted from 0.",
  );
  await app.field("Solution").selectOption("2");
  await app.press("Load");
  await app.expectQueens("a3", "b1", "c4", "d2");
  await expect(app.button("More")).toBeFocused();
  await app.press("Undo");
  await app.expectQueens("h1");
});

test("Import refuses bad text with its cause, and keeps the text", async ({ app }) => {
  await app.open("#/play?queens=h1");
  await app.press("Import");
  for (const [text, cause] of [
    ["", "nothing to read"],
    ["é ".repeat(30_000), "64 KB"],
    ["a27", "26"],
    ["<img src=x onerror=alert(1)>", "cannot be read"],
  ]) {
    await app.field("Position").fill(text);
    await app.press("Load");
    await expect(app.alert).toContainText(cause);
    await expect(app.field("Position")).toHaveValue(text);
  }
  await app.press("Close");
  await app.expectQueens("h1");
});

test("several boards get one verdict, and lead to Check with their text", async ({ app, page }) => {
  const text = "[1,3,0,2]\n[0,1,2,3]";
  const dialog = await paste(app, text);
  await expect(dialog).toContainText("2 boards of 4×4: 1 correct, 1 wrong and 1 missing.");
  await expect(dialog).not.toContainText("It is a correct solution");
  await app.press("Check my program");
  await expect(page).toHaveURL(/#\/check$/);
  await expect(page.getByRole("textbox").first()).toHaveValue(text);
});

test("six squares that fit 6×6 offer that board", async ({ app }) => {
  const squares = ["a3", "b6", "c2", "d5", "e1", "f4"];
  const dialog = await paste(app, squares.join(" "));
  await expect(dialog).toContainText("No conflicts, but it is 2 queens short.");
  await app.press("Use the 6×6 board");
  await expect(dialog).toContainText("It is a correct solution.");
  await expect(app.button("Use the 8×8 board")).toBeFocused();
  await app.press("Load");
  await app.expectQueens(...squares);
  await expect(app.field("Board size")).toHaveValue(/^6/);
});

test("seven queens are one short", async ({ app }) => {
  const dialog = await paste(app, "a8 e7 h6 f5 c4 g3 b2");
  await expect(dialog).toContainText("one queen short");
});

test("another reading is one press away, and new text forgets it", async ({ app }) => {
  const dialog = await paste(app, ".#..\n...#\n#...\n..#.");
  await expect(dialog).toContainText("4 blocked squares");
  await app.press("Read # as a queen");
  await expect(dialog).toContainText("It is a correct solution.");
  await app.field("Position").fill("....\n...#\n#...\n..#.");
  await expect(dialog).toContainText("3 blocked squares");
});

test("a guess is not loaded until it is chosen", async ({ app }) => {
  await paste(app, "[1, 1, 2, 2]");
  await app.press("Load");
  await expect(app.alert).toContainText("neither 0 nor 4 appears");
  await expect(app.button("Count from 0")).toBeVisible();
  await app.press("Count from 1");
  await expect(app.alert).toBeHidden();
  await app.press("Load");
  await app.expectQueens("a3", "a4", "b1", "b2");
});

test("a board that is cut short is named and counted as wrong", async ({ app }) => {
  const dialog = await paste(app, "[1,3,0,2]\n[2,0,3,1]\n[1,3,0");
  await expect(app.alert).toContainText("left out: the list on line 3 has length 3");
  await expect(dialog).toContainText("3 boards of 4×4: 2 correct and 1 wrong.");
});

test("boards beside a link to another screen are read", async ({ app }) => {
  const dialog = await paste(app, "See https://example.org/#/check\n[1,3,0,2]\n[2,0,3,1]");
  await expect(dialog).toContainText("All 2 solutions of 4×4, each once.");
});

test("the reading that was chosen goes to Check with the text", async ({ app, page }) => {
  const dialog = await paste(app, "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]");
  await app.press("Read the first entry as unused");
  await expect(dialog).toContainText("All 2 solutions of 4×4, each once.");
  await app.press("Check my program");
  await expect(page).toHaveURL(/#\/check$/);
  await expect(app.button("Read the first entry as a row")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("counted from 1, with slot 0 unused");
});

test("a whole link is read, with words around it", async ({ app, page }) => {
  const link = "https://example.org/queens/#/play?n=";
  const dialog = await paste(app, `Try this (${link}6&queens=b4&given=a6&blocked=c1)!`);
  await expect(dialog).toContainText("6×6, 2 queens (a6 and b4), 1 given, 1 blocked square.");
  await app.field("Position").fill(`${link}99`);
  await expect(app.alert).toContainText("from 1 to 26");
  await app.field("Position").fill("https://example.org/queens/#/daily");
  await expect(app.alert).toContainText("holds no position");
  await app.field("Position").fill(`<${link}4&regions=AABBAABBCCDDCCDD&queens=b4>.`);
  await app.press("Load");
  await app.expectQueens("b4");
  await app.press("Share");
  await expect(page.getByRole("textbox")).toHaveValue(/regions=AABBAABBCCDDCCDD/);
});

test("a paste of 2 MB is refused without entering the box", async ({ app }) => {
  await (await app.open()).press("Import");
  await app.field("Position").focus();
  await app.page.keyboard.insertText("1 3 0 2 ".repeat(250_000));
  await expect(app.alert).toContainText("64 KB");
  await expect(app.field("Position")).toHaveValue("");
  await expect(app.button("Check my program")).toBeVisible();
});
