import { App, expect, test } from "../support/app.js";
import { choose } from "../support/watch.js";

/** Does to the page what a browser's translation does, now and after every change. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const parent = node.parentElement;
      if (!node.data.trim() || parent.closest("font, [translate=no], option, noscript, style"))
        continue;
      const font = document.createElement("font");
      font.textContent = node.data;
      node.replaceWith(font);
    }
  };
  swap();
  new MutationObserver(swap).observe(document.body, { subtree: true, childList: true });
}

const go = (link) => (app) => app.page.evaluate((link) => (location.hash = link), link);
const press =
  (...names) =>
  (app) =>
    app.press(...names);
const tab = (name) => (app) => app.page.getByRole("tab", { name }).click();

const JOURNEY = [
  (app) => app.click("a8", "c7", "c3"),
  press("Hint"),
  press("Hint", "Hint"),
  press("Apply hint", "Undo"),
  press("Solve", "Skip to end"),
  go("#/play?n=27"),
  go("#/play?n=4&given=b4"),
  (app) => app.click("a2", "c1", "d3"),
  go("#/watch?n=4&order=rows"),
  press("Step", "Step", "Step"),
  press("Next backtrack"),
  tab("Tree"),
  press("Next solution"),
  (app) => choose(app, "Goal", "all"),
  tab("Stack"),
  press("Next solution", "Step"),
  (app) => app.page.keyboard.press("n"),
  tab("Code"),
  (app) => choose(app, "Language", "java"),
  press("Skip to end"),
  (app) => choose(app, "Order", "forward"),
  tab("Options"),
  press("Next backtrack", "Step back"),
  (app) => choose(app, "Order", "fewest"),
  press("Predict", "Backtrack"),
  (app) => app.click("a1"),
  press("End quiz"),
  go("#/local?method=sideways"),
  press("Step", "Step", "Next best"),
  (app) => choose(app, "Method", "anneal"),
  press("Step", "Next best"),
  (app) => choose(app, "Method", "genetic"),
  press("Step", "Next best"),
  go("#/check"),
  press("Try a faulty output"),
  async (app) => (await app.field("Output").fill("[1, 3, 0, 2]\n[0, 1, 2, 3]"), app.press("Check")),
  go("#/solutions?n=4"),
  (app) => app.field("Board size").selectOption("9"),
  press("Reveal all", "Next page"),
  go("#/puzzles?classic=nauck"),
  (app) => app.win(),
  go("#/journey?level=7"),
  press("Skip", "Pencil", "Hint"),
  go("#/today"),
  (app) => app.field("Kind").selectOption("blocks"),
  go("#/archive"),
  press("Previous month"),
];

/** All the text on show, but for times. */
const reading = async ({ page }) =>
  (await page.locator("#app").innerText()).replace(/\d+:\d\d/g, "").replace(/\s+/g, " ");

test("a translated page keeps saying what an untranslated one does", async ({ app, browser }) => {
  test.slow();
  const plain = await new App(await browser.newPage(), app.url).open();
  await app.open();
  await app.page.evaluate(translate);
  for (const step of JOURNEY) {
    await Promise.all([step(app), step(plain)]);
    // Else both pages could still agree on what they said before the step.
    await Promise.all([app.arrived(), plain.arrived()]);
    await expect(async () => {
      await expect(plain.page.locator(".busy")).toHaveCount(0);
      expect(await reading(app)).toBe(await reading(plain));
    }).toPass({ timeout: 15_000 });
  }
  await expect(app.status.locator("font")).not.toHaveCount(0);
  await plain.page.close();
});

test("square names and code are kept out of a translation", async ({ app, page }) => {
  const translated = async () => (await page.locator("font").allTextContents()).join(" ");
  await app.open("#/play?queens=a8,c7,e6,g5,d3");
  await page.evaluate(translate);
  await app.press("Hint", "Hint");
  await expect(app.status).toContainText("Lift a8");
  expect(await translated()).toContain("cannot be finished");
  expect(await translated()).not.toMatch(/\b[a-h][1-8]\b/);
  await app.open("#/watch?step=30");
  await expect(app.status).toContainText("lift the queen from e5");
  expect(await translated()).toContain("lift the queen");
  expect(await translated()).not.toMatch(/\b[a-h][1-8]\b|solve\(|return False/);
});
