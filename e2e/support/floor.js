// The board's floor, read from the pixels of its canvas.

/** Each square's colour, at a point that is clear of a cross and of a tile's edge. */
export const floorColours = (page, [across, down] = [0.25, 0.5]) =>
  page.locator(".board canvas").evaluate(
    (canvas, [across, down]) => {
      const n = document.querySelectorAll("[role=row]").length;
      const { data, width, height } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      const square = (_, index) => {
        const [column, row] = [index % n, Math.floor(index / n)];
        const [x, y] = [((column + across) * width) / n, ((row + down) * height) / n].map(
          Math.floor,
        );
        const start = 4 * (y * width + x);
        return [String.fromCharCode(97 + column) + (n - row), [...data.slice(start, start + 3)]];
      };
      return Object.fromEntries(Array.from({ length: n * n }, square));
    },
    [across, down],
  );

/** As WCAG defines it. */
export function luminance(colour) {
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

async function squaresWhere(page, isWanted, point) {
  const colours = Object.entries(await floorColours(page, point));
  return colours
    .filter(([, colour]) => isWanted(luminance(colour)))
    .map(([square]) => square)
    .sort();
}

export const litSquares = (page) => squaresWhere(page, (light) => light > 0.25);
export const darkSquares = (page) => squaresWhere(page, (light) => light <= 0.25);
/** On a board without regions, those that only the pencil rules out. */
export const dimSquares = (page) => squaresWhere(page, (light) => light > 0.105 && light <= 0.25);

/** Those with a firm cross, whose strokes meet in the middle. */
export async function crossedSquares(page) {
  const middles = await squaresWhere(page, (light) => light > 0.25, [0.5, 0.5]);
  return (await darkSquares(page)).filter((square) => middles.includes(square));
}
