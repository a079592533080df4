import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Ubuntu's browsers are snaps, or scripts that start one. A test cannot hand a snap its profile. */
const isSnap = (program) =>
  realpathSync(program).endsWith("/snap") ||
  (statSync(program).size < 100_000 && readFileSync(program, "latin1").includes("/snap/bin/"));

export function findBrowser(...names) {
  const folders = process.env.PATH.split(delimiter);
  const programs = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return programs.find((program) => existsSync(program) && !isSnap(program));
}

/** With no browser of the system's, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findBrowser("chromium", "google-chrome"),
};

/** The tests prefer the headless shell, which opens a page at a fraction of the cost. */
export const testLaunchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findBrowser("chromium-headless-shell", "chromium", "google-chrome"),
};
