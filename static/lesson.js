// "How it works", which the Watch screen shows as <watch-lesson>. The first move does not need this
// much text, so it loads after the app.

const LESSON = /* HTML */ `
  <h2>How it works</h2>
  <p>
    A queen attacks along her row, her column and both diagonals. The problem is to put eight queens
    on a chessboard, or N on an N×N board, so that none attacks another.
  </p>
  <p>
    Two queens cannot share a column, so every column holds exactly one. That leaves a single
    question for each column: which row? It cuts the 4,426,165,368 ways to scatter eight queens down
    to 16,777,216.
  </p>
  <p>
    <a class="button primary" href="#/watch?n=4&amp;order=columns&amp;goal=first"
      >First lesson: step through 4×4</a
    >
  </p>
  <h3>The steps</h3>
  <ol>
    <li>In the current column, test the rows in turn against the queens already placed.</li>
    <li>On a safe square, place a queen and call the same function for the next column.</li>
    <li>If that call fails, lift the queen and go on to the next row. That is backtracking.</li>
  </ol>
  <h3>The two base cases</h3>
  <p>
    <b>Success:</b> the search steps past the last column, to column nine on 8×8, so every column
    has its queen. <b>Dead end:</b> a column runs out of rows, and the call returns failure to the
    one before it.
  </p>
  <h3>The cost</h3>
  <p>
    At worst the search places on the order of N! queens, though the diagonals cut most branches
    short: 8×8 takes 876 tests to its first solution and 15,720 for all of them. It only ever
    remembers one call for each column.
  </p>
  <h3>Questions</h3>
  <details>
    <summary>How many solutions are there?</summary>
    <p>
      On 8×8 there are 92, or 12 if turns and mirror images count as the same.
      <a href="#/solutions?n=8">See them, or count another size.</a>
    </p>
  </details>
  <details>
    <summary>Why are there none for 2 and 3?</summary>
    <p>
      On 2×2 a queen attacks every other square. On 3×3 the middle row needs a queen: in the centre
      she attacks everything, and at the side she leaves only the two far corners, which share a
      column.
    </p>
  </details>
  <details>
    <summary>Why not brute force?</summary>
    <p>
      Brute force finishes each arrangement before it checks it. Backtracking stops at the first
      clash, and so discards every arrangement that starts the same way: 15,720 tests of single
      squares in place of millions of whole boards.
    </p>
  </details>
  <details>
    <summary>How large can N go?</summary>
    <p>
      Here, to 26: one file for each letter. The plain search is erratic, with 38 million tests for
      its first solution of 22×22, while fewest options first needs under a thousand. One solution
      is easy to find on far larger boards by other methods. Counting them all is what stays hard.
    </p>
  </details>
  <details>
    <summary>Which keys work here?</summary>
    <dl class="keys">
      <dt><kbd>Space</kbd> <kbd>K</kbd></dt>
      <dd>Play or pause</dd>
      <dt><kbd>←</kbd> <kbd>→</kbd></dt>
      <dd>Step back, step (also comma and full stop)</dd>
      <dt><kbd>B</kbd> <kbd>S</kbd></dt>
      <dd>Next backtrack, next solution</dd>
      <dt><kbd>R</kbd> <kbd>E</kbd></dt>
      <dd>Restart, skip to the end</dd>
      <dt><kbd>-</kbd> <kbd>+</kbd></dt>
      <dd>Slower, faster</dd>
      <dt><kbd>[</kbd> <kbd>]</kbd></dt>
      <dd>Scrub a twentieth back or on</dd>
      <dt><kbd>T</kbd></dt>
      <dd>Take over in Play</dd>
    </dl>
  </details>
`;

customElements.define(
  "watch-lesson",
  class extends HTMLElement {
    connectedCallback() {
      this.innerHTML = LESSON;
    }
  },
);
