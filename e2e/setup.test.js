// The set-up script's downloads, from a mirror on loopback.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { serve } from "./support/server.js";

/** Publishes a tool, and returns what it says once `maker` has got it, or else "refused". */
async function get(t, { body = "echo tool 1.0", published = (sum) => `${sum}  tool.tar.gz\n` }) {
  const root = mkdtempSync(join(tmpdir(), "queens-"));
  const site = await serve({ root });
  t.after(() => (site.close(), rmSync(root, { recursive: true })));
  mkdirSync(join(root, "tool-1.0/bin"), { recursive: true });
  writeFileSync(join(root, "tool-1.0/bin/tool"), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const archive = execFileSync("tar", ["-czf", "-", "-C", root, "tool-1.0"]);
  const checksum = published(createHash("sha256").update(archive).digest("hex"));
  const files = { "tool.tar.gz": archive, "tool.tar.gz.sha256": checksum };
  site.intercept = (file, response) => files[file] && response.end(files[file]);

  const script = `. scripts/sources.sh; maker tool tool.tar.gz .sha256; "$TOOLS/bin/tool" || echo refused`;
  const env = {
    PATH: process.env.PATH,
    TOOLS: join(root, "tools"),
    QUEENS_RELEASES: site.url.slice(0, -1),
  };
  return (await promisify(execFile)("sh", ["-c", script], { env })).stdout.trim();
}

for (const [what, release, outcome] of [
  ["matches its checksum is used", {}, "tool 1.0"],
  ["matches a checksum that names no file is used", { published: (sum) => sum }, "tool 1.0"],
  ["does not match its checksum is refused", { published: () => "0".repeat(64) }, "refused"],
  ["has no checksum is refused", { published: () => undefined }, "refused"],
  ["does not run here is refused", { body: "echo broken; exit 1" }, "refused"],
]) {
  test(`a maker's binary that ${what}`, async (t) => assert.equal(await get(t, release), outcome));
}
