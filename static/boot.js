// Starts the app, says so if it cannot start or if it crashes, and sets up offline use.

/** @param {string} message */
function showFailure(message) {
  if (document.querySelector(".fatal")) return;
  const banner = document.createElement("aside");
  const text = banner.appendChild(document.createElement("p"));
  const reload = banner.appendChild(document.createElement("button"));
  banner.className = "banner fatal";
  text.setAttribute("role", "alert");
  text.textContent = message;
  reload.textContent = "Reload";
  reload.onclick = () => location.reload();
  document.getElementById("app")?.setAttribute("inert", "");
  document.body.append(banner);
}

/** A Rust panic reaches JavaScript as a trap. @param {unknown} error */
function reportCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showFailure("The game has crashed. Reload to carry on from your last save.");
  }
}

/** Whether this browser has WebAssembly with 128-bit vectors. */
function isSupported() {
  // A module that only declares the type of a function returning a vector.
  const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}

/** While this tab holds its version's lock, the service worker keeps that version's files. */
function holdVersion() {
  const version = new URL(".", import.meta.url).href;
  navigator.locks
    ?.request(version, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
}

function goOffline() {
  const script = document.querySelector("meta[name=offline]")?.getAttribute("content");
  // Where this is refused, as it is with storage blocked, the game still plays online.
  if (script) navigator.serviceWorker?.register(script).catch(() => {});
}

/** Only this kind of request is matched with the page's preload in every browser, Safari included. */
function fetchModule() {
  const address = new URL("eight-queens_bg.wasm", import.meta.url);
  return fetch(address, { mode: "no-cors", credentials: "include" });
}

async function start() {
  if (!isSupported()) {
    return showFailure(
      "This game needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "Try a current Chrome, Edge, Firefox or Safari.",
    );
  }
  addEventListener("error", (event) => reportCrash(event.error));
  addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
  holdVersion();
  try {
    const [app, module] = await Promise.all([import("./eight-queens.js"), fetchModule()]);
    await app.default({ module_or_path: module });
  } catch {
    return showFailure("The game could not load. Check your connection, then reload.");
  }
  goOffline();
}

start();
