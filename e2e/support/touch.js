// A finger, by the browser's own touch events, so that scrolling and long presses are real.

export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points) => send("touchStart", ...points),
    move: (...points) => send("touchMove", ...points),
    up: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
  };
}

/** The mouse, to be used as a finger is. */
export function mouse(page, button = "left") {
  const move = ({ x, y }) => page.mouse.move(x, y);
  return {
    down: (point) => move(point).then(() => page.mouse.down({ button })),
    move,
    up: () => page.mouse.up({ button }),
  };
}
