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
    /** A whole tap that bears this time, in seconds, however busy the machine is. */
    async tapAt(point, timestamp) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [point],
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    },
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

export async function centre(app, square) {
  const { x, y, width, height } = await app.cell(square).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses the first square and jumps to each of the others, without letting go. */
export async function drag(app, pointer, first, ...rest) {
  await pointer.down(await centre(app, first));
  for (const square of rest) await pointer.move(await centre(app, square));
}
