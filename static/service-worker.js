// Keeps the game playable offline. Each version has a cache of its own, named by its code's
// address, and is shown only once that cache is whole. scripts/seal.sh fills in the constant.

const CODE = "@CODE@";

/** How long a slow network may hold up the page before the cached one is shown. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const version = `${home}${CODE}/`;

/** @typedef {(response: Response) => Promise<boolean>} Test */

/**
 * Fails unless the file passes the test, since an upload may be under way, and some hosts answer
 * for a missing file with their front page.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {Test} isWhole
 */
async function download(address, cache, isWhole) {
  const response = await fetch(address, { cache });
  if (response.ok && (await isWhole(response.clone()))) return response;
  throw new Error(`${address} did not arrive`);
}

/**
 * Code must have the length in its version's list. Hosts may rework pages and pictures.
 * @param {string} cacheName
 * @param {string} file
 * @param {string} [length]
 * @returns {Test}
 */
const testFor = (cacheName, file, length) => async (response) => {
  if (file.endsWith("page.html")) return (await versionOf(response)) === cacheName;
  if (file.endsWith("files.txt")) return (await response.text()).endsWith("page.html\n");
  const { size, type } = await response.blob();
  return length ? size === Number(length) : !type.startsWith("text/html");
};

/** Caches all that a version lacks, or nothing. @param {string} cacheName */
async function fill(cacheName) {
  const cached = (/** @type {string} */ address) =>
    caches.match(address, { cacheName, ignoreVary: true });
  // Code never changes under its name, so the copy that the page has just fetched will do.
  const fresh = (/** @type {string} */ address, length = "") => {
    const isWhole = testFor(cacheName, address, length);
    const first = download(
      address,
      address.startsWith(cacheName) ? "default" : "no-cache",
      isWhole,
    );
    return first.catch(() => download(address, "reload", isWhole));
  };
  const list = `${cacheName}files.txt`;
  const lines = (await ((await cached(list)) ?? (await fresh(list))).text()).trim().split("\n");
  const files = lines.map((line) => (home + line).split(" "));
  const responses = await Promise.all(
    files.map(async ([address, length]) =>
      (await cached(address)) ? undefined : fresh(address, length),
    ),
  );
  const cache = await caches.open(cacheName);
  // In the list's order, which ends with the page: where that is cached, all is.
  for (const [index, response] of responses.entries())
    if (response) await cache.put(files[index][0], response);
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

/** The version that a page starts, if it is a page of the game. @param {Response} response */
async function versionOf(response) {
  const [, code] = /"(code-\w+\/)boot\.js"/.exec(await response.clone().text()) ?? [];
  return code && home + code;
}

/** The host first, so that a reload brings the newest version, or a move. @param {FetchEvent} event */
async function page(event) {
  const online = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const offered = online.then(versionOf);
  const filled = offered.then((name) => (name ? fill(name) : undefined));
  event.waitUntil(Promise.allSettled([filled, tidy()]));

  const cached = await caches.match(`${version}page.html`, { ignoreVary: true });
  if (!cached) return offered.then(() => online);
  // A host may have redirected the copy, and a navigation refuses a redirected response.
  const fallback = new Response(cached.body, cached);
  const usable = offered.then(async (name) => {
    if (name !== version) await filled;
    const response = await online;
    return response.ok || response.type === "opaqueredirect" ? response : fallback;
  });
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  return Promise.race([usable.catch(() => fallback), late]);
}

/** @param {Request} request */
async function file(request) {
  const own = await caches.match(request, { cacheName: version, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill(version).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(tidy));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.mode !== "navigate") {
    const ours = /^(code-|icons\/|manifest\.)/.test(address.replace(home, ""));
    if (ours) event.respondWith(file(event.request));
  } else if (address === home || address === `${home}index.html`) {
    event.respondWith(page(event));
  }
});
