// Part of the page itself. On a first visit it lets the still of Play take taps until the game has
// loaded, and leaves them for src/table/view/arrivals.rs. Anyone else gets a neutral frame.
{
  const KEY = "eight-queens.first-taps";
  const TILE = "m-33-46h66q13 0 13 13v66q0 13-13 13h-66q-13 0-13-13v-66q0-13 13-13z";
  const still = /** @type {HTMLElement} */ (document.getElementById("still"));
  const board = /** @type {HTMLElement} */ (still.querySelector(".board"));
  const squares = [...Array(64).keys()].map((index) => ({
    x: index % 8,
    y: index >> 3,
    name: "abcdefgh"[index % 8] + ((index >> 3) + 1),
  }));
  let taps = "";
  let hasGame = false;
  try {
    hasGame = ["play", "more-play"].some((key) => localStorage.getItem(`eight-queens/${key}`));
    taps = sessionStorage.getItem(KEY) ?? "";
  } catch {
    // Blocked storage holds no game.
  }

  const draw = () => {
    // A square that was tapped twice is empty again.
    const queens = squares.filter(({ name }) => taps.split(name).length % 2 === 0);
    const lit = squares.filter(({ x, y }) =>
      queens.every((queen) => {
        const [across, up] = [Math.abs(queen.x - x), Math.abs(queen.y - y)];
        return across && up && across !== up;
      }),
    );
    for (const [parity, path] of board.querySelectorAll(".tile").entries()) {
      const tiles = queens.length ? lit.filter(({ x, y }) => (x + y) % 2 === parity) : [];
      path.setAttribute(
        "d",
        tiles.map(({ x, y }) => `M${x * 100 + 50} -${y * 100 + 50}${TILE}`).join(""),
      );
    }
    board.querySelector(".floor")?.classList.toggle("shaded", queens.length > 0);
    const pieces = queens.map(
      ({ x, y }) =>
        `<svg class="piece" style="--x:${x * 100 + 50};--y:${y * 100 + 50}" viewBox="-50 -50 100 100"><use href="#queen"/></svg>`,
    );
    /** @type {Element} */ (board.querySelector(".pieces")).innerHTML = pieces.join("");
  };

  board.onclick = ({ clientX, clientY }) => {
    const { left, bottom, width } = board.getBoundingClientRect();
    const [x, y] = [clientX - left, bottom - clientY].map(
      (pixels) => Math.min(7, (pixels * 8) / width) | 0,
    );
    taps += ` ${squares[y * 8 + x].name}`;
    Reflect.set(window, KEY, taps);
    draw();
    try {
      sessionStorage.setItem(KEY, taps);
    } catch {
      // The window has them all the same.
    }
  };
  // boot.js waits for a press to end, or its click would be lost between the two boards.
  board.onpointerdown = () => (still.dataset.pressed = "");
  onpointerup = onpointercancel = () => setTimeout(() => delete still.dataset.pressed, 100);
  const offer = () => {
    const isPlayable = !hasGame && /^(#\/?(play)?)?$/.test(location.hash);
    still.classList.toggle("playable", isPlayable);
    still.querySelector("a")?.setAttribute("aria-current", isPlayable ? "page" : "false");
  };
  addEventListener("hashchange", offer);
  offer();
  draw();
}
