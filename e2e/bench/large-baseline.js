// What the search on a very large board is measured against: the same method in plain JavaScript,
// with a byte to count the queens on each line. It draws the same random numbers, so it makes the
// same moves and finds the same board. Its loops over the board allocate nothing.

const BAND = 16;
const REPAIRS_PER_START = 500;

/** The generator sfc32. */
class Random {
  /** @param {number} seed Below 2³². */
  constructor(seed) {
    this.state = Int32Array.of(0, seed, 0, 1);
    for (let round = 0; round < 16; round++) this.below(1);
  }

  /** @param {number} bound */
  below(bound) {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const drawn = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + drawn;
    return ((drawn >>> 1) * bound * 2 ** -31) | 0;
  }
}

class Board {
  /** @param {number} n */
  constructor(n) {
    this.n = n;
    this.rows = new Uint8Array(n);
    this.rising = new Uint8Array(2 * n);
    this.falling = new Uint8Array(2 * n);
    /** For each row, the XOR of its queens' columns. */
    this.columns = new Int32Array(n);
    this.ties = new Int32Array(n);
    /** The row of each queen that may be under attack, by column. */
    this.suspects = new Map();
  }

  /** Puts a queen on a square if `change` is 1, and takes her off if it is -1. */
  count(row, column, change) {
    this.rows[row] += change;
    this.rising[row + column] += change;
    this.falling[row + this.n - 1 - column] += change;
    this.columns[row] ^= column;
  }

  attackers(row, column) {
    return this.rows[row] + this.rising[row + column] + this.falling[row + this.n - 1 - column];
  }

  placeLeastAttacked(column, random) {
    const { n, rows, rising, falling, ties } = this;
    const mirrored = n - 1 - column;
    let fewest = 255;
    let tied = 0;
    for (let row = 0; row < n; row++) {
      const attackers = rows[row] + rising[row + column] + falling[row + mirrored];
      if (attackers < fewest) {
        fewest = attackers;
        tied = 0;
      }
      // Without a branch, which would often be mispredicted.
      ties[tied] = row;
      tied += +(attackers === fewest);
    }
    const row = ties[random.below(tied)];
    if (rows[row] === 1) this.suspects.set(this.columns[row], row);
    if (rising[row + column] === 1) this.suspectOnDiagonal(row, column, -1);
    if (falling[row + mirrored] === 1) this.suspectOnDiagonal(row, column, 1);
    this.suspects.set(column, row);
    this.count(row, column, 1);
  }

  /** A queen that shares her row is a suspect already. */
  suspectOnDiagonal(row, column, slope) {
    const { n, rows, columns } = this;
    for (let other = 0; other < n; other++) {
      if (columns[other] === column + slope * (other - row) && rows[other] === 1)
        return void this.suspects.set(columns[other], other);
    }
  }

  /** The columns of the queens under attack, from the left. */
  attacked() {
    for (const [column, row] of this.suspects)
      if (this.attackers(row, column) === 3) this.suspects.delete(column);
    return [...this.suspects.keys()].sort((a, b) => a - b);
  }
}

function shuffledColumns(n, random) {
  const columns = new Int32Array(n);
  for (let last = 0; last < n; last++) {
    const other = random.below(last + 1);
    columns[last] = columns[other];
    columns[other] = last;
  }
  return columns;
}

function greedyStart(n, random) {
  const board = new Board(n);
  const { rows, rising, falling } = board;
  const queue = shuffledColumns(n, random);
  const empty = new Int32Array(BAND);
  let [front, back, waiting, top] = [0, 0, n, 0];
  while (waiting > 0) {
    let left = 0;
    for (let row = top; row < Math.min(top + BAND, n); row++) if (!rows[row]) empty[left++] = row;
    for (let misses = 0; left > 0 && waiting > 0;) {
      const column = queue[front];
      const mirrored = n - 1 - column;
      front = front + 1 === n ? 0 : front + 1;
      let i = 0;
      while (i < left && rising[empty[i] + column] | falling[empty[i] + mirrored]) i++;
      if (i < left) {
        board.count(empty[i], column, 1);
        for (left--; i < left; i++) empty[i] = empty[i + 1];
        waiting--;
        misses = 0;
      } else if (++misses < waiting) {
        queue[back] = column;
        back = back + 1 === n ? 0 : back + 1;
      } else {
        board.placeLeastAttacked(column, random);
        waiting--;
        break;
      }
    }
    if (left === 0) top += BAND;
  }
  return board;
}

function isSolution(columns) {
  const n = columns.length;
  const seen = new Uint8Array(5 * n);
  for (let row = 0; row < n; row++) {
    const column = columns[row];
    if (column >= n || seen[column]++ || seen[n + row + column]++ || seen[4 * n + row - column]++)
      return false;
  }
  return true;
}

/**
 * Solves the n×n board and checks the result.
 *
 * @param {number} n From 27.
 * @param {number} seed Below 2³².
 * @returns {{ columns: Int32Array, repairs: number }}
 */
export function solveLarge(n, seed) {
  const random = new Random(seed);
  for (let repairs = 0; ;) {
    const board = greedyStart(n, random);
    let attacked = board.attacked();
    let repaired = -1;
    for (const limit = repairs + REPAIRS_PER_START; attacked.length && repairs < limit; repairs++) {
      const others = attacked.filter((column) => column !== repaired);
      repaired = others[random.below(others.length)];
      board.count(board.suspects.get(repaired), repaired, -1);
      board.placeLeastAttacked(repaired, random);
      attacked = board.attacked();
    }
    if (attacked.length > 0) continue;
    if (!isSolution(board.columns)) throw new Error("the baseline's board is wrong");
    return { columns: board.columns, repairs };
  }
}
