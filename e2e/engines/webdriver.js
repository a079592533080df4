// Just enough of a WebDriver client. Playwright can drive only its own builds of Firefox and WebKit.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/server.js";

/** Repeats `attempt` until it stops throwing, for a minute at most. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Starts a driver and a browser, both of which end with the `test`. */
export async function launch(test, [program, ...options], capabilities) {
  const port = await freePort();
  // In a process group of its own, so that the browser and the X server end with it.
  const driver = spawn(program, [...options, `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  let session = "";
  const call = async (method, path, body) => {
    const request = {
      method,
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    };
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${session}${path}`, request)
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  test.after(() =>
    call("DELETE", "")
      .catch(() => {})
      .finally(() => process.kill(-driver.pid)),
  );

  await eventually(() => call("GET", "/status"));
  const created = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  session = `/session/${created.sessionId}`;
  await call("POST", "/window/rect", { width: 1280, height: 860 });

  const find = async (xpath) =>
    `/element/${Object.values(await call("POST", "/element", { using: "xpath", value: xpath }))[0]}`;
  return {
    version: created.capabilities.browserVersion,
    go: (url) => call("POST", "/url", { url }),
    run: (script) => call("POST", "/execute/sync", { script, args: [] }),
    click: (xpath) => eventually(async () => call("POST", `${await find(xpath)}/click`, {})),
    type: (xpath, text) =>
      eventually(async () => call("POST", `${await find(xpath)}/value`, { text })),
    text: async (xpath) => call("GET", `${await find(xpath)}/property/textContent`),
    screenshot: () => call("GET", "/screenshot"),
  };
}
