// A solver of the tests' own, so that they can win a puzzle by moves.

import { name } from "./boards.js";

/** The squares that finish a board, given its cells' labels row by row from the top. */
export function completion(labels) {
  const n = Math.sqrt(labels.length);
  const rows = Array.from({ length: n }, (_, row) => labels.slice(row * n, (row + 1) * n));
  const hasQueen = (label) => /, (given )?queen/.test(label);
  const regionOf = (label) => /, region (\w)/.exec(label)?.[1];

  function extend(columns) {
    const row = columns.length;
    if (row === n) return columns;
    for (const [column, label] of rows[row].entries()) {
      const open = hasQueen(label) || label.includes(", safe");
      const attacks = (other, above) => [0, row - above].includes(Math.abs(other - column));
      const region = regionOf(label);
      const shares = (other, above) => region && regionOf(rows[above][other]) === region;
      const found =
        open && !columns.some(attacks) && !columns.some(shares) && extend([...columns, column]);
      if (found) return found;
    }
  }

  const columns = extend([]);
  if (!columns) throw new Error(`This board cannot be finished: ${labels.join("; ")}`);
  return columns.flatMap((column, row) =>
    hasQueen(rows[row][column]) ? [] : name([column, n - 1 - row]),
  );
}
