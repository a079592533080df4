// The yardstick for a press: the least that one must do, in plain JavaScript. It draws a queen, sends a
// wave of shade over the squares that changed, writes a sentence, and rewrites the labels after the paint.

/** Runs in the page. */
function play(n, width) {
  const [canvas, grid, sentence] = ["canvas", "[role=grid]", "p"].map((it) =>
    document.querySelector(it),
  );
  canvas.width = canvas.height = Math.round(width * devicePixelRatio);
  const context = canvas.getContext("2d", { alpha: false });
  context.scale(canvas.width / n, canvas.width / n);
  const squares = [...grid.children].map((cell, i) => ({
    cell,
    x: i % n,
    y: Math.floor(i / n),
    isLit: true,
  }));
  const apart = (a, b) => [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];

  function paint({ x, y }, light) {
    Object.assign(context, { globalAlpha: 1, fillStyle: "#3f4886" }).fillRect(x, y, 1, 1);
    if (light === 0) return;
    Object.assign(context, { globalAlpha: light, fillStyle: "#fbf6e9" }).beginPath();
    context.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.13);
    context.fill();
  }

  function toggleQueen(square) {
    if (square.queen) return (square.queen = square.queen.remove());
    const style = `left:${(square.x * 100) / n}%;top:${(square.y * 100) / n}%`;
    const crown =
      '<path fill="#f8c850" stroke="#1b1f3f" stroke-width="4" d="M22 80 14 30 36 52 50 20 64 52 86 30 78 80Z"/>';
    grid.insertAdjacentHTML(
      "beforebegin",
      `<svg viewBox="0 0 100 100" style="${style}">${crown}</svg>`,
    );
    square.queen = grid.previousElementSibling;
  }

  grid.onclick = ({ target }) => {
    const [pressed, start] = [squares.find(({ cell }) => cell === target), performance.now() - 16];
    toggleQueen(pressed);
    const queens = squares.filter(({ queen }) => queen);
    const isSafe = (square) =>
      queens.map((queen) => apart(queen, square)).every(([x, y]) => x && y && x !== y);
    const changed = squares.filter((square) => square.isLit !== isSafe(square));
    for (const square of changed) square.isLit = !square.isLit;
    sentence.textContent = `${queens.length} of ${n} queens. The last press was on ${pressed.x}, ${pressed.y}.`;
    requestAnimationFrame(function wave() {
      const elapsed = performance.now() - start;
      for (const square of changed) {
        const delay = (110 * Math.max(...apart(square, pressed))) / n;
        const done = Math.min(1, Math.max(0, (elapsed - delay) / 70));
        paint(square, square.isLit ? done : 1 - done);
      }
      if (elapsed < 180) requestAnimationFrame(wave);
    });
    const label = () =>
      changed.forEach(({ cell, isLit }) => (cell.ariaLabel = isLit ? "safe" : "attacked"));
    requestAnimationFrame(() => setTimeout(label));
  };
  for (const square of squares) paint(square, 1);
}

export const plainBoard = (n, width) => `<!doctype html>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <style>
    body { margin: 12px; font: 15px system-ui; touch-action: manipulation }
    main { position: relative; width: ${width}px; height: ${width}px; contain: strict }
    main > * { position: absolute; width: 100%; height: 100% }
    main > svg { width: ${100 / n}%; height: ${100 / n}% }
    [role=grid] { display: grid; grid: repeat(${n}, 1fr) / repeat(${n}, 1fr) }
    p { height: 60px; contain: strict }
  </style>
  <main><canvas></canvas><div role="grid">${'<div role="gridcell"></div>'.repeat(n * n)}</div></main>
  <p></p>
  <script>(${play})(${n}, ${width})</script>`;
