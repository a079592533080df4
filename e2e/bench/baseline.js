// What the counter is measured against: the usual fast JavaScript solver, with recursion, bit masks
// and mirror symmetry. Every mask stays a small integer and nothing is allocated.

/**
 * Counts the solutions of the n×n board.
 *
 * @param {number} n The board size, from 1 to 26.
 * @returns {number}
 */
export function countSolutions(n) {
  const all = (1 << n) - 1;
  let total = 0;
  // The first queen stays in the left half: its mirror image has as many solutions.
  for (let column = 0; 2 * column < n; column++) {
    const queen = 1 << column;
    const images = 2 * column + 1 === n ? 1 : 2;
    total += images * completions(all ^ queen, queen << 1, queen >> 1);
  }
  return total;
}

/**
 * Counts the ways to fill the remaining rows.
 *
 * @param {number} columns The columns that have no queen yet.
 * @param {number} rightward The squares of this row attacked along diagonals that run down right.
 * @param {number} leftward The same for diagonals that run down left.
 * @returns {number}
 */
function completions(columns, rightward, leftward) {
  if (columns === 0) return 1;
  let total = 0;
  let safe = columns & ~(rightward | leftward);
  while (safe !== 0) {
    const queen = safe & -safe;
    safe ^= queen;
    total += completions(columns ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1);
  }
  return total;
}
