// Seeded randomness and boards for the tests and the benchmark.

/** Returns a function that gives a whole number below its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const name = ([file, rank]) => String.fromCharCode(97 + file) + (rank + 1);

export const squaresOf = (n) => Array.from({ length: n * n }, (_, i) => [i % n, Math.floor(i / n)]);

/** Up to `count` queens, each on a random safe square. */
export function safeQueens(n, count, random) {
  const queens = [];
  for (let safe = squaresOf(n); safe.length > 0 && queens.length < count;) {
    const [file, rank] = safe[random(safe.length)];
    queens.push(name([file, rank]));
    safe = safe.filter(
      ([f, r]) => f !== file && r !== rank && Math.abs(f - file) !== Math.abs(r - rank),
    );
  }
  return queens;
}

/** A 26×26 board that is blocked but for the rising diagonals from `first` to `last`, and `spared`. */
export function band(first, last, spared = []) {
  const corners = squaresOf(26).filter(([file, rank]) => file - rank < first || file - rank > last);
  return `n=26&blocked=${corners.map(name).filter((square) => !spared.includes(square))}`;
}

/**
 * Each of its 26 diagonals would need a queen, so their files less their ranks would add up to 13.
 * In a solution they add up to 0, which search is slow to find out.
 */
export const ENDLESS = band(-12, 13);
