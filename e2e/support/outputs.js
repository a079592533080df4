// What N-queens programs print.

const attacks = (rows, columns) => columns === 0 || Math.abs(columns) === rows;

/** Runs a search by rows. `sees` says whether its test notices a queen so far up and across. */
export function search(n, sees = attacks) {
  const [boards, moves, queens] = [[], [], []];
  (function solve(row) {
    if (row === n) return boards.push([...queens]);
    for (let column = 0; column < n; column++) {
      if (queens.some((other, above) => sees(row - above, column - other))) continue;
      queens.push(column);
      moves.push(`place ${row} ${column}`);
      solve(row + 1);
      queens.pop();
      moves.push(`remove ${row} ${column}`);
    }
  })(0);
  return { boards, moves };
}

export const noRisingDiagonal = (rows, columns) => columns === 0 || columns === rows;

export const lists = (boards) => boards.map((board) => `[${board.join(", ")}]\n`).join("");

export function grids(boards) {
  const row = (board) => (queen) => board.map((_, at) => (at === queen ? " Q " : " . ")).join("");
  const grid = (board, index) => `Solution ${index + 1}:\n${board.map(row(board)).join("\n")}\n\n`;
  return boards.map(grid).join("");
}
