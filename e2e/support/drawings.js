// Drawings for the editor, as the strokes of a finger: each goes through its squares in turn.

import { drag } from "./touch.js";

export const DRAWINGS = {
  heart: {
    n: 9,
    colour: "Red",
    strokes: ["e7 d7 d8 c8 c7 b7 b6 c6 c5 d5 d4 e4 e3 e4 f4 f5 g5 g6 h6 h7 g7 g8 f8 f7"],
    fill: "e6",
  },
  letter: { n: 8, colour: "Blue", strokes: ["c2 c7 f7 f2", "c5 f5"] },
  spiral: { n: 11, colour: "Purple", strokes: ["c3 c9 i9 i3 e3 e7 g7 g5"] },
};

export async function draw(app, pointer, { colour, strokes, fill }) {
  await app.page.getByRole("radio", { name: colour }).check();
  for (const stroke of strokes) {
    await drag(app, pointer, ...stroke.split(" "));
    await pointer.up();
  }
  if (fill) {
    await app.press("Fill");
    await app.click(fill);
  }
}

/** The squares of one colour, on any board. */
export async function coloured(app, colour) {
  const labels = (await app.labels()).map((label) => label.split(", "));
  return labels.filter((parts) => parts.includes(colour.toLowerCase())).map(([square]) => square);
}
