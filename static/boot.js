// Shows the app that the address asks for, says so if that fails, and sets up offline use.

/** @typedef {typeof import("./eight-queens.js") & { root: HTMLElement }} App */

/** A module that has not come by then is reported. If it comes later, it still starts. */
const PATIENCE_MS = 12_000;
const NOT_LOADED = "This screen could not load. Check your connection, then reload.";

const host = /** @type {HTMLElement} */ (document.getElementById("app"));
/** Whether the address is one of an app's. @param {string} name */
const matches = (name) =>
  new RegExp(document.documentElement.dataset[name] ?? "", "i").test(location.hash);

/** @type {Map<string, Promise<App>>} */
const apps = new Map();
/** @type {App | undefined} */
let shown;
/** Kept once the app that was last on show has saved and gone. */
let hidden = Promise.resolve();
let navigations = 0;

/** @param {string} message @param {boolean} isFatal Whether nothing on the page works any more. */
function showFailure(message, isFatal) {
  clearFailure();
  const banner = document.createElement("aside");
  const text = banner.appendChild(document.createElement("p"));
  const reload = banner.appendChild(document.createElement("button"));
  banner.className = isFatal ? "banner fatal" : "banner";
  text.setAttribute("role", "alert");
  text.textContent = message;
  reload.textContent = "Reload";
  reload.onclick = () => location.reload();
  host.inert = isFatal;
  host.ariaBusy = null;
  document.body.append(banner);
}

function clearFailure() {
  document.querySelector("body > .banner")?.remove();
  host.inert = false;
}

/** A Rust panic reaches JavaScript as a trap. @param {unknown} error */
function reportCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    removeEventListener("hashchange", navigate);
    showFailure("The game has crashed. Reload to carry on from your last save.", true);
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

/** @param {string} name @returns {Promise<App>} */
async function load(name) {
  await Reflect.get(window, "eight-queens.preloading");

  // Only this kind of request is matched with a preload in every browser, Safari included.
  const address = new URL(`${name}_bg.wasm`, import.meta.url);
  const module = fetch(address, { mode: "no-cors", credentials: "include" });
  const [app, response] = await Promise.all([import(`./${name}.js`), module]);
  await app.default({ module_or_path: response });
  // Each has a root of its own, since two copies of Yew must not hear the same events.
  return { ...app, root: document.createElement("div") };
}

/** The screen on show stays until the next one can take its place. */
async function navigate() {
  const navigation = ++navigations;
  const isLatest = () => navigation === navigations;
  const name = ["classroom", "check", "extras"].find(matches) ?? "eight-queens";
  const report = () => isLatest() && showFailure(NOT_LOADED, !shown);
  const patience = setTimeout(report, PATIENCE_MS);
  clearFailure();
  host.ariaBusy = "true";
  apps.set(name, apps.get(name) ?? load(name));
  const app = await apps.get(name)?.catch(() => void apps.delete(name));
  clearTimeout(patience);
  if (!app) return report();

  while (host.querySelector("[data-pressed]")) await new Promise((done) => setTimeout(done, 20));
  const focused = document.activeElement?.closest(".tabs, .modes")?.className;
  if (isLatest() && shown && shown !== app) {
    hidden = shown.render(shown.root, false);
    shown = undefined;
  }
  await hidden;
  if (!isLatest()) return;
  clearFailure();
  const isChange = shown !== app;
  if (isChange) host.replaceChildren(app.root);
  if (navigation > 1) scrollTo(0, 0);
  shown = app;
  await app.render(app.root, true);
  if (isLatest()) host.ariaBusy = null;
  const tab = /** @type {HTMLElement | null} */ (host.querySelector(`.${focused} [aria-current]`));
  if (isChange) tab?.focus();
  if (isChange) goOffline();
}

if (isSupported()) {
  addEventListener("error", (event) => reportCrash(event.error));
  addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
  addEventListener("hashchange", navigate);
  holdVersion();
  navigate();
} else if (typeof WebAssembly === "object") {
  showFailure(
    "This game needs WebAssembly with SIMD, which this browser lacks. " +
      "Try a current Chrome, Edge, Firefox or Safari.",
    true,
  );
} else {
  showFailure(
    "This game needs WebAssembly, which is turned off in this browser. Lockdown Mode does that on " +
      "Apple devices: you can turn it off for this site alone, under Website Settings in Safari.",
    true,
  );
}
