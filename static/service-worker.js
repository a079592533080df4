// Keeps the game playable offline. Each version has a cache of its own, named by its code's
// address. scripts/seal.sh fills in the two constants.

const CODE = "@CODE@";
const FILES = "@FILES@".split(" ");

/** How long a slow network may hold up the page before the cached one is shown. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const version = `${home}${CODE}/`;

async function install() {
  const cache = await caches.open(version);
  // Code never changes under its name, so the copy that the page has just fetched will do.
  const fresh = (/** @type {string} */ file) =>
    new Request(file, { cache: file.startsWith(CODE) ? "default" : "no-cache" });
  await cache.addAll(FILES.map(fresh));
  await worker.skipWaiting();
}

/** Drops this site's older versions, except those that an open tab still runs. */
async function tidy() {
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(version)));
  const unused = older.filter(
    (name) => name.startsWith(`${home}code-`) && !held.some((lock) => lock.name === name),
  );
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** The network first, so that a reload always brings the newest version. */
async function page() {
  const online = fetch(home, { cache: "no-cache" });
  const cached = await caches.match(`${version}page.html`);
  if (!cached) return online;
  // A host may have redirected the copy, and a navigation refuses a redirected response.
  const fallback = new Response(cached.body, cached);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  const response = await Promise.race([online.catch(() => fallback), late]);
  return response.ok && !response.redirected ? response : fallback;
}

/** @param {Request} request */
async function file(request) {
  const own = await caches.match(request, { cacheName: version, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(tidy));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.mode !== "navigate") {
    const ours = /^(code-|icons\/|manifest\.)/.test(address.replace(home, ""));
    if (ours) event.respondWith(file(event.request));
  } else if (address === home || address === `${home}index.html`) {
    event.respondWith(page());
    event.waitUntil(tidy());
  }
});
