// The Watch screen as a lecturer meets it.

import { expect } from "./app.js";

const COUNTERS = ["Squares tested", "Queens placed", "Backtracks", "Solutions found"];

export const counters = (app) => Promise.all(COUNTERS.map((name) => app.figure(name).innerText()));
export const step = async (app) => Number(await app.field("Timeline").inputValue());
export const show = (app, name) => app.page.getByRole("tab", { name }).click();

export async function choose(app, name, value) {
  await (await app.reach(app.field(name))).selectOption(value);
}

export const expectStep = (app, step) => expect(app.field("Timeline")).toHaveValue(String(step));
