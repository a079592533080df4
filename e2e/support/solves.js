// Solves with planted times. The page's clock must have been installed.

import { expect } from "./app.js";
import { completion } from "./completion.js";

/** A medium 8×8 with regions. */
export const WEDNESDAY = "2026-12-23";

export async function startOn(app, day, link = "#/daily?kind=regions") {
  await app.page.clock.install({ time: new Date(`${day}T12:00:00Z`) });
  return app.open(link);
}

export const think = (app, seconds) => app.page.clock.fastForward(1000 * seconds);

/** The solution's queens, and a safe square that is none of them. */
export async function solutionOf(app) {
  const queens = completion(await app.labels());
  return { queens, wrong: (await app.squares("safe")).find((square) => !queens.includes(square)) };
}

/** Wins with a wrong queen that stands for 40 seconds, and then a think of two minutes. */
export async function winSlowly(app) {
  const { queens, wrong } = await solutionOf(app);
  await app.click(wrong);
  await think(app, 40);
  await app.click(wrong);
  await think(app, 120);
  await app.click(...queens);
  await expect(app.status).toContainText("Solved");
  return { queens, wrong };
}

/** Presses a button, and returns what it put on the clipboard. */
export async function copied(app, button) {
  const read = () => app.page.evaluate(() => navigator.clipboard.readText());
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await app.press(button);
  await expect.poll(read).not.toBe("");
  return read();
}

/** Makes the step of an exercise by asking for it, and returns its reason. */
export async function copyTheStep(app) {
  await app.press("Hint", "Show me");
  while (await app.button("Then…").count()) await app.press("Then…");
  const reason = await app.status.innerText();
  const queen = /left, (\w\d)\. Its queen/.exec(reason)?.[1];
  if (queen) await app.click(queen);
  else await app.cell(/(?:ross out|They are) ([a-h]\d)/.exec(reason)[1]).click({ button: "right" });
  await app.settle();
  if (await app.button("Check").count()) await app.press("Check");
  await expect(app.status).toContainText("Right");
  return reason;
}
