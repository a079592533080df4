import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no browser of the system's, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "google-chrome"),
};
