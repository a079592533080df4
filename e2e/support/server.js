// A plain static server on loopback, which serves a folder under a sub-path as a real host might.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip as gzipLater } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const compress = promisify(gzipLater);

const PREFIX = "/games/queens/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** The name of the folder that holds this build's code. */
export const codeFolder = () => readdirSync(DIST).find((name) => name.startsWith("code-"));

/** A loopback port that nothing was using a moment ago. */
export async function freePort() {
  const site = await serve();
  site.close();
  return Number(new URL(site.url).port);
}

/** Returns a function that sends a response over a slow link, which all responses share. */
function slowLink({ latencyMs, bytesPerMs }) {
  const PACKET = 1400;
  let freeAt = 0;
  return async (response, body) => {
    await sleep(latencyMs);
    for (let start = 0; start < body.length; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      // A timer that fires a little late must not count as time that the link stood idle.
      freeAt = Math.max(freeAt, performance.now() - 5) + packet.length / bytesPerMs;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

/**
 * Setting `root` on the result deploys another folder. An `intercept(file, response)` that is set on
 * it sees each request first, and returns whether it has taken it. `requests` lists the files asked for.
 */
export async function serve({ root = DIST, gzip = false, link } = {}) {
  const send = link ? slowLink(link) : (response, body) => response.end(body);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    site.requests.push(pathname.slice(PREFIX.length));
    if (site.intercept?.(pathname.slice(PREFIX.length), response)) return;
    const path = pathname.replace(/\/$/, "/index.html");
    const file = join(site.root, path.slice(PREFIX.length));
    const body = path.startsWith(PREFIX) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(file)]);
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    if (link) {
      // As GitHub Pages does.
      const tag = `"${createHash("sha1").update(body).digest("hex")}"`;
      response.setHeader("Cache-Control", "max-age=600").setHeader("ETag", tag);
      if (request.headers["if-none-match"] === tag) return send(response.writeHead(304), "");
    }
    await send(response, gzip ? await compress(body) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    root,
    requests: [],
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

/** Keeps a file from a page until the function that is returned is called. */
export async function holdBack(page, file) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(`**/${file}`, (route) => held.then(() => route.continue()));
  return release;
}
