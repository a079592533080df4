// Draws the pictures that are kept in the repository, from the icon's source and the real game.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { App } from "./support/app.js";
import { launchOptions } from "./support/chromium.js";
import { serve } from "./support/server.js";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
const page = await browser.newPage({ reducedMotion: "reduce" });

// An installed icon fills its square: the system rounds the corners.
const icon = readFileSync("static/icons/icon.svg", "utf8").replace(/ rx="\d+"/, "");
await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${icon}`);
for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.screenshot({ path: `static/icons/icon-${side}.png` });
}

const app = await new App(page, site.url).open("#/play?queens=b4,d5,g7");
await page.setViewportSize({ width: 1200, height: 630 });
await app.press("Hint", "Hint");
await app.button("Apply hint").waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: "static/icons/preview.png" });

await page.setViewportSize({ width: 1280, height: 720 });
await app.open("#/watch?n=6&goal=all&step=700&panel=tree");
await page.screenshot({ path: "docs/watch.png" });

await app.open("#/local?queens=a4,b3,c2,d5,e4,f3,g2,h3");
await app.figure("Attacking pairs").waitFor();
await page.screenshot({ path: "docs/local.png" });

// The README's picture is three phones side by side.
const phone = await browser.newPage({
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
});
await phone.clock.setFixedTime(new Date("2026-12-24T12:00:00"));
const handheld = new App(phone, site.url);
const screens = [];
const keep = async () => {
  await handheld.settle();
  screens.push(
    `<img src="data:image/png;base64,${(await phone.screenshot()).toString("base64")}">`,
  );
};
await handheld.open("#/daily?kind=regions");
for (let queens = 0; queens < 2; queens++) await handheld.move();
await keep();
await handheld.open("#/play?queens=b4,d5,g7");
await handheld.press("Hint", "Hint");
await handheld.button("Apply hint").waitFor();
await keep();
await handheld.open("#/watch?race=columns,rows,forward,fewest&step=1200");
await keep();
const sheet = await browser.newPage({
  viewport: { width: 1160, height: 680 },
  deviceScaleFactor: 1.5,
});
await sheet.setContent(`<style>
  body { display: flex; gap: 20px; margin: 20px; background: #141626 }
  img { width: 360px; border-radius: 20px }
</style>${screens.join("")}`);
await sheet.screenshot({ path: "docs/screens.png" });

await browser.close();
site.close();
