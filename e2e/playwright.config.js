import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // A service worker would answer before a test's routes do. The offline tests allow it.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1280, height: 720 } },
});
